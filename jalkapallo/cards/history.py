"""What happens to a card once it is printed."""

from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any

import attrs

from jalkapallo.cards.text import Text, as_text
from jalkapallo.errors import of_type


@attrs.frozen(kw_only=True)
class Ruling:
    """An answer to a question about a card. It has no effect on play.

    Attributes:
        date: When it was given, if that is known.
        text: The answer.
    """

    date: datetime.date | None = attrs.field(
        default=None, validator=of_type(datetime.date | None, "a date")
    )
    text: Text = attrs.field(converter=as_text)


@attrs.frozen(kw_only=True)
class Erratum:
    """One change to a printed card.

    Attributes:
        date: When it was made. The later date stands.
        note: Why.
        set: The id of the set that holds it.
        old: The keys that it sets, with the values that they had, as plain data.
        new: The same keys, with the values that it gave them. `None` is no value.
    """

    date: datetime.date = attrs.field(validator=of_type(datetime.date, "a date"))
    note: Text = attrs.field(default=Text(), converter=as_text)
    set: str = ""
    old: Mapping[str, Any] = attrs.field(factory=dict, hash=False)
    new: Mapping[str, Any] = attrs.field(factory=dict, hash=False)
