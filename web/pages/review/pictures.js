// The CV's pages as pictures: whole, and a few words of one enlarged.

/** @import { Box } from "../types.js" */
import { objectUrl } from "../api.js";
import { h } from "../dom.js";

/** Of the longer side: enough for a page that fills half a dense screen, and for one that is enlarged. */
const pixels = { usual: 2000, sharp: 3600 };

/** @param {Box} box @param {{width: number, height: number}} page */
export const placed = (box, { width, height }) => ({
  left: `${100 * box.left / width}%`,
  top: `${100 * box.top / height}%`,
  width: `${100 * (box.right - box.left) / width}%`,
  height: `${100 * (box.bottom - box.top) / height}%`,
});

/** @param {Box[]} boxes @returns {Box} */
export const around = (boxes) => ({
  left: Math.min(...boxes.map(({ left }) => left)),
  top: Math.min(...boxes.map(({ top }) => top)),
  right: Math.max(...boxes.map(({ right }) => right)),
  bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
});

/** Gives each picture's address, and asks for it once. @param {string} id @param {AbortSignal} signal */
export function pagePictures(id, signal) {
  /** @type {Map<string, Promise<string>>} */
  const asked = new Map();
  // A picture may still be loading when its page is left.
  const release = (/** @type {string} */ address) => setTimeout(() => URL.revokeObjectURL(address), 10_000);
  signal.addEventListener("abort", () => asked.forEach((address) => address.then(release, () => {})));
  return (/** @type {number} */ page, /** @type {keyof typeof pixels} */ quality) => {
    const path = `records/${id}/pages/${page}?pixels=${pixels[quality]}`;
    const address = asked.get(path) ?? objectUrl(path);
    asked.set(path, address);
    return address;
  };
}

/** @param {string} address @param {Box} box @param {{width: number}} page */
export async function enlargement(address, box, page) {
  const picture = h("img", { src: address });
  await picture.decode();
  const margin = 4;
  const scale = picture.naturalWidth / page.width;
  const [width, height] = [box.right - box.left + 2 * margin, box.bottom - box.top + 2 * margin];
  const canvas = h("canvas", { class: "enlarged", role: "img", "aria-label": "The flagged words, enlarged",
    width: Math.round(width * scale), height: Math.round(height * scale), style: { width: `${4 * width}px` } });
  canvas.getContext("2d")?.drawImage(picture, (margin - box.left) * scale, (margin - box.top) * scale);
  return canvas;
}
