// The panel that takes files, and follows their extraction.

/** @import { Overview, Progress } from "./types.js" */
import { ApiError, get, latestOnly } from "./api.js";
import { fill, h, icon } from "./dom.js";
import { dismissFailures, filesToRetry, send, sender } from "./sender.js";
import { button, notice } from "./widgets.js";
import { count, number } from "./words.js";

const pollMilliseconds = { working: 600, unreachable: 3000 };
const mostNamed = 5;

/** @param {Progress} progress */
function progressLine(progress) {
  const done = progress.done - sender.doneBefore;
  const all = progress.total - sender.doneBefore;
  const verb = progress.stopped ? "Stopped at" : "Reading";
  const words = [
    sender.unsent.size > 0 && `Sending ${count(sender.unsent.size, "file")}`,
    all > 0 && (done === all ? `${count(done, "CV")} read` : `${verb} ${number(done + 1)} of ${number(all)}`),
  ].filter(Boolean);
  return words.length > 0 && h("div", { class: "progress" }, h("span", {}, words.join(" · ")),
    h("progress", { max: all + sender.unsent.size, value: done, "aria-label": "CVs read" }));
}

function failureNotice() {
  const { failures } = sender;
  const lines = [...new Set(failures.map(({ reason }) => reason))].map((reason) => {
    const names = failures.filter((failure) => failure.reason === reason).map(({ name }) => name);
    const rest = names.length > mostNamed ? ` and ${number(names.length - mostNamed)} more` : "";
    return h("p", {}, h("strong", {}, `Not taken: ${names.slice(0, mostNamed).join(", ")}${rest}.`), ` ${reason}`);
  });
  return lines.length > 0 && notice("failure", lines, h("div", { class: "actions" },
    filesToRetry().length > 0 && button("Send again", () => send(filesToRetry())), button("Dismiss", dismissFailures)));
}

/** @param {Progress | Error} answer */
function statusOf(answer) {
  if (answer instanceof Error) {
    return [failureNotice() || notice("failure", answer.message)];
  }
  return [progressLine(answer), answer.stopped && notice("failure", answer.stopped), failureNotice()];
}

/** @param {Progress | Error} answer @returns {number | false} */
function nextPoll(answer) {
  if (answer instanceof Error) {
    return answer instanceof ApiError && answer.code === "unreachable" && pollMilliseconds.unreachable;
  }
  return (sender.unsent.size > 0 || (answer.done < answer.total && !answer.stopped)) && pollMilliseconds.working;
}

/** @param {Overview} overview */
function privacyNote({ reader, enriches }) {
  const recipients = [reader !== "built-in" && `Anthropic (${reader})`, enriches && "People Data Labs"].filter(Boolean);
  return recipients.length > 0 ? `Extraction uses ${recipients.join(" and ")}.` : "They are read on this machine.";
}

/** @param {Overview} overview @param {AbortSignal} signal */
function dropZone(overview, signal) {
  const input = h("input", { type: "file", multiple: true, hidden: true });
  input.addEventListener("change", () => {
    const files = [...input.files ?? []];
    input.value = "";
    return send(files);
  });
  const zone = h("div", { class: "drop" }, icon("upload"),
    h("strong", {}, "Drop CVs, mail or a zip here"),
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
    return send(items.filter((item) => !folders.includes(item)).flatMap((item) => item.getAsFile() ?? []),
      folders.map((item) => item.webkitGetAsEntry()?.name ?? ""));
  }, { signal });
  return zone;
}

/**
 * @param {Overview} overview
 * @param {() => Promise<unknown>} onChange Called when the server may have new files or records.
 * @param {AbortSignal} signal
 */
export async function dropPanel(overview, onChange, signal) {
  const status = h("div", { class: "stack", role: "status" });
  let shown = "";
  let timer = 0;
  /** @returns {Promise<Progress | Error>} */
  const ask = () => /** @type {Promise<Progress>} */ (get("uploads")).catch((error) => error);
  const follow = latestOnly(ask, (answer) => {
    const state = JSON.stringify([answer, sender.unsent.size, sender.failures, sender.doneBefore]);
    if (state !== shown) {
      fill(status, ...statusOf(answer));
      if (shown && !(answer instanceof Error)) {
        onChange();
      }
      shown = state;
    }
    clearTimeout(timer);
    const delay = nextPoll(answer);
    if (delay && !signal.aborted) {
      timer = setTimeout(follow, delay);
    }
  });
  sender.events.addEventListener("change", () => {
    shown = "stale";
    return follow();
  }, { signal });
  await follow();
  return h("section", { class: "card uploads", "aria-label": "Add CVs" }, dropZone(overview, signal), status);
}
