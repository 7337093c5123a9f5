"""The engine against a second one that was written from the rules alone."""

from copy import deepcopy
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import jalkapallo as jp
from jalkapallo import DeckRules, Variant
from tests.support.cards import event, player, referee
from tests.support.second_engine.comparing import follow, record
from tests.support.second_engine.table import TEAMS
from tests.support.strategies import card_sets

SEEDS = st.integers(0, 2**32)


# Cards that move one another about in the middle of a moment, which chance seldom writes.
AWKWARD = [
    *(
        player(f"player-{n}", script=script)
        for n, script in enumerate(
            [
                "",
                "when anyone plays a player, take it; play it",
                "when anyone plays a card, remove this; draw 3; choose your card in hand; play it",
                "when anyone starts turn, take opposing players; choose your card in hand; play it",
                "when you start your turn, draw 1. when anyone starts turn, give this +1 attack",
                "return this; choose your player in hand; give this +2 attack; you may play it",
                "when opponent plays a card, cancel it; draw 2; take it",
                "when anyone gets yellow, you may opponent gets yellow",
                "when opponent gets red, cancel",
                "when anyone scores, if roll > 3 then cancel the goal else (opponent may score)",
                "all other players have -1 attack for each of all cards in hand",
                "choose any card in discard; remove this; draw 2; take this; take it",
            ]
        )
    ),
    *(
        event(f"event-{n}", script)
        for n, script in enumerate(
            [
                "choose any card in top 3; draw a card; take it; play it",
                "choose any card in hand; discard 2 at random; take it; play it",
                "stay; give this -3 defence. when anyone declares, return all cards; cancel",
                "return this; discard a card; stay; take this",
                "opponent chooses any card in hand; opponent discards a card; return it",
                "choose any card in deck; take your cards in top 2 except it; remove it",
                "you get yellow; give all cards +900 attack; give your cards +(roll) defence",
                "take all cards in hand; opponent may discard 1 else you reveal hand",
            ]
        )
    ),
    *(
        referee(f"referee-{n}", script)
        for n, script in enumerate(
            [
                "when anyone plays a card, take it; cancel; play it",
                "when anyone plays a card, cancel it; return it; give it +1 attack",
                "when anyone plays a card, give it +2 attack; give this +1 attack",
                "when anyone plays a card with attack >= 2, remove it; draw attack of it",
                "any time if count(your cards in hand) > 3, draw 1; take all cards",
                "when anyone starts turn, cancel. any time if declared, take all cards in discard",
            ]
        )
    ),
]


CHANGED_RULES = [
    {"max_players": 2, "level_is_goal": True},
    {"events_per_turn": 2, "red_card_cost": 0},
    {"events_per_turn": 0, "red_card_cost": 2},
]


def any_variant(rng):
    return Variant(
        decks=rng.choice(("shared", "own")),
        halves=rng.randint(1, 3),
        attacks_per_half=rng.randint(1, 2),
        extra_attacks=rng.choice((0, 1, 2)),
        hand_size=rng.choice((2, 5, 7, 7, 10)),
        max_turns=rng.choice((1, 3, 11, 11)),
        draw_per_turn=rng.choice((0, 0, 1, 2)),
        redraw=rng.random() < 0.7,
        must_play_player=rng.random() < 0.7,
        always_ask=rng.random() < 0.15,
        deck=DeckRules(),
        **(rng.choice(CHANGED_RULES) if rng.random() < 0.2 else {}),
    )


def any_position(rng, cards, variant):
    def some(most, kinds=("player", "event", "referee")):
        pool = [card.id for card in cards if card.kind in kinds]
        return rng.choices(pool, k=rng.randint(0, most))

    attacks = 2 * variant.halves * variant.attacks_per_half
    position = {"attack_number": rng.randint(1, attacks)}
    for team in TEAMS:
        position[team] = {
            "hand": some(9),
            "formation": some(5, ("player", "event")),
            "goals": rng.randint(0, 2),
            "yellows": rng.randint(0, 1),
            "reds": rng.choice((0, 0, 1, 8)),
        }
    for part in [position] if variant.decks == "shared" else [position[team] for team in TEAMS]:
        part.update(deck=some(rng.choice((2, 20))), discard=some(5))
    return position


def start(cards, rng):
    """A real match, and what the second engine needs to start the same one."""
    variant, seed, dealt = any_variant(rng), rng.getrandbits(32), rng.random() < 0.4
    if not dealt:
        position = any_position(rng, cards, variant)
        match = jp.Match.from_position(cards, position, variant=variant, seed=seed)
    elif variant.decks == "shared":
        position = {"deck": [card.id for card in cards for _ in range(card.copies)]}
        match = jp.Match(cards, variant=variant, seed=seed)
    else:
        decks = [jp.Deck(rng.choices(list(cards), k=rng.randint(10, 40))) for _ in TEAMS]
        position = {t: {"deck": [c.id for c in deck]} for t, deck in zip(TEAMS, decks, strict=True)}
        match = jp.Match(cards, variant=variant, decks=tuple(decks), seed=seed)
    return match, variant, position, dealt


def compare(cards, seed, most_moves=120):
    rng = Random(seed)
    match, variant, position, dealt = start(cards, rng)
    follow(record(match, rng, most_moves), cards, variant, position, dealt=dealt)


@given(card_sets(), SEEDS)
def test_the_engines_agree_on_generated_cards(cards, seed):
    compare(jp.CardDatabase(cards), seed)


@pytest.mark.parametrize("seed", range(10))
def test_the_engines_agree_on_the_core_set(seed):
    compare(jp.load(), seed)


@given(st.lists(st.sampled_from(AWKWARD), max_size=8), SEEDS)
def test_the_engines_agree_on_awkward_cards(cards, seed):
    compare(jp.CardDatabase({AWKWARD[0], *cards}), seed)


# Alike in all that a script can test, but only one of them can ever be played.
SECRETS = (
    referee("secret-1", "any time, draw 1"),
    referee("secret-2", "any time if half = 0, draw 1"),
)


def with_secrets(cards, variant, position, secrets):
    """The first secret is in away's hand, and the second in its deck."""
    position = deepcopy(position)
    position["away"]["hand"].append(secrets[0].id)
    (position if variant.decks == "shared" else position["away"])["deck"].append(secrets[1].id)
    return jp.Match.from_position([*cards, *SECRETS], position, variant=variant, seed=1)


def open_moves(match):
    """The moves that name no secret, once away has declined wherever it has no other."""
    while True:
        moves = [move for move in match.legal_moves() if "secret" not in str(move)]
        if not (match.to_act == "away" and moves == ["pass"] and match.view("away").moment):
            return moves
        match.play("pass")


def keep_secrets(cards, seed, most_moves=40):
    rng = Random(seed)
    variant = any_variant(rng)
    position = any_position(rng, cards, variant)
    twins = [with_secrets(cards, variant, position, order) for order in (SECRETS, SECRETS[::-1])]
    for _ in range(most_moves):
        moves, _ = map(open_moves, twins)
        one, other = (match.view("home") for match in twins)
        if not moves or "secret" in repr((one.events, other.events)):
            return
        assert one.events == other.events
        assert (one, one.position(), one.rng.random()) == (
            other,
            other.position(),
            other.rng.random(),
        )
        if one.legal_moves:
            assert one.sample(seed).position() == other.sample(seed).position()
        move = rng.choice(moves)
        for match in twins:
            match.play(move)


@given(card_sets(), SEEDS)
def test_nothing_in_a_view_depends_on_a_card_that_it_has_not_seen(cards, seed):
    keep_secrets(cards, seed)
