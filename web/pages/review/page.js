// One record under review, and the way through the queue.

/** @import { Correction, CvText, Queue, Route, Stored, View } from "../types.js" */
import { ApiError, get, post, withQuery } from "../api.js";
import { countWaiting, reviewer } from "../chrome.js";
import { fill, h, icon, onKeys } from "../dom.js";
import { ask, badge, button, emptyState, iconButton, keyHint, labelled, toast } from "../widgets.js";
import { fileName, label, number, time } from "../words.js";
import { confidenceChip } from "./sections.js";
import { Sheet } from "./sheet.js";
import { stepName, undo, undoAndReturn } from "./undo.js";

const staleAdvice = "Someone else changed this record meanwhile, so nothing was saved. It now shows their changes: "
  + "look them over, and try again.";

/** Longer than a double click, and shorter than anyone takes to check a record. */
export const pauseMs = 700;

/** The record that was just decided, until the page that takes its place is shown. */
let justDecided = /** @type {Stored | null} */ (null);

function takeJustDecided() {
  const decided = justDecided;
  justDecided = null;
  return decided;
}

/** @param {Stored} stored */
const nameOf = ({ record }) => record.person.name ?? fileName(record.source.path);

/** @param {Stored} stored @param {() => unknown} action */
const undoButton = (stored, action) => button([icon("undo"), "Undo", keyHint("U")], action,
  { class: "button quiet", title: `Undo the ${stepName(stored)} of ${nameOf(stored)}` });

/** Leads to the first record that waits. @param {Route} route @returns {Promise<View>} */
export async function queuePage({ query, signal }) {
  const flag = query.get("flag");
  const { next } = /** @type {Queue} */ (await get("queue", { flag }));
  if (next && !signal.aborted) {
    location.replace(withQuery(`#/review/${next}`, { flag }));
  }
  const advice = flag ? [`None has the flag “${label(flag)}”. `, h("a", { href: "#/review" }, "See the whole queue")]
    : ["A record comes here when a check flags it. ", h("a", { href: "#/" }, "Add more CVs")];
  const empty = !next && emptyState("check", "No record awaits review", advice);
  const decided = empty && takeJustDecided();
  if (decided) {
    const back = undoButton(decided, () => {
      back.disabled = true;
      return undoAndReturn(decided, flag);
    });
    empty.append(back);
    onKeys({ u: () => back.click() }, signal);
  }
  return { title: "Review", node: h("div", { class: "page" }, empty) };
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
  const name = () => nameOf(sheet.stored);
  const isInQueue = !verdicts && (page === "review" || queue.position !== null);
  const note = h("input", { maxlength: 500, autocomplete: "off" });
  const decidedBefore = takeJustDecided();
  /** Taken on this page, and not undone. */
  let steps = 0;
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

  /** One at a time. If the record has changed meanwhile, it is shown as it now is. @param {() => Promise<void>} work */
  async function change(work) {
    if (isSaving) {
      return;
    }
    isSaving = true;
    try {
      await work();
    } catch (error) {
      if (error instanceof ApiError && error.code === "stale") {
        const { editing } = sheet;
        sheet.update(await get(`records/${id}`));
        error.message = staleAdvice;
        steps = 0;
        pause();
        if (editing && !editing.node.isConnected && !sheet.editing) {
          toast(staleAdvice, "failure");
        }
      }
      throw error;
    } finally {
      isSaving = false;
      drawBars();
    }
    // Only now, as the change is already drawn, and a key that is pressed during it is dropped.
    await countWaiting();
  }

  /** @param {"review" | "reopen"} action @param {Correction} content */
  async function step(action, content) {
    const { revision } = sheet.stored;
    sheet.close(await post(`records/${id}/${action}`, { ...content, revision, reviewer: reviewer() }));
    steps += sheet.stored.revision > revision ? 1 : 0;
  }

  /** @param {Correction} correction */
  async function save(correction) {
    const { decision } = correction;
    if (isPaused && decision === "accept") {
      return;
    }
    await change(async () => {
      await step("review", correction);
      toast(decision ? [`${label(decision)}ed `, h("a", { href: `#/records/${id}` }, name())] : "Saved");
      justDecided = decision && isInQueue ? sheet.stored : null;
      if (justDecided) {
        await move("next");
      }
    });
  }

  const reopen = () => !sheet.isBusy() && change(async () => {
    await step("reopen", {});
    toast("Reopened. It is out of exports until it is accepted.");
  });

  /** What this page did, else the decision that led to it, else whatever was last done to this record. */
  const toUndo = () => (steps === 0 && decidedBefore ? decidedBefore : sheet.stored);
  async function undoLast() {
    const stored = toUndo();
    if (!stored.step_to_undo || sheet.isBusy()) {
      return;
    }
    if (stored === decidedBefore) {
      await change(() => undoAndReturn(stored, flag));
      return;
    }
    const last = stored.reviews.findLast(({ action, undone }) => action !== "undo" && !undone);
    if (steps > 0 || await ask(`Undo the last ${stepName(stored)}?`,
      h("p", {}, last && `${last.reviewer} made it on ${time(last.at)}. `, "The history keeps both."),
      { confirm: "Undo" })) {
      await change(async () => {
        sheet.close(await undo(stored));
        steps = Math.max(steps - 1, 0);
      });
    }
  }

  const accept = () => !verdicts && isReadable && !sheet.isBusy() && save({ decision: "accept" });
  async function reject() {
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
    const isDecided = standing === "accepted" || standing === "rejected";
    fill(foot, toUndo().step_to_undo && undoButton(toUndo(), undoLast), verdicts ?? [
      h("span", { class: "muted small hints", hidden: sheet.roles.length === 0 || isDecided },
        keyHint("J"), keyHint("K"), "role", keyHint("E"), "edit"),
      isDecided && button("Reopen", reopen, { title: "Send it back to review, with its flags" }),
      button(["Reject", keyHint("R")], reject, { disabled: standing === "rejected" }),
      isReadable && button([icon("check"), isInQueue ? `${verb} and next` : verb, keyHint("A")], accept,
        { class: "button primary", disabled: isPaused })]);
  }

  if (decidedBefore) {
    pause();
  }
  drawBars();
  onKeys({
    j: () => sheet.select(sheet.selected + 1),
    k: () => sheet.select(sheet.selected - 1),
    e: () => sheet.editRole(sheet.selected),
    n: () => sheet.open("new role"),
    x: () => sheet.removeRole(),
    p: () => sheet.editPerson(),
    d: () => sheet.goToDoubt(sheet.doubt + 1),
    D: () => sheet.goToDoubt(sheet.doubt - 1),
    ...Object.fromEntries([..."123456789"].map((digit, index) => [digit, () => sheet.choose(index)])),
    t: () => sheet.source.switchView(),
    "+": () => sheet.source.zoomBy(1),
    "=": () => sheet.source.zoomBy(1),
    "-": () => sheet.source.zoomBy(-1),
    u: undoLast,
    a: accept,
    r: reject,
    "[": () => skip("previous"),
    "]": () => skip("next"),
  }, signal);
  requestAnimationFrame(() => signal.aborted || sheet.begin());

  return {
    title: name(),
    node: h("div", { class: "review-page" }, sheet.source.node,
      h("section", { class: "verdict" }, head, sheet.alerts, sheet.node, foot)),
  };
}
