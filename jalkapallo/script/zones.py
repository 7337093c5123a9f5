"""The places where a card can be."""

from typing import Final, Literal, NamedTuple

import attrs


class Words(NamedTuple):
    name: str  # as rules text prints it
    heard: str  # as card text may have it: see `grammar/phrases.py`


@attrs.frozen(kw_only=True)
class Zone:
    name: str  # as logs and positions store it
    seen_by: Literal["both", "holder", "neither"]  # who sees its cards (H13)
    # Whether it is a deck's, and so is shared when the deck is, or else a team's.
    of_a_deck: bool
    ordered: bool  # whether a move names its cards by their place, and not by their id
    cleared: bool  # whether its cards are discarded after every attack (H7)
    always: bool = True  # or else positions have it only in a match that goes beyond the rule sheet
    en: Words | None = None  # unless no script can name it
    fi: Words | None = None

    def open_to(self, team: int, holder: int) -> bool:
        """Whether a team sees the cards that `holder` has here."""
        return self.seen_by == "both" or (self.seen_by == "holder" and team == holder)


ZONES: Final = {
    zone.name: zone
    for zone in (
        Zone(
            name="deck",
            seen_by="neither",
            of_a_deck=True,
            ordered=False,
            cleared=False,
            en=Words("deck", "deck~ | library~ | draw pile~|deck~"),
            fi=Words("pakka", "pakka~ | nostopakka~ | nostopino~"),
        ),
        Zone(
            name="hand",
            seen_by="holder",
            of_a_deck=False,
            ordered=False,
            cleared=False,
            en=Words("hand", "hand~"),
            fi=Words("käsi", "käsi~"),
        ),
        Zone(name="waiting", seen_by="both", of_a_deck=False, ordered=True, cleared=True),
        Zone(
            name="formation",
            seen_by="both",
            of_a_deck=False,
            ordered=True,
            cleared=True,
            en=Words("formation", "formation~ | lineup~ | line up"),
            fi=Words("kuvio", "kuvio~ | muodostelma~"),
        ),
        Zone(
            name="sideline",
            seen_by="both",
            of_a_deck=False,
            ordered=True,
            cleared=False,
            always=False,
            en=Words("sideline", "sideline~ | side line~ | touchline~"),
            fi=Words("sivuraja", "sivuraja~"),
        ),
        Zone(
            name="out", seen_by="both", of_a_deck=False, ordered=False, cleared=False, always=False
        ),
        Zone(
            name="discard",
            seen_by="both",
            of_a_deck=True,
            ordered=False,
            cleared=False,
            en=Words("discard pile", "discard [pile~] | discards | graveyard~"),
            fi=Words("poistopino", "poistopino~ | poistopakka~ | hylkypino~"),
        ),
    )
}
