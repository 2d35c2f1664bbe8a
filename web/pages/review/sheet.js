// The record beside its CV, with the one form that may be open in it.

/** @import { Child } from "../dom.js" */
/** @import { Correction, CvRecord, CvText, Stored } from "../types.js" */
/** @import { Form } from "./controls.js" */
/** @import { DraftKey } from "./drafts.js" */
import { isReadOnly } from "../chrome.js";
import { fill, h, icon } from "../dom.js";
import { ask, button, keyHint, toast } from "../widgets.js";
import { count, duration, period, roleName } from "../words.js";
import { doubtList, openDoubts } from "./doubts.js";
import { draftsOf, keepDraft } from "./drafts.js";
import { editor } from "./editor.js";
import { ownFieldsForm, personForm, skillsForm } from "./forms.js";
import { history } from "./history.js";
import { citedLists, listForm, listRows } from "./lists.js";
import { roleForm } from "./role-form.js";
import { notes, ownFields, personFacts, relatives, roleCard, section, skillChips } from "./sections.js";
import { Source } from "./source.js";
import { timeline } from "./timeline.js";

/** The forms that stand in for a section, by its name. A draft is what the same form gave. */
const sectionForms = /** @type {Record<string, (record: () => CvRecord, draft: never) => Form>} */ ({
  person: personForm,
  skills: skillsForm,
  "own fields": ownFieldsForm,
  ...Object.fromEntries(citedLists.map((list) => [list.title.toLowerCase(), listForm.bind(null, list)])),
});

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
    this.source = new Source(stored.record, text, (index) => this.select(index), signal);
    this.selected = 0;
    /** Among the open doubts, the one in hand. */
    this.doubt = 0;
    /** The open form. It stands in for a section or the selected role, or below it once that may have changed. */
    this.editing = /** @type {{key: DraftKey, form: Form, node: HTMLElement, isOvertaken?: boolean} | null} */ (null);
    this.draw();
  }

  /** Leads to the first doubt, and to what was typed and not saved. Call once the sheet is on the page. */
  begin() {
    this.goToDoubt(0);
    // So that a PDF's words can be selected as soon as a form opens.
    if (this.stored.standing === "needs_review" && this.stored.record.source.route === "pdf-text") {
      this.source.loadDetails();
    }
    const [draft] = draftsOf(this.stored.record.id);
    if (draft) {
      toast("What you typed here before is back, and not saved yet.");
      this.open(draft.part, { role: draft.role, typed: draft.typed });
    }
  }

  get roles() {
    return this.stored.record.roles;
  }

  get doubts() {
    return openDoubts(this.stored);
  }

  /** Shows a later revision. An open form keeps what was typed. @param {Stored} stored */
  update(stored) {
    const earlier = this.stored.role_ids;
    const kept = stored.role_ids.indexOf(earlier[this.selected] ?? "");
    const added = stored.role_ids.findIndex((id) => !earlier.includes(id));
    const { editing } = this;
    this.stored = stored;
    this.selected = Math.max(kept < 0 ? added : kept, 0);
    this.doubt = Math.max(Math.min(this.doubt, this.doubts.length - 1), 0);
    if (editing?.key.part === "role" && kept < 0) {
      this.editing = null;
      const typed = editing.form.draft();
      if (typed) {
        return this.open("role", { role: editing.key.role, typed });
      }
    } else if (editing) {
      editing.isOvertaken = true;
      this.selected = editing.key.part === "new role" ? this.roles.length : this.selected;
    }
    this.draw();
  }

  focusForm() {
    /** @type {HTMLElement | null | undefined} */ (this.editing?.node.querySelector(".taking")
      ?? this.editing?.node.querySelector("input, textarea, select"))?.focus();
  }

  /** Whether a form is open, to which the reviewer is then led. */
  isBusy() {
    this.focusForm();
    return this.editing !== null;
  }

  /** Its first doubt, if it has one, is taken in hand. @param {number} index */
  select(index) {
    if (this.editing || !this.roles[index]) {
      return;
    }
    const doubt = this.doubts.findIndex(({ role }) => role === index);
    if (index !== this.selected && doubt >= 0 && this.doubts[this.doubt]?.role !== index) {
      this.doubt = doubt;
      this.drawDoubts();
    }
    this.selected = index;
    this.mark();
    const card = /** @type {HTMLElement} */ (this.node.querySelector(".role.selected"));
    if (!card.contains(document.activeElement)) {
      card.focus({ preventScroll: true });
      card.scrollIntoView({ block: "nearest" });
    }
  }

  /** The last is followed by the first. @param {number} index */
  goToDoubt(index) {
    const doubt = this.doubts.at(index % this.doubts.length);
    if (doubt) {
      this.doubt = (index + this.doubts.length) % this.doubts.length;
      this.drawDoubts();
      this.select(doubt.role ?? -1);
      // On a narrow screen, the role has scrolled it away.
      this.revealDoubt();
    }
    this.source.point(doubt?.line ?? null);
  }

  /** Saves one of the suggestions for the doubt in hand. @param {Correction | undefined} correction */
  async apply(correction) {
    if (correction && !this.isBusy()) {
      await this.save(correction);
    }
  }

  /** @param {number} index */
  choose(index) {
    return this.apply(this.doubts[this.doubt]?.suggestions[index]?.correction);
  }

  /**
   * @param {string} part "role", "new role", or a section's name.
   * @param {{role?: string, typed?: unknown, field?: string}} options A role's id, a draft, and the field to start in.
   */
  open(part, { role, typed, field } = {}) {
    if (this.isBusy() || isReadOnly() || this.stored.record.status === "failed") {
      return;
    }
    const index = this.stored.role_ids.indexOf(role ?? "");
    let key = /** @type {DraftKey} */ ({ record: this.stored.record.id, part, role });
    if (part === "role" && index < 0) {
      keepDraft(key, null);
      key = { record: key.record, part: "new role" };
      toast("That role has been removed meanwhile. What you typed is kept, as a new role.", "failure");
    }
    this.selected = { role: index, "new role": this.roles.length }[key.part] ?? this.selected;
    this.source.mark(this.roles, this.selected);
    const draft = /** @type {never} */ (typed);
    const form = sectionForms[part]?.(() => this.stored.record, draft)
      ?? roleForm(this.roles[index], () => (index < 0 ? undefined : this.selected), this.source, draft);
    const keep = () => keepDraft(key, form.draft());
    const { node, take } = editor(form, this.save, () => this.close(), keep);
    this.editing = { key, form, node };
    this.draw();
    const first = /** @type {HTMLElement | null} */ (node.querySelector(`[name="${field}"]`)
      ?? node.querySelector("input, textarea, select"));
    first?.focus();
    if (typed) {
      keep();
    } else if (first instanceof HTMLInputElement) {
      first.select();
    }
    node.scrollIntoView({ block: "nearest" });
    this.source.offerWords(take);
  }

  /** After a save, it leads on to the doubt that has taken a mended one's place. @param {Stored} [saved] */
  close(saved = this.stored) {
    const key = this.editing?.key;
    const doubts = this.doubts.length;
    const added = saved.role_ids.findIndex((id) => !this.stored.role_ids.includes(id));
    if (key) {
      keepDraft(key, null);
    }
    this.editing = null;
    this.source.offerWords(null);
    this.update(saved);
    this.select(added);
    const opener = this.node.querySelector(`[data-opens="${key?.part}"]`) ?? this.node.querySelector(".role.selected");
    /** @type {HTMLElement | null} */ (opener)?.focus();
    if (this.doubts.length !== doubts) {
      this.goToDoubt(this.doubt);
    }
  }

  /** It starts in the field in doubt, unless one is named. @param {number} index @param {string} [field] */
  editRole(index, field) {
    const doubt = this.doubts[this.doubt];
    if (this.roles[index]) {
      this.open("role",
        { role: this.stored.role_ids[index], field: field ?? (doubt?.role === index ? doubt.fields[0] : undefined) });
    }
  }

  editPerson() {
    const doubt = this.doubts[this.doubt];
    this.open("person", { field: doubt?.role === null ? doubt.fields[0] : undefined });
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

  /** An empty section takes one line. @param {string} title @param {Child} content */
  editable(title, content) {
    const part = title.toLowerCase();
    if (this.editing?.key.part === part) {
      return section(title, null, this.editing.isOvertaken && content, this.editing.node);
    }
    return section(title,
      [!content && h("span", { class: "muted" }, "None found"), button([icon("edit"), "Edit"], () => this.open(part),
        { class: "button quiet", "data-opens": part, "aria-label": `Edit the ${part}` })],
      content);
  }

  workHistory() {
    const { record } = this.stored;
    const cards = record.roles.flatMap((role, index) => {
      const card = roleCard(record, role, index, {
        select: () => this.select(index),
        edit: (field) => this.editRole(index, field),
        remove: () => this.removeRole(index),
      });
      return this.editing?.key.part === "role" && index === this.selected
        ? [this.editing.isOvertaken && card, h("li", {}, this.editing.node)] : card;
    });
    return section("Work history",
      [h("span", { class: "muted" }, `${count(this.roles.length, "role")} · ${duration(record.experience.months)}`),
        button([icon("plus"), "Add a role", keyHint("N")], () => this.open("new role"),
          { class: "button quiet" })],
      timeline(record, (index) => this.select(index)),
      this.editing?.key.part === "new role" && this.editing.node,
      h("ol", { class: "roles" }, cards));
  }

  drawDoubts() {
    fill(this.alerts, doubtList(this.stored, this.doubt,
      { go: (index) => this.goToDoubt(index), apply: (correction) => this.apply(correction), source: this.source }));
    if (this.alerts.scrollHeight > this.alerts.clientHeight) {
      this.revealDoubt();
    }
  }

  revealDoubt() {
    this.alerts.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  draw() {
    const { record } = this.stored;
    const point = (/** @type {number} */ line) => this.source.point(line);
    this.drawDoubts();
    fill(this.node,
      relatives(this.stored),
      record.status !== "failed" && [
        this.editable("Person", personFacts(record)),
        this.workHistory(),
        citedLists.map((list) => this.editable(list.title, listRows(list, record, point))),
        this.editable("Skills", skillChips(record)),
        Object.keys(record.custom).length > 0 && this.editable("Own fields", ownFields(record, point)),
        notes(record),
      ],
      section("History", null, history(this.stored)));
    this.mark();
  }
}
