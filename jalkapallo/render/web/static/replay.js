// Draws the steps that replay_steps.py worked out. It knows no rule of the game.
"use strict";
const $ = (id) => document.getElementById(id);
const { steps, parts, pieces, opening, hidden, chances, words } = JSON.parse($("data").textContent);
const TEAMS = ["home", "away"];
const SPEEDS = [1, 2, 4, 0.5];
const ASPECT = 1.32;
const GAP = 8;
const MOST_BACKS = 16;
const faces = $("faces").content.children;
const lines = [...$("commentary").children];
const last = steps.length - 1;
const stepsOf = (type) => lines.flatMap((line, at) => (line.classList.contains(`${type}-line`) ? [at] : []));
const attacks = stepsOf("attack_started");
const goals = stepsOf("goal");
const openDialog = () => document.querySelector("dialog[open]");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

let current = 0;
let timer = null;
let speed = 0;
let drawn = new Map(); // the element of each piece on the table

function phrase(key, values) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// Cards

// In ems. A Finnish compound must shrink to fit, and the font is whichever the reader has.
const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `italic 800 100px ${getComputedStyle(document.body).getPropertyValue("--display")}`;

function widestWord(text) {
  return Math.max(1, ...text.split(/[\s-]/).map((word) => ruler.measureText(word).width / 100));
}

function pieceElement(piece) {
  const button = element("button", "piece");
  const face = faces[pieces[piece]].cloneNode(true);
  const name = face.querySelector(".jalka-name");
  name.classList.toggle("jalka-long", name.textContent.length >= 20);
  name.style.setProperty("--widest", widestWord(name.textContent));
  button.dataset.card = pieces[piece];
  button.setAttribute("aria-label", name.textContent);
  button.append(face, element("span", "changes"));
  return button;
}

// The badges show what the card is worth now, and a tag on its corner how far that is from print.
function showPoints(button, points) {
  const changes = ["attack", "defence"].flatMap((stat, index) => {
    const selector = `.jalka-${stat} span`;
    const badge = button.querySelector(selector);
    const print = faces[button.dataset.card].querySelector(selector)?.textContent ?? "";
    const change = points[index] - Number(print.replace("−", "-"));
    if (badge) {
      badge.textContent = /^\d/.test(print) ? points[index] : signed(points[index]);
      badge.classList.toggle("jalka-long", badge.textContent.length > 1);
    }
    if (!change) return [];
    const tag = element("b", change < 0 ? "less" : "", signed(change));
    tag.append(document.querySelector(index ? ".shield svg" : ".star svg").cloneNode(true));
    return [tag];
  });
  button.lastChild.replaceChildren(...changes);
}

function signed(number) {
  return number < 0 ? `−${-number}` : `+${number}`;
}

function drawZone(zone, part, step, before) {
  const [rest, ...entries] = parts[part];
  const [lit, struck] = step.slice(6);
  const cards = entries.map((entry) => {
    const [piece, attack, defence, team] = parts[entry];
    const button = before.get(piece) ?? pieceElement(piece);
    button.className = `piece ${TEAMS[team]}`;
    button.classList.toggle("lit", piece === lit);
    button.classList.toggle("struck", piece === struck);
    showPoints(button, [attack, defence]);
    drawn.set(piece, button);
    return button;
  });
  const backs = zone.id === `${hidden}-hand` ? Math.min(rest, MOST_BACKS) : 0;
  for (let n = 0; n < backs; n++) cards.push($("card-back").content.firstChild.cloneNode(true));
  if (rest > backs) cards.unshift(element("span", "more", `+${rest - backs}`));
  if (cards.length !== zone.children.length || cards.some((card, at) => card !== zone.children[at])) {
    zone.replaceChildren(...cards);
  }
}

// A formation wraps into as many rows as give the largest cards. A hand or a chain overlaps.
function fit(zone) {
  const count = zone.children.length;
  const { clientWidth: width, clientHeight: height } = zone;
  let size = 0;
  if (zone.classList.contains("formation")) {
    for (let rows = 1; rows <= count; rows++) {
      const columns = Math.ceil(count / rows);
      size = Math.max(size, Math.min((width + GAP) / columns - GAP, ((height + GAP) / rows - GAP) / ASPECT));
    }
    size = Math.min(size, Math.max(96, width / 3.4));
  } else {
    const upright = getComputedStyle(zone).flexDirection === "column";
    size = upright ? Math.min(width * 0.8, height / 2.2) : Math.min(height / ASPECT, Math.max(44, width / 7 - 4));
    if (zone.id === "waiting" && !upright) size = height / ASPECT;
    const [room, length] = upright ? [height, size * ASPECT] : [width, size];
    zone.style.setProperty("--overlap", `${Math.min(4, (room - count * length) / Math.max(1, count - 1))}px`);
  }
  zone.style.setProperty("--jalka-card", `${Math.floor(size)}px`);
}

