// The deck builder: a gallery to pick from, beside the draft. On a phone they take turns.
"use strict";
{
  const { el, button, deckFigures, deckRules } = jalka;

  /**
   * `link` and `changed` are as for a gallery. `address()` is the deck's link, if it can have one,
   * and `extra` is an element to show among the deck's figures.
   */
  function builder(catalogue, draft, { link, changed, address, extra }) {
    const { say } = catalogue;
    const steppers = [];
    const onlyDeck = el("input", { type: "checkbox", oninput: () => show(gallery.query()) });
    const gallery = jalka.gallery(catalogue, {
      link,
      changed,
      beside: el("label.chip.only-deck", {}, onlyDeck, el("span", {}, say("only deck"))),
      under(card) {
        steppers.push(jalka.stepper(catalogue, draft, card));
        return steppers.at(-1).element;
      },
    });
    const dialogs = jalka.deckDialogs(catalogue, draft, { address, opened: () => turnTo(true) });
    const list = jalka.deckList(catalogue, draft, { link });

    const name = el("input.deck-name", {
      "aria-label": say("deck name"),
      placeholder: say("unnamed"),
      maxlength: 80,
      oninput: () => draft.rename(name.value),
    });
    const needCards = [
      button("primary", "share", say("share"), dialogs.share),
      button("plain", "shuffle", say("sample hand"), dialogs.hand),
    ];
    const figures = el("div.figures");
    const panel = el(
      "aside.deck",
      { "aria-label": say("deck"), tabindex: "-1" },
      el("h2.spoken", {}, say("deck")),
      name,
      el("div.deck-body", {}, figures, extra, list.element),
      el(
        "div.deck-actions",
        {},
        needCards,
        button("plain", "paste", say("paste"), dialogs.paste),
        button("plain", "plus", say("new deck"), () => draft.open()),
      ),
    );
    const brief = el("div.brief");
    const turn = button("primary", "", "", () => turnTo(!element.classList.contains("on-deck")));
    const spoken = el("p.spoken", { role: "status" });
    const skip = button("primary.skip", "", say("skip to deck"), () => panel.focus());
    const element = el(
      "div.builder",
      {},
      skip,
      gallery.element,
      panel,
      el("div.dock", {}, brief, turn),
      spoken,
      dialogs.element,
    );

    let placeInGallery = 0;
    function turnTo(deck) {
      turn.textContent = say(deck ? "add cards" : "see deck");
      if (deck === element.classList.contains("on-deck")) return;
      if (deck) placeInGallery = scrollY;
      element.classList.toggle("on-deck", deck);
      if (turn.offsetParent) scrollTo(0, deck ? 0 : placeInGallery);
    }

    function show(query) {
      gallery.show(query, (card) => !onlyDeck.checked || draft.copies(card) > 0);
    }

    draft.watch((event) => {
      const totals = deckRules.totals(draft.counts);
      const breaches = deckRules.breaches(draft.counts, catalogue);
      const verdict = deckFigures.verdict(breaches, catalogue);
      const messages = breaches.map((breach) => el("li", {}, breach.message));
      figures.replaceChildren(
        deckFigures.meters(totals, catalogue),
        el("div.breaches", { hidden: !totals.size }, verdict, el("ul", {}, messages)),
        deckFigures.curve(totals, catalogue),
      );
      brief.replaceChildren(deckFigures.meters(totals, catalogue), totals.size ? verdict.cloneNode(true) : "");
      list.draw(breaches);
      for (const each of steppers) each.refresh();
      for (const each of needCards) each.disabled = !totals.size;
      if (name.value !== draft.name) name.value = draft.name;
      const card = event?.detail;
      if (card)
        spoken.textContent = `${say("changed", { ...totals, name: card.name, copies: draft.copies(card) })} ${verdict.textContent}`;
    });
    draft.addEventListener("open", () => {
      onlyDeck.checked &&= draft.counts.size > 0;
      show(gallery.query());
    });
    turnTo(false);
    return { ...gallery, element, show, turnTo };
  }

  jalka.builder = builder;
}
