// The browser's store of named texts, in IndexedDB, for the page and its workers.

/** Tells every tab and worker that a game has changed. */
export const CHANGES = "seabattle";

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

function open() {
    const request = indexedDB.open("seabattle", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("texts");
    return resultOf(request).then((opened) => {
        // A later release that changes the layout must not wait for this tab.
        opened.onversionchange = () => opened.close();
        return opened;
    });
}

/**
 * One transaction: all of it is on disk when this returns, and none of it if this throws.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(texts: IDBObjectStore) => Promise<T> | T} work It may wait only for `resultOf`.
 */
export async function transact(mode, work) {
    const begin = async () =>
        (await (database ??= open())).transaction("texts", mode, { durability: "strict" });
    // A browser closes the database when its data is cleared, and some do in a tab that sleeps.
    const transaction = await begin().catch(() => ((database = undefined), begin()));
    const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
    });
    // The browser would commit what was done before `work` threw.
    const done = (async () => work(transaction.objectStore("texts")))();
    done.catch(() => transaction.abort()).catch(() => {});
    return (await Promise.all([done, ended]))[0];
}

/** @type {(bytes: Uint8Array) => StoredText} */
export const recordOf = (bytes) => ({ bytes, changed: Date.now(), stamp: Math.random() });

/** @param {string} start */
export const namesFrom = (start) => IDBKeyRange.bound(start, `${start}\uFFFF`);

/**
 * @param {IDBObjectStore} texts
 * @param {string} start Of their names.
 * @returns {Promise<Map<string, StoredText>>}
 */
export async function textsFrom(texts, start) {
    const names = resultOf(texts.getAllKeys(namesFrom(start)));
    const [keys, records] = await Promise.all([names, resultOf(texts.getAll(namesFrom(start)))]);
    return new Map(records.map((record, i) => [String(keys[i]), record]));
}

/** @param {unknown} error Of `transact`. */
export const isFull = (error) => /** @type {Error} */ (error)?.name === "QuotaExceededError";
