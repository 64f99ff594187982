// What the page itself has to say. None of it may cover a control:
// a problem takes room of its own by what was tapped, the connection's state has a strip above the page,
// and a toast floats only where there is nothing to tap.
import { all, controls, keyOf, one, rowOf } from "./dom.js";

const TOAST_MS = 5000;
const GAP_PX = 4;
const KEPT_CLEAR =
  ":is(main, nav) :is(button, a, summary, input, select, textarea, .tick, h1, .board), #problem, #connection";
const [problem, connection, toastBox] = ["#problem", "#connection", "#toast"].map((id) => one(id));
let lastUsed; // the control that was last tapped or typed in
let problemKey; // the key of the control that the problem is shown by
let toastTimer;

function isPinned(element) {
  const isSo = ["fixed", "sticky"].includes(getComputedStyle(element).position);
  return isSo || (element.parentElement !== null && isPinned(element.parentElement));
}

function placeBy(control, box) {
  const isInTheFlow = control && one("main").contains(control) && control.offsetParent && !isPinned(control);
  if (!isInTheFlow) return one("main").prepend(box);
  const closed = control.closest("details:not([open])");
  rowOf(closed ?? control).after(box);
}

// `by` is the control that the problem is about. With a `remedy`, its `words` are on a button that calls its `action`.
export function complain(text, { by = lastUsed, remedy } = {}) {
  one("pre", problem).textContent = text;
  one(".remedy", problem)?.remove();
  one("pre", problem).className = text.includes("\n") ? "" : "sentence"; // several lines may point at a column
  problem.hidden = !text;
  if (!text) return document.body.append(problem);
  if (remedy) {
    const button = one("button", problem).cloneNode();
    one("pre", problem).after(Object.assign(button, { className: "remedy", textContent: remedy.words }));
    button.onclick = remedy.action;
  }
  problemKey = keyOf(by);
  placeBy(by, problem);
  bringIntoView(problem);
}

export const complaint = () => one("pre", problem).textContent;

function bringIntoView(box) {
  box.scrollIntoView({ block: "nearest" });
  const { left, width, bottom } = box.getBoundingClientRect();
  if (!box.contains(document.elementFromPoint(left + width / 2, bottom - GAP_PX))) {
    box.scrollIntoView({ block: "center" });
  }
}

export function showConnection(text) {
  if (connection.textContent === text) return;
  document.body.prepend(Object.assign(connection, { textContent: text, hidden: !text }));
  document.documentElement.style.setProperty("--strip", `${connection.offsetHeight}px`);
}

export const isLost = () => !connection.hidden;

function freeTop() {
  const { left, right, height } = toastBox.getBoundingClientRect();
  const taken = all(KEPT_CLEAR)
    .filter((control) => control.checkVisibility?.() !== false)
    .map((control) => control.getBoundingClientRect())
    .filter((box) => box.height && box.right > left && box.left < right && box.bottom > 0 && box.top < innerHeight);
  const tops = [GAP_PX, ...taken.map((box) => box.bottom + GAP_PX)].sort((a, b) => a - b);
  const isFree = (top) => taken.every((box) => box.bottom <= top || box.top >= top + height);
  return tops.find((top) => top + height <= innerHeight && isFree(top));
}

// With no free place it takes room of its own, and then stays until the next screen so that nothing moves by itself.
export function toast(text) {
  clearTimeout(toastTimer);
  document.body.append(Object.assign(toastBox, { textContent: text, hidden: !text, className: "floating" }));
  if (!text) return;
  const top = freeTop();
  if (top === undefined) {
    toastBox.className = "";
    placeBy(lastUsed?.isConnected ? lastUsed : document.activeElement, toastBox);
    bringIntoView(toastBox);
  } else {
    toastBox.style.top = `${top}px`;
    toastTimer = setTimeout(toast, TOAST_MS, "");
  }
}

function keepToastClear() {
  if (toastBox.hidden || toastBox.className !== "floating") return;
  const top = freeTop();
  if (top === undefined) toast("");
  else toastBox.style.top = `${top}px`;
}

for (const kind of ["scroll", "toggle", "input", "refreshed"]) document.addEventListener(kind, keepToastClear, true);
for (const kind of ["click", "input", "keydown"]) {
  const noteUse = ({ target }) =>
    problem.contains(target) || (lastUsed = target.closest("button, a, input, select, textarea"));
  document.addEventListener(kind, noteUse, true);
}
// What it says, such as "Saved.", may no longer be so.
document.addEventListener("input", (event) => event.isTrusted && toastBox.classList.add("spent"));
problem.addEventListener("click", ({ target }) => target.matches("button") && complain(""));
for (const kind of ["drawn", "refreshed"]) {
  document.addEventListener(kind, () => problem.isConnected || placeBy(controls().get(problemKey), problem));
}
