// What the browser tests share: one headless Chromium, and the ways a user works it. A script that imports this is
// started by `play` in tests/support/browser.py, as: node SCRIPT CHROMIUM URL FOLDER STORY

import assert from "node:assert/strict";
import { chromium } from "playwright-core";

const [executablePath, , , story] = process.argv.slice(2);
/** The server's address with its token, and the test's own folder. */
export const [url, folder] = process.argv.slice(3);

const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
export const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
context.setDefaultTimeout(60_000);

const faults = [];
const expectedErrors = [/status of (409|422)/];
context.on("weberror", (error) => faults.push(error.error().message));
context.on("console", (message) => message.type() === "error"
  && !expectedErrors.some((pattern) => pattern.test(message.text())) && faults.push(message.text()));
context.on("request", (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()));
export const page = await context.newPage();

/** Lets the console report such an error, which would otherwise fail the story. */
export const expectError = (pattern) => expectedErrors.push(pattern);

export const heading = (name, on = page) => on.getByRole("heading", { name, exact: true }).waitFor();
export const button = (name, on = page) => on.getByRole("button", { name, exact: true });
export const tab = (name, on = page) =>
  on.getByRole("navigation").getByRole("link", { name: new RegExp(`^${name}`) }).click();

export async function press(...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

/** Takes the steps of the story that the test named. A script error, or a request to another origin, fails it. */
export async function play(stories) {
  try {
    for (const step of stories[story]) {
      await step();
    }
    assert.deepEqual(faults, []);
  } catch (error) {
    await page.screenshot({ path: `${folder}/failure.png` });
    console.error(faults, `${folder}/failure.png shows the page.`);
    throw error;
  } finally {
    await browser.close();
  }
}
