// Showing a document's pages as sheets of paper. Their styles are in paper.html.
// A sheet is a window on one column of its run, and holds a copy of that run only while it is near the screen.
import { all, make, one } from "./dom.js";
import { numberPages } from "./paper.js";

const PX_PER_MM = 96 / 25.4;
const GAP_PX = 8;
const SMALLEST_IN_A_SPREAD = 0.7;
const drawn = (className, ...children) => make("div", { className }, ...children);

// A chapter heads each page after the one that it starts on, and that one too if it starts at the very top.
function runningHead(run, page, placeOf) {
  const hasStarted = (place) => place.page < page || (place.page === page && place.isAtTheTop);
  return all(".chapter .running-head", run).findLast((head) => hasStarted(placeOf.get(head)))?.dataset.words ?? "";
}

function margins({ run, page }, placeOf, isOnlyPage) {
  const isLeft = page % 2 === 0 && one(".chapter, .leaf", run);
  const foot = [run.dataset.credit, isOnlyPage ? "" : page].map((words) => make("span", {}, words));
  const side = isLeft ? "on-the-left" : "on-the-right";
  return [drawn(`sheet-head ${side}`, runningHead(run, page, placeOf)), drawn(`sheet-foot ${side}`, ...foot)];
}

function contentOf(sheet, placeOf, isOnlyPage) {
  const { run, page, column } = sheet;
  const plate = all(".plate", run).find((each) => placeOf.get(each)?.page === page);
  if (plate) {
    const part = plate.closest(".part").cloneNode();
    part.append(plate.cloneNode(true));
    return [part];
  }
  const copy = run.cloneNode(true);
  copy.style.marginLeft = `${-column * run.dataset.step}px`;
  if (one(".edge", run)) return [copy];
  const area = drawn("sheet-area", copy);
  area.style.cssText = `width: ${run.dataset.width}mm; bottom: ${run.dataset.foot}mm`;
  return [area, ...margins(sheet, placeOf, isOnlyPage)];
}

// `paper` is a frame's document. Gives the number of pages.
export function showAsSheets(paper, scrolledTo = 0) {
  const view = paper.defaultView;
  const [width, height] = paper.body.dataset.size.split(" ").map(Number);
  const { placeOf, pages } = numberPages(paper, { staysInColumns: true });
  const slots = new Map(pages.map((sheet) => [drawn("slot-for-a-sheet"), sheet]));
  const targets = new Map([...placeOf].reverse().map(([target, place]) => [`#${target.id}`, place]));
  paper.body.replaceChildren(drawn("sheets", ...slots.keys()));

  function fit() {
    const room = paper.documentElement.clientWidth - GAP_PX;
    const scaleFor = (across) => (Math.floor(room / across) - GAP_PX) / (width * PX_PER_MM);
    const across = pages.length > 1 && scaleFor(2) >= SMALLEST_IN_A_SPREAD ? 2 : 1;
    const scale = Math.min(scaleFor(across), 1.25);
    paper.body.style.cssText = `--width: ${width}mm; --height: ${height}mm; --scale: ${scale}; --across: ${across}`;
  }

  function draw(slot, isNear) {
    if (!isNear) return slot.replaceChildren();
    if (slot.firstChild) return;
    const sheet = drawn("sheet-of-paper", ...contentOf(slots.get(slot), placeOf, pages.length === 1));
    const { width: area, foot } = slots.get(slot).run.dataset;
    sheet.style.cssText = `--side: ${(width - area) / 2}mm; --foot: ${foot}mm`;
    slot.append(sheet);
  }

  fit();
  view.scrollTo(0, scrolledTo * paper.documentElement.scrollWidth);
  view.addEventListener("resize", fit);
  const watcher = new view.IntersectionObserver(
    (changes) => changes.forEach((change) => draw(change.target, change.isIntersecting)),
    { root: paper, rootMargin: "50%" },
  );
  for (const slot of slots.keys()) {
    const { top, bottom } = slot.getBoundingClientRect();
    draw(slot, bottom > 0 && top < view.innerHeight);
    watcher.observe(slot);
  }
  paper.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (!link) return;
    event.preventDefault();
    const place = targets.get(link.getAttribute("href"));
    if (!place) return;
    const { top, height: shown } = [...slots.keys()][place.page - 1].getBoundingClientRect();
    const down = (place.down / (height * PX_PER_MM)) * shown;
    view.scrollBy(0, top - GAP_PX + (down > view.innerHeight / 2 ? down : 0));
  });
  return pages.length;
}

// In widths of the frame, as the sheets are.
export const scrollOf = (paper) => paper.defaultView.scrollY / paper.documentElement.scrollWidth || 0;
