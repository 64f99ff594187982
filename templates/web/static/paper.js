// Showing a document in a frame, and printing it through the browser's own dialog.
import { all } from "./dom.js";

const FIELDS = "input, textarea";

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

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
  paper.documentElement.innerHTML = html;
  const images = [...paper.images, ...repeatedPictures(paper)];
  await Promise.allSettled([...[...paper.fonts].map((font) => font.load()), ...images.map((image) => image.decode())]);
  return paper;
}

// Browsers cannot put page numbers in a list of contents. But they break columns as they break pages,
// so each run of pages is laid out for a moment in columns the size of its page.
function numberPages(paper) {
  const pageOf = new Map();
  let pagesBefore = 0;
  paper.body.classList.add("measuring");
  for (const part of all(".run", paper)) {
    const { width, height } = part.dataset;
    part.style.cssText = `width: ${width}mm; height: ${height}mm; columns: ${width}mm; gap: 0; column-fill: auto`;
    const box = part.getBoundingClientRect();
    const column = (element) => Math.floor((element.getClientRects()[0].left - box.left + 1) / box.width);
    const targets = all("[id]", part).filter((element) => element.getClientRects().length);
    for (const target of targets) pageOf.set(`#${target.id}`, pagesBefore + column(target) + 1);
    pagesBefore += Math.max(1, Math.round(part.scrollWidth / box.width));
    part.style.cssText = "";
  }
  paper.body.classList.remove("measuring");
  for (const link of all("a[href^='#']", paper)) link.dataset.page = pageOf.get(link.getAttribute("href")) ?? "";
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
