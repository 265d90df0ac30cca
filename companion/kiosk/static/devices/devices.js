// "Add a phone", and the list of paired devices.

import { confirm, dialog, openDialog } from "../common/dialog.js";
import { byId, el, fill } from "../common/dom.js";
import { tickBox } from "../common/fields.js";
import { del, follow, post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { invitationPanel } from "./invitation.js";

let shown = null;
let joined = null;

const act = async (request) => feed.accept(await attempt(request));
const showInvitation = invitationPanel(byId("invitation"), runOut, () => act(del("/_/devices/invitation")));
const feed = follow("/_/devices", draw);

function draw(view) {
  const newcomer = shown && view.devices.find(({ id, script }) => !script && !shown.devices.some((old) => old.id === id));
  if (newcomer || joined) {
    const device = newcomer ?? view.devices.find(({ id }) => id === joined);
    tell(device ? `${device.name} has joined. Choose on it what it shall be.` : "");
    joined = device?.id;
  }
  shown = view;
  drawInvitation(view.invitation);
  fill(byId("paired"), view.devices.length ? view.devices.map(deviceRow) : el("li", { class: "muted", text: "None yet." }));
  fill(byId("network"), networkNotes(view));
}

function tell(news) {
  joined = null;
  byId("news").hidden = !news;
  byId("news").textContent = news;
}

function drawInvitation(invitation) {
  const panel = byId("invitation");
  const hadFocus = (invitation ? byId("offer") : panel).contains(document.activeElement);
  byId("offer").hidden = Boolean(invitation);
  panel.hidden = !invitation;
  showInvitation(invitation);
  if (hadFocus) (invitation ? panel.querySelector("h2") : byId("add")).focus();
  if (invitation) tell("");
}

function runOut() {
  drawInvitation(null);
  tell("That code ran out. Press the button for a new one.");
}

function deviceRow(device) {
  const since = new Date(`${device.paired}T12:00`).toLocaleDateString(undefined, { dateStyle: "long" });
  const button = (label, onclick) =>
    el("button", { class: "quiet", "aria-label": `${label} ${device.name}`, dataset: { key: label + device.id }, onclick }, label);
  return el(
    "li",
    { class: "row" },
    el(
      "span",
      { class: "who" },
      el("strong", { text: device.name }),
      el("span", { class: "muted", text: `${device.script ? "Token made" : "Paired"} on ${since}` }),
    ),
    button("Rename", () => rename(device)),
    button("Remove", () => remove(device)),
  );
}

function networkNotes({ urls, devices, at_start: atStart, moved_from: movedFrom, https_fault: httpsFault }) {
  const isOpen = urls.length > 0;
  const toggle = (label, kind) =>
    el("button", { class: kind, dataset: { key: "network" }, onclick: () => act(post("/_/devices/network", { open: !isOpen })) }, label);
  const always = tickBox("Let them in whenever Fifteen Two starts", atStart, async (open) => {
    if (!(await act(post("/_/devices/at-start", { open })))) draw(shown);
  });
  always.firstChild.dataset.key = "at-start";
  return [
    el("p", {}, isOpen ? `Paired devices can reach the kiosk at ${urls[0]}.` : "Only this computer can reach the kiosk now."),
    isOpen && movedFrom && el("p", { class: "notice" }, `Another program has port ${movedFrom}, so the address has changed.`),
    isOpen && httpsFault && el("p", { class: "notice" }, `No phone can be the live camera. ${httpsFault}`),
    (atStart || devices.length > 0) && always,
    el(
      "div",
      { class: "row" },
      isOpen ? toggle("Shut them out for now", "quiet") : devices.length > 0 && toggle("Let them in", "primary"),
      el("button", { class: "quiet", dataset: { key: "script" }, onclick: addScript }, "Add a button box or script"),
    ),
  ];
}

function askName(title, value) {
  const input = el("input", { value, required: true, autofocus: true, maxlength: byId("devices").dataset.nameLength });
  const onsubmit = (event) => {
    event.preventDefault();
    close(input.value);
  };
  const save = el("button", { class: "primary", type: "submit" }, "Save");
  const body = el("form", { class: "stack", onsubmit }, el("label", { class: "field" }, "Name", input), save);
  const { close, closed } = openDialog({ title, body });
  input.select();
  return closed;
}

async function rename(device) {
  const name = await askName("Rename the device", device.name);
  if (name) act(post(`/_/devices/${device.id}/name`, { name }));
}

async function remove(device) {
  const sure = await confirm(`Remove ${device.name}?`, "It will see nothing more until it is paired again.", "Remove");
  if (sure) act(del(`/_/devices/${device.id}`));
}

async function addScript() {
  const name = await askName("Add a button box or script", "Button box");
  const reply = name && (await act(post("/_/devices/token", { name })));
  if (!reply) return;
  const body = el(
    "div",
    { class: "stack" },
    el("p", {}, "Copy it now, as it is shown only once."),
    el("p", { class: "address", id: "token" }, reply.token),
    el("p", {}, "It goes with each request, like this:"),
    el("p", { class: "address" }, `curl -H "Authorization: Bearer ${reply.token}" ${reply.urls[0]}/api/state`),
  );
  await dialog({ title: `The token for ${name}`, body, choices: [{ label: "Done", kind: "primary" }] });
}

byId("add").addEventListener("click", () => act(post("/_/devices/invitation")));
