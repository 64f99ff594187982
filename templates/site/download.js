// Fetching one of the site's files, for the worker and the service worker. The second cannot import a module.
const STALLED_AFTER_MS = 15000;

// Gives what `read` makes of the response. It fails if the file is missing, is short of its `size`, or stalls.
self.download = async (url, read, { size = 1, onProgress, mayChange } = {}) => {
  async function attempt(cache) {
    const stalled = new AbortController();
    let timer;
    let arrived = 0;
    const keepWaiting = () => {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALLED_AFTER_MS);
    };
    const counter = new TransformStream({
      transform(chunk, next) {
        keepWaiting();
        arrived += chunk.length;
        onProgress?.(arrived);
        next.enqueue(chunk);
      },
      flush() {
        clearTimeout(timer);
        if (arrived < size) throw new Error(`${url} is incomplete.`);
      },
    });
    try {
      keepWaiting();
      const response = await fetch(url, { cache, signal: stalled.signal });
      // Some hosts answer with their home page for a file that they lack.
      const isStandIn = response.headers.get("Content-Type")?.startsWith("text/html") && !url.endsWith(".html");
      if (!response.ok || isStandIn) throw new Error(`${url} is missing.`);
      return await read(new Response(response.body.pipeThrough(counter), { headers: response.headers }));
    } finally {
      clearTimeout(timer);
    }
  }
  // The browser's own copy will do, unless that is of a refusal, or of a file that was still being uploaded.
  return mayChange ? attempt("reload") : attempt("force-cache").catch(() => attempt("reload"));
};
