// The dialog for this screen's own settings: big print, high contrast, and the caller's voice.

import { openDialog } from "./dialog.js";
import { el, fill } from "./dom.js";
import { dropDown, segmented, tickBox } from "./fields.js";
import { remember } from "./memory.js";
import { chosenSpeed, chosenVoice, isMuted, NO_VOICE, SPEEDS, sayOnRequest, setMuted, voices } from "./voice.js";

const SAMPLE = "Fifteen two, fifteen four, and a pair is six.";

/** @type {(label: string, look: string) => HTMLElement} `look` is a class of the root, which look.js restores. */
function lookSwitch(label, look) {
  const { classList } = document.documentElement;
  return tickBox(label, classList.contains(look), (wanted) => {
    classList.toggle(look, wanted);
    remember(look, wanted);
  });
}

function voiceFields() {
  const chosen = chosenVoice();
  if (!chosen) return el("p", { class: "notice", text: NO_VOICE });
  /** @type {(name: string, value: unknown) => void} */
  const tryOut = (name, value) => {
    remember(name, value);
    sayOnRequest(SAMPLE);
  };
  const names = voices().map(({ name, voiceURI }) => ({ label: name, value: voiceURI }));
  const speeds = Object.entries(SPEEDS).map(([label, value]) => ({ label, value }));
  return [
    tickBox("Call the points aloud", !isMuted(), (wanted) => setMuted(!wanted)),
    dropDown("Voice", names, chosen.voiceURI, (voice) => tryOut("voice", voice)),
    segmented("Speed", speeds, chosenSpeed(), (speed) => tryOut("speed", speed)),
  ];
}

export async function openScreenSettings() {
  const voice = el("div", { class: "stack" }, voiceFields());
  const redraw = () => fill(voice, voiceFields());
  const body = el(
    "div",
    { class: "stack screen-settings" },
    lookSwitch("Big print", "big-print"),
    lookSwitch("High contrast", "high-contrast"),
    voice,
    el("p", { class: "muted", text: "Each screen remembers its own." }),
  );
  // Before 16, Safari's synthesis takes no listeners, and has its voices at once.
  window.speechSynthesis?.addEventListener?.("voiceschanged", redraw);
  await openDialog({ title: "Print and voice", body }).closed;
  window.speechSynthesis?.removeEventListener?.("voiceschanged", redraw);
}
