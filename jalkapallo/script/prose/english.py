"""Clauses in English."""

from __future__ import annotations

from typing import ClassVar

from jalkapallo.script import tree
from jalkapallo.script.known import card_at
from jalkapallo.script.language.english import form, with_article
from jalkapallo.script.moments import MOMENTS
from jalkapallo.script.prose.english_cards import (
    TEAMS,
)
from jalkapallo.script.prose.english_facts import EnglishFacts
from jalkapallo.script.prose.voice import (
    by_place,
    reads_its_own,
    said_later,
)
from jalkapallo.script.sums import rate_of


class English(EnglishFacts):
    lang = "en"
    clauses: ClassVar = {}

    def act(self, verb: str, rest: str, *, stated: bool = False) -> str:
        """With its subject, where it needs one. A `stated` act of yours is no command."""
        if self.infinitive or (self.goes_on and self.subject in ("you", "they")):
            return f"{verb} {rest}"
        if self.actor == "you":
            after_another = self.last_actor not in (None, "you") and self.is_a_teams
            after_another |= self.after_they and (self.is_a_teams or bool(self.picked))
            return (
                f"you {verb} {rest}" if stated or self.stated or after_another else f"{verb} {rest}"
            )
        return f"{'' if self.has_its_subject else f'{self.subject} '}{self.verb(verb)} {rest}"

    @property
    def subject(self) -> str:
        return "they" if self.last_actor == self.actor == "opponent" else self.team(self.actor)

    def verb(self, verb: str) -> str:
        return verb if self.subject in ("you", "they") or self.infinitive else form(verb, "third")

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
        text = wording.format(team=TEAMS.get(moment.who), card=self._card_at(moment))
        return text.replace("each shot", "either team's shot")

    def _card_at(self, moment: tree.Moment) -> str:
        if moment.whose == "this":
            return self.named(tree.This())
        card = card_at(moment)
        side = "any" if moment.name == "plays" else card.side
        whose = f"{side} " * (side in ("opposing", "attacking", "defending"))
        noun, limits = self.noun(card, side == "your", whose, True)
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
            each = f" {self.for_each(unit)}" if unit and not said_later(bonus, bonuses) else ""
            texts.append(f"{'+' if bonus.sign > 0 else '-'}{numeral} {bonus.stat}{aside}{each}")
        return " and ".join(texts)

    def so_many_cards(self, amount: tree.Number, manner: str = "") -> str:
        if amount == tree.ThatMany() and not self.known.rolled:
            return f"that many cards{manner}"
        rate = rate_of(amount)
        numeral, aside = self.amount(tree.Whole(rate[0]) if rate else amount)
        each = f" {self.for_each(rate[1])}" if rate else ""
        return ("a card" if numeral == "1" else f"{numeral} cards") + manner + aside + each


def _is_its_own(number: tree.Number) -> bool:
    return isinstance(number, tree.ValueOf) and number.card == tree.Own()
