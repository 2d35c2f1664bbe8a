// A combobox over the reference data.

/** @import { Candidate, Lookup, ReferenceKind } from "./types.js" */
import { get, latestOnly } from "./api.js";
import { fill, h, uniqueId } from "./dom.js";

/** @param {Candidate} candidate */
const candidateDetail = ({ id, country, domain, code }) => [id, country, domain, code].filter(Boolean).join(" · ");

/**
 * @param {object} options
 * @param {ReferenceKind} options.kind
 * @param {() => string} options.subject What candidates are found for, until something else is typed.
 * @param {(chosen: Candidate | null) => void} options.onChoice
 */
export function picker({ kind, subject, onChoice }) {
  const list = h("ul", { id: uniqueId(), role: "listbox", tabindex: -1, hidden: true, "aria-label": "Candidates" });
  const input = h("input", { role: "combobox", autocomplete: "off", spellcheck: "false", "aria-autocomplete": "list",
    "aria-controls": list.id, "aria-expanded": "false", placeholder: "Not linked" });
  /** @type {Candidate | null} */
  let chosen = null;
  /** @type {(Candidate | null)[]} */
  let options = [];
  let active = -1;

  /** @param {Candidate | null} candidate */
  function show(candidate) {
    chosen = candidate;
    input.value = chosen?.name ?? "";
    list.hidden = true;
    input.ariaExpanded = "false";
    input.removeAttribute("aria-activedescendant");
  }
  /** @param {Candidate | null} candidate */
  function choose(candidate) {
    show(candidate);
    onChoice(candidate);
  }
  /** @param {number} index */
  function activate(index) {
    active = (index + options.length) % options.length;
    [...list.querySelectorAll("[role=option]")].forEach((option, at) => {
      option.ariaSelected = String(at === active);
      if (at === active) {
        input.setAttribute("aria-activedescendant", option.id);
        option.scrollIntoView({ block: "nearest" });
      }
    });
  }
  const isTyped = () => input.value !== (chosen?.name ?? "");
  const open = latestOnly(() => get(`reference/${kind}`, { q: (isTyped() && input.value) || subject() }),
    (/** @type {Lookup} */ { candidates }) => {
      if (document.activeElement !== input) {
        return;
      }
      options = [...candidates, null];
      fill(list,
        candidates.length === 0 && h("li", { class: "muted", role: "presentation" }, "Nothing near. Try another name."),
        options.map((option) => h("li", { id: uniqueId(), role: "option", onclick: () => choose(option) },
          option?.name ?? "Leave unlinked", option && h("span", { class: "muted small" }, candidateDetail(option)))));
      list.hidden = false;
      input.ariaExpanded = "true";
      const kept = isTyped() ? 0 : Math.max(candidates.findIndex(({ id }) => id === chosen?.id), 0);
      activate(input.value === "" && chosen ? -1 : kept);
    });

  list.addEventListener("mousedown", (event) => event.preventDefault());
  input.addEventListener("input", open);
  input.addEventListener("click", () => {
    input.select();
    return open();
  });
  input.addEventListener("blur", () => (input.value === "" && chosen ? choose(null) : show(chosen)));
  input.addEventListener("keydown", (event) => {
    /** @type {Record<string, (() => unknown) | false>} */
    const actions = list.hidden ? { ArrowDown: open, Enter: isTyped() && open } : {
      ArrowDown: () => activate(active + 1),
      ArrowUp: () => activate(active - 1),
      Enter: () => choose(options[active] ?? null),
      Escape: () => show(chosen),
    };
    const action = actions[event.key];
    if (action) {
      event.preventDefault();
      event.stopPropagation();
      action();
    }
  });
  return { input, show, node: h("div", { class: "picker" }, input, list) };
}
