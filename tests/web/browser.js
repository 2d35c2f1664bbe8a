// Drives the pages in headless Chromium, as a reviewer would. test_browser.py starts the server and makes the files.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { context, folder, heading, page, play, press, tab, url } from "./driver.js";

const acceptButton = () => page.getByRole("button", { name: "Accept and next" });

async function upload() {
  await page.goto(url);
  await heading("Overview");
  assert.ok(!page.url().includes("token"), "the token stays out of the address bar");
  await page.locator("input[type=file]").setInputFiles([`${folder}/odd.pdf`, `${folder}/more.zip`]);
  await page.getByText("3 CVs read").waitFor();
  await page.getByRole("link", { name: "Needs review 1" }).waitFor();
}

async function correctAndAcceptByKeyboard() {
  await tab("Review");
  await heading("Tomas Lindqvist");
  await page.getByText("ends before it starts").first().waitFor();
  await page.getByAltText("Page 1").waitFor();
  assert.equal(await page.locator(".paper .cited.selected").count(), 2);

  const other = await context.newPage();
  await other.goto(page.url());
  await heading("Tomas Lindqvist", other);
  await page.bringToFront();
  await press("e", "Shift+Tab");
  await page.keyboard.type("Tern Air");
  await page.getByRole("option", { name: "C-2", selected: true }).waitFor();
  await press("Enter", "Tab", "Space", "Tab");
  await page.keyboard.type("2023-13");
  await press("Tab");
  await page.keyboard.type("March 2025");
  await press("Enter");
  await page.locator("[name=start][aria-invalid]:focus").waitFor();
  await press("Control+a");
  await page.keyboard.type("6/2023");

  // A second reviewer gets in first, and moves the role down the list. Neither one's work may be lost.
  await other.getByRole("button", { name: "Add a role" }).click();
  await other.getByLabel("Title").fill("Tutor");
  await other.getByLabel("Start").fill("2025-06");
  await other.getByRole("button", { name: "Save", exact: true }).click();
  await heading("Tutor", other);
  await other.close();

  await press("Control+Enter");
  await page.getByText("Someone else changed this record").waitFor();
  await heading("Tutor");
  await acceptButton().click({ trial: true });
  await press("Control+Enter");
  await heading("No record awaits review");
}

async function findTheCorrectionInTheExport() {
  await tab("Overview");
  const [download] = await Promise.all([page.waitForEvent("download"),
    page.getByRole("button", { name: "JSON Lines" }).click()]);
  const records = (await readFile(await download.path(), "utf8")).trim().split("\n").map((line) => JSON.parse(line));
  const { roles } = records.find(({ person }) => person.name === "Tomas Lindqvist");
  assert.deepEqual(roles.map(({ title }) => title), ["Tutor", "Senior Data Engineer", "Data Analyst"]);
  const { start, end, organisation } = roles[1];
  assert.deepEqual([start.value, end.value, organisation.id, organisation.chosen_by],
    ["2023-06", "2025-03", "C-2", "person"]);
}

async function linkInBulk() {
  await tab("Unmatched");
  await page.getByLabel("Organisation for Harbour Freight Lines").fill("Tern Air");
  await page.getByRole("option", { name: "C-2" }).click();
  await page.getByRole("button", { name: "Link 1 employer" }).click();
  await page.getByText("Linked 1 employer. 3 records changed.").waitFor();
}

async function compareTwoRuns() {
  await tab("Traces");
  await heading("Traces");
  // The files are read side by side, so their traces may stand in any order.
  for (const file of ["odd.pdf", "okafor.txt"]) {
    await page.getByRole("row").filter({ hasText: file }).getByRole("checkbox").check();
  }
  await page.getByRole("button", { name: "Compare the two" }).click();
  await page.getByRole("row", { name: "Person, name" }).getByText("Tomas Lindqvist").waitFor();
}

async function aDoublePressAcceptsOneRecord() {
  // The pause is timed by this clock, which only the test moves.
  await page.clock.install();
  await page.goto(url);
  await tab("Review");
  await heading("Ada Moss");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.postDataJSON().decision));

  await press("a");
  await heading("Ben Ray");
  await press("a");
  assert.ok(await acceptButton().isDisabled());
  await page.clock.runFor(1000);
  await press("]");
  await heading("Cal Dunn");
  await press("a");
  // From the end of the queue, the way leads back to its start.
  await heading("Ben Ray");
  await acceptButton().dblclick({ force: true });
  await press("a", "p");
  await heading("Edit the person");
  assert.deepEqual(posts, ["accept", "accept"]);
}

async function twoTabsKeepBothEdits() {
  const other = await context.newPage();
  for (const each of [page, other]) {
    await each.goto(url);
    await each.getByRole("navigation").getByRole("link", { name: "Review" }).click();
    await each.getByText("Confidence 57%").waitFor();
    await each.locator(".role").getByText("Confidence 99%").waitFor();
    await each.getByText("APP-9").waitFor();
  }
  const save = (on) => on.getByRole("button", { name: "Save", exact: true }).click();
  const edits = {
    skills: [(on) => on.getByLabel("Skills, one").fill("Python\nRust"),
      (on) => on.getByLabel("Skills, one").fill("Python\nSQL\nGo")],
    person: [(on) => on.getByLabel("Links, one").fill("first.example"),
      async (on) => on.getByLabel("Links, one").fill(`${await on.getByLabel("Links, one").inputValue()}\nb.example`)],
    education: [async (on) => {
      await on.getByLabel("Degree").fill("MSc Mathematics");
      await on.getByRole("button", { name: "Add an entry" }).click();
      await on.getByLabel("Institution").last().fill("Fenwick Academy");
    }, (on) => on.getByLabel("End").fill("2015")],
  };
  for (const [part, [first, second]] of Object.entries(edits)) {
    const edit = (on) => on.getByRole("button", { name: `Edit the ${part}` });
    await page.reload();
    await edit(page).click();
    await first(page);
    await edit(other).click();
    await second(other);
    await save(page);
    await edit(page).waitFor();
    await save(other);
    await other.getByText("Someone else changed this record").waitFor();
    await save(other);
    await edit(other).waitFor();
  }
}

await play({
  tour: [upload, correctAndAcceptByKeyboard, findTheCorrectionInTheExport, linkInBulk, compareTwoRuns],
  "double press": [aDoublePressAcceptsOneRecord],
  "two tabs": [twoTabsKeepBothEdits],
});
