// Finding things on a screen, and finding them again on the next one.
export const one = (selector, root = document) => root.querySelector(selector);
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

// What a control is known by: its form, whom or what it is about, and its own name.
export function nameOf(control) {
  const scope = control.closest("[data-scope]")?.dataset.scope ?? "";
  const isChoice = control.matches("button, [type=checkbox], [type=radio]");
  const words = control.matches("button:not([name]), a, summary")
    ? control.parentElement.id || control.textContent
    : "";
  const action = control.getAttribute("formaction") ?? control.form?.getAttribute("action");
  return JSON.stringify([action, scope, control.name, isChoice ? control.value : "", words]);
}

// Each of some controls by a name that no other has, since a form may have several of one name.
export function byName(controls) {
  const counts = new Map();
  return new Map(
    controls.map((control) => {
      const name = nameOf(control);
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return [`${name}${counts.get(name)}`, control];
    }),
  );
}

export const controls = () =>
  byName(all("main :is(button:not([hidden]), a, summary, input:not([type=hidden]), select, textarea)"));
export const keyOf = (control) => [...controls()].find(([, found]) => found === control)?.[0];

export function partsOfKey(key) {
  const [action, scope, name] = JSON.parse(key.replace(/\d+$/, ""));
  return { action, scope, name };
}

export const isTick = (field) => field.type === "checkbox" || field.type === "radio";
export const valueOf = (field) => (isTick(field) ? field.checked : field.value);

// The value that the server gave a field.
export function drawnValueOf(field) {
  if (isTick(field)) return field.defaultChecked;
  if (!field.options) return field.defaultValue;
  const options = [...field.options];
  return (options.findLast((option) => option.defaultSelected) ?? options[0])?.value ?? "";
}

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Opens every section that an element is in.
export function reveal(element) {
  for (let section = element.closest("details"); section; section = section.parentElement.closest("details")) {
    section.open = true;
  }
}

// The whole row that a control is in, after which a box can go without squeezing in among its neighbours.
export function rowOf(control) {
  const pane = control.matches("textarea") ? control.closest("[data-scrolls]") : null;
  let row = pane ?? control.closest("label") ?? control;
  while (!row.parentElement.matches("main, details") && getComputedStyle(row.parentElement).display !== "block") {
    row = row.parentElement;
  }
  return row;
}
