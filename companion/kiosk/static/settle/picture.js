// A verdict drawn as one picture, to send to someone. It is made in the browser and saved there.

import { cardLabel, cardSvg } from "../common/cards.js";
import { el } from "../common/dom.js";

const WIDTH = 1080;
const MARGIN = 48;
const PADDING = 40;
const TEXT_WIDTH = WIDTH - 2 * (MARGIN + PADDING);
const CARD_GAP = 14;
const WIDEST_CARD = 180;
const TALLEST_PHOTO = 420;
const TALLEST = 6000;

export async function savePicture(verdict, scene) {
  const canvas = await draw(verdict, scene);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  const href = URL.createObjectURL(blob);
  el("a", { href, download: "fifteen-two-verdict.png" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function draw(verdict, { cards = [], starter, photo, caption }) {
  const style = getComputedStyle(document.documentElement);
  const theme = (name) => style.getPropertyValue(`--${name}`);
  const ink = new Pen(theme);

  ink.y = MARGIN;
  if (caption) ink.write(caption, { size: 30, colour: "chalk-soft", centred: true, after: 16 });
  ink.write(verdict.headline, { size: 58, face: "serif", bold: true, colour: "chalk", centred: true, after: 24 });
  if (cards.length > 0) await ink.cards(cards, starter);
  if (photo) await ink.photo(photo);
  const sheetTop = ink.y;
  ink.y += PADDING;
  writeSheet(ink, verdict);
  const sheetHeight = ink.y + PADDING / 2 - sheetTop;
  ink.y = sheetTop + sheetHeight + 22;
  ink.write("Settled by Fifteen Two", { size: 26, face: "serif", colour: "brass", centred: true, after: 22 });

  const canvas = el("canvas", { width: WIDTH, height: Math.ceil(ink.y) });
  const context = canvas.getContext("2d");
  context.fillStyle = theme("felt");
  context.fillRect(0, 0, WIDTH, canvas.height);
  context.fillStyle = theme("stock");
  context.fillRect(MARGIN, sheetTop, WIDTH - 2 * MARGIN, sheetHeight);
  context.drawImage(ink.context.canvas, 0, 0);
  return canvas;
}

function writeSheet(ink, { rulings, answers, steps }) {
  for (const { right, words, impossible, causes } of rulings) {
    ink.write(words, { size: 36, face: "serif", bold: true, colour: right ? "felt" : "red" });
    if (impossible) ink.write(impossible);
    causes.forEach((cause, place) => ink.write(`${place ? "Or" : "Likely cause"}: ${cause.words}`));
    ink.y += 18;
  }
  for (const { question, answer } of answers) {
    ink.write(question, { size: 32, face: "serif", bold: true });
    ink.write(answer, { after: 22 });
  }
  steps.forEach((step, place) => {
    const cards = step.cards.length > 0 && step.points > 0 ? `   (${step.cards.map(cardLabel).join(" ")})` : "";
    ink.write(step.words + cards, { bold: true, after: 0 });
    if (step.rule !== steps[place + 1]?.rule) ink.write(step.rule, { size: 24, colour: "ink-soft", after: 16 });
  });
}

/** Writes down a clear canvas, which is laid over the felt and paper once their heights are known. */
class Pen {
  constructor(theme) {
    this.theme = theme;
    this.context = el("canvas", { width: WIDTH, height: TALLEST }).getContext("2d");
    this.context.textBaseline = "top";
    this.y = 0;
  }

  write(text, { size = 28, face = "sans", bold = false, colour = "ink", centred = false, after = 8 } = {}) {
    const { context } = this;
    context.font = `${bold ? "700 " : ""}${size}px ${this.theme(face)}`;
    context.fillStyle = this.theme(colour);
    context.textAlign = centred ? "center" : "left";
    for (const line of this.wrap(text)) {
      context.fillText(line, centred ? WIDTH / 2 : MARGIN + PADDING, this.y, TEXT_WIDTH);
      this.y += size * 1.35;
    }
    this.y += after;
  }

  wrap(text) {
    const lines = [];
    for (const word of text.split(" ")) {
      const longer = `${lines[lines.length - 1]} ${word}`;
      if (lines.length > 0 && this.context.measureText(longer).width <= TEXT_WIDTH) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }

  async cards(codes, starter) {
    const all = starter ? [...codes, starter] : codes;
    const apart = starter ? 2 * CARD_GAP : 0;
    const width = Math.min(WIDEST_CARD, (WIDTH - 2 * MARGIN - apart + CARD_GAP) / all.length - CARD_GAP);
    let x = (WIDTH - all.length * (width + CARD_GAP) + CARD_GAP - apart) / 2;
    for (const [place, code] of all.entries()) {
      if (place === codes.length) x += apart;
      const drawing = cardSvg(code);
      drawing.setAttribute("width", 250);
      drawing.setAttribute("height", 350);
      const source = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
      this.context.drawImage(await loaded(source), x, this.y, width, width * 1.4);
      x += width + CARD_GAP;
    }
    this.y += width * 1.4 + 10;
    if (starter) {
      Object.assign(this.context, { font: `700 22px ${this.theme("sans")}`, fillStyle: this.theme("brass"), textAlign: "center" });
      this.context.fillText("STARTER", x - CARD_GAP - width / 2, this.y);
    }
    this.y += 44;
  }

  async photo(url) {
    const image = await loaded(url);
    const scale = Math.min((WIDTH - 2 * MARGIN) / image.width, TALLEST_PHOTO / image.height);
    this.write("As the camera saw them", { size: 24, colour: "chalk-soft", centred: true, after: 0 });
    this.context.drawImage(image, (WIDTH - image.width * scale) / 2, this.y, image.width * scale, image.height * scale);
    this.y += image.height * scale + 24;
  }
}

async function loaded(source) {
  const image = el("img", { src: source });
  await image.decode();
  return image;
}