// Each card glides from where it was. One that was not seen comes from its team's hand.
function glide(places) {
  for (const [piece, button] of drawn) {
    const to = button.getBoundingClientRect();
    const hand = $(button.classList.contains("home") ? "home-hand" : "away-hand").getBoundingClientRect();
    const from = places.get(piece);
    const start = from ?? (button.closest(".hand") ? to : hand);
    const x = start.x + start.width / 2 - to.x - to.width / 2;
    const y = start.y + start.height / 2 - to.y - to.height / 2;
    const transform = `translate(${x}px, ${y}px) scale(${from ? from.width / to.width : 0.6})`;
    button.animate([{ transform, opacity: from ? 1 : 0 }, {}], { duration: 320, easing: "ease-out" });
  }
}

function read(card, where = $("reader")) {
  where.replaceChildren(...(card < 0 ? [] : [faces[card].cloneNode(true)]));
}

function readLatest() {
  read(steps.findLast((step, at) => at <= current && step[5] >= 0)?.[5] ?? -1);
}

// A step

function drawSide(team, step, before) {
  const name = TEAMS[team];
  const [, , , attacker, declared] = parts[step[1]];
  const [, yellows, reds, points, deck, discard, formation, hand] = parts[step[2 + team]];
  const bookings = Array(Math.min(yellows, 2))
    .fill("yellow")
    .concat(reds ? ["red"] : []);
  $(`${name}-bookings`).replaceChildren(
    ...bookings.map((colour) =>
      Object.assign(element("i", colour, colour === "red" && reds > 1 ? reds : ""), { title: words[colour] }),
    ),
  );
  $(`${name}-points`).textContent = points;
  $(`${name}-role`).textContent = words[team === attacker ? "attacking" : "defending"];
  // Beside "Saved!", the GOAL card would read as a goal.
  const missed = lines[current].dataset.banner && lines[current].dataset.banner !== "goal";
  $(`${name}-goal-card`).hidden = !declared || team !== attacker || Boolean(missed);
  $(`${name}-piles`).textContent = phrase("piles", { deck, discard });
  $(`${name}-formation`).parentElement.classList.toggle("attacks", team === attacker);
  drawZone($(`${name}-formation`), formation, step, before);
  drawZone($(`${name}-hand`), hand, step, before);
}

function drawWords(step, line) {
  const [, number, turn] = parts[step[1]];
  const { banner } = line.dataset;
  $("score").textContent = `${parts[step[2]][0]}–${parts[step[3]][0]}`;
  $("half").textContent = lines[attacks.findLast((at) => at <= current && lines[at].dataset.half)]?.dataset.half ?? "";
  $("clock").textContent = phrase(turn ? "clock" : "clock start", { number, turn });
  $("move").textContent = phrase("move", { move: step[0], moves: steps[last][0] });
  $("caption").textContent = line.textContent;
  $("caption").dataset.long = line.textContent.length > 64;
  $("caption").className = TEAMS.find((team) => line.classList.contains(team)) ?? "";
  $("pitch").classList.toggle("over", banner === "full time");
  Object.assign($("banner"), { hidden: !banner, textContent: words[banner] ?? "" }).dataset.kind = banner ?? "";
  if (chances) {
    const [, ...shares] = chances.findLast(([at]) => at <= current) ?? chances[0];
    for (const [at, key] of ["home", "draw", "away"].entries()) $(`${key}-chance`).textContent = `${shares[at]}%`;
  }
}

function show(wanted) {
  const at = Math.max(0, Math.min(last, wanted));
  const moving = Math.abs(at - current) === 1 && !calm.matches;
  const before = drawn;
  const places = new Map(moving ? [...before].map(([piece, button]) => [piece, button.getBoundingClientRect()]) : []);
  const [step, line, list] = [steps[at], lines[at], $("commentary")];
  lines[current].removeAttribute("aria-current");
  line.setAttribute("aria-current", "step");
  current = at;
  drawn = new Map();
  for (const button of before.values()) for (const each of button.getAnimations()) each.cancel();
  drawSide(0, step, before);
  drawSide(1, step, before);
  drawZone($("waiting"), step[4], step, before);
  drawWords(step, line);
  document.querySelectorAll(".zone").forEach(fit);
  if (moving) glide(places);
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
  const linger = lines[current].dataset.banner || lines[current].matches(".cancelled-line") ? 2400 : 1300;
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
addEventListener("resize", () => document.querySelectorAll(".zone").forEach(fit));
addEventListener("hashchange", followAddress);

for (const mark of document.querySelectorAll(".mark")) mark.style.left = along(mark.dataset.step);
$("next-goal").disabled = !goals.length;
followAddress();
