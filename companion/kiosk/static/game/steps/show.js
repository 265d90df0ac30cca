// The show: a hand's total, its cards by rank or in full, or its photo. Under muggins, its claim and its call.

import { el } from "../../common/dom.js";
import { post } from "../../common/net.js";
import { attempt, toast } from "../../common/toast.js";
import { bestShow, possibleTotals, showSize } from "../../common/variants.js";
import { CARD_POINTS, numberPad, range } from "../numbers.js";
import { starterGroup } from "../table-cards.js";
import { sideOf } from "../views.js";
import { setTapsTheHands, tapsTheHands, tapsThePlay } from "../ways.js";
import { latePeg, mugginsAction } from "./pegging.js";
import { forThisDeal, padControls, starterScene, takenNow } from "./table.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {import("../stage.js").Scene} Scene
 * @typedef {import("../stage.js").Action} Action
 * @typedef {import("../views.js").ShowStep} ShowStep
 */

const MOST_CALLED = 21; // three rows of the pad; the button for muggins has the rest

/** @type {(table: Table, step: ShowStep) => Scene} */
export function showScene(table, step) {
  const { game, deal, seat, camera } = table;
  const here = forThisDeal(table, `counted-here-${seat === null ? "" : step.owner}`, false);
  const isAnothers = seat !== null && seat !== step.seat;
  if (!here.get() && (isAnothers || (camera && seat === null && !game.rules.muggins))) {
    const label = isAnothers ? `Count it for ${game.players[step.seat]}` : "Count it by hand";
    const actions = [mugginsAction(table), latePeg(table), { label, run: () => here.set(true) }];
    return { prompt: step.prompt, spread: handSpread(table, step.name, step.cards), actions };
  }
  if (!step.known) return tapsTheHands() ? tappedIn(table, step) : totalScene(table, step);
  if (deal.starter?.length !== 2)
    return tapsTheHands() ? starterScene(table, false, [changeWay(table)]) : totalScene(table, step);
  if (game.rules.muggins) return { ...totalScene(table, step), actions: [] };
  return {
    prompt: step.prompt,
    spread: handSpread(table, step.name, step.cards),
    actions: [{ label: `Count ${step.name}`, kind: "primary", tap: ["show", { seat: step.owner }] }],
  };
}

/** @type {(table: Table, step: import("../views.js").ClaimStep) => Scene} */
export function claimScene(table, { prompt, seat, owner, laid, cards }) {
  const { session, game } = table;
  if (laid === null)
    return { prompt, spread: handSpread(table, "", cards), controls: totalPad(table, owner), actions: [] };
  const claim = (/** @type {number} */ points) =>
    session.tap("peg", { seat, laid, points }, `${game.players[seat]} +${points}`);
  return {
    prompt,
    spread: handSpread(table, "", cards, false),
    controls: { key: ["claim", laid], build: () => numberPad(CARD_POINTS, claim) },
    actions: [{ label: "Nothing", tap: ["peg", { seat, laid, points: 0 }] }],
  };
}

/** @type {(table: Table, step: import("../views.js").CallStep) => Scene} */
export function callScene(table, { prompt, seat, callers, slot, cards }) {
  const { game, session } = table;
  const spread = handSpread(table, "", cards, !slot.endsWith("play"));
  if (table.seat !== null && !callers.includes(table.seat)) return { prompt, spread, actions: [] };
  const caller = table.seat ?? seat;
  /** @type {Action} */
  const nothing = { label: "Nothing to call", kind: "primary", tap: ["muggins", { seat: caller, slot, points: 0 }] };
  if (table.seat === null && callers.some((other) => sideOf(game, other) !== sideOf(game, seat))) {
    return { prompt, spread, actions: [mugginsAction(table), nothing] };
  }
  const call = (/** @type {number} */ points) =>
    session.tap("muggins", { seat: caller, slot, points }, `Muggins for ${points}`);
  const numbers = range(1, Math.min(MOST_CALLED, bestShow(game.variant)));
  return {
    prompt,
    spread,
    controls: { key: ["call", slot, caller], build: () => numberPad(numbers, call) },
    actions: [nothing],
  };
}

