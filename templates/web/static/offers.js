// Typed words that cannot be put back in their box, shown until they are used or thrown away.
import { make, one, rowOf } from "./dom.js";

function button(words, action) {
  return make("button", { type: "button", textContent: words, onclick: action });
}

// With no `field` to put them in, they can be copied.
export function offer(words, { field, use, discard }) {
  const settle = (action) => () => {
    box.remove();
    action();
    field?.focus();
    document.dispatchEvent(new Event("offer-settled"));
  };
  const take = field ? button("Put it in the box", settle(use)) : button("Copy it");
  if (!field) take.dataset.copies = words;
  const box = make(
    "div",
    { className: "set-aside" },
    make("p", { textContent: "You typed this earlier, and it was not saved:" }),
    make("pre", { textContent: words, tabIndex: 0 }),
    make("div", { className: "row" }, take, button("Throw it away", settle(discard))),
  );
  const pane = field?.closest("[data-scrolls]"); // at the end of which it would not be seen
  if (pane) pane.before(box);
  else if (field) rowOf(field).after(box);
  else one("main").prepend(box);
}
