// Putting a link into the GM's notes.   data-inserts: what a button types.   data-takes-links: where it may type that.
import { all } from "./dom.js";

let lastTypedIn;

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("[data-takes-links]")) lastTypedIn = target.form.getAttribute("action");
});

document.addEventListener("click", ({ target }) => {
  const link = target.closest("[data-inserts]")?.dataset.inserts;
  if (!link) return;
  const boxes = all("[data-takes-links]").filter((box) => !box.closest("details:not([open])"));
  const box = boxes.find((each) => each.form.getAttribute("action") === lastTypedIn) ?? boxes.at(-1);
  const needsSpace = /[^\s("']$/.test(box.value.slice(0, box.selectionEnd));
  box.setRangeText(needsSpace ? ` ${link}` : link, box.selectionEnd, box.selectionEnd, "end");
  box.focus();
  box.dispatchEvent(new Event("input", { bubbles: true }));
});
