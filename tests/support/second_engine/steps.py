"""The steps of a script. A generator yields `(team, {spelling: meaning})` to ask for a move."""

from jalkapallo.script import tree
from tests.support.second_engine.reading import Reader, is_allowed, within
from tests.support.second_engine.table import TEAMS


class AttackEnds(Exception):
    pass


class Run(Reader):
    """One card's steps, being carried out."""

    def __init__(self, game, this, moment=None):
        super().__init__(game.table, this, moment)
        self.game = game

    def start(self, steps):
        self.table.running.append(self)
        yield from self._block(steps)
        self.table.running.pop()

    def _block(self, steps):
        for step in steps:
            yield from self._step(step)

    def _step(self, step):
        game, table = self.game, self.table
        team = self.team(getattr(step, "who", "you"))
        match step:
            case tree.Draw():
                table.draw(team, within(self.number(step.amount)))
            case tree.Discard():
                yield from self._discard(team, step)
            case tree.Book():
                yield from game.book(team, step.colour)
            case tree.Reveal():
                for each in TEAMS:
                    table.show(table.hand(team), to=each)
            case tree.Score():
                yield from game.score(team)
            case tree.Choose():
                yield from self._choose(team, step.group)
            case tree.Remove() | tree.Return() | tree.Take():
                for copy in self.cards(step.cards):
                    self._move(copy, step)
                self._shuffle_after(step.cards)
            case tree.Give():
                self._give(step)
            case tree.PlayIt():
                copy = self.it
                if copy in table.hand(team) and copy.kind == "player" and is_allowed(table, copy):
                    yield from game.play(copy)
            case tree.Stay():
                if self.this in table.waiting:
                    table.move(self.this, table.formation(team))
            case tree.Cancel():
                if self.moment.copy and not self.moment.is_over:
                    table.discard(self.moment.copy)
                self.moment.cancelled = True
            case tree.EndAttack():
                raise AttackEnds("card")
            case tree.If():
                yield from self._block(step.then if self.holds(step.condition) else step.otherwise)
            case tree.May():
                blocks = {"yes": step.then, "no": step.otherwise}
                can_pay = self._can_pay(step)
                block = (yield from game.choose(team, blocks)) if can_pay else step.otherwise
                yield from self._block(block)
            case tree.Either():
                blocks = {"option 1": step.first, "option 2": step.second}
                yield from self._block((yield from game.choose(team, blocks)))

    def _can_pay(self, may):
        match may.then[0]:
            case tree.Discard(who=may.who, amount=tree.Whole(number)):
                return len(self.table.hand(self.team(may.who))) >= within(number)
        return True

    def _discard(self, team, step):
        hand = self.table.hand(team)
        for _ in range(min(within(self.number(step.amount)), len(hand))):
            if step.at_random:
                self.table.discard(self.table.luck.picked(hand, self.table.followed()))
            else:
                self._remove((yield from self.game.choose(team, _spelt(hand))))

    def _remove(self, copy):
        if copy.zone.name == "hand":
            self.table.luck.pass_over_discard()
        self.table.discard(copy)

    def _choose(self, team, group):
        copies = self.cards(group)
        self.table.show(copies, to=team)
        chosen = (yield from self.game.choose(team, _spelt(copies))) if copies else None
        self.point_at(chosen)
        for each in TEAMS if chosen else ():
            self.table.show([chosen], to=each)
        self._shuffle_after(group)

    def _shuffle_after(self, cards):
        if isinstance(cards, tree.Group) and cards.zone == "deck":
            for deck in self.zones(cards):
                self.table.shuffle(deck)

    def _move(self, copy, step):
        zone = copy.zone.name
        if isinstance(step, tree.Remove):
            self._remove(copy)
        elif (zone, copy.kind) != ("waiting", "referee"):
            yours = isinstance(step, tree.Take) or zone in ("deck", "discard")
            seen = zone != "deck" or not isinstance(step.cards, tree.Group)
            self.table.move(copy, self.table.hand(self.you if yours else copy.team), seen)

    def _give(self, step):
        copies = self.cards(step.cards)
        amounts = [(bonus.stat, self.bonus(bonus)) for bonus in step.bonuses]
        for copy in copies:
            for stat, amount in amounts if copy.zone.name in ("waiting", "formation") else ():
                copy.given[stat] = within(copy.given[stat] + amount, low=-999)


def _spelt(copies):
    """Of equal copies, a move means the first."""
    moves = {}
    for copy in copies:
        zone = copy.zone
        name = f"{zone.team} {zone.index(copy) + 1}" if zone.name == "formation" else copy.id
        moves.setdefault(f"choose {name}", copy)
    return moves
