// Getting a photo from the person: taken, chosen, dropped on the page or pasted.

import { el, icon } from "../common/dom.js";
import { toast } from "../common/toast.js";

function photoButton(label, symbol, attributes, onPhoto) {
  const onchange = () => {
    const [file] = input.files;
    input.value = "";
    if (file) onPhoto(file);
  };
  const input = el("input", { type: "file", hidden: true, onchange, ...attributes });
  return [el("button", { class: "quiet", onclick: () => input.click() }, icon(symbol), label), input];
}

/** Buttons to choose a photo and, on a device that is held in the hand, to take one. */
export function photoButtons(onPhoto) {
  const isHandheld = matchMedia("(pointer: coarse)").matches;
  return [
    isHandheld && photoButton("Take a photo", "camera", { accept: "image/*", capture: "environment" }, onPhoto),
    photoButton("Choose a photo", "photo", { accept: "image/*,.heic,.heif" }, onPhoto),
  ];
}

export function acceptDroppedPhotos(onPhoto) {
  const veil = el("div", { class: "drop-veil", text: "Drop the photo here", hidden: true });
  document.body.append(veil);

  function take(files) {
    if (files.length > 1) toast("One photo at a time: I have taken the first.");
    if (files.length > 0) onPhoto(files[0]);
  }

  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    veil.hidden = false;
  });
  document.addEventListener("dragleave", (event) => (veil.hidden ||= !event.relatedTarget));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    veil.hidden = true;
    take(event.dataTransfer.files);
  });
  document.addEventListener("paste", (event) => take(event.clipboardData.files));
}
