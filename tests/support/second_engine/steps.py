"""The steps of a script. A generator yields `(team, {spelling: meaning})` to ask for a move."""

from itertools import takewhile

from jalkapallo.script import tree
from jalkapallo.script.steps.banish import Banish
from jalkapallo.script.steps.book import Book
from jalkapallo.script.steps.branch import Either, If, May, Pay
from jalkapallo.script.steps.cancel import Cancel
from jalkapallo.script.steps.choose import Choose
from jalkapallo.script.steps.counters import PutCounters, RemoveCounters
from jalkapallo.script.steps.declare import Declare
from jalkapallo.script.steps.discard import Discard
from jalkapallo.script.steps.draw import Draw
from jalkapallo.script.steps.each_team import EachTeam
from jalkapallo.script.steps.end_attack import EndAttack
from jalkapallo.script.steps.extra_attack import ExtraAttack
from jalkapallo.script.steps.instead import Instead
from jalkapallo.script.steps.play import Play, PlayIt
from jalkapallo.script.steps.remove import Remove
from jalkapallo.script.steps.reveal import Reveal
from jalkapallo.script.steps.roll import RollDie
from jalkapallo.script.steps.score import Score
from jalkapallo.script.steps.shoot import Shoot
from jalkapallo.script.steps.stay import Stay
from jalkapallo.script.steps.take import Return, Take
from tests.support.second_engine import moving, points
from tests.support.second_engine.picks import Picks, spelt
from tests.support.second_engine.reading import Reader, within
from tests.support.second_engine.table import TEAMS


class AttackEnds(Exception):
    pass


class ShootsNow(Exception):
    pass


