// Serves one request at a time. An answer leaves only once one transaction has found every text that
// the engine touched to be as it thought, and has stored what it wrote. If one was not, as when
// another tab has moved, the request is served again. So no tab holds a lock that another waits for.

import { startEngine } from "./instance.js";
import { CHANGES, isFull, resultOf, transact } from "./store.js";

/** @typedef {Awaited<ReturnType<typeof startEngine>>} Engine */

const changes = new BroadcastChannel(CHANGES);
/** @type {Engine | undefined} */
let started;
let lastGame = "";

/**
 * @param {Engine["touched"]} touched
 * @param {boolean} writes
 * @returns {Promise<boolean>} False if they were out of date, which they then are no more.
 */
async function settle(touched, writes) {
    const written = [...touched].filter(([, text]) => writes && text.now !== text.stored);
    const current = await transact(written.length ? "readwrite" : "readonly", async (texts) => {
        const names = [...touched.keys()];
        const found = await Promise.all(names.map((name) => resultOf(texts.get(name))));
        if (names.some((name, i) => found[i]?.stamp !== touched.get(name)?.stored?.stamp)) {
            names.forEach((name, i) => touched.set(name, { stored: found[i], now: found[i] }));
            return false;
        }
        written.forEach(([name, { now }]) => (now ? texts.put(now, name) : texts.delete(name)));
        return true;
    });
    if (current && written.length > 0) {
        written.forEach(([, text]) => (text.stored = text.now));
        changes.postMessage(null);
    }
    return current;
}

/**
 * @param {Engine} engine
 * @param {EngineRequest} request
 * @param {boolean} isJob A job may take long, and stores nothing.
 * @returns {Promise<EngineReply>}
 */
async function serve(engine, request, isJob) {
    const forget = () => (engine.closeGame(), engine.touched.clear());
    const game = request.path.match(/^\/api\/games\/([^/]*)/)?.[1] ?? "";
    if (game !== lastGame) {
        forget();
        lastGame = game;
    }
    for (;;) {
        const reply = engine.serve(request, isJob);
        try {
            if (engine.touched.size === 0 || (await settle(engine.touched, !isJob))) {
                return reply;
            }
            engine.closeGame();
        } catch (error) {
            forget();
            return { outcome: isFull(error) ? "full" : "unstored" };
        }
    }
}

addEventListener("message", async ({ data: { code, request, isJob } }) => {
    try {
        started ??= await startEngine(code, (news) => postMessage({ news }));
        postMessage({ reply: await serve(started, request, isJob) });
    } catch (error) {
        console.error(error);
        postMessage({ reply: { outcome: "broken" } });
    }
});
