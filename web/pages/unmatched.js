// Employers that match no organisation, to be linked many at a time.

/** @import { Candidate, Unmatched, View } from "./types.js" */
import { get, post, withQuery } from "./api.js";
import { fill, h, icon } from "./dom.js";
import { picker } from "./picker.js";
import { button, emptyState, pageHead, table, toast } from "./widgets.js";
import { count, number } from "./words.js";

const rowsAtATime = 25;
const mostRows = 1000;

/** @returns {Promise<View>} */
export async function unmatchedPage() {
  /** By name. @type {Map<string, Candidate>} */
  const choices = new Map();
  const results = h("div", { class: "card flush unmatched" });
  const apply = button("", link, { class: "button primary" });
  let limit = rowsAtATime;

  function countChoices() {
    apply.disabled = choices.size === 0;
    apply.textContent = choices.size === 0 ? "Choose organisations to link" : `Link ${count(choices.size, "employer")}`;
  }

  /** @param {Unmatched} employer */
  function row({ name, roles, candidates: [nearest] }) {
    /** @param {Candidate | null} candidate */
    function choose(candidate) {
      control.show(candidate);
      if (candidate) {
        choices.set(name, candidate);
      } else {
        choices.delete(name);
      }
      countChoices();
    }
    const control = picker({ kind: "organisations", subject: () => name, onChoice: choose });
    control.input.ariaLabel = `Organisation for ${name}`;
    control.input.placeholder = "Search organisations";
    control.show(choices.get(name) ?? null);
    return [
      h("a", { class: "row-link clip", href: withQuery("#/records", { q: name, field: "employer" }) }, name),
      number(roles),
      nearest ? button([icon("plus"), h("span", { class: "clip" }, nearest.name)], () => choose(nearest),
        { class: "button quiet suggestion", title: `Choose ${nearest.name} (${nearest.id})` })
        : h("span", { class: "muted" }, "–"),
      control.node,
    ];
  }

  async function refresh() {
    const { employers } = /** @type {{employers: Unmatched[]}} */ (await get("unmatched", { limit }));
    const more = employers.length === limit && limit < mostRows && button("Show more", async () => {
      limit += rowsAtATime;
      await refresh();
      results.querySelectorAll("a")[employers.length]?.focus();
    });
    fill(results, employers.length === 0
      ? emptyState("check", "Every employer is linked", "Names that match no organisation will gather here.")
      : [table(["Employer, as CVs spell it", "Roles#", "Nearest name", "Link to"], employers.map(row)),
        h("div", { class: "pager" },
          h("span", { class: "muted" }, "An organisation that your list lacks is added with ",
            h("code", {}, "rolecall ref add"), "."), more)]);
    countChoices();
  }

  async function link() {
    apply.disabled = true;
    const links = [...choices].map(([name, { id }]) => ({ name, id }));
    const { records } = /** @type {{records: number}} */ (await post("unmatched", { links }).finally(countChoices));
    choices.clear();
    toast(`Linked ${count(links.length, "employer")} in ${count(records, "record")}`);
    await refresh();
    results.querySelector("a")?.focus();
  }

  await refresh();
  return {
    title: "Unmatched employers",
    node: h("div", { class: "page" },
      h("div", { class: "sticky" }, pageHead("Unmatched employers",
        "Most frequent first. A link is kept as an alias, so it also holds for CVs yet to come.", apply)),
      results),
  };
}
