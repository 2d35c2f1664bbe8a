// The lines that a role is to cite, given those from which a reviewer selected its values.

/** @import { Line, Role } from "../types.js" */

/** @typedef {[first: number, last: number]} Span */

/** Its evidence, less a heading that other roles may share. @param {Role | undefined} role */
export const ownLines = (role) =>
  role?.evidence.slice(role.heading?.split("\n").length ?? 0).map(({ line }) => line) ?? [];

/** Further apart than this, two lines are not of one entry's head. */
const longestGap = 4;

/**
 * @param {Record<string, Span>} spans By field.
 * @param {number[]} own The lines that the role has so far.
 * @param {(line: number) => boolean} isOthers Whether another role cites the line.
 * @param {Line[]} lines
 * @returns {{first: number, last: number, heading?: number, duties: string[]}} `duties` are the bullets that it gained.
 */
export function citation({ employer, ...rest }, own, isOthers, lines) {
  /** @param {number[]} some @param {number[]} more */
  function adjoin(some, more) {
    const [from, to] = [Math.min(Math.max(...some), Math.max(...more)), Math.max(Math.min(...some), Math.min(...more))];
    return to - from <= longestGap && Array.from({ length: Math.max(to - from - 1, 0) }, (_, at) => from + 1 + at)
      .every((line) => !isOthers(line));
  }
  let cited = Object.values(rest).flat();
  if (cited.length === 0 || (own.length > 0 && adjoin(cited, own))) {
    cited = [...cited, ...own];
  }
  const isHeading = employer && cited.length > 0 && !cited.includes(employer[0])
    && (isOthers(employer[0]) || !adjoin(cited, employer));
  cited = isHeading ? cited : [...cited, ...employer ?? []];
  let last = Math.max(...cited);
  const duties = [];
  for (let next = lines[last]; own.length === 0 && next?.text.startsWith("• ") && !isOthers(last + 1);) {
    duties.push(next.text);
    next = lines[++last];
  }
  return { first: Math.min(...cited), last, heading: isHeading ? employer[0] : undefined, duties };
}
