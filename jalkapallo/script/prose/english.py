"""Cards, numbers and conditions in English."""

from __future__ import annotations

import re
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from jalkapallo.script import tree
from jalkapallo.script.known import card_at
from jalkapallo.script.language.english import ORDINALS, form, plural, with_article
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
    is_whole,
    played_cards,
    reads_its_own,
    whole_top,
    with_ranges,
)
from jalkapallo.script.sums import Unit, rate_of
from jalkapallo.script.teams import RIVAL, TEAM_OF
from jalkapallo.script.zones import ZONES

Form: TypeAlias = Literal["one", "all", "each", "plural"]

_KINDS = {"player": "player", "event": "event card", "referee": "referee card", "card": "card"}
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
BOUNDS = {
    "=": "{}",
    "!=": "other than {}",
    "<": "under {}",
    "<=": "{} or less",
    ">": "over {}",
    ">=": "{} or more",
}
_HOW_MANY = {"=": "exactly", "<": "fewer than", "<=": "at most", ">": "more than", ">=": "at least"}
_HOW_MUCH = {**_HOW_MANY, "!=": "not", "<": "less than"}
_THAN = {**_HOW_MUCH, "=": "equal to", "!=": "other than", ">": "greater than"}
_THAN_A_CARD = {  # of points, and of a shirt
    "=": ("the same {} as", "the same {} as"),
    "<": ("less {} than", "a lower {} than"),
    ">": ("more {} than", "a higher {} than"),
}
_AS_MANY = {
    "=": "as many {} as",
    "!=": "a different number of {} from",
    "<": "fewer {} than",
    "<=": "no more {} than",
    ">": "more {} than",
    ">=": "at least as many {} as",
}
# Such a label describes a player, and does not name one: "Dirty players", but "Wingers".
_DESCRIBES = re.compile(r"(?:y|ing|ed|ful|ous|ive|ic|al|s|th|st|ll|ng|ck|ow|ld|ce|ed)$")
_NAMES = re.compile(r"(?:ist|back)$")


class _Team(NamedTuple):
    nom: str
    gen: str

    def __str__(self) -> str:
        return self.nom


_TEAMS = {
    "you": _Team("you", "your"),
    "opponent": _Team("your opponent", "your opponent's"),
    "anyone": _Team("either team", "each"),
    "attacker": _Team("the attacking team", "the attacking team's"),
    "defender": _Team("the defending team", "the defending team's"),
    "that": _Team("that team", "that team's"),
    "each": _Team("each team", "its"),
}
_WHOM = {side: _TEAMS[team].nom for side, team in TEAM_OF.items()} | {"each": "it"}
_WHOSE = {side: _TEAMS[team].gen for side, team in TEAM_OF.items()}
_HAS = {side: f"{team} {'have' if side == 'your' else 'has'}" for side, team in _WHOM.items()}


