// Parts that several pages share.

/** @import { Child, Properties } from "./dom.js" */
import { byId, h, icon, uniqueId } from "./dom.js";
import { label, number } from "./words.js";

/** @param {string} state A record's standing, or an upload's outcome. */
export const badge = (state) => h("span", { class: `badge ${state}` }, label(state));

/** @param {Child} content @param {() => unknown} action @param {Properties} properties */
export const button = (content, action, properties = {}) =>
  h("button", { type: "button", class: "button", onclick: action, ...properties }, content);

/** @param {Parameters<typeof icon>[0]} drawing @param {string} name @param {() => unknown} action */
export const iconButton = (drawing, name, action) =>
  button(icon(drawing), action, { class: "button quiet square", "aria-label": name, title: name });

/** @param {string} key */
export const keyHint = (key) => h("kbd", { "aria-hidden": "true" }, key);

/** @param {string} title @param {string} subtitle @param {Child[]} tools */
export const pageHead = (title, subtitle, ...tools) =>
  h("div", { class: "page-head" }, h("div", {}, h("h1", {}, title), h("p", { class: "muted" }, subtitle)), ...tools);

/** @param {string} title @param {Child[]} content */
export const card = (title, ...content) => h("section", { class: "card" }, h("h2", {}, title), ...content);

/** @param {Parameters<typeof icon>[0]} drawing @param {string} title @param {Child[]} advice */
export const emptyState = (drawing, title, ...advice) =>
  h("div", { class: "empty" }, icon(drawing), h("h2", {}, title), h("p", { class: "muted" }, ...advice));

/** @param {"note" | "review" | "failure"} severity @param {Child[]} content */
export const notice = (severity, ...content) =>
  h("div", { class: `notice ${severity}` }, icon(severity === "note" ? "info" : "alert"), h("div", {}, ...content));

/** A heading that ends in "#" is that of a column of numbers. @param {Child[]} headings @param {Child[][]} rows */
export function table(headings, rows) {
  const isNumber = headings.map((heading) => typeof heading === "string" && heading.endsWith("#"));
  const names = headings.map((heading, index) => (isNumber[index] ? String(heading).slice(0, -1) : heading));
  const head = names.map((name, index) => h("th", { scope: "col", class: isNumber[index] && "number" }, name));
  // A narrow page has no row of headings, so a number brings its own.
  const body = rows.map((cells) => h("tr", {}, cells.map((cell, index) =>
    h("td", isNumber[index] ? { class: "number", "data-heading": String(names[index]) } : {}, cell))));
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}

/** @param {{offset: number, limit: number, total: number}} page @param {(offset: number) => unknown} turn */
export function pager({ offset, limit, total }, turn) {
  const last = Math.min(offset + limit, total);
  return h("div", { class: "pager" },
    h("span", { class: "muted", role: "status" }, `${number(offset + 1)}–${number(last)} of ${number(total)}`),
    button("Previous", () => turn(Math.max(offset - limit, 0)), { disabled: offset === 0 }),
    button("Next", () => turn(last), { disabled: last === total }));
}

/** @param {string} name @param {[value: string, text: string][]} options @param {string | null} chosen */
export const select = (name, options, chosen) => h("select", { name },
  options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)));

/** @param {string} text @param {HTMLElement} control @param {string} kind */
export const labelled = (text, control, kind = "") =>
  h("label", { class: `field ${kind}` }, h("span", {}, text), control);

/** @param {Child} content @param {"done" | "failure"} kind */
export function toast(content, kind = "done") {
  const element = h("div", { class: `toast ${kind}` },
    icon(kind === "done" ? "check" : "alert"), h("span", {}, content));
  byId("toasts").replaceChildren(element);
  setTimeout(() => element.remove(), kind === "done" ? 5000 : 12_000);
}

/**
 * A modal dialog. Resolves to whether it was confirmed.
 * @param {string} title
 * @param {Child} content
 * @param {{confirm?: string, danger?: boolean}} options
 * @returns {Promise<boolean>}
 */
export function ask(title, content, { confirm, danger } = {}) {
  const id = uniqueId();
  const dialog = h("dialog", { "aria-labelledby": id });
  dialog.append(h("form", { method: "dialog" },
    h("h2", { id }, title),
    content,
    h("div", { class: "actions" },
      confirm && h("button", { class: `button ${danger ? "danger" : "primary"}`, value: "yes" }, confirm),
      button(confirm ? "Cancel" : "Close", () => dialog.close()))));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue === "yes");
  }));
}
