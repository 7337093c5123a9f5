import json
from collections import Counter

import pytest

import jalkapallo as jp
from jalkapallo.engine.rng import derive
from tests.support.planted import SHORT, event, player, squad

CARDS = squad(
    event("foul", "you get a yellow card", copies=3),
    event("wonder", "score", copies=8),
    player("giant", 5, 5, 3, copies=12),
)
RUN = {"variant": SHORT | {"attacks_per_half": 3}, "seed": 3, "matches": 60}


def watched(seed, seen):
    """One match, counted as a spectator would: from the table, after every move."""
    match, bot = jp.Match(CARDS, variant=RUN["variant"], seed=seed), jp.load_bot("random")
    leads, turns, before = [0], {}, {}
    while not match.over:
        now = match.position()
        turns[now["attack_number"]] = now["turn"]
        before.setdefault(now["attack_number"], leads[-1])
        seen.update(decisions=1, forced=len(match.legal_moves()) == 1)
        match.play(bot.choose(match.view(match.to_act)))
        leads.append((match.score[0] > match.score[1]) - (match.score[0] < match.score[1]))
    ahead = "".join("ha"[lead < 0] for lead in leads if lead)
    seen.update(
        attacks=len(turns),
        short=sum(turn == 1 for turn in turns.values()),
        red=any(each.type == "booked" and each.colour == "red" for each in match.events),
        redrawn=sum(each.type == "hand_discarded" for each in match.events),
        comebacks=leads[-1] != 0 and -leads[-1] in leads,
        late=before[max(before)] != leads[-1],
        changes=ahead.count("ha") + ahead.count("ah"),
    )


def test_the_shape_is_what_a_spectator_counts():
    seen = Counter()
    for number in range(60):
        watched(derive(3, "match", number), seen)
    assert all(seen.values())
    shape = jp.simulate(CARDS, home="random", away="random", **RUN).shape
    assert shape.to_dict() == pytest.approx(
        {
            "red_card_matches": seen["red"] / 60,
            "first_turn_attacks": seen["short"] / seen["attacks"],
            "forced_decisions": seen["forced"] / seen["decisions"],
            "redrawn_hands": seen["redrawn"] / seen["attacks"] / 2,
            "comebacks": seen["comebacks"] / 60,
            "decided_in_last_attack": seen["late"] / 60,
            "lead_changes": seen["changes"] / 60,
        }
    )
    assert jp.balance(CARDS, bot="random", **RUN).results.shape == shape


def test_a_match_from_a_position_counts_the_score_that_it_started_with():
    position = {"home": {"goals": 1}, "away": {"hand": ["wonder"] * 3}}
    match = jp.Match.from_position(CARDS, position, variant=RUN["variant"])
    results = jp.simulate(match, matches=30, home="random", away="random", seed=1)
    assert results.shape.comebacks >= results.away_wins / 30 > 0


def test_both_commands_show_it(cli):
    call = "-n", 5, "--seed", 1
    for command in (["simulate", "--home", "random"], ["balance", "--bot", "random"]):
        assert "% of hands are redrawn" in cli(*command, *call).stdout
        assert len(json.loads(cli(*command, *call, "--json").stdout)["shape"]) == 7
