// What the editor has to say of a card and its file: a clash, cells to paste, or why it cannot be saved.
"use strict";
{
  const { el, button, say, project, settings } = jalka;
  const notice = (state, ...children) => el(`div.notice.${state}`, {}, ...children);

  function shown(value) {
    if (value === null || value === undefined) return "–";
    return typeof value === "object" ? Object.values(value).map(shown).join(" / ") : String(value);
  }

  function clash(draft, key, settled) {
    const label = settings.words[`${key} field`] ? say(`${key} field`) : key;
    const side = (title, value, action, choose) =>
      el(
        "div",
        {},
        el("h3", {}, say(title)),
        el("p.quoted", {}, shown(value)),
        button("plain", "", say(action), () => {
          choose();
          settled();
        }),
      );
    return notice(
      "over.clash",
      el("p", {}, say("clash on", { field: label, file: draft.file })),
      el(
        "div.pair",
        {},
        side("theirs", draft.written.data[key], "take theirs", () => draft.takeTheirs(key)),
        side("mine", draft.changes[key], "keep mine", () => draft.keepMine(key)),
      ),
    );
  }

  function copier(label, text) {
    return button("plain", "copy", label, async () => {
      await navigator.clipboard.writeText(text);
      jalka.toast(say("copied"));
    });
  }

  /** As a spreadsheet reads a cell from the clipboard. */
  const quoted = (text) => (/^"|[\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

  /** The cells as one row, and the first of them. */
  function asRow(cells) {
    const column = (cell) =>
      [...cell.match(/([A-Z]+)\d+$/)[1]].reduce((sum, letter) => 26 * sum + letter.charCodeAt() - 64, 0);
    const placed = cells.filter(([, cell]) => cell).sort((a, b) => column(a[1]) - column(b[1]));
    const row = [];
    for (const [, cell, text] of placed) row[column(cell) - column(placed[0][1])] = quoted(text);
    return placed.length > 0 && copier(say("copy row", { cell: placed[0][1] }), row.join("\t"));
  }

  function cellsToPaste(draft, cells) {
    const row = ([title, cell, text]) =>
      el(
        "tr",
        {},
        el("th", {}, cell ?? say("new column"), el("small", {}, title)),
        el("td.quoted", {}, text || el("i", {}, say("empty cell"))),
        el("td", {}, text && copier(say("copy"), quoted(text))),
      );
    const filled = draft.written ? cells : cells.filter(([, , text]) => text);
    return notice(
      "short.cells",
      el("p", {}, say(filled.length ? "paste cells" : "is a sheet", { file: draft.file })),
      filled.length > 0 && el("table", {}, filled.map(row)),
      !draft.written && asRow(filled),
    );
  }

  /** `answer` is the latest preview, and `settled()` is called when a clash has been decided. */
  jalka.notices = (draft, answer, settled) => {
    const { file, written, key, access } = draft;
    // Whatever is wrong within the card, the preview says as it is typed.
    const told = [...answer.faults, ...answer.slips.map((slip) => slip.message)];
    const fromFile = project.problems.filter(
      (each) => each.card === key && !draft.isUnsaved && !told.includes(each.message),
    );
    return [
      ...draft.clashes.map((each) => clash(draft, each, settled)),
      ...answer.faults.map((fault) => notice("over", fault)),
      ...fromFile.map((each) => notice(each.severity === "error" ? "over" : "short", each.message)),
      !written && !draft.isNew && notice("short", say("gone", { file })),
      access === "outside" && notice("quiet", say("not yours")),
      project.amended.includes(key) && notice("short", say("amended")),
      draft.data.reprints && notice("quiet", say("is a reprint", { id: draft.data.reprints })),
      access === "sheet" && cellsToPaste(draft, answer.cells),
    ];
  };
}
