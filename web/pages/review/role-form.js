// The form in which a role is corrected or added.

/** @import { Candidate, Link, ReferenceKind, Role } from "../types.js" */
/** @import { Span } from "./citation.js" */
/** @import { Form, Typed } from "./controls.js" */
/** @import { Source } from "./source.js" */
import { h } from "../dom.js";
import { picker } from "../picker.js";
import { labelled, select } from "../widgets.js";
import { label } from "../words.js";
import { citation, ownLines } from "./citation.js";
import {
  changesOf, dateInput, focusEmpty, isChanged, put, putRange, putWords, restore, textArea, textInput, typedIn, valuesOf,
} from "./controls.js";

/** @typedef {{choice: Candidate | null, keeps: boolean}} LinkDraft */
/** `values` are all of the form's, for a role that is gone when the draft is taken up. */
/** @typedef {{typed: Typed, values: Typed, spans: Record<string, Span>, links: (LinkDraft | null)[]}} RoleDraft */

const employmentTypes = ["unknown", "full_time", "part_time", "contract", "internship", "freelance", "volunteer"];
const seniorities = ["intern", "trainee", "junior", "mid", "senior", "lead", "staff", "principal", "head", "director",
  "executive"];

/** @param {string[]} names @returns {[string, string][]} */
const options = (names) => names.map((name) => [name, label(name)]);

/**
 * The link that follows from a text: it is let go when the text changes, unless it was chosen here.
 * @param {"organisation" | "occupation"} name
 * @param {ReferenceKind} kind
 * @param {HTMLInputElement} text
 * @param {Link | null | undefined} link
 * @param {LinkDraft | null | undefined} draft
 */
function linkField(name, kind, text, link, draft) {
  let choice = draft?.choice;
  const keep = h("input", { type: "checkbox", name: `keep_${name}_alias`, checked: draft?.keeps });
  const offer = h("label", { class: "check small", hidden: !choice }, keep, "Always link this spelling");
  const control = picker({ kind, subject: () => text.value, onChoice: (chosen) => {
    choice = chosen;
    offer.hidden = !chosen;
    control.input.placeholder = "Not linked";
    control.input.dispatchEvent(new Event("change", { bubbles: true }));
  } });
  control.input.name = `${name}_id`;
  control.input.ariaLabel = label(name);
  control.show(draft ? draft.choice : link ?? null);
  text.addEventListener("input", () => {
    if (choice === undefined) {
      control.show(isChanged(text) ? null : link ?? null);
      control.input.placeholder = isChanged(text) ? "Matched when saved" : "Not linked";
    }
  });
  return {
    node: h("div", { class: "field half" }, h("span", {}, label(name)), control.node, offer),
    draft: () => (choice === undefined ? null : { choice, keeps: keep.checked }),
    changes: () => (choice === undefined ? {}
      : { [control.input.name]: choice?.id ?? null, [keep.name]: Boolean(choice) && keep.checked }),
  };
}

/** Words selected for it give their lines. @param {Role | undefined} role @param {Source} source */
function evidenceField(role, source) {
  const own = ownLines(role);
  /** @param {string} name @param {number | false | undefined} value */
  const lineInput = (name, value) => h("input", { name, value, type: "number", min: 1, max: source.text.lines.length,
    "data-takes": "evidence" });
  const first = lineInput("first_line", own.length > 0 && Math.min(...own));
  const last = lineInput("last_line", own.length > 0 && Math.max(...own));
  const heading = lineInput("heading_line", role?.heading ? role.evidence[0]?.line : undefined);
  const inputs = [first, last, heading];
  const range = () => ({ first_line: Number(first.value || last.value), last_line: Number(last.value || first.value) });
  inputs.forEach((input) => input.addEventListener("input", () => source.preview((line) =>
    line === heading.valueAsNumber || (range().first_line <= line && line <= range().last_line))));
  return {
    first, last, heading, inputs,
    fields: [labelled("First line cited", first, "third"), labelled("Last line", last, "third"),
      labelled("Employer's line", heading, "third")],
    changes: () => ({
      ...[first, last].some(isChanged) && (first.value || last.value) ? range() : {},
      ...isChanged(heading) && heading.value ? { heading_line: heading.valueAsNumber } : {},
    }),
  };
}

