// Importing large files.
//   data-goes-on: a long job's form, which sends itself for as long as it is on the screen.
//   data-most-megabytes: how much a choice of files may be. More is refused before it is sent.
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
  const answer = await send(form.getAttribute("action"), { body: new FormData(form), patient: true });
  button.hidden = false;
  if (answer && form.isConnected) await draw(answer);
});

document.addEventListener("change", ({ target }) => {
  const most = target.dataset.mostMegabytes;
  if (!most) return;
  const isTooMuch = [...target.files].reduce((sum, file) => sum + file.size, 0) > most * 2 ** 20;
  complain(isTooMuch ? target.dataset.tooMuch : "", { by: target });
  if (isTooMuch) target.value = "";
});
