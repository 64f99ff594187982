// Sending forms and following links, one at a time.
//   data-repeats: each tap counts, however quick. Elsewhere the second half of a double tap is dropped.
//   data-swaps: the answer takes the place of this form only.
//   data-after-saving: this form would leave behind words that are typed over a part but not saved, so it waits.
import * as drafts from "./drafts.js";
import { all, controls, keyOf, one, reveal } from "./dom.js";
import { complain, toast } from "./messages.js";
import { print } from "./paper.js";
import { draw, state, swap, visit } from "./screen.js";
import { isTypedOver } from "./sections.js";
import { host, send } from "./server.js";

const SETTLE_MS = 350; // a tap this soon after a new screen was aimed at the old one
const UNSAVED = "You have typed over this part without saving it. Tap its Save first, or discard what you typed.";
const waiting = [];
let isDoubleTap = false;
let last = { key: null, x: 0, y: 0 };

export const isBusy = () => document.body.hasAttribute("aria-busy");

async function whileBusy(work) {
  document.body.setAttribute("aria-busy", "true");
  try {
    await work();
    while (waiting.length) {
      const button = controls().get(waiting.shift());
      if (button && !button.disabled) await post(button.form, button);
    }
  } finally {
    document.body.removeAttribute("aria-busy");
  }
}

async function post(form, button) {
  const action = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = new FormData(form, button);
  const isUnfinished = button?.hasAttribute("data-unfinished") || "unfinished" in form.dataset;
  const done = drafts.sending(form, { isUnfinished });
  const answer = await send(action, { body, patient: "patient" in form.dataset });
  if (!answer) return void waiting.splice(0);
  if (!answer.headers.has("X-Not-Done")) done();
  if ("swaps" in form.dataset) return swap(form, answer);
  if (button?.dataset.clears) drafts.drop(button.dataset.clears);
  await draw(answer, { tapped: button ?? form });
}

function get(form, button) {
  const action = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? state.address.split("?")[0];
  return visit(`${action}?${new URLSearchParams(new FormData(form, button))}`, "pushState", drafts.sending(form));
}

// A document takes a while, so this goes on through other screens.
async function download(form, button) {
  const say = (text) => (form.isConnected ? (one("[role=status]", form).textContent = text) : toast(text));
  const body = new FormData(form, button);
  button.disabled = true;
  say("Making it. You can go on rolling meanwhile.");
  const done = drafts.sending(form);
  const answer = await send(form.getAttribute("action"), { body, patient: true });
  button.disabled = false;
  if (form.isConnected) button.focus();
  if (answer) done();
  if (answer) await save(answer);
  say(answer ? `Done. ${decodeURIComponent(answer.headers.get("X-Notes"))}` : "");
}

async function save({ headers, content }) {
  if (headers.has("X-Print")) return print(await content.text());
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: decodeURIComponent(headers.get("X-Name")),
  }).click();
}

function askToSave(box) {
  reveal(box);
  box.scrollIntoView({ block: "center" });
  complain(UNSAVED, { by: box, remedy: { words: "Discard it", action: () => drafts.discard(box) } });
}

document.addEventListener("submit", (event) => {
  const [form, button] = [event.target, event.submitter];
  event.preventDefault();
  if ("onlyLive" in form.dataset) return;
  const repeats = button?.closest("[data-repeats]");
  const wasDoubleTap = isDoubleTap && !repeats;
  isDoubleTap = false;
  if (wasDoubleTap) return;
  if (isBusy()) return void (repeats && waiting.push(keyOf(button)));
  const unsaved = "afterSaving" in form.dataset && all("main textarea").find(isTypedOver);
  if (unsaved) return askToSave(unsaved);
  complain("");
  if ("download" in form.dataset) download(form, button ?? one("button", form));
  else if (form.method === "post") whileBusy(() => post(form, button));
  else whileBusy(() => get(form, button));
});

// Judged before anything else hears of the tap, so that one which lands on the wrong control does nothing at all.
document.addEventListener(
  "click",
  (event) => {
    const control = event.target.closest("main :is(button, a)");
    const isByFinger = event.detail > 0;
    const key = control && keyOf(control);
    const isSameSpot = Math.hypot(event.clientX - last.x, event.clientY - last.y) < 12;
    const isSoon = performance.now() - state.drawnAt < SETTLE_MS;
    const isMisaimed =
      Boolean(control) &&
      isByFinger &&
      isSameSpot &&
      key !== last.key &&
      (isSoon || event.detail > 1) &&
      last.draws !== state.draws;
    isDoubleTap = Boolean(control) && event.detail > 1 && key === last.key;
    if (isMisaimed) return void event.preventDefault();
    last = { key, x: event.clientX, y: event.clientY, draws: state.draws };
  },
  true,
);

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href^='/'], a[href^='#/']");
  if (!link || link.target || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  complain("");
  const address = link.getAttribute("href").replace(/^#/, "");
  if (link.dataset.clears) drafts.drop(link.dataset.clears);
  if (!link.hasAttribute("download")) return whileBusy(() => visit(address));
  const answer = await send(address);
  if (answer) save(answer);
});

addEventListener("popstate", () => host.address() === state.address || visit(host.address(), "replaceState"));
