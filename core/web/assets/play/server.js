// All talk with the service: on the server, or in this browser.

import { ask, isSite } from "../engine/client.js";
import { _ } from "../shared/texts.js";

/** Well above the time that the server lets a request wait. */
const PATIENCE_MILLISECONDS = 40_000;

/**
 * The status with which the server refused a request; 0 if it did not answer.
 * @param {unknown} error
 */
export function statusOf(error) {
    return Number(/** @type {Error} */ (error).cause ?? 0);
}

/**
 * Under the page's own path, and without the password that its address may have: fetch refuses that.
 * @param {string} path
 * @param {EngineRequest["query"]} query
 */
function apiAddress(path, query = {}) {
    const search = new URLSearchParams({ lang: document.documentElement.lang, ...query });
    return new URL(`api/${path}?${search}`, location.origin + location.pathname).href;
}

/** @type {typeof ask} */
async function askServer(path, { body, key, query, signal } = {}) {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), PATIENCE_MILLISECONDS);
    signal?.addEventListener("abort", () => stop.abort(), { signal: stop.signal });
    try {
        const response = await fetch(apiAddress(path, query), {
            method: body ? "POST" : "GET",
            headers: {
                ...(body && { "Content-Type": "application/json" }),
                ...(key && { "Seabattle-Key": key }),
            },
            body: body && JSON.stringify(body),
            cache: "no-store",
            signal: stop.signal,
        });
        return new Response(await response.arrayBuffer(), response);
    } finally {
        clearTimeout(timer);
        stop.abort();
    }
}

/**
 * A POST if there is a body. What it throws has a sentence for the reader, and the whole `answer`.
 * @param {string} path
 * @param {import("../engine/client.js").Asking & {local?: boolean}} options With `local`, the engine
 *     in this browser answers, even where there is a server.
 */
export async function request(path, options = {}) {
    const isLocal = isSite || options.local || path.startsWith("games/local_");
    const response = await (isLocal ? ask : askServer)(path, options).catch(() => null);
    const isText = response?.ok && !response.headers.get("Content-Type")?.includes("json");
    const answer = await response?.[isText ? "text" : "json"]().catch(() => null);
    if (answer?.error) {
        throw Object.assign(new Error(answer.error, { cause: response?.status }), { answer });
    }
    // A proxy's own error page says nothing about the game.
    if (!response?.ok || !answer) {
        throw new Error(
            isLocal
                ? _("The game could not be loaded. Check the connection, and try again.")
                : _("The server does not answer."),
        );
    }
    return answer;
}
