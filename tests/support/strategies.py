"""Valid scripts and playable card sets, at random, as Hypothesis strategies and plain functions.

The writer follows the manual's rules and shares no code with the checks that judge its scripts.
Hypothesis draws only a seed and a size for each card, which keeps it quick. A failure shrinks to
fewer cards with smaller scripts.
"""

from random import Random

import attrs
from hypothesis import strategies as st

from jalkapallo.cards.card import KINDS, PlayerCard
from tests.support import mechanic_texts

TAGS = ("winger", "hyökkääjä", "4-4-2", "attack", "a")
LARGEST = 3

_COMPARISONS = ("=", "!=", "<", "<=", ">", ">=", ">=", "<=")
_STATS = ("attack", "defence")
_PRINTED = ("printed attack", "printed defence", "shirt")
_MOMENTS = (
    "starts attack",
    "starts turn",
    "declares",
    "shoots",
    "scores",
    "gets yellow",
    "gets red",
)


@attrs.frozen
class _Scope:
    """What may be said at one place in a script."""

    size: int
    it: str | None = None  # "played", "chosen" or "unclear"
    moment: str | None = None
    can_roll: bool = True
    in_have: bool = False
    default: str = "you"
    must_name_team: bool = False

    @property
    def cards(self):
        return ("this", "it", "it") if self.it in ("played", "chosen") else ("this",)

    @property
    def after_choice(self):
        return self.it in ("chosen", "unclear")

    def but(self, **changes):
        return attrs.evolve(self, **changes)

    def smaller(self):
        return self.but(size=self.size - 1)


