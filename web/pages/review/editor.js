// The frame around a form: saving, cancelling, and showing what the server refused beside its field.

/** @import { Correction, Problem } from "../types.js" */
/** @import { Form } from "./forms.js" */
import { ApiError } from "../api.js";
import { fill, h, uniqueId } from "../dom.js";
import { button, notice } from "../widgets.js";

/** @param {HTMLFormElement} node @param {Problem} problem @returns {boolean} Whether it has a field here. */
function showAtField(node, { field, message }) {
  const [, section, entry, member] = field.split("/");
  const name = section === "skills" ? section : member ?? entry ?? "";
  const controls = node.querySelectorAll(`[name="${CSS.escape(name)}"]`);
  const control = controls[section === "education" ? Number(entry) : 0];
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
 */
export function editor(form, save, close) {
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

  const node = h("form", {
    class: "editor",
    "aria-label": form.title,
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
  h("h3", {}, form.title),
  h("div", { class: "fields" }, form.fields),
  messages,
  h("div", { class: "actions" },
    h("button", { type: "submit", class: "button primary" }, "Save"),
    button("Save and accept", () => submit({ decision: "accept" }), { title: "Ctrl+Enter" }),
    button("Cancel", close, { class: "button quiet" })));
  return node;
}
