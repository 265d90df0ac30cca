// Names that are short enough for a small screen, and still tell the players apart.

const LONGEST = 12;
const HEAD = 3;

/** @type {(players: string[]) => string[]} */
function shortNames(players) {
  const spelt = players.map((name) => [...name]);
  return spelt.map((letters, seat) => {
    if (letters.length <= LONGEST) return players[seat];
    const parting = Math.max(...spelt.map((other, at) => (at === seat ? 0 : sharedStart(letters, other))));
    if (parting < LONGEST - 1) return cut(letters, LONGEST);
    const word = letters.lastIndexOf(" ", parting) + 1;
    const from = Math.min(parting - word < HEAD ? word : parting, letters.length - HEAD);
    return `${letters.slice(0, HEAD).join("")}…${cut(letters.slice(from), LONGEST - HEAD - 1)}`;
  });
}

/** @type {(text: string, players: string[]) => string} The text, with each long name in it made short. */
export function shorten(text, players) {
  const short = shortNames(players);
  const longestFirst = [...players.keys()].sort((one, other) => players[other].length - players[one].length);
  return longestFirst.reduce((words, seat) => words.split(players[seat]).join(short[seat]), text);
}

/** @type {(letters: string[], most: number) => string} */
const cut = (letters, most) =>
  letters.length > most
    ? `${letters
        .slice(0, most - 1)
        .join("")
        .trim()}…`
    : letters.join("");

/** @type {(one: string[], other: string[]) => number} */
function sharedStart(one, other) {
  const parting = one.findIndex((letter, place) => letter !== other[place]);
  return parting < 0 ? one.length : parting;
}
