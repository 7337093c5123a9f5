// Draws a table on the pitch of templates/pitch.html. It knows no rule of the game.
//
// A table is {number, extra, turn, attacker, declared, lit, struck, waiting, out, home, away}, where `out` lists cards.
// A side is {goals, yellows, reds, points, deck, discard, formation, hand}. A zone is {cards, backs, rest}: those face
// up, those face down and those left out. A card is {piece, card, team, attack, defence}, and keeps its piece as it moves.
// A side may also have a `sideline`, and a card `counters` and `kept`.
"use strict";
globalThis.jalka ??= {};
/** `faceOf(card)` is the element of a card's face, and `phrase(key, slots)` one of replay_phrases.py. */
jalka.pitch = (faceOf, phrase) => {
  const $ = (id) => document.getElementById(id);
  const ASPECT = 1.32;
  const GAP = 8;
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let drawn = new Map(); // the element of each piece on the table

  function element(tag, className, text = "") {
    return Object.assign(document.createElement(tag), { className, textContent: text });
  }

  // In ems. A Finnish compound must shrink to fit, and the font is whichever the reader has.
  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = `italic 800 100px ${getComputedStyle(document.body).getPropertyValue("--display")}`;

  function widestWord(text) {
    return Math.max(1, ...text.split(/[\s-]/).map((word) => ruler.measureText(word).width / 100));
  }

  function pieceElement(card) {
    const button = element("button", "piece");
    const face = faceOf(card).cloneNode(true);
    const name = face.querySelector(".jalka-name");
    name.classList.toggle("jalka-long", name.textContent.length >= 20);
    name.style.setProperty("--widest", widestWord(name.textContent));
    button.dataset.card = card;
    button.setAttribute("aria-label", name.textContent);
    button.append(face, element("span", "changes"));
    return button;
  }

  // The badges show what the card is worth now, and a tag on its corner how far that is from print.
  function showPoints(button, points, counters, kept) {
    const changes = ["attack", "defence"].flatMap((stat, index) => {
      const selector = `.jalka-${stat} span`;
      const badge = button.querySelector(selector);
      const print = faceOf(button.dataset.card).querySelector(selector)?.textContent ?? "";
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
    const state = (key, text) => Object.assign(element("b", "state", text), { title: phrase(key) });
    if (counters) changes.push(state("counters", `● ${counters}`));
    if (kept) changes.push(state("kept", "↻"));
    button.lastChild.replaceChildren(...changes);
  }

  function signed(number) {
    return number < 0 ? `−${-number}` : `+${number}`;
  }

  function drawZone(zone, { cards: entries, backs = 0, rest = 0 }, { lit, struck }, before) {
    const cards = entries.map(({ piece, card, team, attack, defence, counters, kept }) => {
      const button = before.get(piece) ?? pieceElement(card);
      button.className = `piece ${team}`;
      button.classList.toggle("lit", piece === lit);
      button.classList.toggle("struck", piece === struck);
      showPoints(button, [attack, defence], counters, kept);
      drawn.set(piece, button);
      return button;
    });
    for (let n = 0; n < backs; n++) cards.push($("card-back").content.firstChild.cloneNode(true));
    if (rest) cards.unshift(element("span", "more", `+${rest}`));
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
      const wanted = upright ? Math.min(width * 0.8, Math.max(36, height / 2.2)) : Math.max(44, width / 7 - 4);
      size = Math.min(height / ASPECT, wanted);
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

  function drawSide(name, table, before) {
    const { yellows, reds, points, deck, discard, formation, hand, sideline = { cards: [] } } = table[name];
    const attacks = name === table.attacker;
    const bookings = Array(Math.min(yellows, 2))
      .fill("yellow")
      .concat(reds ? ["red"] : []);
    $(`${name}-bookings`).replaceChildren(
      ...bookings.map((colour) =>
        Object.assign(element("i", colour, colour === "red" && reds > 1 ? reds : ""), { title: phrase(colour) }),
      ),
    );
    $(`${name}-points`).textContent = points;
    $(`${name}-role`).textContent = phrase(attacks ? "attacking" : "defending");
    $(`${name}-goal-card`).hidden = !table.declared || !attacks;
    $(`${name}-piles`).textContent = phrase("piles", { deck, discard });
    $(`${name}-formation`).parentElement.classList.toggle("attacks", attacks);
    drawZone($(`${name}-formation`), formation, table, before);
    drawZone($(`${name}-sideline`), sideline, table, before);
    drawZone($(`${name}-hand`), hand, table, before);
  }

  function drawOut(cards) {
    const copies = new Map();
    for (const card of cards) copies.set(card, (copies.get(card) ?? 0) + 1);
    const chips = [...copies].map(([card, count]) => {
      const name = faceOf(card).querySelector(".jalka-name").textContent;
      const chip = element("button", "", count > 1 ? `${name} ×${count}` : name);
      chip.dataset.card = card;
      return chip;
    });
    $("out").replaceChildren(...chips);
  }

  const fitAll = () => document.querySelectorAll(".zone").forEach(fit);
  addEventListener("resize", fitAll);

  /** `banner` is the phrase to write across the pitch, if any. If the table `follows` the last, its cards glide. */
  return function draw(table, banner = "", follows = false) {
    const moving = follows && !calm.matches;
    const before = drawn;
    const places = new Map(moving ? [...before].map(([piece, button]) => [piece, button.getBoundingClientRect()]) : []);
    drawn = new Map();
    for (const button of before.values()) for (const each of button.getAnimations()) each.cancel();
    // Beside "Saved!", the GOAL card would read as a goal.
    const shown = { ...table, declared: table.declared && (!banner || banner === "goal") };
    for (const name of ["home", "away"]) drawSide(name, shown, before);
    drawZone($("waiting"), table.waiting, table, before);
    drawOut(table.out);
    $("clock").textContent = phrase(`${table.extra ? "extra " : ""}clock${table.turn ? "" : " start"}`, table);
    $("score").textContent = `${table.home.goals}–${table.away.goals}`;
    $("pitch").classList.toggle("over", banner === "full time");
    Object.assign($("banner"), { hidden: !banner, textContent: banner && phrase(banner) }).dataset.kind = banner;
    fitAll();
    if (moving) glide(places);
  };
};
