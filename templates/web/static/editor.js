// The pack editor: its line numbers, and going to a problem.
import { all, one } from "./dom.js";

const LINES_ABOVE = 3;

function numberLines() {
  const [text, gutter] = [one(".editor textarea"), one(".gutter")];
  if (!text) return;
  const wrong = new Set(all("[data-line]").map((problem) => Number(problem.dataset.line)));
  gutter.textContent = text.value.split("\n").map((_, index) => `${wrong.has(index + 1) ? "▶" : ""}${index + 1}\n`).join("") + "\n\n";
  text.onscroll = () => (gutter.scrollTop = text.scrollTop);
  text.onscroll();
  one("#unsaved").hidden = text.value === text.defaultValue;
}

// Puts the caret there and shows it. Nothing is selected, since typing would delete that.
function goTo(line, column) {
  const text = one(".editor textarea");
  const lines = text.value.split("\n");
  const at = lines.slice(0, line - 1).join("\n").length + (line > 1 ? 1 : 0) + Math.min(column - 1, (lines[line - 1] ?? "").length);
  const style = getComputedStyle(text);
  text.focus({ preventScroll: true });
  text.setSelectionRange(at, at);
  text.scrollTop = (line - 1 - LINES_ABOVE) * parseFloat(style.lineHeight);
  text.scrollLeft = column * parseFloat(style.fontSize) * 0.6 - text.clientWidth / 2;
  scrollBy(0, text.getBoundingClientRect().top - 8);
}

for (const kind of ["drawn", "refreshed", "input"]) document.addEventListener(kind, numberLines);
document.addEventListener("click", ({ target }) => {
  const problem = target.closest("[data-line]");
  if (problem) goTo(Number(problem.dataset.line), Number(problem.dataset.column));
});
