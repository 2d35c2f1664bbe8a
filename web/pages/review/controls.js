// What the forms share: their controls, what was changed in them, and how selected words go into one.

/** @import { Child } from "../dom.js" */
/** @import { Changes, Correction } from "../types.js" */
/** @import { Selection } from "./selection.js" */
import { h } from "../dom.js";
import { date } from "../words.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} TextControl */
/** A control's name is the end of the JSON pointer by which the server names a problem with it. */
/** @typedef {TextControl | HTMLSelectElement} Control */
/** By the controls' names. @typedef {Record<string, string>} Typed */
/**
 * @typedef {object} Form
 * @property {string} title
 * @property {Child} fields
 * @property {() => Correction} correction Only what was changed. The server judges it.
 * @property {() => unknown} draft What the form would be made again from; null while nothing is changed.
 * @property {(control: TextControl, selection: Selection) => void} [take] In place of `putWords`.
 */

/** @param {string} name @param {string | null | undefined} value @param {string} [placeholder] */
export const textInput = (name, value, placeholder) =>
  h("input", { name, value, placeholder, autocomplete: "off", "data-takes": "text" });

/** @param {string} name @param {string | null | undefined} iso @param {string} [otherwise] */
export function dateInput(name, iso, otherwise) {
  const input = textInput(name, iso ? date(iso) : otherwise, name === "end" ? "Or Present" : "As written");
  input.dataset.takes = "date";
  return input;
}

/** @param {string} name @param {string | null | undefined} value @param {number} rows */
export const textArea = (name, value, rows) => h("textarea", { name, rows, "data-takes": "lines" }, value);

/** @param {Control} control */
export const linesOf = (control) => control.value.split("\n").map((line) => line.trim()).filter(Boolean);

/** @param {Control} control */
export const isChanged = (control) => (control instanceof HTMLSelectElement
  ? control.selectedIndex !== Math.max([...control.options].findIndex((option) => option.defaultSelected), 0)
  : control.value !== control.defaultValue);

/** @param {Control[]} controls @returns {Typed} */
export const valuesOf = (controls) => Object.fromEntries(controls.map(({ name, value }) => [name, value]));

/** @param {Control[]} controls */
export const typedIn = (controls) => valuesOf(controls.filter(isChanged));

/** @param {Control[]} controls @returns {Changes} */
export const changesOf = (controls) => Object.fromEntries(controls.filter(isChanged)
  .map(({ name, value, dataset }) => [name, value && "number" in dataset ? Number(value) : value.trim() || null]));

/** As if it were typed. @param {Control} control @param {string} value */
export function put(control, value) {
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {Control[]} controls @param {Typed} [typed] */
export function restore(controls, typed = {}) {
  controls.filter(({ name }) => name in typed).forEach((control) => put(control, typed[control.name] ?? ""));
}

/** An area gains the words as a line. @param {TextControl} control @param {Selection} selection */
export function putWords(control, { text, range, ofRange }) {
  if (control.dataset.takes === "lines") {
    put(control, [control.value.trimEnd(), text].filter(Boolean).join("\n"));
  } else {
    const isOneDate = control.dataset.takes === "date" && ofRange !== "part" && !range?.end && !range?.is_open;
    put(control, isOneDate && range?.start ? date(range.start) : text.replaceAll("\n", " "));
  }
}

/**
 * Sets both ends from a selected range, as the whole CV's habits have it read. While both are empty, a part will do.
 * @param {{start?: TextControl, end?: TextControl}} controls
 * @param {Selection} selection
 * @returns {boolean} Whether it did.
 */
export function putRange({ start, end }, { range, ofRange }) {
  if (!start || !end || !range?.start || !(range.end || range.is_open)
    || (ofRange === "part" && (start.value || end.value))) {
    return false;
  }
  put(start, date(range.start));
  put(end, range.end ? date(range.end) : "Present");
  return true;
}

/** Leads on to the first of them that is still empty. @param {TextControl[]} controls */
export const focusEmpty = (controls) => controls.find(({ value }) => !value)?.focus();
