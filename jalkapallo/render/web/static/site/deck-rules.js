// The deck rules of catalog/decks/rules.py and hands.py. What holds of a single card, Python has worked out.
"use strict";
{
  /** Of a Map of cards to copies. `shirts` maps a shirt to its number of players. */
  function totals(counts) {
    const sums = { size: 0, players: 0, cost: 0, shirts: new Map() };
    for (const [card, copies] of counts) {
      sums.size += copies;
      sums.cost += copies * card.cost;
      if (card.kind !== "player") continue;
      sums.players += copies;
      sums.shirts.set(card.shirt, (sums.shirts.get(card.shirt) ?? 0) + copies);
    }
    return sums;
  }

  /** Each has a problem's `code`, its `message`, and the `cards` at fault. */
  function breaches(counts, { format, say }) {
    const found = [];
    const add = (code, slots, cards = []) =>
      found.push({ code, cards, message: say(code, { variant: format.name, ...slots }) });
    const { size, players, cost } = totals(counts);
    if (format.size !== null && size !== format.size) add("deck-size", { count: size, limit: format.size });
    if (players < format.minPlayers) add("too-few-players", { count: players, limit: format.minPlayers });
    if (format.budget !== null && cost > format.budget) add("over-budget", { count: cost, limit: format.budget });

    const printings = new Map(); // a card and its reprints are counted together
    for (const card of [...counts.keys()].sort((a, b) => (a.id < b.id ? -1 : 1))) {
      printings.set(card.countsAs, [...(printings.get(card.countsAs) ?? []), card]);
    }
    for (const cards of printings.values()) {
      const { id, name, legality } = cards.find((card) => card.id === card.countsAs) ?? cards[0];
      const count = cards.reduce((sum, card) => sum + counts.get(card), 0);
      if (legality.limit !== null && count > legality.limit)
        add("too-many-copies", { id, name, count, limit: legality.limit }, cards);
      if (legality.breach) add(legality.breach, { id, name }, cards);
    }
    return found;
  }

  function shuffled(cards) {
    const order = [];
    for (const card of cards) order.splice(Math.floor(Math.random() * (order.length + 1)), 0, card);
    return order;
  }

  function openingHand(counts, { handSize, redraw }) {
    const deck = shuffled([...counts].flatMap(([card, copies]) => Array(copies).fill(card)));
    const first = deck.splice(0, handSize);
    const redrawn = redraw && !first.some((card) => card.kind === "player" && card.shirt === 1); // H3
    // H4: a short deck goes on with the discards.
    return { hand: redrawn ? [...deck, ...shuffled(first)].slice(0, handSize) : first, redrawn };
  }

  jalka.deckRules = { totals, breaches, openingHand };
}
