// Making elements. Browsers refuse modules from file://, so each script adds its names to `jalka`.
"use strict";
globalThis.jalka = {};
{
  /** `el("a.big", {href, onclick}, "text", child)`. A string is always text, never markup. */
  function el(kind, attributes = {}, ...children) {
    const [tag, ...classes] = kind.split(".");
    const made = document.createElement(tag);
    made.classList.add(...classes);
    for (const [name, value] of Object.entries(attributes)) {
      if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
      else if (value !== false && value !== undefined) made.setAttribute(name, value === true ? "" : value);
    }
    made.append(...children.flat().filter(Boolean));
    return made;
  }

  /** Only for HTML that Python's templates made, and so escaped. */
  function trusted(html) {
    return Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;
  }

  /** A symbol of templates/symbols.html. */
  function icon(name) {
    return trusted(`<svg class="icon" aria-hidden="true"><use href="#icon-${name}"/></svg>`);
  }

  function button(kind, symbol, text, onclick) {
    return el(`button.${kind}`, { type: "button", onclick }, symbol && icon(symbol), text);
  }

  function iconButton(symbol, label, onclick) {
    return el("button.round", { type: "button", title: label, "aria-label": label, onclick }, icon(symbol));
  }

  /** Like `replaceChildren`, but what is already in place is left alone, and keeps the focus. */
  function arrange(parent, children) {
    const wanted = new Set(children);
    for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
    let next = parent.firstElementChild;
    for (const child of children) {
      if (child === next) next = next.nextElementSibling;
      else parent.insertBefore(child, next);
    }
  }

  /** A function of one key that works each answer out once. */
  function remembered(make, made = new Map()) {
    return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
  }

  /** A modal dialog. Escape, its button and a click beside it all close it. */
  function dialog(kind, say) {
    const body = el("div.dialog-body");
    const close = () => element.close();
    const element = el(`dialog.dialog.${kind}`, {}, iconButton("close", say("close"), close), body);
    element.addEventListener("pointerdown", (event) => {
      if (event.target === element) element.addEventListener("click", close, { once: true });
    });
    return {
      element,
      open(title, ...children) {
        element.setAttribute("aria-label", title);
        body.replaceChildren(...children.flat().filter(Boolean));
        body.scrollTop = 0;
        if (!element.open) element.showModal();
      },
    };
  }

  Object.assign(jalka, { el, trusted, icon, button, iconButton, arrange, remembered, dialog });
}
