// One game's score sheet. Any card on it can be corrected.

import { cardName } from "../common/cards.js";
import { confirm } from "../common/dialog.js";
import { byId, el, fill } from "../common/dom.js";
import { del, follow, post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { correctCard } from "../game/correct.js";
import { chipOf, lineLink, totalsTable } from "../game/lines.js";
import { drawRace } from "./race.js";

const address = `/_/history/${byId("sheet").dataset.game}`;
const stream = follow(address, draw);

function draw(game) {
  drawRace(byId("race"), game);
  const hasCards = game.deals.some((deal) => deal.starter || deal.plays.length > 0);
  fill(byId("deals"), hasCards && el("p", { class: "muted", text: "Tap a card to correct it, or a line to see why it scored." }), game.deals.map((deal) => dealSheet(game, deal)));
  byId("resume").textContent = game.on_table ? "Back to the game" : game.verdict ? "Put on the board" : "Resume this game";
  byId("resume").hidden = game.is_result && !game.on_table;
  byId("resume").onclick = () => resume(game);
}

function dealSheet(game, deal) {
  function fixable(card) {
    const { code, event, place, side } = card;
    if (!code && side === undefined) return chipOf(code);
    const properties = {
      class: side === undefined ? "fixable" : `fixable lane-${side}`,
      "aria-label": `Correct ${code ? `the ${cardName(code)}` : "the unknown card"}`,
      dataset: { key: `${deal.id}-${event}-${place}` },
      onclick: () => correctCard(game, deal.id, card),
    };
    return el("button", properties, chipOf(code));
  }
  const group = (label, cards) => el("div", { class: "card-group" }, el("span", { class: "muted", text: label }), el("div", { class: "row" }, cards));
  const counts = [...new Set(deal.plays.map(({ round }) => round))].map((round) => deal.plays.filter((laid) => laid.round === round));
  const after = (line) => el("span", { class: "line-scores muted", text: line.scores.join(" – ") });
  return el(
    "section",
    { class: "paper deal", "aria-label": `Deal ${deal.number}` },
    el("h2", { text: `Deal ${deal.number}: ${deal.dealer}’s crib${deal.misdealt ? " (a misdeal)" : ""}` }),
    el(
      "div",
      { class: "stack" },
      el(
        "div",
        { class: "row deal-cards" },
        deal.starter && group("Starter", fixable({ code: deal.starter })),
        counts.map((laid) => group(`Play to ${laid[laid.length - 1].count}`, laid.map(({ card, event, side }) => fixable({ code: card, event, side })))),
        deal.shows.map(({ name, kind, event, cards }) => group(`${name}’s ${kind}`, cards.map((code, place) => fixable({ code, event, place })))),
      ),
      totalsTable(game.id, deal.totals),
    ),
    el("ol", { class: "lines" }, deal.lines.map((line) => el("li", null, lineLink(game.id, line, after(line))))),
  );
}

async function resume(game) {
  if (game.on_table || (await attempt(post(`${address}/resume`)))) location.assign("/game");
}

byId("delete")?.addEventListener("click", async () => {
  if (!(await confirm("Delete this game?", "Its score sheet and its pictures go for good.", "Delete"))) return;
  if (!(await attempt(del(address)))) return;
  stream.stop();
  location.replace("/history");
});
