// The Write screen: the designer's cards, with those that are unsaved or at fault above them.
"use strict";
{
  const { el, icon, button, say, link, fill, project, drafts } = jalka;
  const MOST_CHIPS = 60;

  function welcome() {
    const start = () => jalka.ask("project", {}).then(project.load);
    return el(
      "div.welcome",
      {},
      el(
        "div.fan",
        {},
        project.catalogue.cards
          .filter((card) => card.text)
          .slice(0, 3)
          .map(project.catalogue.face),
      ),
      el("h2", {}, say("welcome")),
      el("p", {}, say("welcome hint")),
      el("code", {}, project.folder),
      button("primary", "plus", say("start project"), start),
    );
  }

  function chips(state, title, cards) {
    const chip = ({ key, name }) => el("a.chip", { href: link("write", { card: key }) }, icon("pen"), name);
    return (
      cards.length > 0 && el(`section.aside.${state}`, {}, el("h3", {}, title), cards.slice(0, MOST_CHIPS).map(chip))
    );
  }

  function addCard() {
    const draft = drafts.create({ kind: "player", attack: 2, defence: 2, shirt: 1 });
    location.hash = link("write", { card: draft.key });
  }

  // They outlast the screen, so that the way back from a card leads to the same gallery.
  let query = new URLSearchParams();
  const others = el("input", { type: "checkbox", name: "others" });

  jalka.writeScreen = () => {
    const element = el("div.write");
    let gallery;

    const show = () => gallery.show(query, (card) => others.checked || project.isOwn(card.id));
    others.oninput = show;

    function changed() {
      if (project.empty) return fill(element, welcome());
      const { catalogue, ownSets } = project;
      const [top, wasTyping, drawn] = [scrollY, document.activeElement?.name === "q", element.offsetHeight];
      gallery = jalka.gallery(catalogue, {
        link: (card) => link("write", { card: card.id }),
        changed() {
          query = gallery.query();
        },
        beside: el(
          "label.chip",
          { hidden: ownSets.length === project.sets.size },
          others,
          el("span", {}, say("others too")),
        ),
      });
      const faulty = [...project.written.keys()].filter((key) => !catalogue.byId.has(key)).map(drafts.open);
      const undo = button("plain", "undo", say("undo"), project.takeBack);
      Object.assign(undo, { disabled: !project.undo, title: project.undo ?? "" });
      const add = Object.assign(button("primary", "plus", say("new card"), addCard), { disabled: !ownSets.length });
      const title = el(
        "div",
        {},
        el("h2", {}, ownSets.map((set) => set.name).join(", ") || project.title),
        el("p.hint", {}, ownSets.map((set) => set.file).join(", ")),
      );
      jalka.styled(element, { held: `${top ? drawn : 0}px` }); // or the window would jump while faces are drawn
      fill(
        element,
        el("div.heading", {}, title, undo, add),
        jalka.problemList(project.problems),
        chips("over", say("at fault"), faulty),
        chips("short", say("unsaved"), drafts.unsaved()),
        gallery.element,
      );
      show();
      if (wasTyping) gallery.focusSearch();
    }

    changed();
    return {
      element,
      changed,
      focusSearch: () => gallery?.focusSearch(),
      printable: () => ({ cards: gallery?.found().map((card) => card.id) ?? [] }),
    };
  };
}
