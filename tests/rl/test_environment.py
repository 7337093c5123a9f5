import random
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, render_test, seed_test

import jalkapallo as jp
from jalkapallo import rl
from tests.support.cards import event, player
from tests.support.strategies import card_sets

# PettingZoo's advice on names and on dictionary observations, which an action mask needs.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
LEAGUE = {"decks": ("the-wall", "wing-play")}


@pytest.mark.parametrize("options", [{}, LEAGUE], ids=["quick", "league"])
def test_pettingzoos_own_tests_pass(options):
    api_test(rl.env(**options), num_cycles=300)
    seed_test(lambda: rl.env(**options), num_cycles=100)


def test_pettingzoos_render_test_passes(capsys):
    render_test(lambda render_mode: rl.env(render_mode=render_mode))
    assert "Attack 1: Home have the ball" in capsys.readouterr().out


def episode(env, seed):
    """Random play. The mask must be the legal moves, and the rewards are returned."""
    env.reset(seed=seed)
    rng, rewards = random.Random(seed), {}
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        actions = list(np.flatnonzero(seen["action_mask"]))
        assert {env.moves(agent)[action] for action in actions} == set(env.match.legal_moves())
        env.step(None if over else rng.choice(actions))
    return rewards


@settings(max_examples=15)
@given(card_sets(), st.integers(0, 2**32))
def test_any_card_set_can_be_played_and_the_winner_is_rewarded(cards, seed):
    env = rl.env(cards, variant={"attacks_per_half": 1})
    rewards = episode(env, seed)
    home, away = env.match.score
    lead = (home > away) - (home < away)
    assert rewards == {"home": lead, "away": -lead}


def test_a_match_that_is_over_at_once_ends_cleanly():
    env = rl.env([event("blank", "draw 1", copies=0)], variant={"hand_size": 0})
    assert episode(env, 1) == {"home": 0, "away": 0}


def test_a_seed_deals_the_match_of_that_seed_and_decides_the_next():
    one, other = rl.env(), rl.env()
    for env in (one, other):
        env.reset(seed=5)
        assert env.match.position() == jp.Match(jp.load(), seed=5).position()
        env.reset()
    assert one.match.seed == other.match.seed != 5


def test_an_observation_is_laid_out_as_the_manual_says():
    back, star = player("back", attack=1, defence=2, copies=9), player("star", attack=4, copies=9)
    env = rl.env([back, star])
    env.reset(seed=0)
    position = {
        "home": {"hand": ["back", "back"], "formation": ["star"], "goals": 2},
        "away": {"hand": ["star"], "formation": ["back"], "yellows": 1},
        "deck": ["star"] * 3,
        "discard": ["back"],
    }
    env.unwrapped.match = jp.Match.from_position([back, star], position)
    numbers = env.observe("home")["observation"].tolist()
    assert numbers[:17] == [1, 1, 1, 1, 0, 1, 1, 0, 0, *[0] * 8]
    assert numbers[17:33] == [2, 0, 0, 4, star.defence, 1, 2, 3, 0, 1, 0, 1, 2, 1, 1, 3]
    assert numbers[33:129] == [2, 4, star.defence, *[0] * 45, 1, 1, 2, *[0] * 45]
    assert numbers[129:] == [2, 0, 0, 0, 0, 1, 1, 0, 1, 0, 1, 0, *[0] * 6]


def test_an_observation_holds_no_secret():
    cards = [player(name, copies=9) for name in "ab"]
    env, seen = rl.env(cards), []
    env.reset(seed=0)
    for hand, deck in ("ab", "ba"):
        position = {"home": {"hand": ["a"]}, "away": {"hand": [hand]}, "deck": [deck]}
        env.unwrapped.match = jp.Match.from_position(cards, position)
        seen.append(env.observe("home")["observation"].tolist())
    assert seen[0] == seen[1]
    assert not env.observe("away")["action_mask"].any()


@pytest.mark.parametrize("action", [2, -1, 10**6, None, "declare"])
def test_an_action_outside_the_mask_changes_nothing(action):
    env = rl.env()
    env.reset(seed=1)
    before = env.match.position()
    with pytest.raises(jp.IllegalMove):
        env.step(action)
    assert env.match.position() == before


def test_without_the_extra_the_error_says_how_to_install_it():
    code = "import sys; sys.modules['pettingzoo'] = None; import jalkapallo.rl as rl; rl.env()"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'MissingExtra: A learning environment needs the "rl" extra' in result.stderr


def test_an_episode_that_is_truncated_from_outside_winds_down():
    env = rl.env()
    env.reset(seed=1)
    env.unwrapped.truncations = dict.fromkeys(env.agents, True)
    stepped = []
    for agent in env.agent_iter():
        stepped.append(agent)
        env.step(None)
    assert sorted(stepped) == ["away", "home"]
    assert not env.agents
