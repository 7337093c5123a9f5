// What the studio adds to the deck builder: exact odds, completing the deck, trying it, and saving it.
"use strict";
{
  const { el, button, say, percent, fill, styled, ask, select, labelled, link, project, runs } = jalka;
  const SHOWN_ODDS = 6;
  // These outlast the builder, which is made anew when a file changes.
  let leaf = "list";
  let query = "";
  let rival = "";
  let taken = 0; // the last completion that has been put into a deck

  const bar = (label, share) =>
    el("li", {}, el("span", {}, label), styled(el("i"), { share }), el("b", {}, percent(share, 1)));

  /** The deck's list, its odds and its trials take turns under its figures. */
  function leaves() {
    function chip(value) {
      const oninput = () => {
        leaf = value;
      };
      const input = el("input", { type: "radio", name: "leaf", value, checked: value === leaf, oninput });
      return el("label.chip", {}, input, el("span", {}, say(`${value} leaf`)));
    }
    return el("div.leaves", { role: "radiogroup", "aria-label": say("deck") }, ["list", "odds", "trials"].map(chip));
  }

  function odds(draft) {
    const list = el("ul.odds");
    const found = el("ul.odds");
    const holding = el("input", {
      name: "holding",
      value: query,
      placeholder: "tag:forward",
      spellcheck: "false",
      oninput: update,
    });
    const element = el(
      "section.of-odds",
      {},
      el("h3", {}, say("odds")),
      list,
      labelled(say("holding"), holding),
      found,
    );
    let latest = 0;
    async function update() {
      query = holding.value;
      element.hidden = !draft.counts.size;
      const asked = ++latest;
      if (element.hidden) return;
      const answer = await ask("deck/odds", { code: draft.code, holding: holding.value });
      if (asked !== latest) return;
      fill(
        list,
        answer.fielding.slice(0, SHOWN_ODDS).map(([count, share]) => bar(say("fielding", { count }), share)),
      );
      const matching = "holding" in answer && bar(say("matching", { count: answer.matching }), answer.holding);
      fill(found, answer.fault ? el("li.hint", {}, answer.fault) : matching);
    }
    draft.watch(update);
    return element;
  }

  function record({ wins, draws, losses }) {
    const matches = wins + draws + losses;
    const parts = Object.entries({ wins, draws, losses });
    return [
      el(
        "div.record",
        {},
        parts.map(([key, count]) => styled(el(`i.${key}`), { share: count })),
      ),
      el("p", {}, say("record", Object.fromEntries(parts.map(([key, count]) => [key, percent(count / matches)])))),
      el("p.hint", {}, say("matches", { count: matches })),
    ];
  }

  /** `saved()` is called when the deck has been written to the folder. */
  jalka.deckLab = (draft, { saved }) => {
    const code = () => (draft.counts.size ? draft.code : "");
    const against = select(
      "against",
      project.decks.map((deck) => [deck.key, deck.name]),
      rival,
      (key) => {
        rival = key;
        news();
      },
    );
    const order = () => ({ deck: code(), against: against.value });
    const completing = runs.control("complete", { look: "plain", symbol: "plus", label: say("complete"), order });
    const trying = runs.control("try", { look: "plain", symbol: "gauge", label: say("try it"), order });
    const [completed, tried] = [el("div.outcome"), el("div.outcome")];
    const playLink = jalka.linkButton("plain", "play", say("play with it"), "");

    async function save() {
      const { file } = await ask("deck", { code: code(), name: draft.name });
      saved();
      jalka.toast(say("saved to", { file }));
    }
    const saveButton = button("primary", "check", say("save"), save);

    function take(run) {
      taken = run.serial;
      draft.open(jalka.codes.decode(run.code, project.catalogue), draft.name);
      draft.rename(draft.name); // which counts as an edit, and so puts it on the shelf
    }

    function news() {
      const [completion, trial] = [runs.get("complete"), runs.get("try")];
      completing.show(completion);
      trying.show(trial);
      // Only into the deck that it began from: the designer may have gone on building.
      if (completion?.code && taken !== completion.serial && completion.about.deck === code()) take(completion);
      if (!completion?.code) fill(completed);
      else if (completion.code === code()) {
        const [points, low, high] = ["value", "low", "high"].map((key) => percent(completion.points[key]));
        fill(completed, el("p", {}, say("completed", { points, low, high })));
      } else if (taken !== completion.serial)
        fill(
          completed,
          button("link", "", say("open completed"), () => take(completion)),
        );
      else fill(completed);
      const isOfThis = trial?.status === "done" && trial.about.deck === code() && trial.about.against === against.value;
      fill(tried, isOfThis && record(trial));
      trying.start.disabled = !code() || !against.value;
      saveButton.disabled = !code();
      playLink.hidden = !code();
      playLink.href = link("play", { deck: code(), name: draft.name });
    }

    draft.watch(news);
    const trials = el(
      "section.of-trials",
      {},
      labelled(say("against"), against),
      trying.element,
      tried,
      completing.element,
      completed,
      playLink,
      runs.settings(),
    );
    return { element: el("div.deck-lab", {}, leaves(), odds(draft), trials), saveButton, news };
  };
}
