// The forms for the person, the skills and a team's own fields.

/** @import { CustomValue, CvRecord } from "../types.js" */
/** @import { Control, Form, Typed } from "./controls.js" */
import { labelled, select } from "../widgets.js";
import { label } from "../words.js";
import {
  changesOf, dateInput, isChanged, linesOf, put, putWords, restore, textArea, textInput, typedIn,
} from "./controls.js";
import { mergedLines } from "./merge.js";

/** `opened` is the list that a form was first opened with. @typedef {{typed: Typed, opened: string[]}} FormDraft */

/** @param {Control[]} controls @param {string[]} opened @returns {FormDraft | null} */
const draftOf = (controls, opened = []) => (controls.some(isChanged) ? { typed: typedIn(controls), opened } : null);

/** @param {() => CvRecord} record As it is at the time. @param {FormDraft} [draft] @returns {Form} */
export function personForm(record, draft) {
  const { person } = record();
  const inputs = /** @type {const} */ (["name", "location", "email", "phone"])
    .map((name) => textInput(name, person[name]));
  const opened = draft?.opened ?? person.links;
  const links = textArea("links", opened.join("\n"), 2);
  restore([...inputs, links], draft?.typed);
  return {
    title: "Edit the person",
    fields: [inputs.map((input) => labelled(label(input.name), input, "half")),
      labelled("Links, one to a line", links)],
    draft: () => draftOf([...inputs, links], opened),
    correction: () => ({ person: {
      ...changesOf(inputs),
      ...isChanged(links) ? { links: mergedLines(opened, linesOf(links), record().person.links) } : {},
    } }),
  };
}

/** @param {() => CvRecord} record @param {FormDraft} [draft] @returns {Form} */
export function skillsForm(record, draft) {
  const names = () => record().skills.map(({ name }) => name);
  const opened = draft?.opened ?? names();
  const area = textArea("skills", opened.join("\n"), 8);
  restore([area], draft?.typed);
  return {
    title: "Edit the skills",
    fields: labelled("Skills, one to a line. Their months follow from the roles that mention them.", area),
    take: (control, selection) => putWords(control,
      { ...selection, text: selection.text.replaceAll(/\s*[,;|•·\n]+\s*/g, "\n") }),
    draft: () => draftOf([area], opened),
    correction: () => ({ skills: mergedLines(opened, linesOf(area), names()) }),
  };
}

/** @param {string} name @param {CustomValue} custom @returns {Control} */
function ownControl(name, { type, value }) {
  if (type === "boolean") {
    return select(name, [["", "Not stated"], ["true", "Yes"], ["false", "No"]], String(value));
  }
  if (type === "list") {
    return textArea(name, [value ?? []].flat().join("\n"), 3);
  }
  return (type === "date" ? dateInput : textInput)(name, value === null ? null : String(value));
}

/** @param {() => CvRecord} record @param {FormDraft} [draft] @returns {Form} */
export function ownFieldsForm(record, draft) {
  const { custom } = record();
  const controls = Object.entries(custom).map(([name, value]) => ownControl(name, value));
  const lists = controls.filter(({ name }) => custom[name]?.type === "list");
  restore(controls, draft?.typed);
  return {
    title: "Edit your own fields",
    fields: controls.map((control) => labelled(label(control.name), control, "half")),
    take: (control, selection) => (custom[control.name]?.type === "number"
      ? put(control, selection.text.replace(/^\D+|\D+$/g, "")) : putWords(control, selection)),
    draft: () => draftOf(controls),
    correction: () => ({ custom: {
      ...changesOf(controls),
      ...Object.fromEntries(lists.filter(isChanged).map((area) => [area.name, linesOf(area)])),
    } }),
  };
}
