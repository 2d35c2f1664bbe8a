// The bar above every page.

/** @import { Caller, Queue } from "./types.js" */
import { get } from "./api.js";
import { byId, fill, h, icon, onKeys } from "./dom.js";
import { ask, button, iconButton, labelled } from "./widgets.js";
import { number } from "./words.js";

const shortcuts = [
  ["Anywhere", ""], ["/", "Search the records"], ["?", "Show these keys"],
  ["In a record", ""], ["J K", "Next and previous role"], ["E", "Edit the role"], ["N", "Add a role"],
  ["D", "Next flag"], ["1 2 3", "Take a suggestion"], ["U", "Undo"], ["+ -", "Zoom"],
  ["X", "Remove the role"], ["P", "Edit the person"], ["T", "Switch between page and text"],
  ["A", "Accept, and go to the next"], ["R", "Reject, and go to the next"], ["[ ]", "Previous and next in the queue"],
  ["In an audit", ""], ["Y W", "Right or wrong, and go to the next"],
  ["In a form", ""], ["Enter", "Save"], ["Ctrl Enter", "Save, accept, and go to the next"], ["Esc", "Cancel"],
];

const waiting = h("span", { class: "count", hidden: true });
const identity = h("span", { class: "inline" });
const tabs = new Map([["", "Overview"], ["uploads", "Uploads"], ["records", "Records"], ["match", "Match"],
  ["review", "Review"], ["unmatched", "Unmatched"], ["audit", "Audit"], ["traces", "Traces"]]
  .map(([page, text]) => [page, h("a", { href: `#/${page}` }, text, page === "review" && waiting)]));

/** Empty for the server's own user. */
export const reviewer = () => localStorage.getItem("reviewer") ?? "";

function showShortcuts() {
  return ask("Keyboard shortcuts", h("div", { class: "shortcuts" }, shortcuts.map(([keys = "", effect]) => (effect
    ? [h("span", {}, effect), h("span", {}, keys.split(" ").map((key) => h("kbd", {}, key)))]
    : h("h3", {}, keys)))));
}

function switchTheme() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const chosen = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  root.dataset.theme = chosen === system ? "" : chosen;
  localStorage.setItem("theme", root.dataset.theme);
}

function nameButton() {
  const name = h("span", {}, reviewer() || "Set your name");
  return button([icon("user"), name], async () => {
    const input = h("input", { value: reviewer(), maxlength: 80, autocomplete: "name" });
    const advice = "It is logged with your edits and decisions. Without it, the log names the server's user.";
    if (await ask("Who is reviewing?", [labelled("Your name", input), h("p", { class: "muted" }, advice)],
      { confirm: "Save" })) {
      localStorage.setItem("reviewer", input.value.trim());
      name.textContent = reviewer() || "Set your name";
    }
  }, { class: "button quiet reviewer" });
}

export function drawChrome() {
  document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
  fill(byId("top"),
    button("Skip to the page", () => byId("main").focus(), { class: "button skip" }),
    h("a", { class: "brand", href: "#/" }, h("img", { src: "/logo.svg", alt: "" }), h("span", {}, "rolecall")),
    h("nav", { "aria-label": "Pages" }, [...tabs.values()]),
    identity,
    iconButton("keyboard", "Keyboard shortcuts", showShortcuts),
    iconButton("theme", "Switch between light and dark", switchTheme));
  onKeys({
    "?": showShortcuts,
    "/": () => {
      const search = document.querySelector("input[type=search]");
      return search instanceof HTMLInputElement ? search.select() : location.assign("#/records?q=");
    },
  });
}

/** The server refuses such a token's changes. The pages only spare its owner the typing. */
export const isReadOnly = () => document.body.classList.contains("read-only");

/** A reviewer's own token names them, and nothing that they type does. */
export async function showCaller() {
  const { name, read_only } = /** @type {Caller} */ (await get("caller"));
  document.body.classList.toggle("read-only", read_only);
  fill(identity, name === null ? nameButton()
    : h("span", { class: "inline muted reviewer" }, icon("user"), h("span", {}, name)),
  read_only && h("span", { class: "badge note" }, "Read-only"));
}

/** @param {string} page */
export function markTab(page) {
  tabs.forEach((tab, name) => tab.setAttribute("aria-current", name === page ? "page" : "false"));
}

export async function countWaiting() {
  const { total } = /** @type {Queue} */ (await get("queue"));
  waiting.textContent = number(total);
  waiting.hidden = total === 0;
}
