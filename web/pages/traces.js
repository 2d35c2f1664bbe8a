// The list of runs, one run's trace, and two side by side.

/** @import { Comparison, Reason, Route, Run, Step, Trace, TraceHead, View } from "./types.js" */
import { get } from "./api.js";
import { fill, h } from "./dom.js";
import { badge, button, card, emptyState, notice, pageHead, pager, table } from "./widgets.js";
import { count, dollars, fieldName, fileName, label, number, time, valueText } from "./words.js";

const limit = 50;
const longestOpenDetail = { lines: 8, letters: 700 };

/** @param {Route} route @returns {Promise<View>} */
export async function runsPage({ query }) {
  /** The last two that were ticked. @type {string[]} */
  let chosen = query.getAll("with");
  const compare = button("", () => location.assign(`#/traces/${chosen.join("/")}`), { class: "button primary" });
  const results = h("div", { class: "card flush runs" });

  /** @param {string[]} ids */
  function choose(ids) {
    chosen = ids.slice(-2);
    results.querySelectorAll("input").forEach((box) => (box.checked = chosen.includes(box.value)));
    compare.disabled = chosen.length < 2;
    compare.textContent = ["Tick two runs to compare", "Tick one more to compare"][chosen.length] ?? "Compare the two";
  }
  /** @param {Run} run */
  const row = ({ trace_id: id, ...run }) => [
    h("input", { type: "checkbox", value: id, "aria-label": `Compare run ${id.slice(0, 8)} of ${run.path}`,
      onchange: () => choose(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]) }),
    [h("a", { class: "row-link clip", href: `#/traces/${id}` }, fileName(run.path)),
      run.path.includes("/") && h("div", { class: "muted small clip" }, run.path)],
    h("code", { class: "muted" }, id.slice(0, 8)), run.reader, time(run.at), dollars(run.cost_usd), badge(run.status),
  ];
  /** @param {number} offset */
  async function turn(offset) {
    const { total, runs } = /** @type {{total: number, runs: Run[]}} */ (await get("runs", { offset, limit }));
    fill(results, total === 0 ? emptyState("info", "No runs yet", "Each CV that is read leaves a trace here.") : [
      table(["", "File", "Trace", "Reader", "When", "Cost#", "Outcome"], runs.map(row)),
      pager({ offset, limit, total }, (start) => turn(start).then(() => results.querySelector("input")?.focus())),
    ]);
    choose(chosen);
  }
  await turn(0);
  return {
    title: "Traces",
    node: h("div", { class: "page" }, pageHead("Traces", "Every reading of a CV, newest first.", compare), results),
  };
}

/** @param {TraceHead} run */
const runCard = (run) => h("div", { class: "card run" },
  h("div", {}, h("a", { class: "clip", href: `#/records/${run.record_id}` }, run.path), badge(run.status)),
  h("p", { class: "muted" }, h("a", { href: `#/traces/${run.trace_id}` }, h("code", {}, run.trace_id.slice(0, 8))),
    ` · ${run.reader} · ${time(run.unix_ms)} · ${dollars(run.cost_usd)}`));

/** @param {Step | null} step @param {Step | null} [other] The lines that it lacks are marked. */
function stepCard(step, other) {
  if (!step) {
    return h("div", { class: "step absent muted" }, "No such step");
  }
  const lines = step.detail.split("\n");
  const shared = new Set(other ? other.detail.split("\n") : lines);
  const facts = [step.turn > 0 && `Turn ${step.turn}`, step.cost_usd !== 0 && dollars(step.cost_usd),
    `${number(step.ms)} ms`];
  const head = [h("strong", {}, step.headline), h("span", { class: "muted small" }, facts.filter(Boolean).join(" · "))];
  const kind = `step ${step.type} ${step.went_wrong ? "wrong" : ""}`;
  const isShort = lines.length <= longestOpenDetail.lines && step.detail.length <= longestOpenDetail.letters;
  return step.detail === "" ? h("div", { class: kind }, h("div", { class: "step-head" }, head))
    : h("details", { class: kind, open: isShort || step.went_wrong || step.type === "record" },
      h("summary", { class: "step-head" }, head),
      h("pre", {}, lines.map((line) => h(shared.has(line) ? "span" : "mark", {}, line))));
}

