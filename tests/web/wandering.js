// What a person can see and do on a screen, and what the page sends. It uses none of the page's own code.
const sent = [];
const all = (selector) => [...document.querySelectorAll(selector)];
const isTick = (field) => ["checkbox", "radio"].includes(field.type);
const isFolded = (field) => Boolean(field.closest("details:not([open])"));
const FIELDS = "main :is(input:not([type=hidden], [type=file]), select, textarea)";
let submitted;

function pairsOf(fields) {
  const sending = fields.filter((field) => field.name && !field.matches(":disabled"));
  return sending.filter((field) => !isTick(field) || field.checked).map((field) => [field.name, field.value]);
}

addEventListener(
  "submit",
  ({ target: form, submitter }) => {
    const fields = all(FIELDS).filter((field) => field.form === form);
    const unseen = [...form.elements].filter((field) => field.type === "hidden");
    submitted = {
      action: submitter?.getAttribute("formaction") ?? form.getAttribute("action"),
      shown: pairsOf(fields.filter((field) => field.checkVisibility() || isFolded(field))),
      fixed: pairsOf(submitter ? [...unseen, submitter] : unseen),
      isUnfinished: [form, submitter].some((each) => each?.hasAttribute("data-unfinished")),
    };
  },
  true,
);

addEventListener("input", () => (submitted = null), true); // that form was not sent

const listenTo = (fetch) => async (path, options) => {
  const [action, query] = String(path).split("?");
  const form = submitted?.action === action ? submitted : null;
  if (form) submitted = null;
  const pairs = [...(options?.body ?? new URLSearchParams(query))].filter(([, value]) => typeof value === "string");
  const response = await fetch(path, options);
  const isDone = response.ok && !["X-Problem", "X-Not-Done"].some((name) => response.headers.has(name));
  sent.push({ path, pairs, form, status: response.status, isDone });
  return response;
};
let siteHost;
globalThis.fetch = listenTo(fetch.bind(globalThis));
Object.defineProperty(globalThis, "rollbookHost", {
  get: () => siteHost,
  set: (host) => (siteHost = { ...host, fetch: listenTo(host.fetch) }),
});

const wordsOf = (control) =>
  (control.labels?.[0]?.innerText || control.ariaLabel || control.innerText || "").replace(/\s+/g, " ").trim();

function placeOf(field) {
  const scope = field.closest("[data-scope]")?.dataset.scope;
  return JSON.stringify([field.form?.getAttribute("action"), scope, field.name]);
}

function kindOf(control) {
  if (control.matches("textarea, input[type=text]:not([inputmode=numeric]), input[type=search]")) return "words";
  if (control.matches("input[type=number], input[inputmode=numeric]")) return "number";
  if (control.matches("select")) return "menu";
  if (control.matches("a")) return control.closest("nav") ? "place" : "link";
  return control.matches("button") ? "button" : "toggle";
}

// Printing and downloading leave the page, as does a link to another site.
function staysHere(control) {
  if (control.matches("a")) return /^#?\//.test(control.getAttribute("href")) && !control.matches("[download]");
  return (
    !(control.form?.hasAttribute("data-download") && control.matches("button")) && !control.matches("[data-downloads]")
  );
}

const isReachable = (control) => document.querySelector("dialog[open]")?.contains(control) ?? true;

function hasEffect(field) {
  if (field.matches(":disabled, [readonly]") || "usual" in field.dataset) return false;
  if ("typesOver" in field.dataset) return field.value !== field.defaultValue;
  return isTick(field) ? field.checked : field.value !== "" && field.selectedIndex !== 0;
}

function isSigned(field) {
  const folded = all("details:not([open])").find((section) => section.contains(field));
  const sign = getComputedStyle(folded.querySelector("summary"), "::after").content;
  return /\w/.test(sign) && !["none", "normal"].includes(sign);
}

function covered(controls) {
  return all("#problem:not([hidden]), #toast:not([hidden])").flatMap((message) => {
    const over = message.getBoundingClientRect();
    const isUnder = (control) => {
      const box = control.getBoundingClientRect();
      const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
      const floats = getComputedStyle(message).position === "fixed";
      return floats && x > over.left && x < over.right && y > over.top && y < over.bottom;
    };
    return controls.filter((control) => !message.contains(control) && isUnder(control)).map(wordsOf);
  });
}

// Where a finger goes, and what is in its way. There is nowhere if another tab's move has drawn the screen again.
globalThis.aimAt = (control) => {
  const target = control.labels?.[0] ?? control;
  target.scrollIntoView({ block: "center" });
  const box = target.getClientRects()[0];
  if (!box) return null;
  const [x, y] = [box.left + Math.min(box.width / 2, 30), box.top + box.height / 2];
  const hit = document.elementFromPoint(x, y);
  return { x, y, cover: target.contains(hit) ? "" : (hit?.outerHTML.slice(0, 200) ?? "the edge of the screen") };
};

globalThis.look = async () => {
  const isBusy = () => !document.querySelector("body:not([aria-busy]) main[data-address]");
  do await new Promise((done) => setTimeout(done, 10));
  while (isBusy());
  if (all("#toast:not([hidden])").length) await new Promise(requestAnimationFrame); // it moves as the page scrolls
  const fields = all(FIELDS);
  globalThis.usable = all(`:is(main, nav) :is(a, button, summary), ${FIELDS}`).filter(
    (control) =>
      control.checkVisibility() &&
      !control.matches(":disabled, [readonly]") &&
      staysHere(control) &&
      isReachable(control),
  );
  return {
    address: document.querySelector("main").dataset.address,
    controls: usable.map((control) => ({
      kind: kindOf(control),
      words: wordsOf(control).slice(0, 40),
      place: control.matches(FIELDS) ? placeOf(control) : "",
      options: control.options?.length ?? 0,
      isLine: control.matches("input") && !control.form?.hasAttribute("data-download"),
      isKept: !control.matches("[type=search]"),
      discards: control.matches(".set-aside button:last-child, .remedy, [data-clears], [data-reverts]"),
    })),
    fields: fields.map((field) => ({
      name: field.name,
      place: placeOf(field),
      value: isTick(field) && !field.checked ? "" : field.value,
    })),
    offered: all(".set-aside pre").map((offer) => offer.textContent),
    result: document.querySelector(".result")?.textContent ?? "",
    unsigned: fields.filter((field) => isFolded(field) && hasEffect(field) && !isSigned(field)).map(placeOf),
    covered: covered(usable),
    sent: sent.splice(0),
  };
};