class English(Voice):
    lang = "en"
    clauses: ClassVar = {}

    # Clauses

    def act(self, verb: str, rest: str, *, stated: bool = False) -> str:
        """With its subject, where it needs one. A `stated` act of yours is no command."""
        if self.infinitive or (self.goes_on and self.subject in ("you", "they")):
            return f"{verb} {rest}"
        if self.actor == "you":
            after_another = self.last_actor not in (None, "you") and self.is_a_teams
            return f"you {verb} {rest}" if stated or after_another else f"{verb} {rest}"
        return f"{'' if self.has_its_subject else f'{self.subject} '}{self.verb(verb)} {rest}"

    @property
    def subject(self) -> str:
        return "they" if self.last_actor == self.actor == "opponent" else self.team(self.actor)

    def verb(self, verb: str) -> str:
        return verb if self.subject in ("you", "they") or self.infinitive else form(verb, "third")

    def team(self, team: tree.Who, case: str = "nom") -> str:
        return _TEAMS[team].nom

    def whose(self, side: tree.Side) -> str:
        if self.is_own(side):
            return "their" if side == "opposing" else "its"
        return _WHOSE[side]

    def in_order(self, earlier: str, last: str) -> str:
        # After "may", a comma would seem to end what is optional.
        return f"{earlier}{' and' if self.infinitive else ','} then {last}"

    def can_pick_in_passing(self, group: tree.Group, pick: tree.Pick, step: tree.Step) -> str:
        from_hand = group.zone == "hand" and step.facts.opens and group.side == "your"
        unasked = pick.at_random or by_place(group)
        in_sight = group.zone not in ("hand", "deck") or from_hand
        if in_sight and (self.actor != "opponent" or unasked):
            return self.some_of(group, pick, "from" if step.facts.moves else "in")
        return ""

    def moment(self, moment: tree.Moment) -> str:
        wording = MOMENTS[moment.name].en.printed(moment.who)
        text = wording.format(team=_TEAMS.get(moment.who), card=self._card_at(moment))
        return text.replace("each shot", "either team's shot")

    def _card_at(self, moment: tree.Moment) -> str:
        if moment.whose == "this":
            return self.named(tree.This())
        card = card_at(moment)
        side = "any" if moment.name == "plays" else card.side
        noun, limits = self.noun(card, side == "your", "opposing " * (side == "opposing"), True)
        noun = "other " * moment.other + noun
        return (f"one of your {noun}" if side == "your" else with_article(noun)) + limits

    def have(self, cards: tree.Cards, bonuses: tuple[tree.Bonus, ...]) -> str:
        return f"{self.has(cards, *bonuses)} {self.bonuses(bonuses)}"

    def has(self, cards: tree.Cards, *what: tree.Node) -> str:
        """A subject with its verb."""
        if isinstance(cards, tree.Group) and not reads_its_own(*what):
            return f"{self.cards(cards, 'plural')} have"
        return f"{self.cards(cards, 'each')} has"

    def bonuses(self, bonuses: tuple[tree.Bonus, ...]) -> str:
        texts = []
        for bonus in bonuses:
            if len(bonuses) == 1 and bonus.sign > 0 and not bonus.each and _is_its_own(bonus.size):
                return f"extra {bonus.stat} equal to {self.number(bonus.size)}"
            rate = rate_of(bonus.size) if len(bonuses) == 1 and not bonus.each else None
            numeral, aside = self.amount(tree.Whole(rate[0]) if rate else bonus.size)
            unit = rate[1] if rate else bonus.each and tree.Count(bonus.each)
            each = f" {self.for_each(unit)}" if unit else ""
            texts.append(f"{'+' if bonus.sign > 0 else '-'}{numeral} {bonus.stat}{aside}{each}")
        return " and ".join(texts)

    def so_many_cards(self, amount: tree.Number, manner: str = "") -> str:
        if amount == tree.ThatMany() and not self.known.rolled:
            return f"that many cards{manner}"
        rate = rate_of(amount)
        numeral, aside = self.amount(tree.Whole(rate[0]) if rate else amount)
        each = f" {self.for_each(rate[1])}" if rate else ""
        return ("a card" if numeral == "1" else f"{numeral} cards") + manner + aside + each

    def for_each(self, unit: Unit) -> str:
        if isinstance(unit, tree.ThatMany):
            return f"for each card {self._done} this way"
        if isinstance(unit, tree.Played):
            return f"for each {self._played(unit, many=False)}"
        if isinstance(unit, tree.Count):
            return f"for {self.group(unit.group, 'each')}"
        if isinstance(unit, tree.CountersOn):
            return f"for each counter on {self.bearer(unit.cards)}"
        return f"for each {_TALLIES[unit.what]} {_HAS[unit.side]}"

    @property
    def _done(self) -> str:
        """To the cards that "that many" counts."""
        return _DONE.get(self.known.counted or "", "moved")

    def _played(self, played: tree.Played, *, many: bool) -> str:
        noun, limits = self.noun(played_cards(played), many)
        by = "" if played.side == "any" else f"{_HAS[played.side]} "
        return f"{'other ' * played.other}{noun}{limits} {by}played this {played.period}"

    # Cards

    def bearer(self, cards: tree.Cards | tree.Own) -> str:
        if isinstance(cards, tree.Own):
            return "itself" if self.known.it else "it"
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

    # Numbers and conditions

    def when_so(self, fact: tree.Condition, *, attacking: bool) -> str | None:
        match fact:
            case tree.State("attacking" | "defending" as role):
                return f"when {role}"
            case tree.Turn(side, True):
                return f"during {_WHOSE[side]} turn"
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
            return f"it is {'not ' * (not fact.present)}{_WHOSE[fact.side]} turn"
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
                return f"{_HAS[side]} played {cards}{limits} this {period}"
            case tree.Tally(side, what), tree.Whole(n) if (
                what in TALLIES and sign != "!=" and n >= 0
            ):
                return f"{_HAS[side]} {_quantity(sign, n, _TALLIES[what])}"
            case tree.Sum(), tree.Whole(n) if (
                sign != "!=" and n >= 0 and (whose := bookings_of(left))
            ):
                return f"{_HAS[whose]} {_quantity(sign, n, 'yellow or red card')}"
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
        return f"{self.number(left)} is {_HOW_MUCH[sign]} {self.number(right)}"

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
                return f"{self.term(left)} is {_HOW_MUCH[sign]} {self.term(right)}"
            if left.what == "goals" and sign not in _LEADS:
                return f"the score is {'not ' * (sign == '!=')}level"
            if left.what == "goals":
                return f"{_WHOM[side]} {'are' if side == 'your' else 'is'} {_LEADS[sign]}"
            things = f"{_TALLIES[left.what]}s"
        return f"{_HAS[side]} {_AS_MANY[sign].format(things)} {_WHOM[RIVAL[side]]}"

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
            return f"{_HAS[group.side]} {quantity}{limits}{self.place(group, True, 'in')}"

    def term(self, term: tree.Number) -> str:
        match term:
            case tree.Count(group):
                return f"the number of {self.group(group, 'plural')}".replace(
                    "of all ", "of ", 1
                ) + (" in both formations" * self._needs_both(group))
            case tree.Tally(side, what) if what in TALLIES:
                return f"the number of {_WHOSE[side]} {_TALLIES[what]}s"
            case tree.Tally(side, what):
                return f"{_WHOSE[side]} total {what}"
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


def _is_its_own(number: tree.Number) -> bool:
    return isinstance(number, tree.ValueOf) and number.card == tree.Own()


def _kinds(test: tree.Test) -> list[str]:
    options = test.tests if isinstance(test, tree.AnyOf) else ()
    return [each.kind for each in options if isinstance(each, tree.KindTest)]


def _listed(words: list[str], joint: str) -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def _quantity(sign: str, number: int, noun: str, ending: str = "s") -> str:
    noun += ending * (number != 1)
    if (sign, number) == (">=", 1):
        return with_article(noun)
    return f"no {noun}" if (sign, number) == ("=", 0) else f"{_HOW_MANY[sign]} {number} {noun}"
