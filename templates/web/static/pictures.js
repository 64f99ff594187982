// A pack's pictures.
//   data-scales: a file chooser that scales down what is too large for a pack, and then sends its form.
//   data-picture: an image that is asked for as a screen is, since a published site has no server for its address.
import { all } from "./dom.js";
import { toast } from "./messages.js";
import { send } from "./server.js";

// As in pictures/pack_pictures.py and pictures/fitting.py.
const MOST_BYTES = 5 * 1024 * 1024;
const MOST_PIXELS = 25e6;
const LONGEST_SIDE = 3000;
const QUALITY = 0.85;
const KINDS = ["image/png", "image/jpeg", "image/gif", "image/webp"];

// A canvas has only the pixels, turned the right way up, so the place where a photo was taken is left behind.
async function scaled(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return file; // a drawing, or something of which the server will say what is wrong
  try {
    const fits = file.size <= MOST_BYTES && picture.width * picture.height <= MOST_PIXELS;
    if (fits && KINDS.includes(file.type)) return file;
    const mayBeSeeThrough = KINDS.includes(file.type) && file.type !== "image/jpeg";
    for (let shrink = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height)); ; shrink *= 2 / 3) {
      const blob = await drawn(picture, shrink, mayBeSeeThrough ? "image/png" : "image/jpeg");
      if (!blob) return file;
      if (blob.size <= MOST_BYTES) return new File([blob], file.name, { type: blob.type });
    }
  } finally {
    picture.close();
  }
}

function drawn(picture, shrink, type) {
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * shrink)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  return new Promise((done) => canvas.toBlob(done, type, QUALITY));
}

document.addEventListener("change", async ({ target }) => {
  if (!target.matches("[data-scales]") || !target.files.length) return;
  toast("Getting it ready.");
  const ready = new DataTransfer();
  for (const file of [...target.files]) ready.items.add(await scaled(file));
  toast(target.isConnected ? "" : "The picture was not added, since you left its screen.");
  target.files = ready.files;
  if (target.isConnected) target.form.requestSubmit();
});

// So that choosing the same file again, after a refusal, counts as a change.
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-scales]")) target.value = "";
});

async function show(image) {
  comingIntoView.unobserve(image);
  const answer = await send(image.dataset.picture, { quiet: true, patient: true });
  if (!answer) return;
  const reader = new FileReader();
  reader.onload = () => (image.src = reader.result);
  reader.readAsDataURL(answer.content);
}

const comingIntoView = new IntersectionObserver(
  (entries) => entries.filter((entry) => entry.isIntersecting).forEach((entry) => show(entry.target)),
  { rootMargin: "400px" },
);

document.addEventListener("drawn", () => {
  comingIntoView.disconnect();
  for (const image of all("img[data-picture]")) comingIntoView.observe(image);
});
