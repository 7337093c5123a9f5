// Cards under a search. Faces are drawn a screenful at a time, so the number of cards costs little.
"use strict";
{
  const { el, icon, button, arrange, remembered } = jalka;
  const BATCH = 24;

  /**
   * `link(card)` is where a face leads, `under(card)` may make controls to put below it,
   * `beside` goes next to the count, and `changed()` is called when the user changes the query.
   */
  function gallery(catalogue, { link, under, beside, changed }) {
    const { say } = catalogue;
    const search = jalka.searcher(catalogue);
    const form = jalka.filters(catalogue, refine);
    let query = new URLSearchParams();
    let within = () => true;
    let found = [];
    let drawn = 0;

    const tile = remembered((card) => {
      const { status, label } = card.legality;
      const stamp = status === "legal" ? "" : label;
      const spoken = [card.spoken, stamp, card.text].filter(Boolean).join(". ");
      const stamped = stamp && el("span.stamp", { "aria-hidden": "true" }, stamp);
      const face = el("a", { href: link(card) }, catalogue.face(card), stamped, el("span.spoken", {}, spoken));
      return el("li.tile", { "data-card": card.id, "data-legality": status }, face, under?.(card));
    });

    function clear() {
      refine(form.write(new URLSearchParams({ order: form.order.value })));
      form.search.focus();
    }

    const count = el("p.count", { role: "status" });
    const reset = button("link", "", say("clear"), clear);
    const grid = el("ul.tiles");
    const nothing = el(
      "div.nothing",
      {},
      icon("whistle"),
      el("h2", {}, say("nothing")),
      el("p", {}, say("nothing hint")),
    );
    const more = button("plain.more", "", say("more"), () => {
      const first = drawn;
      draw(drawn + BATCH);
      grid.children[first].firstChild.focus();
    });
    const nearEnd = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && draw(drawn + BATCH), {
      rootMargin: "500px",
    });
    const element = el(
      "div.gallery",
      {},
      form.bar,
      form.panel,
      el("div.results", {}, el("div.results-bar", {}, count, reset, beside, form.order), grid, nothing, more),
    );

    function draw(wanted) {
      drawn = Math.min(wanted, found.length);
      arrange(grid, found.slice(0, drawn).map(tile));
      more.hidden = drawn === found.length;
      nearEnd.disconnect(); // observing anew reports again, should a tall window want more yet
      nearEnd.observe(more);
    }

    function update() {
      found = search(query).filter(within);
      count.textContent = say("cards", { count: found.length });
      reset.hidden = [...query.keys()].every((key) => key === "order");
      nothing.hidden = found.length > 0;
      draw(BATCH);
    }

    function refine(wanted) {
      query = wanted;
      update();
      if (element.getBoundingClientRect().top < 0) element.scrollIntoView();
      changed?.();
    }

    return {
      element,
      query: () => query,
      found: () => found,
      focusSearch: () => form.search.focus(),
      /** Show what matches a query, among the cards that pass a test. */
      show(wanted, test = () => true) {
        query = form.write(wanted);
        within = test;
        update();
      },
    };
  }

  jalka.gallery = gallery;
}
