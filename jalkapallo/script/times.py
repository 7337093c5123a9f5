"""For how long a bonus, a rule or a trigger that a step makes can last."""

from __future__ import annotations

from typing import Final

from jalkapallo.phrases import Phrase
from jalkapallo.script import tree

THEIRS: Final = Phrase("on their next turn", "seuraavalla vuorollaan")
TIMES: Final[dict[tree.Time, Phrase]] = {
    "attack": Phrase("this attack", "tämän hyökkäysvaiheen ajan"),
    "turn": Phrase("this turn", "tällä vuorolla"),
    "your next turn": Phrase("on your next turn", "seuraavalla vuorollasi"),
    "opposing next turn": Phrase(
        "on your opponent's next turn", "vastustajan seuraavalla vuorolla"
    ),
    # Only for a rule about that same team.
    "attacking next turn": THEIRS,
    "defending next turn": THEIRS,
    "that next turn": THEIRS,
    "in play": Phrase("while this card is in play", "tämän kortin ollessa pelissä"),
    "half": Phrase("until the end of the half", "puoliajan loppuun asti"),
    "match": Phrase("for the rest of the match", "ottelun loppuun asti"),
}
_OF_A_BONUS: Final[dict[tree.Time, Phrase]] = {
    "turn": Phrase("this turn", "tämän vuoron ajaksi"),
    "your next turn": Phrase("on your next turn", "seuraavan vuorosi ajaksi"),
    "opposing next turn": Phrase(
        "on your opponent's next turn", "vastustajan seuraavan vuoron ajaksi"
    ),
}
WITHIN_THE_ATTACK: Final = ("attack", "turn")


def of_a_rule(time: tree.Time, who: str | None, lang: str) -> str:
    """What follows a rule, which may be about a team."""
    if (who, time) == ("opponent", "opposing next turn"):
        return THEIRS(lang)
    return "tässä hyökkäysvaiheessa" if (time, lang) == ("attack", "fi") else TIMES[time](lang)


def how_long(time: tree.Time, lang: str) -> str:
    """What follows a bonus. One for this attack needs nothing."""
    return "" if time == "attack" else f" {_OF_A_BONUS.get(time, TIMES[time])(lang)}"