/** @param {Element | undefined} step */
function revealStep(step) {
  step?.querySelector("details")?.setAttribute("open", "");
  step?.querySelector("summary")?.focus();
  step?.scrollIntoView({ block: "center" });
}

/** @param {Trace} trace @param {HTMLElement} story */
function reasonsCard({ run, reasons, now, steps }, story) {
  const severity = run.status === "failed" ? "failure" : "review";
  /** @param {Reason} reason */
  function item({ code, rule, message, role }) {
    const raisedAt = steps.findIndex(({ detail }) => detail.includes(message));
    const facts = [role, rule !== code && `rule ${rule}`].filter(Boolean).map((fact) => ` · ${fact}`);
    return notice(severity, h("strong", {}, label(code)), h("span", { class: "muted" }, facts), h("p", {}, message),
      raisedAt >= 0 && button("Show the step", () => revealStep(story.children[raisedAt]), { class: "text-button" }));
  }
  if (run.status === "unfinished") {
    const last = steps.at(-1);
    return card("Why it has no record", notice("failure", h("strong", {}, last?.headline), h("p", {}, last?.detail)));
  }
  const later = now?.reasons ?? [];
  return reasons.length + later.length > 0 && card(run.status === "failed" ? "Why it failed" : "Why it went to review",
    h("div", { class: "stack" }, reasons.map(item),
      later.length > 0 && h("p", { class: "muted" }, "After this run:"), later.map(item),
      now && now.standing !== run.status && h("p", { class: "muted" }, "The record now: ", badge(now.standing))));
}

/** @param {string} id @param {string} other @returns {Promise<Comparison>} The older run is `a`. */
async function olderAgainstNewer(id, other) {
  const asAsked = /** @type {Comparison} */ (await get(`traces/${id}/against/${other}`));
  return asAsked.a.unix_ms > asAsked.b.unix_ms ? get(`traces/${other}/against/${id}`) : asAsked;
}

/** @param {Comparison} comparison */
function comparisonView({ a, b, fields, steps }) {
  const differing = steps.filter((pair) => !pair.is_same).length;
  const list = h("ol", { class: "pairs" }, steps.map((pair) => h("li", { class: pair.is_same ? "same" : "differs" },
    stepCard(pair.a, pair.b), stepCard(pair.b, pair.a))));
  return h("div", { class: "page" },
    pageHead("Two runs", `${count(fields.length, "field")} and ${count(differing, "step")} differ.`,
      h("label", { class: "check" }, h("input", { type: "checkbox", onchange: () => list.classList.toggle("brief") }),
        "Hide the steps that are the same")),
    h("div", { class: "halves" }, h("h2", {}, "Older"), h("h2", {}, "Newer"), runCard(a), runCard(b)),
    fields.length > 0 && card("Fields that differ", h("div", { class: "differences", tabindex: 0 },
      table(["Field", "Older", "Newer"], fields.map((field) => [
        [fieldName(field.field), h("div", { class: "muted small" }, field.about)],
        h("del", {}, valueText(field.a)), h("ins", {}, valueText(field.b))])))),
    list);
}

/** @param {Route} route @returns {Promise<View>} */
export async function tracePage({ parts: [, id = "", other] }) {
  if (other) {
    return { title: "Two runs", node: comparisonView(await olderAgainstNewer(id, other)) };
  }
  const trace = /** @type {Trace} */ (await get(`traces/${id}`));
  const { run, steps } = trace;
  const story = h("ol", { class: "story" },
    steps.map((step) => h("li", { class: step.went_wrong && "wrong" }, stepCard(step))));
  return {
    title: `Trace of ${fileName(run.path)}`,
    node: h("div", { class: "page narrow" },
      pageHead("Trace", "What the reader saw, thought, called and got.",
        h("a", { class: "button", href: `#/traces?with=${run.trace_id}` }, "Compare with another run")),
      runCard(run), reasonsCard(trace, story), story),
  };
}
