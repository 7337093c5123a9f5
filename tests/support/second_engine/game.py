"""A second engine, slow and plain, written from the rules alone to be compared with the real one.

It shares only the card classes and the script parser with the package.
"""

from collections import Counter
from contextlib import suppress

from jalkapallo.script import tree
from tests.support.second_engine import lasting, limits
from tests.support.second_engine.reading import LATER_MOMENTS, is_allowed, total
from tests.support.second_engine.steps import AttackEnds, Run, ShootsNow
from tests.support.second_engine.table import TEAMS, ids, other

LOOP = 200  # H12


class Moment:
    def __init__(self, name, team, copy=None):
        self.name, self.team, self.copy = name, team, copy
        self.cancelled = False
        self._moves, self._life = copy and copy.moves, copy and copy.life

    @property
    def copy_is_in_sight(self):
        return self.copy and self.copy.life == self._life

    @property
    def copy_has_moved(self):
        return self.copy and self.copy.moves != self._moves

    @property
    def is_over(self):
        return self.cancelled or (self.copy_has_moved and self.name != "cancelled")


class Game:
    def __init__(self, table, dealt):
        self.table, self.variant = table, table.variant
        self._named = table.moments_named()
        self._open = []  # moments
        self.ending_stands = False
        self._flow = self._match(dealt)
        self._go_on(None)

    def make(self, move):
        self._go_on(self.moves[move])

    def _go_on(self, answer):
        try:
            self.to_act, self.moves = self._flow.send(answer)
        except StopIteration:
            self.to_act, self.moves = None, {}

    # Attacks and turns

    def _match(self, dealt):
        table = self.table
        if dealt:
            for team in TEAMS if self.variant.decks == "own" else ["home"]:
                table.shuffle(table.zones["deck", team])
        closed = 0  # the last half that has had its moment
        while True:
            try:
                yield from self._attack(refill=dealt or bool(table.endings))
            except AttackEnds as end:
                (ending,) = end.args
            if ending != "loop" and "ends attack" in self._named:
                lasting.turn_ends(table)
                yield from self._close("ends attack")
            self._clear(ending)
            if not table.owed and self._half_is_over() and closed != table.half:
                closed = table.half
                yield from self._close("ends half")
            if table.owed:
                table.extra = table.owed.pop(0)
                continue
            if self._half_is_over():
                lasting.half_ends(table)
            if self._is_decided():
                return
            table.extra = None
            table.attack_number += 1

    def _half_is_over(self):
        in_a_half, table = 2 * self.variant.attacks_per_half, self.table
        is_regular = table.half <= self.variant.halves
        return table.attack_number % in_a_half == 0 if is_regular else self._is_decided()

    def _close(self, name):
        """The ending stands, and H12 can only abandon the moment."""
        self._drop_what_is_pending()
        self._moments = self._choices = 0
        self.ending_stands = True
        with suppress(AttackEnds):
            yield from self.happens(name, self.table.attacker)
        self.ending_stands = False
        self._drop_what_is_pending()

    def _drop_what_is_pending(self):
        self.table.running.clear()
        self._open.clear()
        for copy in list(self.table.waiting):
            self.table.discard(copy)

    def _is_decided(self):
        """P7, H10."""
        table, variant = self.table, self.variant
        extra = table.attack_number - 2 * variant.halves * variant.attacks_per_half
        level = table.tallies["home", "goals"] == table.tallies["away", "goals"]
        return extra >= 0 and extra % 2 == 0 and (not level or extra == 2 * variant.extra_attacks)

    def _attack(self, refill):
        self._shots = 0
        with suppress(ShootsNow):
            yield from self._turns(refill)
        while True:
            self.table.running.clear()
            self._open.clear()
            self._shots += 1
            with suppress(ShootsNow):
                yield from self._shot()

    def _turns(self, refill):
        table = self.table
        attacker, defender = table.attacker, other(table.attacker)
        table.turn = self._moments = self._choices = 0
        table.turns += 1
        if refill:
            self._refill(attacker)
            self._refill(defender)
            yield from self.happens("starts attack", attacker)
        while not table.declared:
            table.turn += 1
            kept_ball = yield from self._turn(attacker)
            if not table.declared and not kept_ball:
                raise AttackEnds("lost")
            if not table.declared and table.turn == self.variant.max_turns:
                raise AttackEnds("time")
            if not table.declared or limits.gets_equaliser(table, defender):
                yield from self._turn(defender)
        table.mover = None

    def _shot(self):
        table = self.table
        attacker, defender = table.attacker, other(table.attacker)
        if not (yield from self.happens("shoots", attacker)):
            raise AttackEnds("cancelled")
        lead = total(table, attacker, "attack") - total(table, defender, "defence")
        if lead > 0 or (lead == 0 and limits.wins_ties(table, attacker)):
            yield from self.score(attacker)
        yield from self.happens("saved", attacker)
        raise AttackEnds("saved")

    def may_shoot(self):
        is_under_way = any(moment.name in ("shoots", "scores") for moment in self._open)
        return self._shots < 2 and not is_under_way and not self.ending_stands

    def may_declare(self, team):
        table = self.table
        on_its_turn = team == table.attacker == table.mover and not self._shots
        return on_its_turn and not table.declared and limits.may_declare(table, team)

    def declare(self, team):
        if (yield from self.happens("declares", team)) and limits.may_declare(self.table, team):
            self.table.declared = True

    def _refill(self, team):
        """H2, H3."""
        table, hand = self.table, self.table.hand(team)
        size = limits.hand_size(table, team)
        table.draw(team, size - len(hand))
        if self.variant.redraw and not any(copy.card.shirt == 1 for copy in hand):
            for copy in list(hand):
                table.discard(copy)
            table.draw(team, size)

    def _clear(self, ending):
        """H7."""
        table = self.table
        lasting.attack_ends(table)
        table.declared = False
        table.running.clear()
        self._open.clear()
        table.endings.append(ending)

    def _turn(self, team):
        lasting.turn_starts(self.table, team)
        kept_ball = yield from self._steps_of_a_turn(team)
        if kept_ball != "skipped":
            yield from self.happens("ends turn", team)
        lasting.turn_ends(self.table)
        return kept_ball

    def _steps_of_a_turn(self, team):
        """P10. Returns whether the team did enough to keep the ball (H6)."""
        table = self.table
        self._moments = self._choices = 0
        table.mover, table.turns = team, table.turns + 1
        if not (yield from self.happens("starts turn", team)):
            return "skipped"
        table.draw(team, self.variant.draw_per_turn)
        step = 1 if team == table.attacker else 2
        played = Counter()
        while True:
            move = yield team, self._turn_moves(team, step, played)
            if move == "pass":
                return step == 3
            if move == "declare":
                yield from self.declare(team)
                step = 2
                continue
            if isinstance(move, tuple):
                yield from self._use(*move)
                continue
            yield from self.play(move)
            played[move.kind] += 1
            if played["player"] >= limits.plays_a_turn(table, team, "player"):
                return True
            step = 3

    def _turn_moves(self, team, step, played):
        table = self.table
        fielded = sum(copy.kind == "player" for copy in table.formation(team))
        allowed = [copy for copy in list(table.hand(team)) if self.may_play(copy)]
        players = [
            c for c in allowed if c.kind == "player" and fielded >= limits.shirt(table, c) - 1
        ]
        events_left = limits.plays_a_turn(table, team, "event") > played["event"]
        events = [c for c in allowed if c.kind == "event" and events_left and not played["player"]]
        moves = {f"play {copy.id}": copy for copy in reversed(players + events)}
        for copy in (
            copy for copy in table.at_work() if copy.team == team and not played["player"]
        ):
            for ability in copy.sentences(tree.Ability):
                if "ability" not in copy.used and Run(self, copy).can_use(ability):
                    moves.setdefault(f"use {copy.id}", (copy, ability))
        if step == 1 and not table.declared and limits.may_declare(table, team):
            moves["declare"] = "declare"
        if played["player"] or not (players and self.variant.must_play_player):
            moves["pass"] = "pass"
        return moves

    def _use(self, copy, ability):
        self._choices += 1
        if self._choices > LOOP:
            raise AttackEnds("loop")
        run, copy.used["ability"] = Run(self, copy), ability.limit
        run.accepted = ability.steps[0]
        yield from run.start(ability.steps)

    # Moments (H11)

    def happens(self, name, team, copy=None):
        """Steps 1 and 2. Returns whether step 3 follows."""
        if name in LATER_MOMENTS and name not in self._named:
            return True
        self._moments += 1
        if self._moments > LOOP:
            raise AttackEnds("loop")
        moment = Moment(name, team, copy)
        self._open.append(moment)
        while not moment.is_over and (answer := (yield from self._ask_referees(moment))):
            referee, when = answer
            yield from self.play(referee, when, moment)
        # Like `this`, the list loses sight of a card that is shuffled into a deck (H13).
        table = self.table
        set_up = sorted(table.lasting, key=lambda each: each.you != table.attacker)
        for card, life in [(card, card.life) for card in table.at_work()]:
            for at, when in enumerate(card.sentences(tree.When)):
                run = Run(self, card, moment)
                is_there = card.life == life and card in table.at_work() and at not in card.used
                if is_there and not moment.is_over and run.fits(when):
                    card.used |= {at: when.limit} if when.limit else {}
                    yield from run.start(when.steps)
        for each in set_up:
            run = lasting.reading(each, Run(self, each.this(), moment, each.you))
            is_there = isinstance(each.sentence, tree.When) and each.holds and not each.used
            if is_there and not moment.is_over and run.fits(each.sentence):
                each.used |= {0: each.sentence.limit} if each.sentence.limit else {}
                yield from run.start(each.sentence.steps)
        self._open.pop()
        return not moment.is_over

    def removes(self, team, copy):
        own = [moment for moment in self._open if (moment.name, moment.copy) == ("removes", copy)]
        is_open = any(not moment.copy_has_moved for moment in own)
        return is_open or (yield from self.happens("removes", team, copy))

    def _ask_referees(self, moment):
        for team in (other(moment.team), moment.team):
            moves = {}
            for copy in list(self.table.hand(team)):
                if copy.kind == "referee" and self.may_play(copy):
                    for when in filter(Run(self, copy, moment).fits, copy.sentences(tree.When)):
                        moves.setdefault(f"play {copy.id}", (copy, when))
            asked = moves or self.variant.always_ask
            if asked and (answer := (yield team, {**moves, "pass": None})):
                return answer
        return None

    def may_play(self, copy):
        table = self.table
        is_free = is_allowed(table, copy) and not limits.is_forbidden(table, copy, copy.team)
        return is_free and Run(self, copy).could_pay_to_play()

    def play(self, copy, when=None, answered=None):
        table = self.table
        table.move(copy, table.waiting)
        table.plays.append((copy, copy.team, table.periods()))
        run, moves = Run(self, copy, answered), copy.moves
        yield from Run(self, copy).pay_to_play()
        if copy.moves != moves or not (yield from self.happens("plays", copy.team, copy)):
            return
        if copy.kind == "player" and not limits.has_room(table, copy.team):
            table.discard(copy)
            return
        if copy.kind == "player":
            table.move(copy, table.formation(copy.team))
        yield from run.start(when.steps if when else copy.plain_steps())
        if copy.moves == moves:
            table.discard(copy)

    def score(self, team):
        if not (yield from self.happens("scores", team)):
            raise AttackEnds("cancelled")
        self.table.tallies[team, "goals"] += 1
        raise AttackEnds("goal")

    def book(self, team, colour):
        """H8."""
        tallies = self.table.tallies
        if (yield from self.happens(f"gets {colour}", team)):
            tallies[team, f"{colour}s"] += 1
            if tallies[team, "yellows"] == 2:
                tallies[team, "yellows"] = 0
                yield from self.book(team, "red")

    def choose(self, team, moves):
        self._choices += 1
        if self._choices > LOOP:
            raise AttackEnds("loop")
        return (yield team, moves)

    # Reports

    def position(self):
        table = self.table
        position = {
            "attack_number": table.attack_number,
            "half": table.half,
            "extra": bool(table.extra),
            "out": ids(table.out),
            "turn": table.turn,
            "declared": table.declared,
            "waiting": ids(table.waiting),
            "endings": list(table.endings),
            "over": self.to_act is None,
            "to_act": self.to_act,
            "legal": list(self.moves),
        }
        for team in TEAMS:
            position[team] = {stat: total(table, team, stat) for stat in ("attack", "defence")}
        for (team, what), count in table.tallies.items():
            position[team][what] = count
        for (name, team), zone in table.zones.items():
            (position[team] if zone.team else position)[name] = ids(zone)
        return position

    def seen_by(self, team, position):
        """H13."""
        seen = {key: dict(value) if key in TEAMS else value for key, value in position.items()}
        if self.to_act != team:
            seen.update(to_act=None, legal=[])
        for part in (seen, seen["home"], seen["away"]):
            if "deck" in part:
                part["deck"] = [None] * len(part["deck"])
        known = list(self.table.known[other(team)].elements())
        hidden = len(self.table.hand(other(team))) - len(known)
        seen[other(team)]["hand"] = known + [None] * hidden
        return seen
