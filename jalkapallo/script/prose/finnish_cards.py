"""Teams and cards in Finnish."""

from __future__ import annotations

import re
from typing import NamedTuple

from jalkapallo.script import tree
from jalkapallo.script.language import finnish_nouns
from jalkapallo.script.language.finnish import form
from jalkapallo.script.prose.voice import (
    Shirts,
    Voice,
    all_in,
    by_place,
    is_brief,
    with_ranges,
)
from jalkapallo.script.teams import TEAM_OF
from jalkapallo.script.zones import ZONES

# Ends a subordinate clause: a comma if the sentence goes on, and nothing before punctuation.
PAUSE = "\0"

_KINDS = {
    "player": "pelaaja",
    "event": "tapahtumakortti",
    "referee": "erotuomarikortti",
    "card": "kortti",
}
_CARDS_AT = {
    "played": "pelattu kortti",
    "removed": "poistettu kortti",
    "cancelled": "estetty kortti",
    "revealed": "paljastettu kortti",
    "new": "uusi kortti",
}
STATS = {"attack": "hyökkäys", "defence": "puolustus"}
BEFORE_NUMERAL = {
    "=": "on tasan",
    "!=": "ei ole tasan",
    "<": "on alle",
    "<=": "on enintään",
    ">": "on yli",
    ">=": "on vähintään",
}
AS_MUCH = {
    "=": "yhtä suuri",
    "!=": "eri suuri",
    "<": "pienempi",
    "<=": "enintään yhtä suuri",
    ">": "suurempi",
    ">=": "vähintään yhtä suuri",
}
AS_MANY = {
    "=": "yhtä paljon",
    "!=": "eri määrä",
    "<": "vähemmän",
    "<=": "enintään yhtä paljon",
    ">": "enemmän",
    ">=": "vähintään yhtä paljon",
}
# Such a label names a player. Any other describes one: "laituri", but "keskikenttäpelaaja".
_NAMES = re.compile("(?:j[aä]|ri|vahti|pakki|kapteeni|libero|kärki)$")


class _Team(NamedTuple):
    nom: str
    gen: str

    def __str__(self) -> str:
        return self.nom


_BY_ROLE = {"attacker": "hyökkäävä", "defender": "puolustava", "that": "kyseinen"}
_NAMES_OF = {
    "you": "sinä",
    "opponent": "vastustaja",
    "each": "kumpikin joukkue",
    **{team: f"{role} joukkue" for team, role in _BY_ROLE.items()},
}


def inflected(phrase: str, features: str) -> str:
    """Each word of it, and only the last with a possessive ending."""
    *before, last = phrase.split()
    bare = re.sub(r"\.(?:si|nsa)$", "", features)
    return " ".join([*(form(word, bare) for word in before), form(last, features)])


def _of_side(case: str) -> dict[str, str]:
    names = _NAMES_OF | {"each": "se"}
    return {side: inflected(names[team], f"{case}.sg") for side, team in TEAM_OF.items()}


WHOM, WHOSE, HAS = map(_of_side, ("nom", "gen", "ade"))
TEAMS = {team: _Team(WHOM[side], WHOSE[side]) for side, team in TEAM_OF.items()} | {
    "anyone": _Team("kumpi tahansa joukkue", "kumman tahansa joukkueen")
}


def counted(numeral: str, phrase: str, case: str = "nom") -> str:
    """A subject or an object with its numeral: 1 kortti or 1 kortin, but 2 korttia."""
    features = f"{case}.sg" if numeral.lstrip("+-") == "1" else "par.sg"
    return f"{numeral} {inflected(phrase, features)}"


