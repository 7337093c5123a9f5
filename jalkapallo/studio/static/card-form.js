// The fields of a card. Each has `write(data)`, and gives its changes to `set`.
"use strict";
{
  const { el, icon, iconButton, say, labelled, fill, project, drafts } = jalka;
  const KINDS = { player: "shirt", event: "stopwatch", referee: "whistle" };
  // The fields that a kind of card has no use for.
  const HIDDEN = { event: ["shirt"], referee: ["attack", "defence", "shirt"] };
  const asText = (value) => (typeof value === "object" && value ? JSON.stringify(value) : String(value ?? ""));

  /** What is being typed is left alone, unless the card has come to say something else. */
  function fillIn(input, value) {
    if (!drafts.same(input.value, asText(value))) input.value = asText(value);
  }

  function line(key, set, tag = "input") {
    const input = el(tag, { name: key, autocomplete: "off", oninput: () => set({ [key]: typed() }) });
    const typed = () =>
      key === "number" && /^(0|[1-9]\d*)$/.test(input.value) ? Number(input.value) : input.value.trim() || null;
    return { element: labelled(say(`${key} field`), input), write: (data) => fillIn(input, data[key]) };
  }

  function bilingual(key, set, tag = "input") {
    const [en, fi] = ["en", "fi"].map((lang) =>
      el(tag, { name: `${key}-${lang}`, lang, autocomplete: "off", oninput }),
    );
    function oninput() {
      const [english, finnish] = [en.value.trim(), fi.value.trim()];
      set({ [key]: finnish ? { ...(english && { en: english }), fi: finnish } : english || null });
    }
    const titled = (input) => labelled(`${say(`${key} field`)} · ${say(`in ${input.lang}`)}`, input);
    return {
      element: el(`div.pair.${key}-pair`, {}, titled(en), titled(fi)),
      write({ [key]: value }) {
        const texts = value && typeof value === "object" ? value : { en: value };
        fillIn(en, texts.en);
        fillIn(fi, texts.fi);
      },
    };
  }

  function figure(key, symbol, set, usual = "") {
    const label = say(`${key} field`);
    const input = el("input", { name: key, id: key, inputmode: "numeric", autocomplete: "off", placeholder: usual });
    function changed() {
      const text = input.value.trim().replace("−", "-");
      set({ [key]: /^[-+]?\d{1,9}$/.test(text) ? Number(text) : text || null });
    }
    function step(by) {
      input.value = (Number(input.value || usual) || 0) + by;
      changed();
    }
    input.addEventListener("input", changed);
    input.addEventListener("keydown", (event) => {
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!by) return;
      event.preventDefault();
      step(by);
    });
    const steps = [-1, 1].map((by) => {
      const made = iconButton(by < 0 ? "minus" : "plus", `${label} ${by < 0 ? "−" : "+"}1`, () => step(by));
      return Object.assign(made, { tabIndex: -1 });
    });
    const element = el(
      "div.field",
      {},
      el("label.eyebrow", { for: key }, icon(symbol), label),
      el("div.stepper", {}, steps[0], input, steps[1]),
    );
    return {
      element,
      write(data) {
        if (input.value === "" || Number(input.value) !== data[key]) fillIn(input, data[key]);
        element.hidden = Boolean(HIDDEN[data.kind]?.includes(key)) && (data[key] ?? null) === null;
      },
    };
  }

  function kinds(set, draft) {
    function choose(kind) {
      const was = {
        ...draft.base,
        ...Object.fromEntries(Object.entries(draft.data).filter(([, value]) => value !== null)),
      };
      const points =
        kind === "player" ? { attack: was.attack ?? 2, defence: was.defence ?? 2, shirt: was.shirt ?? 1 } : {};
      const gone = kind === "player" || kind === draft.base.kind ? (HIDDEN[kind] ?? []) : HIDDEN.referee;
      const back =
        kind === draft.base.kind ? { attack: draft.base.attack ?? null, defence: draft.base.defence ?? null } : {};
      set({ kind, ...back, ...points, ...Object.fromEntries(gone.map((key) => [key, null])) });
    }
    const inputs = Object.keys(KINDS).map((value) =>
      el("input", { type: "radio", name: "kind", value, oninput: () => choose(value) }),
    );
    const chip = (input) =>
      el("label.chip", {}, input, icon(KINDS[input.value]), el("span", {}, say(`${input.value} kind`)));
    return {
      element: el("div.kinds", { role: "radiogroup", "aria-label": say("kind") }, inputs.map(chip)),
      write(data) {
        for (const input of inputs) input.checked = input.value === data.kind;
      },
    };
  }

  function tags(set) {
    let held = [];
    const chips = new Map();
    const put = (wanted) => set({ tags: wanted.length ? wanted : null });
    const adder = el("input.chip", { name: "new-tag", placeholder: say("new tag"), "aria-label": say("new tag") });
    adder.addEventListener("change", () => {
      const typed = adder.value.trim().toLowerCase();
      const tag = project.tags.find(([, label]) => label.toLowerCase() === typed)?.[0] ?? typed.replace(/\s+/g, "-");
      adder.value = "";
      if (tag && !held.includes(tag)) put([...held, tag]);
    });
    const list = el("div.chips", { role: "group", "aria-label": say("tag") });
    function chip([tag, label]) {
      const oninput = ({ target }) => put(target.checked ? [...held, tag] : held.filter((each) => each !== tag));
      if (!chips.has(tag))
        chips.set(tag, el("label.chip", {}, el("input", { type: "checkbox", value: tag, oninput }), el("span")));
      chips.get(tag).firstChild.checked = held.includes(tag);
      chips.get(tag).lastChild.textContent = label;
      return chips.get(tag);
    }
    return {
      element: el("div.field", {}, el("span.eyebrow", {}, say("tag")), list),
      write(data) {
        held = [data.tags ?? []].flat().map(asText);
        const known = new Map([...held.map((tag) => [tag, tag]), ...project.tags]);
        const shown = [...project.tags, ...[...known].filter(([tag]) => !project.tags.some(([each]) => each === tag))];
        jalka.arrange(list, [...shown.map(chip), adder]);
      },
    };
  }

  /** Keys that no field has, so that one which is mistyped in the file can be taken away. */
  function strays(set, known) {
    const element = el("div.chips");
    const chip = ([key, value]) =>
      el(
        "span.chip.stray",
        {},
        `${key}: ${asText(value).slice(0, 60)}`,
        iconButton("close", say("remove", { name: key }), () => set({ [key]: null })),
      );
    const isStray = ([key, value]) => !known.includes(key) && value !== null;
    return { element, write: (data) => fill(element, Object.entries(data).filter(isStray).map(chip)) };
  }

  /** `script` is the element to put among the fields. */
  jalka.cardForm = (draft, set, script) => {
    const fields = [];
    const place = (field) => fields.push(field) && field.element;
    const lines = ["id", "rarity", "number", "artist", "art"];
    const known = [..."kind name attack defence shirt cost copies tags script flavour text notes".split(" "), ...lines];
    const element = el(
      "fieldset.card-form",
      {},
      place(kinds(set, draft)),
      place(bilingual("name", set)),
      el(
        "div.figures-row",
        {},
        place(figure("attack", "star", set)),
        place(figure("defence", "shield", set)),
        place(figure("shirt", "shirt", set)),
        place(figure("cost", "coin", set, "0")),
        place(figure("copies", "copy", set, "1")),
      ),
      script,
      place(tags(set)),
      place(bilingual("flavour", set, "textarea")),
      el(
        "details.facet",
        {},
        el("summary", {}, say("more fields"), icon("down")),
        el(
          "div.more-fields",
          {},
          place(bilingual("text", set, "textarea")),
          el(
            "div.pair",
            {},
            lines.map((key) => place(line(key, set))),
          ),
          place(line("notes", set, "textarea")),
        ),
      ),
      place(strays(set, known)),
    );
    function write() {
      for (const field of fields) field.write(draft.data);
    }
    return { element, write };
  };
}
