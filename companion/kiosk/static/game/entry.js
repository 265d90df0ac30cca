// The pad beside the board, on which cards or a total are tapped in.

import { chip } from "../common/cards.js";
import { dialog } from "../common/dialog.js";
import { el, fill } from "../common/dom.js";
import { recall, remember } from "../common/memory.js";
import { cardPad } from "../common/picker.js";
import { toast } from "../common/toast.js";
import { possibleTotals, showSize } from "../common/variants.js";
import { numberPad } from "./numbers.js";

export function createEntry(host, session) {
  let game = null;
  let picked = []; // the cards so far of a hand that is being tapped in
  let pickedFor = null;
  let otherSeat = null; // who lays the next card, if not the player whose turn it is
  let turnAt = null;

  const pad = cardPad({ onPick: pick, taken: () => [...(game?.deal?.taken ?? game?.step.made?.map(({ card }) => card) ?? []), ...picked] });
  const above = el("div", { class: "stack" });
  const numbers = el("div");
  host.append(above, pad, numbers);
  document.addEventListener("keydown", (event) => {
    if (!host.hidden && !pad.hidden && !event.target.closest("dialog, input, select, textarea")) pad.type(event);
  });

  const entry = {
    draw,
    get wantsCards() {
      return recall("tap-cards", false);
    },
    setWantsCards(wanted) {
      remember("tap-cards", wanted);
      session.redraw();
      if (!host.hidden) host.scrollIntoView({ block: "nearest" });
    },
  };

  function draw(next) {
    game = next;
    const subject = game && `${game.id} ${game.deal?.id} ${game.step.name}`;
    if (subject !== pickedFor) [picked, pickedFor] = [[], subject];
    if (game?.events !== turnAt) [otherSeat, turnAt] = [null, game?.events];
    const { title, extra, cards, onNumber } = (game && plan()) ?? {};
    host.hidden = !title;
    pad.hidden = !cards;
    pad.refresh();
    fill(above, title && el("h2", { text: title }), extra);
    fill(numbers, onNumber && numberPad(game.step.kind === "call" ? totals().slice(1, 15) : totals(), onNumber));
  }

  function plan() {
    const { step, deal, players } = game;
    const pegTotal = (points) => session.tap("peg", { seat: step.seat, points, part: step.part });
    switch (step.kind) {
      case "cut":
        return step.seat !== null && { title: `${players[step.seat]}’s cut`, cards: true };
      case "play":
        if (!entry.wantsCards) return null;
        return needsStarter() ? { title: "The starter", cards: true } : { title: "The next card", cards: true, extra: whoLays() };
      case "claim":
        return { title: `Claim for ${step.name}`, onNumber: pegTotal };
      case "call":
        return { title: "Muggins for how many?", onNumber: (points) => session.tap("muggins", { seat: step.seat, points }) };
      case "show":
        if (step.known && deal.starter) return game.rules.muggins && { title: `Claim for ${step.name}`, onNumber: pegTotal };
        if (!entry.wantsCards) return { title: `Points for ${step.name}`, onNumber: pegTotal };
        return deal.starter ? { title: `The cards of ${step.name}`, cards: true, extra: handSoFar() } : { title: "The starter", cards: true };
      default:
        return null;
    }
  }

  const isCrib = () => game.step.part === "crib";
  const totals = () => possibleTotals(game.variant, isCrib());
  const needsStarter = () => !game.deal.starter && (game.step.kind === "show" || game.deal.plays.length === 0);

  function whoLays() {
    const choose = (seat) => () => {
      otherSeat = seat;
      draw(game);
    };
    const button = (seat) =>
      el("button", { text: game.players[seat], "aria-pressed": seat === (otherSeat ?? game.step.seat), dataset: { key: seat }, onclick: choose(seat) });
    return el("div", { class: "segmented", role: "group", "aria-label": "Laid by" }, game.step.holders.map(button));
  }

  function handSoFar() {
    const takeBack = () => {
      picked.pop();
      draw(game);
    };
    const cards = [...game.step.cards, ...picked];
    return el(
      "div",
      { class: "row so-far" },
      cards.map(chip),
      el("span", { class: "muted", text: `${showSize(game.variant, isCrib()) - cards.length} to go` }),
      picked.length > 0 && el("button", { class: "small quiet", text: "Take one back", onclick: takeBack }),
    );
  }

  // Cards can be tapped faster than the server answers, so each waits to learn whose turn the one before left.
  let picking = Promise.resolve();
  function pick(card) {
    picking = picking.then(() => use(card)).catch((error) => toast(error.message, { kind: "error" }));
  }

  async function use(card) {
    const { step } = game;
    if (step.kind === "cut") return session.send("cut", { seat: step.seat, card });
    if (needsStarter()) return session.send("starter", { card });
    if (step.kind === "play") return lay({ seat: otherSeat ?? step.seat, card });
    if (step.kind !== "show" || step.known) return undefined;
    const cards = [...step.cards, ...picked, card];
    if (cards.length === showSize(game.variant, isCrib())) return session.send("show", { seat: step.owner, cards });
    picked.push(card);
    return draw(game);
  }

  async function lay(body) {
    try {
      await session.send("lay", body);
    } catch (error) {
      const choices = waysOn(error.reply ?? {});
      if (!choices) throw error;
      const chosen = await dialog({ title: "That card cannot come next", body: error.message, choices: [{ label: "Cancel", value: null }, ...choices] });
      if (chosen) await lay({ ...body, ...chosen });
    }
  }

  return entry;
}

/** What a table can do about a card that the server refused. */
function waysOn({ past_31: past31, foul }) {
  if (past31) return [{ label: "Nobody could play: it leads a new count", value: { new_count: true }, kind: "primary" }];
  const stand = { label: "Let it stand", value: { foul: "stand" } };
  if (foul === "renege") return [stand, { label: "Take the penalty", value: { foul: "penalty" } }];
  return foul ? [stand] : null;
}
