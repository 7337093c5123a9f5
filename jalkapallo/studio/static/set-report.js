// What needs attention, and every card's value on one axis, as the matches come in.
"use strict";
{
  const { el, icon, say, signed, percent, link, fill, charts, project } = jalka;
  const VERDICTS = ["strong", "fair", "unclear", "weak"];
  const MOST_LINKS = 8;

  function row(id) {
    const name = el("a", { href: link("write", { card: id }) });
    const [text, figure, verdict] = [el("small"), el("b"), el("span.tag")];
    const [cost, played] = [el("span.share"), el("span.share")];
    const bar = charts.interval();
    const watch = el("a.round", { target: "_blank", title: say("watch"), "aria-label": say("watch") }, icon("play"));
    const about = el("div.about", {}, name, text);
    const element = el("li", { "data-card": id }, about, bar.element, figure, verdict, cost, played, watch);
    return (card, reach, tolerance) => {
      const { points = [], cost: printed } = project.catalogue.byId.get(id) ?? {};
      const figures = points.filter(([key]) => key !== "cost");
      element.dataset.verdict = card.verdict;
      if (name.textContent !== card.name) name.textContent = card.name;
      fill(
        text,
        figures.map(([key, symbol, value]) => el("span", { title: say(key) }, icon(symbol), value)),
        card.text,
      );
      bar.show(card, reach, tolerance);
      figure.textContent = card.value === null ? "" : signed(card.value);
      verdict.textContent = say(card.verdict);
      cost.textContent = [...new Set([printed, card.suggested_cost])].filter(Number.isInteger).join(" → ");
      played.textContent = card.drawn ? jalka.shareOfDraws(card, "played") : "";
      watch.hidden = card.match_seed === null;
      watch.href = jalka.watchAddress("set", card);
      return element;
    };
  }

  function summary(report) {
    const tile = (label, text) => el("div", {}, el("dt", {}, label), el("dd", {}, text));
    const goals = report.goals_per_match.toLocaleString(jalka.settings.lang, { maximumFractionDigits: 2 });
    return [
      tile(say("goals_per_match"), goals),
      ...["home_wins", "draws", "away_wins"].map((key) => tile(say(key), percent(report[key] / report.matches))),
    ];
  }

  /** Those about the match as a whole, and those about any of the cards that are shown. */
  function findings(report, shown) {
    const names = new Map(shown.map((card) => [card.id, card.name]));
    const chip = (card) => el("a.chip", { href: link("write", { card }) }, icon("pen"), names.get(card));
    const items = report.findings.flatMap(({ text, cards }) => {
      const own = cards.filter((card) => names.has(card));
      return cards.length && !own.length ? [] : el("li", {}, el("p", {}, text), own.slice(0, MOST_LINKS).map(chip));
    });
    return [el("h3", {}, say("findings")), items.length ? el("ul", {}, items) : el("p", {}, say("no findings"))];
  }

  jalka.setReport = () => {
    const rowOf = jalka.remembered(row);
    const [figures, counts, attention] = [el("dl.facts"), el("div.counts"), el("section.panel.findings")];
    const [axis, rows, about] = [el("div.axis"), el("ol.values"), el("p.hint")];
    const [card, ...others] = ["card", "value", "verdict", "fair cost", "played"].map((key) => el("h3", {}, say(key)));
    const head = el("div.values-head", { "aria-hidden": "true" }, card, axis, others);
    const element = el("div.report", {}, el("div.summary", {}, figures, counts), attention, head, rows, about);

    /** Of the cards that pass `test`. Gives their ids. */
    function show({ report, status }, test) {
      const cards = report.cards.filter(test);
      const reach = charts.reachOf([2 * report.tolerance, ...cards.map((each) => 1.15 * (each.value ?? 0))]);
      function count(verdict) {
        const { length } = cards.filter((each) => each.verdict === verdict);
        return el("span.tag", { "data-verdict": verdict }, el("b", {}, String(length)), say(verdict));
      }
      fill(figures, summary(report));
      fill(counts, VERDICTS.map(count));
      attention.hidden = status === "running"; // or it would say one thing and then another
      fill(attention, findings(report, cards));
      charts.drawAxis(axis, reach);
      jalka.arrange(
        rows,
        cards.map((each) => rowOf(each.id)(each, reach, report.tolerance)),
      );
      const run = say("about", { ...report, seed: String(report.seed), bot: jalka.botName(report.bot) });
      about.textContent = `${run}. ${say("band", report)} ${say("reading verdicts")}`;
      return cards.map((each) => each.id);
    }
    return { element, show };
  };
}
