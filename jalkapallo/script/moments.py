"""The occasions that cards can answer (H11)."""

from typing import Final

import attrs


@attrs.frozen(kw_only=True)
class Occasion:
    name: str  # as logs store it
    cancellable: bool
    # Whether every match has it, and `any time` fits it. Others exist where a card names them.
    always: bool = False
    about_a_card: bool = False  # which is then `it`


MOMENTS: Final = {
    moment.name: moment
    for moment in (
        Occasion(name="starts attack", always=True, cancellable=False),
        Occasion(name="starts turn", always=True, cancellable=True),
        Occasion(name="declares", always=True, cancellable=True),
        Occasion(name="shoots", always=True, cancellable=True),
        Occasion(name="scores", always=True, cancellable=True),
        Occasion(name="gets yellow", always=True, cancellable=True),
        Occasion(name="gets red", always=True, cancellable=True),
        Occasion(name="plays", always=True, cancellable=True, about_a_card=True),
    )
}
