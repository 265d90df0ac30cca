// Trades the code in the link, or a typed one, for this device's cookie.

import { byId } from "../common/dom.js";
import { post } from "../common/net.js";

const next = new URLSearchParams(location.search).has("camera") ? "/phone/camera" : "/phone";
const alreadyPaired = Boolean(byId("pair").dataset.paired);

function showForm(fault = "") {
  byId("joining").hidden = true;
  byId("typed").hidden = false;
  byId("fault").hidden = !fault;
  byId("fault").textContent = fault;
}

async function join(code) {
  try {
    await post("/_/pair", { code });
    location.replace(next);
  } catch (error) {
    showForm(error.message);
  }
}

function useLink() {
  const code = location.hash.slice(1);
  history.replaceState(null, "", location.pathname + location.search);
  if (alreadyPaired) location.replace(next);
  else if (code) join(code);
  else showForm();
}

byId("typed").addEventListener("submit", (event) => {
  event.preventDefault();
  join(byId("code").value);
});
window.addEventListener("hashchange", useLink);
useLink();
