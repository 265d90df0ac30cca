// Notes that last as long as this tab, from page to page. Where storage is switched off, there are none.

export function noted(name) {
  try {
    return sessionStorage.getItem(`fifteen-two.${name}`) ?? "";
  } catch {
    return "";
  }
}

export function note(name, value) {
  try {
    sessionStorage.setItem(`fifteen-two.${name}`, value);
  } catch {
    // The camera then works on its own page only.
  }
}
