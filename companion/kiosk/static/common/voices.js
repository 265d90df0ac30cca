// Which of a browser's voices can call a game, and which to start with.

// Apple lists its novelties and its oldest synthetic voices beside the others, and Safari marks them all as default.
const UNFIT = new Set(
  `Albert, Bad News, Bahh, Bells, Boing, Bubbles, Cellos, Deranged, Fred, Good News, Hysterical, Jester, Junior, Kathy,
  Organ, Pipe Organ, Princess, Ralph, Superstar, Trinoids, Whisper, Wobble, Zarvox`.split(/,\s+/),
);
const APPLES_PLAIN_VOICES = ["Samantha", "Daniel", "Karen", "Moira", "Tessa", "Rishi", "Alex"];

/** @param {SpeechSynthesisVoice} voice */
const firstName = (voice) => voice.name.split(" (")[0];

/**
 * The English voices that run on this device, the best first. The others would send the words to a server.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language The browser's own, such as "en-GB"
 */
export function fitVoices(voices, language) {
  const hasOneDefault = voices.filter((voice) => voice.default).length === 1;
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    4 * Number(hasOneDefault && voice.default) +
    2 * Number(APPLES_PLAIN_VOICES.includes(firstName(voice))) +
    Number(voice.lang.replace("_", "-").toLowerCase() === language.toLowerCase());
  return voices
    .filter((voice) => voice.localService && voice.lang.startsWith("en") && !UNFIT.has(firstName(voice)))
    .sort((one, other) => merit(other) - merit(one));
}
