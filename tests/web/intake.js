// Uploading, downloading, filtering, following links and reading traces. test_intake.py makes the files.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { button, context, expectError, folder, heading, page, play, tab, url } from "./driver.js";

const drop = (...names) => page.locator("input[type=file]").setInputFiles(names.map((name) => `${folder}/${name}`));
const row = (...texts) => texts.reduce((rows, hasText) => rows.filter({ hasText }), page.getByRole("row"));
const exportCard = () => page.locator(".card", { has: page.getByRole("heading", { name: "Export" }) });

async function anEmptyDownloadIsExplainedAndNotSaved() {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await page.goto(url);
  await button("CSV").click();
  await exportCard().getByText("Nothing to download: no record is accepted yet.").waitFor();
  await exportCard().getByRole("link", { name: "Needs review: 1 record" }).click();
  await heading("Records");
  assert.deepEqual(downloads, []);
}

async function everyFileIsListedAfterAReload() {
  expectError(/status of 413/);
  await tab("Overview");
  await heading("Overview");
  await drop("spring.zip", "huge.pdf");
  await page.getByText("Not taken: huge.pdf.").waitFor();
  await page.getByText("3 CVs read").waitFor();
  await page.reload();
  await page.getByRole("link", { name: "1 refused" }).click();
  await row("huge.pdf", "Refused", "limit of 1 MB").waitFor();
  await page.getByText("1–1 of 1").waitFor();
  await page.getByLabel("Outcome").selectOption("");
  await row("spring.zip/<b>notes.json", "Skipped", "Not a CV").waitFor();
  await row("spring.zip/okafor.txt", "Accepted", "Maya Okafor").waitFor();
  await row("spring.zip/torn.pdf", "Failed").waitFor();
  await page.getByRole("searchbox").fill("COPY");
  await page.getByText("1–1 of 1").waitFor();
  await row("Duplicate", "The same file as spring.zip/okafor.txt").getByRole("link").click();
  await heading("Maya Okafor");
}

async function aDownloadSaysWhatItHeldBack() {
  await tab("Overview");
  await Promise.all([page.waitForEvent("download"), button("Excel").click()]);
  await exportCard().getByText("Downloaded 1 record.").waitFor();
  assert.deepEqual(await exportCard().getByRole("listitem").allTextContents(), [
    "1 role that only a profile has, until a person accepts the record", "Failed: 1 record", "Needs review: 1 record"]);
}

async function filesDroppedWhileTheServerIsDownAreNotTaken() {
  expectError(/ERR_INTERNET_DISCONNECTED/);
  await drop("moss.txt");
  await page.getByText("1 CV read").waitFor();
  await context.setOffline(true);
  await drop("ray.txt", "dunn.txt");
  await page.getByText("Not taken: ray.txt, dunn.txt. The server does not answer.").waitFor();
  assert.equal(await page.getByText(/CVs? read|Reading|Sending/).count(), 0);
  await context.setOffline(false);
  await button("Send again").click();
  await page.locator(".arrivals li", { hasText: "Cal Dunn" }).waitFor();
  await page.locator(".arrivals li", { hasText: "Ben Ray" }).waitFor();
  assert.equal(await page.getByText("Not taken").count(), 0);
}

async function recordsAreFilteredByFlag() {
  await tab("Records");
  await page.getByText("1–6 of 6").waitFor();
  await page.getByLabel("Flag").selectOption({ label: "Start after end (1)" });
  await page.getByText("1–1 of 1").waitFor();
  await page.reload();
  await row("Tomas Lindqvist").waitFor();
  await page.getByLabel("Status").selectOption("accepted");
  await heading("No records found");
  assert.equal(await page.getByLabel("Flag").locator(":checked").textContent(), "Start after end (0)");
}

async function aTraceOpensWithWhy() {
  await tab("Traces");
  await row("lindqvist.txt", "claude").getByRole("link").click();
  await heading("Why it went to review");
  const reason = page.locator(".notice", { hasText: "Start after end" });
  await reason.getByText("Senior Data Engineer at Northgate Bank").waitFor();
  assert.ok((await reason.boundingBox()).y < (await page.locator(".story").boundingBox()).y);
  await button("Show the step", reason).click();
  await page.locator("details[open]:focus-within", { hasText: "ends before it starts" }).waitFor();

  await tab("Traces");
  await row("okafor.txt").getByRole("link").click();
  await heading("Trace");
  assert.equal(await page.getByRole("heading", { name: "Why it" }).count(), 0);
}

async function aComparisonShowsOldThenNew() {
  await tab("Traces");
  await row("lindqvist.txt", "claude").getByRole("checkbox").check();
  await row("lindqvist.txt", "built-in").getByRole("checkbox").check();
  await button("Compare the two").click();
  await heading("Older");
  const [left, right] = await page.locator(".run").allTextContents();
  assert.ok(left.includes("built-in") && right.includes("claude"));
  // The newer run matched the employer, so one flag went. Those after it moved up, and are no news.
  const flags = await row(/^Flag \d/).evaluateAll((rows) =>
    rows.map(({ cells }) => [cells[1].textContent, cells[2].textContent]));
  assert.ok(flags.some(([older, newer]) => older.includes("Northgate Bank") && newer === "none"), String(flags));
  assert.ok(!/Harbour|ends before/.test(String(flags)), String(flags));
}

async function aCopiedLinkWorksFromAnotherSite() {
  await tab("Records");
  await row("Maya Okafor").getByRole("link").click();
  await heading("Maya Okafor");
  const { origin, hash } = new URL(page.url());
  const site = createServer((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(`
    <a href="${origin}/${hash}">Record</a> <a href="${origin}/?token=stale${hash}">Stale</a>
    <a href="${origin}/api/overview">Data</a> <iframe src="${origin}/${hash}"></iframe>`));
  await once(site.listen(0, "127.0.0.1"), "listening");
  const visitor = await (await context.browser().newContext()).newPage();
  async function follow(name) {
    // To a browser, localhost is another site than 127.0.0.1.
    await visitor.goto(`http://localhost:${site.address().port}/`);
    assert.equal(await visitor.frameLocator("iframe").getByText("rolecall").count(), 0);
    await visitor.getByRole("link", { name }).click();
  }
  try {
    await follow("Record");
    await heading("This workspace needs its token", visitor);
    await visitor.goto(url);
    await heading("Overview", visitor);
    await follow("Stale");
    await heading("This workspace needs its token", visitor);
    await follow("Data");
    await visitor.getByText("wrong_token").waitFor();
    await follow("Record");
    await heading("Maya Okafor", visitor);
  } finally {
    await visitor.close();
    site.close().closeAllConnections();
  }
}

async function oneCvDoesNotWaitBehindAnArchive() {
  await tab("Uploads");
  await heading("Uploads");
  await drop("stalled.zip");
  await row("stalled.zip/0.txt", "Waiting").waitFor();
  await drop("duarte.txt");
  await row("duarte.txt", "Ines Duarte").waitFor();
  assert.equal(await row("stalled.zip", "Waiting").count(), 9);
}

await play({
  intake: [anEmptyDownloadIsExplainedAndNotSaved, everyFileIsListedAfterAReload, aDownloadSaysWhatItHeldBack,
    filesDroppedWhileTheServerIsDownAreNotTaken, recordsAreFilteredByFlag, aTraceOpensWithWhy,
    aComparisonShowsOldThenNew, aCopiedLinkWorksFromAnotherSite, oneCvDoesNotWaitBehindAnArchive],
});
