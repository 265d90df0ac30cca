// Big print and high contrast, as this screen last had them. It is a classic script, so that it runs before any paint.

for (const look of ["big-print", "high-contrast"]) {
  let chosen = null;
  try {
    chosen = localStorage.getItem(`fifteen-two.${look}`);
  } catch {
    // Storage is switched off.
  }
  const byTheSystem = look === "high-contrast" && matchMedia("(prefers-contrast: more)").matches;
  document.documentElement.classList.toggle(look, chosen === null ? byTheSystem : chosen === "true");
}
