// Showing a document in a frame, and printing it through the browser's own dialog.
import { all } from "./dom.js";

// The frame has a policy of its own, which allows a document's styles and no script.
export async function fill(frame, html) {
  if (!frame.dataset.ready) {
    frame.src = new URL("paper.html", import.meta.url);
    await new Promise((loaded) => (frame.onload = loaded));
    frame.dataset.ready = "yes";
  }
  const paper = frame.contentDocument;
  paper.documentElement.innerHTML = html;
  await Promise.allSettled([...[...paper.fonts].map((font) => font.load()), ...[...paper.images].map((image) => image.decode())]);
  return paper;
}

// Browsers cannot put page numbers in a list of contents. But they break columns as they break pages,
// so each part is laid out for a moment in columns the size of its page.
function numberPages(paper) {
  const pageOf = new Map();
  let pagesBefore = 0;
  paper.body.classList.add("measuring");
  for (const part of all(".part", paper)) {
    const { width, height } = part.dataset;
    part.style.cssText = `width: ${width}mm; height: ${height}mm; column-width: ${width}mm; column-gap: 0; column-fill: auto`;
    const box = part.getBoundingClientRect();
    const column = (element) => Math.floor((element.getClientRects()[0].left - box.left + 1) / box.width);
    for (const target of [part, ...all("[id]", part)].filter((element) => element.getClientRects().length)) pageOf.set(`#${target.id}`, pagesBefore + column(target) + 1);
    pagesBefore += Math.max(1, Math.round(part.scrollWidth / box.width));
    part.style.cssText = "";
  }
  paper.body.classList.remove("measuring");
  for (const link of all("a[href^='#']", paper)) link.dataset.page = pageOf.get(link.getAttribute("href")) ?? "";
}

export async function print(html) {
  document.getElementById("printing")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: "printing", title: "The document being printed", tabIndex: -1 });
  document.body.append(frame);
  numberPages(await fill(frame, html));
  frame.contentWindow.print();
}
