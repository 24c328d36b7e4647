// Keeps one whole release of the site for use offline. It never touches the games.

/** The build fills this in: a hash of the release, and its files with theirs. */
const { release, files } = { release: "", files: { "./": "" } };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
/** Several sites may share an origin, and so its caches. */
const PREFIX = `seabattle ${scope} `;

/** All or nothing: a host that is half way through an update fails a hash, and the old release stays. */
async function keepRelease() {
    const requests = Object.entries(files).map(
        ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }),
    );
    await (await caches.open(PREFIX + release)).addAll(requests);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));

// A page that has just started asks for this. Another tab would be left with half of each release.
worker.addEventListener("message", (event) => {
    const takeOver = async () => {
        const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
        if (tabs.filter((tab) => tab.url.startsWith(scope)).length <= 1) {
            await worker.skipWaiting();
        }
    };
    event.waitUntil(takeOver());
});

worker.addEventListener("activate", (event) => {
    const tidy = async () => {
        const own = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
        // One of them may be the next release's, which then tidies in its turn.
        if (!worker.registration.installing && !worker.registration.waiting) {
            await Promise.all(own.map((name) => name !== PREFIX + release && caches.delete(name)));
        }
        await worker.clients.claim();
    };
    event.waitUntil(tidy());
});

worker.addEventListener("fetch", (event) => {
    const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
    const kept = caches.match(address, { cacheName: PREFIX + release, ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
    // Another site of the origin may have cleared every cache.
    if (address === scope) {
        event.waitUntil(kept.then(async (response) => response ?? keepRelease()).catch(() => {}));
    }
});
