// A draft is typing or choosing that has not been sent. What is on the screen is what happens:
// - A request sends what its controls show. A draft acts only by being put back into its control.
// - It is put back only while the server draws the value that it began from, in the same form, data-scope and name,
//   and no link has just filled in that form. Otherwise the server wins, and typed words are offered beside the box.
//   If a change made elsewhere takes the box away, they are offered at the top of the screen.
// - Each tab keeps its own. A screen that is newly opened takes up another tab's, if it has none.
// - Once it is sent it is gone, unless the button or form is data-unfinished and leaves it to be sent again.
// - Under data-forget, a die or a choice is good for this screen only. Words are never forgotten.
import { all, byName, drawnValueOf, isTick, one, partsOfKey, valueOf } from "./dom.js";
import { newId, read, remove, stored, thisTab, write } from "./draft-store.js";
import { offer } from "./offers.js";

const FIELDS = "main :is(input:not([type=hidden], [type=file]), select, textarea):not([readonly])";
const WORDS = "textarea, input:is([type=text], :not([type])):not([inputmode=numeric])";

let onScreen = new Map(); // for each field's key: its `field`, and the `draft` that it shows, if any
let drawn = { address: "" }; // the `address` and `revision` of the screen that they are on

const fields = () => byName(all(FIELDS));
const holdsWords = (field) => field.matches(WORDS);
const isFleeting = (field) => Boolean(field.closest("[data-forget]")) && !holdsWords(field);
const htmlBeside = (field) => field.form?.elements[field.dataset.keepsHtml];

// The tab that made a draft may still be open and showing it, so another's is left for that tab alone.
const dismiss = (draft) => (draft.tab === thisTab ? remove(draft) : write({ ...draft, isReplaced: true }));

function keep(key, field) {
  const before = onScreen.get(key)?.draft;
  const [value, over] = [valueOf(field), drawnValueOf(field)];
  const draft = { key, tab: thisTab, value, over, html: htmlBeside(field)?.value, at: Date.now() };
  onScreen.set(key, { field, draft: value === over ? null : draft });
  if (isFleeting(field)) return;
  if (value === over) remove(draft);
  else write(draft);
  if (!before || before.tab === thisTab || read(key, before.tab)?.value !== before.value) return;
  if (holdsWords(field) && value.includes(before.value)) remove(before);
  else dismiss(before);
}

// Call this when a control has been changed.
export function note(changed) {
  for (const [key, field] of fields()) {
    const isRival = field.type === "radio" && field.form === changed.form && field.name === changed.name;
    if (field === changed || isRival) keep(key, field);
  }
}

function canShow(field, draft) {
  if (draft.over !== drawnValueOf(field)) return false;
  return !field.options || [...field.options].some((option) => option.value === draft.value);
}

function show(field, draft) {
  field[isTick(field) ? "checked" : "value"] = draft.value;
  if (htmlBeside(field)) htmlBeside(field).value = draft.html ?? "";
}

// Keeps a draft's words where typing cannot replace them, and from where they are only ever offered.
function setAside(draft) {
  remove(draft);
  const aside = { ...draft, tab: newId(), over: null, isReplaced: false };
  write(aside);
  return aside;
}

