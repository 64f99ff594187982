// Goes to the section of the manual that the address names.
import { one } from "./dom.js";

document.addEventListener("drawn", () => {
  const heading = document.getElementById(`help-${one(".manual")?.dataset.at}`);
  if (!heading) return;
  // A new screen is scrolled to its top once it is drawn, so this waits for that.
  requestAnimationFrame(() => {
    heading.focus({ preventScroll: true });
    heading.scrollIntoView({ block: "start" });
  });
});
