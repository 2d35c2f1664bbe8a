// One record under review, and the way through the queue.

/** @import { Correction, CvText, Queue, Route, Stored, View } from "../types.js" */
import { ApiError, get, post, withQuery } from "../api.js";
import { countWaiting, reviewer } from "../chrome.js";
import { fill, h, icon, onKeys } from "../dom.js";
import { ask, badge, button, emptyState, iconButton, keyHint, labelled, toast } from "../widgets.js";
import { fileName, label, number } from "../words.js";
import { confidenceChip } from "./sections.js";
import { Sheet } from "./sheet.js";

const staleAdvice = "Someone else changed this record meanwhile, so nothing was saved. It now shows their changes: "
  + "look them over, and try again.";

/** Longer than a double click, and shorter than anyone takes to check a record. */
export const pauseMs = 700;

/** Whether the next record to be shown takes the place of one that was just decided. */
let followsDecision = false;

/** Leads to the first record that waits. @param {Route} route @returns {Promise<View>} */
export async function queuePage({ query, signal }) {
  const flag = query.get("flag");
  const { next } = /** @type {Queue} */ (await get("queue", { flag }));
  if (next && !signal.aborted) {
    location.replace(withQuery(`#/review/${next}`, { flag }));
  }
  const advice = flag ? [`None has the flag “${label(flag)}”. `, h("a", { href: "#/review" }, "See the whole queue")]
    : ["A record comes here when a check has doubts. ", h("a", { href: "#/" }, "Add more CVs")];
  return {
    title: "Review",
    node: h("div", { class: "page" }, !next && emptyState("check", "No record awaits review", advice)),
  };
}

/**
 * @param {Route} route
 * @param {import("../dom.js").Child} [verdicts] An audit's, in place of accepting.
 * @returns {Promise<View>}
 */
export async function recordPage({ parts: [page, id], query, signal }, verdicts) {
  const flag = query.get("flag");
  const place = () => /** @type {Promise<Queue>} */ (get("queue", { flag, from: id }));
  const [first, text, queue] = await Promise.all([
    /** @type {Promise<Stored>} */ (get(`records/${id}`)),
    /** @type {Promise<CvText>} */ (get(`records/${id}/text`)),
    place(),
  ]);
  const sheet = new Sheet(first, text, save, signal);
  const head = h("div", { class: "pane-head" });
  const foot = h("div", { class: "pane-foot" });
  const name = () => sheet.stored.record.person.name ?? fileName(sheet.stored.record.source.path);
  const isInQueue = !verdicts && (page === "review" || queue.position !== null);
  const isReadable = first.record.status !== "failed";
  let isSaving = false;
  let isPaused = false;

  /** A key or a click that was meant for what stood here before must not accept what has just appeared. */
  function pause() {
    isPaused = true;
    setTimeout(() => {
      isPaused = false;
      foot.querySelector(".primary")?.removeAttribute("disabled");
    }, pauseMs);
  }

  /** @param {"next" | "previous"} direction */
  async function move(direction) {
    const neighbour = (await place())[direction];
    if (!signal.aborted) {
      location.assign(withQuery(neighbour ? `#/review/${neighbour}` : "#/review", { flag }));
    }
  }
  /** @param {"next" | "previous"} direction */
  const skip = (direction) => isInQueue && !sheet.isBusy() && move(direction);

  /** @param {Correction} correction */
  async function save(correction) {
    if (isSaving || (isPaused && correction.decision === "accept")) {
      return;
    }
    isSaving = true;
    try {
      sheet.close(await post(`records/${id}/review`,
        { ...correction, revision: sheet.stored.revision, reviewer: reviewer() }));
      toast(correction.decision
        ? [`${label(correction.decision)}ed `, h("a", { href: `#/records/${id}` }, name())] : "Saved");
      followsDecision = Boolean(correction.decision) && isInQueue;
      await (followsDecision ? move("next") : countWaiting());
    } catch (error) {
      if (error instanceof ApiError && error.code === "stale") {
        sheet.update(await get(`records/${id}`));
        error.message = staleAdvice;
        pause();
      }
      throw error;
    } finally {
      isSaving = false;
      drawBars();
    }
  }

  const accept = () => !verdicts && isReadable && !sheet.isBusy() && save({ decision: "accept" });
  async function reject() {
    const note = h("input", { maxlength: 500, autocomplete: "off" });
    if (!sheet.isBusy() && await ask(`Reject ${name()}?`,
      [h("p", {}, "The record stays in the workspace, and out of exports."), labelled("Reason (optional)", note)],
      { confirm: "Reject", danger: true })) {
      await save({ decision: "reject", note: note.value });
    }
  }

  function drawBars() {
    const { standing } = sheet.stored;
    fill(head, h("h1", { class: "clip" }, name()), badge(standing),
      confidenceChip(sheet.stored.record.confidence, "the person and all the roles were"),
      isInQueue && h("div", { class: "queue" },
        h("span", { class: "muted" }, flag && `${label(flag)}: `,
          queue.position ? `${number(queue.position)} of ${number(queue.total)}` : `${number(queue.total)} waiting`),
        iconButton("left", "Previous in the queue", () => skip("previous")),
        iconButton("right", "Next in the queue", () => skip("next"))));
    const verb = standing === "accepted" ? "Confirm" : "Accept";
    fill(foot, verdicts ?? [
      h("span", { class: "muted small hints", hidden: sheet.roles.length === 0 },
        keyHint("J"), keyHint("K"), "choose a role", keyHint("E"), "edit it"),
      button(["Reject", keyHint("R")], reject, { disabled: standing === "rejected" }),
      isReadable && button([icon("check"), isInQueue ? `${verb} and next` : verb, keyHint("A")], accept,
        { class: "button primary", disabled: isPaused })]);
  }

  if (followsDecision) {
    followsDecision = false;
    pause();
  }
  drawBars();
  onKeys({
    j: () => sheet.select(sheet.selected + 1),
    k: () => sheet.select(sheet.selected - 1),
    e: () => sheet.editRole(),
    n: () => sheet.addRole(),
    x: () => sheet.removeRole(),
    p: () => sheet.editPerson(),
    t: sheet.source.switchView,
    a: accept,
    r: reject,
    "[": () => skip("previous"),
    "]": () => skip("next"),
  }, signal);
  requestAnimationFrame(() => sheet.begin());

  return {
    title: name(),
    node: h("div", { class: "review-page" }, sheet.source.node,
      h("section", { class: "verdict" }, head, sheet.alerts, sheet.node, foot)),
  };
}
