// Sends files, and follows their extraction. Sending goes on while other pages are shown.

/** @import { Overview, Progress } from "./types.js" */
import { get, post, withQuery } from "./api.js";
import { fill, h, icon } from "./dom.js";
import { badge, button, notice } from "./widgets.js";
import { count, fileName, number } from "./words.js";

const pollMilliseconds = 600;

/** @type {File[]} */
const unsent = [];
/** On what was not read. @type {["note" | "failure", string][]} */
let remarks = [];
/** The server counts from its start, and the bar from the last drop onto an idle queue. */
let doneBefore = 0;

addEventListener("beforeunload", (event) => unsent.length > 0 && event.preventDefault());

/** @param {File[]} files */
async function send(files) {
  const isSending = unsent.length > 0;
  unsent.push(...files);
  for (let file = unsent[0]; file && !isSending; file = unsent[0]) {
    const { name } = file;
    try {
      /** @type {{skipped: Record<string, number>}} */
      const { skipped } = await post(withQuery("uploads", { name }), file);
      const kinds = Object.entries(skipped).map(([kind, total]) => `${kind} (${number(total)})`);
      if (kinds.length > 0) {
        remarks.push(["note", `${name}: skipped ${kinds.join(", ")}.`]);
      }
    } catch (error) {
      remarks.push(["failure", `${name} was not taken. ${/** @type {Error} */ (error).message}`]);
    }
    unsent.shift();
  }
}

/** @param {Progress} progress */
function progressLine(progress) {
  const done = progress.done - doneBefore;
  const all = progress.total - doneBefore + unsent.length;
  const verb = progress.stopped ? "Stopped at" : "Reading";
  return all > 0 && h("div", { class: "progress" },
    h("span", {}, done === all ? `${count(done, "CV")} read` : `${verb} ${number(done + 1)} of ${number(all)}`),
    h("progress", { max: all, value: done, "aria-label": "CVs read" }));
}

/** @param {Progress} progress */
function results({ stopped, recent }) {
  return [
    stopped && notice("failure", stopped),
    remarks.map(([severity, text]) => notice(severity, text)),
    recent.length > 0 && h("ul", { class: "arrivals" }, recent.map((record) => h("li", {},
      h("a", { href: `#/records/${record.id}` }, record.name ?? fileName(record.path)),
      h("span", { class: "muted clip" }, record.flags[0]?.message ?? record.path),
      badge(record.standing)))),
  ];
}

/** @param {Overview} overview */
function privacyNote({ reader, enriches }) {
  const recipients = [reader !== "built-in" && `Anthropic (${reader})`, enriches && "People Data Labs"].filter(Boolean);
  return recipients.length > 0 ? `Extraction uses ${recipients.join(" and ")}.` : "They are read on this machine.";
}

/** @param {Overview} overview @param {() => Promise<void>} onRecords @param {AbortSignal} signal */
export async function uploadPanel(overview, onRecords, signal) {
  const status = h("div", { role: "status" });
  const list = h("div", { class: "stack" });
  let shown = "";
  let timer = 0;
  let doneWhenIdle = 0;

  async function follow() {
    const wasSending = unsent.length > 0;
    const progress = /** @type {Progress} */ (await get("uploads"));
    doneWhenIdle = !wasSending && progress.done === progress.total ? progress.done : doneBefore;
    const state = JSON.stringify([progress, unsent.length, remarks]);
    if (state !== shown) {
      fill(status, progressLine(progress));
      fill(list, ...results(progress));
      await (shown && onRecords());
      shown = state;
    }
    clearTimeout(timer);
    if (!signal.aborted && (wasSending || (progress.done < progress.total && !progress.stopped))) {
      timer = setTimeout(follow, pollMilliseconds);
    }
  }

  /** @param {File[]} files @param {string[]} folders */
  function take(files, folders = []) {
    doneBefore = doneWhenIdle;
    remarks = unsent.length > 0 ? remarks : [];
    folders.forEach((name) => remarks.push(["failure", `${name} is a folder. Drop its files, or a zip of it.`]));
    return Promise.all([send(files), follow()]);
  }

  const input = h("input", { type: "file", multiple: true, hidden: true });
  input.addEventListener("change", () => {
    const files = [...input.files ?? []];
    input.value = "";
    return take(files);
  });
  const zone = h("div", { class: "drop" }, icon("upload"),
    h("strong", {}, "Drop CVs or a zip here"),
    h("span", { class: "muted" }, `PDF, Word, OpenDocument, text, scans and photos. ${privacyNote(overview)}`),
    button("Choose files", () => input.click(), { class: "button primary" }), input);

  // The whole window takes the drop: a near miss would make the browser leave the page for the file.
  addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  }, { signal });
  addEventListener("dragleave", () => zone.classList.remove("over"), { signal });
  addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    const items = [...event.dataTransfer?.items ?? []];
    const folders = items.filter((item) => item.webkitGetAsEntry()?.isDirectory);
    return take(items.filter((item) => !folders.includes(item)).flatMap((item) => item.getAsFile() ?? []),
      folders.map((item) => item.webkitGetAsEntry()?.name ?? ""));
  }, { signal });

  await follow();
  return h("section", { class: "card uploads", "aria-label": "Add CVs" }, zone, status, list);
}
