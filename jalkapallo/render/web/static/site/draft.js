// The deck being built. It sends "change" after every edit, and "open" when it becomes another deck.
"use strict";
{
  class Draft extends EventTarget {
    name = "";
    /** Cards, with their copies. */
    counts = new Map();

    copies(card) {
      return this.counts.get(card) ?? 0;
    }

    get code() {
      return jalka.codes.encode(this.counts);
    }

    /** The different cards: players by shirt, then event cards, then referee cards. */
    get cards() {
      return [...this.counts.keys()].sort((a, b) => a.place - b.place);
    }

    /** A deck list, as the command line reads and writes it. */
    get list() {
      const lines = this.cards.map((card) => `${this.copies(card)} ${card.listed}\n`);
      return (this.name.trim() ? `# name: ${this.name.trim()}\n` : "") + lines.join("");
    }

    set(card, copies) {
      if (copies > 0) this.counts.set(card, copies);
      else this.counts.delete(card);
      this.dispatchEvent(new CustomEvent("change", { detail: card }));
    }

    rename(name) {
      this.name = name;
      this.dispatchEvent(new CustomEvent("change"));
    }

    open(counts = new Map(), name = "") {
      this.counts = counts;
      this.name = name.replace(/[\p{Cc}\u2028\u2029]/gu, " ");
      this.dispatchEvent(new CustomEvent("open"));
    }

    /** Call `draw` at once, and whenever the deck is different. */
    watch(draw) {
      for (const type of ["change", "open"]) this.addEventListener(type, draw);
      draw();
    }
  }

  jalka.Draft = Draft;
}
