// The table screen: each panel's words are as large as its room allows, since nobody can scroll a TV.
import { all } from "./dom.js";

const [SMALLEST, LARGEST] = [0.4, 1.5];
const ROOM_TO_GROW = ".last-roll, .exhibit .fits";
const STEP = 0.94;

const overflows = (panel) => panel.scrollHeight > panel.clientHeight + 1 || panel.scrollWidth > panel.clientWidth + 1;

function fit(panel) {
  const canGrow = panel.matches(ROOM_TO_GROW) && matchMedia("(orientation: landscape)").matches;
  for (let scale = canGrow ? LARGEST : 1; scale >= SMALLEST; scale *= STEP) {
    panel.style.setProperty("--fit", scale);
    if (!overflows(panel)) return;
  }
}

// Those that take what height they need come first, since the others share what is left.
const fitAll = () => [...all(".fits:is(.headline, .scores)"), ...all(".fits:not(.headline, .scores)")].forEach(fit);

document.addEventListener("drawn", fitAll);
document.fonts.addEventListener("loadingdone", fitAll);
addEventListener("resize", fitAll);
document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-fills-the-screen]")) document.documentElement.requestFullscreen?.().catch(() => {});
});
