// Downloading the exports, and saying what each left out.

/** @import { Overview } from "./types.js" */
import { getFile, save, withQuery } from "./api.js";
import { fill, h, icon } from "./dom.js";
import { button, card, notice } from "./widgets.js";
import { count, label } from "./words.js";

/** @type {Record<string, string>} */
const formatNames = { jsonl: "JSON Lines", csv: "CSV", xlsx: "Excel", "json-resume": "JSON Resume" };

/** @param {string} header Such as "roles=2, failed=1". */
function heldBack(header) {
  const items = header.split(", ").map((member) => member.split("=")).filter(([, total]) => Number(total) > 0)
    .map(([name = "", total]) => h("li", {}, name === "roles"
      ? `${count(Number(total), "role")} that only a profile has, until a person accepts the record`
      : h("a", { href: `#/records?standing=${name}` }, `${label(name)}: ${count(Number(total), "record")}`)));
  return items.length > 0 && [h("p", {}, "Held back:"), h("ul", { class: "bulleted" }, items)];
}

/** Saves no file that would be empty. Gives the notice to show. @param {string} path @param {string} fileName */
async function download(path, fileName) {
  const { blob, headers } = await getFile(path);
  const records = Number(headers.get("Rolecall-Records"));
  const rest = heldBack(headers.get("Rolecall-Held-Back") ?? "");
  if (records === 0) {
    const cause = rest ? "no record is accepted yet" : "the workspace has no records";
    return notice("review", h("strong", {}, `Nothing to download: ${cause}.`), rest);
  }
  save(blob, fileName);
  return notice(rest ? "review" : "note", h("strong", {}, `Downloaded ${count(records, "record")}.`),
    rest || " Nothing was held back.");
}

/** @param {Overview} overview */
export function exportCard({ export_formats }) {
  const all = h("input", { type: "checkbox" });
  const outcome = h("div", { class: "stack", role: "status" });
  const buttons = export_formats.map(({ name, extension }) => {
    const control = button([icon("download"), formatNames[name] ?? name], async () => {
      control.ariaBusy = "true";
      fill(outcome);
      fill(outcome, await download(withQuery(`exports/${name}`, { all: all.checked }), `rolecall${extension}`)
        .finally(() => (control.ariaBusy = null)));
    });
    return control;
  });
  return card("Export",
    h("p", { class: "muted" }, "Accepted records, with every correction."),
    h("div", { class: "formats" }, buttons),
    h("label", { class: "check" }, all, "Include records that are not accepted"),
    outcome);
}
