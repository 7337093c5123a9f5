// Pictures of a card's value: an interval on an axis, and the same as it narrowed.
"use strict";
{
  const { el, say, signed, styled, fill } = jalka;
  const REACHES = [0.2, 0.3, 0.4, 0.6, 0.8, 1, 1.5, 2, 3, 5, 10];

  /** A round number of goals, on each side of zero, that takes in all the values. */
  const reachOf = (values) =>
    REACHES.find((reach) => values.every((value) => Math.abs(value) <= reach)) ?? REACHES.at(-1);
  const along = (value, reach) => 50 + 50 * Math.max(-1, Math.min(1, value / reach));

  /** The band of what is fair, with a card's interval on it. */
  function interval() {
    const element = el("div.interval", { "aria-hidden": "true" }, el("i"), el("b"));
    function show({ value, low, high }, reach, tolerance) {
      const at = (goals) => `${along(goals ?? 0, reach)}%`;
      element.classList.toggle("blank", value === null);
      styled(element, { low: at(low), value: at(value), high: at(high), from: at(-tolerance), to: at(tolerance) });
    }
    return { element, show };
  }

  function drawAxis(element, reach) {
    fill(
      element,
      [-reach, 0, reach].map((goals) => el("span", {}, goals ? signed(goals) : say("average"))),
    );
  }

  /** Matches run from the top down. `trail` has the matches, low, value and high of each report. */
  function funnel(trail, reach, tolerance) {
    const most = trail.at(-1)?.[0] ?? 1;
    const first = trail.length > 1 ? trail[0][0] : 0;
    const rows = trail.length === 1 ? [[0, ...trail[0].slice(1)], ...trail] : trail;
    const points = (column, among) =>
      among.map((row) => `${along(row[column], reach)},${(100 * (row[0] - first)) / (most - first || 1)}`).join(" ");
    const [from, to] = [along(-tolerance, reach), along(tolerance, reach)];
    // Only numbers go into this.
    return jalka.trusted(`<svg class="funnel" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <rect x="${from}" width="${to - from}" height="100"/><path d="M50 0V100"/>
      <polygon points="${points(1, rows)} ${points(3, rows.toReversed())}"/><polyline points="${points(2, rows)}"/></svg>`);
  }

  jalka.charts = { reachOf, interval, drawAxis, funnel };
}
