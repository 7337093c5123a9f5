"""Numbers and conditions in English."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.language.english import ORDINALS, with_article
from jalkapallo.script.prose.english_cards import (
    HAS,
    HOW_MANY,
    HOW_MUCH,
    WHOM,
    WHOSE,
    EnglishCards,
)
from jalkapallo.script.prose.voice import (
    TALLIES,
    are_mirrored,
    at_least_one,
    bookings_of,
    played_cards,
)
from jalkapallo.script.sums import Unit
from jalkapallo.script.teams import RIVAL, TEAM_OF
from jalkapallo.script.zones import ZONES

_TALLIES = {"goals": "goal", "yellows": "yellow card", "reds": "red card"}
_DONE = {
    "choose": "chosen",
    "discard": "discarded",
    "remove": "removed",
    "return": "returned",
    "take": "taken",
}
_OR_SO = {"=": "", "<=": " or earlier", ">=": " or later"}
_LEADS = {">": "winning", "<": "losing", "<=": "not winning", ">=": "not losing"}
_AS_MANY = {
    "=": "as many {} as",
    "!=": "a different number of {} from",
    "<": "fewer {} than",
    "<=": "no more {} than",
    ">": "more {} than",
    ">=": "at least as many {} as",
}


class EnglishFacts(EnglishCards):
    def when_so(self, fact: tree.Condition, *, attacking: bool) -> str | None:
        match fact:
            case tree.State("attacking" | "defending" as role):
                return f"when {role}"
            case tree.Turn(side, True):
                return f"during {WHOSE[side]} turn"
            case tree.Compare(tree.Clock(what), "=" | ">=" | "<=" as sign, tree.Whole(n)):
                if not 0 < n < (3 if what == "half" else len(ORDINALS)):
                    return None
                whose = "the" if what == "half" else "your" if attacking else "the attacker's"
                lead = {"=": "in" if what == "half" else "on", ">=": "from", "<=": "up to"}[sign]
                return f"{lead} {whose} {ORDINALS[n]} {what}"
        return None

    def fact(self, fact: tree.Condition) -> str:
        if isinstance(fact, tree.State):
            declared = fact.what == "declared"
            return "a goal attempt has been declared" if declared else f"you are {fact.what}"
        if isinstance(fact, tree.Turn):
            return f"it is {'not ' * (not fact.present)}{WHOSE[fact.side]} turn"
        if not isinstance(fact, tree.Compare):
            return "no goal attempt has been declared"
        fact = at_least_one(fact)
        left, sign, right = fact.left, fact.comparison, fact.right
        if are_mirrored(left, right):
            return self._more_than(left, sign)
        match left, right:
            case tree.Count(group), tree.Whole(number) if sign != "!=" and number >= 0:
                return self._there_are(group, sign, number)
            case tree.Played(side, period) as played, tree.Whole(n) if (
                sign != "!=" and n >= 0 and side != "any"
            ):
                noun, limits = self.noun(played_cards(played), many=n != 1, either=True)
                cards = _quantity(sign, n, "other " * played.other + noun, "")
                return f"{HAS[side]} played {cards}{limits} this {period}"
            case tree.Tally(side, what), tree.Whole(n) if (
                what in TALLIES and sign != "!=" and n >= 0
            ):
                return f"{HAS[side]} {_quantity(sign, n, _TALLIES[what])}"
            case tree.Sum(), tree.Whole(n) if (
                sign != "!=" and n >= 0 and (whose := bookings_of(left))
            ):
                return f"{HAS[whose]} {_quantity(sign, n, 'yellow or red card')}"
            case tree.CountersOn(tree.This() | tree.It() as card), tree.Whole(n) if (
                sign != "!=" and n >= 0
            ):
                return f"{self.cards(card)} has {_quantity(sign, n, 'counter')}"
            case tree.Clock("half"), tree.Whole(1 | 2 as half) if sign in ("=", "!="):
                return f"it is {'not ' * (sign == '!=')}the {ORDINALS[half]} half"
            case tree.Clock("turn"), tree.Whole(turn) if (
                0 < turn < len(ORDINALS) and sign in _OR_SO
            ):
                return f"the attacker is on its {ORDINALS[turn]} turn{_OR_SO[sign]}"
        return f"{self.number(left)} is {HOW_MUCH[sign]} {self.number(right)}"

    def _more_than(self, left: tree.Number, sign: str) -> str:
        if isinstance(left, tree.Count):
            side = left.group.side
            noun, limits = self.noun(left.group, many=True)
            zone = ZONES[left.group.zone].en
            fielded = left.group.zone == "formation" and self.kind_of(left.group) == "player"
            with self.but(actor=TEAM_OF[side]):
                things = (
                    noun
                    + limits
                    + ("" if fielded or not zone else self.place(left.group, True, "in"))
                )
        else:
            assert isinstance(left, tree.Tally)
            side = left.side
            if left.what not in TALLIES:
                right = tree.changed(left, side=RIVAL[side])
                return f"{self.term(left)} is {HOW_MUCH[sign]} {self.term(right)}"
            if left.what == "goals" and sign not in _LEADS:
                return f"the score is {'not ' * (sign == '!=')}level"
            if left.what == "goals":
                return f"{WHOM[side]} {'are' if side == 'your' else 'is'} {_LEADS[sign]}"
            things = f"{_TALLIES[left.what]}s"
        return f"{HAS[side]} {_AS_MANY[sign].format(things)} {WHOM[RIVAL[side]]}"

    def _there_are(self, group: tree.Group, sign: str, number: int) -> str:
        noun, limits = self.noun(group, many=number != 1, either=True)
        quantity = _quantity(sign, number, noun, "")
        if group.side == "any":
            lead = "there is" if number == 1 else "there are"
            place = self.place(group, number > 0, "in") + " together" * (
                number > 0 and not group.sidelines
            )
            return f"{lead} {quantity}{limits}{place}"
        with self.but(actor=TEAM_OF[group.side]):
            return f"{HAS[group.side]} {quantity}{limits}{self.place(group, True, 'in')}"

    def term(self, term: tree.Number) -> str:
        match term:
            case tree.Count(group):
                return f"the number of {self.group(group, 'plural')}".replace(
                    "of all ", "of ", 1
                ) + (" in both formations" * self._needs_both(group))
            case tree.Tally(side, what) if what in TALLIES:
                return f"the number of {WHOSE[side]} {_TALLIES[what]}s"
            case tree.Tally(side, what):
                return f"{WHOSE[side]} total {what}"
            case tree.ValueOf(value, card):
                own = "its own" if self.known.it else "its"
                whose = own if isinstance(card, tree.Own) else f"{self.named(card)}'s"
                return f"{whose} {value}"
            case tree.Among(what, value, group):
                cards = self.group(group, "plural")
                return f"the {what} {value} {'of' if what == 'total' else 'among'} {cards}"
            case tree.Played():
                return f"the number of {self._played(term, many=True)}"
            case tree.ThatMany():
                return f"the number of cards {self._done} this way"
            case tree.Clock(what):
                return "the half's number" if what == "half" else "the attacker's turn number"
        return "the result" if isinstance(term, tree.Result) else "a die roll"

    def _needs_both(self, group: tree.Group) -> bool:
        return group.side == "any" and self._is_fielded(group)

    def for_each(self, unit: Unit) -> str:
        if isinstance(unit, tree.ThatMany):
            return f"for each card {self._done} this way"
        if isinstance(unit, tree.Played):
            return f"for each {self._played(unit, many=False)}"
        if isinstance(unit, tree.Count):
            return f"for {self.group(unit.group, 'each')}"
        if isinstance(unit, tree.CountersOn):
            return f"for each counter on {self.bearer(unit.cards)}"
        return f"for each {_TALLIES[unit.what]} {HAS[unit.side]}"

    @property
    def _done(self) -> str:
        """To the cards that "that many" counts."""
        return _DONE.get(self.known.counted or "", "moved")

    def _played(self, played: tree.Played, *, many: bool) -> str:
        noun, limits = self.noun(played_cards(played), many)
        by = "" if played.side == "any" else f"{HAS[played.side]} "
        return f"{'other ' * played.other}{noun}{limits} {by}played this {played.period}"


def _quantity(sign: str, number: int, noun: str, ending: str = "s") -> str:
    noun += ending * (number != 1)
    if (sign, number) == (">=", 1):
        return with_article(noun)
    return f"no {noun}" if (sign, number) == ("=", 0) else f"{HOW_MANY[sign]} {number} {noun}"
