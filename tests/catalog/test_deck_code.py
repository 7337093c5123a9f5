import itertools
import re
import string
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jalkapallo import CardDatabase, Deck, DeckError, load_deck
from jalkapallo.catalog.decks import code as deck_code
from tests.support.sample_cards import decks_from, event

CARDS = CardDatabase(event(f"card-{number}") for number in range(60))
DECK = Deck(dict(zip(CARDS, (3, 1, 2, 2), strict=False)))


@pytest.fixture(scope="module")
def crowd():
    return CardDatabase([*(event(f"other-{number}") for number in range(20_000)), *CARDS])


def refusal(code, cards=CARDS):
    with pytest.raises(DeckError) as caught:
        load_deck(code, cards)
    return caught.value.problems[0]


def slot_mates(card, different, cards):
    slot = deck_code._slot(card.id, different)
    return [each for each in cards if each != card and deck_code._slot(each.id, different) == slot]


@given(decks_from(CARDS, most_copies=200), st.randoms(use_true_random=False))
def test_round_trip_in_any_order(deck, random):
    assert re.fullmatch("jp1[A-Za-z0-9]+", deck.code)
    assert load_deck(deck.code, CARDS) == deck
    assert Deck(random.sample(list(deck), len(deck))).code == deck.code


def test_the_smallest_and_largest_decks(crowd):
    for deck in (Deck(), Deck({CARDS[0]: 5000}), Deck(crowd[:5000])):
        assert load_deck(deck.code, crowd) == deck


def test_a_league_deck_fits_on_a_line():
    assert len(Deck([*CARDS[:12]] * 3 + [*CARDS[12:16]]).code) <= 72


def test_a_code_depends_on_ids_alone():
    assert Deck([event("a", "Old")]).code == Deck([event("a", "New", cost=3)]).code


def test_every_slip_is_refused():
    code = DECK.code
    slips = {code.lower(), code.upper(), f"jp11{code[3:]}"}
    for at in range(len(code)):
        slips |= {code[:at], code[:at] + code[at + 1 :]}
        for char in string.ascii_letters + string.digits + "-_ ä":
            slips |= {code[:at] + char + code[at + 1 :], code[:at] + char + code[at:]}
    for a, b in itertools.combinations(range(len(code)), 2):
        slips.add(code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :])
    for slip in slips - {code}:
        with pytest.raises(DeckError, match="bad-deck-code"):
            deck_code.decode(slip, CARDS)


def test_the_checksum_sees_a_swap_at_any_distance():
    prime, base = deck_code._PRIME, deck_code._BASE
    assert all(prime % divisor for divisor in range(2, 450))
    assert all(pow(base, distance, prime) != 1 for distance in range(1, 20_000))


def test_new_cards_in_the_same_slots_change_nothing(crowd):
    decks = [Deck({card: 2, CARDS[0]: 1}) for card in CARDS[1:9]]
    assert any(slot_mates(card, 2, crowd) for card in CARDS[:9])
    assert [load_deck(deck.code, crowd) for deck in decks] == decks


def test_a_stranger_never_stands_in_for_a_missing_card(crowd):
    card, mates = next((card, mates) for card in CARDS if (mates := slot_mates(card, 1, crowd)))
    assert load_deck(Deck([card]).code, [*mates, card]) == Deck([card])
    assert refusal(Deck([card]).code, mates).code == "unknown-card"


@pytest.mark.parametrize("copies", [(1, 1), (1, 2), (2, 1)])
def test_two_cards_of_one_deck_in_the_same_slot(crowd, copies):
    pair = next((card, mates[0]) for card in CARDS if (mates := slot_mates(card, 2, crowd)))
    deck = Deck(dict(zip(pair, copies, strict=True)))
    assert load_deck(deck.code, crowd) == deck


def test_refusals_name_the_cause():
    assert "not loaded" in refusal(DECK.code, CARDS[1:]).message
    assert "Upgrade" in refusal(f"jp2{DECK.code[3:]}").message
    assert "20,000" in refusal("jp1" + "z" * 20_000).message
    assert "5,000" in refusal(deck_code.encode({"card-1": 10**30})).message


def test_a_forged_code_cannot_start_a_long_search(crowd):
    [(slot, _)] = Counter(deck_code._slot(card.id, 60) for card in crowd).most_common(1)
    forged = deck_code._spell([(slot, 1)] * 60, 0)
    assert refusal(forged, crowd).code == "limit"


@given(
    st.text(deck_code._DIGITS).map("jp1".__add__)
    | st.builds(
        deck_code._spell,
        st.lists(st.tuples(st.integers(0, 2**18), st.integers(1, 2**70))).map(sorted),
        st.integers(1, 2**48 - 1),
    )
)
def test_made_up_codes_are_refused(code):
    assert refusal(code).code in ("bad-deck-code", "unknown-card", "limit")
