// The camera's part of the game page: its questions, the set-up check, and how it should follow the game.

import { viewfinder } from "../camera/viewfinder.js";
import { byId, el, fill, icon } from "../common/dom.js";
import { holdStill } from "../common/finger.js";
import { follow, post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { say } from "../common/voice.js";
import { openPreferences } from "./preferences.js";
import { questionPanel } from "./question.js";
import { reportButton } from "./report.js";
import { setupCheck } from "./setup.js";

const STATES = { opening: "Opening the camera", missing: "No picture", failed: "No picture", paused: "Paused" };
const SCORING = { game: "play", hands: "show" };
const WATCHING = { game: "Following the game", hands: "Counting hands", off: "Not scoring" };

const finder = viewfinder();
const pressing = byId("questions");
const quiet = el("div", { class: "stack", "aria-live": "polite" });
const checks = el("div");
const status = el("div", { class: "stack" });
const panel = el("div", { class: "well stack follow-panel" }, status, finder.element, checks);
pressing.setAttribute("aria-live", "polite");

let view = null;
const poll = follow("/_/follow", draw);

async function send(path, body) {
  const reply = await attempt(post(`/_/follow/${path}`, body));
  if (reply) poll.accept(reply);
  return reply;
}

function draw(next) {
  const before = view;
  view = next;
  const changed = (...parts) => parts.some((part) => JSON.stringify(before?.[part]) !== JSON.stringify(view[part]));
  if (changed("questions")) drawQuestions();
  const { camera } = view;
  const isWanted = camera.state !== "off" || view.questions.some((question) => !question.pressing);
  if (isWanted !== quiet.isConnected) fill(byId("follow"), isWanted && [quiet, panel]);
  panel.hidden = camera.state === "off";
  if (changed("camera", "mode", "playing", "lost", "can_report", "to_count", "advice", "fault")) fill(status, statusLine(), notes());
  sayWhatIsScored();
  const pictured = !camera.hidden && camera.state !== "off" && (view.demo || view.mode !== "off");
  finder.update(pictured ? camera : null);
  const checking = pictured && !view.demo && camera.state === "live";
  if (changed("checks", "ignored", "camera", "mode")) fill(checks, checking && view.checks.length > 0 && setupCheck(view.checks, view.ignored));
}

/** The game's script puts its own pads away for whatever the camera is scoring. */
function sayWhatIsScored() {
  const { dataset } = document.body;
  const scoring = isWatching() && !view.lost ? SCORING[view.mode] : undefined;
  if (!scoring) delete dataset.following;
  else if (dataset.following !== scoring) dataset.following = scoring;
}

function isWatching() {
  return ["live", "ended"].includes(view.camera.state);
}

function drawQuestions() {
  const answer = (question, reply) => send("answer", { question: question.id, ...reply });
  const first = view.questions.find((question) => question.pressing);
  const note = view.questions.find((question) => !question.pressing);
  fill(quiet, note && questionPanel(note, answer));
  const gist = JSON.stringify(first ?? null);
  if (gist === (pressing.dataset.gist ?? "null")) return;
  pressing.dataset.gist = gist;
  fill(pressing, first && questionPanel(first, answer));
  holdStill(pressing.parentElement);
  if (first) say(first.spoken, { key: first.key });
}

function statusLine() {
  const { camera, mode, demo } = view;
  const button = (symbol, label, onclick) => el("button", { class: "quiet small", "data-key": label, onclick }, icon(symbol), label);
  const doing = view.lost ? "Waiting for the next deal" : view.playing || mode === "off" ? WATCHING[mode] : "Setting up";
  return el(
    "div",
    { class: "row follow-status" },
    el("span", { class: `lamp${isWatching() && mode !== "off" && !view.lost ? " lit" : ""}`, "aria-hidden": true }),
    el("p", {}, el("strong", { text: demo ? "Demo" : (STATES[camera.state] ?? doing) }), el("span", { class: "muted", text: demo ? "A rendered video" : camera.name })),
    demo && button("repeat", "Play again", () => send("demo", {})),
    camera.state === "paused" && button("play", "Resume", () => attempt(post("/_/camera/pause", { paused: false }))),
    !demo && button("settings", "Camera", () => openPreferences(() => view, (choices) => send("choices", choices))),
  );
}

function notes() {
  const { camera, to_count: hand, playing, mode } = view;
  const trouble = ["missing", "failed"].includes(camera.state) && camera.hidden && camera.message;
  const warning = view.fault || trouble || (playing && mode !== "off" && camera.state === "live" && view.advice);
  return [
    warning && el("p", { class: "notice", role: "status", text: warning }),
    hand && el("button", { class: "primary", "data-key": "count", text: hand.label, onclick: () => send("count", { seat: hand.seat }) }),
    view.can_report && !playing && reportButton(),
  ];
}
