// The form above and beside the gallery. Its fields have the names of a query's parameters.
"use strict";
{
  const { el, icon, button } = jalka;
  const ORDERS = ["name", "cost", "attack", "defence", "set"];
  const FOLDED_FROM = 9; // a longer list of choices starts closed

  function chips({ key, label, options }) {
    const chip = ({ value, label: text, symbol }) =>
      el(
        "label.chip",
        {},
        el("input", { type: "checkbox", name: key, value }),
        symbol && icon(symbol),
        el("span", {}, text),
      );
    return el(
      "details.facet",
      { open: options.length < FOLDED_FROM },
      el("summary", {}, label, icon("down")),
      el("div.chips", { role: "group", "aria-label": label }, options.map(chip)),
    );
  }

  function range({ key, label, symbol, values }, say) {
    const end = (which) =>
      el(
        "select",
        { name: `${key}-${which}`, "aria-label": say(`${which} of`, { what: label }) },
        el("option", { value: "" }, say(which)),
        values.map((value) => el("option", {}, String(value))),
      );
    return el("div.range", {}, el("span", {}, icon(symbol), label), end("min"), end("max"));
  }

  /** The fields of a query. `changed` is called with the new one at every keystroke or click. */
  function filters({ facets, ranges, say }, changed) {
    const search = el("input", {
      type: "search",
      name: "q",
      placeholder: say("search hint"),
      "aria-label": say("search"),
      "aria-keyshortcuts": "/",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      enterkeyhint: "search",
    });
    const order = el(
      "select",
      { name: "order", "aria-label": say("order") },
      el("option", { value: "" }, say("by kind")),
      ORDERS.map((value) => el("option", { value }, say(`by ${value}`))),
    );
    const active = el("b.badge");
    const toggle = button("plain.filter-toggle", "filter", [el("span", {}, say("filters")), active], () => {
      toggle.ariaExpanded = String(panel.classList.toggle("open"));
    });
    toggle.ariaExpanded = "false";
    const bar = el("div.search-bar", { role: "search" }, el("label.search", {}, icon("search"), search), toggle);
    const groups = facets.map(chips);
    groups.splice(
      2,
      0,
      el(
        "div.ranges",
        {},
        ranges.map((each) => range(each, say)),
      ),
    );
    const panel = el("section.filters", { "aria-label": say("filters") }, groups);
    const inPanel = [...panel.querySelectorAll("[name]")];
    const fields = [search, ...inPanel, order];
    const isSet = (field) => (field.type === "checkbox" ? field.checked : field.value !== "");

    function read() {
      active.textContent = inPanel.filter(isSet).length || "";
      return new URLSearchParams(fields.filter(isSet).map((field) => [field.name, field.value]));
    }

    /** Returns as much of the query as the fields can hold. */
    function write(query) {
      for (const field of fields) {
        if (field.type === "checkbox") field.checked = query.getAll(field.name).includes(field.value);
        else field.value = query.get(field.name) ?? "";
        if (field.selectedIndex < 0) field.value = "";
        if (field.checked) field.closest("details").open = true;
      }
      return read();
    }

    for (const part of [search, panel, order]) part.addEventListener("input", () => changed(read()));
    return { bar, panel, order, search, write };
  }

  jalka.filters = filters;
}
