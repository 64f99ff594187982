// What was typed or chosen, kept in the browser until its form is sent. A screen that is drawn again gets it back.
//   data-keep: a setting, which stays even then.   data-forget: good for this screen only, such as a die.
//   data-with-draft: a hidden value that belongs with the draft, such as the version of the file that was edited.
//   data-types-over: a box that starts with stored words. If those change, its draft is shown beside it.
import { all, byName } from "./dom.js";

const STORE = `rollbook-draft ${globalThis.rollbookHost?.home ?? "/"} `;
const KEPT_MS = 90 * 24 * 3600 * 1000;
const FIELDS = "main :is(input:not([type=hidden], [type=file]), select, textarea, [data-with-draft])";
const unstored = new Map(); // what the browser would not take, for want of room or permission

// Tabs share their drafts. Where another tab's change draws this screen again, what was typed here must outlast that.
const OWN_TO_A_TAB = "[data-types-over], [data-watch] :is(textarea, [type=text])";
const typedHere = new Map();

const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const typesOver = (field) => "typesOver" in field.dataset;
const valueOf = (field) => (isTick(field) ? field.checked : field.value);
const fields = () => byName(all(FIELDS).filter((field) => !field.closest("[data-forget]")));

function read(key) {
  try {
    return typedHere.get(key) ?? unstored.get(key) ?? JSON.parse(localStorage.getItem(STORE + key));
  } catch {
    return null;
  }
}

function write(key, draft) {
  unstored.delete(key);
  typedHere.delete(key);
  try {
    localStorage.removeItem(STORE + key);
    if (draft) localStorage.setItem(STORE + key, JSON.stringify(draft));
  } catch {
    if (draft) unstored.set(key, draft);
  }
}

export function note(changed) {
  if (changed.closest("[data-forget]")) return;
  for (const [key, field] of fields()) {
    const isRival = field.type === "radio" && field.form === changed.form && field.name === changed.name;
    const goesWithIt = field.form === changed.form && "withDraft" in field.dataset;
    if (field === changed || isRival || goesWithIt) write(key, draftOf(field));
    if (field === changed && field.matches(OWN_TO_A_TAB)) typedHere.set(key, draftOf(field));
  }
  markIfUnsaved(changed);
}

function draftOf(field) {
  const draft = { value: valueOf(field), at: Date.now() };
  if (!typesOver(field)) return draft;
  return field.value === field.defaultValue ? null : { ...draft, over: field.defaultValue };
}

function markIfUnsaved(field) {
  if (typesOver(field)) field.toggleAttribute("data-unsaved", field.value !== field.defaultValue);
}

// Words that were typed over an older text stay under the box until they are used or thrown away.
function setAside(key, field) {
  const [draft, asideKey] = [read(key), `${key} aside`];
  if (draft && draft.over !== field.defaultValue) {
    const texts = [read(asideKey)?.value, draft.value].filter((text) => text && text !== field.defaultValue);
    if (texts.length) write(asideKey, { value: texts.join("\n\n"), at: Date.now() });
    write(key, null);
  }
  const words = read(asideKey)?.value;
  if (!words) return;
  const aside = document.getElementById("set-aside").content.firstElementChild.cloneNode(true);
  aside.querySelector("pre").textContent = words;
  aside.onclick = ({ target }) => {
    if (!target.matches("button")) return;
    write(asideKey, null);
    aside.remove();
    if (target.value === "use") field.value = words;
    note(field);
    field.focus();
  };
  field.form.append(aside);
}

export function restore() {
  for (const [key, field] of fields()) {
    if (typesOver(field)) setAside(key, field);
    const draft = read(key);
    if (!draft) continue;
    if (isTick(field)) field.checked = draft.value;
    else if (!field.options || [...field.options].some((option) => option.value === draft.value)) {
      field.value = draft.value;
    }
    markIfUnsaved(field);
  }
}

// Call this as a form is sent. It gives a function for when that has worked, which drops what was sent,
// and keeps anything that has been typed since.
export function sending(form) {
  const sent = [...fields()].filter(([, field]) => field.form === form && !field.closest("[data-keep]"));
  const values = sent.map(([key, field]) => [key, valueOf(field), "withDraft" in field.dataset]);
  return () => values.forEach(([key, value, always]) => (always || read(key)?.value === value) && write(key, null));
}

// Drops the drafts of the form with this action, on whatever screen it is.
export function drop(action) {
  const start = JSON.stringify([action]).slice(0, -1);
  storedKeys()
    .filter((key) => key.startsWith(start))
    .forEach((key) => write(key, null));
}

// Hands the drafts of one form to another, as when its file is renamed.
export function move(action, newAction) {
  const [start, newStart] = [action, newAction].map((each) => JSON.stringify([each]).slice(0, -1));
  for (const key of storedKeys().filter((stored) => stored.startsWith(start))) {
    write(newStart + key.slice(start.length), read(key));
    write(key, null);
  }
}

function storedKeys() {
  try {
    return [
      ...unstored.keys(),
      ...Object.keys(localStorage)
        .filter((key) => key.startsWith(STORE))
        .map((key) => key.slice(STORE.length)),
    ];
  } catch {
    return [...unstored.keys()];
  }
}

storedKeys()
  .filter((key) => read(key)?.at < Date.now() - KEPT_MS)
  .forEach((key) => write(key, null));
addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());
