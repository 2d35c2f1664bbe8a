// What was done to a record, in words.

/** @import { Child } from "../dom.js" */
/** @import { ReviewEntry, Role, Stored } from "../types.js" */
import { h } from "../dom.js";
import { badge } from "../widgets.js";
import { date, degreeLevels, dollars, label, period, roleName, time } from "../words.js";

/** The first release logged these too, though they follow from another edit. */
const derivedField = /\/(corrected_fields|enriched_fields|raw|heading|dates_written)$/;

/** @type {Record<string, string>} */
const memberNames = { employer_via: "agency", is_current: "“still there”", certifications: "certificates" };

/** @param {string} member */
export const memberName = (member) => memberNames[member] ?? label(member).toLowerCase();

/** Enough of a value to tell it from any other that a reviewer can give it. @param {unknown} value @returns {string} */
function told(value) {
  if (typeof value === "boolean") {
    return value ? "yes" : "no";
  }
  if (value === null || typeof value !== "object") {
    return String(value ?? "none");
  }
  const members = /** @type {Record<string, unknown>} */ (value);
  if ("precision" in members) {
    return date(String(members.value));
  }
  if ("chosen_by" in members) {
    return `${members.name} (${members.id})`;
  }
  const level = typeof members.level === "number" ? degreeLevels[members.level] : members.level;
  const field = [members.corrected_fields].flat().includes("field") && members.field;
  return [members.degree, members.institution, members.name, members.issuer, level, field, members.date, members.start,
    members.end && `to ${told(members.end)}`].filter(Boolean).map(told).join(", ");
}

/** @param {unknown} evidence */
function linesText(evidence) {
  const lines = /** @type {Role["evidence"]} */ (evidence).map(({ line }) => line);
  const runs = lines.filter((line) => !lines.includes(line - 1)).map((first) => {
    const last = lines.find((line) => line >= first && !lines.includes(line + 1));
    return last === first ? first : `${first}–${last}`;
  });
  return runs.length === 0 ? "no lines" : `line${lines.length > 1 ? "s" : ""} ${runs.join(", ")}`;
}

/** @param {string} subject @param {string} earlier @param {string} later @returns {Child} */
const changeText = (subject, earlier, later) => (earlier === later ? `confirmed ${subject} as ${later}`
  : [`changed ${subject} from `, h("del", {}, earlier), " to ", h("ins", {}, later)]);

/** @param {string} subject @param {string[]} earlier @param {string[]} later @returns {Child} */
function listChangeText(subject, earlier, later) {
  const gone = earlier.filter((entry) => !later.includes(entry));
  const come = later.filter((entry) => !earlier.includes(entry));
  if (gone.length > 0 && come.length > 0) {
    return changeText(subject, gone.join("; "), come.join("; "));
  }
  if (gone.length > 0) {
    return ["took ", h("del", {}, gone.join("; ")), ` out of ${subject}`];
  }
  return come.length > 0 ? ["added ", h("ins", {}, come.join("; ")), ` to ${subject}`]
    : `changed only the order or the cited lines of ${subject}`;
}

/** @param {ReviewEntry} entry @returns {Child} */
function editText({ field, earlier, later, role }) {
  const [, section = "", place = "", member] = field.split("/");
  if (section === "roles" && !member) {
    const whole = /** @type {Role} */ (later ?? earlier);
    return [later ? "added " : "removed ", h(later ? "ins" : "del", {}, `${roleName(whole)}, ${period(whole)}`)];
  }
  const subject = section === "roles" ? `the ${memberName(member ?? "")} of ${role || `role ${Number(place) + 1}`}`
    : `the ${memberName(place || section)}`;
  if (member === "evidence") {
    return changeText(subject, linesText(earlier), linesText(later));
  }
  if (member === "description" || Array.isArray(earlier) || Array.isArray(later)) {
    /** @param {unknown} value */
    const entries = (value) => (typeof value === "string" ? value.split("\n") : [value ?? []].flat().map(told));
    return listChangeText(subject, entries(earlier), entries(later));
  }
  return changeText(subject, told(earlier), told(later));
}

/** @param {ReviewEntry} entry @returns {Child} */
function reviewText(entry) {
  if (entry.action === "edit") {
    return editText(entry);
  }
  return [entry.action === "undo" ? "undid the step before" : `${entry.action}ed the record`,
    entry.note && `: “${entry.note}”`];
}

/** Newest first. @param {Stored} stored */
export function history({ record, runs, reviews }) {
  const own = record.run.trace_id;
  const events = [
    ...runs.map((run) => ({ at: run.at, content: [
      h("strong", {}, run.reader), ` read it for ${dollars(run.cost_usd).toLowerCase()} `, badge(run.status), " ",
      h("a", { href: `#/traces/${run.trace_id}` }, "Trace"),
      run.trace_id !== own && [" · ", h("a", { href: `#/traces/${run.trace_id}/${own}` }, "Compare")],
    ] })),
    ...reviews.filter(({ field }) => !derivedField.test(field)).map((entry) => ({ at: entry.at, content: [
      h("span", { class: entry.undone && "undone" }, h("strong", {}, entry.reviewer), " ", reviewText(entry)),
      entry.undone && [" ", h("span", { class: "badge note" }, "Undone")],
    ] })),
  ];
  return h("ul", { class: "rows history" }, events.toReversed().toSorted((a, b) => b.at.localeCompare(a.at))
    .map(({ at, content }) => h("li", {}, h("span", {}, content), h("time", { class: "period" }, time(at)))));
}
