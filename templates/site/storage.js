// The user's files in IndexedDB. Each change is one transaction, which also moves on a version number.
// So a killed tab leaves all of a move or none, and a tab that has fallen behind finds out and overwrites nothing.
const VERSION = "";

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export function storageExists(name) {
  const opening = indexedDB.open(name);
  let isNew = false;
  opening.onupgradeneeded = () => {
    isNew = true;
    opening.transaction.abort();
  };
  return done(opening)
    .then(
      (database) => database.close(),
      () => {},
    )
    .then(() => !isNew);
}

export class Storage {
  version = -1;

  constructor(name) {
    this.name = name;
  }

  // A browser may close the connection while a tab sleeps, so each use has one of its own.
  async #using(mode, work) {
    const opening = indexedDB.open(this.name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    const database = await done(opening);
    try {
      const transaction = database.transaction("files", mode, { durability: "strict" });
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const [result] = await Promise.all([work(transaction.objectStore("files")), ended]);
      return result;
    } finally {
      database.close();
    }
  }

  // Every file by its path, or null if nothing has changed since they were last read or written.
  news() {
    return this.#using("readonly", async (files) => {
      const version = (await done(files.get(VERSION))) ?? 0;
      if (version === this.version) return null;
      const [paths, contents] = await Promise.all([done(files.getAllKeys()), done(files.getAll())]);
      this.version = version;
      return new Map(paths.map((path, index) => [path, contents[index]]).filter(([path]) => path !== VERSION));
    });
  }

  // Has the next `news` give every file.
  forget() {
    this.version = -1;
  }

  // `changes` has null for a file that is gone. Gives false, and stores nothing, if another tab got there first.
  async commit(changes) {
    const expected = this.version;
    this.forget(); // until it is known to have worked
    const isStored = await this.#using("readwrite", async (files) => {
      if (((await done(files.get(VERSION))) ?? 0) !== expected) return false;
      try {
        for (const [path, data] of changes) data ? files.put(data, path) : files.delete(path);
        files.put(expected + 1, VERSION);
      } catch (error) {
        files.transaction.abort();
        throw error;
      }
      return true;
    });
    if (isStored) this.version = expected + 1;
    return isStored;
  }
}
