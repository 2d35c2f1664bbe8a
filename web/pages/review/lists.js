// The sections that are lists of cited entries. One table says how each is shown, and one form edits them all.

/** @import { Changes, CvRecord, ListEntry, PartialDate } from "../types.js" */
/** @import { Form, Typed } from "./controls.js" */
import { h, icon } from "../dom.js";
import { button, iconButton, labelled, select } from "../widgets.js";
import { date, degreeLevels, label, period } from "../words.js";
import {
  changesOf, dateInput, focusEmpty, isChanged, putRange, putWords, restore, textInput, typedIn,
} from "./controls.js";
import { mergedEntries } from "./merge.js";

/**
 * @typedef {object} CitedList
 * @property {"education" | "certifications" | "languages"} name Its member of a record, and of a correction.
 * @property {string} title
 * @property {(keyof ListEntry)[]} texts
 * @property {("start" | "end" | "date")[]} dates
 * @property {(keyof ListEntry)[]} [overrides] What follows from the texts, unless a reviewer sets it.
 * @property {(entry: ListEntry) => unknown[]} [derived] What code made of the entry's texts.
 */
/** @typedef {{opened: Changes[], rows: {origin: number, typed: Typed, lines: Record<string, number>}[]}} ListDraft */

/** @type {CitedList[]} */
export const citedLists = [
  { name: "education", title: "Education", texts: ["degree", "institution"], dates: ["start", "end"],
    overrides: ["level", "field"],
    derived: ({ level, field }) => [typeof level === "number" && degreeLevels[level], field] },
  { name: "certifications", title: "Certificates", texts: ["name", "issuer"], dates: ["date"] },
  { name: "languages", title: "Languages", texts: ["name", "level"], dates: [],
    derived: ({ code }) => [code] },
];

/** @param {CitedList} list @param {CvRecord} record @returns {ListEntry[]} */
const entriesOf = (list, record) => record[list.name];

/** @param {PartialDate | null | undefined} start @param {PartialDate | null | undefined} end */
const when = (start, end) => (end ? period({ start: start ?? end, end }) : start && date(start.value));

/** @param {CitedList} list @param {CvRecord} record @param {(line: number) => void} point */
export const listRows = (list, record, point) => entriesOf(list, record).length > 0
  && h("ul", { class: "rows" }, entriesOf(list, record).map((entry) => {
    const [first, ...more] = list.texts.flatMap((name) => entry[name] ?? []).map(String);
    const [line] = entry.lines;
    return h("li", {},
      h("span", { class: "entry" },
        line ? button(first, () => point(line), { class: "text-button plain", title: `Show line ${line}` }) : first,
        more.map((text) => h("span", { class: "muted" }, ` · ${text}`)),
        list.derived?.(entry).filter(Boolean).map((text) => h("span", { class: "chip" }, String(text)))),
      h("span", { class: "period" }, when(entry.start ?? entry.date, entry.end)));
  }));

/** @param {string} name @param {unknown} value As a reviewer set it. */
function overrideControl(name, value) {
  if (name !== "level") {
    return textInput(name, String(value ?? ""), "Automatic");
  }
  const levels = select(name, [["", "Automatic"],
    ...degreeLevels.map((text, level) => /** @type {[string, string]} */ ([String(level), text]))], String(value));
  levels.dataset.number = "";
  return levels;
}

/** @param {CitedList} list @param {() => CvRecord} record @param {ListDraft} [draft] @returns {Form} */
export function listForm(list, record, draft) {
  const { overrides = [] } = list;
  /** @returns {Changes[]} */
  const stored = () => entriesOf(list, record()).map((entry) => Object.fromEntries([
    ...list.texts.map((name) => [name, entry[name]]),
    ...list.dates.map((name) => [name, entry[name]?.value ?? null]),
    ...overrides.map((name) => [name, entry.corrected_fields?.includes(name) ? entry[name] : null])]));
  const opened = draft?.opened ?? stored();

  /** @param {Partial<ListDraft["rows"][number]>} from An `origin` of -1 is a new entry's. */
  function row({ origin = -1, typed, lines = {} }) {
    const value = (/** @type {string} */ name) => /** @type {string | undefined} */ (opened[origin]?.[name]);
    const quotes = [...list.texts.map((name) => textInput(name, value(name))),
      ...list.dates.map((name) => dateInput(name, value(name)))];
    const inputs = [...quotes, ...overrides.map((name) => overrideControl(name, value(name)))];
    restore(inputs, typed);
    const node = h("div", { class: "entry-row" },
      inputs.map((input) => labelled(label(input.name), input, input.dataset.takes ?? "text")),
      iconButton("close", "Remove this entry", () => {
        drop((other) => other.node === node);
        add.focus();
      }));
    return { node, origin, quotes, inputs, lines };
  }
  let rows = (draft?.rows ?? (opened.length > 0 ? opened.map((_, origin) => ({ origin })) : [{}])).map(row);
  const frame = h("div", { class: "stack" }, rows.map(({ node }) => node));
  const add = button([icon("plus"), "Add an entry"], () => {
    const added = row({});
    rows.push(added);
    frame.append(added.node);
    added.inputs[0]?.focus();
  });
  /** @param {(each: ReturnType<typeof row>) => boolean} goes */
  function drop(goes) {
    rows.filter(goes).forEach(({ node }) => node.remove());
    rows = rows.filter((each) => !goes(each));
    frame.dispatchEvent(new Event("change", { bubbles: true }));
  }

  return {
    title: `Edit the ${list.title.toLowerCase()}`,
    fields: [frame, h("div", {}, add)],
    take(control, selection) {
      const own = rows.find(({ node }) => node.contains(control));
      const named = Object.fromEntries(own?.quotes.map((input) => [input.name, input]) ?? []);
      if (control.dataset.takes !== "date" || !putRange(named, selection)) {
        putWords(control, selection);
      }
      if (own) {
        own.lines[control.name] = selection.first;
        focusEmpty(own.origin < 0 ? own.quotes : []);
      }
    },
    draft: () => (rows.some(({ inputs }) => inputs.some(isChanged))
      || rows.filter(({ origin }) => origin >= 0).length < opened.length
      ? { opened, rows: rows.map(({ origin, inputs, lines }) => ({ origin, typed: typedIn(inputs), lines })) } : null),
    correction() {
      drop(({ inputs }) => inputs.every(({ value }) => !value.trim()));
      return { [list.name]: mergedEntries(opened, rows.map(({ origin, inputs, lines }) => {
        const cited = Object.values(lines);
        const kept = lines[list.texts[0] ?? ""] ? [] : entriesOf(list, record())[origin]?.lines ?? [];
        const changes = { ...changesOf(inputs), ...cited.length > 0 ? { lines: [...kept, ...cited] } : {} };
        return { origin: opened[origin], changes };
      }), stored()) };
    },
  };
}
