// From a job description to a shortlist. Its requirements stay while the tab is open, so a record can be looked at.

/** @import { Match, Requirement, Shortlist, View } from "./types.js" */
import { latestOnly, post, save, send, withQuery } from "./api.js";
import { fill, h, icon } from "./dom.js";
import { citedLine } from "./records.js";
import { badge, button, card, emptyState, iconButton, labelled, pageHead, select, table } from "./widgets.js";
import { fileName, label, number } from "./words.js";

const kinds = ["title", "years", "skill", "certificate", "language", "degree", "keywords"];

/** @type {{text: string, requirements: Requirement[], all: boolean, limit: string}} */
const job = { text: "", requirements: [], all: false, limit: "10" };

/** @param {Requirement} requirement @param {() => unknown} remove */
function requirementRow(requirement, remove) {
  const kind = select("kind", kinds.map((name) => [name, label(name)]), requirement.kind);
  const value = h("input", { type: "text", name: "value", value: requirement.value, "aria-label": "Requirement" });
  const weight = h("input", { type: "number", name: "weight", value: requirement.weight, min: 0, step: "any",
    "aria-label": "Weight" });
  kind.ariaLabel = "Kind";
  const onchange = () => Object.assign(requirement,
    { kind: kind.value, value: value.value, weight: Number(weight.value) });
  return h("div", { class: "requirement", onchange }, kind, value, weight,
    h("span", { class: "muted small" }, requirement.required ? "" : "Preferred"),
    iconButton("close", "Remove", remove));
}

/** @param {Match} match @param {number} index */
function matchCard(match, index) {
  const parts = Object.entries(match.parts).map(([name, points]) => `${label(name)} ${points.toFixed(1)}`);
  return h("section", { class: "card match" },
    h("h2", {}, `${index + 1}. `, h("a", { href: `#/records/${match.id}` }, match.name ?? fileName(match.path)), " ",
      badge(match.standing), h("span", { class: "score" }, match.score.toFixed(1))),
    h("p", { class: "muted" }, [match.title, match.employer].filter(Boolean).join(", ")),
    h("details", { open: index === 0 }, h("summary", {}, parts.join(" + ")),
      table(["Requirement", "Reason", "Points#"], match.reasons.map((reason) => [
        reason.requirement, [reason.finding, citedLine(reason)],
        `${reason.points.toFixed(1)} of ${reason.out_of.toFixed(1)}`]))));
}

/** @returns {Promise<View>} */
export async function matchPage() {
  const text = h("textarea", { name: "job", rows: 6 }, job.text);
  text.addEventListener("input", () => (job.text = text.value));
  const file = h("input", { type: "file", name: "file" });
  file.addEventListener("change", () => file.files?.[0] && read(file.files[0]));
  const all = h("input", { type: "checkbox", name: "all", checked: job.all });
  const limit = select("limit", ["10", "25", "100"].map((count) => [count, `Top ${count}`]), job.limit);
  limit.ariaLabel = "How many";
  const editor = h("div", { onchange: () => rank() });
  const results = h("div", { class: "matches" });

  const body = () => ({ requirements: job.requirements.filter(({ value }) => String(value).trim()) });
  /** @param {string} as */
  const address = (as) => withQuery("match", { all: job.all, limit: job.limit, as });
  const refresh = latestOnly(() => post(address("json"), body()), show);
  function rank() {
    Object.assign(job, { all: all.checked, limit: limit.value });
    results.replaceChildren();
    return body().requirements.length > 0 && refresh();
  }
  /** @param {Shortlist} shortlist */
  function show({ ranked, left_out: leftOut, matches }) {
    fill(results,
      h("p", { class: "muted", role: "status" },
        `Ranked: ${number(ranked)}. Left out as not accepted: ${number(leftOut)}.`),
      matches.length > 0 ? matches.map(matchCard)
        : emptyState("search", "No records to rank", "Add CVs, or include those that are not accepted."));
  }
  /** @param {Requirement[]} requirements */
  function edit(requirements) {
    job.requirements = requirements;
    const added = { kind: "skill", value: "", required: true, weight: 4 };
    const saved = () => new Blob([JSON.stringify(body().requirements, null, 2)]);
    fill(editor, requirements.length > 0 && card("Requirements and their weights",
      requirements.map((each) => requirementRow(each, () => edit(requirements.filter((other) => other !== each)))),
      h("div", { class: "toolbar" },
        button("Add a requirement", () => edit([...requirements, added])),
        button("Save the requirements", () => save(saved(), "requirements.json")),
        button([icon("download"), "Shortlist as XLSX"],
          async () => save(await (await send(address("xlsx"), body())).blob(), "shortlist.xlsx")),
        limit, h("label", { class: "inline" }, all, "Include records that are not accepted"))));
    return rank();
  }
  /** The server checks a saved list, and fills in what it lacks. @param {File} given */
  async function read(given) {
    /** @type {{requirements: Requirement[]}} */
    const { requirements } = /\.json$/i.test(given.name)
      ? await post("match?limit=1", { requirements: JSON.parse(await given.text()) })
      : await post("requirements", given);
    file.value = "";
    return edit(requirements);
  }

  // Not awaited: the page must open even if the requirements were left in a state that is refused.
  edit(job.requirements);
  return {
    title: "Match",
    node: h("div", { class: "page matching" },
      pageHead("Match", "Ranks the records against a job, for you to decide. It rejects nobody."),
      card("Job description", labelled("Paste it", text),
        h("div", { class: "toolbar" },
          button("Find candidates", () => read(new File([text.value], "job.txt")), { class: "button primary" }),
          labelled("Or choose its file, or saved requirements", file))),
      editor, results),
  };
}
