// The players' site: keeps the screen and the address in step.
// An address is #cards, #deck=CODE or #decks, with a query after it; or #card=ID, which opens over any of them.
"use strict";
{
  const $ = (id) => document.getElementById(id);
  const catalogue = jalka.catalogue(globalThis.jalkaData);
  const { say } = catalogue;
  const draft = new jalka.Draft();
  const shelf = jalka.shelf(`jalkapallo ${new URL(".", location).pathname}`, draft);

  const link = (card) => `#${new URLSearchParams({ card: card.id })}`;
  const linkTo = (facet, value) => `#cards&${new URLSearchParams({ [facet]: value })}`;
  const deckLink = ({ code = "new", name } = {}) => `#${new URLSearchParams({ deck: code, ...(name && { name }) })}`;
  const draftLink = () => deckLink({ code: draft.counts.size ? draft.code : undefined, name: draft.name });

  const screens = {
    cards: jalka.gallery(catalogue, { link, changed: record }),
    deck: jalka.builder(catalogue, draft, {
      link,
      changed: record,
      address: () => new URL(draftLink(), location).href,
    }),
    decks: jalka.decksPage(catalogue, shelf, { link: deckLink }),
  };
  const cardDialog = jalka.cardDialog(catalogue, { link, linkTo, go: (card) => location.replace(link(card)) });
  let screen = null;
  let beneath = null; // the address from which the open card was reached
  let started = false; // whether the builder has been given a deck

  function title(heading) {
    document.title = `${heading} · ${catalogue.title}`;
    $("language").hash = location.hash;
  }

  /** From the screen to the address. */
  function record() {
    if (!screen || cardDialog.element.open) return;
    const start = screen === "deck" ? draftLink() : `#${screen}`;
    history.replaceState(null, "", [start, String(screens[screen].query?.() ?? "")].filter(Boolean).join("&"));
    title((screen === "deck" && draft.name) || say(`${screen} screen`));
  }

  /** Returns whether the code could be read. If not, the draft stays as it was. */
  function openDeck(code, name) {
    try {
      const counts = code === "new" ? new Map() : jalka.codes.decode(code, catalogue);
      if (!started || jalka.codes.encode(counts) !== draft.code || name !== draft.name) draft.open(counts, name);
      return true;
    } catch (error) {
      if (!(error instanceof jalka.codes.BadCode)) throw error;
      $("fault").textContent = say(error.message);
      return false;
    }
  }

  function turnTo(wanted, address) {
    const turned = wanted !== screen;
    screen = null; // so that nothing is recorded half-way
    $("fault").textContent = "";
    if (wanted === "deck") {
      const [code, latest] = [address.get("deck"), shelf.decks()[0]];
      const opened = code && openDeck(code, address.get("name") ?? "");
      if (!opened && !started && latest) openDeck(latest.code, latest.name);
      screens.deck.turnTo(Boolean(opened) && draft.counts.size > 0);
      started = true;
    }
    screen = wanted;
    screens[screen].show(address);
    if (!turned) return;
    const hadFocus = $("screen").contains(document.activeElement);
    $("screen").replaceChildren(screens[screen].element);
    if (hadFocus) $("screen").focus();
    for (const tab of $("tabs").children) tab.ariaCurrent = tab.hash === `#${screen}` ? "page" : null;
    scrollTo(0, 0);
  }

  /** From the address to the screen. */
  function follow(event) {
    const address = new URLSearchParams(location.hash.slice(1));
    if (address.has("card")) {
      const id = address.get("card");
      if (!cardDialog.element.open) beneath = event ? new URL(event.oldURL).hash : null;
      if (!screen) turnTo("cards", new URLSearchParams());
      cardDialog.open(id, screens[screen].found?.() ?? [], screen === "deck" ? draft : null);
      return title(catalogue.byId.get(id)?.name ?? say("no card"));
    }
    // Coming back from a card, the screen is right as it stands: the deck may be newer than its address.
    const back = location.hash === beneath;
    beneath = null;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    if (!back) turnTo(["deck", "decks"].find((name) => address.has(name)) ?? "cards", address);
    record();
  }

  cardDialog.element.addEventListener("close", () => (beneath === null ? record() : history.back()));
  // One card leads to another in its place, so that one step back is always the way out.
  cardDialog.element.addEventListener("click", (event) => {
    const hash = event.target.closest("a")?.hash;
    if (!hash?.startsWith("#card=") || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    location.replace(hash);
  });
  addEventListener("hashchange", follow);
  addEventListener("keydown", (event) => {
    if (
      event.key !== "/" ||
      event.target.matches("input:not([type=checkbox]), textarea") ||
      document.querySelector("dialog[open]")
    )
      return;
    event.preventDefault();
    screens[screen].focusSearch?.();
  });
  draft.watch(record);
  document.body.append(cardDialog.element);
  follow();
}
