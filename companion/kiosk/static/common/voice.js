// The caller, in one of the browser's own voices.

import { el, fill, icon } from "./dom.js";
import { recall, remember } from "./memory.js";
import { toast } from "./toast.js";

const KEYS_KEPT = 200;
const synthesis = window.speechSynthesis;
let lastSaid = "";
let hasAskedForTap = false;

const isMuted = () => recall("muted", false);

/** An English voice that runs on this device: the others would send the words to a server. */
function localVoice() {
  const voices = synthesis.getVoices().filter((voice) => voice.localService && voice.lang.startsWith("en"));
  const spokenHere = (voice) => voice.lang.replace("_", "-") === navigator.language;
  return voices.find((voice) => voice.default) ?? voices.find(spokenHere) ?? voices[0];
}

function speak(text, interrupt) {
  if (!synthesis) return;
  const voice = localVoice();
  if (!voice && synthesis.getVoices().some((other) => other.default && !other.localService)) return;
  if (interrupt) synthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = voice?.lang ?? "en";
  if (voice) utterance.voice = voice;
  utterance.rate = 0.95;
  utterance.onerror = ({ error }) => error === "not-allowed" && askForTap();
  synthesis.speak(utterance);
}

function askForTap() {
  if (!hasAskedForTap) toast("Tap anywhere once, and the points will be called aloud.");
  hasAskedForTap = true;
}

/** Say something, unless muted. Whatever has a `key` is said once, however often it is asked for. */
export function say(text, { key = null, interrupt = false } = {}) {
  if (!text) return;
  if (key !== null) {
    const said = recall("said", []);
    if (said.includes(key)) {
      lastSaid = text;
      return;
    }
    remember("said", [...said, key].slice(-KEYS_KEPT));
  }
  lastSaid = text;
  if (!isMuted()) speak(text, interrupt);
}

export function sayAgain() {
  if (!lastSaid) toast("Nothing has been called yet.");
  else if (synthesis && localVoice()) speak(lastSaid, true);
  else {
    speak(lastSaid, true);
    toast(lastSaid);
  }
}

/** The mute and "Say again" buttons. */
export function voiceControls() {
  const mute = el("button", { class: "quiet", onclick: toggle });
  const draw = () => fill(mute, icon(isMuted() ? "mute" : "sound"), isMuted() ? "Unmute" : "Mute");

  function toggle() {
    remember("muted", !isMuted());
    if (isMuted()) synthesis?.cancel();
    draw();
  }

  return el("div", { class: "row voice" }, draw(), el("button", { class: "quiet", onclick: sayAgain }, icon("repeat"), "Say again"));
}

// Voices load lazily, and iOS speaks later only if it has once spoken inside a tap.
synthesis?.getVoices();
document.addEventListener("click", () => synthesis?.speak(new SpeechSynthesisUtterance("")), { once: true, capture: true });
