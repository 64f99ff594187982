// Nothing that is folded away has an effect without a sign.
//   data-usual: the value at which a control needs no sign. Without it, that is empty, unticked or a menu's first.
//   data-types-over: a box that starts with stored words, and needs a sign once they are changed.
import { all, isTick, one, reveal } from "./dom.js";

const FIELDS = ":is(input:not([type=hidden]), select, textarea):not(:disabled, [readonly])";
const LONGEST_SIGN = 36;

export const isTypedOver = (field) => "typesOver" in field.dataset && field.value !== field.defaultValue;

function isUnusual(field) {
  const usual = field.dataset.usual;
  if ("typesOver" in field.dataset) return false;
  if (isTick(field)) {
    const isUsuallyTicked = [field.value, "yes", "true", "on", "checked"].includes(usual);
    return field.type === "radio" ? field.checked && !isUsuallyTicked : field.checked !== isUsuallyTicked;
  }
  if (field.options && usual === undefined) return field.value !== "" && field.selectedIndex > 0;
  return field.value !== (usual ?? "");
}

function labelOf(field) {
  const label = field.labels[0]?.cloneNode(true);
  if (label) all("select, textarea, small", label).forEach((inner) => inner.remove());
  const words = label && (one("b", label) ?? label).textContent;
  return (words || field.ariaLabel || "").replace(/\s+/g, " ").trim();
}

function describe(field) {
  if (isTick(field)) return field.checked ? labelOf(field) : `not ${labelOf(field)}`;
  return `${labelOf(field)}: ${field.selectedOptions?.[0]?.text ?? (field.value || "none")}`;
}

function signOf(section) {
  const fields = all(FIELDS, section);
  if (fields.some(isTypedOver) || one(".set-aside", section)) return "unsaved";
  const unusual = fields.filter(isUnusual);
  const listed = unusual.map(describe).join(", ");
  return listed.length > LONGEST_SIGN || (unusual.length && !listed) ? `${unusual.length} set` : listed;
}

function showSigns() {
  for (const summary of all("main details > summary")) {
    const sign = signOf(summary.parentElement);
    if (sign) summary.dataset.sign = sign;
    else delete summary.dataset.sign;
  }
}

// On the window, so that whatever the document's listeners change has been changed.
for (const kind of ["input", "change"]) addEventListener(kind, showSigns);
for (const kind of ["drawn", "refreshed", "offer-settled", "toggle"]) {
  document.addEventListener(kind, () => queueMicrotask(showSigns), true);
}

// A browser cannot point at a wrong value that is folded away, and would do nothing at all.
document.addEventListener("invalid", ({ target }) => reveal(target), true);