/**
 * @param {Role | undefined} role
 * @param {() => number | undefined} index Where the role now stands, as another reviewer may have moved it.
 * @param {Source} source
 * @param {RoleDraft} [draft]
 * @returns {Form}
 */
export function roleForm(role, index, source, draft) {
  const title = textInput("title", role?.title);
  const employer = textInput("employer", role?.employer);
  const via = textInput("employer_via", role?.employer_via);
  const place = textInput("location", role?.location);
  const start = dateInput("start", role?.start?.value);
  const end = dateInput("end", role?.end?.value, role?.is_current ? "Present" : "");
  const description = textArea("description", role?.description, 3);
  const type = select("employment_type", options(employmentTypes), role?.employment_type ?? null);
  const seniority = select("seniority", [["", role ? "None" : "Automatic"], ...options(seniorities)],
    role?.seniority ?? null);
  const occupation = linkField("occupation", "titles", title, role?.occupation, draft?.links[0]);
  const organisation = linkField("organisation", "organisations", employer, role?.organisation, draft?.links[1]);
  const evidence = evidenceField(role, source);
  const values = [title, employer, via, place, start, end, type, seniority, description];
  const controls = [...values, ...evidence.inputs];
  const spans = draft?.spans ?? {};
  restore(controls, role ? draft?.typed : draft?.values);

  /** The description that the cited bullets gave, which follows them until the reviewer writes another. */
  let duties = "";
  function cite() {
    const isOthers = (/** @type {number} */ line) =>
      source.roles.some((other, at) => at !== index() && other.evidence.some((cited) => cited.line === line));
    const cited = citation(spans, ownLines(role), isOthers, source.text.lines);
    put(evidence.first, String(cited.first));
    put(evidence.last, String(cited.last));
    put(evidence.heading, String(cited.heading ?? evidence.heading.defaultValue));
    if (!role && description.value === duties) {
      put(description, duties = cited.duties.join("\n"));
    }
  }

  return {
    title: role ? "Edit the role" : "Add a role",
    fields: [
      labelled("Title", title, "half"), occupation.node,
      labelled("Employer", employer, "half"), organisation.node,
      labelled("Start", start, "third"), labelled("End", end, "third"), labelled("Seniority", seniority, "third"),
      role?.dates_written && h("p", { class: "muted small hint" }, `The CV says “${role.dates_written}”.`),
      labelled("Agency", via, "third"), labelled("Location", place, "third"), labelled("Type", type, "third"),
      labelled("Description", description),
      source.text.lines.length > 0 && evidence.fields,
    ],
    take(control, selection) {
      if (control.dataset.takes === "evidence") {
        put(control, String(control === evidence.last ? selection.last : selection.first));
        if (control === evidence.first && (selection.last > selection.first || !evidence.last.value)) {
          put(evidence.last, String(selection.last));
        }
        return;
      }
      // Dates are no title, so the three may be selected in any order.
      const isDates = control.dataset.takes === "date" || (selection.ofRange === "exact" && control !== description);
      const target = isDates && control !== end ? start : control;
      if (!(isDates && putRange({ start, end }, selection))) {
        putWords(target, selection);
      }
      spans[target.name] = [selection.first, selection.last];
      cite();
      if (!role) {
        focusEmpty([title, employer, start]);
      }
    },
    draft() {
      const links = [occupation.draft(), organisation.draft()];
      return controls.some(isChanged) || links.some(Boolean)
        ? { typed: typedIn(controls), values: valuesOf(controls), spans, links } : null;
    },
    correction: () => ({ roles: [{
      index: index(),
      ...changesOf(values),
      // The server makes it current again if the end says so.
      ...isChanged(end) ? { is_current: false } : {},
      ...occupation.changes(),
      ...organisation.changes(),
      ...evidence.changes(),
    }] }),
  };
}
