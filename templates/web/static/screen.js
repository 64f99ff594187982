// Putting the server's next screen in place of this one, with the user's place in it kept.
import * as drafts from "./drafts.js";
import { all, controls, keyOf, one } from "./dom.js";
import { toast } from "./messages.js";
import { host, send } from "./server.js";

export const state = { draws: 0, drawnAt: 0, address: host.address() };

const pathOf = (address) => address.split("?")[0];
export const announceDrawn = () => document.dispatchEvent(new Event("drawn"));

// `tapped` is the control that asked for this screen, if one did. `going` is how to note the address in the history.
// If that control is not on the new screen, the data-holds element around it is what stays put.
export async function draw(answer, { tapped, going, isByLink = going === "pushState" } = {}) {
  const page = new DOMParser().parseFromString(await answer.content.text(), "text/html");
  const [old, fresh] = [one("main"), one("main", page)];
  const address = fresh.dataset.address;
  const isSameScreen = pathOf(address) === pathOf(state.address);
  const focused = old.contains(document.activeElement) ? document.activeElement : null;
  const anchor = tapped?.isConnected ? tapped : (focused ?? [...controls().values()].find(isInView));
  const [anchorKey, anchorTop, focusKey] = [keyOf(anchor), anchor?.getBoundingClientRect().top, keyOf(focused)];
  const spot = tapped?.closest("[data-holds]");
  const spotTop = spot?.getBoundingClientRect().top;
  const caret = focused && [focused.selectionStart, focused.selectionEnd, focused.scrollTop];
  const scrolled = all("[data-scrolls]").map((box) => [box.id, box.scrollTop]);
  for (const details of isSameScreen ? all("details[id]", old) : []) {
    page.getElementById(details.id)?.toggleAttribute("open", details.open);
  }

  toast("");
  old.replaceWith(fresh);
  one("nav")?.replaceWith(one("nav", page) ?? "");
  document.title = page.title;
  document.body.className = page.body.className;
  document.body.style.padding = "";
  history[going ?? (isSameScreen ? "replaceState" : "pushState")](null, "", host.link(address));
  Object.assign(state, { draws: state.draws + 1, drawnAt: performance.now(), address });
  drafts.restore({ isSameScreen, isByLink, isAskedFor: Boolean(tapped || going) });
  announceDrawn();

  const now = controls();
  const [again, refocused] = isSameScreen ? [now.get(anchorKey), now.get(focusKey)] : [];
  if (focused || tapped || going) (refocused ?? fresh).focus({ preventScroll: true });
  if (refocused && typeof caret[0] === "number") refocused.setSelectionRange(caret[0], caret[1]);
  if (refocused) refocused.scrollTop = caret[2];
  for (const [id, top] of scrolled) document.getElementById(id)?.scrollTo(0, top);
  if (!isSameScreen || going) scrollTo(0, 0);
  else if (!again && spot && document.getElementById(spot.id)) holdInPlace(document.getElementById(spot.id), spotTop);
  else if (tapped && (!again || again.closest("[data-shows]"))) showResult();
  else if (again) holdInPlace(again, anchorTop);
  tell(tapped && isSameScreen);
}

// Puts the answer in the place of the form that asked for it, and leaves the rest of the screen as it is.
export async function swap(form, answer) {
  const page = new DOMParser().parseFromString(await answer.content.text(), "text/html");
  const [fresh, news] = [page.body.firstElementChild, one("[data-toasts]", page).textContent];
  form.replaceWith(fresh);
  Object.assign(state, { draws: state.draws + 1, drawnAt: performance.now() });
  document.dispatchEvent(new Event("refreshed"));
  fresh.focus({ preventScroll: true });
  one("#announce").textContent = news;
  toast(news);
}

function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  const board = one(".board")?.getBoundingClientRect().bottom ?? 0;
  return bottom > top && top >= Math.max(0, board) - 1 && top < innerHeight - 120;
}

function showResult() {
  const result = one(".notice") ?? one("[data-show]");
  if (result && !isInView(result)) result.scrollIntoView({ block: "start" });
}

// Scrolls so that a control is where it was, adding room if the screen has become too short for that.
function holdInPlace(control, top) {
  const moved = () => control.getBoundingClientRect().top - top;
  scrollBy(0, moved());
  if (Math.abs(moved()) < 1 || control.closest(".dock")) return;
  const spare = Math.max(0, innerHeight - document.body.offsetHeight);
  document.body.style.padding = moved() < 0 ? `${-moved()}px 0 0` : `0 0 ${moved() + spare}px`;
  scrollBy(0, moved());
}

// Says what has happened to a screen reader, and in a toast if it is out of sight.
function tell(wasAskedFor) {
  const news = all("[data-announce]");
  one("main").classList.add("telling"); // which hides what is data-unsaid, such as buttons among the words
  const said = news.map((element) => element.innerText);
  one("main").classList.remove("telling");
  one("#announce").textContent = said.join(" ");
  toast(wasAskedFor && news[0] && !isInView(news[0]) && "toasts" in news[0].dataset ? said[0] : "");
}

let visits = 0;
export async function visit(address, going = "pushState", whenAnswered = () => {}) {
  const mine = ++visits;
  const answer = await send(address);
  if (!answer || mine !== visits) return;
  whenAnswered();
  await draw(answer, { going });
}
