// Small preferences of this browser. Storage can be switched off, and then they last as long as the page.

const fallback = new Map();

export function recall(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`fifteen-two.${name}`)) ?? fallback.get(name) ?? otherwise;
  } catch {
    return fallback.get(name) ?? otherwise;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`fifteen-two.${name}`, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}
