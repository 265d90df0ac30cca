// The two buttons at the head of every page of the history.

import { byId } from "../common/dom.js";
import { importRecords } from "./importing.js";
import { enterResult } from "./result.js";

const chooser = byId("records");

byId("enter-result").addEventListener("click", enterResult);
byId("import").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", async () => {
  const files = Array.from(chooser.files);
  if (files.length === 0) return;
  byId("import").disabled = true;
  await importRecords(files, byId("imported"));
  byId("import").disabled = false;
  chooser.value = "";
});
