// A record's parts, as they are read.

/** @import { Child } from "../dom.js" */
/** @import { CvRecord, Flag, Link, ReviewEntry, Role, Stored } from "../types.js" */
import { h, icon } from "../dom.js";
import { badge, button, iconButton, notice } from "../widgets.js";
import { dollars, fieldName, label, period, time, valueText } from "../words.js";
import { roleColour } from "./timeline.js";

/** What a role's own line already shows. */
const shownByRole = ["unmatched_employer"];

/** These follow from another edit, which the log also has. */
const derivedField = /\/(corrected_fields|enriched_fields|raw|heading|dates_written|seniority)$/;

/** @param {string} title @param {Child} tool @param {Child[]} content */
export const section = (title, tool, ...content) =>
  h("section", {}, h("div", { class: "section-head" }, h("h2", {}, title), tool), ...content);

/** @param {string} text */
const nothing = (text) => h("p", { class: "muted" }, text);

/**
 * What keeps the record from being accepted. The lines and roles that a message names lead to them.
 * @param {CvRecord} record
 * @param {{role: (index: number) => void, line: (line: number) => void}} show
 */
export function alerts({ flags }, show) {
  /** @param {string} text @param {() => void} action */
  const lead = (text, action) => button(text, action, { class: "text-button" });
  /** @param {Flag} flag */
  const alert = ({ severity, message, role, code, rule }) => notice(severity,
    role !== null && [lead(`Role ${role + 1}`, () => show.role(role)), " · "],
    message.split(/\b(lines? \d+)/i).map((part, at) =>
      (at % 2 === 0 ? part : lead(part, () => show.line(Number(part.split(" ")[1]))))),
    rule !== code && h("span", { class: "muted small" }, ` Rule: ${rule}`));
  return flags.filter(({ severity }) => severity !== "note").map(alert);
}

/** @param {Stored} stored */
export function relatives({ record, standing, superseded_by, likely_same_person, same_candidate, paths }) {
  /** @param {string} lead @param {string[]} ids */
  const links = (lead, ids) => ids.length > 0 && notice("note", lead, ids.slice(0, 5)
    .map((id, at) => [at > 0 && ", ", h("a", { href: `#/records/${id}` }, id.slice(0, 8))]));
  return h("div", { class: "stack relatives" },
    standing === "superseded" && notice("note", "A newer file has taken this one's place. ",
      superseded_by && h("a", { href: `#/records/${superseded_by}` }, "Open it")),
    links("Other files with the same id, of which only the newest accepted one is exported: ", same_candidate),
    links("Probably the same person, by email address: ",
      likely_same_person.filter((id) => !same_candidate.includes(id))),
    paths.length > 1 && notice("note", `These files are the same, byte for byte: ${paths.join(", ")}`),
    record.status === "failed" && record.source.external_ids.length > 0
      && notice("note", `It came from: ${record.source.external_ids.join(", ")}`));
}

/** Rounded down, so that no doubt reads as certainty. @param {number | null} confidence @param {string} what */
export const confidenceChip = (confidence, what) => confidence !== null
  && h("span", { class: "chip", title: `How likely it is that ${what} read right` },
    `Confidence ${Math.floor(confidence * 100 + 1e-9)}%`);

