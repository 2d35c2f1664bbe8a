// The forms in which a record is corrected. Each gives only what was changed, and the server judges it.

/** @import { Child } from "../dom.js" */
/** @import { Candidate, Changes, Correction, CvRecord, Link, ReferenceKind, Role } from "../types.js" */
/** @import { SourcePane } from "./source.js" */
import { h, icon } from "../dom.js";
import { picker } from "../picker.js";
import { button, iconButton, labelled, select } from "../widgets.js";
import { isoMonth, label } from "../words.js";
import { mergedEntries, mergedLines } from "./merge.js";

/** A control's name is the end of the JSON pointer by which the server names a problem with it. */
/** @typedef {{title: string, fields: Child, correction: () => Correction}} Form */

const employmentTypes = ["unknown", "full_time", "part_time", "contract", "internship", "freelance", "volunteer"];

/** @param {string} name @param {string | null | undefined} value @param {string} [placeholder] */
const textInput = (name, value, placeholder) => h("input", { name, value, placeholder, autocomplete: "off" });

/** @param {string} name @param {string | null | undefined} date */
function dateInput(name, date) {
  const input = textInput(name, date, "YYYY-MM");
  input.dataset.date = "";
  return input;
}

/** @param {HTMLInputElement} input */
function valueOf(input) {
  const text = input.value.trim();
  if (input.type === "checkbox") {
    return input.checked;
  }
  return ("date" in input.dataset ? isoMonth(text) : text) || null;
}

/** @param {HTMLInputElement[]} inputs @returns {Changes} */
const changesOf = (inputs) => Object.fromEntries(inputs
  .filter((input) => (input.type === "checkbox" ? input.checked !== input.defaultChecked
    : input.value !== input.defaultValue))
  .map((input) => [input.name, valueOf(input)]));

/** @param {HTMLTextAreaElement} area */
const linesOf = (area) => area.value.split("\n").map((line) => line.trim()).filter(Boolean);

/**
 * The link that follows from a text: it is let go when the text changes, unless it was chosen here.
 * @param {"organisation" | "occupation"} name
 * @param {ReferenceKind} kind
 * @param {HTMLInputElement} text
 * @param {Link | null | undefined} link
 */
function linkField(name, kind, text, link) {
  /** @type {Candidate | null | undefined} */
  let choice;
  const keep = h("input", { type: "checkbox", name: `keep_${name}_alias` });
  const offer = h("label", { class: "check small", hidden: true }, keep, "Always link this spelling");
  const control = picker({ kind, subject: () => text.value, onChoice: (chosen) => {
    choice = chosen;
    offer.hidden = !chosen;
    control.input.placeholder = "Not linked";
  } });
  control.input.name = `${name}_id`;
  control.input.ariaLabel = label(name);
  control.show(link ?? null);
  text.addEventListener("input", () => {
    if (choice === undefined) {
      const isAsBefore = text.value === text.defaultValue;
      control.show(isAsBefore ? link ?? null : null);
      control.input.placeholder = isAsBefore ? "Not linked" : "Matched when saved";
    }
  });
  return {
    node: h("div", { class: "field half" }, h("span", {}, label(name)), control.node, offer),
    changes: () => (choice === undefined ? {}
      : { [control.input.name]: choice?.id ?? null, [keep.name]: Boolean(choice) && keep.checked }),
  };
}

/** @param {SourcePane} source */
function evidenceField(source) {
  /** @param {string} name */
  const lineInput = (name) => h("input", { name, type: "number", min: 1, max: source.lineCount,
    "aria-label": label(name), placeholder: label(name) });
  const [first, last] = [lineInput("first_line"), lineInput("last_line")];
  const pick = button("Pick in the CV", () => {
    pick.textContent = "Click its first and last line";
    pick.ariaPressed = "true";
    source.pickLines((from, to) => {
      first.valueAsNumber = from;
      last.valueAsNumber = to;
    });
  });
  return {
    node: h("div", { class: "field" }, h("span", {}, "Cite other lines as its evidence"),
      h("div", { class: "inline" }, first, last, pick)),
    changes: () => (first.value || last.value
      ? { first_line: Number(first.value || last.value), last_line: Number(last.value || first.value) } : {}),
  };
}

/**
 * @param {Role | undefined} role
 * @param {() => number | undefined} index Where the role now stands, as another reviewer may have moved it.
 * @param {SourcePane} source
 * @returns {Form}
 */
