// Zooming a map, and going between it and its key. The frame pans by scrolling, so at its edge the page scrolls on.
//   data-ground: the same for as long as the walls are, which is how long a zoom lasts.
//   data-place: a link to a place in the key.   data-returns: the id of what a button scrolls to.
//   data-asked-for: the place that the address names.
import { all, one, reveal } from "./dom.js";

const CLOSEST = 10;
const STEP = 1.6;
const SLACK_PX = 5; // a mouse that moves no further than this has clicked
const SCROLLING_MS = 400; // a wheel this soon after the page scrolled is still scrolling it

const views = new Map(); // by ground: its `zoom`, and how far its frame is scrolled
let drag = null;
let pinch = null;
let scrolledAt = -Infinity;

const frameOf = (target) => target.closest?.(".map-frame");

function viewOf(frame) {
  const { ground } = frame.parentElement.dataset;
  if (!views.has(ground)) views.set(ground, { zoom: 1, left: 0, top: 0 });
  return views.get(ground);
}

function middleOf(frame) {
  const box = frame.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

// What was under the point `from` ends up under the point `to`.
function zoomBy(frame, factor, from = middleOf(frame), to = from) {
  const [view, drawing] = [viewOf(frame), one("svg", frame)];
  const before = drawing.getBoundingClientRect();
  view.zoom = Math.min(CLOSEST, Math.max(1, view.zoom * factor));
  frame.style.setProperty("--zoom", view.zoom);
  const after = drawing.getBoundingClientRect();
  const growth = after.width / before.width;
  frame.scrollBy(
    after.left + (from.x - before.left) * growth - to.x,
    after.top + (from.y - before.top) * growth - to.y,
  );
}

function setFull(map, isFull) {
  const button = one("[data-zooms=full]", map);
  map.style.height = isFull ? `${map.offsetHeight}px` : ""; // so that the page behind stays where it is
  map.classList.toggle("full", isFull);
  button.ariaPressed = isFull;
  button.textContent = isFull ? "Close" : "Full screen";
}

// A full map has an entry of its own in the history, so that Back closes it and stays on the screen.
function enterFullScreen(map) {
  setFull(map, true);
  if (history.state?.hasFullMap) return;
  history.scrollRestoration = "manual"; // or going back would undo the scroll to a place that was tapped
  history.pushState({ hasFullMap: true }, "");
  history.scrollRestoration = "auto";
}

function leaveFullScreen() {
  const map = one(".map-view.full");
  if (!map) return;
  setFull(map, false);
  if (history.state?.hasFullMap) history.back();
}

addEventListener("popstate", () => {
  if (!history.state?.hasFullMap) leaveFullScreen();
  setTimeout(() => (history.scrollRestoration = "auto")); // after the browser would have scrolled
});

function goTo(place) {
  leaveFullScreen();
  reveal(place);
  place.scrollIntoView({ block: "start" });
  one("summary", place).focus({ preventScroll: true });
}

function returnTo(map) {
  map?.scrollIntoView({ block: "start" });
  if (map) one(".map-frame", map)?.focus({ preventScroll: true });
}

let returning = null; // to the map with this id, once its form has been answered

function restore() {
  for (const frame of all(".map-frame")) {
    const [view, { width, height }] = [viewOf(frame), one("svg", frame).viewBox.baseVal];
    frame.style.setProperty("--ratio", width / height);
    frame.style.setProperty("--zoom", view.zoom);
    frame.scrollTo(view.left, view.top);
  }
}

document.addEventListener("refreshed", restore);
document.addEventListener("drawn", () => {
  restore();
  const [place, map] = [one("[data-asked-for]"), document.getElementById(returning)];
  returning = null;
  queueMicrotask(() => (place ? goTo(place) : returnTo(map))); // after the new screen has been scrolled
});

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-place], [data-zooms], [data-returns]");
  if (!control || event.defaultPrevented) return;
  const { place, zooms, returns } = control.dataset;
  const map = control.closest(".map-view");
  if (place) {
    event.preventDefault();
    if (!(map && drag?.hasMoved)) goTo(document.getElementById(control.getAttribute("href").slice(1)));
  } else if (returns && control.type === "submit") returning = returns;
  else if (returns) returnTo(document.getElementById(returns));
  else if (zooms === "full" && map.classList.contains("full")) leaveFullScreen();
  else if (zooms === "full") enterFullScreen(map);
  else zoomBy(one(".map-frame", map), zooms === "in" ? STEP : 1 / STEP);
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && leaveFullScreen());

document.addEventListener(
  "scroll",
  ({ target }) => {
    if (target === document) scrolledAt = performance.now();
    else if (frameOf(target)) Object.assign(viewOf(target), { left: target.scrollLeft, top: target.scrollTop });
  },
  true,
);

document.addEventListener("pointerdown", ({ target, pointerType, button, clientX, clientY }) => {
  const frame = pointerType === "mouse" && button === 0 && frameOf(target);
  drag = frame ? { frame, x: clientX, y: clientY, hasMoved: false } : null;
});
document.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!drag || !(drag.hasMoved || Math.hypot(clientX - drag.x, clientY - drag.y) > SLACK_PX)) return;
  drag.frame.scrollBy(drag.x - clientX, drag.y - clientY);
  Object.assign(drag, { x: clientX, y: clientY, hasMoved: true });
});
for (const kind of ["pointerup", "pointercancel"]) {
  document.addEventListener(kind, () => {
    const ended = drag;
    setTimeout(() => drag === ended && (drag = null)); // after the click that may follow
  });
}
document.addEventListener("dragstart", (event) => frameOf(event.target) && event.preventDefault());

function onWheel(event) {
  const frame = event.currentTarget;
  const isForThePage = performance.now() - scrolledAt < SCROLLING_MS || (event.deltaY > 0 && viewOf(frame).zoom === 1);
  if (!event.deltaY || (isForThePage && !event.ctrlKey)) return;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
  const turn = Math.max(-0.4, Math.min(0.4, pixels / (event.ctrlKey ? 100 : 400))); // a trackpad's pinch holds Ctrl
  zoomBy(frame, Math.exp(-turn), { x: event.clientX, y: event.clientY });
}

function onTouch(event) {
  const [first, second] = event.touches;
  const before = pinch;
  pinch = second && {
    x: (first.clientX + second.clientX) / 2,
    y: (first.clientY + second.clientY) / 2,
    span: Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) || 1,
  };
  if (pinch && event.cancelable) event.preventDefault();
  if (pinch && before && event.type === "touchmove")
    zoomBy(event.currentTarget, pinch.span / before.span, before, pinch);
}

// These can hold up scrolling, so only the frames have them.
for (const kind of ["drawn", "refreshed"]) {
  document.addEventListener(kind, () => {
    for (const frame of all(".map-frame")) {
      frame.addEventListener("wheel", onWheel, { passive: false });
      for (const touch of ["touchstart", "touchmove"]) frame.addEventListener(touch, onTouch, { passive: false });
    }
  });
}
