// The discard coach: the cards that were dealt, and every throw from them.

import { RANKS, SUITS, light } from "../common/cards.js";
import { byId, el, fill } from "../common/dom.js";
import { post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { standardVariant } from "../common/variants.js";
import { cardEntry } from "../settle/card-entry.js";
import { segmented } from "../settle/fields.js";
import { withChips } from "../settle/words.js";
import { chips, figure, signed } from "./advice.js";
import { followChanges, lockNotice } from "./lock.js";

const DECK = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));
const MOST_DEALT = standardVariant(2).dealt;
const anyOf = new Intl.ListFormat("en-GB", { type: "disjunction" });

const state = { places: Array(MOST_DEALT).fill(null), players: 2, own_crib: true };
let isLocked = true;
let asked = 0;

const dealt = () => state.places.slice(0, standardVariant(state.players).dealt);
const set = (changes) => draw(Object.assign(state, changes));
const place = (cards) => set({ places: [...cards, null].slice(0, MOST_DEALT) });

function dealAtRandom() {
  const deck = [...DECK];
  const drawn = dealt().map(() => deck.splice(Math.floor(Math.random() * deck.length), 1)[0]);
  place(DECK.filter((card) => drawn.includes(card)));
}

async function draw() {
  const mine = ++asked;
  const cards = dealt();
  const entry = cardEntry(cards, place);
  fill(
    byId("dealt"),
    entry.row,
    el(
      "div",
      { class: "row centred" },
      segmented("Whose crib", [[true, standardVariant(state.players).sides[0].length > 1 ? "Our crib" : "My crib"], [false, "Their crib"]], state.own_crib, (own_crib) => set({ own_crib })),
      segmented("Players", [2, 3, 4].map((players) => [players, `${players} players`]), state.players, (players) => set({ players })),
      el("button", { "data-key": "deal", onclick: dealAtRandom }, "Deal me a hand"),
      el("button", { class: "quiet", "data-key": "clear", onclick: () => place(cards.map(() => null)) }, "Clear"),
    ),
    entry.pad,
  );
  const isReady = !isLocked && !cards.includes(null);
  const reply = isReady && (await attempt(post("/_/learn/discard", { cards, players: state.players, own_crib: state.own_crib })));
  if (mine !== asked) return;
  if (reply) return rank(reply.options, reply.options[0]);
  fill(byId("chosen")).hidden = true;
  fill(byId("ranking"), el("h2", {}, "Every throw"), el("p", {}, `Tap in the ${cards.length === 6 ? "six" : "five"} cards that you were dealt, and each throw is ranked here.`));
}

function rank(options, chosen) {
  const row = (option, position) =>
    el(
      "tr",
      { class: option === chosen && "chosen" },
      el("th", { scope: "row" }, el("button", { "aria-pressed": option === chosen, "data-key": position, onclick: () => rank(options, option) }, chips(option.throw))),
      [figure(option.hand), signed(option.total - option.hand), el("strong", {}, figure(option.total)), option.range.join("–")].map((cell) => el("td", {}, cell)),
    );
  const headings = ["Throw", "Hand", "Crib", "In all", "Range"].map((heading) => el("th", { scope: "col" }, heading));
  fill(
    byId("ranking"),
    el("h2", {}, "Every throw"),
    el("table", { class: "throws" }, el("thead", {}, el("tr", {}, headings)), el("tbody", {}, options.map(row))),
    el("p", { class: "muted" }, "Averages over every starter that could be cut. The crib assumes that the others throw well."),
  );
  describe(chosen, options[0]);
}

function describe(option, best) {
  const cut = ({ points, words }) => el("li", {}, el("strong", {}, String(points)), " with ", withChips(anyOf.format(words.split(" "))));
  const [lowest, highest] = option.range;
  light(byId("dealt"), option.keep);
  fill(
    byId("chosen"),
    el("p", { class: "eyebrow" }, option === best ? "The best throw" : `${(best.total - option.total).toFixed(2)} behind the best`),
    el("h2", {}, "Throw ", chips(option.throw)),
    el("p", {}, "That keeps ", chips(option.keep), `, which makes from ${lowest} to ${highest}, and ${figure(option.hand)} on average. The best cuts:`),
    el("ul", { class: "reasons" }, option.best_cuts.map(cut)),
  ).hidden = false;
}

document.addEventListener("keydown", (event) => event.target.closest("dialog") || byId("dealt").querySelector(".card-pad")?.type(event));

followChanges("/_/learn/locks", ({ discard }) => {
  isLocked = byId("coach").hidden = Boolean(discard);
  fill(byId("lock"), discard && lockNotice(discard)).hidden = !discard;
  draw();
});
