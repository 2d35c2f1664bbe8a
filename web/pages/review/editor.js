// The frame around a form: saving, cancelling, taking selected words, and showing what the server refused.

/** @import { Correction, Problem } from "../types.js" */
/** @import { Form, TextControl } from "./controls.js" */
/** @import { Selection } from "./selection.js" */
import { ApiError } from "../api.js";
import { fill, h, uniqueId } from "../dom.js";
import { button, notice } from "../widgets.js";
import { putWords } from "./controls.js";

/** @param {HTMLFormElement} node @param {Problem} problem @returns {boolean} Whether it has a field here. */
function showAtField(node, { field, message }) {
  const [, section, entry, member] = field.split("/");
  const name = section === "skills" ? section : member ?? entry ?? "";
  const controls = node.querySelectorAll(`[name="${CSS.escape(name)}"]`);
  const control = controls[member ? Number(entry) : 0];
  const text = h("span", { id: uniqueId(), class: "problem" }, message);
  control?.setAttribute("aria-invalid", "true");
  control?.setAttribute("aria-describedby", text.id);
  control?.closest(".field")?.append(text);
  return text.isConnected;
}

/**
 * @param {Form} form
 * @param {(correction: Correction) => Promise<void>} save
 * @param {() => void} close
 * @param {() => void} onChange
 */
export function editor(form, save, close, onChange) {
  /** The control that selected words go to, and the last one that took some, with the value that it had. */
  let target = /** @type {TextControl | null} */ (null);
  let taken = /** @type {{control: TextControl, value: string} | null} */ (null);
  const messages = h("div", { class: "stack", role: "alert" });

  /** @param {Correction} extra */
  async function submit(extra) {
    node.querySelectorAll(".problem").forEach((problem) => problem.remove());
    node.querySelectorAll("[aria-invalid]").forEach((control) => control.removeAttribute("aria-invalid"));
    try {
      await save({ ...form.correction(), ...extra });
    } catch (error) {
      if (!(error instanceof ApiError)) {
        throw error;
      }
      const elsewhere = error.problems.filter((problem) => !showAtField(node, problem));
      const isDoubt = error.code === "implausible";
      fill(messages,
        (error.problems.length > 0 ? elsewhere : [error]).map(({ message }) =>
          notice(isDoubt ? "review" : "failure", message)),
        isDoubt && h("div", {}, button("It is right: save it", () => submit({ ...extra, confirmed: true }))));
      node.scrollIntoView({ block: "nearest" });
      /** @type {HTMLElement | null} */ (node.querySelector("[aria-invalid]") ?? node.querySelector("[type=submit]"))
        ?.focus();
    }
  }

  /** @param {Selection} selection */
  function take(selection) {
    if (selection.isExtension && taken) {
      taken.control.value = taken.value;
    } else {
      taken = target?.isConnected ? { control: target, value: target.value } : null;
    }
    if (taken && selection.text) {
      taken.control.focus();
      (form.take ?? putWords)(taken.control, selection);
      onChange();
    }
  }

  const node = h("form", {
    class: "editor",
    "aria-label": form.title,
    oninput: onChange,
    onchange: onChange,
    onfocusin: (/** @type {FocusEvent & {target: TextControl}} */ event) => {
      if (event.target.dataset.takes) {
        target?.classList.remove("taking");
        target = event.target;
        target.classList.add("taking");
      }
    },
    onsubmit: (/** @type {Event} */ event) => {
      event.preventDefault();
      return submit({});
    },
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Escape") {
        close();
      } else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        submit({ decision: "accept" });
      }
    },
  },
  h("div", { class: "editor-head" }, h("h3", {}, form.title),
    h("span", { class: "muted small" }, "Select words in the CV to fill the marked field.")),
  h("div", { class: "fields" }, form.fields),
  messages,
  h("div", { class: "actions" },
    h("button", { type: "submit", class: "button primary" }, "Save"),
    button("Save and accept", () => submit({ decision: "accept" }), { title: "Ctrl+Enter" }),
    button("Cancel", close, { class: "button quiet" })));
  return { node, take };
}
