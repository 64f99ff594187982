// Importing large files.
//   data-goes-on: a long job's form, which sends itself for as long as it is on the screen.
//   data-most-megabytes: how much a choice of files may be. More is refused before it is sent.
//   data-unsaved: on a screen whose file and choices a reload would lose, so the browser asks first.
import { one } from "./dom.js";
import { complain } from "./messages.js";
import { draw } from "./screen.js";
import { send } from "./server.js";

// The page is not made busy, so that the user can leave. Its button is for when an answer fails to come.
document.addEventListener("drawn", async () => {
  const form = one("form[data-goes-on]");
  if (!form) return;
  const button = one("button", form);
  button.hidden = true;
  let isStopped = false;
  form.addEventListener("submit", () => (isStopped = true));
  const answer = await send(form.getAttribute("action"), { body: new FormData(form), patient: true });
  button.hidden = false;
  if (answer && form.isConnected && !isStopped) await draw(answer);
});

addEventListener("beforeunload", (event) => one("[data-unsaved]") && event.preventDefault());

document.addEventListener("change", ({ target }) => {
  const most = target.dataset.mostMegabytes;
  if (!most) return;
  const isTooMuch = [...target.files].reduce((sum, file) => sum + file.size, 0) > most * 2 ** 20;
  complain(isTooMuch ? target.dataset.tooMuch : "", { by: target });
  if (isTooMuch) target.value = "";
});
