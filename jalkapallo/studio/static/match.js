// A match against a bot. The studio says what is on the table and what may be done; no rule is known here.
"use strict";
{
  const $ = (id) => document.getElementById(id);
  const { el, say, ask, settings } = jalka;
  const BANNERS = { goal: "goal", saved: "saved", cancelled: "no goal" };
  const [MOVE_PAUSE, BANNER_PAUSE] = [900, 1900];
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const pointer = matchMedia("(hover: hover)");
  const cards = {};
  const faceOf = jalka.remembered((card) => jalka.trusted(cards[card].face));
  const draw = jalka.pitch(faceOf, say);
  let told = null; // the studio's latest answer
  let view = null; // the one on the pitch
  let options = [];
  let hurry = () => {};

  const pause = (milliseconds) =>
    new Promise((resolve) => {
      hurry = resolve;
      setTimeout(resolve, calm.matches ? 0 : milliseconds);
    });

  function read(card, where = $("reader")) {
    where.replaceChildren(faceOf(card).cloneNode(true));
  }

  /** Up to so many lines. Those from `news` on are also set under the pitch. */
  function comment(count, news) {
    const list = $("commentary");
    const item = ({ type, team, text }) => el(`li.${type}-line${team ? `.${team}` : ""}`, {}, text);
    list.replaceChildren(...told.lines.slice(0, count).map(item));
    list.scrollTop = list.scrollHeight;
    const latest = told.lines.slice(Math.max(news, count - 3), count);
    const sentence = ({ type, text }) => (type.endsWith("_started") ? `${text}.` : text);
    if (latest.length) $("latest").textContent = latest.map(sentence).join(" ");
  }

  function show(next, banner, follows) {
    view = next;
    $("half").textContent =
      told.lines.slice(0, $("commentary").children.length).findLast((line) => line.type === "half_started")?.text ?? "";
    draw(jalka.tableOf(view, cards), banner, follows);
    const lasting = (team) =>
      (view[team].lasting ?? []).map(({ source }) =>
        el(`span.${team}`, { "data-about": source, tabindex: "0" }, cards[source].name),
      );
    $("lasting").replaceChildren(...lasting("home"), ...lasting("away"));
  }

  /** The pitch is cleared as an attack ends, so its result is written across the table as it last was. */
  async function advance({ view: next, said }) {
    let heard = $("commentary").children.length;
    for (const ending of next.endings.slice(view.endings.length)) {
      const end = told.lines.findIndex(
        (line, at) => at >= heard && ["attack_started", "match_ended"].includes(line.type),
      );
      comment(end < 0 ? said : end, heard);
      heard = $("commentary").children.length;
      const scored = (team) => ({ ...view[team], goals: next[team].goals });
      show({ ...view, home: scored("home"), away: scored("away") }, BANNERS[ending], false);
      await pause(BANNER_PAUSE);
    }
    comment(said, heard);
    show(next, next.over ? "full time" : "", true);
  }

  function optionButton({ move, label, card }, at) {
    const key = el("kbd", { "aria-hidden": "true" }, at < 9 ? String(at + 1) : "");
    return el(
      "button",
      { type: "button", "data-move": move, "data-about": card ?? false, onclick: () => play(move) },
      key,
      label,
    );
  }

  function offer(text, offered, buttons = offered.map(optionButton)) {
    const hadFocus = $("options").contains(document.activeElement);
    options = offered;
    $("question").textContent = text;
    $("options").replaceChildren(...buttons);
    $("hint").disabled = !options.length;
    $("undo").disabled = !told.undo || !buttons.length;
    for (const piece of document.querySelectorAll(".piece"))
      piece.classList.toggle("offered", optionsFor(piece).length > 0);
    if (hadFocus) $("question").focus({ preventScroll: true });
  }

  /** The options whose move is spelt with this piece: "play fox", "use fox" or "choose away sideline 2". */
  function optionsFor(piece) {
    const { card } = piece.dataset;
    const zone = piece.parentElement;
    const [team, kind] = zone.id.split("-");
    const place = [...zone.children].indexOf(piece) + 1;
    const spelling = { formation: `${team} ${place}`, sideline: `${team} sideline ${place}`, hand: card }[kind];
    const isAbout = (move) =>
      move.startsWith("use ") ? kind !== "hand" && team === view.team : move.endsWith(` ${spelling}`);
    return options.filter((option) => option.card === card && isAbout(option.move));
  }

  function question() {
    if (view.question) {
      const about = view.question.card ?? view.waiting.at(-1)?.card;
      const first = !$("reader").firstChild && view[view.team].hand[0];
      if (about || first) read(about || first);
      return offer(view.question.text, view.question.options);
    }
    const result = view.winner ? (view.winner === view.team ? "you won" : "you lost") : "you drew";
    offer(
      say(result, { score: `${view.home.goals}–${view.away.goals}` }),
      [],
      [
        el("a", { href: jalka.address("match/replay"), target: "_blank" }, say("watch replay")),
        el("a", { href: $("leave").href }, say("new match")),
      ],
    );
  }

  async function hear(asking, follows = false) {
    told = await asking;
    Object.assign(cards, told.cards);
    for (const [at, frame] of told.frames.entries()) {
      if (at) await pause(MOVE_PAUSE);
      if (follows) await advance(frame);
      else {
        comment(frame.said, 0);
        show(frame.view, frame.view.over ? "full time" : "", false);
      }
    }
    question();
  }

  async function play(move) {
    $("zoom").close();
    offer(say("thinking"), []);
    try {
      await hear(ask("match/move", { move, turn: told.turn }), true);
    } catch (error) {
      await hear(ask("match/table"));
      throw error;
    }
  }

  const actions = {
    undo: () => hear(ask("match/undo", {})),
    explain: () => $("key").showModal(),
    async hint() {
      const { turn } = told;
      const { move } = await ask("match/hint");
      const hinted = turn === told.turn && [...$("options").children].find((each) => each.dataset.move === move);
      if (!hinted) return;
      hinted.classList.add("hinted");
      hinted.focus();
    },
  };

  addEventListener("click", (event) => {
    hurry();
    if (event.target.closest("[data-move]")) return;
    const open = document.querySelector("dialog[open]");
    if (open) return open.close();
    const piece = event.target.closest("button[data-card]");
    if (!piece) return actions[event.target.closest("button")?.id]?.();
    // A finger has had no way to read the card yet.
    const own = optionsFor(piece);
    if (own.length === 1 && pointer.matches && $("reader").offsetParent) return play(own[0].move);
    read(piece.dataset.card, $("zoomed"));
    $("zoomed").append(...own.map((option) => optionButton(option, Infinity)));
    $("zoom").showModal();
  });
  addEventListener("keydown", (event) => {
    hurry();
    if (event.ctrlKey || event.altKey || event.metaKey || event.repeat || document.querySelector("dialog[open]"))
      return;
    const option = options[Number(event.key) - 1];
    if (option) play(option.move);
    else $({ h: "hint", u: "undo", "?": "explain" }[event.key])?.click();
  });
  for (const type of ["pointerover", "focusin"]) {
    addEventListener(type, (event) => {
      const { card, about } = event.target.closest?.("[data-card], [data-about]")?.dataset ?? {};
      if (card ?? about) read(card ?? about);
    });
  }
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof jalka.Refusal)) return;
    event.preventDefault();
    $("latest").textContent = event.reason.message;
  });

  $("versus").textContent = say("versus", { bot: jalka.botName(settings.bot) });
  hear(ask("match/table"));
}
