// The pack editor: its line numbers, going to a problem, and previewing a document.
import { all, one } from "./dom.js";
import * as drafts from "./drafts.js";
import { fill } from "./paper.js";
import { send } from "./server.js";

const LINES_ABOVE = 3;
const PAPER_PX = 800;

function numberLines() {
  const [text, gutter] = [one(".editor textarea"), one(".gutter")];
  if (!text) return;
  const wrong = new Set(all("[data-line]").map((problem) => Number(problem.dataset.line)));
  const numbers = text.value.split("\n").map((_, index) => `${wrong.has(index + 1) ? "▶" : ""}${index + 1}\n`);
  gutter.textContent = numbers.join("") + "\n\n";
  text.onscroll = () => (gutter.scrollTop = text.scrollTop);
  text.onscroll();
  one("#unsaved").hidden = text.value === text.defaultValue;
}

// Puts the caret there and shows it. Nothing is selected, since typing would delete that.
function goTo(line, column) {
  const text = one(".editor textarea");
  const lines = text.value.split("\n");
  const at =
    lines.slice(0, line - 1).join("\n").length +
    (line > 1 ? 1 : 0) +
    Math.min(column - 1, (lines[line - 1] ?? "").length);
  const style = getComputedStyle(text);
  text.focus({ preventScroll: true });
  text.setSelectionRange(at, at);
  text.scrollTop = (line - 1 - LINES_ABOVE) * parseFloat(style.lineHeight);
  text.scrollLeft = column * parseFloat(style.fontSize) * 0.6 - text.clientWidth / 2;
  scrollBy(0, text.getBoundingClientRect().top - 8);
}

async function preview(id) {
  const [frame, body] = [one("#preview"), new FormData(one(".editor textarea").form)];
  body.set("document", id);
  const answer = await send(frame.dataset.from, { body });
  if (!answer) return;
  frame.hidden = false;
  const paper = await fill(frame, await answer.content.text());
  paper.body.style.cssText = `width: ${PAPER_PX}px; zoom: ${Math.min(1, frame.clientWidth / PAPER_PX)}; margin: auto`;
  frame.scrollIntoView({ block: "center" });
}

for (const kind of ["drawn", "refreshed", "input"]) document.addEventListener(kind, numberLines);
document.addEventListener("click", ({ target }) => {
  const problem = target.closest("[data-line]");
  if (target.dataset.previews) preview(target.dataset.previews);
  if (problem) goTo(Number(problem.dataset.line), Number(problem.dataset.column));
});

// The new name belongs to the editor's form, where Enter would press Save.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.id !== "new-name") return;
  event.preventDefault();
  one("button", event.target.closest(".inline")).click();
});

document.addEventListener("drawn", () => {
  for (const pair of one("main").dataset.moved?.match(/\w+-\w+/g) ?? []) {
    drafts.move(...pair.split("-").map((id) => `/homebrew/save/${id}`));
  }
});
