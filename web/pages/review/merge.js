// A form replaces a whole list, which another reviewer may have changed since it was opened. These keep both edits.

/** @import { Changes } from "../types.js" */

/** @param {string[]} opened @param {string[]} typed @param {string[]} stored */
export const mergedLines = (opened, typed, stored) => [
  ...typed.filter((line) => stored.includes(line) || !opened.includes(line)),
  ...stored.filter((line) => !opened.includes(line) && !typed.includes(line)),
];

/**
 * Each entry that the form was opened with, as it is now: the one that has most in common with it, if any does.
 * @param {Changes[]} opened
 * @param {Changes[]} stored
 */
function counterparts(opened, stored) {
  const pairs = opened.flatMap((then) => stored.map((now) => ({ then, now,
    shared: Object.keys(then).filter((name) => then[name] !== null && then[name] === now[name]).length })));
  /** @type {Map<Changes, Changes>} */
  const found = new Map();
  for (const { then, now, shared } of pairs.toSorted((a, b) => b.shared - a.shared)) {
    if (shared > 0 && !found.has(then) && ![...found.values()].includes(now)) {
      found.set(then, now);
    }
  }
  return found;
}

/**
 * @param {Changes[]} opened
 * @param {{origin: Changes | undefined, changes: Changes}[]} rows `origin` is one of `opened`, unless the row is new.
 * @param {Changes[]} stored
 */
export function mergedEntries(opened, rows, stored) {
  const now = counterparts(opened, stored);
  const kept = rows.filter(({ origin, changes }) => !origin || now.has(origin) || Object.keys(changes).length > 0)
    .map(({ origin, changes }) => ({ ...(origin && (now.get(origin) ?? origin)), ...changes }));
  return [...kept, ...stored.filter((entry) => ![...now.values()].includes(entry))];
}
