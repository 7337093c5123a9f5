// Which cards a query shows, and in what order. A query is URLSearchParams, as in the address.
"use strict";
{
  const LOOKALIKES = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", æ: "ae", œ: "oe", þ: "th", ß: "ss", "−": "-" };

  /** Without case, accents or punctuation, but for the sign of a number. */
  function fold(text) {
    return text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\p{M}'’‘`]/gu, "")
      .replace(/[øłđðıæœþß−]/g, (letter) => LOOKALIKES[letter])
      .replace(/(^|\s)([+-]\d)|[^\p{L}\p{N}]/gu, (_, _before, signed) => ` ${signed ?? ""}`)
      .replace(/ +/g, " ")
      .trim();
  }

  /** Words and "whole phrases". A minus before one, unless it is a number, rules it out. */
  function termsOf(typed) {
    return [...typed.matchAll(/(-(?!\d))?(?:["“”]([^"“”]*)["“”]?|(\S+))/g)]
      .map(([, minus, phrase, word]) => ({ wanted: !minus, text: fold(phrase ?? word) }))
      .filter((term) => term.text);
  }

  const folded = jalka.remembered((card) => {
    // "halftime" finds Half-Time too.
    const names = card.names.map(fold).flatMap((name) => [name, name.replaceAll(" ", "")]);
    return { names, all: [...names, fold(card.text), fold(card.keywords)].join("\n") };
  }, new WeakMap());

  /** A few cards at a time, so that neither the first screen nor the first keystroke waits for all. */
  function foldAhead(cards, from = 0) {
    for (const card of cards.slice(from, from + 200)) folded(card);
    if (from < cards.length) setTimeout(foldAhead, 0, cards, from + 200);
  }

  function searcher({ cards, facets, ranges, lang }) {
    foldAhead(cards);
    const { compare } = new Intl.Collator(lang, { numeric: true });
    const orders = new Map([
      ["name", (a, b) => compare(a.name, b.name)],
      ["cost", (a, b) => a.cost - b.cost],
      ["attack", (a, b) => b.attack - a.attack],
      ["defence", (a, b) => b.defence - a.defence],
      ["set", (a, b) => a.setPlace - b.setPlace],
    ]);
    const sorted = jalka.remembered((order) => (order ? [...cards].sort(order) : cards));

    function testsOf(query, terms) {
      const tests = terms.map((term) => (card) => folded(card).all.includes(term.text) === term.wanted);
      for (const { key } of facets) {
        const picked = query.getAll(key);
        if (picked.length) tests.push((card) => card.facets[key].some((value) => picked.includes(value)));
      }
      for (const { key } of ranges) {
        const [least, most] = [`${key}-min`, `${key}-max`].map((end) => Number.parseInt(query.get(end), 10));
        if (!Number.isNaN(least)) tests.push((card) => card[key] >= least);
        if (!Number.isNaN(most)) tests.push((card) => card[key] <= most);
      }
      return tests;
    }

    return (query) => {
      const terms = termsOf(query.get("q") ?? "");
      const tests = testsOf(query, terms);
      const order = orders.get(query.get("order"));
      const found = sorted(order).filter((card) => tests.every((test) => test(card)));
      const words = terms.filter((term) => term.wanted).map((term) => term.text);
      if (order || !words.length) return found;
      // The very name first, then names with the words, then cards that only mention them.
      const ranks = [[], [], []];
      for (const card of found) {
        const { names } = folded(card);
        const named = names.some((name) => words.every((word) => name.includes(word)));
        ranks[names.includes(words.join(" ")) ? 0 : named ? 1 : 2].push(card);
      }
      return ranks.flat();
    };
  }

  jalka.searcher = searcher;
}
