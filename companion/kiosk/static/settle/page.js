// Settle it: choose the kind of argument, give the cards and the claims, and get the verdict.

import { byId, el, fill, icon } from "../common/dom.js";
import { follow, post } from "../common/net.js";
import { attempt, toast } from "../common/toast.js";
import { say } from "../common/voice.js";
import { segmented } from "./fields.js";
import { outForm } from "./out-form.js";
import { playForm } from "./play-form.js";
import { playersEditor, usualNames } from "./players.js";
import { showForm } from "./show-form.js";
import { verdictView } from "./verdict.js";
import { spoken } from "./words.js";

const KINDS = [["show", "Hand or crib"], ["play", "The play"], ["out", "Who went out"]];

const forms = { show: showForm(draw), play: playForm(draw), out: outForm(draw) };
let kind = "show";
let names = usualNames(2);
let game = null;

function draw() {
  const { cards, question, fields } = forms[kind].draw(names, game);
  fill(byId("kinds"), segmented("What the argument is about", KINDS, kind, (chosen) => draw((kind = chosen))));
  fill(byId("cards"), cards);
  byId("question").textContent = question;
  fill(byId("fields"), fields);
  byId("players-named").textContent = names.join(", ");
  fill(byId("players"), playersEditor(names, (renamed) => draw((names = renamed))));
  byId("back-to-game").hidden = !game;
}

function showVerdict(view) {
  byId("dispute").hidden = byId("kinds").hidden = Boolean(view);
  fill(byId("verdict"), view);
  (view?.querySelector("h2") ?? byId("main")).focus({ preventScroll: true });
  window.scrollTo(0, 0);
}

async function settle(event) {
  event.preventDefault();
  const form = forms[kind];
  const missing = form.missing(names);
  if (missing) return toast(missing, { kind: "error" });
  const { body, scene } = form.dispute(names);
  const verdict = await attempt(post(`/_/settle/${kind}`, body));
  if (!verdict) return;
  const actions = [
    el("button", { class: "quiet", onclick: () => showVerdict(null) }, icon("left"), "Change something"),
    el("button", { class: "quiet", onclick: () => showVerdict(form.clear()) }, "Settle another"),
  ];
  // In the play, it is the last card that is in dispute.
  const firstStep = "laid" in body ? verdict.steps.length - 1 : 0;
  showVerdict(verdictView(verdict, scene, { actions, firstStep }));
  say(spoken(verdict.headline), { interrupt: true });
}

byId("dispute").addEventListener("submit", settle);
byId("clear").addEventListener("click", () => forms[kind].clear());
// The pad takes keys, such as 5 and then h, wherever the focus is, except in a field or a dialog.
document.addEventListener("keydown", (event) => {
  if (!event.target.closest("input, dialog") && !byId("dispute").hidden) byId("cards").querySelector(".card-pad")?.type(event);
});

draw();
follow("/_/settle/game", (view) => {
  if (JSON.stringify(view.game) === JSON.stringify(game)) return;
  if (view.game && view.game.names.join() !== game?.names.join()) names = [...view.game.names];
  game = view.game;
  draw();
});
