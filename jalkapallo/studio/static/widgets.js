// Small parts that several screens have.
"use strict";
{
  const { el, icon, settings } = jalka;
  let fading;

  /** A line at the foot of the window, perhaps with a button. */
  function toast(text, { bad = false, action } = {}) {
    const holder = document.getElementById("toast");
    holder.replaceChildren(el(`p.${bad ? "over" : "met"}`, {}, icon(bad ? "warning" : "check"), text, action));
    clearTimeout(fading);
    fading = setTimeout(() => holder.replaceChildren(), bad ? 12000 : 6000);
  }

  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof jalka.Refusal)) return;
    event.preventDefault();
    toast(event.reason.message, { bad: true });
  });

  const labelled = (label, control) => el("label.field", {}, el("span.eyebrow", {}, label), control);

  /** `options` are pairs of a value and its label. */
  function select(name, options, value, changed) {
    const made = el(
      "select",
      { name, oninput: () => changed?.(made.value) },
      options.map(([each, label]) => el("option", { value: each }, label)),
    );
    made.value = value;
    if (made.selectedIndex < 0) made.selectedIndex = 0;
    return made;
  }

  const number = (value, options) => value.toLocaleString(settings.lang, options).replace("-", "−");
  const signed = (value) =>
    number(value, { minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: "exceptZero" });
  const percent = (share, places = 0) =>
    number(share, { style: "percent", minimumFractionDigits: places, maximumFractionDigits: places });

  /** A name or a passage as a file has it, in the page's language. */
  function textOf(value) {
    const texts = value && typeof value === "object" ? value : { en: value };
    return String(texts[settings.lang] || texts.en || texts.fi || "");
  }

  const link = (screen, query = {}) => `#${[screen, String(new URLSearchParams(query))].filter(Boolean).join("&")}`;
  const linkButton = (kind, symbol, text, href) => el(`a.${kind}`, { href }, icon(symbol), text);
  const fill = (parent, ...children) => parent.replaceChildren(...children.flat().filter(Boolean));

  /** The style sheet cannot know these numbers, and the page's policy allows no style attribute. */
  function styled(element, properties) {
    for (const [name, value] of Object.entries(properties)) element.style.setProperty(`--${name}`, value);
    return element;
  }

  Object.assign(jalka, { toast, labelled, select, signed, percent, textOf, link, linkButton, fill, styled });
}
