// A player's own decks, kept in the browser. Editing a deck from a link starts a new one, so none is lost.
"use strict";
{
  function shelf(storageKey, draft) {
    let current = null; // the key of the stored deck that the draft is

    /** The one edited last comes first. Read anew each time, as another tab may have written. */
    function decks() {
      try {
        return JSON.parse(localStorage.getItem(storageKey)).filter((deck) => typeof deck.code === "string");
      } catch {
        return [];
      }
    }

    function store(kept) {
      try {
        localStorage.setItem(storageKey, JSON.stringify(kept));
      } catch {
        // Storage is off or full. The address still holds the deck.
      }
    }

    const without = (key) => decks().filter((deck) => deck.key !== key);

    draft.addEventListener("open", () => {
      const { code, name } = draft;
      current = decks().find((deck) => deck.code === code && deck.name === name)?.key ?? null;
    });
    draft.addEventListener("change", () => {
      current ??= crypto.getRandomValues(new Uint32Array(2)).join("-");
      const mine = draft.counts.size ? [{ key: current, name: draft.name, code: draft.code }] : [];
      store([...mine, ...without(current)]);
    });

    function remove(key) {
      store(without(key));
      if (key === current) draft.open();
    }

    return { decks, remove };
  }

  jalka.shelf = shelf;
}
