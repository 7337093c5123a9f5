// What is wrong in the designer's files.
"use strict";
{
  const { el, icon, say, link, project } = jalka;
  const MOST = 50;

  function row({ severity, message, file, line, cell, card, excerpt }) {
    const place = [file, cell ?? (line && say("line", { line: String(line) }))].filter(Boolean).join(" · ");
    const where = project.written.has(card) ? el("a", { href: link("write", { card }) }, place) : el("span", {}, place);
    return el(
      `li.${severity === "error" ? "over" : "short"}`,
      {},
      where,
      el("p", {}, message),
      excerpt && el("pre", {}, excerpt.replace(/^ {4}/gm, "")),
    );
  }

  /** Nothing, if there are none. Errors are shown at once, and warnings on request. */
  jalka.problemList = (problems) => {
    if (!problems.length) return null;
    const errors = problems.filter((problem) => problem.severity === "error");
    const warnings = problems.filter((problem) => problem.severity !== "error");
    const counts = [
      errors.length && say("errors", { count: errors.length }),
      warnings.length && say("warnings", { count: warnings.length }),
    ];
    return el(
      `details.problems.${errors.length ? "over" : "short"}`,
      { open: errors.length > 0 },
      el("summary", {}, icon("warning"), counts.filter(Boolean).join(", "), icon("down")),
      el("ul", {}, [...errors, ...warnings].slice(0, MOST).map(row)),
      problems.length > MOST && el("p.hint", {}, say("more problems", { count: problems.length - MOST })),
    );
  };
}
