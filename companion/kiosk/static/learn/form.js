// Whether a player is improving, for their page of the history. It needs chances.css.

import { el, fill } from "../common/dom.js";
import { get, post } from "../common/net.js";

const TREND_GAMES = 20; // as many as the server compares
const MOST_SEARCHED = 100; // games, for so many that have choices

/**
 * An element that fills itself. The coach takes a second or two over each game that it has not seen before.
 * @param {{id: string, seat: number}[]} games The player's finished games for two, oldest first
 * @returns {HTMLElement}
 */
export function formPanel(games) {
  const panel = el("div", { class: "stack form" });
  /** @param {string} words */
  const say = (words) => fill(panel, el("p", { class: "muted" }, words));

  async function work() {
    /** @type {{choices: number, sound: number}[]} */
    const forms = [];
    for (const { id, seat } of games.slice(-MOST_SEARCHED).reverse()) {
      say(`The coach is going through the latest games…${forms.length > 0 ? ` ${forms.length} so far.` : ""}`);
      const form = (await get(`/_/learn/form/${encodeURIComponent(id)}`)).forms[seat];
      if (form.choices > 0) forms.unshift(form);
      if (forms.length === TREND_GAMES || !panel.isConnected) break;
    }
    const { words, shares } = await post("/_/learn/trend", { forms });
    fill(panel, el("p", {}, words), shares.length > 1 && bars(shares));
  }

  work().catch((error) => say(error.message));
  return panel;
}

/** @param {number[]} shares */
function bars(shares) {
  const percents = shares.map((share) => `${Math.round(100 * share)}%`);
  return el(
    "div",
    { class: "form-bars", role: "img", "aria-label": `Game by game, oldest first: ${percents.join(", ")}` },
    percents.map((height) => el("span", { title: height, style: { height } })),
  );
}
