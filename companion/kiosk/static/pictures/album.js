// The switch for the replay's pictures, and the space that they take.

import { confirm } from "../common/dialog.js";
import { byId } from "../common/dom.js";
import { del, follow, post } from "../common/net.js";
import { attempt } from "../common/toast.js";

const URL = "/_/replay/pictures";
const keep = byId("keep");
const deleteAll = byId("delete");

const megabytes = (bytes) => `${Number((bytes / 1e6).toFixed(bytes < 1e6 ? 2 : 1))} MB`;

follow(URL, ({ on, pictures, bytes, most_bytes }) => {
  Object.assign(keep, { checked: on, disabled: false });
  byId("usage").textContent = `${pictures} ${pictures === 1 ? "picture takes" : "pictures take"} ${megabytes(bytes)} of at most ${megabytes(most_bytes)}.`;
  if (deleteAll) deleteAll.disabled = pictures === 0;
});

keep.addEventListener("change", async () => {
  const on = keep.checked;
  if (!(await attempt(post(URL, { on })))) keep.checked = !on;
});

deleteAll?.addEventListener("click", async () => {
  if (await confirm("Delete all pictures?", "The games and their scores stay as they are.", "Delete them")) attempt(del(URL));
});
