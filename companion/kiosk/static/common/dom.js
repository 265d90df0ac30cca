// Building the page from data. Strings only ever become text, never markup.

const SVG = "http://www.w3.org/2000/svg";

const ICONS = {
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7",
  check: "M4 13l5 5L20 7",
  close: "M6 6l12 12M18 6L6 18",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  left: "M15 5l-7 7 7 7",
  menu: "M4 6h16M4 12h16M4 18h16",
  mute: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  pause: "M8 5v14M16 5v14",
  photo: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.01",
  play: "M7 5l12 7-12 7z",
  plus: "M12 5v14M5 12h14",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  repeat: "M20 5v5h-5M19.5 10A8 8 0 1 0 19 16",
  right: "M9 5l7 7-7 7",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
  shrink: "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  spanner: "M15 3a5 5 0 0 0-4.6 7L3 17.5 6.5 21l7.5-7.4A5 5 0 0 0 20.7 7l-3.2 3L14 6.5l3-3.1A5 5 0 0 0 15 3z",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
};

const isNothing = (value) => value === null || value === undefined || value === false;
const present = (children) => children.flat(Infinity).filter((child) => !isNothing(child));

function build(node, properties, children) {
  for (const [name, value] of Object.entries(properties ?? {})) {
    if (name.startsWith("aria-") && typeof value === "boolean") node.setAttribute(name, String(value));
    else if (isNothing(value)) continue;
    else if (name === "text") node.textContent = value;
    else if (name === "dataset") Object.assign(node.dataset, value);
    else if (name === "style") setStyle(node, value);
    else if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

function setStyle(node, style) {
  for (const [name, value] of Object.entries(style)) {
    if (name.includes("-")) node.style.setProperty(name, value);
    else node.style[name] = value;
  }
}

/** An HTML element. Children may be nested arrays; null and false are left out. A button submits only if told to. */
export function el(tag, properties, ...children) {
  return build(document.createElement(tag), tag === "button" ? { type: "button", ...properties } : properties, children);
}

export function svg(tag, attributes, ...children) {
  return build(document.createElementNS(SVG, tag), attributes, children);
}

export const byId = (id) => document.getElementById(id);

/** Replace a node's children. If one with a `data-key` had the keyboard's focus, its successor gets it. */
export function fill(node, ...children) {
  const key = node.contains(document.activeElement) ? document.activeElement.dataset?.key : undefined;
  node.replaceChildren(...present(children));
  if (key !== undefined) node.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  return node;
}

export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
}
