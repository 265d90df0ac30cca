import { drawExamples } from "./examples.js";

drawExamples(document);
// The pictures have pushed the sections down since the browser went to the one in the address.
document.querySelector(":target")?.scrollIntoView();
