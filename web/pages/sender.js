// Sends dropped files to the server. It goes on while other pages are shown.

/** @import { Progress } from "./types.js" */
import { ApiError, get, post, withQuery } from "./api.js";

/** @typedef {{name: string, reason: string, file?: File}} Failure It has its `file` if another try may work. */

/** The server lists a file that it refused with one of these, and would refuse it again. */
const finalCodes = ["too_large", "bad_request"];

export const sender = {
  /** @type {Set<File>} */
  unsent: new Set(),
  /** @type {Failure[]} */
  failures: [],
  /** The server counts from its start, and the progress bar from the last drop onto an idle queue. */
  doneBefore: 0,
  /** Has a "change" when a drop begins and when it has been sent. */
  events: new EventTarget(),
};

export const filesToRetry = () => sender.failures.flatMap(({ file }) => file ?? []);

addEventListener("beforeunload", (event) => sender.unsent.size + filesToRetry().length > 0 && event.preventDefault());

const announce = () => sender.events.dispatchEvent(new Event("change"));

async function restartCount() {
  const progress = await /** @type {Promise<Progress>} */ (get("uploads")).catch(() => ({ done: 0, total: 0 }));
  if (progress.done === progress.total || progress.done < sender.doneBefore) {
    sender.doneBefore = progress.done;
  }
}

/** @param {File} file */
async function sendOne(file) {
  try {
    await post(withQuery("uploads", { name: file.name }), file);
  } catch (error) {
    const isFinal = error instanceof ApiError && finalCodes.includes(error.code);
    const reason = /** @type {Error} */ (error).message;
    sender.failures.push({ name: file.name, reason, file: isFinal ? undefined : file });
  }
  sender.unsent.delete(file);
}

/**
 * Each drop is sent beside the others, and its archives last, so that no CV waits for an archive's bytes.
 * @param {File[]} files
 * @param {string[]} folders The names of those that were dropped too.
 */
export async function send(files, folders = []) {
  const wasIdle = sender.unsent.size === 0;
  const names = new Set(files.map(({ name }) => name));
  sender.failures = [
    ...sender.failures.filter(({ name, file }) => !names.has(name) && (file || !wasIdle)),
    ...folders.map((name) => ({ name, reason: "A folder cannot be sent. Drop its files, or a zip of it." })),
  ];
  files.forEach((file) => sender.unsent.add(file));
  if (wasIdle) {
    await restartCount();
  }
  announce();
  /** @param {File} file */
  const turnOf = (file) => Number(/\.(zip|mbox|7z|t?gz)$/i.test(file.name));
  for (const file of files.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    await sendOne(file);
  }
  announce();
}

export function dismissFailures() {
  sender.failures = [];
  announce();
}
