// The deck builder's dialogs: a sample hand, sharing a deck, and opening a code.
"use strict";
{
  const { el, button } = jalka;

  /** A button that copies a field's text, and says so. Without a clipboard, the text is left selected. */
  function copyButton(field, label, say) {
    const text = el("span", { "aria-live": "polite" }, label);
    return button("plain", "copy", text, async () => {
      field.select();
      const copied = await navigator.clipboard?.writeText(field.value).then(
        () => true,
        () => false,
      );
      text.textContent = say(copied || document.execCommand("copy") ? "copied" : "selected");
      setTimeout(() => text.replaceChildren(label), 2000);
    });
  }

  function deckDialogs(catalogue, draft, { address, opened }) {
    const { say } = catalogue;
    const modal = jalka.dialog("deck-dialog", say);
    const open = (key, ...children) => modal.open(say(key), el("h2", {}, say(key)), ...children);

    function hand() {
      const cards = el("ul.hand");
      const note = el("p.hint", { role: "status" });
      function deal() {
        const dealt = jalka.deckRules.openingHand(draft.counts, catalogue.format);
        const held = dealt.hand.sort((a, b) => a.place - b.place);
        cards.replaceChildren(
          ...held.map((card) => el("li", {}, catalogue.face(card), el("span.spoken", {}, card.name))),
        );
        const names = el("span.spoken", {}, ` ${held.map((card) => card.name).join(", ")}`);
        note.replaceChildren(say(dealt.redrawn ? "redrawn" : "dealt", { count: held.length }), names);
      }
      const again = button("primary", "shuffle", say("deal again"), deal);
      deal();
      open("sample hand", note, cards, again);
      again.focus({ preventScroll: true });
    }

    function share() {
      const row = (key, tag, value) => {
        const field = Object.assign(el(tag, { readonly: true, "aria-label": say(key) }), { value });
        return el("div.share", {}, el("h3", {}, say(key)), copyButton(field, say(`copy ${key}`), say), field);
      };
      open(
        "share",
        address && row("link", "input", address()),
        row("code", "input", draft.code),
        row("list", "textarea", draft.list),
      );
    }

    function paste() {
      const field = el("input", {
        "aria-label": say("code"),
        placeholder: "jp1…",
        autocapitalize: "off",
        spellcheck: "false",
      });
      const fault = el("p.fault", { role: "alert" });
      function submit(event) {
        event.preventDefault();
        const typed = field.value.trim();
        const link = new URLSearchParams(typed.split("#")[1]);
        const code = link.get("deck") ?? typed.match(/\bjp\d\w+/)?.[0] ?? typed;
        try {
          draft.open(jalka.codes.decode(code, catalogue), link.get("name") ?? "");
        } catch (error) {
          if (!(error instanceof jalka.codes.BadCode)) throw error;
          fault.textContent = say(error.message);
          return;
        }
        modal.element.close();
        opened();
      }
      const form = el("form.paste", { onsubmit: submit }, field, el("button.primary", {}, say("open")));
      open("paste", el("p.hint", {}, say("paste hint")), form, fault);
      field.focus();
    }

    return { element: modal.element, hand, share, paste };
  }

  jalka.deckDialogs = deckDialogs;
}
