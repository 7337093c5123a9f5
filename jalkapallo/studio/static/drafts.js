// Unsaved work, as studio/drafts.py takes it. The browser keeps it, so a reload or an outside change loses none.
"use strict";
{
  const { project, ask } = jalka;
  const kept = new Map();
  const prefix = () => `jalkapallo draft ${project.folder}\n`;

  /** Without the differences that a file does not keep. */
  function plain(value) {
    if (typeof value === "string") return value.trim().normalize();
    if (!value || typeof value !== "object" || Array.isArray(value)) return value ?? null;
    const filled = Object.entries(value).filter(([, each]) => each !== null && each !== "");
    const pairs = filled.map(([key, each]) => [key, plain(each)]).sort(([a], [b]) => (a < b ? -1 : 1));
    return pairs.length === 1 && pairs[0][0] === "en" ? pairs[0][1] : pairs;
  }
  const same = (one, other) => JSON.stringify(plain(one)) === JSON.stringify(plain(other));

  class CardDraft {
    constructor(fields) {
      Object.assign(this, { base: {}, changes: {} }, fields);
    }

    get written() {
      return project.written.get(this.key);
    }

    get data() {
      return { ...(this.written?.data ?? this.base), ...this.changes };
    }

    get name() {
      return jalka.textOf(this.data.name) || project.catalogue.byId.get(this.key)?.name || jalka.say("new card");
    }

    get access() {
      return project.accessOf(this.file);
    }

    get isNew() {
      return this.key.startsWith("+");
    }

    get isUnsaved() {
      return kept.has(this.key);
    }

    /** The keys that the file has changed too, and otherwise. */
    get clashes() {
      const now = this.written?.data ?? this.base;
      return Object.keys(this.changes).filter((key) => !same(now[key], this.base[key]));
    }

    set(changes) {
      Object.assign(this.changes, changes);
      this.settle();
    }

    keepMine(key) {
      this.base[key] = this.written.data[key];
      this.settle();
    }

    takeTheirs(key) {
      delete this.changes[key];
      this.settle();
    }

    /** Follow the file in all that is not changed here, and forget the changes that it has. */
    settle() {
      const { written } = this;
      if (written) {
        for (const [key, value] of Object.entries(this.changes))
          if (same(value, written.data[key])) delete this.changes[key];
        const began = Object.keys(this.changes).map((key) => [key, this.base[key]]);
        this.base = { ...written.data, ...Object.fromEntries(began) };
        this.file = written.file;
      }
      this.keep(Object.keys(this.changes).length > 0);
    }

    keep(wanted) {
      if (wanted) kept.set(this.key, this);
      else kept.delete(this.key);
      try {
        if (wanted) localStorage.setItem(prefix() + this.key, JSON.stringify(this));
        else localStorage.removeItem(prefix() + this.key);
      } catch {
        window.onbeforeunload = () => kept.size > 0 || null; // storage is off or full
      }
    }

    discard() {
      this.changes = {};
      this.settle();
    }

    /** What is typed while the file is being written stays a change. */
    async save() {
      const sent = this.data;
      const { key } = await ask("save", this).finally(project.load);
      this.keep(false);
      Object.assign(this, { key, base: sent });
      this.settle();
    }

    /** A new card's row has been pasted into its sheet. */
    findInSheet() {
      const twins = [...project.written.values()].filter((card) => card.file === this.file);
      const twin = this.data.name && twins.find((card) => same(card.data.name, this.data.name));
      if (!twin || this.namesakes?.includes(twin.key)) return;
      this.keep(false);
      Object.assign(this, { key: twin.key, base: twin.data });
    }
  }

  function open(key) {
    const written = project.written.get(key);
    return kept.get(key) ?? (written && new CardDraft({ key, file: written.file, base: written.data }));
  }

  function create(changes, file) {
    const own = project.ownSets;
    const set = own.find((each) => each.file === file) ?? own.find((each) => each.access === "text") ?? own[0];
    const draft = new CardDraft({ key: `+${Date.now().toString(36)}`, file: set.file });
    // Cards that are there already are not this one, whatever it is called.
    if (set.access === "sheet") draft.namesakes = [...project.written.keys()];
    draft.set(changes);
    return draft;
  }

  function restore() {
    try {
      for (const name of Object.keys(localStorage).filter((each) => each.startsWith(prefix()))) {
        const draft = new CardDraft(JSON.parse(localStorage.getItem(name)));
        kept.set(draft.key, draft);
      }
    } catch {
      // Storage is off.
    }
  }

  project.addEventListener("change", restore, { once: true });
  project.addEventListener("change", () => {
    for (const draft of [...kept.values()]) {
      if (draft.isNew && draft.access === "sheet") draft.findInSheet();
      draft.settle();
    }
  });

  jalka.drafts = { open, create, same, unsaved: () => [...kept.values()] };
}
