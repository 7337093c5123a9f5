// All that is known of one card: its face, text, legality, errata, rulings and printings.
"use strict";
{
  const { el, icon } = jalka;

  /** `link(card)` leads to another card, `linkTo(facet, value)` to a gallery, and `under` goes below the face. */
  function cardPage(catalogue, card, { link, linkTo, under }) {
    const { say, lang } = catalogue;
    const days = new Intl.DateTimeFormat(lang === "en" ? "en-GB" : lang, { dateStyle: "long", timeZone: "UTC" });
    const date = (iso) => iso && el("time", { datetime: iso }, days.format(new Date(iso)));
    const section = (key, items) =>
      items.length && el("section", {}, el("h3", {}, say(key)), el("ul.history", {}, items));

    const point = (key, symbol, value) => el("li", {}, icon(symbol), el("b", {}, value), say(key));
    const change = ({ label, old, now }) =>
      el("p.change", {}, el("b", {}, label), el("del", {}, old || "–"), icon("right"), el("ins", {}, now || "–"));
    const erratum = (each) =>
      el("li", {}, date(each.date), each.changes.map(change), each.note && el("p", {}, each.note));
    const ruling = (each) => el("li", {}, date(each.date), el("p", {}, each.text));
    const fact = (label, values) => values.length && el("div", {}, el("dt", {}, label), el("dd", {}, values));
    const facet = (key) => {
      const { label, options = [] } = catalogue.facets.find((each) => each.key === key) ?? {};
      const own = options.filter(({ value }) => card.facets[key].includes(value));
      return fact(
        label,
        own.map((option) => el("a.chip", { href: linkTo(key, option.value) }, option.label)),
      );
    };
    const printing = (id) => {
      const other = catalogue.byId.get(id);
      return el("a.chip", { href: link(other) }, other.printing);
    };

    return el(
      "article.card-page",
      { "data-legality": card.legality.status },
      el("div.card-side", {}, catalogue.face(card), under),
      el(
        "div.card-facts",
        {},
        el("p.eyebrow", {}, card.typeLine),
        el("h2", {}, card.name),
        el(
          "ul.points",
          {},
          card.points.map((each) => point(...each)),
        ),
        card.text && el("p.rules", {}, card.text),
        card.flavour && el("p.flavour", {}, card.flavour),
        el("p.legality", {}, el("b", {}, card.legality.label), card.legality.text),
        section("errata", card.errata.map(erratum)),
        section("rulings", card.rulings.map(ruling)),
        el(
          "dl",
          {},
          ["tag", "does", "set", "rarity"].map(facet),
          card.facts.map(([key, text]) => fact(say(key), [text])),
          fact(say("printings"), card.printings.map(printing)),
        ),
      ),
    );
  }

  jalka.cardPage = cardPage;
}
