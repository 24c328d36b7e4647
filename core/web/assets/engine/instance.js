// The engine in WebAssembly, with the texts that it has touched. It cannot wait for a store, so it
// works on these, and takes a text that is not among them to be missing. The worker checks later.

import { recordOf } from "./store.js";

/** By sb_served. */
const OUTCOMES = /** @type {const} */ (["responded", "unchanged", "long"]);

/**
 * @param {WebAssembly.Module} code
 * @param {(news: unknown) => void} progress
 */
export async function startEngine(code, progress) {
    /** @type {Map<string, {stored?: StoredText, now?: StoredText}>} */
    const touched = new Map();

    /** @param {string} name */
    const touch = (name) => touched.get(name) ?? touched.set(name, {}).get(name) ?? {};
    /** What core/system/browser/imports.js works on. */
    const host = { touch, recordOf, progress, unread: new Uint8Array(), response: {} };

    const glue = await import(new URL("../../engine/engine.js", import.meta.url).href);
    const wasm = await new Promise((resolve, reject) => {
        /** @type {(imports: WebAssembly.Imports, take: (made: object) => void) => object} */
        const instantiateWasm = (imports, take) =>
            WebAssembly.instantiate(code, imports).then(take, reject);
        glue.default({ host, instantiateWasm }).then(resolve, reject);
    });
    if (!wasm._browser_start()) {
        throw new Error("the engine did not start");
    }
    return {
        touched,
        closeGame: () => wasm._browser_close_game(),
        /** @type {(request: EngineRequest, mayTakeLong: boolean) => EngineReply} */
        serve(request, mayTakeLong) {
            host.unread = new TextEncoder().encode(JSON.stringify(request));
            const outcome = OUTCOMES[wasm._browser_serve(mayTakeLong)];
            return /** @type {EngineReply} */ ({ outcome, ...host.response });
        },
    };
}