export function roleForm(role, index, source) {
  const title = textInput("title", role?.title);
  const employer = textInput("employer", role?.employer);
  const via = textInput("employer_via", role?.employer_via);
  const place = textInput("location", role?.location);
  const start = dateInput("start", role?.start?.value);
  const end = dateInput("end", role?.end?.value);
  const current = h("input", { type: "checkbox", name: "is_current", checked: role?.is_current });
  const description = h("textarea", { name: "description", rows: 3 }, role?.description);
  const formerType = role?.employment_type ?? "unknown";
  const type = select("employment_type", employmentTypes.map((name) => [name, label(name)]), formerType);
  const occupation = linkField("occupation", "titles", title, role?.occupation);
  const organisation = linkField("organisation", "organisations", employer, role?.organisation);
  const evidence = evidenceField(source);
  end.addEventListener("input", () => (current.checked = end.value === "" && current.defaultChecked));
  current.addEventListener("change", () => (end.value = current.checked ? "" : end.defaultValue));
  return {
    title: role ? "Edit the role" : "Add a role",
    fields: [
      labelled("Title", title, "half"), occupation.node,
      labelled("Employer", employer, "half"), organisation.node,
      labelled("Start", start, "third"), labelled("End", end, "third"),
      h("label", { class: "check third beside" }, current, "Still there"),
      role?.dates_written && h("p", { class: "muted small hint" }, `The CV says “${role.dates_written}”.`),
      labelled("Agency", via, "third"), labelled("Location", place, "third"), labelled("Type", type, "third"),
      labelled("Description", description),
      source.lineCount > 0 && evidence.node,
    ],
    correction: () => ({ roles: [{
      index: index(),
      ...changesOf([title, employer, via, place, start, end, current]),
      ...(description.value === description.defaultValue ? {} : { description: description.value }),
      ...(type.value === formerType ? {} : { employment_type: type.value }),
      ...occupation.changes(),
      ...organisation.changes(),
      ...evidence.changes(),
    }] }),
  };
}

/** @param {() => CvRecord} record As it is at the time. @returns {Form} */
export function personForm(record) {
  const { person } = record();
  const inputs = /** @type {const} */ (["name", "location", "email", "phone"])
    .map((name) => textInput(name, person[name]));
  const links = h("textarea", { name: "links", rows: 2 }, person.links.join("\n"));
  return {
    title: "Edit the person",
    fields: [inputs.map((input) => labelled(label(input.name), input, "half")),
      labelled("Links, one to a line", links)],
    correction: () => ({
      person: { ...changesOf(inputs), ...(links.value === links.defaultValue ? {}
        : { links: mergedLines(person.links, linesOf(links), record().person.links) }) },
    }),
  };
}

/** @param {() => CvRecord} record @returns {Form} */
export function skillsForm(record) {
  const names = () => record().skills.map(({ name }) => name);
  const opened = names();
  const area = h("textarea", { name: "skills", rows: 8 }, opened.join("\n"));
  return {
    title: "Edit the skills",
    fields: labelled("Skills, one to a line", area),
    correction: () => ({ skills: mergedLines(opened, linesOf(area), names()) }),
  };
}

/** @param {() => CvRecord} record @returns {Form} */
export function educationForm(record) {
  const courses = () => record().education.map(({ degree, institution, start, end }) =>
    ({ degree, institution, start: start?.value ?? null, end: end?.value ?? null }));
  const opened = courses();
  /** @type {{node: HTMLElement, origin: Changes | undefined, inputs: HTMLInputElement[]}[]} */
  const rows = [];
  /** @param {ReturnType<typeof courses>[number]} [course] */
  function row(course) {
    const inputs = [textInput("degree", course?.degree), textInput("institution", course?.institution),
      dateInput("start", course?.start), dateInput("end", course?.end)];
    const node = h("div", { class: "course" }, inputs.map((input) => labelled(label(input.name), input)),
      iconButton("close", "Remove this entry", () => {
        node.remove();
        add.focus();
      }));
    rows.push({ node, origin: course, inputs });
    return node;
  }
  const list = h("div", { class: "stack" }, opened.length > 0 ? opened.map(row) : row());
  const add = button([icon("plus"), "Add an entry"], () => list.appendChild(row()).querySelector("input")?.focus());
  const typed = () => rows.filter(({ node }) => list.contains(node))
    .map(({ origin, inputs }) => ({ origin, changes: changesOf(inputs) }));
  return {
    title: "Edit the education",
    fields: [list, h("div", {}, add)],
    correction: () => ({ education: mergedEntries(opened, typed(), courses()) }),
  };
}
