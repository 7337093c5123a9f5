// Keeps the screen in step with the address, the folder and the runs.
// An address is #write, #measure, #play or #decks, with a query after it.
//
// A screen has an `element` and says what is `printable`. It may want to hear that the folder has `changed`, of the
// `news` of a run, or that it has been `shown`.
"use strict";
{
  const $ = (id) => document.getElementById(id);
  const { say, ask, project, runs, drafts } = jalka;
  const PULSE = 400;
  const SCREENS = {
    write(address) {
      const draft = drafts.open(address.get("card"));
      return draft ? jalka.editorScreen(draft) : jalka.writeScreen();
    },
    measure: jalka.measureScreen,
    play: jalka.playScreen,
    decks: (address) => (address.has("deck") ? jalka.builderScreen(address) : jalka.decksScreen()),
  };
  let screen = null;

  function follow() {
    const address = new URLSearchParams(location.hash.slice(1));
    const name = Object.keys(SCREENS).find((each) => address.has(each)) ?? "write";
    const hadFocus = $("screen").contains(document.activeElement);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    screen = SCREENS[name](address);
    $("screen").replaceChildren(screen.element);
    if (hadFocus) $("screen").focus();
    for (const tab of $("tabs").children) tab.ariaCurrent = tab.hash === `#${name}` ? "page" : null;
    document.title = `${say(`${name} screen`)} · ${project.title}`;
    $("folder").textContent = project.title;
    scrollTo(0, 0);
    screen.shown?.();
  }

  /** Asking again and again holds no connection open, of which a browser allows only six. */
  async function pulse() {
    try {
      const told = await ask("pulse");
      if (told.revision !== project.revision) await project.load();
      await runs.catchUp(told.runs);
      $("fault").textContent = "";
      const busy = { measure: ["set"], write: ["card", "tune"], decks: ["complete", "try"], play: [] };
      for (const tab of $("tabs").children) tab.classList.toggle("busy", busy[tab.hash.slice(1)].some(runs.isRunning));
    } catch (error) {
      if (!(error instanceof jalka.Refusal)) throw error;
      $("fault").textContent = error.message;
    } finally {
      setTimeout(pulse, PULSE);
    }
  }

  project.addEventListener("change", () => (screen ? screen.changed() : follow()));
  runs.addEventListener("change", () => screen?.news?.());
  addEventListener("hashchange", () => screen && follow());
  addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("input:not([type=checkbox], [type=radio]), textarea");
    const keys =
      event.ctrlKey || event.metaKey ? { s: screen?.save, p: print } : { "/": !isTyping && screen?.focusSearch };
    if (!keys[event.key] || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    keys[event.key]();
  });
  const print = () => screen && jalka.print(screen.printable());
  $("print").addEventListener("click", print);
  $("language").addEventListener("click", () => Object.assign($("language"), { hash: location.hash }));
  pulse();
}
