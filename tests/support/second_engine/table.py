"""The cards on the table, one object each, and what each team has seen of the other's hand."""

from collections import Counter

from jalkapallo.cards.card import tree_of
from jalkapallo.script import tree
from jalkapallo.script.steps.make import Make
from jalkapallo.script.steps.sideline import Sideline

TEAMS = ("home", "away")


def other(team):
    return "away" if team == "home" else "home"


def ids(copies):
    return [copy.id for copy in copies]


class Zone(list):
    """Oldest first; a deck is top first. A shared deck or pile has no team."""

    def __init__(self, name, team=None):
        self.name, self.team = name, team


class Copy:
    """One physical card."""

    def __init__(self, card, owner, zone, made=False):
        self.card, self.id, self.kind = card, card.id, card.kind
        self.owner = owner  # whose deck it came from
        self.made = made
        self.zone = zone
        self.team = zone.team  # who has it
        self.moves = self.stint = 0
        self.start_afresh()
        self.life = 0  # rises when `it` and `this` lose sight of the card
        self._script = tree_of(card)

    def start_afresh(self):
        self.stint += 1
        self.given, self.counters, self.kept = Counter(), 0, False
        self.used = {}  # the limit of each sentence that has been used up

    @property
    def is_on_the_table(self):
        return self.zone.name in ("waiting", "formation", "sideline")

    def sentences(self, shape):
        return [each for each in self._script.sentences if isinstance(each, shape)]

    def plain_steps(self):
        return [step for sentence in self.sentences(tree.Do) for step in sentence.steps]


class Table:
    def __init__(self, cards, variant, position, luck):
        self.variant, self.luck = variant, luck
        self.attack_number = position.get("attack_number", 1)
        self.cards = cards
        self.extra = None  # the attacker, in an attack that a card gave
        self.owed = []  # the teams whose extra attacks are still to come
        self.extras_got = Counter()  # by team and half
        self.out, self.nowhere = Zone("out"), Zone("nowhere")  # the second is for made cards
        self.turn = 0
        self.declared = False
        self.endings = []
        self.plays = []  # each card, its team, and the periods that it was played in
        self.turns = 0  # that have started, attacks among them
        self.mover = None  # whose turn is under way
        self.lasting = []
        self.running = []  # scripts that have started and not finished
        self.waiting = Zone("waiting")
        self.known = {team: Counter() for team in TEAMS}
        self.tallies = {
            (team, what): position.get(team, {}).get(what, 0)
            for team in TEAMS
            for what in ("goals", "yellows", "reds")
        }
        self.zones = {}
        for name in ("hand", "formation", "sideline", "deck", "discard"):
            shared = variant.decks == "shared" and name in ("deck", "discard")
            for team in [None] if shared else TEAMS:
                zone = Zone(name, team)
                listed = (position if shared else position.get(team, {})).get(name, ())
                zone += [Copy(cards[card], team or "home", zone) for card in listed]
                self.zones.update({(name, each): zone for each in (TEAMS if shared else [team])})
        for copy in self.sidelined():
            steps = (node for step in copy.sentences(tree.Node) for node in tree.walk(step))
            copy.sidelined_for = next((s.time for s in steps if isinstance(s, Sideline)), "match")

    @property
    def attacker(self):
        """H1."""
        return self.extra or ("home" if self.attack_number % 2 else "away")

    @property
    def half(self):
        half = (self.attack_number - 1) // (2 * self.variant.attacks_per_half) + 1
        return min(half, self.variant.halves + 1)

    def periods(self):
        return {"turn": self.turns, "attack": len(self.endings), "half": self.half, "match": 1}

    def hand(self, team):
        return self.zones["hand", team]

    def formation(self, team):
        return self.zones["formation", team]

    def fielded(self):
        return [*self.formation(self.attacker), *self.formation(other(self.attacker))]

    def sidelined(self):
        teams = self.attacker, other(self.attacker)
        return [copy for team in teams for copy in self.zones["sideline", team]]

    def at_work(self):
        return self.fielded() + self.sidelined()

    def card_named(self, name):
        return next(card for card in self.cards if card.name.get("en").lower() == name)

    def moments_named(self):
        """By the cards of the match, and by those that they can make."""
        cards = {copy.card for zone in self.zones.values() for copy in zone}
        while True:
            nodes = [node for card in cards for node in tree.walk(tree_of(card))]
            made = {self.card_named(n.name) for n in nodes if isinstance(n, Make) and n.name}
            if made <= cards:
                return {node.name for node in nodes if isinstance(node, tree.Moment)}
            cards |= made

    def first_to_leave(self, copy):
        twins = [c for c in copy.zone if c.made and c.id == copy.id and c.zone.name == "hand"]
        return copy if copy.made or not twins else twins[0]

    def to_deck(self, copy, on_top):
        deck, copy = self.zones["deck", copy.owner], self.first_to_leave(copy)
        self.move(copy, deck)
        if not copy.made:
            deck.remove(copy)
            deck.insert(0 if on_top else len(deck), copy)

    def move(self, copy, zone, seen=True, played=True):
        source = copy.zone
        if source is zone:
            return
        copy = self.first_to_leave(copy)
        if copy.made and zone.name in ("discard", "deck", "out"):
            zone = self.nowhere
        if source.name == "hand":
            self.known[source.team] -= Counter([copy.id])
        if zone.name == "hand" and seen:
            self.known[zone.team][copy.id] += 1
        if source.name != "waiting" or zone.name not in ("formation", "sideline") or not played:
            copy.start_afresh()
        source.remove(copy)
        twins = [n for n, c in enumerate(zone) if c.id == copy.id and copy.made and not c.made]
        zone.insert(twins[0] if twins and zone.name == "hand" else len(zone), copy)
        copy.zone, copy.team = zone, zone.team or copy.team
        copy.moves += 1

    def discard(self, copy):
        self.move(copy, self.zones["discard", copy.owner])

    def show(self, copies, to):
        """H13."""
        held = [copy for copy in copies if copy.zone is self.hand(other(to))]
        self.known[other(to)] |= Counter(ids(held))

    def refill(self, team):
        """H4."""
        deck = self.zones["deck", team]
        if not deck:
            for copy in list(self.zones["discard", team]):
                copy.life += 1
                self.move(copy, deck)
            self.shuffle(deck)

    def draw(self, team, count):
        deck = self.zones["deck", team]
        for _ in range(count):
            self.refill(team)
            if not deck:
                return
            deck[0].life += 1
            self.move(deck[0], self.hand(team), seen=False)

    def shuffle(self, deck):
        if deck:
            deck[:] = self.luck.shuffled(deck, self.followed())

    def followed(self):
        return dict.fromkeys(copy for run in self.running for copy in (run.this, run.it, *run.them))
