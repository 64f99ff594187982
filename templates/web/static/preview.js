// The preview of a pack's book or of one document, which follows the text as it is typed.
//   data-previews: a button that shows the document of that id, or with none, the whole book.
import { make, one } from "./dom.js";
import { fill } from "./paper.js";
import { send } from "./server.js";
import { scrollOf, showAsSheets } from "./sheets.js";

const TYPING_MS = 700;
const newSeed = () => String(Math.floor(Math.random() * 1e6));
const panel = () => one(".preview:not([hidden])");
const textBox = () => one(".editor textarea");
let shown = {}; // the file, document, paper, seed and scroll, which outlast the drawing of a screen
let typing;
let askingFor; // a form, and not a flag: a frame that goes with its screen never finishes loading
let isBehind = false;

function say(words, isAMistake = false) {
  const news = one(".preview-news");
  if (!news) return;
  news.textContent = words;
  news.classList.toggle("reason", isAMistake);
}

function pointToPrint(form) {
  const { document: id, paper, seed } = shown;
  const subject = id || form.elements.pack.value;
  const query = new URLSearchParams({ document: id ? "document" : "kit", subject, paper, seed });
  one("a", form).setAttribute("href", `/print/?${query}`);
}

// The new pages are made in a frame of their own, under the old ones, so that nothing flickers.
async function swapIn(frames, html) {
  const frame = make("iframe", { title: "The pages as they would print", className: "unready" });
  frames.append(frame);
  const paper = await fill(frame, html);
  if (!frame.clientWidth) return void frame.remove(); // the preview was closed meanwhile
  const count = showAsSheets(paper, shown.scroll);
  paper.addEventListener("scroll", () => frame.id && frame.clientWidth && (shown.scroll = scrollOf(paper)));
  frames.querySelector("#preview")?.remove();
  Object.assign(frame, { id: "preview", className: "" });
  return count;
}

async function ask(form) {
  const body = new FormData(form);
  body.set("document", shown.document);
  body.set("seed", shown.seed);
  if (textBox()) body.set("text", textBox().value);
  pointToPrint(form);
  const onProblem = (words) => say(words, true);
  const answer = await send(form.getAttribute("action"), { body, patient: true, onProblem });
  if (!answer || !form.isConnected || !panel()) return;
  const count = await swapIn(one(".preview-frames"), await answer.content.text());
  if (!count) return;
  const isUnsaved = textBox() && textBox().value !== textBox().defaultValue;
  const pages = `${count} ${count === 1 ? "page" : "pages"}.`;
  say([pages, isUnsaved ? "Save before you print." : "", decodeURIComponent(answer.headers.get("X-Notes"))].join(" "));
}

// One request at a time, so that a long book never falls further and further behind the typing.
async function refresh() {
  const form = panel()?.querySelector("form");
  isBehind = true;
  if (!form || askingFor === form) return;
  askingFor = form;
  try {
    while (isBehind && panel()?.contains(form)) {
      isBehind = false;
      await ask(form);
    }
  } finally {
    if (askingFor === form) askingFor = null;
  }
}

function open(id) {
  const form = one(".preview form");
  const file = form.getAttribute("action");
  if (shown.file !== file) shown = { file, seed: newSeed(), paper: form.elements.paper.value };
  if (shown.document !== id) Object.assign(shown, { document: id, scroll: 0 });
  form.elements.paper.value = shown.paper;
  one(".preview").hidden = false;
  say("Laying out the pages…");
  refresh();
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-previews]")) {
    open(target.dataset.previews);
    panel().scrollIntoView({ block: "nearest" });
  } else if (target.matches(".preview [data-hides]")) panel().hidden = true;
  else if (target.matches(".preview [data-rerolls]")) {
    shown.seed = newSeed();
    refresh();
  }
});

document.addEventListener("input", ({ target }) => {
  if (!panel()) return;
  if (target.matches(".preview select")) {
    shown.paper = target.value;
    refresh();
  } else if (target === textBox()) {
    clearTimeout(typing);
    typing = setTimeout(refresh, TYPING_MS);
  }
});

document.addEventListener("drawn", () => panel() && open(""));
