// Decks to open: the league's, and those that the player has built in this browser.
"use strict";
{
  const { el, icon, iconButton, deckFigures, deckRules } = jalka;
  const FANNED = 3;

  /** `link({code, name})` opens a deck, and `link()` a new one. */
  function decksPage(catalogue, shelf, { link }) {
    const { say } = catalogue;
    const element = el("div.decks-page", { tabindex: "-1" });

    function summary(code) {
      let counts;
      try {
        counts = jalka.codes.decode(code, catalogue);
      } catch (error) {
        if (!(error instanceof jalka.codes.BadCode)) throw error;
        return { stars: [], figures: el("p.fault", {}, say(error.message)) };
      }
      const totals = deckRules.totals(counts);
      const weight = (card) => card.cost * counts.get(card);
      return {
        stars: [...counts.keys()].sort((a, b) => weight(b) - weight(a) || a.place - b.place).slice(0, FANNED),
        figures: [
          deckFigures.meters(totals, catalogue),
          deckFigures.verdict(deckRules.breaches(counts, catalogue), catalogue),
        ],
      };
    }

    function tile(deck) {
      const { stars, figures } = summary(deck.code);
      const name = deck.name || say("unnamed");
      function remove() {
        if (!confirm(say("confirm delete", { name }))) return;
        shelf.remove(deck.key);
        show();
        element.focus();
      }
      return el(
        "li.deck-tile",
        {},
        el("div.fan", {}, stars.map(catalogue.face)),
        el("h3", {}, el("a", { href: link(deck) }, name)),
        deck.author && el("p.eyebrow", {}, deck.author),
        deck.notes && el("p.hint", {}, deck.notes),
        figures,
        deck.key && iconButton("bin", say("delete", { name }), remove),
      );
    }

    function show() {
      const section = (key, tiles) =>
        el(
          "section",
          { hidden: !tiles.length },
          el("h2", {}, say(key)),
          el("p.hint", {}, say(`${key} hint`)),
          el("ul", {}, tiles),
        );
      const fresh = el(
        "li.deck-tile.fresh",
        {},
        icon("plus"),
        el("h3", {}, el("a", { href: link() }, say("new deck"))),
      );
      element.replaceChildren(
        section("league decks", catalogue.decks.map(tile)),
        section("your decks", [...shelf.decks().map(tile), fresh]),
      );
    }

    return { element, show };
  }

  jalka.decksPage = decksPage;
}