class _Writer:
    def __init__(self, rng, kind):
        self.rng = rng
        self.kind = kind

    def pick(self, *options):
        return self.rng.choice(options)

    def chance(self, probability):
        return self.rng.random() < probability

    def maybe(self, words, probability=0.5):
        return words if self.chance(probability) else ""

    def script(self, size):
        scope = _Scope(size)
        sentences = []
        if self.chance(0.15):
            sentences.append(f"only if {self.condition(scope.but(can_roll=False))}")
        if self.kind == "referee":
            sentences += [self.when(scope) for _ in range(self.pick(1, 1, 1, 2))]
        else:
            lasting = self.chance(0.6 if self.kind == "player" else 0.4)
            if lasting and self.kind == "event":
                sentences.append("stay")
            plain = scope
            for _ in range(self.pick(0, 0, 1) if lasting else self.pick(1, 1, 1, 2)):
                steps, plain = self.steps(plain)
                sentences.append(steps)
            for _ in range(self.pick(1, 1, 2) if lasting else 0):
                sentences.append(self.pick(self.when, self.have)(scope))
        return self.pick(". ", ". ", "\n").join(" ".join(each.split()) for each in sentences)

    # Sentences

    def when(self, scope):
        if self.kind == "referee" and self.chance(0.15):
            head = f"{self.maybe('at')} any time"
        elif self.chance(0.4):
            scope = scope.but(it="played", moment="plays")
            kind = self.pick("a player", "a player card", "an event", "a referee card", "a card")
            head = f"when {self.actor()} plays {kind} {self.maybe(self.tests(scope), 0.3)}"
        else:
            scope = scope.but(moment=self.pick(*_MOMENTS))
            head = f"when {self.actor()} {scope.moment}"
        if self.chance(0.3):
            head += f" if {self.condition(scope.but(can_roll=False))}"
        steps, _ = self.steps(scope)
        return f"{head.rstrip()}, ({steps})" if self.chance(0.1) else f"{head.rstrip()}, {steps}"

    def actor(self):
        return self.pick("you", "opponent", "opponent", "anyone")

    def have(self, scope):
        scope = scope.but(can_roll=False, in_have=True)
        head = self.maybe(f"while {self.condition(scope)},", 0.4)
        cards = self.pick("this has", f"{self.group(scope, zone='')} have")
        return f"{head} {cards} {self.bonuses(scope)}"

    # Steps. Each gives its words and the scope that follows it.

    def steps(self, scope):
        written = []
        count = self.rng.randint(1, 1 + min(max(scope.size, 0), 2))
        here = scope
        while len(written) < count:
            last = len(written) == count - 1
            if scope.size > 0 and self.chance(0.3):
                step, here = self.compound(here, last)
            else:
                step, here = self.simple(here, last)
                count += last and "choose" in step and count < 4 and self.chance(0.9)
            written.append(step)
            here = here.but(must_name_team=scope.must_name_team or step.startswith("opponent"))
        return self.pick("; ", "; ", "; ", ", then ").join(written), scope.but(it=here.it)

    def block(self, scope, bracketed):
        if bracketed or self.chance(0.5):
            steps, after = self.steps(scope.smaller())
            return f"({steps})", after
        return self.simple(scope.smaller(), last=True)

    def compound(self, scope, last):
        shape = self.pick("if", "if", "may", "may", "either" if scope.default == "you" else "if")
        first = second = scope
        joint = self.maybe("else") if shape != "either" else "or"
        if shape == "may":
            team = self.pick("you", "opponent")
            head = f"{team} may"
            first = scope.but(default=team, must_name_team=False)
            second = scope.but(must_name_team=scope.must_name_team or team == "opponent")
        else:
            head = f"if {self.condition(scope)} then" if shape == "if" else "either"
        one, _ = self.block(first, bracketed=not last and not joint)
        two, _ = self.block(second, bracketed=not last) if joint else ("", None)
        it = "unclear" if "choose" in one + two else scope.it
        return f"{head} {one} {joint} {two}".rstrip(), scope.but(it=it)

    def simple(self, scope, last):
        verbs = ["draw", "draw", "discard", "get", "reveal", "choose", "choose", "give", "give"]
        verbs += ["move"] * (6 if scope.it == "chosen" else 2)
        if scope.moment and scope.moment != "starts attack":
            verbs += ["cancel"] * (6 if self.kind == "referee" else 2)
        if scope.it == "chosen" and scope.default == "you":
            verbs += ["play"] * 3
        if self.kind == "event" and self.chance(0.3):
            verbs.append("stay")
        if last and self.chance(0.3):
            verbs += ["score", "end"]
        verb = self.pick(*verbs)
        words = getattr(self, f"_{verb}")(scope)
        return words.strip(), scope.but(it="chosen") if verb == "choose" else scope

    def team(self, scope, verb):
        team = self.pick("you", "opponent", *(() if scope.must_name_team else ("", "", "")))
        return f"{team} {verb}s" if team == "opponent" else f"{team} {verb}"

    def amount(self, scope):
        return self.pick("a card", f"{self.number(scope)} {self.maybe('cards')}")

    def _draw(self, scope):
        return f"{self.team(scope, 'draw')} {self.amount(scope)}"

    def _discard(self, scope):
        return f"{self.team(scope, 'discard')} {self.amount(scope)} {self.maybe('at random', 0.3)}"

    def _get(self, scope):
        return f"{self.team(scope, 'get')} a {self.pick('yellow', 'yellow card', 'red card')}"

    def _reveal(self, scope):
        return f"{self.team(scope, 'reveal')} hand"

    def _score(self, scope):
        return self.team(scope, "score")

    def _choose(self, scope):
        group = self.pick(self.group(scope, plural=False), f"one of {self.group(scope)}")
        return f"{self.team(scope, 'choose')} {group}"

    def _move(self, scope):
        cards = [each for each in scope.cards if each == "it" or self.kind != "referee"]
        yours = ("return", "take") if scope.default == "you" else ()
        if cards and self.chance(0.85 if scope.it == "chosen" else 0.4):
            return f"{self.pick('remove', 'discard', *yours)} {self.pick(*cards)}"
        return f"{self.pick('remove', *yours)} {self.group(scope)}"

    def _give(self, scope):
        return f"give {self.pick(*scope.cards, self.group(scope, zone=''))} {self.bonuses(scope)}"

    def _play(self, scope):
        return "play it"

    def _stay(self, scope):
        return "stay"

    def _end(self, scope):
        return self.pick("end attack", "end the attack")

    def _cancel(self, scope):
        goal = "the goal" if scope.moment == "scores" else ""
        return f"cancel {self.pick(goal, '' if scope.after_choice else 'it')}"

    # Cards, numbers and conditions

    def group(self, scope, *, plural=True, zone=None, counted=False):
        side = self.pick("your", "your", "opposing", "opposing", "all" if plural else "any")
        if zone is None:
            zone = self.pick(
                "", "", "", "", "hand", "hand", "discard", "discard pile", "deck", "top"
            )
        in_deck = zone in ("deck", "top")
        if zone == "top":
            zone = f"top {self.number(scope.smaller()) if self.chance(0.3) else self.pick(1, 3, 5)}"
        s = "s" if plural else ""
        if counted and (in_deck or (zone == "hand" and (side != "your" or scope.in_have))):
            return f"{side} card{s} in {zone}"
        kinds = (
            "player",
            "player",
            "player card",
            "card",
            "event",
            "referee card" if zone else "card",
        )
        other = self.maybe("other", 0 if scope.after_choice else 0.15)
        noun = f"{other} {self.pick(*kinds)}{s}"
        tests = self.maybe(self.tests(scope), 0.35)
        if not zone:
            words = f"{side} {noun} {tests}"
        else:
            words = self.pick(
                f"{side} {noun} in {zone} {tests}",
                f"{side} {noun} {tests} in {zone}",
                f"{noun} in {side} {zone} {tests}",
            )
        return f"{words} {self.maybe(f'except {self.pick(*scope.cards)}', 0.1)}".strip()

    def tests(self, scope):
        return "with " + " and ".join(self.test(scope) for _ in range(self.pick(1, 1, 1, 2)))

    def test(self, scope):
        if self.chance(0.45):
            return f"{self.maybe('no', 0.3)} tag {self.pick(*TAGS)}"
        return f"{self.value(scope)} {self.pick(*_COMPARISONS)} {self.pick(-1, 0, 1, 1, 2, 2, 3)}"

    def value(self, scope):
        return self.pick(*_PRINTED, *(() if scope.in_have else _STATS * 2))

    def bonuses(self, scope):
        def bonus():
            size = f"({self.number(scope)})" if self.chance(0.25) else self.pick(1, 1, 2, 3)
            return f"{self.pick('+', '+', '-')}{size} {self.pick(*_STATS)}"

        if self.chance(0.25):
            return f"{bonus()} and {bonus()}"
        if self.chance(0.3):
            plural = self.chance(0.5)
            group = self.group(scope, plural=plural, counted=True)
            return f"{bonus()} for each {'of' if plural else ''} {group}"
        return bonus()

    def number(self, scope, written=0.55):
        if scope.size < 0 or self.chance(written):
            return str(self.pick(0, 1, 1, 1, 2, 2, 2, 3, -1))
        number = self.term(scope)
        while scope.size > 0 and self.chance(0.2):
            number += f" {self.pick('+', '-')} {self.pick(self.term(scope), 1, 2)}"
        return number

    def term(self, scope):
        if self.chance(0.3):
            return f"count({self.group(scope.smaller(), counted=True)})"
        tallies = ("goals", "goals", "yellows", "reds", *(() if scope.in_have else _STATS))
        return self.pick(
            f"{self.pick('your', 'opposing')} {self.pick(*tallies)}",
            f"{self.pick('your', 'opposing')} {self.pick(*tallies)}",
            f"{self.value(scope)} of {self.pick(*scope.cards)}",
            self.pick("half", "turn"),
            "roll" if scope.can_roll else "turn",
        )

    def condition(self, scope):
        facts = self.fact(scope)
        while scope.size > 0 and self.chance(0.25):
            facts += f" {self.pick('and', 'or')} {self.fact(scope)}"
        return facts

    def fact(self, scope):
        if self.chance(0.15):
            return f"not {self.fact(scope.smaller())}"
        if scope.size > 0 and self.chance(0.1):
            return f"({self.condition(scope.smaller())})"
        if self.chance(0.4):
            return self.pick("attacking", "defending", "declared")
        return f"{self.number(scope, 0.05)} {self.pick(*_COMPARISONS)} {self.number(scope, 0.7)}"


