// A pack's text view: its line numbers, indenting, saving in place, and going to a problem.
import { all, one } from "./dom.js";
import * as drafts from "./drafts.js";
import { onEnter } from "./indenting.js";
import { complain, toast } from "./messages.js";
import { send } from "./server.js";

const box = () => one(".editor textarea");
let isTypingForThem = false;

// The text is wrapped, so an unseen copy lies under it, a block to a line, and carries the numbers and marks.
function numberLines() {
  const sheet = one(".editor .lines");
  const [wanted, drawn] = [box().value.split("\n"), [...sheet.children]];
  const most = Math.min(wanted.length, drawn.length);
  let [head, tail] = [0, 0];
  while (head < most && drawn[head].textContent === wanted[head]) head++;
  while (head + tail < most && drawn.at(-1 - tail).textContent === wanted.at(-1 - tail)) tail++;
  const fresh = document.createDocumentFragment();
  for (const line of wanted.slice(head, wanted.length - tail)) {
    fresh.append(Object.assign(document.createElement("div"), { textContent: line }));
  }
  drawn.slice(head, drawn.length - tail).forEach((line) => line.remove());
  sheet.insertBefore(fresh, tail ? drawn.at(-tail) : null);
  sheet.parentElement.style.setProperty("--digits", Math.max(2, String(wanted.length).length));
}

function markProblems() {
  for (const line of all(".lines .wrong")) line.classList.remove("wrong");
  for (const problem of all("#verdict [data-line]")) lineAt(Number(problem.dataset.line))?.classList.add("wrong");
}

const lineAt = (number) => one(".editor .lines").children[number - 1];

function sayIfSaved() {
  const isSaved = box().value === box().defaultValue && !("isBehind" in box().dataset);
  const words = isSaved ? "Saved" : "isBehind" in box().dataset ? "Changed elsewhere" : "Not saved";
  if (one("#saved-or-not").textContent !== words) one("#saved-or-not").textContent = words;
  one("#saved-or-not").className = isSaved ? "" : "unsaved";
  one("#unsaved").hidden = isSaved;
  if (!isSaved) all(".notice.saved").forEach((notice) => (notice.style.visibility = "hidden"));
}

// Another tab, or another program, may have changed the file while this one was out of sight.
async function lookForOtherChanges() {
  const [text, version] = [box(), one("[data-now-at]")];
  if (!text || document.hidden) return;
  const opened = version.value;
  const answer = await send(version.dataset.nowAt, { quiet: true });
  const now = await answer?.content.text();
  if (!text.isConnected || version.value !== opened) return;
  text.toggleAttribute("data-is-behind", now !== opened);
  sayIfSaved();
}

// As if it were typed, so that the browser's undo takes it back.
function type({ from, to, words }) {
  const text = box();
  text.focus({ preventScroll: true });
  text.setSelectionRange(from, to);
  isTypingForThem = true;
  const wasTyped = document.execCommand(words ? "insertText" : "delete", false, words);
  isTypingForThem = false;
  if (wasTyped) return;
  text.setRangeText(words, from, to, "end");
  text.dispatchEvent(new Event("input", { bubbles: true }));
}

// Takes the saved file from the server's screen, and leaves the box, its caret and its undo as they are.
async function adopt(answer) {
  const page = new DOMParser().parseFromString(await answer.content.text(), "text/html");
  const text = box();
  for (const name of ["version", "opened"]) text.form.elements[name].value = one(`[name=${name}]`, page).value;
  text.defaultValue = one(".editor textarea", page).defaultValue;
  text.removeAttribute("data-is-behind");
  text.dispatchEvent(new Event("input", { bubbles: true }));
  return page;
}

async function save(form, button) {
  const done = drafts.sending(form);
  const answer = await send(form.getAttribute("action"), { body: new FormData(form, button) });
  if (!answer) return lookForOtherChanges();
  done();
  if (!form.isConnected) return;
  const news = all("[data-toasts]", await adopt(answer)).map((notice) => notice.textContent);
  toast(news.join(" "));
}

async function revert(address) {
  const text = box();
  const answer = await send(address);
  if (!answer || !text.isConnected) return;
  await adopt(answer);
  if (text.value !== text.defaultValue) type({ from: 0, to: text.value.length, words: text.defaultValue });
}

function download(name) {
  const href = URL.createObjectURL(new Blob([box().value], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

// Puts the caret there and shows it. Nothing is selected, since typing would delete that.
function goTo(line, column) {
  const lines = box().value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
  const at = start + Math.min(column - 1, (lines[line - 1] ?? "").length);
  box().focus({ preventScroll: true });
  box().setSelectionRange(at, at);
  one(".editor").scrollTop = (lineAt(line)?.offsetTop ?? 0) - one(".editor").clientHeight / 4;
  scrollBy(0, box().form.getBoundingClientRect().top - 8);
}

for (const kind of ["drawn", "refreshed", "input"]) {
  document.addEventListener(kind, () => {
    if (!box()) return;
    numberLines();
    sayIfSaved();
    if (kind !== "input") markProblems();
  });
}
addEventListener("focus", lookForOtherChanges);
document.addEventListener("visibilitychange", lookForOtherChanges);

// A phone's keyboard sends no keys, so Enter is known by what it would insert.
document.addEventListener("beforeinput", (event) => {
  const text = event.target;
  const isEnter = ["insertLineBreak", "insertParagraph"].includes(event.inputType) || event.data === "\n";
  if (text !== box() || !isEnter || isTypingForThem || !event.cancelable) return;
  event.preventDefault();
  type(onEnter(text.value, text.selectionStart, text.selectionEnd));
  const [line, frame] = [lineAt(text.value.slice(0, text.selectionEnd).split("\n").length), one(".editor")];
  frame.scrollTop = Math.max(frame.scrollTop, line.offsetTop + line.offsetHeight - frame.clientHeight);
});

document.addEventListener(
  "submit",
  async (event) => {
    if (!event.submitter?.matches("[data-saves]")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (document.body.hasAttribute("aria-busy")) return;
    complain("");
    document.body.setAttribute("aria-busy", "true");
    await save(event.target, event.submitter).finally(() => document.body.removeAttribute("aria-busy"));
  },
  true,
);

// Save does not take the focus, so the caret and a phone's keyboard stay.
document.addEventListener("mousedown", (event) => event.target.matches("[data-saves]") && event.preventDefault());

document.addEventListener("click", ({ target }) => {
  const problem = target.closest("#verdict [data-line]");
  if (!box()) return;
  if (target.dataset.downloads) download(target.dataset.downloads);
  if (target.dataset.reverts) revert(target.dataset.reverts);
  if (problem) goTo(Number(problem.dataset.line), Number(problem.dataset.column));
});

document.addEventListener("drawn", () => {
  for (const pair of one("main").dataset.moved?.match(/\w+-\w+/g) ?? []) {
    drafts.followRename(...pair.split("-"));
  }
});
