// A random sample of the accepted records: drawing it, checking each, and the error rate that the checks show.

/** @import { Audit, AuditGroup, AuditState, Route, View } from "./types.js" */
import { get, post, withQuery } from "./api.js";
import { reviewer } from "./chrome.js";
import { h, icon, onKeys } from "./dom.js";
import { pauseMs, recordPage } from "./review/page.js";
import { ask, button, card, emptyState, keyHint, labelled, notice, pageHead, select, table, toast } from "./widgets.js";
import { count, label, number, time } from "./words.js";

const bounds = [0.1, 0.05, 0.02, 0.01, 0.005];
const subtitle = "How often an accepted record is wrong, from a random sample of your own CVs.";

/** @param {number} share */
const percent = (share) => share.toLocaleString("en", { style: "percent", maximumFractionDigits: 1 });

const showAgain = () => dispatchEvent(new HashChangeEvent("hashchange"));

/** @param {AuditState} state */
async function beginAudit({ audit, accepted, first_sample }) {
  const size = h("input", { type: "number", min: 1, required: true, value: Math.min(first_sample, accepted) });
  const seed = h("input", { type: "number", min: 0, max: 2 ** 31 - 1, placeholder: "Random" });
  const advice = `From the ${count(accepted, "record")} accepted now.${audit ? " The present audit ends." : ""}`;
  if (await ask("Draw a sample", [h("p", {}, advice), labelled("Records", size), labelled("Seed", seed)],
    { confirm: "Draw" })) {
    await post("audit", { sample: size.valueAsNumber, seed: seed.value ? seed.valueAsNumber : undefined, new: true });
    showAgain();
  }
}

/** @param {Audit} audit */
function finding({ total }) {
  return total.error_rate === null ? h("p", { class: "muted" }, "No record has been checked yet.")
    : h("p", {}, h("strong", {}, `${number(total.wrong)} of ${number(total.checked)} checked were wrong: `
      + `${percent(total.error_rate)}.`),
    ` With 95% confidence, between ${percent(total.low)} and ${percent(total.high)} of accepted records are.`);
}

/** @param {Audit} audit */
function outlook({ total: { more_checks: more, fewest_checks: fewest, records }, drawn, waiting }) {
  if (more === null) {
    return "If errors stay this common, no number of checks will show that. "
      + `With no further error, ${number(fewest)} more would.`;
  }
  if (more === 0) {
    return `The checks show that${waiting.length > 0 ? ", if those that are left go the same way" : ""}.`;
  }
  const lacking = more - waiting.length;
  const drawMore = () => post("audit", { sample: drawn + lacking }).then(showAgain);
  return [`That takes ${count(more, "more check")}, if errors stay as rare. `, lacking > 0 && (drawn + lacking > records
    ? "There are not so many records." : button(`Draw ${number(lacking)} more`, drawMore, { class: "text-button" }))];
}

/** @param {string} title @param {Record<string, AuditGroup>} groups @param {(name: string) => string} named */
const breakdown = (title, groups, named) => h("div", { class: "card flush" },
  table([title, "Records#", "Checked#", "Wrong#", "Error rate#", "95% interval#", "More checks#"],
    Object.entries(groups).map(([name, group]) => [
      named(name), number(group.records), number(group.checked), number(group.wrong),
      ...group.error_rate === null ? ["–", "–"]
        : [percent(group.error_rate), `${percent(group.low)} to ${percent(group.high)}`],
      group.more_checks === null ? "–" : number(group.more_checks),
    ])));

/** @param {Route} route @returns {Promise<View>} */
export async function auditPage({ query }) {
  const state = /** @type {AuditState} */ (await get("audit", { bound: query.get("bound") }));
  const { audit } = state;
  const draw = state.accepted > 0 && button(audit ? "New audit" : "Draw a sample", () => beginAudit(state),
    { class: audit ? "button" : "button primary" });
  if (!audit) {
    const advice = draw ? "Draw a sample, and check each record against its CV." : "No record is accepted yet.";
    return {
      title: "Audit",
      node: h("div", { class: "page" }, pageHead("Audit", subtitle, draw), emptyState("check", "No audit yet", advice)),
    };
  }
  const [next] = audit.waiting;
  const bound = select("bound", [...new Set([...bounds, audit.bound])].map((share) => [String(share), percent(share)]),
    String(audit.bound));
  bound.addEventListener("change", () => location.assign(withQuery("#/audit", { bound: bound.value })));
  return {
    title: "Audit",
    node: h("div", { class: "page" },
      pageHead("Audit", subtitle, h("div", { class: "toolbar" }, draw, next && h("a",
        { class: "button primary", href: `#/audit/${next.id}` }, `Check ${count(audit.waiting.length, "record")}`))),
      audit.uncovered > 0 && notice("review",
        `This audit says nothing of ${count(audit.uncovered, "record")} accepted or read again since it began.`),
      card("Error rate", h("div", { class: "stack" }, finding(audit),
        h("label", { class: "toolbar inline" }, "To show an error rate of at most", bound), h("p", {}, outlook(audit)),
        h("p", { class: "muted small" }, `A sample of ${number(audit.drawn)} of the `,
          count(audit.total.records, "record"),
          ` accepted on ${time(audit.started_at)}, with the seed ${audit.seed}.`))),
      breakdown("Reader", audit.by_reader, (name) => name),
      breakdown("Format", audit.by_format, label),
      breakdown("Accepted by", audit.by_acceptance, label),
      audit.wrong.length > 0 && card("Found wrong", h("ul", { class: "stack" }, audit.wrong.map(({ id, path }) =>
        h("li", {}, h("a", { class: "clip", href: `#/audit/${id}` }, path)))))),
  };
}

/** The record's own page, with a verdict in place of a decision. @param {Route} route @returns {Promise<View>} */
export async function checkPage(route) {
  const id = route.parts[1];
  const { audit } = /** @type {AuditState} */ (await get("audit"));
  /** @param {"right" | "wrong"} verdict */
  async function give(verdict) {
    const { audit: after } = /** @type {AuditState} */ (
      await post(`records/${id}/check`, { verdict, reviewer: reviewer() }));
    toast(["Noted as ", h("a", { href: `#/audit/${id}` }, verdict),
      verdict === "wrong" && ". Unless it was corrected, it is out of exports and back in review."]);
    if (!route.signal.aborted) {
      location.assign(after?.waiting[0] ? `#/audit/${after.waiting[0].id}` : "#/audit");
    }
  }
  const wrong = button(["Wrong", keyHint("W")], () => give("wrong"), { disabled: true });
  const right = button([icon("check"), "Right", keyHint("Y")], () => give("right"),
    { class: "button primary", disabled: true });
  const view = await recordPage(route, [
    h("span", { class: "muted small question" }, `${number(audit?.waiting.length ?? 0)} to check. `,
      "Are the person and every role's names and dates right?"), wrong, right]);
  // A double press must not pass the next record unseen.
  setTimeout(() => (wrong.disabled = right.disabled = false), pauseMs);
  onKeys({ w: () => wrong.click(), y: () => right.click() }, route.signal);
  return view;
}
