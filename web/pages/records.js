/** @import { CitedLine, Route, Summary, Tally, View } from "./types.js" */
import { get, latestOnly, withQuery } from "./api.js";
import { fill, h, icon } from "./dom.js";
import { badge, button, emptyState, keyHint, pageHead, pager, select, table } from "./widgets.js";
import { duration, fileName, label, number } from "./words.js";

const limit = 50;

/** @param {string} value @param {string} placeholder */
export function searchBox(value, placeholder = "Words, or employer:H&M skill:R") {
  const input = h("input", { type: "search", name: "q", value, autocomplete: "off", "aria-label": "Search",
    placeholder });
  return { input, node: h("div", { class: "search" }, icon("search"), input, keyHint("/")) };
}

/** @param {CitedLine} cited */
export const citedLine = ({ line, text }) =>
  text !== null && h("div", { class: "cited small" }, line && h("span", { class: "muted" }, `Line ${line}: `), text);

/** @param {Summary} record */
function row(record) {
  const reasons = [...new Set(record.flags.map(({ code }) => label(code)))].join(", ");
  return [
    [h("a", { class: "row-link clip", href: `#/records/${record.id}` }, record.name ?? fileName(record.path)),
      h("div", { class: "muted small clip" }, record.path)],
    [h("div", { class: "clip" }, record.title), h("div", { class: "muted small clip" }, record.employer),
      ...(record.lines ?? []).map(citedLine)],
    record.roles || "–",
    record.months ? duration(record.months) : "–",
    [badge(record.standing), record.standing !== "rejected" && h("div", { class: "muted small clip" }, reasons)],
  ];
}

/** The chosen flag stays among them, though no record has it. @param {Tally[]} flags @param {string} chosen */
function flagOptions(flags, chosen) {
  const counts = new Map(flags.map(({ name, records }) => [name, records]));
  const names = [...new Set([...counts.keys(), chosen])].filter(Boolean).sort();
  return [h("option", { value: "" }, "Any flag"), ...names.map((name) =>
    h("option", { value: name, selected: name === chosen }, `${label(name)} (${number(counts.get(name) ?? 0)})`))];
}

/** @param {Route} route @returns {Promise<View>} */
export async function recordsPage({ query, signal }) {
  const search = searchBox(query.get("q") ?? "");
  const field = select("field", [["", "In any field"], ["person", "In person"], ["employer", "In employers"],
    ["title", "In titles"], ["skill", "In skills"]], query.get("field"));
  const standing = select("standing", [["", "Any status"], ...["accepted", "needs_review", "failed", "rejected",
    "superseded"].map((name) => /** @type {[string, string]} */ ([name, label(name)]))], query.get("standing"));
  const flag = h("select", { name: "flag", "aria-label": "Flag" }, flagOptions([], query.get("flag") ?? ""));
  field.ariaLabel = "Where to search";
  standing.ariaLabel = "Status";
  const results = h("div", { class: "card flush records" });
  let offset = Number(query.get("offset"));

  const filter = () => ({ q: search.input.value, field: field.value, standing: standing.value,
    flag: flag.value, route: query.get("route"), offset });
  const refresh = latestOnly(() => get("records", { ...filter(), limit, order: "best", count_flags: true }), show);
  /** @param {number} start */
  function turn(start) {
    offset = start;
    return refresh();
  }
  /** @param {{total: number, records: Summary[], flags: Tally[]}} listing */
  function show({ total, records, flags }) {
    if (!signal.aborted) {
      history.replaceState(null, "", withQuery("#/records", filter()));
    }
    fill(flag, flagOptions(flags, flag.value));
    fill(results, records.length === 0
      ? emptyState("search", "No records found", "Try fewer words or filters, or ",
        h("a", { href: "#/" }, "add CVs"), ".")
      : [table(["Person", "Latest role", "Roles#", "Experience#", "Status"], records.map(row)),
        pager({ offset, limit, total }, (start) => turn(start).then(() => results.querySelector("a")?.focus()))]);
  }
  const routeText = `Route: ${label(query.get("route") ?? "")}`;
  const routeChip = button([routeText, icon("close")], () => {
    query.delete("route");
    routeChip.remove();
    search.input.focus();
    return turn(0);
  }, { class: "button chosen", "aria-label": `Remove the filter ${routeText}` });

  await refresh();
  search.input.setSelectionRange(search.input.value.length, null);
  return {
    title: "Records",
    focus: query.has("q") ? search.input : undefined,
    node: h("div", { class: "page" },
      pageHead("Records", "Newest first, or best first in a search. Try \"a phrase\", OR, NOT, skill:sql>=3, "
        + "current_title:, certificate:, language:, degree: or place:."),
      h("div", { class: "toolbar", role: "search", oninput: () => turn(0) },
        search.node, field, standing, flag, query.has("route") && routeChip),
      results),
  };
}
