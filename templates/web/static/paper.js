// Showing a document in a frame, and printing it through the browser's own dialog.
import { all, make } from "./dom.js";

const FIELDS = "input, textarea";
const GAP_PX = 40; // so that nothing at the edge of one column shows in the next

// A picture that is shown several times is held by a rule of the stylesheet.
function repeatedPictures(paper) {
  const rules = [...paper.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  return rules
    .filter((rule) => rule.selectorText?.startsWith("[data-picture"))
    .map((rule) => Object.assign(paper.createElement("img"), { src: rule.style.content.slice('url("'.length, -2) }));
}

// The frame has a policy of its own, which allows a document's styles and no script.
export async function fill(frame, html) {
  if (!frame.dataset.ready) {
    frame.src = new URL("paper.html", import.meta.url);
    await new Promise((loaded) => (frame.onload = loaded));
    frame.dataset.ready = "yes";
  }
  const paper = frame.contentDocument;
  const ownStyles = paper.getElementById("of-sheets");
  paper.documentElement.innerHTML = html;
  paper.head.append(ownStyles);
  const images = [...paper.images, ...repeatedPictures(paper)];
  await Promise.allSettled([...[...paper.fonts].map((font) => font.load()), ...images.map((image) => image.decode())]);
  return paper;
}

// Browsers cannot put page numbers in a list of contents. But they break columns as they break pages,
// so each run of pages is laid out in columns the size of its page. Gives the pages, and where each target fell.
export function numberPages(paper, { staysInColumns = false } = {}) {
  const [placeOf, pages] = [new Map(), []];
  paper.body.classList.add("measuring");
  for (const run of all(".run", paper)) {
    const { width, height } = run.dataset;
    const size = `width: ${width}mm; height: ${height}mm`;
    run.style.cssText = `${size}; columns: ${width}mm; gap: ${GAP_PX}px; column-fill: auto`;
    const box = run.getBoundingClientRect();
    const step = (run.dataset.step = box.width + GAP_PX);
    for (const target of all("[id], .plate, .running-head", run)) {
      const [start] = target.getClientRects();
      if (!start) continue;
      const page = pages.length + 1 + Math.floor((start.left - box.left + GAP_PX / 2) / step);
      placeOf.set(target, { page, down: start.top - box.top, isAtTheTop: start.top - box.top < 1 });
    }
    const count = Math.max(1, Math.round((run.scrollWidth + GAP_PX) / step));
    for (let column = 0; column < count; column++) pages.push({ run, column, page: pages.length + 1 });
    if (!staysInColumns) run.style.cssText = "";
  }
  paper.body.classList.toggle("measuring", staysInColumns);
  for (const link of all("a[href^='#']", paper)) {
    link.dataset.page = placeOf.get(paper.getElementById(link.getAttribute("href").slice(1)))?.page ?? "";
  }
  return { placeOf, pages };
}

async function openPrintDialog(html) {
  document.getElementById("printing")?.remove();
  const frame = make("iframe", { id: "printing", title: "The document being printed", tabIndex: -1 });
  document.body.append(frame);
  numberPages(await fill(frame, html));
  frame.contentWindow.print();
}

// A form's HTML with what was typed as plain text, which wraps where a field would clip it.
function asFilledIn(paper) {
  const copy = paper.documentElement.cloneNode(true);
  const copies = all(FIELDS, copy);
  for (const [number, field] of all(FIELDS, paper).entries()) {
    if (field.type === "checkbox") copies[number].toggleAttribute("checked", field.checked);
    else {
      const text = Object.assign(paper.createElement("span"), { className: field.className });
      text.textContent = field.value;
      text.style.cssText = `height: auto; min-height: ${field.offsetHeight}px; white-space: pre-wrap`;
      copies[number].replaceWith(text);
    }
  }
  return copy.innerHTML;
}

// What a browser prints has no fields, so they are filled in first.
async function offerToFillIn(html) {
  const frame = make("iframe", { title: "The document to fill in" });
  const printIt = make("button", { className: "main", textContent: "Print it" });
  const close = make("button", { textContent: "Close" });
  const dialog = make("dialog", { id: "filling", ariaLabel: "Fill it in" });
  const hint = make("p", { textContent: "Type in the blanks, and then print it. What you type here is not saved." });
  dialog.append(make("header", {}, hint, printIt, close), make("div", {}, frame));
  printIt.onclick = () => openPrintDialog(asFilledIn(frame.contentDocument));
  close.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  await fill(frame, html);
  dialog.showModal();
}

export const print = (html) => (/<(input|textarea)\b/.test(html) ? offerToFillIn(html) : openPrintDialog(html));
