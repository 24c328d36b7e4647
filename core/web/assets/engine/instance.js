// The engine in WebAssembly, with the texts that it has touched. It cannot wait for a store, so it
// works on these, and takes a text that is not among them to be missing. The worker checks later.

/** By sb_served. */
const OUTCOMES = /** @type {const} */ (["responded", "unchanged", "long"]);

/**
 * @param {WebAssembly.Module} code
 * @param {(news: unknown) => void} progress
 */
export async function startEngine(code, progress) {
    /** @type {Map<string, {stored?: StoredText, now?: StoredText}>} */
    const touched = new Map();
    let response = { status: 0, isJson: true, bytes: new Uint8Array() };

    /** @param {string} name */
    const touch = (name) => touched.get(name) ?? touched.set(name, {}).get(name) ?? {};
    /** @type {EngineHost} */
    const host = {
        size: (name) => touch(name).now?.bytes.length ?? -1,
        changed: (name) => touch(name).now?.changed ?? 0,
        read(name, offset, into) {
            const part = touch(name).now?.bytes.subarray(offset, offset + into.length) ?? [];
            into.set(part);
            return part.length;
        },
        write(name, kept, added) {
            const bytes = new Uint8Array(kept + added.length);
            host.read(name, 0, bytes.subarray(0, kept));
            bytes.set(added, kept);
            touch(name).now = { bytes, changed: Date.now(), stamp: Math.random() };
        },
        remove: (name) => (touch(name).now = undefined),
        respond: (status, isJson, bytes) => (response = { status, isJson, bytes }),
        progress,
    };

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
            const json = wasm.allocateUTF8(JSON.stringify(request));
            return { outcome: OUTCOMES[wasm._browser_serve(json, mayTakeLong)], ...response };
        },
    };
}
