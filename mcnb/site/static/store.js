// A site's files in the browser's IndexedDB, which all its tabs share. A deleted file stays as a record without data.

export class Store {
  #database; // a promise of it, or of null if the browser refuses
  #seen = 0; // the revision of the newest record that this tab knows
  #unsaved = new Map(); // by name, until the browser has confirmed them

  constructor(name) {
    this.name = name;
    this.#database = this.#open();
  }

  get isUnsaved() {
    return this.#unsaved.size > 0;
  }

  /**
   * Give `work` the records that other tabs have written, and store those that it returns. Other tabs wait
   * meanwhile. `work` is called exactly once, whatever the browser does. Resolves to whether all is stored.
   */
  async change(work) {
    let hasWorked = false;
    const once = (news) => {
      if (hasWorked) return;
      hasWorked = true;
      for (const record of work(news)) this.#unsaved.set(record.name, record);
    };
    if (await this.#transact(once)) return true;
    (await this.#database)?.close();
    this.#database = this.#open(); // a phone may cut the connection of a page in the background
    if (!hasWorked && (await this.#transact(once))) return true;
    once([]);
    return false;
  }

  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files", { keyPath: "name" }).createIndex("revision", "revision");
      request.onsuccess = () => resolve(Object.assign(request.result, { onversionchange: () => request.result.close() }));
      request.onerror = reject;
    }).catch(() => null);
  }

  async #transact(work) {
    const database = await this.#database;
    return new Promise((resolve, reject) => {
      const transaction = database.transaction("files", "readwrite");
      const files = transaction.objectStore("files");
      let revision;
      transaction.onabort = reject;
      transaction.oncomplete = () => {
        if (this.isUnsaved) this.#seen = revision;
        this.#unsaved.clear();
        resolve(true);
      };
      files.index("revision").getAll(IDBKeyRange.lowerBound(this.#seen, true)).onsuccess = ({ target: { result: news } }) => {
        this.#seen = news.at(-1)?.revision ?? this.#seen;
        for (const { name } of news) this.#unsaved.delete(name); // the pages then find the other tab's, and keep it
        work(news);
        revision = Math.max(this.#seen + 1, Date.now()); // by the clock, it also rises after the store has been cleared
        try {
          for (const record of this.#unsaved.values()) files.put({ ...record, revision });
          transaction.commit();
        } catch {
          reject();
          transaction.abort();
        }
      };
    }).catch(() => false);
  }
}
