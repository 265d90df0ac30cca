// The one thing to do at each moment of a game.

import { el } from "../../common/dom.js";
import { tallyCard } from "../../history/tally-card.js";
import { openChoices } from "../choices.js";
import { changeDealer } from "../fixes.js";
import { isBareTotal, lineAddress, totalsTable } from "../lines.js";
import { shorten } from "../names.js";
import { openNewGame } from "../start.js";
import { faceUp } from "../table-cards.js";
import { mugginsAction } from "./pegging.js";
import { playScene } from "./play.js";
import { callScene, claimScene, showScene } from "./show.js";
import { forThisDeal, padControls, starterScene } from "./table.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {import("../stage.js").Scene} Scene
 * @typedef {import("../stage.js").Action} Action
 */

/** @type {(screen: Omit<Table, "deal">) => Scene} */
export function sceneOf(screen) {
  const { step, deal } = screen.game;
  if (step.kind === "cut") return cutScene(screen, step);
  if (!deal) return { prompt: step.prompt, actions: [] };
  const table = { ...screen, deal };
  return offerScene(table) ?? stepScene(table, step);
}

/** @type {(table: Table, step: Exclude<import("../views.js").Step, {kind: "cut"}>) => Scene} */
function stepScene(table, step) {
  switch (step.kind) {
    case "play":
      return playScene(table, step);
    case "starter":
      return starterScene(table, false, []);
    case "show":
      return showScene(table, step);
    case "claim":
      return claimScene(table, step);
    case "call":
      return callScene(table, step);
    case "done":
      return doneScene(table);
    case "provisional":
      return {
        prompt: step.prompt,
        spread: faceUp(table.game),
        actions: [{ label: "Accept the result", kind: "primary", tap: ["accept"] }],
      };
    case "over":
      return overScene(table, step);
  }
}

/** @type {(screen: Omit<Table, "deal">, step: import("../views.js").CutStep) => Scene} */
function cutScene({ game, session }, { prompt, seat, made }) {
  /** @type {Action[]} */
  const dealers = game.players.map((label, dealer) => ({ label, kind: "", tap: ["dealer", { seat: dealer }] }));
  if (seat === null) return { prompt, actions: dealers };
  const onPick = (/** @type {string} */ card) => session.tap("cut", { seat, card }, "The cut");
  const groups = [...faceUp(game).groups, { label: game.players[seat], cards: [{ code: null, empty: true }] }];
  return {
    prompt,
    spread: { groups },
    controls: padControls(["cut", seat, made], { onPick, taken: () => made.map(({ card }) => card) }),
    actions: [{ label: "Just pick the dealer", run: () => changeDealer(session, game) }],
  };
}

/** @type {(table: Table) => Scene | undefined} */
function offerScene(table) {
  const left = forThisDeal(table, "offer-left", "");
  const offer = table.game.offers.find(({ key }) => key !== left.get());
  if (!offer) return undefined;
  /** @type {Action[]} */
  const choices = offer.choices.map(({ label, tap, body }) => ({ label, kind: "", tap: [tap, body] }));
  const leave = Boolean(offer.leave) && { label: offer.leave, kind: "", run: () => left.set(offer.key) };
  return { prompt: offer.text, spread: faceUp(table.game), actions: [leave, ...choices] };
}

/** @type {(table: Table) => Action | false} For the hands of this deal that were pegged as totals. */
function checkAction({ game, deal }) {
  /** @type {import("../choices.js").Item[]} */
  const totals = deal.lines
    .filter(isBareTotal)
    .map((line) => [`${line.name}’s ${line.part}`, `Pegged as ${line.points}.`, lineAddress(game.id, line)]);
  return totals.length > 0 && { label: "Check a hand", run: () => openChoices("Check which?", totals) };
}

/** @type {(table: Table) => Scene} */
function doneScene(table) {
  const { game, deal } = table;
  const rows = deal.totals.rows.map((row) => ({ ...row, name: shorten(row.name, game.players) }));
  const totals = { ...deal.totals, rows, can_look_back: false };
  const lookBack = { label: "Look back", href: `/learn/deal/${game.id}/${deal.number}` };
  return {
    prompt: game.step.prompt,
    spread: faceUp(game),
    controls: { key: totals, build: () => totalsTable(game.id, totals) },
    actions: [
      deal.shows.length <= game.players.length && mugginsAction(table),
      checkAction(table) || (deal.totals.can_look_back && lookBack),
      { label: "Next deal", kind: "primary", tap: ["next-deal"] },
    ],
  };
}

/** @type {(table: Table, step: import("../views.js").OverStep) => Scene} */
function overScene(table, step) {
  const { session, game, deal } = table;
  const hasCards = deal.plays.length > 0 || deal.shows.length > 0;
  const tally = session.view?.tally;
  return {
    prompt: step.prompt,
    controls: {
      key: tally,
      build: () => el("div", { class: "after-the-game", tabindex: 0 }, tally && tallyCard(tally)),
    },
    actions: [
      checkAction(table) || (hasCards && { label: "Review the game", href: `/learn/review/${game.id}` }),
      { label: "Change players", run: () => openNewGame(session) },
      { label: step.match_over ? "New match" : "Next game", kind: "primary", tap: ["next-game"] },
    ],
  };
}
