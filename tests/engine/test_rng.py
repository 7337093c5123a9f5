import hashlib
import pickle
from collections import Counter

from jalkapallo.engine.bot_random import BotRandom
from jalkapallo.engine.rng import Dice, derive


def chi_squared(counts, outcomes):
    expected = counts.total() / outcomes
    assert len(counts) == outcomes
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_a_roll_is_the_documented_function_of_the_seed():
    digest = hashlib.shake_128(b"1966").digest(12)
    dice = Dice(1966)
    assert dice.roll() == 1 + int.from_bytes(digest[8:], "little") % 6
    assert dice.state == int.from_bytes(digest[:8], "little") >> 11


def test_every_order_is_as_likely():
    orders = Counter(tuple(Dice(seed).shuffled([1, 2, 3, 4])) for seed in range(12_000))
    assert chi_squared(orders, 24) < 49.7  # the 99.9% point for 23 degrees of freedom


def test_the_die_is_fair():
    dice = Dice(1)
    assert chi_squared(Counter(dice.roll() for _ in range(6_000)), 6) < 20.5


def test_derived_seeds_differ_and_fit_json():
    seeds = {derive(seed, use, n) for seed in range(20) for use in "ab" for n in range(20)}
    assert len(seeds) == 800
    assert max(seeds) < 2**53


def test_a_bots_stream_is_a_whole_random_number_generator():
    stream = BotRandom("key")
    assert chi_squared(Counter(stream.choice("abcdef") for _ in range(3_000)), 6) < 20.5
    assert chi_squared(Counter(stream.randint(1, 6) for _ in range(3_000)), 6) < 20.5
    twin = pickle.loads(pickle.dumps(stream))
    assert twin.sample(range(99), 9) == stream.sample(range(99), 9)
    assert 0 <= stream.random() < 1