class FinnishCards(Voice):
    def team(self, team: tree.Who, case: str = "nom") -> str:
        return inflected(_NAMES_OF[team], f"{case}.sg")

    def whose(self, side: tree.Side) -> str:
        return WHOSE[side]

    def each(self, cards: tree.Cards, case: str) -> str:
        if isinstance(cards, tree.Group):
            return "".join(self.group(cards, f"{case}.sg", "jokainen"))
        return self.cards(cards, case)

    def bearer(self, cards: tree.Cards | tree.Own) -> str:
        if isinstance(cards, tree.Own):
            return "sillä itsellään"
        if isinstance(cards, tree.It):  # "sillä" could be each card of a group
            return inflected(self._named(cards), "ade.sg")
        return "sillä" if self.about_this and cards == tree.This() else self.cards(cards, "ade")

    def cards(self, cards: tree.Cards, case: str, lead: str = "") -> str:
        if isinstance(cards, tree.Group):
            return "".join(self.group(cards, f"{case}.pl", lead))
        if isinstance(cards, tree.Them):
            near = self.known.them and self.known.them.near
            return inflected("se" if near else self._named(cards), f"{case}.pl")
        near = isinstance(cards, tree.It) and self.known.it and self.known.it.near
        return inflected("se" if near else self._named(cards), f"{case}.sg")

    def _named(self, card: tree.This | tree.It | tree.Them | tree.Own) -> str:
        it = self.known.them if isinstance(card, tree.Them) else self.known.it
        if isinstance(card, tree.Own):
            return "se"
        if isinstance(card, tree.This):
            return "tämä pelaaja" if self.known.kind == "player" and it is None else "tämä kortti"
        if it and it.how in _CARDS_AT:
            return _CARDS_AT[it.how]
        is_player = it and it.among and self.kind_of(it.among) == "player"
        return "valittu pelaaja" if is_player else "valittu kortti"

    def _needs_no_place(self, group: tree.Group) -> bool:
        return group.zone == "formation" and self.kind_of(group) == "player"

    def group(self, group: tree.Group, features: str, lead: str = "") -> tuple[str, str]:
        """The group with its place before the noun, and the words that come after the noun."""
        many = features.endswith("pl")
        ending = {"your": ".si", "each": ".nsa"}.get(group.side, "") * self._needs_no_place(group)
        noun, limits = self.noun(group, features + ending)
        other = form("muu", features) if self.exceptions(group)[0] else ""
        if not self._needs_no_place(group):
            where = self.place(group, "ine", both=many or lead == "jokainen")
            place = f"{where} {form('oleva', features)}"
        else:
            place = {**WHOSE, "your": "", "each": "", "any": "molempien joukkueiden"}[group.side]
        words = (lead and form(lead, features), other, place, noun.removeprefix(f"{other} "))
        return " ".join(filter(None, words)), limits

    def noun(self, group: tree.Group, features: str, *, many: bool = False) -> tuple[str, str]:
        """What the group's cards are called, and the words that then narrow them down."""
        other, excepted = self.exceptions(group)
        is_plural = "pl" in features.split(".")
        tags, tests = self.naming_tags(group)
        kind = self.kind_of(group)
        nouns = [self._tag_noun(tag, kind, features) for tag in tags]
        if not nouns or None in nouns:
            tests = [*group.tests]
            kinds = [
                t.kind for test in tests for t in tree.parts(test) if isinstance(t, tree.KindTest)
            ]
            tests = [
                test
                for test in tests
                if not any(type(t) is tree.KindTest for t in tree.parts(test))
            ]
            nouns = [form(_KINDS[each], features) for each in kinds or [kind]]
        noun = (" ja " if is_plural and tags else " tai ").join(filter(None, nouns))
        bare = re.sub(r"\.(?:si|nsa)$", "", features)
        if age := by_place(group):
            noun = f"{form('uusin' if age.highest else 'vanhin', bare)} {noun}"
            tests.remove(age)
        limits = f", {self._tests(tests, many or is_plural)}{PAUSE}" if tests else ""
        if excepted:
            names = " ja ".join(inflected(self._named(card), "par.sg") for card in excepted)
            limits = f" ({names} lukuun ottamatta){limits}"
        return (f"{form('muu', bare)} " if other else "") + noun, limits

    def _tag_noun(self, tag: str, kind: tree.Kind, features: str) -> str | None:
        label = self.label(tag) or ""
        word = label.lower() if label.istitle() and label.isalpha() else label
        given = self._glossary.tags[tag].forms
        parts = finnish_nouns.Parts(word, *given) if given else finnish_nouns.sure_parts(word)
        told = self.is_called_by(tag, kind)
        if (
            told
            and parts
            and word.islower()
            and word.isalpha()
            and (kind != "player" or given or _NAMES.search(word))
        ):
            return finnish_nouns.forms(finnish_nouns.declined(parts), {*features.split(".")})[0]
        if kind != "player" and not told:
            return None
        end = form("pelaaja" if kind == "player" else "kortti", features)
        joins = word.islower() and word.isalpha() and word[-1] in "aeiouyäö"
        return word + end if joins else f"{word}{' ' * (' ' in word)}-{end}"

    def place(self, group: tree.Group, case: str, *, both: bool = False) -> str:
        if group.top is not None:
            deck = self.place(tree.changed(group, top=None), "gen")
            numeral, aside = self.amount(group.top)
            if numeral == "1":
                return f"{deck} päällimmäisenä"
            return f"{deck} {numeral} päällimmäisen kortin{aside} {form('joukko', f'{case}.sg')}"
        if group.sidelines and group.side == "any":
            return "pöydältä" if case == "ela" else form("peli", f"{case}.sg")
        if group.sidelines:
            zones = (tree.Group(group.side, "card", zone) for zone in ("formation", "sideline"))
            return " tai ".join(self.place(each, case) for each in zones)
        words = ZONES[group.zone].fi
        assert words is not None
        if group.zone == "sideline":
            case = {"ine": "ade", "ela": "abl"}.get(case, case)
        if group.side == "any":
            whose = (
                "kummankin"
                if case == "gen"
                else "molempien joukkueiden"
                if both
                else "kumman tahansa joukkueen"
            )
            return f"{whose} {form(words.name, f'{case}.pl' if both else f'{case}.sg')}"
        if group.side == "your" or self.is_own(group.side):
            return form(words.name, f"{case}.sg.{'si' if group.side == 'your' else 'nsa'}")
        return f"{WHOSE[group.side]} {form(words.name, f'{case}.sg')}"

    def _tests(self, tests: list[tree.Test], many: bool) -> str:
        has, whose, who = (
            ("joilla", "joiden", "jotka eivät") if many else ("jolla", "jonka", "joka ei")
        )
        texts = []
        for test in with_ranges(tests):
            tags = " tai ".join(
                self.quoted(t.tag) for t in tree.walk(test) if type(t) is tree.TagTest
            )
            match test:
                case tree.AnyOf(options) if not all(type(t) is tree.TagTest for t in options):
                    each = (self._tests(all_in(option), many) for option in options)
                    texts.append(f"joko {', tai '.join(each)}")
                case tree.KindTest(kind):
                    texts.append(f"{who} ole {form(_KINDS[kind], 'par.pl' if many else 'nom.sg')}")
                case Shirts(first, last):
                    texts.append(f"{whose} paita on {first}–{last}")
                case tree.ValueTest("shirt", sign, number):
                    texts.append(f"{whose} paita {BEFORE_NUMERAL[sign]} {number}")
                case tree.ValueTest(value, sign, number):
                    points = counted(str(number), point_of(value), "par" if sign == "!=" else "nom")
                    texts.append(f"{has} {BEFORE_NUMERAL[sign]} {points}")
                case tree.RankTest("shirt", highest):
                    texts.append(f"{whose} paita on {'suurin' if highest else 'pienin'}")
                case tree.RankTest(value, highest):
                    points = inflected(point_of(value), "par.pl")
                    texts.append(f"{has} on {'eniten' if highest else 'vähiten'} {points}")
                case tree.NameTest(name):
                    texts.append(f"{whose} nimi on {self.name(name)}")
                case tree.SameName(card):
                    texts.append(
                        f"{has} on sama nimi kuin {inflected(self._named(card), 'ade.sg')}"
                    )
                case tree.CompareTest():
                    texts.append(self._compared(test, has, whose))
                case tree.TagTest(present=False):
                    texts.append(f"{has} ei ole tunnistetta {tags}")
                case _:
                    texts.append(f"{has} on tunniste {tags}")
        return " ja ".join(texts)

    def _compared(self, test: tree.CompareTest, has: str, whose: str) -> str:
        number, sign = test.number, test.comparison
        is_alike = isinstance(number, tree.ValueOf) and number.value == test.value
        if is_alike and isinstance(card := getattr(number, "card", None), tree.This | tree.It):
            limit = inflected(self._named(card), "ade.sg")
        else:
            limit = self.number(number) if is_brief(number) else "".join(self.lettered(number))
        if test.value == "shirt":
            return f"{whose} paita on {AS_MUCH[sign]} kuin {limit}"
        return f"{has} on {AS_MANY[sign]} {inflected(point_of(test.value), 'par.pl')} kuin {limit}"


def point_of(value: str) -> str:
    printed, _, stat = value.rpartition(" ")
    return f"{'painettu ' if printed else ''}{STATS[stat]}piste"