/** @param {CvRecord} record */
export function personFacts({ person, source }) {
  const facts = [["Name", person.name], ["Location", person.location], ["Email", person.email], ["Phone", person.phone],
    ...person.links.map((link) => ["Link", link]), ...source.external_ids.map((id) => ["Your id", id])];
  return h("dl", { class: "facts" }, facts.map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", { class: !value && "muted" }, value ?? "Not given"))));
}

/** @param {string} kind @param {Link | null} link @param {string | null} text */
function linkChip(kind, link, text) {
  if (!link) {
    return text && h("span", { class: "chip unlinked" }, `No ${kind} linked`);
  }
  return h("span", { class: "chip", title: `${label(kind)} ${link.id}, chosen by ${link.chosen_by}` },
    icon("link"), link.name);
}

/**
 * @param {CvRecord} record
 * @param {Role} role
 * @param {number} index
 * @param {{select: () => void, edit: () => void, remove: () => unknown}} actions
 */
export function roleCard(record, role, index, actions) {
  const flags = record.flags.filter((flag) => flag.role === index && !shownByRole.includes(flag.code));
  const doubts = flags.filter(({ severity }) => severity !== "note");
  const details = [role.employer_via && `via ${role.employer_via}`, role.location,
    role.employment_type !== "unknown" && label(role.employment_type)].filter(Boolean);
  /** @param {string} prefix @param {string[]} fields */
  const mark = (prefix, fields) => fields.length > 0 &&
    h("span", { class: "chip marked" }, `${prefix} ${fields.map((name) => label(name).toLowerCase()).join(", ")}`);
  return h("li", { class: "role", "data-role": index, tabindex: -1, style: roleColour(index),
    onfocusin: actions.select, ondblclick: actions.edit },
  h("span", { class: "role-number" }, index + 1),
  h("div", { class: "role-body" },
    h("div", { class: "role-line" },
      h("h3", { class: !role.title && "muted" }, role.title ?? "No title"),
      h("span", { class: "period", title: role.dates_written }, period(role))),
    h("p", {}, h("span", { class: !role.employer && "muted" }, role.employer ?? "No employer"),
      h("span", { class: "muted" }, details.map((detail) => ` · ${detail}`))),
    h("div", { class: "chips" },
      doubts.length > 0 && h("span", { class: "chip doubt", title: doubts.map(({ message }) => message).join("\n") },
        icon("alert"), "Check this role"),
      confidenceChip(role.confidence, "this role was"),
      linkChip("organisation", role.organisation, role.employer),
      linkChip("occupation", role.occupation, role.title),
      mark("A reviewer set", role.corrected_fields),
      mark("A profile gave", role.enriched_fields)),
    role.origin === "enrichment" && h("p", { class: "role-flag review" }, icon("alert"),
      "Not in the CV: only an outside profile has it. Accepting the record exports it too."),
    flags.filter((flag) => !doubts.includes(flag))
      .map(({ message }) => h("p", { class: "role-flag note" }, icon("info"), message))),
  h("div", { class: "role-tools" },
    iconButton("edit", `Edit role ${index + 1}`, actions.edit),
    iconButton("close", `Remove role ${index + 1}`, actions.remove)));
}

/** @param {CvRecord} record */
export function educationList({ education }) {
  return education.length === 0 ? nothing("None found.") : h("ul", { class: "rows" }, education.map((course) =>
    h("li", {},
      h("span", {}, course.degree, h("span", { class: course.degree && "muted" },
        course.degree && course.institution && " · ", course.institution)),
      (course.start ?? course.end) &&
        h("span", { class: "period" }, period({ ...course, start: course.start ?? course.end })))));
}

/** @param {CvRecord} record */
export function skillChips({ skills }) {
  return skills.length === 0 ? nothing("None found.") : h("div", { class: "chips" }, skills.map(({ name, id }) =>
    h("span", { class: `chip ${id ? "" : "unlinked"}`, title: id ?? "Not in the reference data" }, name)));
}

/** @param {CvRecord} record */
export function notes({ flags }) {
  const general = flags.filter(({ severity, role }) => severity === "note" && role === null);
  return general.length > 0 && section("Notes", null,
    h("ul", { class: "rows muted" }, general.map(({ message }) => h("li", {}, message))));
}

/** @param {ReviewEntry} entry */
function reviewText({ action, field, earlier, later, note }) {
  if (action !== "edit") {
    return [`${action}ed the record`, note && `: “${note}”`];
  }
  if (/^\/roles\/\d+$/.test(field)) {
    return later === null ? ["removed ", h("del", {}, valueText(earlier))] : ["added ", h("ins", {}, valueText(later))];
  }
  return [`changed ${fieldName(field).toLowerCase()} from `, h("del", {}, valueText(earlier)), " to ",
    h("ins", {}, valueText(later))];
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
    ...reviews.filter(({ field }) => !derivedField.test(field))
      .map((entry) => ({ at: entry.at, content: [h("strong", {}, entry.reviewer), " ", reviewText(entry)] })),
  ];
  return h("ul", { class: "rows history" }, events.toReversed().toSorted((a, b) => b.at.localeCompare(a.at))
    .map(({ at, content }) => h("li", {}, h("span", {}, content), h("time", { class: "period" }, time(at)))));
}
