// The form that starts a game against the computer, which is a player like any other.

import { byId, el, fill } from "../common/dom.js";
import { segmented } from "../common/fields.js";
import { recall, remember } from "../common/memory.js";
import { get, post } from "../common/net.js";
import { attempt, toast } from "../common/toast.js";
import { houseRules } from "../game/house-rules.js";
import { playerField } from "../history/player-field.js";

const WAYS = [
  { label: "On the screen", value: false, words: "The computer deals for both of you." },
  {
    label: "My real cards",
    value: true,
    words: "Deal yourself six, and show them to the camera or tap them in. The computer’s cards are on the screen.",
  },
];

const form = byId("start");
/** @type {{levels: {level: string, name: string, words: string}[], real_cards: boolean, max_name: number, five_card: string}} */
const choices = JSON.parse(form.dataset.choices);
const levels = choices.levels.map(({ level, name, words }) => ({
  label: level[0].toUpperCase() + level.slice(1),
  value: name,
  words,
}));
const computers = levels.map(({ value }) => value);

/**
 * A row of choices, over the words for the one that is down.
 * @template T
 * @param {string} title
 * @param {{label: string, value: T, words: string}[]} options
 * @param {T} chosen
 * @param {(value: T) => void} onChoose
 */
function explained(title, options, chosen, onChoose) {
  const words = el("p", { class: "muted", "aria-live": "polite" });
  /** @param {T} value */
  const choose = (value) => {
    words.textContent = options.find((option) => option.value === value)?.words;
    onChoose(value);
  };
  choose(chosen);
  return el(
    "div",
    { class: "stack tight" },
    el("b", { text: title }),
    segmented(title, options, chosen, choose),
    words,
  );
}

/** @param {import("../game/views.js").View} view */
function draw({ start, game }) {
  const chosen = {
    name: recall("plays-the-computer", start.players.find((name) => !computers.includes(name)) ?? ""),
    computer: start.players.find((name) => computers.includes(name)) ?? computers[0],
    real_cards: choices.real_cards,
  };
  const players = () => [chosen.name, chosen.computer];
  const set = (/** @type {Partial<typeof chosen>} */ change) => Object.assign(chosen, change);
  const rules = houseRules({ ...start.rules, five_card: false }, players, () => {});
  rules.draw();

  form.addEventListener("submit", async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (rules.read().five_card) return toast(choices.five_card, { kind: "error" });
    if (computers.includes(chosen.name.trim())) return toast("That name is the computer’s.", { kind: "error" });
    remember("plays-the-computer", chosen.name);
    const body = { players: players(), rules: rules.read(), game: game?.id ?? null };
    const way = await attempt(post("/_/opponent/way", { real_cards: chosen.real_cards }));
    if (way && (await attempt(post("/_/game/start", body)))) location.assign("/game");
  });
  const warning = `A game is going on. It will leave every screen${start.kept ? ", and wait in the history" : ""}.`;
  fill(
    form,
    game?.winner === null && el("p", { class: "notice" }, warning, " ", el("a", { href: "/game" }, "Go back to it")),
    playerField({
      label: "Your name",
      value: chosen.name,
      maxName: choices.max_name,
      onChange: (name) => set({ name }),
      seated: () => computers,
    }),
    explained("Your opponent", levels, chosen.computer, (computer) => set({ computer })),
    explained("The cards", WAYS, chosen.real_cards, (real_cards) => set({ real_cards })),
    rules.element,
    el("button", { type: "submit", class: "primary big", text: "Start the game" }),
  );
}

const view = await attempt(get("/_/game"));
if (view) draw(view);
