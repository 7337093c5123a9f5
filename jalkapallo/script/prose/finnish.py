"""Clauses in Finnish, in the terms of the game's rule sheet."""

from __future__ import annotations

from typing import ClassVar

from jalkapallo.script import tree
from jalkapallo.script.known import card_at
from jalkapallo.script.language.finnish import form
from jalkapallo.script.language.finnish_verbs import is_a_verb
from jalkapallo.script.moments import MOMENTS
from jalkapallo.script.prose.finnish_cards import (
    TEAMS,
    WHOSE,
    counted,
    inflected,
    point_of,
)
from jalkapallo.script.prose.finnish_facts import FinnishFacts
from jalkapallo.script.prose.voice import (
    ANY_NUMBER,
    ONE,
    reads_its_own,
    said_later,
    whole_top,
)
from jalkapallo.script.sums import rate_of


class Finnish(FinnishFacts):
    lang = "fi"
    clauses: ClassVar = {}

    def act(self, verb: str, rest: str, *, stated: bool = False) -> str:
        """With its subject, where it needs one. A `stated` act of yours is no command."""
        named = self.actor != "you" and not self.infinitive and not self.has_its_subject
        subject = "hän" if self.last_actor == self.actor == "opponent" else self.team(self.actor)
        return f"{f'{subject} ' * named}{self.verb(verb, stated=stated)} {rest}".rstrip()

    def verb(self, verb: str, *, stated: bool = False) -> str:
        if self.infinitive or self.actor != "you":
            return form(verb, "inf" if self.infinitive else "third")
        return form(verb, "you" if stated or self.stated else "base")

    @property
    def object_case(self) -> str:
        """As in "nosta kortti", but "voit nostaa kortin"."""
        return "gen" if self.infinitive or self.stated or self.actor != "you" else "nom"

    def in_order(self, earlier: str, last: str) -> str:
        first, _, rest = last.partition(" ")
        pronoun, _, more = rest.partition(" ")
        by_another = self.last_actor not in (None, "you") and not self.infinitive
        if by_another and first not in ("hän", "jos") and not self.has_its_subject:
            return f"{earlier}, ja sen jälkeen {last}"
        if not rest or not is_a_verb(first):
            return f"{earlier}, ja sitten{',' * (first == 'jos')} {last}"
        is_an_owner = pronoun == "sen" and more and (self.actor == "you" or "pelaami" in more[:7])
        if pronoun in ("se", "sen", "sille", "ne", "niille") and not is_an_owner:
            return f"{earlier} ja {first} {pronoun} sitten {more}".rstrip()
        return f"{earlier} ja {first} sitten {rest}"

    def moment(self, moment: tree.Moment) -> str:
        wording = MOMENTS[moment.name].fi.printed(moment.who)
        card, subject = (self._card_at(moment, f"{case}.sg") for case in ("gen", "nom"))
        return wording.format(team=TEAMS.get(moment.who), card=card, subject=subject)

    def _card_at(self, moment: tree.Moment, features: str) -> str:
        if moment.whose == "this":
            return inflected(self._named(tree.This()), features)
        card = card_at(moment)
        side = "any" if moment.name == "plays" else card.side
        noun, limits = self.noun(card, features + ".si" * (side == "your"))
        other = f"{inflected('jokin muu', features)} " * moment.other
        whose = f"{WHOSE[side]} " if side in ("opposing", "attacking", "defending") else ""
        return other + whose + noun + limits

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
            size = counted(("+" if bonus.sign > 0 else "-") + numeral, point_of(bonus.stat), case)
            unit = rate[1] if rate else bonus.each and tree.Count(bonus.each)
            each = f" {self.for_each(unit)}" if unit and not said_later(bonus, bonuses) else ""
            texts.append(size + aside + each)
        return " ja ".join(texts)

    def so_many(self, amount: tree.Number, noun: str, after: str = "") -> str:
        if amount == tree.ThatMany() and not self.known.rolled:
            return f"yhtä monta {inflected(noun, 'par.sg')} {after}".rstrip()
        rate = rate_of(amount)
        numeral, aside = self.amount(tree.Whole(rate[0]) if rate else amount)
        cards = counted(numeral, noun, self.object_case).removeprefix("1 ")
        return " ".join(filter(None, (cards + aside, after, rate and self.for_each(rate[1]))))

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
