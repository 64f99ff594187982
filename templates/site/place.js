// Where this site's visitor keeps their things, and how long the browser will let them stay.
//
// Storage is named for the path at which the site was first opened: its home. Some hosts give each upload a new path,
// on an origin that they share out among strangers. So a list of visits leads from a new path back to that home.
import { Storage, storageExists } from "./storage.js";

const UPLOAD_NUMBER = /^\d+(-\d+)*$/;

export const storageName = (home) => `rollbook ${home}`;
export const isFramed = !isOnTopsOrigin();

function isOnTopsOrigin() {
  try {
    return top.location.origin === location.origin;
  } catch {
    return false;
  }
}

// What stays the same from one upload to the next. On itch.io, the page around the frame has the author's own origin.
function surroundings(path) {
  const around = location.ancestorOrigins?.[0] ?? (document.referrer && new URL(document.referrer).origin);
  if (isFramed && around && around !== "null" && around !== location.origin) return around;
  return path
    .split("/")
    .map((part) => (UPLOAD_NUMBER.test(part) ? "*" : part))
    .join("/");
}

async function homeAmong(visits, path, site) {
  const here = visits.find((visit) => visit.path === path);
  if (here) return here.home;
  if (await storageExists(storageName(path))) return path; // Rollbook 2.0 made it, and listed no visits
  return visits.find((visit) => visit.site === site)?.home ?? path;
}

// Gives the home of the site at this path, and the paths of its other uploads.
export async function findHome(path, id) {
  const site = `${id} ${surroundings(path)}`;
  const list = new Storage("rollbook visits");
  for (;;) {
    const visits = [...(await list.news()).values()].sort((one, other) => other.at - one.at);
    const home = await homeAmong(visits, path, site);
    const visit = { path, site, home, at: Date.now() };
    const isBehind = await list.commit([[`${path} ${site}`, visit]]).then(
      (isStored) => !isStored,
      () => false,
    );
    const otherPaths = visits.filter((other) => other.home === home && other.path !== path).map((other) => other.path);
    if (!isBehind) return { home, otherPaths };
  }
}

// WebKit, which is every browser on an iPhone, gives another site's frame only passing storage, and so does Brave.
// WebKit also clears a site that goes unused for a week, unless it is on the home screen.
export function storageLife() {
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);
  if (isFramed && (isWebKit || navigator.brave)) return "visit";
  return isWebKit && !matchMedia("(display-mode: standalone)").matches ? "week" : "lasting";
}
