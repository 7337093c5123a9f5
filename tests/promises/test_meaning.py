"""Scripts mean what they meant in release 1, to a match and to a learning agent.

Release 1 made the samples, from 32 sets of 12 generated scripts. Of 14 random matches with each
set, the two in which its cards did the most different things are kept as logs.
"""

import json
import lzma
import tarfile
import zlib
from pathlib import Path

import numpy as np
import pytest
from gymnasium import spaces

import jalkapallo as jp
from jalkapallo import rl

GENERATED = Path(__file__).parents[1] / "data" / "frozen" / "generated"
TEAMS = ("home", "away")


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("logs")
    with tarfile.open(GENERATED / "logs.tar.xz") as archive:
        for member in archive:
            (folder / member.name).write_bytes(archive.extractfile(member).read())
    return folder


@pytest.fixture(scope="module")
def episodes():
    return json.loads(lzma.decompress((GENERATED / "episodes.json.xz").read_bytes()))


def decision(match):
    """What a log leaves out, as a checksum: the moves not made, and the points on the table."""
    position = match.position()
    points = [position[team][stat] for team in TEAMS for stat in ("attack", "defence")]
    return zlib.crc32(json.dumps([match.legal_moves(), points]).encode()) & 0xFFFF


@pytest.mark.parametrize("name", [f"{n:02}{each}.jsonl" for n in range(1, 33) for each in "ab"])
def test_generated_scripts_do_and_allow_what_they_did(logs, name):
    replay = jp.read_log(logs / name)
    replay.verify()
    match = replay.resume(at=0)
    decisions = json.loads((logs / "decisions.json").read_bytes())[name]
    for number, (move, expected) in enumerate(zip(replay.moves, decisions, strict=True)):
        assert decision(match) == expected, f"after {number} moves: {match.position()}"
        match.play(move)


@pytest.mark.parametrize("name", ["core", "cup", "holdout", "01a", "02a", "03a"])
def test_an_agent_meets_the_spaces_and_observations_that_it_learnt(episodes, logs, data, name):
    episode = episodes[name]
    if name in ("core", "cup"):
        env = rl.env(variant=episode.get("variant"), decks=episode.get("decks"))
    elif name == "holdout":
        env = rl.env(jp.load(data / "holdout.yaml"))
    else:
        env = rl.env(jp.read_log(logs / f"{name}.jsonl").cards)
    env.reset(seed=episode["seed"])
    for team, moves in episode["moves"].items():
        assert list(env.unwrapped.moves(team)) == moves
        assert env.action_space(team) == spaces.Discrete(len(moves))
        assert env.observation_space(team) == spaces.Dict(
            observation=spaces.Box(-9999, 9999, (episode["size"],), np.float32),
            action_mask=spaces.Box(0, 1, (len(moves),), np.int8),
        )
    for step in episode["steps"]:
        assert env.agent_selection == step["agent"]
        assert env.observe(step["agent"])["action_mask"].nonzero()[0].tolist() == step["legal"]
        for team in TEAMS:
            assert env.observe(team)["observation"].tolist() == step[team]
        env.step(step["action"])
    assert env.rewards == episode["rewards"]