class Run(Picks, moving.Moving, Reader):
    """One card's steps, being carried out."""

    def __init__(self, game, this, moment=None, you=None):
        super().__init__(game.table, this, moment, you)
        self.game = game
        self.accepted = None  # the offer of an ability, which is not asked about

    def start(self, steps):
        self.table.running.append(self)
        yield from self._block(steps)
        self.table.running.pop()

    def can_use(self, ability):
        offer = ability.steps[0]
        affords = self._affords(offer.cost) if isinstance(offer, Pay) else self._can_pay(offer)
        return affords and self.holds(ability.condition)

    def _block(self, steps, later=()):
        for step, after in zip(steps, [*steps[1:], *later, None], strict=False):
            if isinstance(step, Choose) and after == Play(step.who):
                yield from self.choose(step, to_play=[after])
            else:
                yield from self._step(step)

    def _step(self, step):
        game, table = self.game, self.table
        team = self.team(getattr(step, "who", "you"))
        match step:
            case Draw():
                table.draw(team, within(self.number(step.amount)))
            case Discard():
                yield from self._discard(team, step)
            case Book():
                yield from game.book(team, step.colour)
            case Reveal():
                for each in TEAMS:
                    table.show(table.hand(team), to=each)
            case RollDie():
                self.result = self.number(step.total)
            case Score() | EndAttack() if game.ending_stands:
                pass
            case Declare() | Shoot() | ExtraAttack() if not self._in_full(step):
                pass
            case Declare():
                yield from game.declare(team)
            case Shoot():
                raise ShootsNow
            case ExtraAttack():
                table.owed.append(team)
                table.extras_got[team, table.half] += 1
            case _ if isinstance(step, moving.STEPS):
                yield from self.move_or_make(step)
            case Remove():
                yield from self.remove_all(step)
            case Score():
                yield from game.score(team)
            case Choose():
                yield from self.choose(step)
            case EachTeam():
                yield from self.each_team(step.steps)
            case Instead():
                could = not self.moment.is_over
                yield from self._step(step.steps[0])
                yield from self._block(step.steps[1:] if could and self.moment.cancelled else ())
            case Return() | Take():
                before = {copy: copy.moves for copy in self._movable(step)}
                for copy in before:
                    self._move(copy, step)
                self.many = sum(copy.moves != moves for copy, moves in before.items())
                self._shuffle_after(step.cards)
            case _ if isinstance(step, points.STEPS):
                points.do(self, step)
            case PlayIt():
                copy = self.it
                if copy in table.hand(team) and copy.kind == "player" and game.may_play(copy):
                    self.point_at(table.first_to_leave(copy))
                    yield from game.play(self.it)
            case Stay():
                if self.this in table.waiting:
                    table.move(self.this, table.formation(team))
            case Cancel() if self.moment.name == "removes":
                self.moment.cancelled = True
            case Cancel() if self.moment.copy and self.is_kept_off(self.moment.copy, "cancelled"):
                pass
            case Cancel():
                moment = self.moment
                stops_a_card, moment.cancelled = moment.copy and not moment.is_over, True
                if stops_a_card:
                    table.discard(moment.copy)
                    yield from game.happens("cancelled", moment.team, moment.copy)
            case EndAttack():
                raise AttackEnds("card")
            case If():
                yield from self._block(step.then if self.holds(step.condition) else step.otherwise)
            case May() if step is self.accepted:
                yield from self._block(step.then)
            case May():
                blocks = {"yes": step.then, "no": step.otherwise}
                can_pay = self._can_pay(step)
                block = (yield from game.choose(team, blocks)) if can_pay else step.otherwise
                yield from self._block(block)
            case Pay():
                answers = {"yes": True, "no": False}
                if step is self.accepted or (
                    self._affords(step.cost) and (yield from game.choose(team, answers))
                ):
                    yield from self._pay(step.cost)
                    yield from self._block(step.then)
                else:
                    yield from self._block(step.otherwise)
            case Either():
                blocks = {f"option {n}": block for n, block in enumerate(step.blocks, 1)}
                yield from self._block((yield from game.choose(team, blocks)))

    def _pay(self, cost):
        for at, part in enumerate(cost):
            if isinstance(part, Choose):
                yield from self.choose(part, cost[at + 1 :])
            elif isinstance(part, Discard):
                yield from self._discard(self.team(part.who), part, least=1)
            else:
                yield from self._step(part)

    def pay_to_play(self):
        self.table.running.append(self)
        for cost in self.source.sentences(tree.Cost):
            yield from self._pay(cost.steps)
        self.table.running.pop()

    def could_pay_to_play(self):
        """Without the card itself."""
        zone, at = self.source.zone, self.source.zone.index(self.source)
        del zone[at]
        affords = all(self._affords(cost.steps) for cost in self.source.sentences(tree.Cost))
        zone.insert(at, self.source)
        return affords

    def _can_pay(self, may):
        match may.then[0]:
            case Discard(who=may.who, amount=tree.Whole(number), up_to=False):
                return len(self.table.hand(self.team(may.who))) >= within(number)
        return True

    def _affords(self, cost):
        """Each step by itself, on the table as it stands. A pick answers for those after it."""
        picked = False
        for at, step in enumerate(cost):
            if isinstance(step, Choose):
                if not _rolls(step) and not self.can_pick(step, cost[at + 1 :]):
                    return False
                picked = True
            elif not picked and not _rolls(step) and not self._in_full(step):
                return False
        return True

    def _affords_after_a_pick(self, later):
        return self._affords(list(takewhile(lambda step: not isinstance(step, Choose), later)))

    def _in_full(self, step):
        table, team = self.table, self.team(getattr(step, "who", "you"))
        match step:
            case Discard():
                return len(table.hand(team)) >= (step.up_to or within(self.number(step.amount)))
            case Score():
                return not self.game.ending_stands
            case Declare():
                return self.game.may_declare(team)
            case Shoot():
                return team == table.attacker and self.game.may_shoot()
            case ExtraAttack():
                return table.extras_got[team, table.half] < 2
            case _ if isinstance(step, moving.STEPS):
                return self.is_doable(step)
            case PutCounters() | RemoveCounters():
                return points.has_counters(self, step)
            case Draw():
                left = table.zones["deck", team] + table.zones["discard", team]
                return len(left) >= within(self.number(step.amount))
            case PlayIt():
                copy = self.it
                return (
                    copy in table.hand(team) and copy.kind == "player" and self.game.may_play(copy)
                )
            case Remove() | Return() | Take() if isinstance(step.cards, tree.Group):
                wanted = within(self.number(step.cards.top)) if step.cards.top else 0
                return all(len(zone) >= wanted for zone in self.zones(step.cards))
            case Remove():
                return any(copy.zone.name != "discard" for copy in self._movable(step))
            case Return() | Take():
                return any(
                    (copy.zone.name, copy.kind) != ("waiting", "referee")
                    and not (copy.zone.name == "hand" and isinstance(step, Return))
                    and copy not in table.hand(team)
                    for copy in self._movable(step)
                )
        return True

    def _discard(self, team, step, least=0):
        hand = self.table.hand(team)
        most, self.many = min(within(self.number(step.amount)), len(hand)), 0
        while self.many < most:
            stop = {"pass": None} if step.up_to and self.many >= least else {}
            if step.at_random:
                self.table.discard(self.table.luck.picked(hand, self.table.followed()))
            elif copy := (yield from self.game.choose(team, spelt(hand) | stop)):
                self._remove(copy)
            else:
                return
            self.many += 1

    def _movable(self, step):
        harms = ["cancelled", *["removed"] * isinstance(step, Remove | Banish)]
        copies = self.targets(step.cards, *harms)
        return [copy for copy in copies if copy.zone.name not in ("out", "nowhere")]

    def _remove(self, copy):
        if copy.zone.name == "hand":
            self.table.luck.pass_over_discard()
        self.table.discard(copy)

    def _shuffle_after(self, cards):
        if isinstance(cards, tree.Group) and cards.zone == "deck":
            for deck in self.zones(cards):
                self.table.shuffle(deck)

    def _move(self, copy, step):
        zone = copy.zone.name
        if (zone, copy.kind) != ("waiting", "referee"):
            yours = isinstance(step, Take) or zone in ("deck", "discard")
            seen = zone != "deck" or not isinstance(step.cards, tree.Group)
            self.table.move(copy, self.table.hand(self.team("you") if yours else copy.team), seen)


def _rolls(step):
    return any(isinstance(node, tree.Roll) for node in tree.walk(step))
