// The CV itself: its pages as images, or its text, with each role's evidence marked.

/** @import { Box, CvRecord, CvText, Role } from "../types.js" */
import { download, objectUrl } from "../api.js";
import { fill, h, icon } from "../dom.js";
import { button, emptyState, notice } from "../widgets.js";
import { fileName } from "../words.js";
import { roleColour } from "./timeline.js";

/** @param {Box} box @param {{width: number, height: number}} page */
const placed = (box, { width, height }) => ({
  left: `${100 * box.left / width}%`,
  top: `${100 * box.top / height}%`,
  width: `${100 * (box.right - box.left) / width}%`,
  height: `${100 * (box.bottom - box.top) / height}%`,
});

/**
 * @param {CvRecord} record
 * @param {CvText} text
 * @param {(role: number) => void} onSelect
 * @param {AbortSignal} signal
 */
export function sourcePane(record, { lines, pages }, onSelect, signal) {
  /** @type {((line: number) => void) | null} */
  let picking = null;
  /** @type {Role[]} */
  let roles = [];
  let selected = -1;

  /** @param {number} line */
  const ownerOf = (line) => {
    const cites = (/** @type {Role | undefined} */ role) => role?.evidence.some((cited) => cited.line === line);
    return cites(roles[selected]) ? selected : roles.findIndex(cites);
  };
  /** @param {number} line */
  function click(line) {
    if (picking) {
      picking(line);
    } else if (ownerOf(line) >= 0 && getSelection()?.isCollapsed) {
      onSelect(ownerOf(line));
    }
  }

  const rows = lines.map((line, index) => h("li", { class: line.bold && "bold", onclick: () => click(index + 1) },
    line.text));
  const boxes = lines.map(({ box, page }, index) => {
    const size = pages[page - 1];
    return box && size ? h("span", { style: placed(box, size), onclick: () => click(index + 1) }) : null;
  });
  const textView = h("ol", { class: "sheet lines" }, rows);
  const pageView = h("div", { class: "pages" }, pages.map(({ width, height }, index) =>
    h("div", { class: "sheet paper", style: { "aspect-ratio": `${width} / ${height}` } },
      boxes.filter((_, at) => lines[at]?.page === index + 1))));
  const body = h("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": "The CV" });
  const pageTab = button("Page", () => show(pageView));
  const textTab = button("Text", () => show(textView));
  const tabs = h("div", { class: "segments", hidden: pages.length === 0 }, pageTab, textTab);

  function reveal() {
    // A heading may be pages above: the role's own lines are the last run that bears its number.
    const first = [...body.querySelectorAll(".selected:not([data-number=''])")].at(-1)?.getBoundingClientRect();
    const last = [...body.querySelectorAll(".selected")].at(-1)?.getBoundingClientRect();
    const frame = body.getBoundingClientRect();
    if (first && last && (first.top < frame.top || last.bottom > frame.bottom)) {
      body.scrollBy({ top: first.top - frame.top - frame.height / 5 });
    }
  }
  /** @param {HTMLElement} view @param {HTMLElement} [preface] */
  function show(view, preface) {
    fill(body, preface, view);
    pageTab.ariaPressed = String(view === pageView);
    textTab.ariaPressed = String(view === textView);
    reveal();
  }
  /** @param {(line: number) => number} owner */
  function paint(owner) {
    let above = -1;
    lines.forEach((_, index) => {
      const role = owner(index + 1);
      for (const mark of [rows[index], boxes[index]]) {
        mark?.classList.toggle("cited", role >= 0);
        mark?.classList.toggle("selected", role >= 0 && role === selected);
        mark?.style.setProperty("--role", roleColour(role)["--role"]);
        mark?.setAttribute("data-number", role < 0 || role === above ? "" : String(role + 1));
      }
      above = role;
    });
  }

  // Each page is rendered when it nears the view, as a scan takes a while.
  const nearing = new IntersectionObserver(async (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      nearing.unobserve(target);
      const page = [...pageView.children].indexOf(target) + 1;
      try {
        const src = await objectUrl(`records/${record.id}/pages/${page}`);
        target.prepend(h("img", { src, alt: `Page ${page}`, onload: () => URL.revokeObjectURL(src) }));
      } catch (error) {
        tabs.hidden = true;
        show(textView, notice("note", /** @type {Error} */ (error).message));
      }
    }
  }, { root: body, rootMargin: "100%" });
  [...pageView.children].forEach((page) => nearing.observe(page));
  signal.addEventListener("abort", () => nearing.disconnect());

  const noText = emptyState("alert", "No text to show", "Nothing could be read from this file.");
  show([pageView, textView].find((view) => view.hasChildNodes()) ?? noText);
  const name = fileName(record.source.path);

  return {
    node: h("section", { class: "source" },
      h("div", { class: "pane-head" },
        h("span", { class: "clip muted", title: record.source.path }, record.source.path),
        tabs,
        button([icon("download"), "Original"], () => download(`records/${record.id}/original`, name),
          { class: "button quiet" })),
      body),
    lineCount: lines.length,
    switchView: () => tabs.hidden || show(pageView.isConnected ? textView : pageView),
    /** @param {number} line */
    point(line) {
      const marks = [...rows, ...boxes];
      marks.forEach((mark, at) => mark?.classList.toggle("pointed", at % lines.length === line - 1));
      body.querySelector(".pointed")?.scrollIntoView({ block: "center" });
    },
    /** @param {Role[]} now @param {number} index */
    mark(now, index) {
      roles = now;
      selected = index;
      picking = null;
      body.classList.remove("picking");
      paint(ownerOf);
      reveal();
    },
    /** Lets two clicks choose the selected role's lines. @param {(first: number, last: number) => void} onRange */
    pickLines(onRange) {
      let anchor = 0;
      body.classList.add("picking");
      picking = (line) => {
        const [first, last] = [Math.min(anchor || line, line), Math.max(anchor, line)];
        paint((at) => (first <= at && at <= last ? selected : -1));
        onRange(first, last);
        anchor = anchor ? 0 : line;
      };
    },
  };
}

/** @typedef {ReturnType<typeof sourcePane>} SourcePane */
