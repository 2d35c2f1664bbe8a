// The steps that docs/tutorial.md has its reader take in the browser.

import { heading, page, play, press, tab, url } from "./driver.js";

async function correct() {
  await page.goto(url);
  await tab("Review");
  await heading("Yanmei Zheng");
  await page.getByText("3 flags").waitFor();
  await press("d");
  await page.getByText("Add a role with title").waitFor();
  await press("1");
  await page.getByText("2 flags").waitFor();
  await press("a");
  await page.getByText("No record awaits review").waitFor();
}

await play({ correct: [correct] });
