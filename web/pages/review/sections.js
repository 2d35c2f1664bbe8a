// A record's parts, as they are read.

/** @import { Child } from "../dom.js" */
/** @import { CvRecord, Link, Role, Stored } from "../types.js" */
import { h, icon } from "../dom.js";
import { button, iconButton, notice } from "../widgets.js";
import { date, duration, label, period } from "../words.js";
import { memberName } from "./history.js";
import { roleColour } from "./timeline.js";

/** What a role's own line already shows. */
const shownByRole = ["unmatched_employer"];

/** @param {string} title @param {Child} tool @param {Child[]} content */
export const section = (title, tool, ...content) =>
  h("section", {}, h("div", { class: "section-head" }, h("h2", {}, title), tool), ...content);

/** @param {Stored} stored */
export function relatives({ record, standing, superseded_by, likely_same_person, same_candidate, paths }) {
  /** @param {string} lead @param {string[]} ids */
  const links = (lead, ids) => ids.length > 0 && notice("note", lead, ids.slice(0, 5)
    .map((id, at) => [at > 0 && ", ", h("a", { href: `#/records/${id}` }, id.slice(0, 8))]));
  return h("div", { class: "stack relatives" },
    standing === "superseded" && notice("note", "A newer file has taken this one's place. ",
      superseded_by && h("a", { href: `#/records/${superseded_by}` }, "Open it")),
    links("Other files with the same id, of which only the newest accepted one is exported: ", same_candidate),
    links("Probably the same person, by email address or by name and phone: ",
      likely_same_person.filter((id) => !same_candidate.includes(id))),
    paths.length > 1 && notice("note", `These files are the same, byte for byte: ${paths.join(", ")}`),
    record.status === "failed" && record.source.external_ids.length > 0
      && notice("note", `It came from: ${record.source.external_ids.join(", ")}`));
}

/** Rounded down, so that no doubt reads as certainty. @param {number | null} confidence @param {string} what */
export const confidenceChip = (confidence, what) => confidence !== null
  && h("span", { class: "chip confidence", title: `How likely it is that ${what} read right` },
    `Confidence ${Math.floor(confidence * 100 + 1e-9)}%`);

/** @param {CvRecord} record */
export function personFacts({ person, source, flags }) {
  const missing = flags.some(({ code }) => code === "not_a_cv") ? "Not read" : "None found";
  const facts = [["Name", person.name], ["Location", person.location], ["Email", person.email], ["Phone", person.phone],
    ...person.links.map((link) => ["Link", link]), ...source.external_ids.map((id) => ["Your id", id])];
  return h("dl", { class: "facts" }, facts.map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", { class: !value && "muted" }, value ?? missing))));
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
 * @param {{select: () => void, edit: (field?: string) => void, remove: () => unknown}} actions
 */
export function roleCard(record, role, index, actions) {
  const flags = record.flags.filter((flag) => flag.role === index && !shownByRole.includes(flag.code));
  const doubts = flags.filter(({ severity }) => severity !== "note");
  const details = [role.employer_via && `via ${role.employer_via}`, role.location,
    role.employment_type !== "unknown" && label(role.employment_type)].filter(Boolean);
  /** @param {string} prefix @param {string[]} fields */
  const mark = (prefix, fields) => fields.length > 0 &&
    h("span", { class: "chip marked" }, `${prefix} ${fields.map(memberName).join(", ")}`);
  return h("li", { class: "role", "data-role": index, tabindex: -1, style: roleColour(index),
    onfocusin: actions.select, ondblclick: (/** @type {{target: Element}} */ { target }) =>
      actions.edit(target.closest("[data-field]")?.getAttribute("data-field") ?? undefined) },
  h("span", { class: "role-number" }, index + 1),
  h("div", { class: "role-body" },
    h("div", { class: "role-line" },
      h("h3", { class: !role.title && "muted" }, role.title ?? "No title"),
      h("span", { class: "period", title: role.dates_written, "data-field": "start" }, period(role))),
    h("p", {}, h("span", { class: !role.employer && "muted", "data-field": "employer" },
      role.employer ?? "No employer"),
      h("span", { class: "muted" }, details.map((detail) => ` · ${detail}`))),
    role.description && h("p", { class: "description", "data-field": "description" }, role.description),
    h("div", { class: "chips" },
      doubts.length > 0 && h("span", { class: "chip doubt", title: doubts.map(({ message }) => message).join("\n") },
        icon("alert"), "Check this role"),
      confidenceChip(role.confidence, "this role was"),
      linkChip("organisation", role.organisation, role.employer),
      linkChip("occupation", role.occupation, role.title),
      role.nearest_occupation && h("span", { class: "chip unlinked", title: "A suggestion, and no link" },
        `Nearest: ${role.nearest_occupation.name}`),
      role.seniority && h("span", { class: "chip", title: "Seniority", "data-field": "seniority" },
        label(role.seniority)),
      mark("A reviewer set", role.corrected_fields),
      mark("A profile gave", role.enriched_fields)),
    role.origin === "enrichment" && h("p", { class: "role-flag review" }, icon("alert"),
      "Not in the CV: only an outside profile has it. Accepting the record exports it too."),
    flags.filter((flag) => !doubts.includes(flag))
      .map(({ message }) => h("p", { class: "role-flag note" }, icon("info"), message))),
  // Focus would select the role, and the one above would fold and pull the button from under the pointer.
  h("div", { class: "role-tools", onmousedown: (/** @type {Event} */ event) => event.preventDefault() },
    iconButton("edit", `Edit role ${index + 1}`, () => actions.edit()),
    iconButton("close", `Remove role ${index + 1}`, actions.remove)));
}

/** @param {CvRecord} record */
export const skillChips = ({ skills }) => skills.length > 0
  && h("div", { class: "chips" }, skills.map(({ name, id, listed, months, last_used: lastUsed }) =>
    h("span", { class: `chip ${id ? "" : "unlinked"}`, title: [id ?? "Not in the reference data",
      !listed && "Found in a description", lastUsed && `Last used ${date(lastUsed)}`].filter(Boolean).join("\n") },
    name, Boolean(months) && h("span", { class: "muted" }, duration(months ?? 0)))));

/** @param {CvRecord} record @param {(line: number) => void} point */
export const ownFields = ({ custom }, point) => h("dl", { class: "facts own" },
  Object.entries(custom).map(([name, { value, quote, lines: [line] }]) => h("div", {}, h("dt", {}, label(name)),
    h("dd", {},
      value === null ? h("span", { class: "muted" }, "None found")
        : [value].flat().map((each) => (typeof each === "boolean" ? ["No", "Yes"][Number(each)] : each)).join(", "),
      quote && line && [" ", button(h("q", {}, quote), () => point(line),
        { class: "text-button small", title: `Show line ${line}` })]))));

/** @param {CvRecord} record */
export function notes({ flags }) {
  const general = flags.filter(({ severity, role }) => severity === "note" && role === null);
  return general.length > 0 && section("Notes", null,
    h("ul", { class: "rows muted" }, general.map(({ message }) => h("li", {}, message))));
}
