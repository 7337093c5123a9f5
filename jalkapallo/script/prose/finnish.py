"""Rules text in Finnish, in the terms of the game's rule sheet.

A tag's label is the designer's own text, so it only ever follows the word "tunniste".
"""

from __future__ import annotations

from typing import assert_never

from jalkapallo.script import tree
from jalkapallo.script.prose import finnish_words as words
from jalkapallo.script.prose.inflection import Case, counted, inflect
from jalkapallo.script.prose.scene import Scene, bonus_comes_first, shuffles, whole_top
from jalkapallo.script.prose.writer import PAUSE, Simple, Term, Writer, bookings_of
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


def _verb(verb: words.Verb, scene: Scene) -> tuple[str, Case]:
    """The verb's form, and its object's case: "nosta kortti", but "voit nostaa kortin"."""
    if scene.infinitive:
        return verb.infinitive, Case.GENITIVE
    if scene.actor == "opponent":
        return verb.opponents, Case.GENITIVE
    return verb.yours, Case.NOMINATIVE if verb.commands else Case.GENITIVE


def _there_are(comparison: str, number: int, noun: str) -> tuple[str, bool]:
    """What follows "kädessäsi" or "sinulla", and whether its noun is in the plural."""
    if (comparison, number) in (("=", 0), ("<=", 0), ("<", 1)):
        return f"ei ole {inflect(noun, Case.PARTITIVE, plural=True)}", True
    case = Case.PARTITIVE if comparison == "!=" else Case.NOMINATIVE
    return f"{words.BEFORE_NUMERAL[comparison]} {counted(str(number), noun, case)}", number != 1


def _points(value: str) -> str:
    printed, _, stat = value.rpartition(" ")
    return f"{'painettu ' if printed else ''}{words.STATS[stat]}piste"


