"""What the site works out in the browser, against Python, on generated decks."""

import json
import random
from collections import Counter

import attrs
import pytest

import jalkapallo as jp
from jalkapallo.catalog.decks.code import _slot
from tests.support.cards import event, player

# Wraps a function of (catalogue, counts, given), for decks that are lists of [id, copies].
ON_DECKS = """(json) => {
  const [decks, given] = JSON.parse(json);
  const catalogue = jalka.catalogue(jalkaData);
  const countsOf = (deck) => new Map(deck.map(([id, copies]) => [catalogue.byId.get(id), copies]));
  return JSON.stringify(decks.map((deck) => (%s)(catalogue, countsOf(deck), given)));
}"""
NO_FACES = "#decks"  # the screen that is quickest to draw
SEEDED = "() => { let s = 1; Math.random = () => (s = (s * 48271) % 2147483647) / 2 ** 31; }"
DECODE = """(codes) => {
  const catalogue = jalka.catalogue(jalkaData);
  return codes.map((code) => {
    try {
      const counts = jalka.codes.decode(code, catalogue);
      return Object.fromEntries([...counts].map(([card, copies]) => [card.id, copies]));
    } catch (error) {
      if (error instanceof jalka.codes.BadCode) return error.message;
      throw error;
    }
  });
}"""


def ids(deck):
    return {card.id: copies for card, copies in deck.counts.items()}


def on_decks(page, function, decks, given=None):
    """Playwright passes one string far faster than many small values."""
    lists = [list(ids(deck).items()) for deck in decks]
    return json.loads(page.evaluate(ON_DECKS % function, json.dumps([lists, given])))


def generated(cards, number=80):
    luck = random.Random(1)
    notable = [card for card in cards if card.set != "core" or card.id in ("poacher", "offside")]
    for _ in range(number):
        picked = luck.sample(list(cards), luck.randrange(25)) + luck.sample(notable, 2)
        yield jp.Deck({card: luck.choice((1, 1, 2, 2, 3, 3, 4, 70)) for card in picked})
    yield from (jp.Deck(), jp.load_deck("the-wall", cards), jp.load_deck("wing-play", cards))


@pytest.fixture(scope="module")
def site(league, tmp_path_factory):
    cards, variant = league
    return jp.write_site(cards, tmp_path_factory.mktemp("site"), variant=variant).index.parent


def test_codes_are_pythons_both_ways(visit, site, league):
    decks = list(generated(league[0]))
    page = visit((site / "en.html").as_uri() + NO_FACES)
    codes = [deck.code for deck in decks]
    assert on_decks(page, "(_, counts) => jalka.codes.encode(counts)", decks) == codes
    assert page.evaluate(DECODE, codes) == list(map(ids, decks))

    before_the_rename = jp.Deck({player("snowman"): 2, player("iceman"): 1}).code
    code = codes[0]
    slips = [code[:at] + "xy"[code[at] == "x"] + code[at + 1 :] for at in range(len(code))]
    slips += [code[:at] for at in range(len(code))] + ["jp1" + "z" * 300, code + "0"]
    assert set(page.evaluate(DECODE, slips)) == {"code is mistyped"}
    others = [before_the_rename, jp.Deck([player("stranger")]).code, "jp2abc", "jp1" + "z" * 30_000]
    expected = [{"iceman": 3}, "code needs cards", "code is newer", "code too large"]
    assert page.evaluate(DECODE, others) == expected


def test_cards_that_share_a_slot_and_long_ids_are_told_apart(visit, tmp_path):
    by_slot = {}
    twins = next(
        (by_slot[slot], name)
        for name in map("card-{}".format, range(10_000))
        if by_slot.setdefault(slot := _slot(name, 2), name) != name
    )
    first, second = map(event, twins)
    long = [event("x" * length) for length in (53, 54, 55, 56, 63, 64, 100)]  # SHA-256's padding
    decks = [{first: 1, second: 3}, {first: 3, second: 1}, {second: 2, long[0]: 1}, long]
    decks = list(map(jp.Deck, decks))
    page = visit(jp.write_site([first, second, *long], tmp_path).index.as_uri() + NO_FACES)
    assert page.evaluate(DECODE, [deck.code for deck in decks]) == list(map(ids, decks))


@pytest.mark.parametrize("lang", ["en", "fi"])
def test_breaches_totals_and_lists_are_pythons(visit, site, league, lang):
    cards, variant = league
    decks = list(generated(cards))
    judge = """(catalogue, counts) => {
      const { cost, shirts } = jalka.deckRules.totals(counts);
      const draft = new jalka.Draft();
      draft.open(counts, "Derby XI");
      const breaches = jalka.deckRules.breaches(counts, catalogue).map((b) => [b.code, b.message]);
      return [breaches, cost, [...shirts], draft.list];
    }"""
    judged = on_decks(visit((site / f"{lang}.html").as_uri() + NO_FACES), judge, decks)
    codes = set()
    for deck, (breaches, cost, shirts, listed) in zip(decks, judged, strict=True):
        problems = jp.check_deck(deck, variant, lang=lang)
        codes |= {problem.code for problem in problems}
        assert breaches == [[problem.code, problem.message] for problem in problems]
        assert cost == deck.cost
        assert dict(shirts) == Counter(card.shirt for card in deck if card.kind == "player")
        if deck:
            read = jp.parse_deck(listed, cards)
            assert (ids(read), read.name) == (ids(deck), "Derby XI")
    assert len(codes) == 6
    assert [] in [breaches for breaches, *_ in judged]


def test_sample_hands_have_the_exact_odds(visit, site, league):
    cards, variant = league
    one, other = cards["stopper"], cards["iceman"]
    decks = [jp.Deck({one: 2, other: 38}), jp.Deck({one: 1, other: 9}), jp.Deck({other: 3})]
    deal = """(catalogue, counts, redraw) => Array.from({ length: 4000 }, () =>
      jalka.deckRules.openingHand(counts, { ...catalogue.format, redraw }).hand
    ).map((hand) => hand.map((card) => card.shirt).join("")).join(" ")"""
    page = visit((site / "en.html").as_uri() + NO_FACES)
    page.evaluate(SEEDED)
    for redraw in (True, False):
        for deck, dealt in zip(decks, on_decks(page, deal, decks, redraw), strict=True):
            hands = dealt.split()
            assert set(map(len, hands)) == {min(7, len(deck))}
            assert max(hand.count("1") for hand in hands) == deck.count(one)
            odds = deck.stats(variant=attrs.evolve(variant, redraw=redraw)).shirt_one.after_redraw
            assert sum("1" in hand for hand in hands) / 4000 == pytest.approx(odds, abs=0.025)
