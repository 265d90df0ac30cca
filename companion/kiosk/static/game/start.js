// The form that starts a game. It comes filled in as last time, so one tap is enough.

import { openDialog } from "../common/dialog.js";
import { el, fill } from "../common/dom.js";
import { dropDown, segmented, tickBox } from "../common/fields.js";
import { post } from "../common/net.js";
import { standardVariant } from "../common/variants.js";
import { listPlayers, playerField } from "../history/player-field.js";
import { houseRules } from "./house-rules.js";
import { chooseWay, chosenWay, WAYS } from "./ways.js";

/** @typedef {import("./session.js").Session} Session */

/** @type {Record<number, string[]>} */
const SEATS = { 2: ["North", "South"], 3: ["North", "East", "South"], 4: ["North", "East", "South", "West"] };

/** @param {Session} session */
export function openNewGame(session) {
  if (!session.view) return;
  const box = openDialog({ title: "A new game", body: startForm(session, session.view, () => box.close()) });
}

/** @type {(session: Session, view: import("./views.js").View, onStarted?: () => void) => HTMLElement} */
export function startForm(session, { start, game }, onStarted) {
  const tap = session.asOfNow();
  const maxName = Number(document.querySelector("[data-max-name]")?.getAttribute("data-max-name"));
  let names = [...start.players];
  /** @type {number | string} */
  let dealer = "draw";
  let newMatch = false;
  /** @type {string[]} */
  let everyone = [];
  const [seating, dealers, match] = ["start-fields", "", ""].map((kind) => el("div", { class: kind }));
  const rules = houseRules(start.rules, () => names, drawMatch);

  /** @param {number} count */
  function seat(count) {
    const spare = [...new Set([...everyone, ...SEATS[4]])].filter((name) => !names.includes(name));
    names = names.join() === SEATS[names.length].join() ? [...SEATS[count]] : [...names, ...spare].slice(0, count);
    drawSeating();
  }

  function drawSeating() {
    /** @type {number[][]} */
    const sides = standardVariant(names.length).sides;
    const fields = names.map((value, place) => {
      const first = sides.find((seats) => seats.includes(place))?.[0] ?? place;
      const label = `Player ${place + 1}${first < place ? `, partner of ${first + 1}` : ""}`;
      /** @param {string} name */
      const onChange = (name) => {
        names[place] = name;
        drawByNames();
      };
      return playerField({ label, value, maxName, onChange, seated: () => names });
    });
    fill(seating, fields, names.length > 2 && el("p", { class: "muted", text: "In the order of play, clockwise." }));
    drawByNames();
  }

  function drawByNames() {
    /** @type {{label: string, value: number | string}[]} */
    const choices = [
      { label: "Drawn at random", value: "draw" },
      { label: "Cut for it", value: "cut" },
      ...names.map((label, value) => ({ label, value })),
    ];
    if (!choices.some(({ value }) => value === dealer)) dealer = "draw";
    const list = dropDown("First dealer", choices, dealer, (chosen) => {
      dealer = chosen;
    });
    fill(dealers, list);
    rules.draw();
    drawMatch();
  }

  async function drawMatch() {
    const asked = () => JSON.stringify([names, rules.read()]);
    const [question, { match_to: goal, captain }] = [asked(), rules.read()];
    const reply = captain === null && (await post("/_/match", { players: names, match_to: goal }).catch(() => null));
    if (question !== asked()) return;
    const label = reply?.standing?.some(Boolean) && `Start a new match. It stands at ${reply.standing.join("–")}`;
    newMatch &&= Boolean(label);
    const box = tickBox(label, newMatch, (ticked) => {
      newMatch = ticked;
    });
    fill(match, label && box);
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const body = { players: names, rules: rules.read(), dealer, new_match: newMatch };
    if (await tap("start", body, "The new game")) onStarted?.();
  }

  listPlayers().then(
    (players) => {
      everyone = players;
    },
    () => {},
  );
  drawSeating();
  const sizes = [2, 3, 4].map((value) => ({ label: `${value} players`, value }));
  return el(
    "form",
    { class: "stack start", onsubmit },
    warning(start, game),
    segmented("How many play", sizes, names.length, seat),
    seating,
    el("div", { class: "start-fields" }, dealers, dropDown("Way of scoring", WAYS, chosenWay(), chooseWay)),
    rules.element,
    match,
    el("button", { type: "submit", class: "primary big", text: "Start the game" }),
    el("a", { class: "button quiet", href: "/opponent", text: "On your own? Play the computer" }),
  );
}

/** @type {(start: import("./views.js").Start, game: import("./views.js").Game | null) => HTMLElement | false} */
function warning({ kept }, game) {
  const scores = game?.winner === null && game.sides.map(({ name, score }) => `${name} ${score}`).join(", ");
  const text = kept
    ? scores && `A game is going on: ${scores}. It will leave every screen, and wait in the history.`
    : "This is the demo, which keeps no games. To play one that is kept, start Fifteen Two without the demo.";
  return Boolean(text) && el("p", { class: "notice", text });
}
