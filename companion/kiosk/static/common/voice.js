// The caller, in one of the browser's own voices.

import { el, fill, icon } from "./dom.js";
import { recall, remember } from "./memory.js";
import { toast } from "./toast.js";
import { fitVoices } from "./voices.js";

export const SPEEDS = { Slow: 0.75, Usual: 0.95, Quick: 1.2 };
export const NO_VOICE = "This browser has no English voice of its own, so the points are shown but not called aloud.";

const KEYS_KEPT = 200;
/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;
/** @type {Set<string>} */
const explained = new Set();
let lastSaid = "";

export const voices = () => fitVoices(synthesis?.getVoices() ?? [], navigator.language);
export const chosenVoice = () => voices().find(({ voiceURI }) => voiceURI === recall("voice", "")) ?? voices()[0];
/** @returns {number} */
export const chosenSpeed = () => recall("speed", SPEEDS.Usual);
/** @returns {boolean} */
export const isMuted = () => recall("muted", false);

/** @param {boolean} muted */
export function setMuted(muted) {
  remember("muted", muted);
  if (muted) synthesis?.cancel();
}

/** @param {string} trouble */
function explainOnce(trouble) {
  if (!explained.has(trouble)) toast(trouble);
  explained.add(trouble);
}

function explainNoVoice() {
  if (!recall("knows-of-no-voice", false)) toast(NO_VOICE);
  remember("knows-of-no-voice", true);
}

/** @type {(text: string, interrupt: boolean) => void} */
function speak(text, interrupt) {
  const voice = chosenVoice();
  // An empty list may only be one that has yet to load, and then the browser is left to choose.
  if (!synthesis || (!voice && synthesis.getVoices().length > 0)) return explainNoVoice();
  if (interrupt) synthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = voice?.lang ?? "en";
  if (voice) utterance.voice = voice;
  utterance.rate = chosenSpeed();
  utterance.onerror = ({ error }) => {
    if (error === "not-allowed") explainOnce("Tap anywhere once, and the points will be called aloud.");
    else if (!["canceled", "interrupted"].includes(error) && !chosenVoice()) explainNoVoice();
  };
  synthesis.speak(utterance);
}

/**
 * Say something, unless muted. Whatever has a `key` is said once, however often it is asked for.
 * @param {string | null | undefined} text
 * @param {{key?: string | null, interrupt?: boolean}} options
 */
export function say(text, { key = null, interrupt = false } = {}) {
  if (!text) return;
  lastSaid = text;
  if (key !== null) {
    const said = recall("said", []);
    if (said.includes(key)) return;
    remember("said", [...said, key].slice(-KEYS_KEPT));
  }
  if (!isMuted()) speak(text, interrupt);
}

/** @param {string} text What someone has asked to hear. It is said even when muted, and shown where it cannot be. */
export function sayOnRequest(text) {
  speak(text, true);
  if (!chosenVoice()) toast(text);
}

export function sayAgain() {
  if (lastSaid) sayOnRequest(lastSaid);
  else toast("Nothing has been called yet.");
}

/** The mute and "Say again" buttons. */
export function voiceControls() {
  const toggle = () => {
    setMuted(!isMuted());
    draw();
  };
  const mute = el("button", { class: "quiet", onclick: toggle });
  const draw = () => fill(mute, icon(isMuted() ? "mute" : "sound"), isMuted() ? "Unmute" : "Mute");
  const again = el("button", { class: "quiet", onclick: sayAgain }, icon("repeat"), "Say again");
  return el("div", { class: "row voice" }, draw(), again);
}

// Voices load lazily, and iOS speaks later only if it has once spoken inside a tap.
synthesis?.getVoices();
document.addEventListener("click", () => synthesis?.speak(new SpeechSynthesisUtterance("")), {
  once: true,
  capture: true,
});
