// The camera's part of the game page: its questions, the set-up check, and how it should follow the game.

import { chooseCamera } from "../camera/chooser.js";
import { viewfinder } from "../camera/viewfinder.js";
import { byId, el, fill, icon } from "../common/dom.js";
import { follow, post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { say } from "../common/voice.js";
import { openPreferences } from "./preferences.js";
import { questionPanel } from "./question.js";
import { setupCheck } from "./setup.js";

const STATES = { opening: "Opening the camera", missing: "No picture", failed: "No picture", paused: "Paused" };
const WATCHING = { game: "Following the game", hands: "Counting hands", off: "Not scoring" };

const finder = viewfinder();
const questions = el("div", { class: "stack", "aria-live": "polite" });
const checks = el("div");
const status = el("div", { class: "stack" });
const panel = el("div", { class: "well stack follow-panel" }, status, finder.element, checks);
fill(byId("follow"), questions, panel);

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
  if (changed("camera", "mode", "playing", "to_count", "advice", "fault")) fill(status, statusLine(), notes());
  const { camera } = view;
  const pictured = !camera.hidden && camera.state !== "off" && (view.demo || view.mode !== "off");
  finder.update(pictured ? camera : null);
  const checking = pictured && !view.demo && camera.state === "live";
  if (changed("checks", "camera", "mode")) fill(checks, checking && view.checks.length > 0 && setupCheck(view.checks));
}

function drawQuestions() {
  const answer = (question, reply) => send("answer", { question: question.id, ...reply });
  fill(questions, view.questions.slice(0, 2).map((question) => questionPanel(question, answer)));
  const [first] = view.questions;
  if (!first?.pressing) return;
  say(first.spoken, { key: first.key });
  questions.scrollIntoView({ block: "nearest" });
}

function statusLine() {
  const { camera, mode, demo } = view;
  const button = (symbol, label, onclick) => el("button", { class: "quiet small", "data-key": label, onclick }, icon(symbol), label);
  if (camera.state === "off") {
    return el("div", { class: "row follow-status" }, el("p", { class: "muted", text: "A camera can keep the score for you." }), button("camera", "Choose a camera", chooseCamera));
  }
  const watching = ["live", "ended"].includes(camera.state);
  const doing = view.playing || mode === "off" ? WATCHING[mode] : "Setting up";
  return el(
    "div",
    { class: "row follow-status" },
    el("span", { class: `lamp${watching && mode !== "off" ? " lit" : ""}`, "aria-hidden": true }),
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
  ];
}
