// Enter in a box presses the button that goes with that box. A browser would press its form's first.
//   data-enter: the button for Enter, where several are as near.
import { all, one } from "./dom.js";

const only = (buttons) => (buttons.length === 1 ? buttons[0] : undefined);

// Where it is not plain which one is meant, as among the targets of an attack, there is none.
function likeliest(buttons) {
  const ordinary = buttons.filter((button) => !button.hasAttribute("formaction"));
  return (
    buttons.find((button) => "enter" in button.dataset) ??
    buttons.find((button) => button.hidden) ??
    only(buttons) ??
    only(buttons.filter((button) => button.matches(".main, .strong"))) ??
    only(ordinary.filter((button) => !button.name)) ??
    only(ordinary)
  );
}

function buttonFor(box) {
  const sends = (button) => button.type === "submit" && button.form === box.form && !button.disabled;
  const isOffered = (button) => sends(button) && (button.hidden || button.checkVisibility?.() !== false);
  const wantsNone = one("button[hidden][disabled]", box.form);
  for (let group = box.parentElement; group; group = group.parentElement) {
    const buttons = all("button", group).filter(isOffered);
    if (!buttons.length) continue;
    if (wantsNone && !group.matches(".inline")) return buttons.find((button) => "enter" in button.dataset);
    return likeliest(buttons);
  }
}

// On the window, so that a box with an Enter of its own has had it first.
addEventListener("keydown", (event) => {
  const box = event.target;
  if (event.key !== "Enter" || event.isComposing || event.defaultPrevented) return;
  if (!box.matches("input:not([type=file])")) return;
  event.preventDefault();
  if (box.matches("[type=radio], [type=checkbox]")) return;
  if (!box.form) box.closest("dialog")?.querySelector("button:is(.main, .strong)")?.click();
  else if ([...box.form.elements].some((control) => control.type === "submit")) buttonFor(box)?.click();
  else box.form.requestSubmit();
});
