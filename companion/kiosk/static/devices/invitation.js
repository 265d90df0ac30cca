// A pairing code, as a square to scan and as letters to type.

import { el, fill } from "../common/dom.js";

/** @typedef {{code: string, seconds: number, ways: {url: string, qr: string}[]}} Invitation */

const IF_NOTHING_OPENS = "Nothing opens? Put both on the same Wi-Fi, and say yes if this computer’s firewall asks.";

/**
 * Returns a function that shows an invitation in `panel`, or none.
 * @param {HTMLElement} panel
 * @param {() => void} onExpiry
 * @param {(() => void) | null} onCancel
 */
export function invitationPanel(panel, onExpiry, onCancel = null) {
  let chosenWay = 0;
  let expiry = 0;

  /** @type {(label: string, onclick: () => void) => HTMLElement} */
  const button = (label, onclick) => el("button", { dataset: { key: label }, onclick }, label);

  /** @param {Invitation} invitation */
  function draw(invitation) {
    const { code, ways } = invitation;
    const way = ways[chosenWay % ways.length];
    const tryAnother = () => {
      chosenWay += 1;
      draw(invitation);
    };
    const words = el(
      "div",
      { class: "stack" },
      el("h2", { tabindex: -1, dataset: { key: "title" } }, "Point the phone’s camera at this"),
      el("p", {}, "Then tap the link that appears. The code works once, within five minutes."),
      el("p", {}, "Or open ", el("span", { class: "address", id: "address" }, way.url), " and type"),
      el("p", { class: "code", id: "code" }, code),
      el("p", { class: "muted" }, IF_NOTHING_OPENS),
      el(
        "div",
        { class: "row" },
        ways.length > 1 && button("Try another address", tryAnother),
        onCancel && button("Cancel", onCancel),
      ),
    );
    fill(panel, el("img", { class: "qr", src: way.qr, alt: "A QR code that pairs one device" }), words);
  }

  /** @param {Invitation | null} invitation */
  return (invitation) => {
    clearTimeout(expiry);
    if (!invitation) return fill(panel);
    expiry = setTimeout(onExpiry, invitation.seconds * 1000);
    draw(invitation);
  };
}
