// The form that starts a game. It comes filled in as last time, so one tap is enough.

import { el, fill } from "../common/dom.js";
import { standardVariant } from "../common/variants.js";

const SEATS = { 2: ["North", "South"], 3: ["North", "East", "South"], 4: ["North", "East", "South", "West"] };
const MATCH_POINTS = { "1 2 3": "1, 2, 3", "1 2 4": "1, 2, 4", "2 3 3": "2, 3, 3 (tournament)" };

/** `onStart(body)` gets what the server needs to start the game. */
export function startForm({ players, rules }, { maxName, onStart }) {
  let names = [...players];
  let dealer = "draw";
  const seating = el("div", { class: "stack" });
  const dealers = el("select", { onchange: () => (dealer = dealers.value) });
  const houseRules = rulesFields(rules);

  function seat(count) {
    const spare = SEATS[4].filter((name) => !names.includes(name));
    const untouched = names.join() === SEATS[names.length].join();
    names = untouched ? [...SEATS[count]] : [...names, ...spare].slice(0, count);
    drawSeating();
  }

  function drawSeating() {
    const size = (count) =>
      el("button", { text: `${count} players`, "aria-pressed": count === names.length, dataset: { key: count }, onclick: () => seat(count) });
    const rename = (place) => (event) => {
      names[place] = event.target.value;
      drawDealers();
    };
    const firstOfSide = (place) => standardVariant(names.length).sides.find((seats) => seats.includes(place))[0];
    const nameField = (name, place) =>
      el(
        "label",
        { class: "field" },
        firstOfSide(place) < place ? `Player ${place + 1}, partner of ${firstOfSide(place) + 1}` : `Player ${place + 1}`,
        el("input", { value: name, required: true, maxlength: maxName, autocomplete: "off", oninput: rename(place), onfocus: (event) => event.target.select() }),
      );
    fill(
      seating,
      el("div", { class: "segmented", role: "group", "aria-label": "How many play" }, [2, 3, 4].map(size)),
      el("div", { class: "start-fields" }, names.map(nameField)),
      names.length > 2 && el("p", { class: "muted", text: "Name the players in the order of play, clockwise round the table." }),
    );
    drawDealers();
  }

  function drawDealers() {
    const choices = [["draw", "Drawn at random"], ["cut", "Cut for it"], ...names.map((name, place) => [String(place), name])];
    if (!choices.some(([value]) => value === dealer)) dealer = "draw";
    fill(dealers, options(choices, dealer));
  }

  function submit(event) {
    event.preventDefault();
    onStart({ players: names, rules: houseRules.read(), dealer: /^\d$/.test(dealer) ? Number(dealer) : dealer });
  }

  drawSeating();
  return el(
    "form",
    { class: "stack start", onsubmit: submit },
    seating,
    el(
      "div",
      { class: "row start-go" },
      el("label", { class: "field" }, "First dealer", dealers),
      el("button", { type: "submit", class: "primary big", text: "Start the game" }),
    ),
    houseRules.element,
  );
}

function options(choices, chosen) {
  return choices.map(([value, text]) => el("option", { value, text, selected: value === String(chosen) }));
}

function rulesFields(rules) {
  const select = (label, choices, chosen) => el("label", { class: "field" }, label, el("select", null, options(choices, chosen)));
  const target = select("Game", [["121", "To 121"], ["61", "To 61"]], rules.target);
  const goal = el("input", { type: "number", min: 1, max: 99, step: 1, placeholder: "Open-ended", value: rules.match_to });
  const worth = select("Win, skunk, double skunk", Object.entries(MATCH_POINTS), rules.match_points.join(" "));
  const next = select("Next game’s first deal", [["false", "The loser"], ["true", "Alternate"]], rules.alternate_deal);
  const muggins = el("input", { type: "checkbox", checked: rules.muggins });
  const summary = el("summary");

  const read = () => ({
    target: Number(target.control.value),
    muggins: muggins.checked,
    match_to: goal.value ? goal.valueAsNumber : null,
    match_points: worth.control.value.split(" ").map(Number),
    alternate_deal: next.control.value === "true",
  });

  function summarise() {
    const now = read();
    const said = [`game to ${now.target}`, now.muggins && "muggins", now.match_to && `match to ${now.match_to}`];
    summary.textContent = `House rules: ${said.filter(Boolean).join(", ")}`;
  }

  const element = el(
    "details",
    { oninput: summarise },
    summary,
    el("div", { class: "start-fields" }, target, el("label", { class: "field" }, "Match points to win", goal), worth, next),
    el("label", { class: "check" }, muggins, "Muggins: say your own points, and take what your opponent misses"),
  );
  summarise();
  return { element, read };
}
