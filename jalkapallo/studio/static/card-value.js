// What one card is worth, as the matches come in, and the edits that would make it fair.
"use strict";
{
  const { el, icon, button, say, signed, fill, runs, charts, drafts, project, settings } = jalka;
  const PLAYED_BY = ["kind", "attack", "defence", "shirt", "tags", "script"];

  /** The way to a match of a run in which a card mattered. */
  jalka.watchAddress = (kind, { match_seed: seed, move }) =>
    `${jalka.address(`run/${kind}/match`, { seed })}#move=${move}`;

  /** A card that returns to the hand is played more often than it is drawn. */
  jalka.shareOfDraws = (card, key) => jalka.percent(Math.min(1, card[key] / card.drawn));

  function facts(card) {
    const share = (key) => card.drawn > 0 && [say(key), jalka.shareOfDraws(card, key)];
    const has = (key) => (card[key] ?? null) !== null;
    return [
      share("played"),
      share("stuck"),
      has("worth") && [say("worth"), card.worth.toLocaleString(settings.lang, { maximumFractionDigits: 1 })],
      has("suggested_cost") && [say("fair cost"), String(card.suggested_cost)],
    ]
      .filter(Boolean)
      .map(([label, text]) => el("div", {}, el("dt", {}, label), el("dd", {}, text)));
  }

  /** `applied()` is called when an edit has been made to the draft. */
  jalka.cardValue = (draft, { applied }) => {
    const order = () => ({ draft });
    const measuring = runs.control("card", { symbol: "gauge", label: say("measure card"), order });
    const tuning = runs.control("tune", { look: "plain", symbol: "pen", label: say("find edits"), order });
    const [figure, verdict, span, note] = [el("b"), el("span.tag"), el("p.hint"), el("p.hint")];
    const [chart, bar, axis, list] = [el("div"), charts.interval(), el("div.axis"), el("dl.facts")];
    const watch = el("a.plain", { target: "_blank" }, icon("play"), say("watch"));
    const stale = el("p.notice.short", {}, say("measured before"));
    const result = el(
      "div.result",
      {},
      el("div.headline", {}, figure, el("span", {}, say("goals")), verdict),
      span,
      el("div.chart", {}, chart, bar.element, axis),
      list,
      note,
      watch,
    );
    const intro = el("p.hint", {}, say("value hint"));
    const edits = el("div.edits");
    let editsDrawn = "";

    /** The run of a kind, if it is about this card under any key that it has had. */
    function runOf(kind) {
      const run = runs.get(kind);
      const { key, file } = run?.about.draft ?? {};
      const wasNew = key?.startsWith("+") && file === draft.file && drafts.same(run.about.data.name, draft.data.name);
      return key === draft.key || wasNew ? run : undefined;
    }
    const isStale = (run) => PLAYED_BY.some((key) => !drafts.same(run.about.data[key], draft.data[key]));

    function drawValue(run) {
      const card = run?.report?.cards[0];
      [result.hidden, intro.hidden, stale.hidden] = [!card, Boolean(card), !card || !isStale(run)];
      if (!card) return;
      const { tolerance, matches } = run.report;
      const known = card.value !== null;
      const reach = charts.reachOf(known ? [card.low * 1.3, card.high * 1.3, 3 * tolerance] : [0.5]);
      result.dataset.verdict = card.verdict;
      result.classList.toggle("stale", isStale(run));
      figure.textContent = known ? signed(card.value) : "?";
      verdict.textContent = say(card.verdict);
      const ends = known && say("span", { low: signed(card.low), high: signed(card.high) });
      span.textContent = [ends, say("matches", { count: matches })].filter(Boolean).join(" · ");
      fill(chart, charts.funnel(run.trail, reach, tolerance));
      bar.show(card, reach, tolerance);
      charts.drawAxis(axis, reach);
      fill(list, facts(card));
      const rivals = (card.outclasses ?? []).map((id) => project.catalogue.byId.get(id)?.name ?? id);
      const remarks = [
        rivals.length && say("outclasses", { cards: rivals.join(", ") }),
        run.status !== "running" && card.note,
      ];
      note.textContent = remarks.filter(Boolean).join(" ");
      watch.hidden = card.match_seed === null;
      watch.href = jalka.watchAddress("card", card);
    }

    async function apply(changes) {
      draft.set(changes);
      if (draft.access === "text" && draft.written && !draft.clashes.length) {
        await draft.save();
        jalka.toast(say("saved to", { file: draft.file }), { action: project.undoButton() });
      }
      applied();
      await runs.start("card", order());
    }

    function edit({ changes, value }, texts, before) {
      const change = ([key, now]) =>
        key === "script"
          ? el("p", {}, texts[settings.lang])
          : el("p", {}, `${say(`${key} field`)} ${before[key] ?? 0} → `, el("b", {}, String(now)));
      return el(
        "li",
        {},
        el(
          "div",
          {},
          Object.entries(changes).map(change),
          el("small.hint", {}, `${signed(value)} ${say("goals")} · ${say("fair")}`),
        ),
        draft.access !== "outside" && button("primary", "", say("apply"), () => apply(changes)),
      );
    }

    function drawEdits(run) {
      const found = run?.tuning && !isStale(run) ? run.tuning : null;
      if (editsDrawn === `${Boolean(found) && run.serial}`) return;
      editsDrawn = `${Boolean(found) && run.serial}`;
      if (!found) return fill(edits);
      const rows = found.edits.map((each, at) => edit(each, run.texts[at], run.about.data));
      const none = say(found.before.verdict === "fair" ? "already fair" : "no edit");
      fill(edits, rows.length ? el("ul", {}, rows) : el("p.hint", {}, none));
    }

    function news() {
      const [measured, tuned] = [runOf("card"), runOf("tune")];
      measuring.show(measured);
      tuning.show(tuned);
      drawValue(measured);
      drawEdits(tuned);
    }

    const element = el(
      "section.value.panel",
      {},
      el("h3", {}, say("value")),
      intro,
      stale,
      result,
      measuring.element,
      tuning.element,
      edits,
      runs.settings(),
    );
    news();
    return { element, news };
  };
}
