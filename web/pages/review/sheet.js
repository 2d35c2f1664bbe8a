// The record beside its CV, with the one form that may be open in it.

/** @import { Child } from "../dom.js" */
/** @import { Correction, CvRecord, CvText, Role, Stored } from "../types.js" */
/** @import { Form } from "./forms.js" */
import { fill, h, icon } from "../dom.js";
import { ask, button, keyHint, toast } from "../widgets.js";
import { count, duration, period, roleName } from "../words.js";
import { editor } from "./editor.js";
import { educationForm, personForm, roleForm, skillsForm } from "./forms.js";
import {
  alerts, educationList, history, notes, personFacts, relatives, roleCard, section, skillChips,
} from "./sections.js";
import { sourcePane } from "./source.js";
import { timeline } from "./timeline.js";

/** A role keeps the text that it was read from through an edit, and may change its place. */
const identity = (/** @type {Role} */ role) => JSON.stringify([role.raw, role.raw ? "" : roleName(role)]);

export class Sheet {
  /**
   * @param {Stored} stored
   * @param {CvText} text
   * @param {(correction: Correction) => Promise<void>} save
   * @param {AbortSignal} signal
   */
  constructor(stored, text, save, signal) {
    this.stored = stored;
    this.save = save;
    this.alerts = h("div", { class: "stack alerts" });
    this.node = h("div", { class: "scroll record" });
    this.source = sourcePane(stored.record, text, (index) => this.select(index), signal);
    this.selected = 0;
    /** The open form. It stands in for a section or the selected role, or below it once that may have changed. */
    this.editing = /** @type {{part: string, node: HTMLElement, isOvertaken?: boolean} | null} */ (null);
    this.draw();
  }

  /** Leads to the first role in doubt. Call once the sheet is on the page. */
  begin() {
    const role = this.stored.record.flags.find((flag) => flag.severity === "review" && flag.role !== null)?.role;
    if (typeof role === "number") {
      this.select(role);
    }
  }

  get roles() {
    return this.stored.record.roles;
  }

  /** Shows a later revision. An open form keeps what was typed, unless its role is gone. @param {Stored} stored */
  update(stored) {
    const former = this.roles[this.selected];
    const places = stored.record.roles.flatMap((role, at) => (former && identity(role) === identity(former) ? at : []));
    const added = stored.record.roles.findIndex((role) => !this.roles.map(identity).includes(identity(role)));
    this.stored = stored;
    if (this.editing?.part === "role" && places.length !== 1) {
      this.editing = null;
      toast("Someone else has changed that role. This is the record as it is now.", "failure");
    }
    if (this.editing) {
      this.editing.isOvertaken = true;
    }
    this.selected = this.editing?.part === "new role" ? this.roles.length : places[0] ?? Math.max(added, 0);
    this.draw();
  }

  focusForm() {
    /** @type {HTMLElement | null | undefined} */ (this.editing?.node.querySelector("input, textarea"))?.focus();
  }

  /** Whether a form is open, to which the reviewer is then led. */
  isBusy() {
    this.focusForm();
    return this.editing !== null;
  }

  /** @param {number} index */
  select(index) {
    if (!this.editing && this.roles[index]) {
      this.selected = index;
      this.mark();
      const card = /** @type {HTMLElement} */ (this.node.querySelector(".role.selected"));
      if (!card.contains(document.activeElement)) {
        card.focus({ preventScroll: true });
        card.scrollIntoView({ block: "nearest" });
      }
    }
  }

  /** @param {string} part @param {() => Form} form @param {number} [role] */
  open(part, form, role = this.selected) {
    if (this.isBusy() || this.stored.record.status === "failed") {
      return;
    }
    this.selected = role;
    this.editing = { part, node: editor(form(), this.save, () => this.close()) };
    this.draw();
    this.focusForm();
    this.editing.node.querySelector("input")?.select();
    this.editing.node.scrollIntoView({ block: "nearest" });
  }

  /** @param {Stored} [saved] */
  close(saved = this.stored) {
    const part = this.editing?.part;
    this.editing = null;
    this.update(saved);
    const opener = this.node.querySelector(`[data-opens="${part}"]`) ?? this.node.querySelector(".role.selected");
    /** @type {HTMLElement | null} */ (opener)?.focus();
  }

  editRole(index = this.selected) {
    if (this.roles[index]) {
      this.open("role", () => roleForm(this.roles[index], () => this.selected, this.source), index);
    }
  }

  addRole() {
    this.open("new role", () => roleForm(undefined, () => undefined, this.source), this.roles.length);
  }

  editPerson() {
    this.open("person", () => personForm(() => this.stored.record));
  }

  async removeRole(index = this.selected) {
    const role = this.roles[index];
    if (role && !this.isBusy() && await ask("Remove this role?",
      h("p", {}, `${roleName(role)}, ${period(role)}. The record's log keeps a copy.`),
      { confirm: "Remove", danger: true })) {
      await this.save({ roles: [{ index, remove: true }] });
    }
  }

  mark() {
    this.node.querySelectorAll("[data-role]").forEach((element) =>
      element.classList.toggle("selected", element.getAttribute("data-role") === String(this.selected)));
    this.source.mark(this.roles, this.selected);
  }

  /** @param {string} title @param {Child} content @param {(record: () => CvRecord) => Form} form */
  editable(title, content, form) {
    const part = title.toLowerCase();
    if (this.editing?.part === part) {
      return section(title, null, this.editing.isOvertaken && content, this.editing.node);
    }
    return section(title,
      button([icon("edit"), "Edit"], () => this.open(part, () => form(() => this.stored.record)),
        { class: "button quiet", "data-opens": part, "aria-label": `Edit the ${part}` }),
      content);
  }

  workHistory() {
    const { record } = this.stored;
    const cards = record.roles.flatMap((role, index) => {
      const card = roleCard(record, role, index, {
        select: () => this.select(index),
        edit: () => this.editRole(index),
        remove: () => this.removeRole(index),
      });
      return this.editing?.part === "role" && index === this.selected
        ? [this.editing.isOvertaken && card, h("li", {}, this.editing.node)] : card;
    });
    return section("Work history",
      [h("span", { class: "muted" }, `${count(this.roles.length, "role")} · ${duration(record.experience.months)}`),
        button([icon("plus"), "Add a role", keyHint("N")], () => this.addRole(), { class: "button quiet" })],
      timeline(record, (index) => this.select(index)),
      this.editing?.part === "new role" && this.editing.node,
      h("ol", { class: "roles" }, cards));
  }

  draw() {
    const { record } = this.stored;
    fill(this.alerts, alerts(record, { role: (index) => this.select(index), line: this.source.point }));
    fill(this.node,
      relatives(this.stored),
      record.status !== "failed" && [
        this.editable("Person", personFacts(record), personForm),
        this.workHistory(),
        this.editable("Education", educationList(record), educationForm),
        this.editable("Skills", skillChips(record), skillsForm),
        notes(record),
      ],
      section("History", null, history(this.stored)));
    this.mark();
  }
}
