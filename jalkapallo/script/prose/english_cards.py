"""Teams and cards in English."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple, TypeAlias

from jalkapallo.script import tree
from jalkapallo.script.language.english import plural, with_article
from jalkapallo.script.prose.voice import (
    ANY_NUMBER,
    ONE,
    Shirts,
    Voice,
    all_in,
    by_place,
    is_brief,
    is_whole,
    whole_top,
    with_ranges,
)
from jalkapallo.script.teams import TEAM_OF
from jalkapallo.script.zones import ZONES

Form: TypeAlias = Literal["one", "all", "each", "plural"]
_KINDS = {"player": "player", "event": "event card", "referee": "referee card", "card": "card"}
BOUNDS = {
    "=": "{}",
    "!=": "other than {}",
    "<": "under {}",
    "<=": "{} or less",
    ">": "over {}",
    ">=": "{} or more",
}
HOW_MANY = {"=": "exactly", "<": "fewer than", "<=": "at most", ">": "more than", ">=": "at least"}
HOW_MUCH = {**HOW_MANY, "!=": "not", "<": "less than"}
_THAN = {**HOW_MUCH, "=": "equal to", "!=": "other than", ">": "greater than"}
_THAN_A_CARD = {  # of points, and of a shirt
    "=": ("the same {} as", "the same {} as"),
    "<": ("less {} than", "a lower {} than"),
    ">": ("more {} than", "a higher {} than"),
}
# Such a label describes a player, and does not name one: "Dirty players", but "Wingers".
_DESCRIBES = re.compile(r"(?:y|ing|ed|ful|ous|ive|ic|al|s|th|st|ll|ng|ck|ow|ld|ce|ed)$")
_NAMES = re.compile(r"(?:ist|back)$")


class _Team(NamedTuple):
    nom: str
    gen: str

    def __str__(self) -> str:
        return self.nom


TEAMS = {
    "you": _Team("you", "your"),
    "opponent": _Team("your opponent", "your opponent's"),
    "anyone": _Team("either team", "each"),
    "attacker": _Team("the attacking team", "the attacking team's"),
    "defender": _Team("the defending team", "the defending team's"),
    "that": _Team("that team", "that team's"),
    "each": _Team("each team", "its"),
}
WHOM = {side: TEAMS[team].nom for side, team in TEAM_OF.items()} | {"each": "it"}
WHOSE = {side: TEAMS[team].gen for side, team in TEAM_OF.items()}
HAS = {side: f"{team} {'have' if side == 'your' else 'has'}" for side, team in WHOM.items()}


class EnglishCards(Voice):
    def team(self, team: tree.Who, case: str = "nom") -> str:
        return TEAMS[team].nom

    def whose(self, side: tree.Side) -> str:
        if self.is_own(side):
            return "their" if side == "opposing" else "its"
        return WHOSE[side]

    def bearer(self, cards: tree.Cards | tree.Own) -> str:
        if isinstance(cards, tree.Own):
            return "itself"
        if isinstance(cards, tree.It):  # "it" could be each card of a group
            return self.named(cards)
        return "it" if self.about_this and cards == tree.This() else self.cards(cards, "plural")

    def cards(self, cards: tree.Cards, how: Form = "all", at: str = "in") -> str:
        if isinstance(cards, tree.Group):
            return self.group(cards, how, at)
        if isinstance(cards, tree.It) and (self.picked or (self.known.it and self.known.it.near)):
            return self.picked or "it"
        if isinstance(cards, tree.Them):
            them = self.known.them
            return self.picked or ("them" if them and them.near else self.named(cards))
        return self.named(cards)

    def named(self, card: tree.This | tree.It | tree.Them) -> str:
        it = self.known.them if isinstance(card, tree.Them) else self.known.it
        if isinstance(card, tree.This):
            # Beside a chosen or played card, "this player" would seem to mean that one.
            is_player = self.known.kind == "player" and it is None
            return "this player" if is_player else "this card"
        if it and it.how in ("played", "removed", "cancelled", "revealed", "new"):
            return f"the {it.how} card"
        is_player = bool(it and it.among and self.kind_of(it.among) == "player")
        return f"the chosen {'player' if is_player else 'card'}{'s' * isinstance(card, tree.Them)}"

    def some_of(self, group: tree.Group, pick: tree.Pick = ONE, at: str = "in") -> str:
        """The cards that are picked from it."""
        if pick == ONE and not group.rank:
            return self.group(group, "one", at)
        many, fielded = pick.is_several, self._is_fielded(group)
        numeral, aside = self.numeral(pick) if many or pick.up_to else ("", "")
        is_theirs = fielded and group.side == "opposing" and not self.is_own("opposing")
        words = "random " * pick.at_random + "opposing " * (is_theirs and not by_place(group))
        noun, limits = self.noun(group, many, words, either=True)
        place = "" if is_theirs else self.place(group, False, at)
        if pick.at_random or (pick.up_to and not (many and fielded)):
            return f"{f'{numeral} {noun}' if numeral else with_article(noun)}{place}{limits}{aside}"
        whose = self.whose(group.side) if fielded and group.side != "any" else ""
        if whose and (by_place(group) or not is_theirs):
            if group.rank and not pick.up_to:
                words = " ".join(filter(None, (whose, numeral, noun)))
            else:
                words = f"{numeral.removesuffix(' of')} of {whose} {noun}"
            return words + limits + aside
        lead = ("the" if group.rank and not pick.up_to else "", numeral, noun)
        return " ".join(filter(None, lead)) + place + limits + aside

    def numeral(self, pick: tree.Pick) -> tuple[str, str]:
        if pick.up_to and pick.amount == ANY_NUMBER:
            return "any number of", ""
        numeral, aside = self.amount(pick.amount)
        return "up to " * pick.up_to + numeral, aside

    def _is_fielded(self, group: tree.Group) -> bool:
        """Only players are taken to be in a formation without saying so."""
        return group.zone == "formation" and self.kind_of(group) == "player"

    def group(self, group: tree.Group, how: Form, at: str = "in") -> str:
        many = how in ("all", "plural")
        if how == "all" and whole_top(group):
            return self.place(group, many, "").removeprefix(" ")
        if how == "all" and is_whole(group) and group.zone == "hand" and not self.known.in_hand:
            return self.place(group, many, "").removeprefix(" ")
        fielded = self._is_fielded(group)
        if fielded and (group.side not in ("opposing", "any") or self.is_own(group.side)):
            noun, limits = self.noun(group, many=True, either=not many)
            lead = {"one": "one of ", "all": "all ", "each": "each of ", "plural": ""}[how]
            return f"{lead}{self.whose(group.side)} {noun}{limits}"
        noun, limits = self.noun(group, many, "opposing " * (fielded and group.side == "opposing"))
        if fielded and (group.side == "opposing" or many):
            place, how = "", "all" if group.side == "any" else how
        else:
            place = self.place(group, many, at)
        leads = {"all": "all ", "each": "each ", "plural": ""}
        if how == "one":
            return with_article(noun) + place + limits
        return leads[how] + noun + place + limits

    def noun(
        self, group: tree.Group, many: bool, side: str = "", either: bool = False
    ) -> tuple[str, str]:
        """What the group's cards are called, and the words that then narrow them down."""
        other, excepted = self.exceptions(group)
        tags, tests = self.naming_tags(group)
        kind = self.kind_of(group)
        labels = [self.label(tag) or "" for tag in tags]
        if tags and kind == "player" and all(self._names_a_player(tag) for tag in tags):
            names = [
                self._plural(tag, label) if many else label
                for tag, label in zip(tags, labels, strict=True)
            ]
            noun = _listed(names, "and" if many and not either else "or")
        else:
            told = tags and all(self.is_called_by(tag, kind) for tag in tags) and kind != "player"
            noun = (
                f"{_listed(labels, 'or')} {_KINDS['card' if told else kind]}{'s' * many}".lstrip()
            )
        if age := by_place(group):
            noun = f"{'newest' if age.highest else 'oldest'} {noun}"
            tests.remove(age)
        for test in reversed([*tests]):
            if lacked := self._lacked(test):
                noun = f"non-{lacked} {noun}"
                tests.remove(test)
        if len(tests) == 1 and not tags and (kinds := _kinds(tests[0])) and noun.startswith("card"):
            noun, tests = f"{' or '.join(kinds)} {noun}", []
        limits = f" {self._tests(tests)}" if tests else ""
        if excepted:
            limits += f" (except {' and '.join(map(self.named, excepted))})"
        return "other " * other + side + noun, limits

    def _names_a_player(self, tag: str) -> bool:
        label = (self.label(tag) or "").lower()
        names = (
            self._glossary.tags[tag].plural or _NAMES.search(label) or not _DESCRIBES.search(label)
        )
        return bool(names) and self.is_called_by(tag, "player")

    def _plural(self, tag: str, label: str) -> str:
        return self._glossary.tags[tag].plural or plural(label)

    def _lacked(self, test: tree.Test) -> str | None:
        if isinstance(test, tree.KindTest) and not test.present:
            return test.kind
        return self.label(test.tag) if isinstance(test, tree.TagTest) and not test.present else None

    def place(self, group: tree.Group, both: bool, at: str) -> str:
        if group.sidelines:
            return self._in_play(group, at)
        words = ZONES[group.zone].en
        assert words is not None
        at = "on" if (at, group.zone) == ("in", "sideline") else at
        if group.side == "any":
            place = (
                f"each {words.name}"
                if group.top
                else f"both {words.name}s"
                if both
                else f"either {words.name}"
            )
        else:
            place = f"{self.whose(group.side)} {words.name}"
        if group.top is None:
            return f" {at} {place}" if at else f" {place}"
        numeral, aside = self.amount(group.top)
        top = f"the top {'card' if numeral == '1' else f'{numeral} cards'} of {place}{aside}"
        if at and numeral == "1":
            return f" on top of {place}"
        return f" among {top}" if at else f" {top}"

    def _in_play(self, group: tree.Group, at: str) -> str:
        if group.side == "any":
            return " in play"
        zones = (tree.Group(group.side, "card", zone) for zone in ("formation", "sideline"))
        return " or".join(self.place(each, False, at) for each in zones)

    def _tests(self, tests: list[tree.Test], by_itself: bool = True) -> str:
        texts, leading = [], ""
        for test in with_ranges(tests):
            if isinstance(test, tree.AnyOf) and not all(
                type(t) is tree.TagTest for t in test.tests
            ):
                options = [self._tests(all_in(each), False) for each in test.tests]
                texts.append(f"either {', or '.join(options)}")
                leading = ""
                continue
            if isinstance(test, tree.NameTest):
                alone = len(tests) == 1 and by_itself
                texts.append(f"{'named' if alone else 'with the name'} {self.name(test.name)}")
                leading = "with"
                continue
            word = "without" if isinstance(test, tree.TagTest) and not test.present else "with"
            texts.append(f"{word} " * (word != leading or word == "without") + self._test(test))
            leading = word
        return " and ".join(texts)

    def _test(self, test: tree.Test | Shirts) -> str:
        if isinstance(test, tree.ValueTest):
            return f"{test.value} {BOUNDS[test.comparison].format(test.number)}"
        if isinstance(test, Shirts):
            return f"shirt {test.first} {'or' if test.last == test.first + 1 else 'to'} {test.last}"
        if isinstance(test, tree.RankTest):
            return f"the {'highest' if test.highest else 'lowest'} {test.value}"
        if isinstance(test, tree.SameName):
            return f"the same name as {self.named(test.card)}"
        if isinstance(test, tree.CompareTest):
            return self._compared(test)
        tags = (node.tag for node in tree.walk(test) if isinstance(node, tree.TagTest))
        return f"the tag {' or '.join(map(self.quoted, tags))}"

    def _compared(self, test: tree.CompareTest) -> str:
        number, sign = test.number, test.comparison
        is_alike = isinstance(number, tree.ValueOf) and number.value == test.value
        if is_alike and isinstance(card := getattr(number, "card", None), tree.This | tree.It):
            words = _THAN_A_CARD.get(sign, ("", ""))[test.value == "shirt"]
            if words:
                return f"{words.format(test.value)} {self.named(card)}"
        limit = self.number(number) if is_brief(number) else "".join(self.lettered(number))
        return f"{test.value} {_THAN[sign]} {limit}"


def _kinds(test: tree.Test) -> list[str]:
    options = test.tests if isinstance(test, tree.AnyOf) else ()
    return [each.kind for each in options if isinstance(each, tree.KindTest)]


def _listed(words: list[str], joint: str) -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)
