"""Shuffles, rolls and random discards, taken from the real match's events."""

from collections import defaultdict, deque

from tests.support.second_engine.table import ids


class Luck:
    """Fails unless the events hold just the luck that the rules call for.

    Ids do not say which of two equal copies is `it`. Each such case takes the next
    of `guesses`, or else the first copy, and notes in `doubts` how many there were to pick from.
    """

    def __init__(self, guesses):
        self.guesses, self.doubts = guesses, []
        self._queues = defaultdict(deque)

    def add(self, events):
        for event in events:
            if event["type"] == "shuffled" and event["cards"]:
                self._queues["shuffle", event["team"]].append(event["cards"])
            elif event["type"] == "picked" and event["at_random"]:
                self._queues["pick"].append((event["card"], event["holder"]))
            elif event["type"] == "rolled":
                self._queues["roll"].append(event["roll"])
            elif event["type"] == "moved" and (event["zone"], event["to"]) == ("hand", "discard"):
                self._queues["discard"].append((event["card"], event["to_team"]))

    def check_all_used(self):
        unused = {key: list(queue) for key, queue in self._queues.items() if queue}
        assert not unused, f"the rules do not call for {unused}"

    def _next(self, key):
        assert self._queues[key], f"the rules call for a {key}"
        return self._queues[key].popleft()

    def roll(self):
        roll = self._next("roll")
        assert 1 <= roll <= 6
        return roll

    def picked(self, hand, followed):
        card, pile = self._next("discard")
        copies = [copy for copy in hand if copy.id == card and pile in (None, copy.owner)]
        assert copies, f"{card} is not in the hand"
        return copies[self._guess(len(copies)) if followed.keys() & copies else 0]

    def drawn_from(self, copies):
        card, holder = self._next("pick")
        equal = [copy for copy in copies if (copy.id, copy.zone.team) == (card, holder)]
        assert equal, f"{card} cannot be picked"
        return equal[self._guess(len(equal)) if equal[0].zone.name == "formation" else 0]

    def pass_over_discard(self):
        self._next("discard")

    def shuffled(self, deck, followed):
        order = self._next(("shuffle", deck.team))
        assert sorted(order) == sorted(ids(deck))
        followed = [copy for copy in followed if copy in deck]
        places = defaultdict(list)
        for place, card in enumerate(order):
            places[card].append(place)
        placed = {places[copy.id].pop(self._guess(len(places[copy.id]))): copy for copy in followed}
        placed |= {places[copy.id].pop(): copy for copy in deck if copy not in followed}
        return [placed[place] for place in range(len(order))]

    def _guess(self, count):
        if count == 1:
            return 0
        self.doubts.append(count)
        if len(self.guesses) < len(self.doubts):
            self.guesses.append(0)
        return self.guesses[len(self.doubts) - 1]
