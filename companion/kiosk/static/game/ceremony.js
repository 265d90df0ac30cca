// A win, a skunk and a 29: a banner, and a shower of pips. It takes no tap, and any tap ends it.

import { cardRow } from "../common/cards.js";
import { el } from "../common/dom.js";
import { suitSign } from "../common/suits.js";
import { shorten } from "./names.js";

/** @typedef {import("./views.js").Game} Game */

const LASTS = 7000; // milliseconds
const PIPS = 44;

/** @type {(cheers: import("./views.js").Cheer[], game: Game) => void} */
export function celebrate(cheers, game) {
  document.querySelector(".ceremony")?.remove();
  const [picture, heading, words] = cheers.includes("twenty-nine")
    ? twentyNine(game)
    : win(game, cheers.includes("skunk"));
  const banner = el(
    "div",
    { class: "banner" },
    picture,
    el(
      "div",
      null,
      el("p", { class: "cheer", text: shorten(heading, game.players) }),
      el("p", { text: shorten(words, game.players) }),
    ),
  );
  const ceremony = el(
    "div",
    { class: `ceremony ${cheers[0]}`, "aria-hidden": true },
    Array.from({ length: PIPS }, pip),
    banner,
  );
  const end = () => ceremony.remove();
  document.body.append(ceremony);
  document.addEventListener("pointerdown", end, { once: true });
  setTimeout(end, LASTS);
}

/** @type {(game: Game) => [HTMLElement, string, string]} */
function twentyNine({ lines, deal }) {
  const line = lines.find(({ part }) => part === "hand" || part === "crib");
  const cards = line?.cards.length ? cardRow(line.cards, { starter: deal?.starter }) : picture("rosette");
  return [cards, "Twenty-nine!", `${line?.name ?? "Someone"} has the perfect hand.`];
}

/** @type {(game: Game, isSkunk: boolean) => [HTMLElement, string, string]} */
function win({ sides, winner }, isSkunk) {
  const { name, seats } = sides[winner ?? 0];
  const scores = sides.map(({ score }) => score).sort((one, other) => other - one);
  const won = `${name} ${seats.length > 1 ? "win" : "wins"}`;
  if (!isSkunk) return [picture("rosette"), `${won}!`, scores.join(" to ")];
  const heading = sides.some(({ skunk }) => skunk > 1) ? "Double skunk!" : "Skunk!";
  return [picture("skunk"), heading, `${won}, ${scores.join(" to ")}`];
}

/** @param {string} name */
const picture = (name) => el("img", { src: `/static/game/${name}.svg`, alt: "" });

/** @type {(_: unknown, place: number) => HTMLElement} */
function pip(_, place) {
  const style = {
    left: `${(100 * (place + Math.random())) / PIPS}%`,
    "animation-delay": `${2.5 * Math.random()}s`,
    "animation-duration": `${2.6 + 1.8 * Math.random()}s`,
    "--spin": `${720 * (Math.random() - 0.5)}deg`,
  };
  return el("span", { class: "falling", style }, suitSign("SHCD"[place % 4]));
}
