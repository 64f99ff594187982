// Where drafts are kept: in the browser, one for each field and tab, so that no tab writes over another's.
const HOME = globalThis.rollbookHost?.home ?? "/";
const STORE = `rollbook-unsent ${HOME} `;
const OLD_STORE = `rollbook-draft ${HOME} `;
const TAB_ID = "rollbook-tab";
const KEPT_MS = 90 * 24 * 3600 * 1000;
const OLD_TEXT_WORTH_OFFERING = 20;
const unstored = new Map(); // what the browser would not take, for want of room or permission

function ifAllowed(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const newId = () => Math.random().toString(36).slice(2);

// The id is stored only between one load and the next, since a duplicated tab gets a copy of sessionStorage.
export const thisTab = ifAllowed(() => sessionStorage.getItem(TAB_ID)) ?? newId();
const takeTabId = () => ifAllowed(() => sessionStorage.removeItem(TAB_ID));
takeTabId();
addEventListener("pageshow", takeTabId);
addEventListener("pagehide", () => ifAllowed(() => sessionStorage.setItem(TAB_ID, thisTab)));
addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());

const placeOf = ({ key, tab }) => `${STORE}${tab} ${key}`;
const placesUnder = (start) => (ifAllowed(() => Object.keys(localStorage)) ?? []).filter((at) => at.startsWith(start));
const readAt = (place) => ifAllowed(() => JSON.parse(localStorage.getItem(place)));

export const read = (key, tab) => unstored.get(placeOf({ key, tab })) ?? readAt(placeOf({ key, tab }));

// Every draft, the newest first.
export function stored() {
  const drafts = [...unstored.values(), ...placesUnder(STORE).map(readAt)];
  return drafts.filter((draft) => typeof draft?.key === "string").sort((a, b) => b.at - a.at);
}

export function remove(draft) {
  unstored.delete(placeOf(draft));
  ifAllowed(() => localStorage.removeItem(placeOf(draft)));
}

export function write(draft) {
  remove(draft);
  try {
    localStorage.setItem(placeOf(draft), JSON.stringify(draft));
  } catch {
    unstored.set(placeOf(draft), draft);
  }
}

// Earlier releases did not note what a draft was typed over, so theirs can only be offered.
function takeOverOldDrafts() {
  for (const place of placesUnder(OLD_STORE)) {
    const value = readAt(place)?.value;
    const key = place.slice(OLD_STORE.length).replace(/ aside$/, "");
    const name = ifAllowed(() => JSON.parse(key.replace(/\d+$/, ""))[2]);
    const isText = typeof value === "string" && value.trim() && !["version", "opened", "pasted-html"].includes(name);
    localStorage.removeItem(place);
    if (name && isText && (name === "text" || value.length >= OLD_TEXT_WORTH_OFFERING)) {
      write({ key, tab: newId(), value, over: null, at: Date.now(), isAdrift: true });
    }
  }
}

takeOverOldDrafts();
stored()
  .filter((draft) => draft.at < Date.now() - KEPT_MS)
  .forEach(remove);
