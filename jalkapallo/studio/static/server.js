// What the page was given, and the way to ask the studio for more. Every address is below the one with the key.
"use strict";
{
  const settings = JSON.parse(document.getElementById("settings").textContent);

  function say(key, slots = {}) {
    const wording = settings.words[key];
    const form = typeof wording === "string" ? wording : wording[slots.count === 1 ? 0 : 1];
    const shown = (value) => (typeof value === "number" ? value.toLocaleString(settings.lang) : value);
    return form.replace(/\{(\w+)\}/g, (_, slot) => shown(slots[slot]));
  }

  /** Its message is for the designer. */
  class Refusal extends Error {}

  const address = (path, query = {}) => `${path}?${new URLSearchParams({ lang: settings.lang, ...query })}`;

  /** With a `body`, data or a file, it is a POST. */
  async function ask(path, body, query) {
    const content = body instanceof Blob ? body : JSON.stringify(body);
    const response = await fetch(address(path, query), content && { method: "POST", body: content }).catch(() => null);
    if (!response || response.status === 403) throw new Refusal(say("closed"));
    const answer = await response.json().catch(() => ({ error: say("broke") }));
    if (!response.ok) throw new Refusal(answer.error);
    return answer;
  }

  const botName = (bot) => (settings.words[`bot ${bot}`] ? say(`bot ${bot}`) : bot);

  Object.assign(jalka, { settings, say, Refusal, address, ask, botName });
}
