// What every page of the history has: the two buttons at its head, and an eye on the day.

import { dialogIsOpen } from "../common/dialog.js";
import { byId } from "../common/dom.js";
import { importRecords } from "./importing.js";
import { enterResult } from "./result.js";

const chooser = byId("records");
const dayEnds = Date.now() + 1000 * byId("history").dataset.secondsLeft;

// A page that is left open overnight would go on calling yesterday "tonight", and enter results under it.
setInterval(() => Date.now() > dayEnds && !dialogIsOpen() && !byId("import").disabled && location.reload(), 1000);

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
