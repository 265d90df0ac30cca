// The game page. It draws the server's view and holds no rules.
// The camera's part, in #follow, has a script of its own.

import { createBoard } from "../board/board.js";
import { openDialog } from "../common/dialog.js";
import { byId, el, fill, icon } from "../common/dom.js";
import { pickCard } from "../common/picker.js";
import { voiceControls } from "../common/voice.js";
import { stayAwake } from "../common/wake.js";
import { speakCalls } from "./caller.js";
import { tableCards } from "./cards.js";
import { correctCard } from "./correct.js";
import { createEntry } from "./entry.js";
import { fixIt } from "./fix.js";
import { lineLink, totalsTable } from "./lines.js";
import { moves, offers } from "./moves.js";
import { boardState, openSession } from "./session.js";
import { sidePanel } from "./sides.js";
import { startForm } from "./start.js";

const page = byId("game");
const maxName = Number(page.dataset.maxName);
const board = createBoard(byId("board"));
const session = openSession(draw);
const entry = createEntry(byId("entry"), session);

const undo = el("button", { class: "quiet", onclick: () => session.tap("undo") }, icon("undo"), "Undo");
const redo = el("button", { class: "quiet", onclick: () => session.tap("redo") }, icon("redo"), "Redo");
const sheet = el("a", { class: "button quiet", text: "Score sheet" });
fill(
  byId("tools"),
  undo,
  redo,
  el("button", { class: "quiet", onclick: () => fixIt(session, { onNewGame }) }, icon("settings"), "Fix it"),
  sheet,
  el("a", { class: "button quiet", href: "/settle", text: "Settle it" }),
  voiceControls(),
);

function draw(view) {
  const { game } = view;
  page.hidden = false;
  page.classList.toggle("waiting", !game);
  board.update(boardState(view));
  for (const id of ["sides", "table", "tools", "offers", "points"]) byId(id).hidden = !game;
  entry.draw(game);
  drawStart(view);
  if (game) drawGame(game);
  speakCalls(view);
}

function drawStart({ game, start }) {
  const host = byId("start");
  // The form is left alone while it is showing, since someone may be typing in it.
  if (!game && host.hidden) fill(host, startForm(start, { maxName, onStart: (body) => session.tap("start", body) }));
  if (game) fill(host);
  host.hidden = Boolean(game);
}

function drawGame(game) {
  stayAwake();
  byId("sides").dataset.sides = game.sides.length;
  fill(byId("sides"), game.sides.map((_, place) => sidePanel(game, place, { session })));
  fill(byId("cards"), tableCards(game, { onStarter, onCard: (card, event) => correctCard(game, game.deal.id, card, event) }));
  if (byId("prompt").textContent !== game.step.prompt) byId("prompt").textContent = game.step.prompt;
  byId("table").dataset.step = game.step.kind;
  fill(byId("moves"), moves(game, { session, entry, onNewGame }));
  fill(byId("offers"), offers(game, session));
  drawPoints(game);
  undo.disabled = !game.can_undo;
  redo.disabled = !game.can_redo;
  sheet.href = `/history/${game.id}`;
}

function drawPoints(game) {
  const totals = game.totals && totalsTable(game.id, game.totals);
  // A deal's totals stay on top until the next one has points of its own.
  const totalsFirst = game.totals?.number === game.deal?.number || !game.deal?.has_points;
  fill(
    byId("points"),
    totalsFirst && totals,
    el("h2", { class: "eyebrow", text: "The last points" }),
    game.lines.length === 0 && el("p", { class: "muted", text: "Nothing has been pegged yet." }),
    el("ol", { class: "lines" }, game.lines.map((line) => el("li", null, lineLink(game.id, line)))),
    !totalsFirst && totals,
  );
}

async function onStarter() {
  const card = await pickCard({ title: "Which card is the starter?", taken: session.view.game.deal.taken });
  if (card) await session.tap("starter", { card });
}

function onNewGame() {
  const onStart = async (body) => (await session.tap("start", body)) && box.close();
  const box = openDialog({ title: "A new game", body: startForm(session.view.start, { maxName, onStart }) });
}
