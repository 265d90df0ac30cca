// "What do you have?"

import { byId } from "../common/dom.js";
import { post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { goOnWith } from "./kit.js";

for (const button of document.querySelectorAll("[data-kit]")) {
  button.addEventListener("click", () => goOnWith(button.getAttribute("data-kit") ?? ""));
}

byId("skip").addEventListener("click", async () => {
  if (await attempt(post("/_/welcome/leave"))) location.assign("/");
});
