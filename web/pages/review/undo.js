// Taking back a step, also from the page that a decision has led on to.

/** @import { Stored } from "../types.js" */
import { post, withQuery } from "../api.js";
import { reviewer } from "../chrome.js";
import { toast } from "../widgets.js";

/** @type {Record<NonNullable<Stored["step_to_undo"]>, string>} */
const stepNames = { edit: "correction", accept: "acceptance", reject: "rejection", reopen: "reopening" };

/** @param {Stored} stored */
export const stepName = ({ step_to_undo: step }) => (step ? stepNames[step] : "");

/** @param {Stored} stored As the reviewer last saw it. @returns {Promise<Stored>} */
export async function undo(stored) {
  const now = await post(`records/${stored.record.id}/undo`, { revision: stored.revision, reviewer: reviewer() });
  toast(`The ${stepName(stored)} is undone`);
  return /** @type {Stored} */ (now);
}

/** Leads back to a record that is no longer shown. @param {Stored} stored @param {string | null} flag */
export async function undoAndReturn(stored, flag) {
  await undo(stored);
  const address = withQuery(`#/review/${stored.record.id}`, { flag });
  if (location.hash === address) {
    dispatchEvent(new HashChangeEvent("hashchange"));
  } else {
    location.assign(address);
  }
}
