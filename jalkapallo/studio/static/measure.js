// The Measure screen: the whole set's report. One card's value is beside it in the editor.
"use strict";
{
  const { el, icon, say, project, runs } = jalka;
  const others = el("input", { type: "checkbox", name: "others" });

  jalka.measureScreen = () => {
    const control = runs.control("set", { symbol: "gauge", label: say("measure set"), order: () => ({}) });
    const report = jalka.setReport();
    const among = el("p.hint");
    const stale = el("p.notice.short", {}, say("cards changed"));
    const chip = el("label.chip", {}, others, el("span", {}, say("others too")));
    const intro = el(
      "div.nothing",
      {},
      icon("gauge"),
      el("h2", {}, say("measure intro")),
      el("p", {}, say("measure hint")),
    );
    let shown = null;

    function news() {
      const run = runs.get("set");
      const hasOwn = project.catalogue.cards.some((card) => project.isOwn(card.id));
      const sets = [...project.sets.values()].map((set) => set.name).join(", ");
      among.textContent = `${say("cards", { count: project.catalogue.cards.length })} · ${sets}`;
      control.show(run);
      [intro.hidden, report.element.hidden] = [Boolean(run?.report), !run?.report];
      chip.hidden = !run?.report || !hasOwn || project.ownSets.length === project.sets.size;
      stale.hidden = !run?.report || run.about.edition === project.edition;
      if (run?.report) shown = report.show(run, (card) => others.checked || !hasOwn || project.isOwn(card.id));
    }

    others.oninput = news;
    news();
    const heading = el(
      "div.heading",
      {},
      el("div", {}, el("h2", {}, say("set report")), among),
      chip,
      runs.settings(),
      control.element,
    );
    return {
      element: el("div.measure", {}, heading, stale, intro, report.element),
      news,
      changed: news,
      printable: () => ({ cards: shown ?? project.catalogue.cards.map((card) => card.id) }),
    };
  };
}
