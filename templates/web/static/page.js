// The server draws every page. This only swaps them in without a reload, and announces what changed.
"use strict";

const POLL_MS = 1500;
const TYPING_MS = 200;
const one = (selector) => document.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
let busy = false;
let secondTap = false;
let swaps = 0;

function complain(text) {
  one("#problem pre").textContent = text;
  one("#problem").hidden = !text;
}

// Gives the response, or shows why there is none.
async function send(url, options = {}) {
  try {
    const response = await fetch(url, { ...options, headers: { "X-Requested-With": "fetch" } });
    if (!response.ok) complain(await response.text());
    else if (response.headers.get("Content-Type").includes("json")) complain((await response.json()).problem);
    else return response;
  } catch {
    complain("Rollbook did not answer. Is it still running? When it is, reload to see where things stand.");
  }
  return null;
}

const controlName = (element) =>
  [element.form?.getAttribute("action"), element.getAttribute("formaction"), element.name, element.textContent].join();

async function swap(response, chosenHere) {
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const [old, fresh] = [one("main"), page.querySelector("main")];
  const address = new URL(fresh.dataset.address ?? response.url, location.href);
  const samePage = address.pathname === location.pathname;
  const focused = old.contains(document.activeElement) ? controlName(document.activeElement) : null;
  if (samePage) {
    for (const details of all("details[id]", old)) fresh.querySelector(`#${details.id}`)?.toggleAttribute("open", details.open);
    const kept = all("[data-keep]", old);
    all("[data-keep]", fresh).forEach((each, index) => each.replaceWith(kept[index]));
  }
  old.replaceWith(fresh);
  swaps += 1;
  document.title = page.title;
  document.body.className = page.body.className;
  history[samePage ? "replaceState" : "pushState"](null, "", address);
  const again = all("button, summary", fresh).find((each) => controlName(each) === focused);
  if (focused !== null || chosenHere) (again ?? fresh).focus({ preventScroll: true });
  if (!samePage) scrollTo(0, 0);
  else if (chosenHere) (one(".notice") ?? one("[data-show]"))?.scrollIntoView({ block: "nearest" });
  one("#announce").textContent = all("[data-announce]").map((each) => each.innerText).join(" ");
  prepare();
}

async function download(form) {
  const [button, note] = [form.querySelector("button.main"), one("#made")];
  button.disabled = true;
  note.textContent = "Making it. You can go on rolling in another tab.";
  const response = await send(form.action, { method: "POST", body: new FormData(form) });
  button.disabled = false;
  button.focus();
  note.textContent = response ? `Done. ${decodeURIComponent(response.headers.get("X-Notes"))}` : "";
  if (!response) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = response.headers.get("Content-Disposition").match(/filename="?([^";]+)/)[1];
  link.click();
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  event.preventDefault();
  complain("");
  if (form.dataset.onlyLive) return;
  if (form.dataset.download) return download(form);
  // The second half of a double tap can land on the page that the first half brought.
  if (busy || secondTap) return;
  busy = true;
  document.body.setAttribute("aria-busy", "true");
  const url = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const response = await send(url, { method: "POST", body: new FormData(form, event.submitter) });
  if (response) await swap(response, true);
  document.body.removeAttribute("aria-busy");
  busy = false;
});

document.addEventListener("click", (event) => {
  secondTap = event.detail > 1;
  if (event.target.closest("#problem button")) complain("");
  const problem = event.target.closest("[data-line]");
  if (problem) goTo(Number(problem.dataset.line), Number(problem.dataset.column));
}, true);

// A live form shows what the server makes of it as it is filled in.
let typing, asked = 0;
async function refresh(form) {
  const mine = ++asked;
  const response = await send(form.dataset.live, { method: "POST", body: new FormData(form) });
  const html = await response?.text();
  if (!response || mine !== asked || !form.isConnected) return;
  complain("");
  document.getElementById(form.dataset.into).innerHTML = html;
  numberLines();
}

document.addEventListener("input", (event) => {
  const form = event.target.form;
  showOptions();
  numberLines();
  if (!form?.dataset.live || event.target.name === "dice") return;
  clearTimeout(typing);
  typing = setTimeout(() => refresh(form), TYPING_MS);
});

// A table that was copied from a web page keeps its cells only in the clipboard's HTML. Any later typing drops that.
let pastedHtml = "";
document.addEventListener("paste", (event) => {
  const html = event.clipboardData.getData("text/html");
  const replacesAll = event.target.selectionEnd - event.target.selectionStart === event.target.value?.length;
  pastedHtml = replacesAll && /<(table|ol)\b/i.test(html) ? html : "";
});
document.addEventListener("input", ({ target }) => {
  if (target.dataset.keepsHtml) target.form.elements[target.dataset.keepsHtml].value = pastedHtml;
  pastedHtml = "";
});
document.addEventListener("change", ({ target }) => {
  if (target.form?.dataset.onChange && !["name", "replace"].includes(target.name)) target.form.requestSubmit();
});

function showOptions() {
  for (const part of all("[data-for]")) {
    part.hidden = !part.dataset.for.split(" ").includes(one("[name=document]").value);
    for (const control of all("input, select", part)) control.disabled = part.hidden; // so it is not sent, or checked
  }
}

function numberLines() {
  const [text, gutter] = [one(".editor textarea"), one(".gutter")];
  if (!text) return;
  const wrong = new Set(all("[data-line]").map((each) => Number(each.dataset.line)));
  gutter.textContent = text.value.split("\n").map((_, index) => `${wrong.has(index + 1) ? "▶" : ""}${index + 1}\n`).join("") + "\n\n";
  (text.onscroll = () => (gutter.scrollTop = text.scrollTop))();
}

function goTo(line, column) {
  const text = one(".editor textarea");
  const lines = text.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  text.focus();
  text.setSelectionRange(start + column - 1, start + (lines[line - 1] ?? "").length);
  text.scrollTop = (line - 4) * parseFloat(getComputedStyle(text).lineHeight);
}

function prepare() {
  showOptions();
  numberLines();
  all("form[data-at-once]").forEach(refresh);
}

// Moves made in another tab, on another phone or at the command line.
async function watch() {
  const { watch: kinds, revision } = one("main").dataset;
  const seen = swaps;
  if (kinds && !busy && !document.hidden) {
    const revisions = await fetch("/revision").then((response) => response.json()).catch(() => null);
    if (revisions && kinds.split(" ").map((kind) => revisions[kind]).join(" ") !== revision && seen === swaps) {
      const response = await send(location.pathname);
      if (response && !busy && seen === swaps) await swap(response, false);
    }
  }
  setTimeout(watch, POLL_MS);
}

addEventListener("popstate", () => location.hash || location.reload());
addEventListener("beforeunload", (event) => {
  const text = one(".editor textarea");
  if (text && text.value !== text.defaultValue) event.preventDefault();
});
if (new URLSearchParams(location.search).has("key")) history.replaceState(null, "", location.pathname);
prepare();
setTimeout(watch, POLL_MS);
