// The employers, titles and skills of the records: those that match nothing, those that are linked, and what stewards
// have decided about them.

/** @import { Child } from "./dom.js" */
/** @import { Candidate, CountedName, ReferenceKind, Route, Rule, RuleChange, View } from "./types.js" */
import { get, latestOnly, withQuery } from "./api.js";
import { addEntry, byline, entryText, ruleText, saveChanges, unsavedChoices } from "./curating.js";
import { fill, h, icon } from "./dom.js";
import { picker } from "./picker.js";
import { searchBox } from "./records.js";
import { button, emptyState, iconButton, notice, pageHead, table } from "./widgets.js";
import { count, label, number } from "./words.js";

const rowsAtATime = 25;
const mostRows = 1000;

/** What CVs call each kind, and what the reference data does. */
const nouns = {
  organisations: { name: "employer", entry: "organisation" },
  titles: { name: "title", entry: "occupation" },
  skills: { name: "skill", entry: "skill" },
};

/** @typedef {ReturnType<typeof curator>} Curator */

/**
 * What the rows of one kind can do.
 * @param {ReferenceKind} kind
 * @param {() => Promise<void>} refresh
 */
function curator(kind, refresh) {
  const noun = nouns[kind];
  const choices = unsavedChoices(kind);
  const outcome = h("div", { role: "status" });
  const apply = button("", saveChoices, { class: "button primary" });
  const forget = button("Clear", () => {
    choices.clear();
    countChoices();
    return refresh();
  }, { class: "button quiet" });
  let isSaving = false;

  function countChoices() {
    const { size } = choices.all;
    apply.disabled = forget.hidden = size === 0;
    apply.textContent = size === 0 ? `Choose ${noun.entry}s to link` : `Link ${count(size, noun.name)}`;
  }

  /**
   * One save at a time, and then its outcome with the way back.
   * @param {() => ReturnType<typeof saveChanges>} save
   * @param {(kept: RuleChange[]) => string} told
   */
  async function run(save, told) {
    if (isSaving) {
      return;
    }
    isSaving = true;
    try {
      const saved = await save();
      if (saved) {
        const undo = button("Undo", () => run(() => saveChanges(saved.undo), () => "Undone"), { class: "text-button" });
        const text = saved.undo.length === 0 ? "Nothing was changed."
          : `${told(saved.changes)}. ${count(saved.records, "record")} changed. `;
        await refresh().finally(() => fill(outcome, notice("note", text, saved.undo.length > 0 && undo)));
        undo.focus({ preventScroll: true });
      }
    } finally {
      isSaving = false;
      countChoices();
    }
  }

  /** A decision about a name takes the place of an unsaved choice for it. @param {string} name */
  const settling = (name) => (/** @type {Awaited<ReturnType<typeof saveChanges>>} */ saved) => {
    if (saved) {
      choices.set(name, null);
    }
    return saved;
  };

  function saveChoices() {
    /** @type {RuleChange[]} */
    const links = [...choices.all].slice(0, mostRows)
      .map(([name, { entry, replaces }]) => ({ kind, action: "link", name, id: entry.id, replaces }));
    return run(async () => {
      const saved = await saveChanges(links);
      links.forEach(({ name }) => settling(name)(saved));
      return saved;
    }, (kept) => `Linked ${count(kept.length, noun.name)}`);
  }

  /** @param {string} name @param {RuleChange["replaces"]} replaces */
  function chooser(name, replaces = []) {
    const control = picker({ kind, subject: () => name, onChoice: choose });
    /** @param {Candidate | null} entry */
    function choose(entry) {
      control.show(entry);
      choices.set(name, entry && { entry, replaces });
      countChoices();
    }
    control.input.ariaLabel = `${label(noun.entry)} for ${name}`;
    control.input.placeholder = "Name or id";
    control.show(choices.all.get(name)?.entry ?? null);
    return { node: control.node, choose };
  }

  countChoices();
  return {
    kind, noun, outcome, chooser, choices, buttons: [forget, apply],
    /** @param {RuleChange} change @param {string} told */
    decide: (change, told) => run(() => saveChanges([change]).then(settling(change.name)), () => told),
    /** @param {string} name */
    add: (name) => run(() => addEntry(kind, `Add to your ${noun.entry}s`, name).then(settling(name)),
      () => `Added and linked ${name}`),
  };
}

