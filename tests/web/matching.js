// From a job description to a shortlist, and a search. tests/search/test_match.py makes the records.

import { readFile } from "node:fs/promises";
import { button, folder, page, play, tab, url } from "./driver.js";

const first = (name) => page.getByRole("heading", { name: `1. ${name}` }).waitFor();

async function rank() {
  await page.goto(url);
  await tab("Match");
  await page.getByLabel("Paste it").fill(await readFile(`${folder}/job.txt`, "utf8"));
  await button("Find candidates").click();
  await first("Ada Moss");
  await page.getByText("Closest job held: Accountant.").waitFor();
}

async function weigh() {
  await button("Add a requirement").click();
  await page.getByLabel("Requirement", { exact: true }).last().fill("roses");
  await page.getByLabel("Weight").last().fill("500");
  await page.keyboard.press("Tab");
  await first("Ben Ray");
  const download = page.waitForEvent("download");
  await button("Shortlist as XLSX").click();
  await (await download).saveAs(`${folder}/shortlist.xlsx`);
}

async function search() {
  await tab("Records");
  await page.getByRole("searchbox").fill("ledger NOT roses");
  await page.getByText("Reconciled ledgers in SAP").waitFor();
}

await play({ shortlist: [rank, weigh, search] });
