// Calls to the JSON API. The token is kept by this origin alone, and sent only as a header.

/** @import { Conflict, Problem } from "./types.js" */

const address = new URL(location.href);
const givenToken = address.searchParams.get("token");
if (givenToken) {
  localStorage.setItem("token", givenToken);
  address.search = "";
  history.replaceState(null, "", address);
}

export class ApiError extends Error {
  /** @param {{code: string, message: string, problems?: Problem[], conflicts?: Conflict[]}} error */
  constructor({ code, message, problems = [], conflicts = [] }) {
    super(message);
    this.code = code;
    this.problems = problems;
    this.conflicts = conflicts;
  }
}

/** @typedef {Record<string, string | number | boolean | null | undefined>} Parameters */

/** Leaves out what is unset. @param {string} path @param {Parameters} parameters */
export function withQuery(path, parameters) {
  const set = Object.entries(parameters).filter(([, value]) => value);
  const query = new URLSearchParams(set.map(([name, value]) => [name, String(value)])).toString();
  return query ? `${path}?${query}` : path;
}

/** @returns {never} */
function unreachable() {
  throw new ApiError({ code: "unreachable", message: "The server does not answer. Is rolecall serve running?" });
}

/** @param {string} path @param {RequestInit} [options] */
async function call(path, options) {
  const headers = { ...options?.headers, Authorization: `Bearer ${localStorage.getItem("token")}` };
  const response = await fetch(`/api/${path}`, { ...options, headers }).catch(unreachable);
  if (!response.ok) {
    // A proxy answers for a server that is down, and not in JSON.
    throw new ApiError((await response.json().catch(unreachable)).error);
  }
  return response;
}

/** @template Answer @param {string} path @param {Parameters} parameters @returns {Promise<Answer>} */
export async function get(path, parameters = {}) {
  return (await call(withQuery(path, parameters))).json();
}

/** @param {string} path @param {File | object} content */
export function send(path, content) {
  const isFile = content instanceof File;
  const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  return call(path, { method: "POST", headers, body: isFile ? content : JSON.stringify(content) });
}

/** @template Answer @param {string} path @param {File | object} content @returns {Promise<Answer>} */
export async function post(path, content) {
  return (await send(path, content)).json();
}

/** @param {string} path */
export async function getFile(path) {
  const response = await call(path);
  const blob = await response.blob().catch(() => {
    throw new ApiError({ code: "unreachable", message: "The download was cut off, so nothing was saved." });
  });
  return { blob, headers: response.headers };
}

/** An address for what the API gives, which the caller revokes. @param {string} path */
export async function objectUrl(path) {
  return URL.createObjectURL((await getFile(path)).blob);
}

/** @param {Blob} blob @param {string} fileName */
export function save(blob, fileName) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: fileName });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string} path @param {string} fileName */
export async function download(path, fileName) {
  save((await getFile(path)).blob, fileName);
}

/**
 * Wraps a call so that only the answer to its latest use is acted on.
 * @template Answer
 * @param {() => Promise<Answer>} ask
 * @param {(answer: Answer) => void} show
 */
export function latestOnly(ask, show) {
  let latest = 0;
  return async () => {
    const own = ++latest;
    const answer = await ask();
    if (own === latest) {
      show(answer);
    }
  };
}
