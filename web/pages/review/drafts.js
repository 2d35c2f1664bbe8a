// What was typed and not yet saved, kept in this browser so that a reload or a closed tab loses nothing.

/** @typedef {{record: string, part: string, role?: string}} DraftKey */
/** @typedef {DraftKey & {typed: unknown, at: number}} Draft */

const prefix = "draft ";

/** A draft holds some of a person's details, which `rolecall forget` cannot reach here. */
const keptMs = 7 * 24 * 3_600_000;

/** @param {DraftKey} key */
const nameOf = ({ record, part, role = "" }) => `${prefix}${record} ${part} ${role}`;

/** @returns {Draft[]} */
const allDrafts = () => Object.entries(localStorage).filter(([name]) => name.startsWith(prefix))
  .map(([, text]) => JSON.parse(text));

/** @param {DraftKey} key @param {unknown} typed Null drops the draft. */
export function keepDraft(key, typed) {
  if (typed === null) {
    localStorage.removeItem(nameOf(key));
  } else {
    localStorage.setItem(nameOf(key), JSON.stringify({ ...key, typed, at: Date.now() }));
  }
}

/** The record's drafts, newest first. @param {string} record */
export const draftsOf = (record) => allDrafts().filter((draft) => draft.record === record)
  .toSorted((a, b) => b.at - a.at);

allDrafts().filter(({ at }) => Date.now() - at > keptMs).forEach((draft) => keepDraft(draft, null));