function offerBeside(field, draft) {
  const discard = () =>
    stored().forEach((each) => each.key === draft.key && each.value === draft.value && remove(each));
  const use = () => {
    const key = [...fields()].find(([, each]) => each === field)[0];
    const displaced = onScreen.get(key)?.draft;
    discard();
    if (displaced?.value.trim() && !draft.value.includes(displaced.value)) offerBeside(field, setAside(displaced));
    field.value = draft.value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  offer(draft.value, { field, use, discard });
}

function restoreField(key, field, drafts, { before, isOverruled }) {
  const fitting = isOverruled ? [] : drafts.filter((draft) => canShow(field, draft));
  const isStillShown = (draft) =>
    !before || draft.tab === before.draft?.tab || (before.draft && draft.value.includes?.(before.draft.value));
  const shown = fitting.find((draft) => draft.tab === thisTab) ?? fitting.find(isStillShown);
  if (shown) show(field, shown);
  onScreen.set(key, { field, draft: shown });
  const offered = new Set([valueOf(field)]);
  for (const draft of drafts.filter((each) => each !== shown)) {
    const isWorthOffering = holdsWords(field) && draft.value.trim?.() && !draft.wasSent;
    const isOverridden = !fitting.includes(draft) && draft.over !== null;
    if (draft.value === drawnValueOf(field)) remove(draft);
    else if (!isWorthOffering && !fitting.includes(draft)) dismiss(draft);
    else if (isWorthOffering && !offered.has(draft.value)) offerBeside(field, isOverridden ? setAside(draft) : draft);
    offered.add(draft.value);
  }
}

// A draft is adrift if its field was taken away, or it is an earlier release's, which may have had no scope.
function isFor(draft, key) {
  if (!draft.isAdrift) return draft.key === key;
  const [then, now] = [partsOfKey(draft.key), partsOfKey(key)];
  return then.action === now.action && then.name === now.name && ["", now.scope].includes(then.scope);
}

// Its form may be gone for good, so it is shown all over that part of Rollbook until it is thrown away.
function offerThoseAdrift(drafts, address) {
  const placeOf = (path) => path?.split(/[/?]/)[1].replace("result", "");
  for (const draft of drafts.filter((each) => each.isAdrift)) {
    const hasField = [...onScreen].some(([key, { field }]) => holdsWords(field) && isFor(draft, key));
    if (hasField || placeOf(partsOfKey(draft.key).action) !== placeOf(address)) continue;
    offer(draft.value, { discard: () => remove(draft) });
  }
}

// The draft's field has gone from the screen. Words wait for it to come back, in sight if it went unasked.
function leaveBehind(field, draft, isAskedFor) {
  if (!draft) return;
  if (!holdsWords(field) || draft.wasSent) dismiss(draft);
  else if (!isAskedFor) write({ ...draft, isAdrift: true });
}

// A link fills in a form by giving one of its controls a value that the screen's address did not have already.
function formsFilledInBy(link, controls, addressBefore) {
  const [given, had] = [link, addressBefore].map((each) => new URLSearchParams(each.split("?")[1]));
  const isGiven = ({ name }) => given.has(name) && given.get(name) !== had.get(name);
  return new Set(controls.filter(isGiven).map((field) => field.form));
}

// A pack's screens list the addresses of what is `inside` it, and say where one that was just renamed `wasAt`.
function followWhatIsInside({ address, pack, inside, wasAt }) {
  const isUnder = (action, place) => `${action}/`.startsWith(`${place}/`);
  for (const draft of pack ? stored() : []) {
    const action = partsOfKey(draft.key).action?.split("?")[0] ?? "";
    const isOfAnEntry = isUnder(action, pack) && action.split("/").length > pack.split("/").length + 1;
    if (!isOfAnEntry || inside.split(" ").some((place) => isUnder(action, place))) continue;
    if (wasAt && isUnder(action, wasAt)) {
      remove(draft);
      write({ ...draft, key: draft.key.replace(wasAt, () => address.split("?")[0]) });
    } else if (draft.value.trim?.() && !draft.wasSent) write({ ...draft, isAdrift: true });
  }
}

// Call this when a screen has been drawn. It `isAskedFor` unless it was drawn again for a change made elsewhere.
export function restore({ isSameScreen = false, isByLink = false, isAskedFor = true } = {}) {
  const [previous, now, main] = [isSameScreen ? onScreen : new Map(), fields(), one("main")];
  const hasMovedOn = isAskedFor || drawn.revision !== main.dataset.revision;
  for (const [key, { field, draft }] of isSameScreen || !isAskedFor ? onScreen : []) {
    if (draft && !now.has(key)) leaveBehind(field, read(key, draft.tab), isAskedFor);
  }
  onScreen = new Map();
  followWhatIsInside(main.dataset);
  const link = isByLink ? main.dataset.address : "";
  const drafts = stored().filter((draft) => draft.tab === thisTab || !draft.isReplaced);
  const overruled = formsFilledInBy(link, [...now.values()], isSameScreen ? drawn.address : "");
  drawn = { ...main.dataset };
  for (const [key, field] of now) {
    const before = previous.get(key);
    let own = drafts.filter((draft) => isFor(draft, key) && (holdsWords(field) || !draft.isAdrift));
    if (isFleeting(field)) own = hasMovedOn || !before?.draft ? [] : [before.draft];
    restoreField(key, field, own, { before, isOverruled: overruled.has(field.form) });
  }
  offerThoseAdrift(drafts, main.dataset.address);
}

// Call this as a form is sent. It gives a function for when that has worked, which keeps anything typed since.
export function sending(form, { isUnfinished = false } = {}) {
  const sent = [...fields()].filter(([, field]) => field.form === form && !field.matches(":disabled"));
  const values = new Map(
    sent.map(([key, field]) => [key, { value: valueOf(field), isLong: field.type === "textarea" }]),
  );
  return () => {
    for (const draft of stored().filter((each) => values.get(each.key)?.value === each.value)) {
      if (!isUnfinished) remove(draft);
      else if (!values.get(draft.key).isLong) write({ ...draft, wasSent: true });
    }
  };
}

// Puts a box back as the server drew it.
export function discard(field) {
  field.value = field.defaultValue;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// Drops the drafts of the form with this action, on whatever screen it is.
export function drop(action) {
  stored()
    .filter((draft) => partsOfKey(draft.key).action === action)
    .forEach(remove);
}

// A file's id is in the actions of its forms, and changes when it is renamed.
export function followRename(oldId, newId) {
  for (const draft of stored().filter(({ key }) => partsOfKey(key).action?.includes(oldId))) {
    remove(draft);
    write({ ...draft, key: draft.key.replace(oldId, newId) });
  }
}
