// The cards, the format and the words that render/web/site/catalogue.py worked out.
"use strict";
{
  /** `data`, with ways to find a card, draw it and say a phrase. Every component takes one. */
  function catalogue(data) {
    const cards = data.cards.map((card, place) => ({ ...card, place }));
    const byId = new Map(cards.map((card) => [card.id, card]));
    for (const [former, id] of data.formerIds) byId.set(former, byId.get(id));

    function say(key, slots = {}) {
      const wording = data.words[key];
      const form = typeof wording === "string" ? wording : wording[slots.count === 1 ? 0 : 1];
      return form.replace(/\{(\w+)\}/g, (_, slot) => slots[slot]);
    }

    // A face is a picture of what `card.spoken` says.
    const face = (card) => jalka.el("div.face", { "aria-hidden": "true" }, jalka.trusted(card.face));
    return { ...data, cards, byId, say, face };
  }

  jalka.catalogue = catalogue;
}
