// A career on one axis. Time is counted in months since year 0, and a date is the stretch that it may mean.

/** @import { CvRecord, Role } from "../types.js" */
import { h } from "../dom.js";
import { date, duration, period, roleName } from "../words.js";

/** @typedef {[from: number, to: number]} Stretch */

const colours = 6;
const mostTicks = 9;

/** @param {number} index */
export const roleColour = (index) => ({ "--role": `var(--role-${index % colours})` });

/** @param {string} iso @returns {Stretch} */
function stretchOf(iso) {
  const [year = 0, month, day] = iso.split("-").map(Number);
  if (!month) {
    return [year * 12, year * 12 + 12];
  }
  const first = year * 12 + month - 1;
  return day ? [first + (day - 1) / 31, first + day / 31] : [first, first + 1];
}

/**
 * The stretch in which a role may have run, and that in which it surely did.
 * @param {Role} role
 * @param {string} asOf
 * @returns {{may: Stretch, sure: Stretch} | null}
 */
function reachOf(role, asOf) {
  const first = role.start ?? role.end;
  if (!first) {
    return null;
  }
  const last = role.end ?? (role.is_current ? { value: asOf, precision: "day" } : first);
  const start = stretchOf(first.value);
  const end = stretchOf(last.value);
  return {
    may: [Math.min(start[0], end[0]), Math.max(start[1], end[1])],
    sure: [first.precision === "year" ? start[1] : start[0], last.precision === "year" ? end[0] : end[1]],
  };
}

/** Where two roles or more surely ran, for longer than the month of a handover. @param {Stretch[]} stretches */
function overlapsOf(stretches) {
  /** @type {Stretch[]} */
  const overlaps = [];
  let reached = -Infinity;
  for (const [from, to] of stretches.toSorted((a, b) => a[0] - b[0])) {
    const until = Math.min(to, reached);
    const last = overlaps.at(-1);
    if (last && from <= last[1]) {
      last[1] = Math.max(last[1], until);
    } else if (until - from > 1) {
      overlaps.push([from, until]);
    }
    reached = Math.max(reached, to);
  }
  return overlaps;
}

/** @param {Stretch} inner @param {Stretch} outer */
const within = ([from, to], [first, last]) =>
  ({ left: `${100 * (from - first) / (last - first)}%`, width: `${100 * (to - from) / (last - first)}%` });

/** @param {CvRecord} record @param {(index: number) => void} onSelect */
export function timeline({ roles, experience }, onSelect) {
  const dated = roles.flatMap((role, index) => {
    const reach = reachOf(role, experience.as_of);
    return reach ? { role, index, ...reach } : [];
  });
  if (dated.length === 0) {
    return null;
  }
  const firstYear = Math.floor(Math.min(...dated.map(({ may }) => may[0])) / 12);
  const years = Math.ceil(Math.max(...dated.map(({ may }) => may[1])) / 12) - firstYear;
  /** @type {Stretch} */
  const axis = [firstYear * 12, (firstYear + years) * 12];
  const step = Math.ceil(years / mostTicks);
  const ticks = Array.from({ length: Math.ceil(years / step) }, (_, at) => firstYear + at * step);
  const overlaps = overlapsOf(dated.map(({ sure }) => sure));
  const gaps = experience.gaps.map(({ from, to, months }) => ({
    text: `Gap of ${duration(months)} from ${date(from)}`,
    style: within([stretchOf(from)[0], stretchOf(to)[1]], axis),
  }));
  const longestGap = Math.max(...experience.gaps.map(({ months }) => months));
  const hasBareYears = dated.some(({ role }) => [role.start, role.end].some((each) => each?.precision === "year"));
  /** @param {string} kind @param {string} text */
  const key = (kind, text) => h("li", {}, h("i", { class: kind }), text);

  return h("figure", { class: "timeline" },
    h("div", { class: "plot", role: "img", "aria-label": "The roles on a time axis" },
      ticks.map((year) => h("span", { class: "tick", style: within([year * 12, (year + step) * 12], axis) }, year)),
      gaps.map(({ text, style }) => h("span", { class: "band gap", title: text, style })),
      overlaps.map((overlap) => h("span", { class: "band overlap", style: within(overlap, axis) })),
      dated.map(({ role, index, may, sure }) => h("div", { class: "lane" }, h("span", {
        class: `bar ${role.is_current ? "open" : ""}`,
        "data-role": index,
        title: `${roleName(role)}, ${period(role)}`,
        style: { ...within(may, axis), ...roleColour(index) },
        onclick: () => onSelect(index),
      }, sure[0] < sure[1] && h("i", { style: within(sure, may) }), h("b", {}, index + 1))))),
    h("ul", { class: "legend" },
      gaps.length > 2 ? key("gap", `${gaps.length} gaps, the longest of ${duration(longestGap)}`)
        : gaps.map(({ text }) => key("gap", text)),
      overlaps.length > 0 && key("overlap", "Roles overlap"),
      hasBareYears && key("unsure", "Only the year is known")));
}
