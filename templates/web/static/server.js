// Asking the server, and telling the user when it does not answer.
import { complain, complaint, showConnection } from "./messages.js";

const SLOW_MS = 3000;
const GIVE_UP_MS = 30000;
const POLL_GIVE_UP_MS = 6000; // a server may hold its answer for two seconds
const UNREACHABLE = "Rollbook cannot be reached. Trying again.";
const FROM_A_PROXY = [502, 503, 504, 530]; // when it cannot reach Rollbook itself
const UNANSWERED = "Rollbook did not answer, so that may not have been done. What you typed is still here.";

// Where requests go, and how a screen's address is shown. A published site has a host of its own.
export const host = globalThis.rollbookHost ?? {
  fetch: (path, options) => fetch(path, options),
  address: () => location.pathname + location.search,
  link: (path) => path,
};

export const isUnanswered = () => complaint() === UNANSWERED;

const isPage = (response) => response.headers.get("Content-Type")?.startsWith("text/html");

// Gives the response, or shows why there is none. A `patient` request, such as for a PDF, may take as long as it needs.
// With `asPage` there is no screen to stay on, so a refusal comes as one.
export async function send(path, { body, patient = false, quiet = false, asPage = false, onProblem = complain } = {}) {
  const mayBeSlow = patient || quiet || host.home;
  const slow = mayBeSlow ? null : setTimeout(showConnection, SLOW_MS, "Still waiting for Rollbook.");
  const signal = patient ? undefined : AbortSignal.timeout(quiet ? POLL_GIVE_UP_MS : GIVE_UP_MS);
  try {
    const headers = asPage ? { Accept: "text/html" } : { "X-Requested-With": "fetch" };
    const options = { method: body ? "POST" : "GET", body, signal, headers };
    const response = await host.fetch(path, options);
    const content = await response.blob();
    if (FROM_A_PROXY.includes(response.status)) throw new Error(UNREACHABLE);
    if (asPage && isPage(response)) return { headers: response.headers, content };
    showConnection(response.status === 403 ? await content.text() : "");
    const problem = response.ok ? response.headers.has("X-Problem") : response.status !== 403;
    if (problem && !quiet) onProblem(await content.text());
    return response.ok && !problem && !asPage ? { headers: response.headers, content } : null;
  } catch {
    showConnection(UNREACHABLE);
    if (body && !quiet) complain(UNANSWERED);
    return null;
  } finally {
    clearTimeout(slow);
  }
}
