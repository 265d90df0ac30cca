// The dialog that chooses a camera.

import { openDialog } from "../common/dialog.js";
import { el, icon } from "../common/dom.js";
import { get, post } from "../common/net.js";
import { attempt } from "../common/toast.js";

/** Resolves to the camera's new state, or to null if nothing was changed. */
export async function chooseCamera() {
  const choices = await attempt(get("/_/camera/choices"));
  if (!choices) return null;
  const { webcams, current, listing_fault: listingFault, own_machine: ownMachine } = choices;

  async function choose(camera) {
    const view = await attempt(post("/_/camera/choose", { camera }));
    if (view) box.close(view);
  }

  const option = (label, camera, inUse) =>
    el("button", { class: inUse && "primary", "aria-pressed": inUse, onclick: () => choose(camera) }, inUse && icon("check"), label);
  const isWebcam = current.kind === "webcam";

  const box = openDialog({
    title: "Which camera?",
    body: el(
      "div",
      { class: "stack camera-choices" },
      !isWebcam && current.name && el("p", { class: "muted" }, `Now: ${current.name}`),
      listingFault && el("p", { class: "muted", text: listingFault }),
      webcams.map(({ camera, name }) => option(name, camera, isWebcam && name === current.name)),
      webcams.length === 0 && option("The first webcam to be plugged in", "auto", isWebcam),
      ownMachine && el("a", { class: "button", href: "/devices" }, "A phone"),
      el("a", { class: "button", href: "/phone/camera" }, ownMachine ? "This browser’s camera" : "This device’s camera"),
      option("No camera", "none", current.state === "off"),
      ownMachine && streamForm(choose),
    ),
  });
  return box.closed;
}

function streamForm(choose) {
  // An address can hold a password, so it is typed like one.
  const address = el("input", { type: "password", required: true, autocomplete: "off", placeholder: "rtsp://…" });
  const use = el("button", { type: "submit", text: "Use it" });
  const onsubmit = async (event) => {
    event.preventDefault();
    Object.assign(use, { disabled: true, textContent: "Trying it…" });
    await choose(address.value);
    Object.assign(use, { disabled: false, textContent: "Use it" });
  };
  return el(
    "details",
    {},
    el("summary", { text: "A network camera" }),
    el(
      "form",
      { class: "row", onsubmit },
      el("label", { class: "field" }, "The stream’s address", address),
      use,
    ),
  );
}