class Finnish(Writer):
    frames = words.FRAMES

    # Steps

    def step(self, step: Simple, scene: Scene) -> str:
        text = self._act(step, scene)
        if shuffles(step):
            text += " (pakka sekoitetaan sen jälkeen)"
        return f"vastustaja {text}" if scene.actor == "opponent" and not scene.infinitive else text

    def _act(self, step: Simple, scene: Scene) -> str:
        def plain(verb: words.Verb, thing: str) -> str:
            word, case = _verb(verb, scene)
            return f"{word} {inflect(thing, case)}"

        yours = scene.actor == "you"
        match step:
            case Draw():
                return self._so_many(words.DRAW, step.amount, "kortti", scene)
            case Discard():
                noun = f"{'satunnainen ' * step.at_random}kortti"
                hand = "kädestäsi" if yours else "kädestään"
                return self._so_many(words.REMOVE, step.amount, f"{noun} {hand}", scene)
            case Book():
                return plain(words.GET, words.COLOURS[step.colour])
            case Reveal():
                return plain(words.REVEAL, "käsikorttisi" if yours else "käsikorttinsa")
            case Score():
                return plain(words.SCORE, "maali")
            case Choose(group=group):
                if not scene.cannot_see(group) or (
                    group.top == tree.Whole(1) and not whole_top(group)
                ):
                    return self._one(words.CHOOSE, group, scene)
                one = group.top == tree.Whole(1) and group.side != "any"
                choice = plain(words.CHOOSE, "se" if one else "niistä yksi")
                return f"{self._move(words.LOOK, group, '', scene)} ja {choice}"
            case Remove():
                return self._move(words.REMOVE, step.cards, "", scene)
            case Return():
                return self._move(
                    words.RETURN, step.cards, words.HANDS[scene.returns_to(step.cards)], scene
                )
            case Take():
                return self._move(words.TAKE, step.cards, words.HANDS["yours"], scene)
            case Give():
                verb, case = _verb(words.GIVE, scene)
                cards = self._cards(step.cards, Case.ALLATIVE, "kaikki", scene)
                bonus = self._bonuses(step.bonuses, case, scene)
                return (
                    f"{verb} {bonus} {cards}"
                    if bonus_comes_first(step)
                    else f"{verb} {cards} {bonus}"
                )
            case PlayIt():
                proviso = "" if scene.can_play_it else " (jos se on kädessäsi oleva pelaaja)"
                return self._move(
                    words.PLAY, tree.It(), f"heti paidasta riippumatta{proviso}", scene
                )
            case Stay():
                return plain(words.PUT, "tämä kortti kuvioosi")
            case Cancel():
                if scene.moment is None or (scene.it == "played" and scene.it_is_near):
                    return plain(words.PREVENT, "sen pelaaminen")
                return plain(*words.MOMENTS[scene.moment.name][2:])
            case EndAttack():
                return "lopettaa hyökkäysvaiheen" if scene.infinitive else "hyökkäysvaihe päättyy"
            case _:
                raise TypeError(step)

    def choose_and(self, group: tree.Group, step: Simple, scene: Scene, after: Scene) -> str:
        if isinstance(step, Remove) and not scene.recalls_choices:
            return self._one(words.REMOVE, group, scene)
        return f"{self._one(words.CHOOSE, group, scene)} ja {self.step(step, after)}"

    def in_order(self, earlier: list[str], last: str, scene: Scene) -> str:
        first, _, rest = last.partition(" ")
        pronoun, _, more = rest.partition(" ")
        if earlier[-1].startswith("vastustaja ") and first not in ("vastustaja", "jos"):
            return f"{', '.join(earlier)}, ja sen jälkeen {last}"
        if first == "jos":
            last = f"sitten, {last}"
        elif first in ("vastustaja", "hyökkäysvaihe") or first.startswith("["):
            last = f"sitten {last}"
        elif pronoun in ("se", "sen", "sille") and first not in (*words.PREVENT, *words.UNDO):
            last = f"{first} {pronoun} sitten {more}" if more else last
        else:
            last = f"{first} sitten {rest}"
        return f"{', '.join(earlier)} ja {last}"

    def _so_many(self, verb: words.Verb, amount: tree.Number, noun: str, scene: Scene) -> str:
        word, case = _verb(verb, scene)
        if isinstance(amount, tree.Count):
            return f"{word} {inflect(noun, case)} {self._for_each(amount.group, scene)}"
        numeral, aside = self.amount(amount, scene)
        return f"{word} {counted(numeral, noun, case).removeprefix('1 ')}{aside}"

    def _one(self, verb: words.Verb, group: tree.Group, scene: Scene) -> str:
        word, case = _verb(verb, scene)
        if self._needs_no_place(group, scene) or group.top == tree.Whole(1):
            return f"{word} {''.join(self._group(group, case, False, '', scene))}"
        noun, limits = self._noun(group, False, scene)
        noun = inflect(noun.replace("muu", "jokin muu"), case)
        return f"{word} {self._from(group, False, scene)} {noun}{limits}"

    def _move(self, verb: words.Verb, cards: tree.Cards, where_to: str, scene: Scene) -> str:
        word, case = _verb(verb, scene)
        if not isinstance(cards, tree.Group):
            return f"{word} {self._cards(cards, case, '', scene)} {where_to}".rstrip()
        if cards.top is not None and whole_top(cards):
            numeral, aside = self.amount(cards.top, scene)
            top = counted(numeral, "päällimmäinen kortti", case).removeprefix("1 ")
            return f"{word} {self._deck(cards, scene)} {top}{aside} {where_to}".rstrip()
        if self._needs_no_place(cards, scene) or cards.top == tree.Whole(1):
            source, (noun, limits) = "", self._group(cards, Case.NOMINATIVE, True, "kaikki", scene)
        else:
            source, (noun, limits) = self._from(cards, True, scene), self._noun(cards, True, scene)
            noun = inflect(f"kaikki {noun}", Case.NOMINATIVE, plural=True)
        # A relative clause reads best at the end.
        order = (source, where_to, noun + limits) if limits else (source, noun, where_to)
        return " ".join(filter(None, (word, *order)))

    def _bonuses(self, bonuses: tuple[tree.Bonus, ...], case: Case, scene: Scene) -> str:
        texts = []
        for bonus in bonuses:
            numeral, aside = self.amount(bonus.size, scene)
            size = counted(("+" if bonus.sign > 0 else "-") + numeral, _points(bonus.stat), case)
            each = f" {self._for_each(bonus.each, scene)}" if bonus.each else ""
            texts.append(size + aside + each)
        return " ja ".join(texts)

    # Sentences

    def moment(self, moment: tree.Moment) -> str:
        second, third, *_ = words.MOMENTS[moment.name]
        team = "vastustaja" if moment.who == "opponent" else "kumpi tahansa joukkue"
        text = second if moment.who == "you" else f"{team} {third}"
        if moment.name != "plays":
            return text
        noun = inflect(words.NOUNS[moment.kind], Case.GENITIVE)
        return f"{text} {noun}{self._tests(moment.tests, False)}"

    def have(self, sentence: tree.Have, scene: Scene) -> str:
        cards = self._cards(sentence.cards, Case.ADESSIVE, "", scene)
        return f"{cards} on {self._bonuses(sentence.bonuses, Case.NOMINATIVE, scene)}"

    # Cards

    def _cards(self, cards: tree.Cards, case: Case, lead: str, scene: Scene) -> str:
        if isinstance(cards, tree.Group):
            return "".join(self._group(cards, case, True, lead, scene))
        near = isinstance(cards, tree.It) and scene.it_is_near
        return inflect("se" if near else self._named(cards, scene), case)

    def _named(self, card: tree.This | tree.It, scene: Scene) -> str:
        if isinstance(card, tree.This):
            return "tämä pelaaja" if scene.this_is_player else "tämä kortti"
        if scene.it == "played":
            return "pelattu kortti"
        return "valittu pelaaja" if scene.it_kind == "player" else "valittu kortti"

    def _for_each(self, group: tree.Group, scene: Scene) -> str:
        noun, limits = self._group(group, Case.PARTITIVE, False, "jokainen", scene)
        return f"{noun} kohden{limits}"

    def _needs_no_place(self, group: tree.Group, scene: Scene) -> bool:
        # Once the opponent is the subject, "oma pelaaja" would be theirs.
        return group.zone == "formation" and group.kind == "player" and scene.actor == "you"

    def _group(
        self, group: tree.Group, case: Case, plural: bool, lead: str, scene: Scene
    ) -> tuple[str, str]:
        """The group with its place before the noun, and the words that come after the noun."""
        noun, limits = self._noun(group, plural, scene)
        other, _, noun = noun.rpartition(" ")
        if other and not lead and not plural:
            lead = "jokin"
        before = inflect(f"{lead} {other}", case, plural)
        if not self._needs_no_place(group, scene):
            place = f"{self._in(group, plural or lead == 'jokainen', scene)} "
            place += inflect("oleva", case, plural)
        elif group.side == "your":
            place = inflect("oma", case, plural)
        elif group.side == "opposing":
            place = "vastustajan"
        else:
            place = "molempien joukkueiden" if plural else "kumman tahansa joukkueen"
        return f"{before} {place} {inflect(noun, case, plural)}".lstrip(), limits

    def _noun(self, group: tree.Group, plural: bool, scene: Scene) -> tuple[str, str]:
        other, excepted = scene.exceptions(group)
        limits = self._tests(group.tests, plural)
        if excepted:
            names = " ja ".join(inflect(self._named(c, scene), Case.PARTITIVE) for c in excepted)
            limits = f" ({names} lukuun ottamatta){limits}"
        return ("muu " if other else "") + words.NOUNS[group.kind], limits

    def _in(self, group: tree.Group, both: bool, scene: Scene, ending: str = "ss") -> str:
        if group.top is not None:
            deck = self._deck(group, scene)
            numeral, aside = self.amount(group.top, scene)
            if numeral == "1":
                return f"{deck} päällimmäisenä"
            return f"{deck} {numeral} päällimmäisen kortin{aside} jouko{ending}a"
        one, many = (form.replace("ss", ending) for form in words.ZONES[group.zone])
        if group.side == "any":
            return f"molempien joukkueiden {many}" if both else f"kumman tahansa joukkueen {one}"
        if group.side == "your":
            return f"{one}si"
        return (
            f"{one}{one[-1]}n"
            if scene.actor == "opponent" and scene.is_subject
            else f"vastustajan {one}"
        )

    def _from(self, group: tree.Group, both: bool, scene: Scene) -> str:
        return self._in(group, both, scene, "st")

    def _deck(self, group: tree.Group, scene: Scene) -> str:
        if group.side == "opposing" and scene.actor == "opponent" and scene.is_subject:
            return "pakkansa"
        return {"your": "pakkasi", "opposing": "vastustajan pakan", "any": "kummankin pakan"}[
            group.side
        ]

    def _tests(self, tests: tuple[tree.Test, ...], plural: bool) -> str:
        has, whose = ("joilla", "joiden") if plural else ("jolla", "jonka")
        texts = []
        for test in tests:
            if isinstance(test, tree.TagTest):
                tag = "on tunniste" if test.present else "ei ole tunnistetta"
                texts.append(f"{has} {tag} {self.tag(test.tag)}")
            elif test.value == "shirt":
                texts.append(f"{whose} paita {words.BEFORE_NUMERAL[test.comparison]} {test.number}")
            else:
                case = Case.PARTITIVE if test.comparison == "!=" else Case.NOMINATIVE
                points = counted(str(test.number), _points(test.value), case)
                texts.append(f"{has} {words.BEFORE_NUMERAL[test.comparison]} {points}")
        return f", {' ja '.join(texts)}{PAUSE}" if texts else ""

    # Numbers and conditions

    def state(self, what: str, holds: bool) -> str:
        return words.STATES[what][holds]

    def compare(self, comparison: tree.Compare, scene: Scene) -> str:
        left, sign, right = comparison.left, comparison.comparison, comparison.right
        match left, right:
            case tree.Count(group), tree.Whole(number) if number >= 0:
                quantity, plural = _there_are(sign, number, self._noun(group, False, scene)[0])
                if group.side == "any":
                    quantity = quantity.replace("on ", "on yhteensä ", 1)
                place = self._in(group, True, scene)
                if quantity.startswith("ei ole ") and sign != "!=":
                    place = self._in(group, False, scene).replace("kumman tahansa", "kummankaan")
                return f"{place} {quantity}{self._noun(group, plural, scene)[1]}"
            case tree.Tally(side, what), _ if what in words.TALLIES:
                team = words.HAS[side]
                if isinstance(right, tree.Whole):
                    return f"{team} {_there_are(sign, right.number, words.TALLIES[what])[0]}"
                if isinstance(right, tree.Tally) and right.what == what and right.side != side:
                    things = inflect(words.TALLIES[what], Case.PARTITIVE, plural=True)
                    return f"{team} on {words.AS_MANY[sign]} {things} kuin {words.HAS[right.side]}"
            case tree.Clock("half"), tree.Whole(1 | 2 as half) if sign == "=":
                return f"meneillään on {words.ORDINALS[half]} puoliaika"
            case tree.Clock("turn"), tree.Whole(n) if n in words.ORDINALS and sign in words.OR_SO:
                turn = f"{words.ORDINALS[n]} vuoro{words.OR_SO[sign]}"
                return f"hyökkäävällä joukkueella on menossa {turn}"
            case tree.Sum(), tree.Whole(number) if whose := bookings_of(left):
                bookings, _ = _there_are(sign, number, "keltainen tai punainen kortti")
                return f"{words.HAS[whose]} {bookings}"
        relation = (
            words.BEFORE_NUMERAL[sign]
            if isinstance(right, tree.Whole)
            else f"on {words.AS_MUCH[sign]} kuin"
        )
        return f"{self.number(left, scene)} {relation} {self.number(right, scene)}"

    def term(self, term: Term, scene: Scene) -> str:
        match term:
            case tree.Count(group):
                lead = "se" if group.tests else ""
                scene = scene.but(is_subject=False)
                noun, limits = self._group(group, Case.GENITIVE, True, lead, scene)
                return f"{noun} määrä{limits}"
            case tree.Tally():
                if term.what in words.TALLIES:
                    things = inflect(words.TALLIES[term.what], Case.GENITIVE, plural=True)
                    yours = term.side == "your"
                    return f"{things[:-1]}si määrä" if yours else f"vastustajan {things} määrä"
                whose = "kuviosi" if term.side == "your" else "vastustajan kuvion"
                return f"{whose} {words.STATS[term.what]}pisteiden summa"
            case tree.ValueOf():
                whose = inflect(self._named(term.card, scene), Case.GENITIVE)
                if term.value == "shirt":
                    return f"{whose} paidan numero"
                return f"{whose} {inflect(_points(term.value), Case.GENITIVE, plural=True)} määrä"
            case tree.Clock():
                clock = "puoliajan" if term.what == "half" else "hyökkäävän joukkueen vuoron"
                return f"{clock} numero"
            case tree.Roll():
                return "nopanheiton tulos"
            case _:
                assert_never(term)
