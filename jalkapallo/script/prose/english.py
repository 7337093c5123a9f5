"""Rules text in English."""

from __future__ import annotations

from typing import Literal, assert_never

from jalkapallo.script import tree
from jalkapallo.script.prose.frames import Frames
from jalkapallo.script.prose.scene import Scene, bonus_comes_first, shuffles, whole_top
from jalkapallo.script.prose.writer import Simple, Term, Writer, bookings_of
from jalkapallo.script.steps.book import Book
from jalkapallo.script.steps.cancel import Cancel
from jalkapallo.script.steps.choose import Choose
from jalkapallo.script.steps.discard import Discard
from jalkapallo.script.steps.draw import Draw
from jalkapallo.script.steps.end_attack import EndAttack
from jalkapallo.script.steps.give import Give
from jalkapallo.script.steps.play import PlayIt
from jalkapallo.script.steps.remove import Remove
from jalkapallo.script.steps.reveal import Reveal
from jalkapallo.script.steps.score import Score
from jalkapallo.script.steps.stay import Stay
from jalkapallo.script.steps.take import Return, Take

_NOUNS = {"player": "player", "event": "event card", "referee": "referee card", "card": "card"}
_ZONES = {"formation": "formation", "hand": "hand", "discard": "discard pile", "deck": "deck"}
_TALLIES = {"goals": "goal", "yellows": "yellow card", "reds": "red card"}
_HANDS = {
    "yours": "your hand",
    "the opponent's": "your opponent's hand",
    "its team's": "its team's hand",
    "unknown": "its team's hand (from a pile or deck, to yours)",
}
# What a team does at each moment, and what is cancelled then.
_MOMENTS = {
    "starts attack": ("start", " an attack", "the attack"),
    "starts turn": ("start", " a turn", "that turn"),
    "declares": ("declare", " a goal attempt", "the declaration"),
    "plays": ("play", "", "the played card"),
    "shoots": ("shoot", "", "the shot"),
    "scores": ("score", "", "the goal"),
    "gets yellow": ("get", " a yellow card", "that yellow card"),
    "gets red": ("get", " a red card", "that red card"),
}
_HAS = {"your": "you have", "opposing": "your opponent has"}
_ORDINALS = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth"}
_OR_SO = {"=": "", "<=": " or earlier", ">=": " or later"}
_STATES = {
    "attacking": ("you are not attacking", "you are attacking"),
    "defending": ("you are not defending", "you are defending"),
    "declared": ("no goal attempt has been declared", "a goal attempt has been declared"),
}
_TESTED = {
    "=": "exactly {}",
    "!=": "other than {}",
    "<": "under {}",
    "<=": "{} or less",
    ">": "over {}",
    ">=": "{} or more",
}
_HOW_MANY = {"=": "exactly", "<": "fewer than", "<=": "at most", ">": "more than", ">=": "at least"}
_HOW_MUCH = {**_HOW_MANY, "!=": "not", "<": "less than"}
_AS_MANY = {
    "=": "exactly as many {} as",
    "!=": "a different number of {} from",
    "<": "fewer {} than",
    "<=": "no more {} than",
    ">": "more {} than",
    ">=": "at least as many {} as",
}


