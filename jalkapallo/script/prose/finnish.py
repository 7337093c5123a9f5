"""Cards, numbers and conditions in Finnish, in the terms of the game's rule sheet."""

from __future__ import annotations

import re
from typing import ClassVar, NamedTuple

from jalkapallo.script import tree
from jalkapallo.script.known import card_at
from jalkapallo.script.language import finnish_nouns
from jalkapallo.script.language.finnish import ORDINALS, form
from jalkapallo.script.moments import MOMENTS
from jalkapallo.script.prose.voice import (
    ANY_NUMBER,
    ONE,
    TALLIES,
    Shirts,
    Voice,
    all_in,
    are_mirrored,
    at_least_one,
    bookings_of,
    by_place,
    is_brief,
    played_cards,
    reads_its_own,
    whole_top,
    with_ranges,
)
from jalkapallo.script.sums import Unit, rate_of
from jalkapallo.script.teams import RIVAL, TEAM_OF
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
COLOURS = {"yellow": "keltainen kortti", "red": "punainen kortti"}
_TALLIES = {"goals": "maali", "yellows": COLOURS["yellow"], "reds": COLOURS["red"]}
_STATS = {"attack": "hyökkäys", "defence": "puolustus"}
_DONE = {
    "choose": "valittu",
    "discard": "poistettu",
    "remove": "poistettu",
    "return": "palautettu",
    "take": "otettu",
}
_PERIODS = {
    "turn": "tällä vuorolla",
    "attack": "tässä hyökkäysvaiheessa",
    "half": "tällä puoliajalla",
    "match": "tässä ottelussa",
}
_OR_SO = {"=": "", "<=": " tai sitä aiempi", ">=": " tai sitä myöhempi"}
_LEADS = {">": "johdossa", "<": "tappiolla", "<=": "johdossa", ">=": "tappiolla"}
BEFORE_NUMERAL = {
    "=": "on tasan",
    "!=": "ei ole tasan",
    "<": "on alle",
    "<=": "on enintään",
    ">": "on yli",
    ">=": "on vähintään",
}
_AS_MUCH = {
    "=": "yhtä suuri",
    "!=": "eri suuri",
    "<": "pienempi",
    "<=": "enintään yhtä suuri",
    ">": "suurempi",
    ">=": "vähintään yhtä suuri",
}
_AS_MANY = {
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


_WHOM, _WHOSE, _HAS = map(_of_side, ("nom", "gen", "ade"))
_TEAMS = {team: _Team(_WHOM[side], _WHOSE[side]) for side, team in TEAM_OF.items()} | {
    "anyone": _Team("kumpi tahansa joukkue", "kumman tahansa joukkueen")
}


def counted(numeral: str, phrase: str, case: str = "nom") -> str:
    """A subject or an object with its numeral: 1 kortti or 1 kortin, but 2 korttia."""
    features = f"{case}.sg" if numeral.lstrip("+-") == "1" else "par.sg"
    return f"{numeral} {inflected(phrase, features)}"


class Finnish(Voice):
    lang = "fi"
    clauses: ClassVar = {}

    # Clauses

    def act(self, verb: str, rest: str, *, stated: bool = False) -> str:
        """With its subject, where it needs one. A `stated` act of yours is no command."""
        named = self.actor != "you" and not self.infinitive and not self.has_its_subject
        subject = "hän" if self.last_actor == self.actor == "opponent" else self.team(self.actor)
        return f"{f'{subject} ' * named}{self.verb(verb, stated=stated)} {rest}".rstrip()

    def team(self, team: tree.Who, case: str = "nom") -> str:
        return inflected(_NAMES_OF[team], f"{case}.sg")

    def whose(self, side: tree.Side) -> str:
        return _WHOSE[side]

    def verb(self, verb: str, *, stated: bool = False) -> str:
        if self.infinitive or self.actor != "you":
            return form(verb, "inf" if self.infinitive else "third")
        return form(verb, "you" if stated else "base")

    @property
    def object_case(self) -> str:
        """As in "nosta kortti", but "voit nostaa kortin"."""
        return "gen" if self.infinitive or self.actor != "you" else "nom"

    def in_order(self, earlier: str, last: str) -> str:
        first, _, rest = last.partition(" ")
        pronoun, _, more = rest.partition(" ")
        by_another = self.last_actor not in (None, "you") and not self.infinitive
        if by_another and first not in ("hän", "jos") and not self.has_its_subject:
            return f"{earlier}, ja sen jälkeen {last}"
        is_subject = first in ("hän", "vastustaja", "hyökkäysvaihe") or pronoun == "joukkue"
        if is_subject or first in ("jos", "et", "mitään") or not rest:
            return f"{earlier}, ja sitten{',' * (first == 'jos')} {last}"
        if pronoun in ("se", "sen", "sille", "ne", "niille"):
            return f"{earlier} ja {first} {pronoun} sitten {more}".rstrip()
        return f"{earlier} ja {first} sitten {rest}"

    def moment(self, moment: tree.Moment) -> str:
        wording = MOMENTS[moment.name].fi.printed(moment.who)
        card, subject = (self._card_at(moment, f"{case}.sg") for case in ("gen", "nom"))
        return wording.format(team=_TEAMS.get(moment.who), card=card, subject=subject)

    def _card_at(self, moment: tree.Moment, features: str) -> str:
        if moment.whose == "this":
            return inflected(self._named(tree.This()), features)
        card = card_at(moment)
        side = "any" if moment.name == "plays" else card.side
        noun, limits = self.noun(card, features + ".si" * (side == "your"))
        other = f"{inflected('jokin muu', features)} " * moment.other
        return other + "vastustajan " * (side == "opposing") + noun + limits

    def have(self, cards: tree.Cards, bonuses: tuple[tree.Bonus, ...]) -> str:
        return f"{self.has(cards, *bonuses)} {self.bonuses(bonuses, 'nom')}"

    def has(self, cards: tree.Cards, *what: tree.Node) -> str:
        """A subject with its verb."""
        return f"{(self.each if reads_its_own(*what) else self.cards)(cards, 'ade')} on"

    def bonuses(self, bonuses: tuple[tree.Bonus, ...], case: str) -> str:
        texts = []
        for bonus in bonuses:
            rate = rate_of(bonus.size) if len(bonuses) == 1 and not bonus.each else None
            numeral, aside = self.amount(tree.Whole(rate[0]) if rate else bonus.size)
            size = counted(("+" if bonus.sign > 0 else "-") + numeral, _points(bonus.stat), case)
            unit = rate[1] if rate else bonus.each and tree.Count(bonus.each)
            texts.append(size + aside + (f" {self.for_each(unit)}" if unit else ""))
        return " ja ".join(texts)

    def so_many(self, amount: tree.Number, noun: str, after: str = "") -> str:
        if amount == tree.ThatMany() and not self.known.rolled:
            return f"yhtä monta {inflected(noun, 'par.sg')} {after}".rstrip()
        rate = rate_of(amount)
        numeral, aside = self.amount(tree.Whole(rate[0]) if rate else amount)
        cards = counted(numeral, noun, self.object_case).removeprefix("1 ")
        return " ".join(filter(None, (cards + aside, after, rate and self.for_each(rate[1]))))

    def for_each(self, unit: Unit) -> str:
        if isinstance(unit, tree.ThatMany):
            return f"jokaisesta näin {form(self._done, 'ela.sg')} kortista"
        if isinstance(unit, tree.Played):
            return f"jokaisesta {''.join(self._played(unit, 'ela.sg'))}"
        if isinstance(unit, tree.Count):
            noun, limits = self.group(unit.group, "par.sg", "jokainen")
            return f"{noun} kohden{limits}"
        if isinstance(unit, tree.CountersOn):
            return f"jokaisesta {self.bearer(unit.cards)} olevasta merkistä"
        yours = unit.side == "your"
        things = inflected(_TALLIES[unit.what], "ela.sg.si" if yours else "ela.sg")
        return f"jokaisesta {'' if yours else f'{_WHOSE[unit.side]} '}{things}"

    @property
    def _done(self) -> str:
        """To the cards that "that many" counts."""
        return _DONE.get(self.known.counted or "", "siirretty")

    def _played(self, played: tree.Played, features: str) -> tuple[str, str]:
        noun, limits = self.noun(played_cards(played), features)
        if played.side in ("your", "each"):
            whose, by = (
                "",
                form("pelaama", f"{features}.{'si' if played.side == 'your' else 'nsa'}"),
            )
        elif played.side == "any":
            whose, by = "", form("pelattu", features)
        else:
            whose, by = _WHOSE[played.side], form("pelaama", features)
        words = (form("muu", features) * played.other, whose, _PERIODS[played.period], by, noun)
        return " ".join(filter(None, words)), limits

    def moving(self, verb: str, cards: tree.Cards, where_to: str = "") -> str:
        """A clause in which cards go somewhere."""
        case = "nom" if isinstance(cards, tree.Them) else self.object_case
        if not isinstance(cards, tree.Group):
            return self.act(verb, f"{self.cards(cards, case)} {where_to}")
        if cards.top is not None and whole_top(cards):
            numeral, aside = self.amount(cards.top)
            top = counted(numeral, "päällimmäinen kortti", case).removeprefix("1 ")
            return self.act(
                verb, f"{self.place(tree.changed(cards, top=None), 'gen')} {top}{aside} {where_to}"
            )
        if self._needs_no_place(cards) or cards.sidelines or cards.top == tree.Whole(1):
            source, (noun, limits) = "", self.group(cards, "nom.pl", "kaikki")
        else:
            source, (noun, limits) = self.place(cards, "ela", both=True), self.noun(cards, "nom.pl")
            noun = f"kaikki {noun}"
        # A relative clause reads best at the end.
        order = (source, where_to, noun + limits) if limits else (source, noun, where_to)
        return self.act(verb, " ".join(filter(None, order)))

    def one_of(self, group: tree.Group, pick: tree.Pick = ONE) -> str:
        """As the object of a verb that picks it, or as many as are picked."""
        features = f"{self.object_case}.sg"
        if group.top == tree.Whole(1) and pick == ONE:
            return "".join(self.group(group, features))
        noun, limits = self.picked_noun(group, pick)
        source = self.place(group, "ela")
        return f"{source} {noun}{limits}" if limits else f"{noun} {source}"

    def picked_noun(self, group: tree.Group, pick: tree.Pick) -> tuple[str, str]:
        numeral, aside = self.numeral(pick) if pick.is_several or pick.up_to else ("", "")
        features = "par.sg" if pick.is_several else f"{self.object_case}.sg"
        noun, limits = self.noun(group, features, many=pick.is_several)
        if pick.at_random:
            noun = f"{form('satunnainen', features)} {noun}"
        elif not numeral and not group.rank and self.exceptions(group)[0]:
            noun = f"{form('jokin', features)} {noun}"
        return f"{numeral} {noun}".lstrip() + aside, limits

    def numeral(self, pick: tree.Pick) -> tuple[str, str]:
        if pick.up_to and pick.amount == ANY_NUMBER:
            return "kuinka monta tahansa", ""
        numeral, aside = self.amount(pick.amount)
        return "enintään " * pick.up_to + numeral, aside

    # Cards

    def each(self, cards: tree.Cards, case: str) -> str:
        if isinstance(cards, tree.Group):
            return "".join(self.group(cards, f"{case}.sg", "jokainen"))
        return self.cards(cards, case)

    def bearer(self, cards: tree.Cards | tree.Own) -> str:
        if isinstance(cards, tree.Own):
            return "sillä itsellään" if self.known.it else "sillä"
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
            place = {**_WHOSE, "your": "", "each": "", "any": "molempien joukkueiden"}[group.side]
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
        return f"{_WHOSE[group.side]} {form(words.name, f'{case}.sg')}"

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
                    points = counted(str(number), _points(value), "par" if sign == "!=" else "nom")
                    texts.append(f"{has} {BEFORE_NUMERAL[sign]} {points}")
                case tree.RankTest("shirt", highest):
                    texts.append(f"{whose} paita on {'suurin' if highest else 'pienin'}")
                case tree.RankTest(value, highest):
                    points = inflected(_points(value), "par.pl")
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
            return f"{whose} paita on {_AS_MUCH[sign]} kuin {limit}"
        return f"{has} on {_AS_MANY[sign]} {inflected(_points(test.value), 'par.pl')} kuin {limit}"

    # Numbers and conditions

    def when_so(self, fact: tree.Condition, *, attacking: bool) -> str | None:
        match fact:
            case tree.State("attacking" | "defending" as role):
                return "hyökätessäsi" if role == "attacking" else "puolustaessasi"
            case tree.Turn(side, True):
                return "omalla vuorollasi" if side == "your" else f"{_WHOSE[side]} vuorolla"
            case tree.Compare(tree.Clock(what), "=" | ">=" | "<=" as sign, tree.Whole(n)):
                if not 0 < n < (3 if what == "half" else len(ORDINALS)):
                    return None
                case = "ela.sg" if sign == ">=" else "ade.sg"
                if what == "half" or attacking:
                    noun = "puoliaika" if what == "half" else "vuoro"
                    time = inflected(f"{ORDINALS[n]} {noun}", case + ".si" * (what == "turn"))
                else:
                    time = f"hyökkäävän joukkueen {inflected(f'{ORDINALS[n]} vuoro', case)}"
                return {"=": time, ">=": f"{time} alkaen", "<=": f"viimeistään {time}"}[sign]
        return None

    def fact(self, fact: tree.Condition) -> str:
        if isinstance(fact, tree.State):
            facts = {"attacking": "hyökkäät", "defending": "puolustat"}
            return facts.get(fact.what, "maalintekoyritys on julistettu")
        if isinstance(fact, tree.Turn):
            whose = "sinun vuorosi" if fact.side == "your" else f"{_WHOSE[fact.side]} vuoro"
            return f"{'on' if fact.present else 'ei ole'} {whose}"
        if not isinstance(fact, tree.Compare):
            return "maalintekoyritystä ei ole julistettu"
        fact = at_least_one(fact)
        left, sign, right = fact.left, fact.comparison, fact.right
        if are_mirrored(left, right) and (more := self._more_than(left, sign)):
            return more
        match left, right:
            case tree.Count(group), tree.Whole(number) if number >= 0:
                return self._there_are(group, sign, number)
            case tree.Played(side) as played, tree.Whole(n) if (
                sign != "!=" and n >= 0 and side != "any"
            ):
                return self._has_played(played, sign, n)
            case tree.Tally(side, what), tree.Whole(number) if what in TALLIES and number >= 0:
                things = inflected(_TALLIES[what], _case(sign, number))
                return f"{_HAS[side]} {_quantity(sign, number, things)}"
            case tree.Sum(), tree.Whole(number) if number >= 0 and (booked := bookings_of(left)):
                case = _case(sign, number)
                cards = f"{form('keltainen', case)} tai {inflected('punainen kortti', case)}"
                return f"{_HAS[booked]} {_quantity(sign, number, cards)}"
            case tree.CountersOn(tree.This() | tree.It() as card), tree.Whole(n) if (
                sign != "!=" and n >= 0
            ):
                counters = _quantity(sign, n, form("merkki", _case(sign, n)))
                return f"{self.cards(card, 'ade')} {counters}"
            case tree.Clock("half"), tree.Whole(1 | 2 as half) if sign in ("=", "!="):
                return f"{'on' if sign == '=' else 'ei ole'} {ORDINALS[half]} puoliaika"
            case tree.Clock("turn"), tree.Whole(n) if 0 < n < len(ORDINALS) and sign in _OR_SO:
                return f"hyökkäävällä joukkueella on menossa {ORDINALS[n]} vuoro{_OR_SO[sign]}"
        is_whole = isinstance(right, tree.Whole)
        relation = BEFORE_NUMERAL[sign] if is_whole else f"on {_AS_MUCH[sign]} kuin"
        return f"{self.number(left)} {relation} {self.number(right)}"

    def _has_played(self, played: tree.Played, sign: str, number: int) -> str:
        none = (sign, number) == ("=", 0)
        features = "par.pl" if none else "gen.sg" if number == 1 else "par.sg"
        noun, limits = self.noun(played_cards(played), features)
        noun = f"{form('muu', features)} {noun}" if played.other else noun
        if not none and (sign, number) != (">=", 1):
            noun = f"{BEFORE_NUMERAL[sign].removeprefix('on ')} {number} {noun}"
        team = _WHOM[played.side]
        verbs = ("olet", "et ole") if played.side == "your" else (f"{team} on", f"{team} ei ole")
        return f"{verbs[none]} pelannut {_PERIODS[played.period]} {noun}{limits}"

    def _more_than(self, left: tree.Number, sign: str) -> str | None:
        if isinstance(left, tree.Count):
            group = left.group
            noun, limits = self.noun(group, "par.pl")
            other = tree.changed(group, side=RIVAL[group.side])
            more = f"on {_AS_MANY[sign]} {noun}{limits} kuin"
            return f"{self.place(group, 'ine')} {more} {self.place(other, 'ine')}"
        assert isinstance(left, tree.Tally)
        if left.what == "goals" and sign not in _LEADS:
            return f"tilanne {'on' if sign == '=' else 'ei ole'} tasan"
        if left.what == "goals":
            team, is_so = _WHOM[left.side], sign in ("<", ">")
            verbs = ("et ole", "olet") if left.side == "your" else (f"{team} ei ole", f"{team} on")
            return f"{verbs[is_so]} {_LEADS[sign]}"
        if left.what not in TALLIES:
            return None
        rival = _HAS[RIVAL[left.side]]
        things = inflected(_TALLIES[left.what], "par.pl")
        return f"{_HAS[left.side]} on {_AS_MANY[sign]} {things} kuin {rival}"

    def _there_are(self, group: tree.Group, sign: str, number: int) -> str:
        noun, limits = self.noun(group, _case(sign, number))
        quantity = _quantity(sign, number, noun)
        if (sign, number) == ("=", 0):
            place = self.place(group, "ine").replace("kumman tahansa", "kummankaan")
            return f"{place} {quantity}{limits}"
        if group.side == "any" and not group.sidelines:
            quantity = quantity.replace("on ", "on yhteensä ", 1)
        return f"{self.place(group, 'ine', both=True)} {quantity}{limits}"

    def term(self, term: tree.Number) -> str:
        match term:
            case tree.Count(group):
                noun, limits = self.group(group, "gen.pl")
                return f"{'niiden ' * (PAUSE in limits)}{noun} määrä{limits}"
            case tree.Tally(side, what) if what in TALLIES:
                if side == "your":
                    return f"{inflected(_TALLIES[what], 'gen.pl.si')} määrä"
                return f"{_WHOSE[side]} {inflected(_TALLIES[what], 'gen.pl')} määrä"
            case tree.Tally(side, what):
                whose = "kuviosi" if side == "your" else f"{_WHOSE[side]} kuvion"
                return f"{whose} {_STATS[what]}pisteiden summa"
            case tree.ValueOf(value, card):
                whose = inflected(self._named(card), "gen.sg")
                if isinstance(card, tree.Own) and self.known.it:
                    whose = "sen oman" if value == "shirt" else "sen omien"
                if value == "shirt":
                    return f"{whose} paidan numero"
                return f"{whose} {inflected(_points(value), 'gen.pl')} määrä"
            case tree.Among(what, value, group):
                noun, limits = self.group(group, "gen.pl")
                if what == "total":
                    points = "paitojen" if value == "shirt" else inflected(_points(value), "gen.pl")
                    return f"{'niiden ' * (PAUSE in limits)}{noun} {points} summa{limits}"
                printed, _, stat = value.rpartition(" ")
                size = f"{'painettu ' * bool(printed)}{_STATS.get(stat, 'paita')}"
                most = "suurin" if what == "highest" else "pienin"
                return f"{'niiden ' * (PAUSE in limits)}{noun} {most} {size}{limits}"
            case tree.Played():
                noun, limits = self._played(term, "gen.pl")
                return f"{'niiden ' * (PAUSE in limits)}{noun} määrä{limits}"
            case tree.ThatMany():
                return f"näin {form(self._done, 'gen.pl')} korttien määrä"
            case tree.Clock(what):
                return f"{'puoliajan' if what == 'half' else 'hyökkäävän joukkueen vuoron'} numero"
        return "tulos" if isinstance(term, tree.Result) else "nopanheitto"


def _points(value: str) -> str:
    printed, _, stat = value.rpartition(" ")
    return f"{'painettu ' if printed else ''}{_STATS[stat]}piste"


def _case(sign: str, number: int) -> str:
    """Of what there is so much of."""
    if (sign, number) == ("=", 0):
        return "par.pl"
    return "nom.sg" if number == 1 and sign != "!=" else "par.sg"


def _quantity(sign: str, number: int, noun: str) -> str:
    """What follows "kädessäsi" or "sinulla"."""
    if (sign, number) in (("=", 0), (">=", 1)):
        return f"on {noun}" if number else f"ei ole {noun}"
    return f"{BEFORE_NUMERAL[sign]} {number} {noun}"
