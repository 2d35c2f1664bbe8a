// No control overflows on a narrow screen, on any page. test_intake.py makes the records.

import assert from "node:assert/strict";
import { button, heading, page, play, press, tab, url } from "./driver.js";

const widths = [900, 760, 600, 375, 320];
const faults = [];

/** Runs in the page. Names each control that leaves its box or the screen, or that its own label overflows. */
function overflowing() {
  const boxes = "body, main, #top, dialog, td, .card, .notice, .editor, .role, .pane-head, .pane-foot";
  function leaves(control, box) {
    const [inner, outer] = [control, box].map((element) => element.getBoundingClientRect());
    const scrolls = box.matches("body, main, dialog");
    return inner.left < outer.left - 1 || inner.right > outer.right + 1
      || (!scrolls && (inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1));
  }
  const around = (element) => {
    const box = element.parentElement?.closest(boxes);
    return box ? [box, ...around(box)] : [];
  };
  const main = document.querySelector("main");
  const controls = ":is(button, .button):not(.skip), .badge, select, input, nav a, :is(.pane-head, .pane-foot) > *";
  return [...document.querySelectorAll(controls)]
    .filter((control) => control.checkVisibility())
    .filter((control) => around(control).some((box) => leaves(control, box))
      || (control.matches(".button") && control.scrollWidth > control.clientWidth + 1))
    .map((control) => control.ariaLabel ?? (control.textContent || control.name))
    .concat(main.scrollWidth > main.clientWidth ? ["the page scrolls sideways"] : []);
}

async function check(state) {
  await page.locator("main:not([inert])").waitFor();
  for (const width of widths) {
    await page.setViewportSize({ width, height: 800 });
    faults.push(...(await page.evaluate(overflowing)).map((name) => `${state}, at ${width} px: ${name}`));
  }
}

async function open(name) {
  await tab(name);
  await page.locator("nav [aria-current=page]", { hasText: name }).waitFor();
}

async function everyTab() {
  await page.addInitScript(() => localStorage.setItem("reviewer", "Wilhelmina Featherstonehaugh-Cholmondeley"));
  await page.goto(url);
  await heading("Overview");
  for (const name of await page.getByRole("navigation").getByRole("link").allTextContents()) {
    await open(name.replace(/\d+$/, ""));
    await check(name);
  }
  await open("Overview");
  await button("CSV").click();
  await page.getByText("Held back:").waitFor();
  await check("a download");
  await press("?");
  await check("the list of keys");
  await press("Escape");
}

async function everyRecordAndItsForms() {
  for (const name of ["torn.pdf", "Maya Okafor", "Priya Raman"]) {
    await open("Records");
    await page.getByRole("link", { name }).click();
    await page.locator(".review-page").waitFor();
    await check(name);
  }
  const openers = await page.getByRole("button", { name: /^Edit |^Add a role/ }).all();
  assert.ok(openers.length > 0);
  for (const [index, control] of openers.entries()) {
    await control.click();
    await page.locator(".editor").waitFor();
    await check(`form ${index + 1}`);
    await button("Cancel").click();
  }
}

async function aPhoneHasRoomForTheRecord() {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.reload();
  const doubt = page.locator(".alerts [aria-current]");
  await page.locator(".role.selected:focus").waitFor();
  assert.ok((await doubt.boundingBox()).y >= (await page.locator(".verdict").boundingBox()).y, "the doubt is in view");
  await button("Edit role 1").click();
  // Fails if something covers it.
  await button("Save").click({ trial: true });
  const [pane, field] = [page.locator(".verdict"), page.getByLabel("Description")];
  await field.click();
  const [{ y: top }, { y, height }] = [await pane.boundingBox(), await field.boundingBox()];
  assert.ok(y >= top && y + height <= (await button("Save").boundingBox()).y, "a field and Save are both in view");
  await button("Cancel").click();
}

async function curation() {
  await open("Unmatched");
  await page.getByRole("button", { name: "Dismiss " }).last().click();
  await button("Undo").waitFor();
  await check("a dismissed name");
  for (const view of ["linked", "decided"]) {
    await page.evaluate((hash) => location.assign(hash), `#/unmatched?view=${view}`);
    await page.locator(`.names.${view} table`).waitFor();
    await check(`the names that are ${view}`);
  }
}

async function audit() {
  await open("Audit");
  await button("Draw a sample").click();
  await check("drawing a sample");
  await button("Draw").click();
  await heading("Error rate");
  await check("an audit");
  await page.getByRole("link", { name: "Check 1 record" }).click();
  await button("Right").waitFor();
  await check("a check");
}

async function traces() {
  await open("Traces");
  await page.getByRole("link", { name: "lindqvist" }).first().click();
  await heading("Trace");
  await check("a trace");
  await page.getByRole("link", { name: "Compare with another run" }).click();
  await page.getByRole("checkbox").last().check();
  await button("Compare the two").click();
  await heading("Two runs");
  await check("two runs");
}

await play({
  narrow: [everyTab, everyRecordAndItsForms, aPhoneHasRoomForTheRecord, curation, audit, traces,
    () => assert.deepEqual(faults, [])],
});
