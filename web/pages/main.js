// Shows the page that the address names: #/records?q=nurse, #/review/ID, #/traces/A/B.

/** @import { Route, View } from "./types.js" */
import { ApiError } from "./api.js";
import { auditPage, checkPage } from "./audit.js";
import { countWaiting, drawChrome, markTab, showCaller } from "./chrome.js";
import { byId, fill, h } from "./dom.js";
import { matchPage } from "./match.js";
import { overviewPage } from "./overview.js";
import { recordsPage } from "./records.js";
import { queuePage, recordPage } from "./review/page.js";
import { runsPage, tracePage } from "./traces.js";
import { unmatchedPage } from "./unmatched.js";
import { uploadsPage } from "./uploads.js";
import { emptyState, toast } from "./widgets.js";

/**
 * Each page, and the one that an id after its name leads to.
 * @type {Map<string, ((route: Route) => Promise<View>)[]>}
 */
const pages = new Map([
  ["", [overviewPage]],
  ["uploads", [uploadsPage]],
  ["records", [recordsPage, recordPage]],
  ["match", [matchPage]],
  ["review", [queuePage, recordPage]],
  ["unmatched", [unmatchedPage]],
  ["audit", [auditPage, checkPage]],
  ["traces", [runsPage, tracePage]],
]);

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {Route} route @returns {Promise<View>} */
async function viewOf(route) {
  try {
    const page = pages.get(route.parts[0] ?? "")?.[route.parts[1] ? 1 : 0];
    if (!page || !route.parts.every((part) => /^\w*$/.test(part))) {
      throw new Error("There is no page at this address.");
    }
    return await page(route);
  } catch (error) {
    const title = "This page cannot be shown";
    return { title, node: h("div", { class: "page" }, emptyState("alert", title, messageOf(error))) };
  }
}

let shown = new AbortController();

async function show() {
  shown.abort();
  shown = new AbortController();
  const { signal } = shown;
  const [path = "", query] = location.hash.slice("#/".length).split("?");
  const parts = path.split("/");
  const main = byId("main");
  main.inert = true;
  const view = await viewOf({ parts, query: new URLSearchParams(query), signal });
  if (signal.aborted) {
    return;
  }
  document.title = `${view.title} · rolecall`;
  markTab(parts[0] ?? "");
  fill(main, view.node);
  main.inert = false;
  main.scrollTo(0, 0);
  (view.focus ?? main).focus({ preventScroll: true });
  await countWaiting();
}

addEventListener("unhandledrejection", (event) => {
  toast(messageOf(event.reason), "failure");
  // A request that was refused, or found no server, is no fault of the page's.
  if (event.reason instanceof ApiError) {
    event.preventDefault();
  }
});
addEventListener("hashchange", show);
drawChrome();
// Not awaited, so that a failure reaches the listener above.
show();
showCaller();
