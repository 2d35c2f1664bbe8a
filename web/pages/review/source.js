// The CV itself: its pages as images, or its text, with each role's evidence marked.

/** @import { CvRecord, CvText, CvWords, HiddenPassage, Role } from "../types.js" */
/** @import { Selection, Token } from "./selection.js" */
import { download, get } from "../api.js";
import { fill, h, icon } from "../dom.js";
import { button, emptyState, iconButton, notice } from "../widgets.js";
import { fileName } from "../words.js";
import { around, enlargement, pagePictures, placed } from "./pictures.js";
import { selectWords, squashed, tokensOf } from "./selection.js";
import { roleColour } from "./timeline.js";

const zooms = [1, 1.5, 2, 3];

export class Source {
  /**
   * @param {CvRecord} record
   * @param {CvText} text
   * @param {(role: number) => void} onSelect
   * @param {AbortSignal} signal
   */
  constructor(record, text, onSelect, signal) {
    const { lines, pages } = text;
    this.id = record.id;
    this.text = text;
    this.picture = pagePictures(record.id, signal);
    this.roles = /** @type {Role[]} */ ([]);
    this.selected = -1;
    this.zoom = Math.max(zooms.indexOf(Number(localStorage.getItem("zoom"))), 0);
    this.taker = /** @type {((selection: Selection) => void) | null} */ (null);
    this.details = /** @type {Promise<{tokens: Token[][], hidden: HiddenPassage[]}> | null} */ (null);

    /** @param {number} line */
    const click = (line) => this.ownerOf(line) >= 0 && getSelection()?.isCollapsed && onSelect(this.ownerOf(line));
    this.rows = lines.map((line, at) => h("li", { class: line.bold && "bold", onclick: () => click(at + 1) },
      line.text));
    this.boxes = lines.map(({ box, page }, at) => {
      const size = pages[page - 1];
      return box && size ? h("span", { style: placed(box, size), onclick: () => click(at + 1) }) : null;
    });
    this.papers = pages.map(({ width, height }, index) =>
      h("div", { class: "sheet paper", style: { "aspect-ratio": `${width} / ${height}` } },
        this.boxes.filter((_, at) => lines[at]?.page === index + 1)));
    this.textView = h("ol", { class: "sheet lines" }, this.rows);
    this.pageView = h("div", { class: "pages" }, this.papers);
    this.body = h("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": "The CV" });
    this.pageTab = button("Page", () => this.show(this.pageView));
    this.textTab = button("Text", () => this.show(this.textView));
    this.tabs = h("div", { class: "segments", hidden: pages.length === 0 }, this.pageTab, this.textTab);
    this.zoomLevel = button("", () => this.zoomBy(-zooms.length), { class: "button quiet", title: "Fit the width" });

    // Each page is rendered when it nears the view, as a scan takes a while.
    this.nearing = new IntersectionObserver((entries) => entries.filter((entry) => entry.isIntersecting)
      .forEach(({ target }) => this.render(target)), { root: this.body, rootMargin: "100%" });
    signal.addEventListener("abort", () => this.nearing.disconnect());

