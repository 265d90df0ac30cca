// A verdict: the cards, a step at a time, beside the ruling on each claim.

import { cardRow, light } from "../common/cards.js";
import { el, fill, icon } from "../common/dom.js";
import { attempt } from "../common/toast.js";
import { say } from "../common/voice.js";
import { savePicture } from "./picture.js";
import { ruleLink, spoken, withChips } from "./words.js";

/**
 * `scene` is what the verdict is about: {cards, starter, photo}, each of which may be missing.
 * `actions` are buttons to stand beside "Save as a picture", and `offer` stands under the headline.
 */
export function verdictView(verdict, scene, { actions = [], canSave = true, firstStep = 0, offer = null } = {}) {
  const cards = scene.cards?.length > 0 && cardRow(scene.cards, { starter: scene.starter });
  const show = (codes) => cards && light(cards, codes?.length ? codes : null);
  const stepper = stepThrough(verdict.steps, firstStep, show);
  const save = el("button", { onclick: () => attempt(savePicture(verdict, scene)) }, icon("photo"), "Save as a picture");
  const pointAt = (codes) => {
    show(codes);
    cards.scrollIntoView({ block: "nearest" });
  };
  const photo = scene.photo && el("img", { class: "verdict-photo", src: scene.photo, alt: "The camera's picture of these cards" });

  return el(
    "section",
    { class: "verdict", "aria-label": "Verdict" },
    el("div", { class: "verdict-head stack" }, el("h2", { class: "verdict-headline", tabindex: -1 }, withChips(verdict.headline)), offer),
    el("div", { class: `verdict-stage well stack${scene.cards?.length > 5 ? " many" : ""}` }, cards, stepper.element),
    el(
      "div",
      { class: "verdict-sheet paper stack" },
      photo,
      verdict.rulings.map((ruling) => rulingView(ruling, cards && pointAt)),
      verdict.answers.map(answerView),
      stepper.list,
      verdict.steps.length === 0 && ruleLink(verdict.topic),
    ),
    el("div", { class: "verdict-actions row" }, actions, canSave && save),
  );
}

export function rulingView({ right, words, impossible, causes }, pointAt) {
  const cause = ({ words, slips }, place) =>
    el(
      "p",
      { class: "cause" },
      el("strong", {}, place ? "Or: " : "Likely cause: "),
      withChips(words),
      " ",
      pointAt && el("button", { class: "small", onclick: () => pointAt(slips.flatMap((slip) => slip.cards)) }, "Show me"),
      " ",
      ruleLink(slips[0].topic),
    );
  return el(
    "div",
    { class: `ruling ${right ? "right" : "wrong"}` },
    el("h3", {}, icon(right ? "check" : "close"), words),
    impossible && el("p", {}, impossible, " ", ruleLink("totals")),
    causes.map(cause),
  );
}

function answerView({ question, answer, topic }) {
  return el("div", { class: "answer" }, el("h3", {}, question), el("p", {}, withChips(answer), " ", ruleLink(topic)));
}

function stepThrough(steps, first, show) {
  if (steps.length === 0) return {};
  const now = el("div", { class: "step-now", "aria-live": "polite" });
  const controls = el("div", { class: "row step-controls" });
  const list = el("ol", { class: "steps", "aria-label": "Every step" });
  const element = el("div", { class: "stack" }, now, steps.length > 1 && controls);

  function go(place, aloud = true) {
    const step = steps[place];
    const isLast = place === steps.length - 1;
    show(step.cards);
    fill(
      now,
      el("p", { class: "numeral" }, el("span", { class: "sr-only" }, "Points: "), String(step.total)),
      el("p", { class: "step-words" }, withChips(step.words)),
      el("p", { class: "step-rule" }, withChips(step.rule), " ", ruleLink(step.topic)),
    );
    fill(
      controls,
      el("button", { class: "quiet", "data-key": "back", onclick: () => go((place || steps.length) - 1) }, icon("left"), "Back"),
      el("span", { class: "muted" }, `${place + 1} of ${steps.length}`),
      el(
        "button",
        { class: "primary", "data-key": "next", onclick: () => go(isLast ? 0 : place + 1) },
        isLast ? ["Again", icon("repeat")] : ["Next", icon("right")],
      ),
    );
    fill(list, steps.map((each, other) => stepLine(each, other, other === place)));
    if (aloud) say(spoken(step.words), { interrupt: true });
  }

  const stepLine = (step, place, isCurrent) =>
    el(
      "li",
      {},
      el(
        "button",
        { "aria-current": isCurrent && "step", "data-key": place, onclick: () => go(place) },
        el("span", {}, withChips(step.words)),
        el("span", { class: "step-points" }, step.points > 0 ? `+${step.points}` : String(step.points).replace("-", "−")),
      ),
    );

  go(first, false);
  return { element, list };
}
