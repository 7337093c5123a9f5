// One card: its face, which follows every keystroke, its fields and its value.
"use strict";
{
  const { el, icon, button, iconButton, say, link, linkButton, fill, ask, toast, project, drafts } = jalka;

  /** A new card like this one, with none of what only one card can have. */
  function copyOf(draft) {
    const { id, number, formerly, rulings, ...data } = draft.data;
    const taken = new Set(
      [...project.written.values(), ...drafts.unsaved()].map((card) => jalka.textOf(card.data.name)),
    );
    let count = 2;
    while (taken.has(`${draft.name} ${count}`)) count++;
    const again = (name) => `${name} ${count}`;
    const names = Object.entries(typeof data.name === "object" ? (data.name ?? {}) : { en: draft.name });
    const name =
      names.length > 1 ? Object.fromEntries(names.map(([lang, text]) => [lang, again(text)])) : again(draft.name);
    return drafts.create({ ...data, name, ...(draft.access === "outside" && { art: null }) }, draft.file);
  }

  function artDrop(draft, set, target) {
    async function take(file) {
      if (!file || draft.access === "outside") return;
      set(await ask("art", file, { file: draft.file, name: file.name }));
    }
    const picker = el("input", {
      type: "file",
      accept: "image/*",
      hidden: true,
      onchange: () => take(picker.files[0]),
    });
    for (const type of ["dragover", "dragleave", "drop"]) {
      target.addEventListener(type, (event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        target.classList.toggle("dropping", type === "dragover");
        if (type === "drop") take(event.dataTransfer.files[0]);
      });
    }
    return el(
      "div",
      {},
      picker,
      button("art-drop", "picture", say("drop art"), () => picker.click()),
    );
  }

  function neighbours(draft) {
    const keys = [...project.written.values()].filter((card) => card.file === draft.file).map((card) => card.key);
    const at = keys.indexOf(draft.key);
    return [
      ["left", "previous", -1],
      ["right", "next", 1],
    ].map(([symbol, label, by]) => {
      const card = at >= 0 && keys[at + by];
      const made = iconButton(symbol, say(label), () => location.replace(link("write", { card })));
      return Object.assign(made, { disabled: !card });
    });
  }

  jalka.editorScreen = (draft) => {
    let answer = { faults: [], slips: [], cells: [] };
    let [asking, outdated, saving] = [false, false, false];

    function set(changes) {
      draft.set(changes);
      changed();
    }

    const script = jalka.scriptField({ typed: (text) => set({ script: text.trim() ? text : null }), moved: preview });
    const texts = ["en", "fi"].map((lang) => el("p", { lang }));
    const reading = el(
      "div.pair.reading",
      {},
      texts.map((text) => el("div", {}, el("h3", {}, say(`in ${text.lang}`)), text)),
    );
    const form = jalka.cardForm(draft, set, [script.element, reading]);
    const value = jalka.cardValue(draft, { applied: changed });
    const [face, notices, arrows] = [
      el("div.face.live"),
      el("div.notices", { "aria-live": "polite" }),
      el("div.steps"),
    ];
    const [title, place, status] = [el("h2"), el("div.hint"), el("span.status")];

    /** One question at a time, and the last one always about the newest text. */
    async function preview() {
      outdated = asking;
      if (asking) return;
      asking = true;
      const { value: text, selectionStart } = script.input;
      // The script goes as it stands in the field, spaces and all, so that its slips have their places.
      const sent = { ...draft, changes: { ...draft.changes, ...(text && { script: text }) } };
      const fresh = await ask("preview", sent, { caret: [...text.slice(0, selectionStart)].length }).finally(() => {
        asking = false;
      });
      if (fresh.face && fresh.face !== answer.face) fill(face, jalka.trusted(fresh.face));
      face.classList.toggle("stale", !fresh.face);
      answer = fresh;
      for (const each of texts) each.textContent = answer.texts[each.lang] || each.textContent;
      reading.hidden = !text.trim() || !texts[0].textContent;
      reading.classList.toggle("stale", !answer.texts.en);
      if (outdated) return preview();
      script.show(answer);
      fill(notices, jalka.notices(draft, answer, changed));
    }

    async function save() {
      if (saving || saveButton.disabled || saveButton.hidden) return;
      saving = true;
      await draft.save().finally(() => {
        saving = false;
      });
      changed();
      toast(say("saved to", { file: draft.file }), { action: project.undoButton() });
    }

    function discard() {
      const changes = draft.changes;
      draft.discard();
      const restore = button("link", "", say("undo"), () => {
        draft.set(changes);
        location.hash = link("write", { card: draft.key });
        changed();
      });
      toast(say("discarded"), { action: restore });
      if (draft.written) changed();
      else location.replace(link("write"));
    }

    async function remove() {
      const { name, written } = draft;
      await ask("delete", { ...draft, base: written.data });
      draft.keep(false);
      location.replace(link("write"));
      await project.load();
      toast(say("deleted", { name }), { action: project.undoButton() });
    }

    const saveButton = button("primary", "check", say("save"), save);
    const discardButton = button("plain", "", say("discard"), discard);
    const deleteButton = button("plain", "bin", say("delete card"), remove);
    const copyButton = button("plain", "copy", say("copy card"), () => {
      location.hash = link("write", { card: copyOf(draft).key });
    });
    const playLink = linkButton("plain", "play", say("play with it"), "");
    const element = el("div.editor");
    const art = artDrop(draft, set, element);
    fill(
      element,
      el(
        "div.heading",
        {},
        el("a.round", { href: link("write"), title: say("all cards"), "aria-label": say("all cards") }, icon("close")),
        el("div", {}, title, place),
        arrows,
        el("div.saving", {}, status, discardButton, saveButton),
      ),
      el("div.easel", {}, face, el("div.easel-tools", {}, art, playLink, copyButton, deleteButton)),
      notices,
      el("div.desk", {}, form.element),
      value.element,
    );

    function drawPlace() {
      const files = project.ownSets.map((each) => [each.file, each.file]);
      const moved = (file) => Object.assign(draft, { file }) && set({});
      const chooser = jalka.select("file", files, draft.file, moved);
      chooser.ariaLabel = say("set");
      const name = draft.access === "outside" ? project.sets.get(draft.file).name : draft.file;
      fill(place, !draft.written && files.length > 1 ? chooser : name);
      fill(arrows, neighbours(draft));
    }

    function changed() {
      const { access, isUnsaved, written, data } = draft;
      if (!element.isConnected && face.firstChild) return;
      if (!drafts.same(script.input.value, String(data.script ?? ""))) script.write(String(data.script ?? ""));
      form.write();
      title.textContent = draft.name;
      status.textContent = access === "outside" ? "" : say(isUnsaved ? "unsaved" : "all saved");
      status.classList.toggle("short", isUnsaved);
      form.element.disabled = art.hidden = access === "outside";
      saveButton.hidden = access !== "text";
      saveButton.disabled = !isUnsaved || draft.clashes.length > 0;
      discardButton.hidden = !isUnsaved;
      deleteButton.hidden = access !== "text" || !written;
      copyButton.hidden = !project.ownSets.length;
      playLink.href = link("play", { card: draft.key });
      if (element.isConnected && place.dataset.key !== draft.key)
        history.replaceState(null, "", link("write", { card: draft.key }));
      if (place.dataset.key !== draft.key) drawPlace();
      place.dataset.key = draft.key;
      value.news();
      preview();
    }

    changed();
    return {
      element,
      save,
      news: value.news,
      changed() {
        draft.settle();
        if (!draft.written && !draft.isUnsaved && !saving) return location.replace(link("write"));
        drawPlace();
        changed();
      },
      shown: () =>
        draft.isNew && !draft.data.name && element.querySelector(`[name=name-${jalka.settings.lang}]`).focus(),
      printable: () => ({ draft, name: draft.name }),
    };
  };
}
