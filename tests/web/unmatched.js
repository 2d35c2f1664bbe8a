// Two stewards on the Unmatched page. test_unmatched.py makes the records and the lists.

import assert from "node:assert/strict";
import { button, context, heading, page, play, tab, url } from "./driver.js";

const says = (text, on = page) => on.getByRole("status").getByText(text).waitFor();
const row = (name, on = page) => on.getByRole("row").filter({ has: on.getByText(name, { exact: true }) });
const signAs = (name) => page.evaluate((typed) => localStorage.setItem("reviewer", typed), name);

async function go(way, title) {
  await page.getByRole("group").getByRole("link", { name: way }).click();
  await heading(title);
}

async function pick(field, typed, id, on = page) {
  await on.getByLabel(field, { exact: true }).fill(typed);
  await on.getByRole("option", { name: id, selected: true }).click();
}

async function thePickerFindsPrefixesAndIds() {
  await page.goto(url);
  await signAs("Ann");
  await tab("Unmatched");
  // Various Clients Ltd has a nearest name too, by one word.
  await row("Various Clients Ltd").getByText("Various Artists").waitFor();
  await button("Choose every close name").click();
  await button("Link 1 employer").waitFor();
  await pick("Organisation for Tesco", "Sk", "C-3");
  await pick("Organisation for Harbour Freight Lines", "k-77", "K-77");
}

async function choicesSurviveBackAndAReload() {
  await page.getByRole("link", { name: "Tesco", exact: true }).click();
  await heading("Records");
  for (const returning of [() => page.goBack(), () => page.reload()]) {
    await returning();
    await button("Link 2 employers").waitFor();
    assert.equal(await page.getByLabel("Organisation for Tesco").inputValue(), "Skua Interiors");
  }
}

async function aSecondStewardIsAskedBeforeOverwriting() {
  const other = await context.newPage();
  await other.goto(page.url());
  await pick("Organisation for Tesco", "Tern", "C-2", other);
  await pick("Organisation for Harbour Freight Lines", "Tern", "C-2", other);
  await page.bringToFront();
  await button("Link 2 employers").click();
  await says("Linked 2 employers. 6 records changed.");

  await signAs("Ben");
  await other.bringToFront();
  await button("Link 2 employers", other).click();
  const conflict = other.getByRole("dialog").getByRole("listitem").filter({ hasText: "Tesco" });
  assert.match(await conflict.innerText(), /Linked to Skua Interiors \(C-3\)\s+Ann, /);
  await conflict.getByRole("checkbox").check();
  await button("Continue", other).click();
  await says("Linked 1 employer. 3 records changed.", other);
  await other.close();
  await signAs("Ann");
}

async function aCompanyIsDismissedOrAdded() {
  await button("Dismiss Various Clients Ltd").click();
  await says("Dismissed Various Clients Ltd. 0 records changed.");
  assert.equal(await row("Various Clients Ltd").count(), 0);
  await button("Undo").click();
  await says("Undone.");
  await button("Dismiss Various Clients Ltd").dblclick({ delay: 150 });
  await says("Dismissed Various");

  await button("Add Quillon").click();
  await page.getByLabel("Name", { exact: true }).fill("Quillon Labs Ltd");
  await page.getByLabel("Id", { exact: true }).fill("C-1");
  await button("Add and link").click();
  await page.getByRole("dialog").getByText("belongs to \"Northgate Bank plc\"").waitFor();
  await page.getByLabel("Id", { exact: true }).fill("C-9");
  await button("Add and link").click();
  await says("Added and linked Quillon. 1 record changed.");
  await heading("No unmatched employers");
}

async function aWrongLinkIsSeenAndUndone() {
  await go("Linked", "Linked employers");
  assert.match(await row("Tesco").innerText(), /Tern Airways Ltd\s+By a steward's alias/);
  await page.getByRole("searchbox").fill("northg");
  await row("Tesco").waitFor({ state: "detached" });
  await button("Wrong link: Northgate Bank to Northgate Bank plc").click();
  await says("Northgate Bank will never be linked to Northgate Bank plc. 1 record changed.");

  await go("Decided", "Decided employers");
  assert.match(await row("Tesco").innerText(), /Linked to Tern Airways Ltd \(C-2\)\s+Ben, /);
  await signAs("Ben");
  await row("Tesco").getByRole("button").click();
  await says("Undid the decision on Tesco. 3 records changed.");
  await button("Undo").click();
  await says("Undone. 3 records changed.");
  await signAs("Ann");
}

async function titlesAndSkillsAreThereToo() {
  await go("Unmatched", "Unmatched employers");
  await go("Titles", "Unmatched titles");
  await pick("Occupation for Senior Data Engineer", "wrang", "T-1");
  await button("Link 1 title").click();
  await says("Linked 1 title. 6 records changed.");
  await go("Skills", "Unmatched skills");
  await pick("Skill for SQL", "Struc", "S-1");
  await button("Link 1 skill").click();
  await says("Linked 1 skill. 6 records changed.");
  await row("Python").waitFor();
}

await play({
  stewards: [thePickerFindsPrefixesAndIds, choicesSurviveBackAndAReload, aSecondStewardIsAskedBeforeOverwriting,
    aCompanyIsDismissedOrAdded, aWrongLinkIsSeenAndUndone, titlesAndSkillsAreThereToo],
});