/** @param {Curator} curating @param {CountedName} counted */
const nameCells = ({ noun }, { name, roles, records }) => [
  h("a", { class: "row-link clip", title: name, href: withQuery("#/records", { q: name, field: noun.name }) }, name),
  number(roles ?? records),
];

/** @param {Curator} curating */
const nameHeadings = ({ kind, noun }) =>
  [`${label(noun.name)}, as CVs spell it`, kind === "skills" ? "CVs#" : "Roles#"];

/** The link that the row shows may be an alias, which is then replaced knowingly. @param {Candidate} entry */
const shownLink = ({ id }) => [{ action: /** @type {const} */ ("link"), id }];

/** @param {Curator} curating @param {string} name @param {Candidate} entry */
const forbid = ({ kind, decide }, name, entry) =>
  decide({ kind, action: "never", name, id: entry.id, replaces: shownLink(entry) },
    `${name} will never be linked to ${entry.name}`);

/** A word in common makes Bank of America the nearest name to any bank. @param {Candidate} entry */
const isClose = ({ score, matched_by: how = "" }) =>
  (score === undefined ? ["typo", "word_order"].includes(how) : score >= 0.9);

/** @param {Curator} curating @param {CountedName[]} names @returns {Child} */
function unmatchedTable(curating, names) {
  const { kind, choices, chooser, decide, add } = curating;
  /** @type {(() => unknown)[]} */
  const suggestions = [];
  const rows = names.map((counted) => {
    const { name, candidates: [nearest] } = counted;
    const { node, choose } = chooser(name);
    if (nearest && isClose(nearest)) {
      suggestions.push(() => !choices.all.has(name) && choose(nearest));
    }
    return [...nameCells(curating, counted),
      nearest ? h("div", { class: "inline" },
        button([icon("plus"), h("span", { class: "clip" }, nearest.name),
          nearest.score !== undefined && h("span", { class: "small" }, `${Math.round(100 * nearest.score)}%`)],
        () => choose(nearest), { class: "button quiet suggestion", title: `Choose ${entryText(nearest)}` }),
        iconButton("close", `Never link ${name} to ${nearest.name}`,
          () => decide({ kind, action: "never", name, id: nearest.id }, `${name} is not ${nearest.name}`)))
        : h("span", { class: "muted" }, "–"),
      node,
      h("div", { class: "actions" },
        button("Add", () => add(name), { class: "button quiet", "aria-label": `Add ${name}` }),
        button("Dismiss", () => decide({ kind, action: "ignore", name }, `Dismissed ${name}`),
          { class: "button quiet", "aria-label": `Dismiss ${name}` }))];
  });
  const chooseAll = suggestions.length > 0
    && button("Choose every close name", () => suggestions.forEach((choose) => choose()));
  return [table([...nameHeadings(curating), "Nearest name", "Link to", "Or"], rows),
    chooseAll && h("div", { class: "pager" },
      h("span", { class: "muted" }, "A choice counts once you link it."), chooseAll)];
}

/** @param {Curator} curating @param {CountedName[]} names @returns {Child} */
function linkedTable(curating, names) {
  const rows = names.flatMap((counted) => counted.candidates.map((entry) => {
    const how = { by_alias: "a steward's alias", by_model: "a model's choice" }[counted.state]
      ?? label(entry.matched_by ?? "").toLowerCase();
    return [...nameCells(curating, counted),
      [h("div", { class: "clip", title: entry.name }, entry.name),
        h("div", { class: "muted small clip", title: entry.id }, `By ${how} · ${entry.id}`)],
      curating.chooser(counted.name, shownLink(entry)).node,
      button("Wrong link", () => forbid(curating, counted.name, entry),
        { class: "button quiet", "aria-label": `Wrong link: ${counted.name} to ${entry.name}` })];
  }));
  return table([...nameHeadings(curating), "Linked to", "Change to", "Or"], rows);
}

