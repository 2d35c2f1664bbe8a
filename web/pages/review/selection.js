// Selecting words of the CV with the pointer, on its pages or in its text. The focus stays in the form that takes them.

/** @import { Box, CvText, DateRange, Line, PrintedWord } from "../types.js" */

/** A run of a line's text between spaces. @typedef {{line: number, text: string, begin: number, box?: Box}} Token */
/**
 * @typedef {object} Selection
 * @property {string} text
 * @property {number} first Its first line, from 1.
 * @property {number} last
 * @property {DateRange} [range] The dates that it holds, or is a part of.
 * @property {"part" | "exact" | "more"} [ofRange] How much of them it is.
 * @property {boolean} isExtension It takes the place of the last one.
 */

/** In pixels: a drag often starts just beside its first word. */
const reach = 24;

/** Its letters and digits. @param {string} text */
export const squashed = (text) => text.normalize("NFKC").toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, "");

/** @param {Token[]} tokens Of one line. @param {Box} frame @param {PrintedWord[]} words Of its page. */
function place(tokens, frame, words) {
  const within = words.filter(({ box }) => Math.abs(box.top + box.bottom - frame.top - frame.bottom)
    <= frame.bottom - frame.top && box.right > frame.left && box.left < frame.right)
    .toSorted(({ box: a }, { box: b }) => (2 * Math.abs(a.top - b.top) > a.bottom - a.top ? a.top - b.top
      : a.left - b.left));
  const signature = (/** @type {string} */ text) => squashed(text) || text;
  for (const token of tokens) {
    const own = signature(token.text);
    // A word that was hyphenated or letter-spaced is found by its start.
    const at = [within.findIndex(({ text }) => signature(text) === own),
      within.findIndex(({ text }) => text && own.startsWith(signature(text)))].find((index) => index >= 0);
    token.box = at === undefined ? undefined : within.splice(at, 1)[0]?.box;
  }
}

/** Each line's tokens. @param {Line[]} lines @param {PrintedWord[]} words @returns {Token[][]} */
export function tokensOf(lines, words) {
  /** @type {PrintedWord[][]} */
  const byPage = [];
  words.forEach((word) => (byPage[word.page] ??= []).push(word));
  return lines.map(({ text, page, box }, index) => {
    const tokens = [...text.matchAll(/\S+/g)]
      .map((found) => ({ line: index + 1, text: found[0], begin: found.index }));
    if (box) {
      place(tokens, box, byPage[page] ?? []);
    }
    return tokens;
  });
}

/** Without the bullet, comma or bracket that clings to its ends. @param {string} text */
function trimmed(text) {
  const bare = text.replace(/^[\s•·|,;:–—-]+|[\s•·|,;:–—-]+$/g, "").replace(/^\(([^()]*)\)?$/, "$1");
  return bare.includes("(") ? bare : bare.replace(/\)$/, "");
}

/** @param {Token[]} tokens @param {DateRange[]} dates @param {boolean} isExtension @returns {Selection} */
function selectionOf(tokens, dates, isExtension) {
  const text = trimmed(tokens.map((token, at) =>
    (at > 0 && token.line !== tokens[at - 1]?.line ? `\n${token.text}` : ` ${token.text}`)).join(""));
  const [first, last] = [tokens[0]?.line ?? 0, tokens.at(-1)?.line ?? 0];
  const own = squashed(text);
  const range = dates.find(({ line, written }) => own && first <= line && line <= last
    && (squashed(written).includes(own) || own.includes(squashed(written))));
  const excess = range ? Math.sign(own.length - squashed(range.written).length) : NaN;
  const ofRange = /** @type {const} */ (["part", "exact", "more"])[excess + 1];
  return { text, first, last, range, ofRange, isExtension };
}

/**
 * A drag or a click selects whole words, and a click with Shift extends the last selection.
 * @param {HTMLElement} body Holds the words' elements, each with its token's index in `data-at`.
 * @param {Token[]} tokens
 * @param {CvText} text
 * @param {() => ((selection: Selection) => void) | null} taker Nothing is selected while it gives none.
 */
export function selectWords(body, tokens, { dates }, taker) {
  let anchor = -1;

  /** @param {MouseEvent} event */
  function nearest({ target, clientX: x, clientY: y }) {
    const words = target instanceof Element ? target.closest(".paper, li")?.querySelectorAll("[data-at]") : null;
    let best = { at: -1, distance: reach };
    for (const word of words ?? []) {
      const { left, top, right, bottom } = word.getBoundingClientRect();
      // The row counts for more, as rows lie closer together than words are long.
      const distance = Math.hypot(Math.max(left - x, x - right, 0), 4 * Math.max(top - y, y - bottom, 0));
      best = distance < best.distance ? { at: Number(word.getAttribute("data-at")), distance } : best;
    }
    return best.at;
  }
  /** @param {number} from @param {number} to */
  const paint = (from, to) => body.querySelectorAll("[data-at]").forEach((word) => {
    const at = Number(word.getAttribute("data-at"));
    word.classList.toggle("chosen", Math.min(from, to) <= at && at <= Math.max(from, to));
  });

  body.addEventListener("mousedown", (down) => {
    if (!taker() || down.button !== 0 || down.target === body) {
      return;
    }
    down.preventDefault();
    let end = nearest(down);
    // The second click of a double one would put the same word into the next field.
    if (end < 0 || down.detail > 1) {
      return;
    }
    const isExtension = down.shiftKey && anchor >= 0;
    anchor = isExtension ? anchor : end;
    paint(anchor, end);
    const drag = new AbortController();
    addEventListener("mousemove", (move) => {
      const at = nearest(move);
      if (at >= 0 && at !== end) {
        paint(anchor, end = at);
      }
    }, { signal: drag.signal });
    addEventListener("mouseup", () => {
      drag.abort();
      taker()?.(selectionOf(tokens.slice(Math.min(anchor, end), Math.max(anchor, end) + 1), dates, isExtension));
    }, { signal: drag.signal });
  });
}
