// The Play screen: choosing a match. It is played on a page of its own, match.js.
"use strict";
{
  const { el, button, say, select, labelled, fill, ask, project, drafts, settings } = jalka;
  const choices = { card: "", bot: "greedy", deck: "", against: "" };

  jalka.playScreen = (address) => {
    for (const key of ["card", "deck"]) if (address.has(key)) choices[key] = address.get(key);
    const element = el("div.play");
    const face = el("div.face");
    const resume = el("a.plain", { href: jalka.address("match"), hidden: true });

    async function drawFace() {
      const draft = drafts.open(choices.card);
      const html = draft && (await ask("preview", draft)).face;
      if (draft && draft.key !== choices.card) return;
      fill(face, html ? jalka.trusted(html) : el("div.card-back", {}, jalka.icon("ball")));
    }

    async function kickOff() {
      const { card, bot, deck, against } = choices;
      await ask("match", { draft: drafts.open(card) ?? null, bot, deck, against: deck && against });
      location.href = jalka.address("match");
    }

    function changed() {
      const field = (key, label, options) => {
        const input = select(key, options, choices[key], (value) => {
          choices[key] = value;
          rival.hidden = !choices.deck;
          drawFace();
        });
        choices[key] = input.value;
        return labelled(say(label), input);
      };
      const cards = project.catalogue.cards.map((card) => [card.id, card.name]);
      const unsaved = drafts.unsaved().map((draft) => [draft.key, `${draft.name} (${say("unsaved").toLowerCase()})`]);
      const own = (wanted) => cards.filter(([id]) => project.isOwn(id) === wanted && !drafts.open(id)?.isUnsaved);
      const decks = project.decks.map((deck) => [deck.key, deck.name]);
      const built = address.has("deck") ? [[address.get("deck"), address.get("name") || say("unnamed")]] : [];
      const rival = field("against", "their deck", [...decks, ...built]);
      const form = el(
        "div.panel",
        {},
        el("h2", {}, say("play heading")),
        el("p.hint", {}, say("play hint")),
        field("card", "in your hand", [["", say("no card in hand")], ...unsaved, ...own(true), ...own(false)]),
        field(
          "bot",
          "opponent",
          settings.bots.map((bot) => [bot, jalka.botName(bot)]),
        ),
        field("deck", "your deck", [["", say("shared deck")], ...built, ...decks]),
        rival,
        button("primary", "ball", say("kick off"), kickOff),
        resume,
      );
      rival.hidden = !choices.deck;
      fill(element, el("div.turf", {}, face), form);
      drawFace();
    }

    changed();
    ask("match/score").then((match) => {
      resume.hidden = !match;
      resume.textContent = match && say(match.over ? "see match" : "resume", { score: match.score.join("–") });
    });
    return {
      element,
      changed,
      printable() {
        const draft = drafts.open(choices.card);
        return draft ? { draft, name: draft.name } : { cards: project.catalogue.cards.map((card) => card.id) };
      },
    };
  };
}
