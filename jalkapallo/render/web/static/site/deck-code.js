// Deck codes, as catalog/decks/code.py has them. That file describes the format.
"use strict";
{
  const { hash, remembered } = jalka;
  const PREFIX = "jp1";
  const DIGITS = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
  const BASE = BigInt(DIGITS.length);
  const CHECK_ROOM = BASE ** 3n;
  const PRIME = 195077n;
  const SLOT_BITS = 14;
  const SLOTS = 2 ** SLOT_BITS;
  const SEAL_BITS = 48;
  const SEALS = 2 ** SEAL_BITS;
  const MOST_SUMS = 2 ** 18;

  /** Its message is the key of a phrase. */
  class BadCode extends Error {}

  const hashOfId = remembered(hash);
  const slotOf = (id, different) => Number(hashOfId(id) % BigInt(different * SLOTS));
  const stamp = (id, copies) => Number(hash(`${copies} ${id}`) % BigInt(SEALS));
  const binary = (number, width) => number.toString(2).padStart(width, "0");
  const gamma = (number) => binary(number, 2 * number.toString(2).length - 1);
  const inOrder = (entries) => [...entries].sort((a, b) => a.slot - b.slot || a.copies - b.copies);

  /** The code of a Map of cards to copies. */
  function encode(counts) {
    const entries = [...counts].map(([{ id }, copies]) => ({ slot: slotOf(id, counts.size), copies }));
    const seal = [...counts].reduce((sum, [{ id }, copies]) => (sum + stamp(id, copies)) % SEALS, 0);
    return spell(entries, seal);
  }

  function spell(entries, seal) {
    let bits = `1${gamma(entries.length + 1)}`;
    let last = 0;
    for (const { slot, copies } of inOrder(entries)) {
      const gap = slot - last;
      bits += `${"0".repeat(Math.floor(gap / SLOTS))}1${binary(gap % SLOTS, SLOT_BITS)}${gamma(copies)}`;
      last = slot;
    }
    let number = BigInt(`0b${bits}${binary(seal, SEAL_BITS)}`) * CHECK_ROOM;
    number += (PRIME - (number % PRIME)) % PRIME;
    let digits = "";
    for (; number; number /= BASE) digits = DIGITS[number % BASE] + digits;
    return PREFIX + digits;
  }

  /** A Map of cards to copies, or a BadCode. */
  function decode(code, { byId, limits }) {
    const { entries, seal } = unspell(code, limits);
    const slots = new Map(entries.map(({ slot }) => [slot, []]));
    if (entries.length) for (const id of byId.keys()) slots.get(slotOf(id, entries.length))?.push(id);
    const choices = entries.map(({ slot, copies }) => slots.get(slot).map((id) => [id, copies]));
    const picks = sealed(choices, seal);
    if (!picks || new Map(picks).size < entries.length) throw new BadCode("code needs cards");
    const counts = new Map(); // a card may be there by its id and by a former one
    for (const [id, copies] of picks) counts.set(byId.get(id), (counts.get(byId.get(id)) ?? 0) + copies);
    return counts;
  }

  /** One of every choice, so that the stamps add up to the seal. Two halves meet in the middle. */
  function sealed(choices, seal) {
    const halves = [[{ sum: 0 }], [{ sum: 0 }]];
    for (const choice of [...choices].sort((a, b) => a.length - b.length)) {
      const side = halves[1].length < halves[0].length ? 1 : 0;
      if (halves[side].length * choice.length > MOST_SUMS) throw new BadCode("code too large");
      halves[side] = choice.flatMap((pick) => {
        const added = stamp(...pick);
        return halves[side].map((rest) => ({ sum: (rest.sum + added) % SEALS, pick, rest }));
      });
    }
    const bySum = new Map(halves[1].map((way) => [way.sum, way]));
    const other = (way) => bySum.get((seal - way.sum + SEALS) % SEALS);
    const way = halves[0].find(other);
    return way && [...picksOf(way), ...picksOf(other(way))];
  }

  function* picksOf(last) {
    for (let way = last; way.pick; way = way.rest) yield way.pick;
  }

  function unspell(code, limits) {
    if (code.length > limits.codeLength) throw new BadCode("code too large");
    if (/^jp[2-9]/.test(code)) throw new BadCode("code is newer");
    if (!new RegExp(`^${PREFIX}[${DIGITS}]+$`).test(code)) throw new BadCode("code is mistyped");
    const number = [...code.slice(PREFIX.length)].reduce(
      (sum, digit) => sum * BASE + BigInt(DIGITS.indexOf(digit)),
      0n,
    );
    const seal = Number((number / CHECK_ROOM) % BigInt(SEALS));
    const entries = entriesOf((number / CHECK_ROOM / BigInt(SEALS)).toString(2).slice(1));
    // Spelling it again tests the checksum, and leaves each deck exactly one code.
    if (spell(entries, seal) !== code) throw new BadCode("code is mistyped");
    if (entries.reduce((size, { copies }) => size + copies, 0) > limits.deckCards) throw new BadCode("code too large");
    return { entries, seal };
  }

  function entriesOf(bits) {
    let at = 0;
    // A run of zeros, and the number that starts at the 1 after it.
    function read(width) {
      const start = bits.indexOf("1", at);
      if (start < 0) throw new BadCode("code is mistyped");
      const zeros = start - at;
      at = start + 1 + (width ?? zeros);
      const number = Number.parseInt(bits.slice(start, at), 2);
      if (!Number.isSafeInteger(number)) throw new BadCode("code is mistyped");
      return { zeros, number };
    }

    const entries = [];
    let slot = 0;
    for (let left = read().number - 1; left > 0; left--) {
      const gap = read(SLOT_BITS);
      slot += gap.zeros * SLOTS + (gap.number % SLOTS);
      entries.push({ slot, copies: read().number });
    }
    return entries;
  }

  jalka.codes = { encode, decode, BadCode };
}
