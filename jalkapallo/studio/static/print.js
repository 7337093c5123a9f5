// Printing what is on the screen: some cards, one card as it stands in the editor, or a deck.
"use strict";
{
  const { el, icon, say, select, labelled, fill, runs } = jalka;
  const modal = jalka.dialog("print-dialog", say);
  document.body.append(modal.element);
  let news = () => {};
  runs.addEventListener("change", () => news());

  /** `what` is the `cards`, `draft` or `deck` of an order, perhaps with a `name` for it. */
  jalka.print = ({ name, ...what }) => {
    const title = el("h2", {}, say("print"));
    if (what.cards?.length === 0) return modal.open(say("print"), title, el("p.hint", {}, say("nothing to print")));
    const copies = select(
      "copies",
      [
        ["", say(what.deck ? "deck's copies" : "own copies")],
        ...[1, 3, 9].map((count) => [count, say("of each", { count })]),
      ],
      what.deck ? "" : 1,
    );
    const paper = select(
      "paper",
      [
        ["a4", "A4"],
        ["letter", "Letter"],
      ],
      "a4",
    );
    const [backs, extras] = ["backs", "extras"].map((key) => el("input", { type: "checkbox", name: key }));
    const outcome = el("div.outcome");
    let before = runs.get("print")?.serial ?? 0; // an older PDF is of something else
    const control = runs.control("print", {
      symbol: "print",
      label: say("make pdf"),
      counted: false,
      order: () => ({
        ...what,
        copies: Number(copies.value) || null,
        paper: paper.value,
        backs: backs.checked,
        extras: extras.checked,
      }),
    });
    function outdate() {
      if (!runs.isRunning("print")) before = runs.get("print")?.serial ?? 0;
      news();
    }

    news = () => {
      const run = runs.get("print")?.serial > before ? runs.get("print") : undefined;
      const done = run?.status === "done";
      control.show(run);
      control.element.hidden = done;
      const pdf =
        done &&
        el(
          "a.primary",
          { href: jalka.address("cards.pdf"), target: "_blank" },
          icon("print"),
          say("open pdf", { count: run.cards }),
        );
      fill(
        outcome,
        pdf,
        done && el("p.hint", {}, say("actual size")),
        done && run.warnings.map((text) => el("p.notice.short", {}, text)),
      );
    };
    news();
    modal.open(
      say("print"),
      title,
      el("p.hint", {}, name ?? say("on the screen", { count: what.cards.length })),
      el("div.pair", { oninput: outdate }, labelled(say("copies field"), copies), labelled(say("paper"), paper)),
      el(
        "div.chips",
        { oninput: outdate },
        [backs, extras].map((box) => el("label.chip", {}, box, el("span", {}, say(box.name)))),
      ),
      control.element,
      outcome,
    );
  };
}
