// Changes to the curation: choices that are not saved yet, a new entry's form, and saving beside other stewards.

/** @import { Candidate, Choice, Conflict, Curated, ReferenceKind, Rule, RuleChange } from "./types.js" */
import { ApiError, post } from "./api.js";
import { reviewer } from "./chrome.js";
import { h } from "./dom.js";
import { ask, labelled } from "./widgets.js";
import { label, time } from "./words.js";

/** By name. They last as long as the tab does, through Back and a reload. @param {ReferenceKind} kind */
export function unsavedChoices(kind) {
  const key = `choices/${kind}`;
  /** @type {Map<string, Choice>} */
  const all = new Map(JSON.parse(sessionStorage.getItem(key) ?? "[]"));
  const keep = () => sessionStorage.setItem(key, JSON.stringify([...all]));
  return {
    all,
    /** @param {string} name @param {Choice | null} choice */
    set(name, choice) {
      if (choice) {
        all.set(name, choice);
      } else {
        all.delete(name);
      }
      keep();
    },
    clear() {
      all.clear();
      keep();
    },
  };
}

/** @param {Candidate} entry */
export const entryText = ({ name, id }) => (name ? `${name} (${id})` : id);

/** What is to be said of the rule's name. @param {Rule} rule */
export function ruleText({ action, id, entry }) {
  const target = entryText({ id, name: entry });
  return { link: `Linked to ${target}`, never: `Never linked to ${target}`, ignore: "Dismissed",
    add: `Added with the id ${id}` }[action];
}

/** @param {Rule} rule */
export const byline = ({ author, at }) => [author, at && time(at)].filter(Boolean).join(", ");

/**
 * The changes that are still wanted, once their author has seen what stands in their way. Null if they give up.
 * @param {RuleChange[]} changes
 * @param {Conflict[]} conflicts
 */
async function settled(changes, conflicts) {
  const boxes = new Map(conflicts.map(({ link }) => [link, h("input", { type: "checkbox" })]));
  const rulesAgainst = (/** @type {number} */ index) =>
    conflicts.filter(({ link }) => link === index).map(({ rule }) => rule);
  const items = [...boxes].map(([index, box]) => h("li", { class: "stack" },
    h("strong", {}, changes[index]?.name),
    rulesAgainst(index).map((rule) => h("p", {}, ruleText(rule), h("br"), h("span", { class: "muted" }, byline(rule)))),
    h("label", { class: "check" }, box, "Replace this with my choice")));
  if (!await ask("Already decided", h("ul", { class: "stack conflicts" }, items), { confirm: "Continue" })) {
    return null;
  }
  const yielded = changes.filter((_, index) => boxes.get(index)?.checked === false);
  return changes.flatMap((change, index) => {
    const isForYielded = change.action === "add" && !change.remove && yielded.some(({ id }) => id === change.id);
    const known = rulesAgainst(index).map(({ action, id }) => ({ action, id }));
    return yielded.includes(change) || isForYielded ? []
      : [{ ...change, replaces: [...change.replaces ?? [], ...known] }];
  });
}

/**
 * Gives what was done, with the changes that were kept; null if the steward cancelled.
 * @param {RuleChange[]} changes
 * @returns {Promise<Curated & {changes: RuleChange[]} | null>}
 */
export async function saveChanges(changes) {
  try {
    return { .../** @type {Curated} */ (await post("unmatched", { links: changes, reviewer: reviewer() })), changes };
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== "conflict") {
      throw error;
    }
    const wanted = await settled(changes, error.conflicts);
    return wanted && saveChanges(wanted);
  }
}

const details = { organisations: ["country", "domain", "parent"], titles: ["code"], skills: [] };

/**
 * Asks for a new entry of the team's own list, and saves it with a link from the name. What is refused is asked again.
 * @param {ReferenceKind} kind
 * @param {string} title
 * @param {string} name As CVs write it.
 */
export async function addEntry(kind, title, name) {
  const inputs = ["name", "id", ...details[kind]].map((field, index) => h("input", { name: field,
    value: field === "name" && name, required: index < 2, autofocus: field === "id", autocomplete: "off" }));
  const problem = h("p", { class: "problem", role: "alert" });
  const form = [...inputs.map((input) => labelled(label(input.name), input)), problem];
  while (await ask(title, form, { confirm: "Add and link" })) {
    const entry = /** @type {Candidate} */ (/** @type {unknown} */ (
      Object.fromEntries(inputs.map((input) => [input.name, input.value.trim().replace(/\s+/g, " ")]))));
    try {
      return await saveChanges([{ ...entry, kind, action: "add" }, { kind, action: "link", name, id: entry.id }]);
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "invalid") {
        throw error;
      }
      problem.textContent = error.message;
    }
  }
  return null;
}
