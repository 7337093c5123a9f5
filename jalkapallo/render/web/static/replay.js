// Draws the steps that replay_steps.py worked out. It knows no rule of the game.
"use strict";
const $ = (id) => document.getElementById(id);
const { steps, parts, pieces, opening, hidden, chances, words } = JSON.parse($("data").textContent);
const TEAMS = ["home", "away"];
const SPEEDS = [1, 2, 4, 0.5];
const MOST_BACKS = 16;
const faces = $("faces").content.children;
const lines = [...$("commentary").children];
const last = steps.length - 1;
const stepsOf = (type) => lines.flatMap((line, at) => (line.classList.contains(`${type}-line`) ? [at] : []));
const attacks = stepsOf("attack_started");
const goals = stepsOf("goal");
const openDialog = () => document.querySelector("dialog[open]");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const drawTable = jalka.pitch((card) => faces[card], phrase);

let current = 0;
let timer = null;
let speed = 0;

function phrase(key, values) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function read(card, where = $("reader")) {
  where.replaceChildren(...(card < 0 ? [] : [faces[card].cloneNode(true)]));
}

function readLatest() {
  read(steps.findLast((step, at) => at <= current && step[5] >= 0)?.[5] ?? -1);
}

// A step

function tableOf(step) {
  const [number, extra, turn, attacker, declared] = parts[step[1]];
  function zone(part, faceDown = false) {
    const [rest, ...entries] = parts[part];
    const cards = entries.map((entry) => {
      const [piece, attack, defence, team, counters, kept] = parts[entry];
      return { piece, card: pieces[piece], team: TEAMS[team], attack, defence, counters, kept };
    });
    const backs = faceDown ? Math.min(rest, MOST_BACKS) : 0;
    return { cards, backs, rest: rest - backs };
  }
  const [home, away] = TEAMS.map((name, team) => {
    const [goals, yellows, reds, points, deck, discard, formation, hand, sideline] = parts[step[2 + team]];
    return {
      goals,
      yellows,
      reds,
      points,
      deck,
      discard,
      formation: zone(formation),
      sideline: sideline === undefined ? undefined : zone(sideline),
      hand: zone(hand, name === hidden),
    };
  });
  const [lit, struck, out] = step.slice(6);
  const clock = { number, extra, turn, attacker: TEAMS[attacker], declared };
  return { ...clock, lit, struck, waiting: zone(step[4]), out: parts[out], home, away };
}

function drawWords(step, line) {
  $("half").textContent = lines[attacks.findLast((at) => at <= current && lines[at].dataset.half)]?.dataset.half ?? "";
  $("move").textContent = phrase("move", { move: step[0], moves: steps[last][0] });
  $("caption").textContent = line.textContent;
  $("caption").dataset.long = line.textContent.length > 64;
  $("caption").className = TEAMS.find((team) => line.classList.contains(team)) ?? "";
  $("caption").classList.toggle("sum", line.matches(".sum-line"));
  if (chances) {
    const [, ...shares] = chances.findLast(([at]) => at <= current) ?? chances[0];
    for (const [at, key] of ["home", "draw", "away"].entries()) $(`${key}-chance`).textContent = `${shares[at]}%`;
  }
}

function show(wanted) {
  const at = Math.max(0, Math.min(last, wanted));
  const moving = Math.abs(at - current) === 1 && !calm.matches;
  const [step, line, list] = [steps[at], lines[at], $("commentary")];
  lines[current].removeAttribute("aria-current");
  line.setAttribute("aria-current", "step");
  current = at;
  drawWords(step, line);
  drawTable(tableOf(step), line.dataset.banner, moving);
  readLatest();
  $("scrubber").value = at;
  $("scrubber").setAttribute("aria-valuetext", line.textContent);
  $("timeline").style.setProperty("--played", along(at));
  list.scrollTo({ top: line.offsetTop - list.clientHeight * 0.6, behavior: moving ? "smooth" : "instant" });
}

