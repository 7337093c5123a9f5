// Pictures of a deck's numbers: the meters, the shirt curve and the verdict.
"use strict";
{
  const { el, icon } = jalka;
  const LEAST_SHIRTS = 4;

  /** Size, players and cost, each against what the format asks. */
  function meters(totals, { format, say }) {
    function meter(key, value, target, state, sign = "/") {
      const bar = el("i");
      bar.style.setProperty("--share", target ? Math.min(1, value / target) : 0);
      const figure = el("span", {}, el("b", {}, String(value)), target !== null && ` ${sign} ${target}`);
      return el(
        `li.meter.${target === null ? "short" : state}`,
        { "data-meter": key },
        el("small", {}, say(key)),
        figure,
        bar,
      );
    }
    const { size, players, cost } = totals;
    return el(
      "ul.meters",
      {},
      meter("size", size, format.size, size === format.size ? "met" : size > format.size ? "over" : "short"),
      meter("players", players, format.minPlayers || null, players >= format.minPlayers ? "met" : "short", "≥"),
      meter("cost", cost, format.budget, cost > format.budget ? "over" : size >= format.size ? "met" : "short"),
    );
  }

  function curve({ shirts }, { say }) {
    const most = Math.max(1, ...shirts.values());
    const columns = Array.from({ length: Math.max(LEAST_SHIRTS, ...shirts.keys()) }, (_, at) => {
      const [shirt, count] = [at + 1, shirts.get(at + 1) ?? 0];
      const bar = el("i", { "data-count": count || "" });
      bar.style.setProperty("--share", count / most);
      const label = { role: "img", "aria-label": say("shirt count", { shirt, count }) };
      return el("div", label, bar, el("span.shirt", {}, icon("shirt"), el("b", {}, String(shirt))));
    });
    return el("div.curve", { role: "group", "aria-label": say("curve") }, columns);
  }

  function verdict(breaches, { format, say }) {
    const count = breaches.length;
    const text = count ? say("breaches", { count }) : say("deck is legal", { variant: format.name });
    return el(`span.verdict.${count ? "over" : "met"}`, {}, icon(count ? "warning" : "check"), text);
  }

  jalka.deckFigures = { meters, curve, verdict };
}
