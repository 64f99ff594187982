// The forms that make a pack: adding rows without leaving the box, the pickers, and a handout's paper.
//   data-part: drawn again when rows are added.   data-first: has the caret when its screen opens.
//   data-one-line: Enter presses its form's main button, and Shift with Enter starts a new line.
import { all, one } from "./dom.js";
import { complain, toast } from "./messages.js";
import { fill } from "./paper.js";
import { draw, state } from "./screen.js";
import { host, send } from "./server.js";
import { showAsSheets } from "./sheets.js";

let isAdding = false;
let target; // the box that a picker was opened for

const changed = (box) => box.dispatchEvent(new Event("input", { bubbles: true }));
const pageOf = async (answer) => new DOMParser().parseFromString(await answer.content.text(), "text/html");

// The box is never replaced, so a phone's keyboard stays up, and typing can go on while rows are saved.
function showRows(page, box) {
  const top = box.getBoundingClientRect().top;
  for (const part of all("[data-part]")) part.replaceWith(page.getElementById(part.id));
  for (const version of all("[name=version]")) version.value = one("[name=version]", page).value;
  Object.assign(state, { draws: state.draws + 1, address: one("main", page).dataset.address });
  history.replaceState(null, "", host.link(state.address));
  all("main > .notice[data-toasts]").forEach((notice) => notice.remove());
  if (top > innerHeight / 2) scrollBy(0, box.getBoundingClientRect().top - top);
  document.dispatchEvent(new Event("refreshed"));
}

// Sends the box's whole lines, and takes them out of it once they are saved. False if they were not.
async function addLines(box) {
  const sent = box.value.slice(0, box.value.lastIndexOf("\n") + 1);
  const body = new FormData(box.form);
  body.set(box.name, sent);
  const answer = sent.trim() && (await send(box.form.getAttribute("action"), { body }));
  if (answer === null) return false;
  const page = answer && (await pageOf(answer));
  const isSaved = !answer || !answer.headers.has("X-Not-Done");
  if (isSaved && box.value.startsWith(sent)) {
    box.setRangeText("", 0, sent.length);
    changed(box);
  }
  if (!page) return true;
  if (!one("#rows", page)) return void (await draw(answer)); // the table has been renamed or deleted elsewhere
  if (box.isConnected) showRows(page, box);
  const news = one("[data-toasts]", page)?.textContent ?? "";
  if (isSaved) toast(news);
  else complain(news);
  one("#announce").textContent = news || "Added.";
  return isSaved;
}

async function addRows(box) {
  if (!box.value.endsWith("\n")) box.setRangeText("\n", box.value.length, box.value.length, "end");
  box.focus({ preventScroll: true });
  if (isAdding) return;
  isAdding = true;
  complain("");
  document.body.setAttribute("aria-busy", "true");
  try {
    let isSaved = true;
    while (isSaved && box.isConnected && box.value.includes("\n")) isSaved = await addLines(box);
  } finally {
    isAdding = false;
    document.body.removeAttribute("aria-busy");
  }
}

document.addEventListener(
  "submit",
  (event) => {
    const box = one("#new-rows", event.target);
    if (!box) return;
    event.preventDefault();
    event.stopPropagation();
    addRows(box);
  },
  true,
);

function pressEnter(event) {
  const box = event.target;
  if (box.id !== "new-rows" && !box.matches("[data-one-line]")) return;
  event.preventDefault();
  box.form.requestSubmit(one(".main, .strong", box.form));
}

// A phone's keyboard may tell of Enter only as a line break that is about to be typed.
let isShifted = false;
document.addEventListener("keydown", (event) => {
  isShifted = event.shiftKey;
  if (event.key !== "Enter" || event.isComposing || !event.target.matches(".adding [name=label]")) return;
  event.preventDefault(); // a new field has a name, but says nothing yet
  event.target.form.elements.words.focus();
});
document.addEventListener("beforeinput", (event) => {
  if (["insertLineBreak", "insertParagraph"].includes(event.inputType) && !isShifted) pressEnter(event);
});

// Each picker's tag, from the values of its controls.
const TAGS = {
  "pick-table": ({ picked, way }) => way.replace("*", () => picked),
  "pick-dice": ({ count, sides, bonus }) => `<${count}d${sides}${bonus > 0 ? "+" : ""}${Number(bonus) || ""}>`,
  "pick-choice": ({ options }) => {
    const lines = options.split("\n").filter((line) => line.trim());
    const choices = lines.map((line) => line.trim().replace(/[\\<>|]/g, "\\$&"));
    return choices.length > 1 ? `<${choices.join("|")}>` : choices.join("");
  },
};

function insert(box, words) {
  box.setRangeText(words, box.selectionStart, box.selectionEnd, "end");
  box.focus();
  changed(box);
}

function insertPicked(picker) {
  const controls = all("[name]", picker);
  if (!controls.every((control) => control.reportValidity())) return;
  const tag = TAGS[picker.id](Object.fromEntries(controls.map(({ name, value }) => [name, value])));
  for (const box of all("textarea", picker)) {
    box.value = "";
    changed(box);
  }
  picker.close();
  insert(target, (/[\p{L}\p{N},.:;!?>]$/u.test(target.value.slice(0, target.selectionStart)) ? " " : "") + tag);
}

function addBlock(box, lines) {
  const lineEnd = `${box.value}\n`.indexOf("\n", box.selectionEnd);
  box.setSelectionRange(lineEnd, lineEnd);
  insert(box, `\n\n${lines}\n`);
}

async function showPaper() {
  const frame = one(".handout-paper");
  const answer = frame && (await send(frame.dataset.from));
  if (!answer || !frame.isConnected) return;
  delete frame.dataset.ready; // so that the last sheets' listeners go with their document
  showAsSheets(await fill(frame, await answer.content.text()));
}

async function resample() {
  if (one(".handout-paper")) return showPaper();
  const answer = await send(state.address);
  const rolled = answer && one(".rolled", await pageOf(answer));
  if (rolled) one(".rolled")?.replaceWith(rolled);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest(".maker button[type=button]");
  if (!button) return;
  const { picks, addsLines } = button.dataset;
  if (picks) {
    target = one("textarea", button.closest(".tagged"));
    document.getElementById(picks).showModal();
  } else if (addsLines) addBlock(one("textarea", button.form), addsLines);
  else if ("inserts" in button.dataset) insertPicked(button.closest("dialog"));
  else if ("closes" in button.dataset) button.closest("dialog").close();
  else if ("resamples" in button.dataset) resample();
});

function placeCaret() {
  const focused = document.activeElement;
  const nextField = focused.closest(".generators .adding")?.elements.label;
  if (focused.matches("main, body")) one("[data-first]")?.focus({ preventScroll: true });
  else if (nextField && !nextField.value) nextField.focus({ preventScroll: true });
}

document.addEventListener("drawn", () => {
  for (const box of all(".tagged textarea")) box.setSelectionRange(box.value.length, box.value.length);
  showPaper();
  queueMicrotask(placeCaret); // after the new screen has been given its usual focus
});
