// An iPhone or iPad asks for the camera again on every page. So there the camera's page stays, and others open over it.

import { el } from "../common/dom.js";

const CAMERA_PAGE = "/phone/camera";
const asksOnEveryPage = navigator.vendor.startsWith("Apple") && location.protocol === "https:";

export const isFramed = window.parent !== window;

/** @type {HTMLIFrameElement | null} */
let frame = null;

/** @param {boolean} isCovered */
function cover(isCovered) {
  document.documentElement.classList.toggle("covered", isCovered);
  for (const part of document.querySelectorAll("body > :is(.skip, header, main)")) {
    part.setAttribute("aria-hidden", String(isCovered));
  }
}

export function closeFrame() {
  frame?.remove();
  frame = null;
  cover(false);
}

/** @param {string} address */
function openFrame(address) {
  closeFrame();
  const onload = () => frame?.contentWindow?.location.pathname === CAMERA_PAGE && closeFrame();
  const opened = el("iframe", {
    class: "over",
    src: address,
    title: "Fifteen Two",
    allow: "autoplay; fullscreen",
    onload,
  });
  frame = opened;
  document.body.append(opened);
  cover(true);
  opened.focus();
}

/** @param {() => boolean} isSending */
export function keepCameraPage(isSending) {
  if (!asksOnEveryPage) return;
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || link.pathname === CAMERA_PAGE || !isSending()) return;
    event.preventDefault();
    openFrame(link.href);
  });
}