def _a(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def _several(numeral: str, noun: str) -> str:
    return f"{numeral} {noun}" + ("" if numeral == "1" else "s")


def _quantity(comparison: str, number: int, noun: str) -> str:
    if (comparison, number) in (("=", 0), ("<=", 0), ("<", 1)):
        return f"no {noun}s"
    return f"{_HOW_MANY[comparison]} {_several(str(number), noun)}"


class English(Writer):
    frames = Frames(
        only_if="play only if {}",
        when_played="When played:",
        play_when="play when {}",
        or_play_when="or play when {}",
        play_any_time="play at any time",
        or_play_any_time="or play at any time",
        but_only_if=", but only if {}",
        first_that_fits="If more than one fits, use the first.",
        whenever="whenever {}",
        whenever_if=" while {}",
        so_long_as="while {}, ",
        if_="if {}, {}",
        otherwise="otherwise, {}",
        either="choose one: {}; or {}",
        in_any_case="in any case, ",
        if_attack_goes_on="if the attack goes on, ",
        may={"you": "you may {}", "opponent": "your opponent may {}"},
        may_let={
            "you": "you may have this happen: {}",
            "opponent": "your opponent may have this happen: {}",
        },
        if_yes={"you": "if you do, {}", "opponent": "if they do, {}"},
        if_no={"you": "if you don't, {}", "opponent": "if they don't, {}"},
        and_=" and ",
        or_=" or ",
        plus=" plus ",
        minus=" minus ",
        tag="the tag “{}”",
    )

    # Steps

    def step(self, step: Simple, scene: Scene) -> str:
        verb, rest = self._act(step, scene)
        if shuffles(step):
            rest += " (the deck is then shuffled)"
        if scene.infinitive:
            return f"{verb} {rest}"
        if scene.actor == "opponent":
            return f"your opponent {verb}s {rest}"
        return f"you {verb} {rest}" if verb in ("get", "score") else f"{verb} {rest}"

    def _act(self, step: Simple, scene: Scene) -> tuple[str, str]:
        """The step's verb, and the words after it."""
        match step:
            case Draw():
                return "draw", self._so_many_cards(step.amount, "", scene)
            case Discard():
                manner = " at random" if step.at_random else ""
                return "discard", self._so_many_cards(step.amount, manner, scene)
            case Book():
                return "take" if scene.infinitive else "get", f"a {step.colour} card"
            case Reveal():
                return "reveal", "your hand" if step.who == "you" else "their hand"
            case Score():
                return "score", "a goal"
            case Choose(group=group):
                if not scene.cannot_see(group) or (
                    group.top == tree.Whole(1) and not whole_top(group)
                ):
                    return "choose", self._group(group, "one", scene)
                s = "s" if step.who == "opponent" and not scene.infinitive else ""
                one = "it" if group.top == tree.Whole(1) and group.side != "any" else "one"
                return "look", f"at {self._group(group, 'all', scene)} and choose{s} {one}"
            case Remove():
                _, zone = scene.lies(step.cards) or (None, None)
                verb = "discard" if zone in ("hand", "deck") else "remove"
                return verb, self._cards(step.cards, "all", scene)
            case Return():
                hand = _HANDS[scene.returns_to(step.cards)]
                form: Literal["all", "each"] = "each" if hand.startswith("its") else "all"
                return "return", f"{self._cards(step.cards, form, scene)} to {hand}"
            case Take():
                return "take", f"{self._cards(step.cards, 'all', scene)} into your hand"
            case Give():
                cards = self._cards(step.cards, "each", scene)
                bonus = self._bonuses(step.bonuses, scene)
                return "give", f"{bonus} to {cards}" if bonus_comes_first(
                    step
                ) else f"{cards} {bonus}"
            case PlayIt():
                proviso = "" if scene.can_play_it else " (if it is a player in your hand)"
                return (
                    "play",
                    f"{self._card_or_it(tree.It(), scene)} now, whatever its shirt{proviso}",
                )
            case Stay():
                return "put", "this card into your formation"
            case Cancel():
                if scene.it == "played" and scene.it_is_near:
                    return "cancel", "it"
                return "cancel", _MOMENTS[scene.moment.name][2] if scene.moment else "that"
            case EndAttack():
                return "end", "the attack"
            case _:
                raise TypeError(step)

    def choose_and(self, group: tree.Group, step: Simple, scene: Scene, after: Scene) -> str:
        return f"choose {self._group(group, 'one', scene)} and {self.step(step, after)}"

    def in_order(self, earlier: list[str], last: str, scene: Scene) -> str:
        # After "may", a comma would seem to end what is optional.
        return (" and then " if scene.infinitive else ", then ").join((*earlier, last))

    def after_opponent(self, clause: str) -> str:
        return clause if clause.startswith("you ") else f"you {clause}"

    def _so_many_cards(self, amount: tree.Number, manner: str, scene: Scene) -> str:
        if isinstance(amount, tree.Count):
            return f"a card{manner} for {self._group(amount.group, 'each', scene)}"
        numeral, aside = self.amount(amount, scene)
        return ("a card" if numeral == "1" else f"{numeral} cards") + manner + aside

    def _bonuses(self, bonuses: tuple[tree.Bonus, ...], scene: Scene) -> str:
        texts = []
        for bonus in bonuses:
            numeral, aside = self.amount(bonus.size, scene)
            each = f" for {self._group(bonus.each, 'each', scene)}" if bonus.each else ""
            texts.append(f"{'+' if bonus.sign > 0 else '-'}{numeral} {bonus.stat}{aside}{each}")
        return " and ".join(texts)

    # Sentences

    def moment(self, moment: tree.Moment) -> str:
        verb, rest, _ = _MOMENTS[moment.name]
        if moment.name == "plays":
            rest = f" {_a(_NOUNS[moment.kind])}{self._tests(moment.tests)}"
        if moment.who == "you":
            return f"you {verb}{rest}"
        return f"{'your opponent' if moment.who == 'opponent' else 'either team'} {verb}s{rest}"

    def have(self, sentence: tree.Have, scene: Scene) -> str:
        verb = "have" if isinstance(sentence.cards, tree.Group) else "has"
        cards = self._cards(sentence.cards, "plural", scene)
        return f"{cards} {verb} {self._bonuses(sentence.bonuses, scene)}"

    # Cards

    def _cards(
        self, cards: tree.Cards, form: Literal["all", "each", "plural"], scene: Scene
    ) -> str:
        if isinstance(cards, tree.Group):
            return self._group(cards, form, scene)
        return self._card_or_it(cards, scene)

    def _card_or_it(self, card: tree.This | tree.It, scene: Scene) -> str:
        return "it" if isinstance(card, tree.It) and scene.it_is_near else self._named(card, scene)

    def _named(self, card: tree.This | tree.It, scene: Scene) -> str:
        if isinstance(card, tree.This):
            return "this player" if scene.this_is_player else "this card"
        if scene.it == "played":
            return "the played card"
        return "the chosen player" if scene.it_kind == "player" else "the chosen card"

    def _group(
        self, group: tree.Group, form: Literal["one", "all", "each", "plural"], scene: Scene
    ) -> str:
        if form == "all" and whole_top(group):
            return self._place(group, scene, both=True).removeprefix("among ").removeprefix("in ")
        noun, limits = self._noun(group, scene)
        # Only players are taken to be in a formation without saying so.
        short = group.zone == "formation" and group.kind == "player"
        if short and group.side == "your":
            lead = {"one": "one of ", "all": "all ", "each": "each of ", "plural": ""}[form]
            return f"{lead}your {noun}s{limits}"
        if short and group.side == "opposing" and scene.actor == "you":
            noun, place = noun.replace("player", "opposing player"), ""
        else:
            place = " " + self._place(group, scene, both=form in ("all", "plural"))
        forms = {
            "one": _a(noun).replace("an other", "another"),
            "all": f"all {noun}s",
            "each": f"each {noun}",
            "plural": f"{noun}s",
        }
        return forms[form] + place + limits

    def _noun(self, group: tree.Group, scene: Scene) -> tuple[str, str]:
        """What the group's cards are called, and the words that then narrow them down."""
        other, excepted = scene.exceptions(group)
        limits = self._tests(group.tests)
        if excepted:
            limits += f" (except {' and '.join(self._named(card, scene) for card in excepted)})"
        return ("other " if other else "") + _NOUNS[group.kind], limits

    def _place(self, group: tree.Group, scene: Scene, both: bool) -> str:
        zone = _ZONES[group.zone]
        if group.side == "any":
            place = f"each {zone}" if group.top else f"both {zone}s" if both else f"either {zone}"
        elif group.side == "your":
            place = f"your {zone}"
        else:
            place = f"their {zone}" if scene.actor == "opponent" else f"your opponent's {zone}"
        if group.top is None:
            return f"in {place}"
        numeral, aside = self.amount(group.top, scene)
        if numeral == "1":
            return f"{'in the top card' if whole_top(group) else 'on top'} of {place}"
        return f"among the top {numeral} cards of {place}{aside}"

    def _tests(self, tests: tuple[tree.Test, ...]) -> str:
        having, lacking = [], []
        for test in tests:
            if isinstance(test, tree.ValueTest):
                having.append(f"{test.value} {_TESTED[test.comparison].format(test.number)}")
            elif test.present:
                having.append(self.tag(test.tag))
            else:
                lacking.append(f"without {self.tag(test.tag)}")
        texts = ([f"with {' and '.join(having)}"] if having else []) + lacking
        return " " + " and ".join(texts) if texts else ""

    # Numbers and conditions

    def state(self, what: str, holds: bool) -> str:
        return _STATES[what][holds]

    def compare(self, comparison: tree.Compare, scene: Scene) -> str:
        left, sign, right = comparison.left, comparison.comparison, comparison.right
        match left, right:
            case tree.Count(group), tree.Whole(number) if sign != "!=" and number >= 0:
                return self._there_are(group, sign, number, scene)
            case tree.Tally(side, what), _ if what in _TALLIES:
                team = _HAS[side]
                if isinstance(right, tree.Whole) and sign != "!=":
                    return f"{team} {_quantity(sign, right.number, _TALLIES[what])}"
                if isinstance(right, tree.Tally) and right.what == what and right.side != side:
                    rival = "your opponent" if side == "your" else "you"
                    return f"{team} {_AS_MANY[sign].format(_TALLIES[what] + 's')} {rival}"
            case tree.Clock("half"), tree.Whole(1 | 2 as half) if sign == "=":
                return f"it is the {_ORDINALS[half]} half"
            case tree.Clock("turn"), tree.Whole(turn) if turn in _ORDINALS and sign in _OR_SO:
                return f"the attacker is on its {_ORDINALS[turn]} turn{_OR_SO[sign]}"
            case tree.Sum(), tree.Whole(number) if sign != "!=" and (whose := bookings_of(left)):
                return f"{_HAS[whose]} {_quantity(sign, number, 'yellow or red card')}"
            case tree.Roll(), tree.Whole(number):
                return f"you roll {_TESTED[sign].format(number)} on a die"
        return f"{self.number(left, scene)} is {_HOW_MUCH[sign]} {self.number(right, scene)}"

    def _there_are(self, group: tree.Group, sign: str, number: int, scene: Scene) -> str:
        noun, limits = self._noun(group, scene)
        quantity = _quantity(sign, number, noun)
        if group.side == "any":
            lead = "there are" if quantity.endswith("s") else "there is"
            both = not quantity.startswith("no ")
            place = self._place(group, scene, both) + " together" * both
            return f"{lead} {quantity}{limits} {place}"
        team: tree.Who = "you" if group.side == "your" else "opponent"
        lead = _HAS[group.side]
        return f"{lead} {quantity}{limits} {self._place(group, scene.but(actor=team), both=True)}"

    def term(self, term: Term, scene: Scene) -> str:
        match term:
            case tree.Count():
                return f"the number of {self._group(term.group, 'plural', scene)}"
            case tree.Tally():
                whose = "your" if term.side == "your" else "your opponent's"
                if term.what in _TALLIES:
                    return f"the number of {whose} {_TALLIES[term.what]}s"
                return f"the total {term.what} of {whose} formation"
            case tree.ValueOf():
                return f"{self._named(term.card, scene)}'s {term.value}"
            case tree.Clock():
                return "the half's number" if term.what == "half" else "the attacker's turn number"
            case tree.Roll():
                return "a die roll"
            case _:
                assert_never(term)
