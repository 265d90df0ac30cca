// On every page: a tab that is the kiosk's camera goes on being so.

import { tabNote } from "../common/memory.js";
import { isFramed } from "./frame.js";

if (tabNote("camera", "") && !isFramed && location.pathname !== "/phone/camera") {
  const [{ startSending }, { video }, { toast }] = await Promise.all([
    import("./sender.js"),
    import("./lens.js"),
    import("../common/toast.js"),
  ]);
  // Some browsers play no video that is outside the page. It must not be seen, as it may show a hand.
  Object.assign(video.style, { position: "fixed", bottom: 0, width: "1px", height: "1px", opacity: 0 });
  video.setAttribute("aria-hidden", true);
  document.body.append(video);

  const action = { label: "See why", run: () => location.assign("/phone/camera") };
  const report = ({ state }) => state === "refused" && toast("This device’s camera has stopped.", { kind: "error", action });
  startSending(report, { resume: true });
}