    const original = () => download(`records/${record.id}/original`, fileName(record.source.path));
    this.node = h("section", { class: "source" },
      h("div", { class: "pane-head" },
        h("span", { class: "clip muted", title: record.source.path }, record.source.path),
        h("div", { class: "zoom", hidden: lines.length === 0 }, iconButton("minus", "Zoom out", () => this.zoomBy(-1)),
          this.zoomLevel, iconButton("plus", "Zoom in", () => this.zoomBy(1))),
        this.tabs,
        button([icon("download"), h("span", { class: "roomy" }, "Original")], original,
          { class: "button quiet", "aria-label": "Original" })),
      this.body);
    this.show([this.pageView, this.textView].find((view) => view.hasChildNodes())
      ?? emptyState("alert", "No text to show", "Nothing could be read from this file."));
    this.zoomBy(0);
  }

  /** @param {Element} paper */
  async render(paper) {
    this.nearing.unobserve(paper);
    const page = [...this.pageView.children].indexOf(paper) + 1;
    try {
      const src = await this.picture(page, this.zoom > 1 ? "sharp" : "usual");
      (paper.querySelector("img") ?? paper.insertBefore(h("img", { alt: `Page ${page}` }), paper.firstChild)).src = src;
    } catch (error) {
      this.tabs.hidden = true;
      this.show(this.textView, notice("note", /** @type {Error} */ (error).message));
    }
  }

  /** @param {HTMLElement} view @param {HTMLElement} [preface] */
  show(view, preface) {
    fill(this.body, preface, view);
    this.pageTab.ariaPressed = String(view === this.pageView);
    this.textTab.ariaPressed = String(view === this.textView);
    this.reveal();
  }

  switchView() {
    if (!this.tabs.hidden) {
      this.show(this.pageView.isConnected ? this.textView : this.pageView);
    }
  }

  /** Keeps in view what was there. The next record opens at the same size. @param {number} steps */
  zoomBy(steps) {
    const { body } = this;
    const middle = (body.scrollTop + body.clientHeight / 2) / body.scrollHeight;
    this.zoom = Math.min(Math.max(this.zoom + steps, 0), zooms.length - 1);
    const factor = zooms[this.zoom] ?? 1;
    localStorage.setItem("zoom", String(factor));
    this.zoomLevel.textContent = `${100 * factor}%`;
    body.style.setProperty("--zoom", String(factor));
    body.scrollTop = middle * body.scrollHeight - body.clientHeight / 2;
    this.papers.forEach((paper) => this.nearing.observe(paper));
    this.reveal();
  }

  /** The role that cites a line, or -1. @param {number} line */
  ownerOf(line) {
    const cites = (/** @type {Role | undefined} */ role) => role?.evidence.some((cited) => cited.line === line);
    return cites(this.roles[this.selected]) ? this.selected : this.roles.findIndex(cites);
  }

  /** Scrolls to the selected role. */
  reveal() {
    const { body } = this;
    // A heading may be pages above: the role's own lines are the last run that bears its number.
    const first = [...body.querySelectorAll(".selected:not([data-number=''])")].at(-1)?.getBoundingClientRect();
    const last = [...body.querySelectorAll(".selected")].at(-1)?.getBoundingClientRect();
    const frame = body.getBoundingClientRect();
    if (first && last && (first.top < frame.top || last.bottom > frame.bottom)) {
      body.scrollBy({ top: first.top - frame.top - frame.height / 5 });
    }
    if (first && (first.left < frame.left || first.right > frame.right)) {
      body.scrollBy({ left: first.left - frame.left - 32 });
    }
  }

  /** @param {(line: number) => number} owner */
  paint(owner) {
    let above = -1;
    this.rows.forEach((row, index) => {
      const role = owner(index + 1);
      for (const mark of [row, this.boxes[index]]) {
        mark?.classList.toggle("cited", role >= 0);
        mark?.classList.toggle("selected", role >= 0 && role === this.selected);
        mark?.style.setProperty("--role", roleColour(role)["--role"]);
        mark?.setAttribute("data-number", role < 0 || role === above ? "" : String(role + 1));
      }
      above = role;
    });
  }

  /** @param {Role[]} roles @param {number} selected */
  mark(roles, selected) {
    this.roles = roles;
    this.selected = selected;
    this.paint((line) => this.ownerOf(line));
    this.reveal();
  }

  /** Shows these lines as the selected role's, before they are saved. @param {(line: number) => boolean} isCited */
  preview(isCited) {
    const others = (/** @type {number} */ line) => (this.ownerOf(line) === this.selected ? -1 : this.ownerOf(line));
    this.paint((line) => (isCited(line) ? this.selected : others(line)));
  }

  /** Outlines what a doubt is about, in both views. @param {(Element | null | undefined)[]} marks */
  outline(...marks) {
    [this.textView, this.pageView].forEach((view) =>
      view.querySelectorAll(".pointed").forEach((mark) => mark.classList.remove("pointed")));
    marks.forEach((mark) => mark?.classList.add("pointed"));
    this.body.querySelector(".pointed")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number | null} line */
  point(line) {
    this.outline(...line ? [this.rows[line - 1], this.boxes[line - 1]] : []);
  }

  /** @param {HiddenPassage} passage */
  pointAtHidden({ box, page, line }) {
    const size = this.text.pages[page - 1];
    if (box && size && !this.tabs.hidden) {
      this.show(this.pageView);
      this.pageView.querySelector(".hidden-text")?.remove();
      this.outline(this.papers[page - 1]?.appendChild(h("span", { class: "hidden-text", style: placed(box, size) })));
    } else {
      this.point(line ?? 1);
    }
  }

  /** Asked for when first needed, as the server reads the file again for them. */
  loadDetails() {
    this.details ??= /** @type {Promise<CvWords>} */ (get(`records/${this.id}/words`)).then(({ words, hidden }) => {
      const tokens = tokensOf(this.text.lines, words);
      this.addWords(tokens);
      selectWords(this.body, tokens.flat(), this.text, () => this.taker);
      return { tokens, hidden };
    }, (error) => {
      this.details = null;
      throw error;
    });
    return this.details;
  }

  /** Gives each word an element of its own. @param {Token[][]} tokens */
  addWords(tokens) {
    let at = 0;
    this.text.lines.forEach(({ text, page }, index) => {
      const size = this.text.pages[page - 1];
      let end = 0;
      this.rows[index]?.replaceChildren(...(tokens[index] ?? []).flatMap((token) => {
        const properties = { class: "word", "data-at": at++, "data-word": token.text };
        if (token.box && size) {
          this.papers[page - 1]?.append(h("span", { ...properties, style: placed(token.box, size) }));
        }
        const gap = text.slice(end, token.begin);
        end = token.begin + token.text.length;
        return [gap, h("span", properties, token.text)];
      }));
    });
  }

  /** Hands on each selection of words, until given null. @param {((selection: Selection) => void) | null} taker */
  async offerWords(taker) {
    this.taker = taker;
    this.body.classList.toggle("picking", taker !== null);
    [this.textView, this.pageView].forEach((view) =>
      view.querySelectorAll(".chosen").forEach((word) => word.classList.remove("chosen")));
    if (taker) {
      await this.loadDetails();
    }
  }

  /** A picture of some words that start on a line, or else of the line. @param {number} line @param {string} words */
  async enlarge(line, words) {
    const { page = 0, box } = this.text.lines[line - 1] ?? {};
    const size = this.text.pages[page - 1];
    const tokens = (await this.loadDetails()).tokens[line - 1] ?? [];
    const letters = tokens.map(({ text }) => squashed(text));
    const from = letters.join("").indexOf(squashed(words));
    let end = 0;
    const boxes = tokens.filter((_, at) => {
      const begin = end;
      end += letters[at]?.length ?? 0;
      return from >= 0 && end > from && begin < from + squashed(words).length;
    }).flatMap((token) => token.box ?? []);
    const area = boxes.length > 0 ? around(boxes) : box;
    return area && size ? enlargement(await this.picture(page, "sharp"), area, size) : null;
  }
}
