// The lasting list of the files that were uploaded, and what became of each.

/** @import { Overview, Route, UploadedFile, UploadListing, View } from "./types.js" */
import { get, latestOnly, withQuery } from "./api.js";
import { countWaiting } from "./chrome.js";
import { fill, h } from "./dom.js";
import { dropPanel } from "./drop.js";
import { searchBox } from "./records.js";
import { badge, emptyState, pageHead, pager, select, table } from "./widgets.js";
import { fileName, label, number, time } from "./words.js";

const limit = 50;
const outcomes = ["taken", "duplicate", "skipped", "refused"];

/** @param {UploadedFile} file */
function stateOf({ outcome, record, reason }) {
  return outcome === "taken" ? record?.standing ?? (reason ? "failed" : "waiting") : outcome;
}

/** @param {UploadedFile} file */
function detailOf({ outcome, record, reason }) {
  if (outcome === "duplicate") {
    return `The same file as ${record?.path ?? "one that came before"}`;
  }
  return reason ?? [record?.name, record?.flags[0]?.message].filter(Boolean).join(" · ");
}

/** @param {UploadedFile} file @param {(path: string) => string} shorten */
function nameOf({ path, record }, shorten = String) {
  if (path === null) {
    return h("span", { class: "name muted" }, "(name erased)");
  }
  return record ? h("a", { class: "name", href: `#/records/${record.id}`, title: path }, shorten(path))
    : h("span", { class: "name", title: path }, shorten(path));
}

/** For the overview. */
export async function latestUploads() {
  const listing = /** @type {UploadListing} */ (await get("uploads/files", { limit: 6 }));
  const counts = outcomes.filter((outcome) => listing.outcomes[outcome]).map((outcome) =>
    h("a", { href: `#/uploads?outcome=${outcome}` }, `${number(listing.outcomes[outcome] ?? 0)} ${outcome}`));
  return listing.total > 0 && [
    h("ul", {}, listing.files.map((file) => h("li", {}, nameOf(file, fileName),
      h("span", { class: "muted clip", title: detailOf(file) }, detailOf(file)), badge(stateOf(file))))),
    h("p", { class: "outcomes" }, h("a", { href: "#/uploads" }, "All uploads"), counts),
  ];
}

/** @param {Route} route @returns {Promise<View>} */
export async function uploadsPage({ query, signal }) {
  const search = searchBox(query.get("q") ?? "", "Part of a file's name");
  const outcome = select("outcome", [["", "Any outcome"],
    ...outcomes.map((name) => /** @type {[string, string]} */ ([name, label(name)]))], query.get("outcome"));
  outcome.ariaLabel = "Outcome";
  const results = h("div", { class: "card flush upload-list" });
  let offset = Number(query.get("offset"));

  const filter = () => ({ q: search.input.value, outcome: outcome.value, offset });
  const refresh = latestOnly(() => get("uploads/files", { ...filter(), limit }), show);
  /** @param {number} start */
  function turn(start) {
    offset = start;
    return refresh();
  }
  /** @param {UploadListing} listing */
  function show({ total, files }) {
    if (!signal.aborted) {
      history.replaceState(null, "", withQuery("#/uploads", filter()));
    }
    fill(results, files.length === 0
      ? emptyState("upload", "No uploads found", "Each file that is sent to the server is listed here.")
      : [table(["File", "Outcome", "Details", "When"],
        files.map((file) => [nameOf(file), badge(stateOf(file)), detailOf(file), time(file.at)])),
      pager({ offset, limit, total }, (start) => turn(start).then(() => search.input.focus()))]);
  }

  const overview = /** @type {Overview} */ (await get("overview"));
  const panel = await dropPanel(overview, () => refresh().then(countWaiting), signal);
  await refresh();
  return {
    title: "Uploads",
    node: h("div", { class: "page" },
      pageHead("Uploads", "Every file that was sent, and what became of it, newest first."),
      panel,
      h("div", { class: "toolbar", role: "search", oninput: () => turn(0) }, search.node, outcome),
      results),
  };
}
