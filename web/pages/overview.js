/** @import { Overview, Route, Standing, Tally, View } from "./types.js" */
import { get, withQuery } from "./api.js";
import { countWaiting } from "./chrome.js";
import { fill, h } from "./dom.js";
import { dropPanel } from "./drop.js";
import { exportCard } from "./exports.js";
import { searchBox } from "./records.js";
import { latestUploads } from "./uploads.js";
import { card, pageHead } from "./widgets.js";
import { count, dollars, label, number } from "./words.js";

/** @param {Overview} overview */
function tiles({ standings, spend }) {
  /** @param {Standing} standing */
  const total = (standing) => standings.find(({ name }) => name === standing)?.records ?? 0;
  /** @param {string} kind @param {string} href @param {string} value @param {string} meaning */
  const tile = (kind, href, value, meaning) => h("a", { class: `card tile ${kind}`, href },
    h("span", { class: "name" }, label(kind)), h("strong", {}, value), h("span", { class: "muted" }, meaning));
  /** @param {Standing} standing @param {string} meaning */
  const listed = (standing, meaning) =>
    tile(standing, `#/records?standing=${standing}`, number(total(standing)), meaning);
  const unpriced = spend.unpriced_runs > 0 ? `, ${number(spend.unpriced_runs)} with no known price` : "";
  return [
    listed("accepted", "Ready to export"),
    tile("needs_review", "#/review", number(total("needs_review")), "Waiting for a person"),
    listed("failed", "Could not be read"),
    listed("rejected", "Turned down in review"),
    total("superseded") > 0 && listed("superseded", "Replaced by a newer file"),
    tile("spend", "#/traces", dollars(spend.cost_usd), count(spend.runs, "run") + unpriced),
  ];
}

/** @param {string} title @param {string} kind @param {Tally[]} tallies @param {(name: string) => string} address */
function breakdown(title, kind, tallies, address) {
  const most = tallies[0]?.records ?? 1;
  return tallies.length > 0 && card(title, h("ul", { class: `bars ${kind}` }, tallies.map(({ name, records }) =>
    h("li", {}, h("a", { href: address(name), style: { "--share": `${100 * records / most}%` } },
      h("span", { class: "clip" }, label(name)), h("span", { class: "number" }, number(records)))))));
}

/** @param {Overview} overview */
function breakdowns(overview) {
  return [
    breakdown("Reasons for review", "needs_review", overview.review_flags, (flag) => withQuery("#/review", { flag })),
    breakdown("Reasons for failure", "failed", overview.failure_flags,
      (flag) => withQuery("#/records", { standing: "failed", flag })),
    breakdown("Notes", "", overview.notes, (flag) => withQuery("#/records", { flag })),
    breakdown("How files were read", "", overview.routes, (route) => withQuery("#/records", { route })),
  ];
}

/** @param {Route} route @returns {Promise<View>} */
export async function overviewPage({ signal }) {
  const totals = h("div", { class: "tiles" });
  const details = h("div", { class: "breakdowns" });
  const latest = h("div", { class: "arrivals" });
  async function refresh() {
    const [overview, files] = await Promise.all([/** @type {Promise<Overview>} */ (get("overview")), latestUploads()]);
    fill(latest, files);
    fill(totals, tiles(overview));
    fill(details, breakdowns(overview));
    return overview;
  }
  const overview = await refresh();
  const uploads = await dropPanel(overview, () => refresh().then(countWaiting), signal);
  uploads.append(latest);
  const search = searchBox("");
  return {
    title: "Overview",
    node: h("div", { class: "page" },
      pageHead("Overview", "Every CV in this workspace, and where it stands.",
        h("form", { role: "search", onsubmit: (/** @type {Event} */ event) => {
          event.preventDefault();
          location.assign(withQuery("#/records", { q: search.input.value }));
        } }, search.node)),
      totals,
      h("div", { class: "work" }, uploads, exportCard(overview)),
      details),
  };
}
