// Sends a browser that is too old for the pages to one that says so. It is ES3, so that any browser can run it.
// `aspect-ratio` came with Safari 15 and Firefox 89, and `translate` with Chrome 104: the floors of tools/check_browsers.

// biome-ignore lint/complexity/useOptionalChain: an old browser could not parse it
if (!(window.CSS && CSS.supports && CSS.supports("aspect-ratio", "1") && CSS.supports("translate", "0"))) {
  location.replace("/static/browser/too-old.html");
}
