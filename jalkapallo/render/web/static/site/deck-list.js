// The cards of the draft under headings, and the buttons that add and remove a copy.
"use strict";
{
  const { el, icon, iconButton, arrange, remembered } = jalka;

  /** "− 2 +". `refresh()` brings it up to date with the draft. */
  function stepper({ say, limits }, draft, card) {
    const figure = el("b");
    const less = iconButton(
      "minus",
      say("remove", card),
      () => draft.copies(card) && draft.set(card, draft.copies(card) - 1),
    );
    const more = iconButton("plus", say("add", card), () => {
      if (jalka.deckRules.totals(draft.counts).size < limits.deckCards) draft.set(card, draft.copies(card) + 1);
    });
    const element = el("div.stepper", {}, less, figure, more);
    function refresh() {
      const copies = draft.copies(card);
      figure.textContent = copies;
      element.dataset.copies = copies;
      less.ariaDisabled = String(!copies); // a disabled button would drop the focus
      return element;
    }
    return { element: refresh(), refresh };
  }

  function deckList(catalogue, draft, { link }) {
    const { say } = catalogue;
    const row = remembered((card) => {
      const steps = stepper(catalogue, draft, card);
      const mark = el(
        `span.shirt.${card.kind}`,
        { "aria-hidden": "true" },
        icon(card.symbol),
        card.shirt && el("b", {}, String(card.shirt)),
      );
      const cost = el(
        "small",
        { title: say("cost") },
        icon("coin"),
        el("span.spoken", {}, say("cost")),
        String(card.cost),
      );
      const element = el(
        "li",
        { "data-card": card.id },
        mark,
        el("a", { href: link(card) }, card.name),
        cost,
        steps.element,
      );
      return { element, steps };
    });
    const groups = ["player", "event", "referee"].map((kind) => {
      const [total, rows] = [el("span"), el("ul")];
      return { kind, total, rows, element: el("section", {}, el("h3", {}, say(`${kind} heading`), total), rows) };
    });
    const empty = el("p.empty", {}, icon("ball"), say("empty deck"));
    const element = el(
      "div.deck-list",
      { tabindex: "-1" },
      empty,
      groups.map((group) => group.element),
    );

    function draw(breaches) {
      const hadFocus = element.contains(document.activeElement);
      const faulty = new Set(breaches.flatMap((breach) => breach.cards));
      for (const { kind, total, rows, element: section } of groups) {
        const cards = draft.cards.filter((card) => card.kind === kind);
        total.textContent = cards.reduce((sum, card) => sum + draft.copies(card), 0);
        section.hidden = !cards.length;
        arrange(
          rows,
          cards.map((card) => row(card).element),
        );
        for (const card of cards) {
          row(card).steps.refresh();
          row(card).element.classList.toggle("over", faulty.has(card));
        }
      }
      empty.hidden = draft.counts.size > 0;
      if (hadFocus && !element.contains(document.activeElement)) element.focus({ preventScroll: true });
    }

    return { element, draw };
  }

  Object.assign(jalka, { stepper, deckList });
}
