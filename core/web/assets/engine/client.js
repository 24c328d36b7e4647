// Asks the engine in this browser what a server would be asked. One worker has the games. A long job
// takes that worker, whose tables then are not in memory twice, and ends it; the games get a new one.

import { persist, storeFailure } from "../shared/kept.js";
import { _ } from "../shared/texts.js";
import { CHANGES } from "./store.js";

/** How long the games' worker may take over a request. */
const PATIENCE_SECONDS = 30;
const ENDS_WORKER = ["long", "broken", "silent"];

/** The page is on a static host, and has no server. */
export const isSite = document.documentElement.hasAttribute("data-site");

/**
 * @typedef {object} Asking
 * @property {object} [body] For a POST.
 * @property {string} [key]
 * @property {EngineRequest["query"]} [query]
 * @property {AbortSignal} [signal] Ends a wait or a long job.
 * @property {(news: any) => void} [progress] Hears from a long job.
 */

/** @typedef {{code: WebAssembly.Module, request: EngineRequest, isJob?: boolean}} Message */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Worker | undefined} */
let gamesWorker;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {string} name */
const builtFile = (name) => fetch(new URL(`../../engine/${name}`, import.meta.url));

/** Not every host gives the type that compiling a stream needs. */
function compile() {
    compiled ??= builtFile("engine.wasm")
        .then((response) => response.arrayBuffer())
        .then((bytes) => WebAssembly.compile(bytes));
    compiled.catch(() => (compiled = undefined));
    return compiled;
}

/**
 * @param {Worker} worker
 * @param {Message} message
 * @param {Asking} asking
 * @returns {Promise<EngineReply>}
 */
function exchange(worker, message, { signal, progress }) {
    return new Promise((resolve) => {
        worker.onmessage = ({ data }) => (data.reply ? resolve(data.reply) : progress?.(data.news));
        worker.onerror = () => resolve({ outcome: "broken" });
        signal?.addEventListener("abort", () => resolve({ outcome: "silent" }));
        worker.postMessage(message);
    });
}

/** @type {(message: Message) => Promise<[EngineReply, Worker]>} */
async function askGames(message) {
    const patience = new AbortController();
    // Ticks, since the time that a phone sleeps must not count.
    let seconds = 0;
    const timer = setInterval(() => ++seconds >= PATIENCE_SECONDS && patience.abort(), 1000);
    const worker = (gamesWorker ??= new Worker(new URL("worker.js", import.meta.url), {
        type: "module",
    }));
    const reply = await exchange(worker, message, patience);
    clearInterval(timer);
    if (ENDS_WORKER.includes(reply.outcome)) {
        gamesWorker = undefined;
    }
    return [reply, worker];
}

/** @type {(request: EngineRequest, asking: Asking) => Promise<EngineReply>} */
async function askOnce(request, asking) {
    const message = { code: await compile(), request };
    const turn = queue.then(() => (asking.signal?.throwIfAborted(), askGames(message)));
    queue = turn.catch(() => {});
    const [first, worker] = await turn;
    const isJob = first.outcome === "long" && !asking.signal?.aborted;
    const reply = isJob ? await exchange(worker, { ...message, isJob }, asking) : first;
    if (ENDS_WORKER.includes(first.outcome)) {
        worker.terminate();
    }
    return reply;
}

/** @param {EngineReply} reply */
function responseOf(reply) {
    const json = { "Content-Type": "application/json" };
    if ("bytes" in reply) {
        return new Response(reply.bytes, { ...reply, headers: reply.isJson ? json : {} });
    }
    const error = {
        full: storeFailure(true),
        unstored: storeFailure(false),
        broken: _("This browser could not finish that. Nothing is lost."),
        silent: _("That took too long, and was stopped. Nothing is lost."),
    }[reply.outcome];
    return new Response(JSON.stringify({ error }), { status: 503, headers: json });
}

/**
 * In place of fetch. It throws if `signal` is aborted, or if the engine cannot be loaded.
 * @param {string} path After "api/".
 * @param {Asking} asking
 */
export async function ask(path, asking) {
    const { body, key, signal, query = {} } = asking;
    if (path === "setup") {
        return builtFile(`setup.${query.lang}.json`);
    }
    if (path === "games") {
        persist();
    }
    const request = { path: `/api/${path}`, query, key, body: body && JSON.stringify(body) };
    const changes = new BroadcastChannel(CHANGES);
    signal?.addEventListener("abort", () => changes.dispatchEvent(new Event("message")));
    try {
        for (;;) {
            const changed = new Promise((wake) => (changes.onmessage = wake));
            const reply = await askOnce(request, asking);
            signal?.throwIfAborted();
            if (reply.outcome !== "unchanged") {
                return responseOf(reply);
            }
            await changed;
        }
    } finally {
        changes.close();
    }
}

/**
 * Takes an update that an earlier visit has fetched. Once the first screen shows, it loads the engine,
 * and then stores the site for use offline.
 * @param {Promise<unknown>} shown
 */
export async function install(shown) {
    // Only a page from HTTPS or from this machine has service workers.
    const workers = navigator.serviceWorker;
    if (workers?.controller) {
        workers.addEventListener("controllerchange", () => location.reload());
        (await workers.getRegistration())?.waiting?.postMessage("take over");
    }
    await shown.then(compile).catch(() => {});
    await workers?.register("service-worker.js").catch(() => {});
}
