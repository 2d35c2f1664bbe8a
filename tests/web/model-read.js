// One record from its first view to an audit, under a reviewer's own token. test_model_read.py makes it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { button, expectError, folder, heading, page, play, press, tab, url } from "./driver.js";

const { token, binary } = JSON.parse(await readFile(`${folder}/given.json`, "utf8"));
const record = page.locator(".record");
const field = (name) => page.locator(`.editor [name=${name}]`);
const standing = (name) => page.locator(".pane-head .badge").getByText(name).waitFor();

async function showsAsText(within, ...texts) {
  for (const text of texts) {
    await within.getByText(text).first().waitFor({ state: "attached" });
  }
  assert.equal(await page.locator(":is(main, #top) :is(script, img:not(.brand img), b:not(.bar b))").count(), 0);
}

async function openRecord() {
  await tab("Records");
  await showsAsText(page, "<img src=x onerror=alert(2)>.txt", "<script>alert(1)</script>");
  await page.locator(".row-link").click();
  await heading("Maya Okafor");
}

async function downloaded(name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
  return readFile(await download.path(), "utf8");
}

async function nothingIsExported() {
  await tab("Overview");
  await button("JSON Lines").click();
  await page.getByText("Nothing to download").waitFor();
}

async function theWholeProfileIsShownAsText() {
  await page.goto(`${new URL(url).origin}/?token=${token}`);
  await openRecord();
  await showsAsText(record, "Web <script>alert(1)</script> Ltd", "Wrote <b>bold</b> Python.", "<b>quillon</b>",
    "Bachelor's", "Certified <b>Kubernetes</b> Administrator", "Deutsch", "B2", "one <b>month</b>");
  assert.match(await downloaded("Original"), /^Maya Okafor/);
  await button("Deutsch").click();
  await page.locator(".pointed").getByText("(B2)").waitFor();

  await page.getByRole("link", { name: "Trace", exact: true }).click();
  await heading("Trace");
  await showsAsText(page, "<img src=x onerror=alert(2)>", "<script>alert(1)</script>");
  await tab("Unmatched");
  await showsAsText(page, "<script>alert(1)</script>");
}

async function eachPartIsCorrectedUnderTheTokensName() {
  await openRecord();
  for (const [part, name, value] of [["role 1", "start", "3 March 2022"], ["the languages", "level", "C1"],
    ["the certificates", "issuer", "<b>CNCF</b>"], ["the education", "degree", "MSc Statistics"],
    ["the own fields", "notice_period", "two months"]]) {
    await button(`Edit ${part}`).click();
    await field(name).fill(value);
    await page.reload();
    await button("Save").click();
    await page.locator(".editor").waitFor({ state: "detached" });
  }
  await showsAsText(page.locator(".history"), "Ana <b>Silva</b> changed the notice period from one <b>month</b> to two",
    "<b>CNCF</b>", "from Deutsch, B2 to Deutsch, C1");
}

async function undoAndReopenWithdrawIt() {
  await nothingIsExported();
  await openRecord();
  await press("a");
  await heading("No record awaits review");
  await tab("Overview");
  const { roles, languages, certifications, education, custom } = JSON.parse(await downloaded("JSON Lines"));
  assert.deepEqual(
    [roles[0].start.value, roles[2].origin, languages[0].level, certifications[0].issuer, education[0].level,
      custom.notice_period.value],
    ["2022-03-03", "enrichment", "C1", "<b>CNCF</b>", 7, "two months"]);

  await openRecord();
  await press("u", "Enter");
  await standing("Needs review");
  await nothingIsExported();
  await openRecord();
  await press("a");
  await heading("No record awaits review");
  await openRecord();
  await button("Reopen").click();
  await standing("Needs review");
  await nothingIsExported();
  await openRecord();
  await press("u", "Enter");
  await standing("Accepted");
}

async function anAuditThatFindsItWrongWithdrawsIt() {
  await tab("Audit");
  await button("Draw a sample").click();
  await button("Draw").click();
  await page.getByRole("link", { name: "Check 1 record" }).click();
  await button("Wrong").click();
  await page.getByRole("row", { name: "claude-haiku-5-5 1 1 1 100%" }).waitFor();
  await nothingIsExported();
  await tab("Review");
  await page.locator(".alerts").getByText("An audit found it wrong.").waitFor();
}

async function aRevokedTokenEndsAnOpenPage() {
  expectError(/status of 401/);
  await page.waitForLoadState("networkidle");
  execFileSync(binary, ["token", "revoke", "Ana <b>Silva</b>"], { cwd: folder });
  await press("a");
  await page.getByText("out of date or revoked").waitFor();
  await standing("Needs review");
  await page.reload();
  await heading("This workspace needs its token");
}

await play({
  "model-read": [theWholeProfileIsShownAsText, eachPartIsCorrectedUnderTheTokensName, undoAndReopenWithdrawIt,
    anAuditThatFindsItWrongWithdrawsIt, aRevokedTokenEndsAnOpenPage],
});
