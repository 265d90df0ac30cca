// Speaks the server's calls, each once.

import { say } from "../common/voice.js";

let heard = null;

export function speakCalls({ calls }) {
  // A screen that has just opened does not go back over the game: it takes up the latest call alone.
  const fresh = heard ? calls.filter(({ key }) => !heard.has(key)) : calls.slice(-1);
  heard = new Set(calls.map(({ key }) => key));
  for (const { key, text } of fresh) say(text, { key });
}