function along(step) {
  return `${(100 * step) / Math.max(1, last)}%`;
}

// Playing and seeking

function setPlaying(playing) {
  clearTimeout(timer);
  const linger = lines[current].dataset.banner || lines[current].matches(".cancelled-line, .sum-line") ? 2400 : 1300;
  timer = playing ? setTimeout(advance, linger / SPEEDS[speed]) : null;
  const button = $("play");
  button.title = words[playing ? "pause" : "play"];
  button.setAttribute("aria-label", button.title);
  button.querySelector("path").setAttribute("d", playing ? "M6 5h4v14H6zM14 5h4v14h-4z" : "M8 4l13 8-13 8z");
}

function advance() {
  show(current + 1);
  setPlaying(current < last);
}

function seek(step) {
  setPlaying(false);
  if (step !== undefined) show(step);
}

const actions = {
  back: () => seek(current - 1),
  forward: () => seek(current + 1),
  first: () => seek(0),
  last: () => seek(last),
  "last-attack": () => seek(attacks.findLast((at) => at < current) ?? 0),
  "next-attack": () => seek(attacks.find((at) => at > current) ?? last),
  "last-goal": () => seek(goals.findLast((at) => at < current) ?? goals.at(-1)),
  "next-goal": () => seek(goals.find((at) => at > current) ?? goals[0]),
  play() {
    if (timer !== null) return setPlaying(false);
    if (current === last) show(0);
    advance();
  },
  explain() {
    setPlaying(false);
    $("key").showModal();
  },
  speed() {
    speed = (speed + 1) % SPEEDS.length;
    $("speed").textContent = `${SPEEDS[speed]}×`;
  },
};
const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "first",
  End: "last",
  " ": "play",
  s: "speed",
  "?": "explain",
  PageUp: "last-attack",
  PageDown: "next-attack",
  g: "next-goal",
  G: "last-goal",
};

// An address that ends in #move=40 opens at the table that --at 40 shows, or at that move's goal.
function followAddress() {
  const move = /^#move=(\d+)$/.exec(location.hash)?.[1];
  if (move === undefined) return seek(opening);
  seek(goals.find((at) => steps[at][0] === Number(move)) ?? steps.findLastIndex((step) => step[0] <= Number(move)));
}

addEventListener("keydown", (event) => {
  const action = KEYS[event.key];
  if (!action || event.ctrlKey || event.altKey || event.metaKey || openDialog()) return;
  if (event.key === " " && event.target.matches("button:not(dialog *)")) return; // it presses that button
  event.preventDefault();
  actions[action]();
});
addEventListener("click", (event) => {
  if (openDialog()) return openDialog().close();
  const target = event.target.closest("button, li");
  if (!target) return;
  if (event.detail) target.blur(); // after a click, and after a dialog that it opens, the space bar still plays
  if (target.dataset.card) {
    setPlaying(false);
    read(target.dataset.card, $("zoomed"));
    $("zoom").showModal();
  } else if (target.matches("li")) seek(lines.indexOf(target));
  else if (target.dataset.step) seek(Number(target.dataset.step));
  else actions[target.id]();
});
for (const type of ["pointerover", "focusin"]) {
  addEventListener(type, (event) => {
    const card = event.target.closest?.("[data-card]")?.dataset.card;
    if (card) read(card);
  });
}
for (const type of ["pointerdown", "pointermove"]) {
  $("chart")?.addEventListener(type, (event) => {
    if (event.buttons !== 1 || event.target.matches("button")) return;
    const { x, width } = $("chart").getBoundingClientRect();
    seek(Math.round((last * (event.clientX - x)) / width));
  });
}
$("scrubber").addEventListener("input", (event) => seek(event.target.valueAsNumber));
addEventListener("hashchange", followAddress);

for (const mark of document.querySelectorAll(".mark")) mark.style.left = along(mark.dataset.step);
$("next-goal").disabled = !goals.length;
followAddress();
