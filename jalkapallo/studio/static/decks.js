// The Decks screen: the site's page of decks and its deck builder, over the folder's cards and lists.
"use strict";
{
  const { el, link, fill, project } = jalka;
  const shelfOf = (draft) => jalka.shelf(`jalkapallo decks ${project.folder}`, draft);
  const deckLink = ({ code = "new", name = "" } = {}) => link("decks", { deck: code, ...(name && { name }) });

  jalka.decksScreen = () => {
    const element = el("div");
    function changed() {
      const decks = project.decks.map(({ key, own, ...deck }) => ({
        ...deck,
        author: own ? key : jalka.say("shipped"),
      }));
      const page = jalka.decksPage({ ...project.catalogue, decks }, shelfOf(new jalka.Draft()), { link: deckLink });
      page.show();
      fill(element, page.element);
    }
    changed();
    return { element, changed, printable: () => ({ cards: [] }) };
  };

  function decoded(code) {
    try {
      return code === "new" ? new Map() : jalka.codes.decode(code, project.catalogue);
    } catch (error) {
      if (!(error instanceof jalka.codes.BadCode)) throw error;
      jalka.toast(jalka.say(error.message), { bad: true });
      return new Map();
    }
  }

  jalka.builderScreen = (address) => {
    const element = el("div");
    let [draft, builder, lab] = [];

    function mount(counts, name) {
      const { catalogue } = project;
      const query = builder?.query() ?? new URLSearchParams();
      const onDeck = builder ? builder.element.classList.contains("on-deck") : counts.size > 0;
      draft = new jalka.Draft();
      const shelf = shelfOf(draft);
      draft.open(counts, name);
      lab = jalka.deckLab(draft, {
        saved() {
          const { counts: kept, code, name: title } = draft;
          const shelved = shelf.decks().find((deck) => deck.code === code && deck.name === title);
          if (shelved) shelf.remove(shelved.key);
          draft.open(kept, title);
        },
      });
      builder = jalka.builder(catalogue, draft, {
        link: (card) => link("write", { card: card.id }),
        extra: lab.element,
      });
      draft.watch(() => {
        const here = deckLink({ code: draft.counts.size ? draft.code : undefined, name: draft.name });
        if (element.isConnected) history.replaceState(null, "", here);
      });
      builder.element.querySelector(".deck-actions").prepend(lab.saveButton);
      fill(element, builder.element);
      builder.show(query);
      builder.turnTo(onDeck);
    }

    mount(decoded(address.get("deck")), address.get("name") ?? "");
    return {
      element,
      news: () => lab.news(),
      focusSearch: () => builder.focusSearch(),
      changed() {
        const cards = [...draft.counts].map(([card, copies]) => [project.catalogue.byId.get(card.id), copies]);
        mount(new Map(cards.filter(([card]) => card)), draft.name);
      },
      printable: () =>
        draft.counts.size ? { deck: draft.code, name: draft.name || jalka.say("unnamed") } : { cards: [] },
    };
  };
}
