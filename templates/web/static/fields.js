// What happens as a form is filled in.
//   data-live: the server's view of the form is shown in data-into.
//   data-for: a part for some documents only, or for some values of the control that data-by names.
import * as drafts from "./drafts.js";
import { all } from "./dom.js";
import { toast } from "./messages.js";
import { send } from "./server.js";

const TYPING_MS = 200;
let typing;
let asked = 0;
let pastedHtml = "";

async function refresh(form) {
  const mine = ++asked;
  const answer = await send(form.dataset.live, { body: new FormData(form), quiet: true });
  const html = await answer?.content.text();
  if (!answer || mine !== asked || !form.isConnected) return;
  const box = document.getElementById(form.dataset.into);
  if (box.dataset.shown === html) return; // so that a button is not replaced under a finger for nothing
  box.innerHTML = box.dataset.shown = html;
  document.dispatchEvent(new Event("refreshed"));
}

function showOptions() {
  for (const field of all("[data-mirrors]")) document.getElementById(field.dataset.mirrors).value = field.value;
  for (const part of all("[data-for]")) {
    const choice = part.closest("form").elements[part.dataset.by ?? "document"];
    part.hidden = !part.dataset.for.split(" ").includes(choice.value);
    // So that what is out of sight is not sent, or checked.
    for (const control of all("input, select, textarea", part)) control.disabled = part.hidden;
  }
}

const isChanged = (field) =>
  ("defaultValue" in field && field.value !== field.defaultValue) ||
  field.checked !== field.defaultChecked ||
  (field.options && field.selectedIndex > 0);

document.addEventListener("drawn", () => {
  showOptions();
  for (const form of all("form[data-live]")) {
    if ("atOnce" in form.dataset || [...form.elements].some(isChanged)) refresh(form);
  }
});

// A table that was copied from a web page keeps its cells only in the clipboard's HTML. Any later typing drops that.
document.addEventListener("paste", ({ target, clipboardData }) => {
  const html = clipboardData.getData("text/html");
  const replacesAll = target.selectionEnd - target.selectionStart === target.value?.length;
  pastedHtml = replacesAll && /<(table|ol)\b/i.test(html) ? html : "";
});

document.addEventListener("input", ({ target }) => {
  const form = target.form;
  if (target.dataset.keepsHtml) form.elements[target.dataset.keepsHtml].value = pastedHtml;
  pastedHtml = "";
  drafts.note(target);
  showOptions();
  all(".notice.saved").forEach((notice) => (notice.style.visibility = "hidden"));
  if (!form?.dataset.live || target.name === "dice") return;
  clearTimeout(typing);
  typing = setTimeout(refresh, TYPING_MS, form);
});

document.addEventListener("change", ({ target }) => {
  if (target.closest("[data-on-change]")) target.form.requestSubmit();
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copies]");
  if (!button) return;
  // The clipboard's own interface is only for secure pages, which one on the home network is not.
  const holder = Object.assign(document.createElement("textarea"), {
    value: button.dataset.copies,
    readOnly: true,
    className: "unseen",
  });
  button.after(holder);
  holder.select();
  toast(document.execCommand("copy") ? "Copied." : "This browser would not copy it.");
  holder.remove();
  button.focus();
});