/** @type {(table: Table, label: string, codes: import("../views.js").Code[], withStarter?: boolean) => Scene["spread"]} */
function handSpread({ deal }, label, codes, withStarter = true) {
  const hand = codes.length > 0 ? [{ label, cards: codes.map((code) => ({ code, fixed: code?.length !== 2 })) }] : [];
  return { groups: [...hand, ...(withStarter ? starterGroup(deal) : [])] };
}

/** @type {(table: Table, owner: number | null) => import("../stage.js").Controls} */
function totalPad({ game, session }, owner) {
  const what = owner === null ? "the crib" : `${game.players[owner]}’s hand`;
  const give = (/** @type {number} */ points) => session.tap("total", { seat: owner, points }, `${points} for ${what}`);
  return { key: ["total", owner], build: () => numberPad(possibleTotals(game.variant, owner === null), give) };
}

/** @type {(table: Table, step: ShowStep) => Scene} */
function totalScene(table, step) {
  const isFirst = table.deal.lines.every(({ part }) => part !== "hand");
  return {
    prompt: `How many in ${step.name}?`,
    spread: handSpread(table, step.name, step.cards),
    controls: totalPad(table, step.owner),
    actions: [changeWay(table), photoAction(table, step), (!isFirst && mugginsAction(table)) || latePeg(table)],
  };
}

/** @type {(table: Table) => Action} */
const changeWay = ({ session }) => ({
  label: tapsTheHands() ? "Give the total" : "Check my hand",
  run() {
    setTapsTheHands(!tapsTheHands());
    session.redraw();
  },
});

/** @type {(table: Table, step: ShowStep) => Scene} */
function tappedIn(table, step) {
  const { game, deal, session } = table;
  const isFirst = deal.lines.every(({ part }) => part !== "hand");
  const actions = [changeWay(table), photoAction(table, step), isFirst && latePeg(table)];
  const ranksOnly = !tapsThePlay() || deal.starter?.length === 1;
  if (!deal.starter) return starterScene(table, ranksOnly, actions);

  const size = showSize(game.variant, step.owner === null);
  const picked = forThisDeal(table, `${ranksOnly ? "ranks" : "cards"}-${step.owner}`, /** @type {string[]} */ ([]));
  /** @param {string} card */
  async function onPick(card) {
    const cards = [...step.cards, ...picked.get(), card];
    if (cards.length < size) return picked.set([...picked.get(), card]);
    if (await session.tap(ranksOnly ? "ranks" : "show", { seat: step.owner, cards }, step.name)) picked.set([]);
  }
  const soFar = [...step.cards, ...picked.get()];
  const cards = range(0, size - 1).map((place) => ({ code: soFar[place] ?? null, empty: !soFar[place], fixed: true }));
  return {
    prompt: `Tap in ${step.name}.`,
    spread: { groups: [{ label: ranksOnly ? "No suits needed" : step.name, cards }, ...starterGroup(deal)] },
    controls: padControls(["hand", step.owner, step.cards], {
      onPick,
      onBack: () => picked.set(picked.get().slice(0, -1)),
      taken: () => [...takenNow(table), ...picked.get()],
      ranksOnly,
    }),
    actions,
  };
}

/** @type {(table: Table, step: ShowStep) => Action} */
function photoAction({ session }, { owner, name }) {
  function run() {
    const tap = session.asOfNow();
    // A browser forgets a file chooser that is not in the page.
    document.getElementById("photo")?.remove();
    const input = el("input", { id: "photo", type: "file", accept: "image/*", capture: "environment", hidden: true });
    input.addEventListener("change", async () => {
      toast("Reading the photo…");
      const reading = await attempt(post("/_/game/read-photo", input.files[0]));
      if (reading) await tap("photo", { seat: owner, ...reading }, name);
    });
    document.body.append(input);
    input.click();
  }
  return { label: "Photo", run };
}
