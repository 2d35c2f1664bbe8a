// Values in plain words.

/** @import { PartialDate, Role } from "./types.js" */

const months = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** By ISCED 2011. */
export const degreeLevels = ["Early childhood", "Primary", "Lower secondary", "Upper secondary", "Post-secondary",
  "Short-cycle tertiary", "Bachelor's", "Master's", "Doctorate"];

/** "needs_review" is "Needs review". @param {string} code */
export function label(code) {
  const words = code.replaceAll(/[_-]/g, " ").replace(/\b(cv|ocr|pdf|docx?|odt|rtf|html)\b/g, (s) => s.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {number} value */
export const number = (value) => value.toLocaleString("en");

/** @param {number} value @param {string} noun */
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

/** @param {number | null} amount */
export function dollars(amount) {
  if (amount === null) {
    return "Price unknown";
  }
  return amount.toLocaleString("en", { style: "currency", currency: "USD", maximumFractionDigits: amount < 1 ? 4 : 2 });
}

/** @param {number} total */
export function duration(total) {
  const years = Math.floor(total / 12);
  return [years > 0 && `${years} yr`, (total % 12 > 0 || years === 0) && `${total % 12} mo`].filter(Boolean).join(" ");
}

/** At the precision written. @param {string} iso */
export function date(iso) {
  const [year, month, day] = iso.split("-").map(Number);
  return [day, month && months[month - 1], year].filter(Boolean).join(" ");
}

/** @param {{start: PartialDate | null, end: PartialDate | null, is_current?: boolean}} range */
export function period({ start, end, is_current }) {
  const ends = [start && date(start.value), end ? date(end.value) : is_current && "present"];
  if (ends[0] === ends[1] || !ends.some(Boolean)) {
    return ends[0] || "No dates";
  }
  return ends.map((text) => text || "?").join(" – ");
}

/** @param {string | number} utc */
export const time = (utc) => new Date(utc).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {string} path */
export const fileName = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @param {Pick<Role, "title" | "employer">} role */
export const roleName = (role) => [role.title, role.employer].filter(Boolean).join(" at ");

/** A value of a record, as the review log and a comparison of runs hold it. @param {unknown} value @returns {string} */
export function valueText(value) {
  if (value === null || value === "" || (Array.isArray(value) && value.length === 0)) {
    return "none";
  }
  if (typeof value !== "object") {
    return String(value);
  }
  if (Array.isArray(value)) {
    return value.map(valueText).join(", ");
  }
  const members = /** @type {Record<string, unknown>} */ (value);
  const telling = ["title", "employer", "degree", "institution", "name", "value", "line", "message"];
  return telling.flatMap((name) => members[name] ?? []).join(", ") || JSON.stringify(value);
}

/** "/roles/0/title" is "Role 1, title". @param {string} pointer */
export const fieldName = (pointer) =>
  label(pointer.slice(1).replace(/s?\/(\d+)/g, (_, index) => ` ${Number(index) + 1}`).replaceAll("/", ", "));
