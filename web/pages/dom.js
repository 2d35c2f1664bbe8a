// The only way in which the pages make elements. Strings become text nodes, so CV text is never markup.

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */
/** @typedef {string | number | boolean | null | undefined} Attribute */
/** @typedef {Record<string, Attribute | ((event: never) => unknown) | Record<string, string>>} Properties */

/** @param {Child[]} children */
function nodes(children) {
  return children.flat(2).filter((child) => child !== null && child !== undefined && child !== false)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * A function is an event's listener, and an object a set of styles.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Properties} properties
 * @param {Child[]} children
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (value === null || value === undefined || value === false) {
      continue;
    }
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), /** @type {EventListener} */ (value));
    } else if (typeof value === "object") {
      Object.entries(value).forEach(([property, setting]) => element.style.setProperty(property, setting));
    } else {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

let lastId = 0;
export const uniqueId = () => `id-${++lastId}`;

const drawings = {
  alert: "M12 4 2.5 20h19zM12 10v4.5M12 17.5v.01",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  download: "M12 4v11m-5-4.5 5 5 5-5M5 20h14",
  edit: "M4 20h4L19.5 8.5l-4-4L4 16zM13.5 6.5l4 4",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5M12 8v.01",
  keyboard: "M3 6h18v12H3zM7 10v.01M12 10v.01M17 10v.01M8 14h8",
  left: "m14.5 6-6 6 6 6",
  link: "M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.5 3.5"
    + "a4 4 0 0 0 5.7 5.7l1-1",
  minus: "M5 12h14",
  plus: "M12 5v14M5 12h14",
  right: "m9.5 6 6 6-6 6",
  search: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14m5 12 4.5 4.5",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5",
  undo: "M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  upload: "M12 16V5M7 9.5l5-5 5 5M5 20h14",
  user: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20.5a7.5 6 0 0 1 15 0",
};

/** @param {keyof typeof drawings} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const drawing = document.createElementNS(namespace, "svg");
  drawing.setAttribute("class", "icon");
  drawing.setAttribute("viewBox", "0 0 24 24");
  drawing.setAttribute("aria-hidden", "true");
  drawing.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", drawings[name]);
  return drawing;
}

/**
 * Single-key shortcuts, which rest while someone types or a dialog is open.
 * @param {Record<string, () => unknown>} actions
 * @param {AbortSignal} [signal]
 */
export function onKeys(actions, signal) {
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, select, textarea, dialog, form");
    const action = actions[event.key];
    // Many keyboards need AltGr for a sign such as "]". Windows reports that as Ctrl with Alt, and macOS as Alt.
    const isComposed = (event.altKey || event.getModifierState("AltGraph")) && /^[^\p{L}\p{N}]$/u.test(event.key);
    const isCommand = event.metaKey || ((event.ctrlKey || event.altKey) && !isComposed);
    if (action && !isTyping && !isCommand && !event.repeat) {
      event.preventDefault();
      action();
    }
  }, { signal });
}
