// What keeps a record from being accepted: every doubt on a line, and the one in hand with what may settle it.

/** @import { Child } from "../dom.js" */
/** @import { Changes, Correction, CvRecord, Doubt, Flag, Stored } from "../types.js" */
/** @import { Source } from "./source.js" */
import { fill, h, icon } from "../dom.js";
import { button, keyHint, notice } from "../widgets.js";
import { count, date, roleName } from "../words.js";
import { memberName } from "./history.js";

/** The digits choose them. */
const mostSuggestions = 9;

/** @typedef {{go: (doubt: number) => void, apply: (correction: Correction) => unknown, source: Source}} Actions */

/** The flag that a corrected record waits is no doubt about it. @param {Stored} stored */
export const openDoubts = ({ record, doubts }) => doubts.flatMap((doubt) => {
  const flag = record.flags[doubt.flag];
  return flag && flag.code !== "corrected" ? { ...doubt, ...flag } : [];
});

/** @param {Changes} changes @returns {Child} */
function changesText(changes) {
  const shown = { ...changes, end: changes.is_current ? "Present" : changes.end };
  return Object.entries(shown).filter(([name, value]) => typeof value === "string" && name !== "description")
    .map(([name, value], at) => [at > 0 && ", ", `${memberName(name)} `,
      h("strong", {}, String(value).replace(/^\d{4}(-\d\d){1,2}$/, date) || "none")]);
}

/** @param {Correction} correction @param {CvRecord} record */
function suggestionText({ person, roles: [role] = [] }, record) {
  if (role?.remove) {
    const removed = record.roles[Number(role.index)];
    return h("span", {}, "Remove ", h("strong", {}, removed && roleName(removed)));
  }
  return h("span", {}, role && role.index === undefined ? "Add a role with " : "Use ",
    changesText(role ?? person ?? {}));
}

/** @param {Flag} flag @param {Source} source */
function hiddenText({ rule }, source) {
  const list = h("ul", { class: "stack" });
  source.loadDetails().then(({ hidden }) => {
    const passages = hidden.filter(({ is_struck }) => is_struck === (rule === "struck_out"));
    fill(list,
      passages.length === 0 && h("li", { class: "muted" }, "Its words can be shown only from the original file."),
      passages.map((passage) => {
        const inText = passage.line ? `After line ${passage.line}` : "At the top";
        return h("li", {}, button(passage.box ? `Page ${passage.page}` : inText, () => source.pointAtHidden(passage),
          { class: "text-button" }), " ", h("q", {}, passage.text));
      }));
    if (passages[0] && list.isConnected) {
      source.pointAtHidden(passages[0]);
    }
  });
  return list;
}

/** @param {number} line @param {string} words @param {Source} source */
function scannedWords(line, words, source) {
  const frame = h("div", { class: "scanned" });
  // Where there is no picture, the pane beside says why.
  source.enlarge(line, words).then((picture) => frame.append(picture ?? ""), () => {});
  return frame;
}

/** @param {Doubt & Flag} doubt @param {CvRecord} record @param {Actions} actions */
function inHand(doubt, record, { apply, source }) {
  const { severity, message, role, code, rule, line, scanned, suggestions } = doubt;
  return notice(severity,
    h("p", { title: `Rule: ${rule}` }, role !== null && h("strong", {}, `Role ${role + 1} · `),
      message.split(/\b(lines?:? \d+)/i).map((part, at) => (at % 2 === 0 ? part
        : button(part, () => source.point(Number(part.split(" ")[1])), { class: "text-button" })))),
    scanned && line && scannedWords(line, scanned, source),
    code === "hidden_text" && rule !== "may_be_hidden" && hiddenText(doubt, source),
    suggestions.slice(0, mostSuggestions).map((suggestion, at) => button(
      [keyHint(String(at + 1)), suggestionText(suggestion.correction, record),
        h("span", { class: "muted small" }, suggestion.source)],
      () => apply(suggestion.correction), { class: "offer" })));
}

/** @param {Stored} stored @param {number} current @param {Actions} actions @returns {Child} */
export function doubtList(stored, current, actions) {
  const doubts = openDoubts(stored);
  if (doubts.length === 0) {
    return stored.standing === "needs_review"
      && h("div", { class: "notice done" }, icon("check"), "No flag is left. The record waits to be accepted.");
  }
  return [
    doubts.length > 1 && h("div", { class: "doubts-head" }, h("h2", {}, count(doubts.length, "flag")),
      button(["Next", keyHint("D")], () => actions.go(current + 1),
        { class: "text-button", "aria-label": "Next flag" })),
    h("ol", { class: "doubts" }, doubts.map((doubt, at) => h("li", { "aria-current": at === current && "true" },
      at === current ? inHand(doubt, stored.record, actions)
        : button([icon("alert"), h("span", { class: "clip" }, doubt.role !== null && `Role ${doubt.role + 1} · `,
          doubt.message)], () => actions.go(at), { class: `doubt-row ${doubt.severity}`, title: doubt.message })))),
  ];
}
