// The buttons for what can happen next.

import { el } from "../common/dom.js";
import { changeDealer } from "./fix.js";

export function moves(game, { session, entry, onNewGame }) {
  const { step, deal, players } = game;
  const button = (text, onclick, kind) => el("button", { class: kind, text, onclick, dataset: { key: text } });
  const tap = (text, name, body, kind) => button(text, () => session.tap(name, body), kind);
  const nextDeal = (kind) => tap("Next deal", "next-deal", { deal: deal.id }, kind);
  const way = (cardsLabel, handLabel) => button(entry.wantsCards ? handLabel : cardsLabel, () => entry.setWantsCards(!entry.wantsCards), "quiet");

  switch (step.kind) {
    case "cut":
      return button("Just pick the dealer", () => changeDealer(session, game), "quiet");
    case "play":
      return [
        step.can_go && tap(`${players[step.seat]} says go`, "go", { seat: step.seat }, "primary"),
        tap("Count the hands", "end-play", {}, deal.plays.length > 0 ? "quiet" : "primary"),
        nextDeal(deal.plays.length > 0 ? "quiet" : ""),
        way("Tap the cards", "Hide the cards"),
      ];
    case "show": {
      const countable = step.known && deal.starter;
      return [
        countable && !game.rules.muggins && tap(`Count ${step.name}`, "show", { seat: step.owner }, "primary"),
        !countable && way("Tap its cards", "Give its total"),
        tap("Not shown", "unshown", { seat: step.owner }, "quiet"),
        nextDeal("quiet"),
      ];
    }
    case "call":
      return tap("Nothing to call", "muggins", { seat: step.seat, points: 0 }, "primary");
    case "done":
      return nextDeal("primary big");
    case "provisional":
      return tap("Accept the result", "accept", {}, "primary");
    case "over":
      return [tap(step.match_over ? "New match" : "Next game", "next-game", {}, "primary big"), button("Other players or rules", onNewGame, "quiet")];
    default:
      return null;
  }
}

/** What the table is offered after a foul or a doubtful peg. */
export function offers(game, session) {
  const choice = ({ label, tap, body }) => el("button", { class: "small", text: label, onclick: () => session.tap(tap, body) });
  return game.offers.map(({ text, choices }) =>
    el("div", { class: "notice stack offer", role: "alert" }, el("p", { text }), el("div", { class: "row" }, choices.map(choice))),
  );
}