/** @param {Curator} curating @param {Rule[]} rules @returns {Child} */
function rulesTable({ noun, decide }, rules) {
  return table([label(noun.name), "Decision", "By", "Undo"], rules.map((rule) => {
    const { kind, action, name, id } = rule;
    return [h("div", { class: "row-link clip", title: name }, name),
      [ruleText(rule), rule.idle && h("div", { class: "muted small" }, "Idle: that id is not that entry's now")],
      h("span", { class: "muted" }, byline(rule)),
      button("Undo", () => decide({ kind, action, name, id, remove: true }, `Undid the decision on ${name}`),
        { class: "button quiet", "aria-label": `Undo: ${name}, ${ruleText(rule)}` })];
  }));
}

const views = {
  unmatched: { path: "unmatched", draw: unmatchedTable, empty: "Names that match nothing will gather here.",
    advice: "Most frequent first. A link is kept as an alias, so it also holds for CVs yet to come." },
  linked: { path: "linked", draw: linkedTable, empty: "Names that have an id will be listed here.",
    advice: "Most frequent first. A link that you call wrong is taken away, and is not made again." },
  decided: { path: "curation", draw: rulesTable, empty: "Links, dismissals and added entries will be listed here.",
    advice: "Newest first, from these pages, from reviews and from the command line." },
};

/** @template {object} Options @param {Options} options @param {string | null} asked @param {keyof Options} usual */
const oneOf = (options, asked, usual) =>
  (asked && Object.hasOwn(options, asked) ? /** @type {keyof Options} */ (asked) : usual);

/** @param {Route} route @returns {Promise<View>} */
export async function unmatchedPage({ query, signal }) {
  const kind = oneOf(nouns, query.get("kind"), "organisations");
  const shown = oneOf(views, query.get("view"), "unmatched");
  const { path, draw, empty, advice } = views[shown];
  const plural = `${nouns[kind].name}s`;
  const search = searchBox(query.get("q") ?? "", `Find among these ${plural}`);
  const results = h("div", { class: `card flush names ${shown}` });
  let limit = Math.min(Math.max(Math.trunc(Number(query.get("limit"))) || 0, rowsAtATime), mostRows);

  const refresh = latestOnly(() => get(path, { kind, limit, q: search.input.value }), show);
  const curating = curator(kind, refresh);

  /** @param {Record<string, CountedName[] & Rule[]>} answer */
  function show(answer) {
    const rows = answer[plural] ?? answer.rules ?? [];
    const q = search.input.value;
    if (!signal.aborted) {
      history.replaceState(null, "",
        withQuery("#/unmatched", { kind, view: shown, q, limit: limit > rowsAtATime && limit }));
    }
    const more = rows.length === limit && limit < mostRows && button("Show more", async () => {
      limit = Math.min(limit * 2, mostRows);
      await refresh();
      /** @type {HTMLElement | null | undefined} */
      const first = results.querySelectorAll("tbody tr")[rows.length]?.querySelector("a, button");
      first?.focus();
    });
    fill(results, rows.length === 0
      ? emptyState(q ? "search" : "check", `No ${shown} ${plural}`, q ? "Try fewer letters." : empty)
      : draw(curating, rows), more && h("div", { class: "pager" }, h("span"), more));
  }

  /** @param {string} text @param {boolean} isCurrent @param {Record<string, string>} place */
  const way = (text, isCurrent, place) => h("a", { class: `button ${isCurrent ? "chosen" : "quiet"}`,
    "aria-current": isCurrent && "true", href: withQuery("#/unmatched", { kind, view: shown, ...place }) }, text);

  await refresh();
  search.input.addEventListener("input", refresh);
  // The second click of two would land on the row that has moved up.
  results.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
  const title = `${label(shown)} ${plural}`;
  return {
    title,
    node: h("div", { class: "page" },
      h("div", { class: "sticky stack" }, pageHead(title, advice, h("div", { class: "actions" }, curating.buttons)),
        curating.outcome),
      h("div", { class: "toolbar ways" },
        h("div", { class: "actions", role: "group", "aria-label": "Kind" }, Object.entries(nouns).map(([each, noun]) =>
          way(label(`${noun.name}s`), each === kind, { kind: each }))),
        h("div", { class: "actions", role: "group", "aria-label": "View" },
          Object.keys(views).map((view) => way(label(view), view === shown, { view }))),
        search.node),
      results),
  };
}
