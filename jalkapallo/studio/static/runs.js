// The studio's background runs, one of each kind. `runs` sends "change" when there is news of one.
"use strict";
{
  const { el, button, ask, say, select, labelled, styled, settings } = jalka;
  const runs = new EventTarget();
  const states = new Map();
  const choices = { bot: "greedy", matches: null };

  function hear(kind, state) {
    if (state.serial <= (states.get(kind)?.serial ?? 0)) return;
    states.set(kind, state);
    runs.dispatchEvent(new Event("change"));
  }

  runs.get = (kind) => states.get(kind);
  runs.isRunning = (kind) => states.get(kind)?.status === "running";
  runs.start = async (kind, order) => hear(kind, await ask(`run/${kind}`, { ...choices, ...order }));
  runs.cancel = async (kind) => hear(kind, await ask(`run/${kind}/cancel`, {}));
  runs.catchUp = async (serials) => {
    for (const [kind, serial] of Object.entries(serials))
      if (serial !== states.get(kind)?.serial) hear(kind, await ask(`run/${kind}`));
  };

  /** Which bot plays, and for how long. */
  runs.settings = () => {
    const bots = settings.bots.map((bot) => [bot, jalka.botName(bot)]);
    const efforts = [200, 1000, 24000].map((count) => [count, say("matches", { count })]);
    return el(
      "div.run-settings",
      {},
      labelled(
        say("played by"),
        select("bot", bots, choices.bot, (bot) => Object.assign(choices, { bot })),
      ),
      labelled(
        say("effort"),
        select("matches", [["", say("usual effort")], ...efforts], choices.matches ?? "", (count) =>
          Object.assign(choices, { matches: Number(count) || null }),
        ),
      ),
    );
  };

  /** A button that starts a run and, while it goes, its progress and the way to cancel it. `show(state)` updates it. */
  runs.control = (kind, { look = "primary", symbol, label, order, counted = true }) => {
    const start = button(look, symbol, label, () => runs.start(kind, order()));
    const [bar, words] = [el("i"), el("span")];
    const cancel = button("plain", "", say("cancel"), () => runs.cancel(kind));
    const going = el(
      "div.going",
      {},
      el("div.progress", { role: "progressbar", "aria-label": label }, bar, words),
      cancel,
    );
    const fault = el("p.fault", { role: "alert" });
    const element = el("div.run", { "data-run": kind }, start, going, fault);
    function show(state) {
      const running = state?.status === "running";
      const hadFocus = element.contains(document.activeElement);
      element.dataset.status = state?.status ?? "idle";
      [start.hidden, going.hidden] = [running, !running];
      if (hadFocus) (running ? cancel : start).focus({ preventScroll: true });
      fault.textContent = state?.status === "failed" ? (state.error ?? say("broke")) : "";
      if (!running) return;
      styled(bar, { share: state.total ? state.done / state.total : 0 });
      words.textContent = state.done && counted ? say("matches", { count: state.done }) : say("working");
    }
    return { element, start, show };
  };

  jalka.runs = runs;
}
