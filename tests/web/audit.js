// An audit from the draw to its figures, under a reviewer's own token. test_audit_page.py makes the records.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { button, expectError, folder, heading, page, play, press, tab, url } from "./driver.js";

const openWithTokenOf = async (name) =>
  page.goto(`${new URL(url).origin}/?token=${await readFile(`${folder}/${name}.token`, "utf8")}`);

/** Waits until a verdict may be given. */
async function recordWith(left) {
  await page.getByText(`${left} to check`).waitFor();
  await page.locator(".pane-foot .primary:enabled").waitFor();
}

async function draw() {
  await openWithTokenOf("ana");
  await page.locator("#top").getByText("Ana Silva").waitFor();
  assert.equal(await button("Set your name").count(), 0);
  await tab("Audit");
  await heading("No audit yet");
  await button("Draw a sample").click();
  await page.getByLabel("Records").fill("3");
  await page.getByLabel("Seed").fill("7");
  await press("Enter");
  await page.getByText("A sample of 3 of the 8 records").waitFor();
  await page.getByRole("link", { name: "Check 3 records" }).click();
}

async function check() {
  await recordWith(3);
  assert.equal(await page.getByRole("button", { name: "Confirm" }).count(), 0);
  assert.equal(await page.getByText(/^Confidence/).locator("visible=true").count(), 0);
  await press("y");
  await recordWith(2);
  await press("p");
  await page.locator(".editor [name=name]").fill("Maya Okafor-Bell");
  await press("Enter");
  await heading("Maya Okafor-Bell");
  await press("y");
  await page.getByText("so it counts as wrong").waitFor();
  await press("w");
  await recordWith(1);
  await button("Right").click();
}

async function readTheFigures() {
  await page.getByText("1 of 3 checked were wrong: 33.3%. With 95% confidence, between 6.1% and 79.2%").waitFor();
  await page.getByText("no number of checks will show that. With no further error, 107 more would.").waitFor();
  await page.getByRole("row", { name: "built-in 8 3 1 33.3% 6.1% to 79.2%" }).waitFor();
  await heading("Found wrong");
  await page.evaluate(() => location.assign("#/audit?bound=0.7"));
  await button("Draw 4 more").click();
  await page.getByRole("link", { name: "Check 4 records" }).waitFor();
}

async function lookOnly() {
  expectError(/status of 403/);
  await openWithTokenOf("reporting");
  await page.getByText("Read-only").waitFor();
  await tab("Audit");
  await page.getByRole("link", { name: "Check 4 records" }).click();
  await page.locator(".pane-foot .primary:enabled").waitFor({ state: "attached" });
  assert.equal(await page.getByRole("button", { name: /^(Edit|Add|Remove|Right|Wrong)/ }).count(), 0);
  await press("e", "y");
  await page.getByText("Your token is read-only").waitFor();
  assert.equal(await page.locator(".editor").count(), 0);
}

await play({ audit: [draw, check, readTheFigures, lookOnly] });
