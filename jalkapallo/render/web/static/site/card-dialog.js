// A card's page over a gallery, with the way to the cards before and after it.
"use strict";
{
  const { el, iconButton } = jalka;

  /** `go(card)` turns to a neighbour. `link` and `linkTo` are as for a card's page. */
  function cardDialog(catalogue, { go, link, linkTo }) {
    const { say } = catalogue;
    const modal = jalka.dialog("card-dialog", say);
    let neighbours = [];
    const turn = (side) => neighbours[side] && go(neighbours[side]);
    const arrows = [
      iconButton("left", say("previous"), () => turn(0)),
      iconButton("right", say("next"), () => turn(1)),
    ];
    const spoken = el("p.spoken", { role: "status" });
    modal.element.append(el("div.arrows", {}, arrows), spoken);
    modal.element.addEventListener("keydown", (event) => {
      if (!event.altKey && !event.metaKey) turn(["ArrowLeft", "ArrowRight"].indexOf(event.key));
    });

    /** With a draft, the card can be added to it from here. */
    function open(id, among, draft) {
      const card = catalogue.byId.get(id);
      const at = among.indexOf(card);
      neighbours = at < 0 ? [] : [among[at - 1], among[at + 1]];
      for (const [side, arrow] of arrows.entries()) arrow.ariaDisabled = String(!neighbours[side]);
      spoken.textContent = modal.element.open ? card?.spoken : "";
      if (!card)
        return modal.open(say("no card"), el("div.nothing", {}, el("h2", {}, say("no card")), el("p", {}, id)));
      const steps = draft && jalka.stepper(catalogue, draft, card);
      steps?.element.addEventListener("click", steps.refresh);
      const hadFocus = modal.element.contains(document.activeElement);
      modal.open(card.name, jalka.cardPage(catalogue, card, { link, linkTo, under: steps?.element }));
      if (hadFocus && !modal.element.contains(document.activeElement)) modal.element.firstChild.focus();
    }

    return { element: modal.element, open };
  }

  jalka.cardDialog = cardDialog;
}