def random_script(rng, kind, size=2):
    """A script without errors, though perhaps with warnings. `size` is 0 to `LARGEST`."""
    while len(script := _Writer(rng, kind).script(size)) > 2000:
        pass
    return script


def random_card(rng, card_id, kind, size=2):
    points = {}
    if kind == "player":
        shirt = rng.choice((1, 1, 1, 2, 2, 3, 4))
        points = {"attack": rng.randint(0, 5), "defence": rng.randint(0, 4), "shirt": shirt}
    elif kind == "event" and rng.random() < 0.4:
        points = {"attack": rng.randint(-2, 3), "defence": rng.randint(-2, 3)}
    return KINDS[kind](
        id=card_id,
        name=card_id.title(),
        tags=rng.sample(TAGS, rng.choice((0, 1, 1, 2))),
        copies=rng.randint(1, 4),
        script=random_script(rng, kind, size),
        **points,
    )


# Plain shirt 1 players that carry every tag, so that any set can field a team.
_REGULARS = tuple(
    PlayerCard(
        id=f"regular-{n}", name=f"Regular {n}", attack=3 - n, defence=n, shirt=1, copies=5,
        tags=TAGS[n::3],
    )
    for n in range(3)
)  # fmt: skip
_MIX = ("player", "player", "event", "event", "referee")


def _card_set(recipes):
    scripted = [
        random_card(Random(seed), f"{kind}-{n}", kind, size)
        for n, (kind, size, seed) in enumerate(recipes)
    ]
    return [*_REGULARS, *scripted]


def random_cards(rng, count=16):
    """A playable set: `count` scripted cards and three plain players."""
    return _card_set(
        (rng.choice(_MIX), rng.randint(0, LARGEST), rng.getrandbits(32)) for _ in range(count)
    )


_SIZES = st.integers(0, LARGEST)
_SEEDS = st.integers(0, 2**32)


def scripts(kind):
    """Script text that is free of errors on a card of that kind."""
    return st.builds(lambda size, seed: random_script(Random(seed), kind, size), _SIZES, _SEEDS)


def _mixed_set(recipes):
    """Most of its cards have card text, which may use any mechanic."""
    cards = []
    for n, (kind, size, seed) in enumerate(recipes):
        rng = Random(seed)
        text = rng.random() < 0.75 and mechanic_texts.random_text(rng, kind)
        script = text or random_script(rng, kind, min(size, 1))
        cards.append(mechanic_texts.card_with(rng, f"{kind}-{n}", kind, script))
    return list(mechanic_texts.set_of(cards))


_RECIPES = st.tuples(st.sampled_from(_MIX), _SIZES, _SEEDS)


def mixed_sets():
    return st.lists(_RECIPES, min_size=4, max_size=12).map(_mixed_set)


def card_sets():
    """Lists of cards that can play a match with a shared deck."""
    return st.lists(_RECIPES, min_size=4, max_size=24).map(_card_set) | mixed_sets()
