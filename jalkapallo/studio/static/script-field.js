// The field for a card's script: its slips underlined, their fixes, and the words that may come next.
"use strict";
{
  const { el, button, say, fill } = jalka;
  const SHOWN_WORDS = 14;
  const BEGUN = /[\p{L}\p{N}+'’-]*$/u;

  /** A slip's place in the text. Its columns count characters, of which JavaScript takes some for two. */
  function span(text, { line, column, end_column: end }) {
    const lines = text.split("\n");
    const before = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    const letters = [...(lines[line - 1] ?? "")];
    return [column, end].map((at) => before + letters.slice(0, at - 1).join("").length);
  }

  function underlined(text, slips) {
    const parts = [];
    let done = 0;
    for (const slip of slips) {
      const [start, end] = span(text, slip);
      if (start < done) continue;
      parts.push(text.slice(done, start), el(`mark.${slip.severity}`, {}, text.slice(start, end)));
      done = end;
    }
    return [...parts, `${text.slice(done)}\n`];
  }

  /** The fix, with the words that differ from the script in bold. */
  function difference(script, fix) {
    const [old, now] = [script, fix].map((text) => text.split(/(?<=\s)/));
    let [head, tail] = [0, 0];
    while (head < now.length && old[head] === now[head]) head++;
    while (tail < now.length - head && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
    const part = (from, to) => now.slice(from, to).join("");
    return el("span", {}, part(0, head), el("b", {}, part(head, now.length - tail)), part(now.length - tail));
  }

  /** `typed(text)` is called at each change, and `moved()` when only the caret has moved. */
  jalka.scriptField = ({ typed, moved }) => {
    const mirror = el("div.mirror", { "aria-hidden": "true" });
    const input = el("textarea", {
      name: "script",
      id: "script",
      placeholder: say("script hint"),
      spellcheck: "false",
      "aria-describedby": "slips",
    });
    const words = el("div.words", { role: "group", "aria-label": say("next words") });
    const slips = el("ul.slips", { id: "slips", "aria-live": "polite" });
    let offered = [];
    let caret = 0;
    let drawn = "";

    /** As if it were typed, so that Ctrl-Z takes it back. */
    function put(text, start, end) {
      input.focus();
      input.setSelectionRange(start, end);
      if (document.execCommand("insertText", false, text)) return;
      input.setRangeText(text, start, end, "end");
      input.dispatchEvent(new Event("input"));
    }

    const begun = () => input.value.slice(0, input.selectionStart).match(BEGUN)[0];
    const finishes = (word) => word.toLowerCase().startsWith(begun().toLowerCase());

    function take(word) {
      const end = input.selectionStart;
      const before = input.value.slice(0, end);
      const after = /\s/.test(input.value[end] ?? "") ? "" : " ";
      if (/^[.,:;]/.test(word)) put(word + after, before.trimEnd().length, end);
      else if (finishes(word) && !/[.,:;]$/.test(before)) put(word + after, end - begun().length, end);
      else put(` ${word}${after}`, end, end);
    }

    function plain() {
      fill(mirror, `${input.value}\n`);
      caret = input.selectionStart;
    }

    input.addEventListener("input", () => {
      plain();
      typed(input.value);
    });
    for (const type of ["keyup", "click"]) {
      input.addEventListener(type, () => {
        if (caret === input.selectionStart) return;
        caret = input.selectionStart;
        moved();
      });
    }
    input.addEventListener("keydown", (event) => {
      const word = begun() && offered.find((each) => finishes(each) && each.length > begun().length);
      if (event.key !== "Tab" || event.shiftKey || !word) return;
      event.preventDefault();
      take(word);
    });

    function slip({ severity, message, fixes }) {
      const fix = (text) =>
        button("fix", "check", difference(input.value, text), () => put(text, 0, input.value.length));
      return el(`li.${severity === "error" ? "over" : "short"}`, {}, el("p", {}, message), fixes.map(fix));
    }

    return {
      element: el(
        "div.field",
        {},
        el("label.eyebrow", { for: "script" }, say("script")),
        el("div.script", {}, mirror, input),
        words,
        slips,
      ),
      input,
      write(text) {
        input.value = text;
        plain();
      },
      /** The studio's answer, which is about the text that the field has now. */
      show(answer) {
        fill(mirror, underlined(input.value, answer.slips));
        input.ariaInvalid = String(answer.slips.some((each) => each.severity === "error"));
        offered = answer.words;
        const state = JSON.stringify([input.value, answer.slips, offered]);
        if (state === drawn) return; // a button that is being pressed must stay
        drawn = state;
        fill(slips, answer.slips.map(slip));
        const chip = (word) => el("button.chip", { type: "button", tabindex: "-1", onclick: () => take(word) }, word);
        fill(words, offered.slice(0, SHOWN_WORDS).map(chip));
      },
    };
  };
}
