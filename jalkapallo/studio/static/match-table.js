// From a team's view, as `View.to_dict` gives it, to the table that pitch.js draws.
"use strict";
{
  const MOST_BACKS = 16;

  /** `cards` has each card's printed points, and its `order` in a hand. */
  jalka.tableOf = (view, cards) => {
    // A view does not tell copies apart, so a piece is the first, second or third of its card.
    const copies = new Map();
    function piece(entry, team) {
      const { attack, defence } = cards[entry.card ?? entry];
      const whole = { team, attack, defence, ...(entry.card ? entry : { card: entry }) };
      const name = `${whole.team} ${whole.card}`;
      copies.set(name, (copies.get(name) ?? 0) + 1);
      return { ...whole, piece: `${name} ${copies.get(name)}` };
    }
    function zone(entries, team) {
      const shown = entries.filter(Boolean).map((entry) => piece(entry, team));
      const backs = Math.min(entries.length - shown.length, MOST_BACKS);
      return { cards: shown, backs, rest: entries.length - shown.length - backs };
    }
    const inOrder = (a, b) => cards[a].order[0] - cards[b].order[0] || cards[a].order[1] - cards[b].order[1];

    const { attack_number: number, extra, turn, attacker, declared, out = [] } = view;
    const table = { number, extra, turn, attacker, declared, out };
    for (const team of ["home", "away"]) {
      const { formation, sideline = [], deck = view.deck, discard = view.discard, ...side } = view[team];
      table[team] = {
        ...side,
        formation: zone(formation, team),
        sideline: zone(sideline, team),
        points: team === view.attacker ? side.attack : side.defence,
        deck: deck.length,
        discard: discard.length,
      };
    }
    table.waiting = zone(view.waiting);
    for (const team of ["home", "away"]) {
      const { hand } = view[team];
      table[team].hand = zone([...hand.filter(Boolean).sort(inOrder), ...hand.filter((card) => !card)], team);
    }
    return table;
  };
}
