// All talk with the service: on the server, or in this browser.

import { ask, isSite } from "../engine/client.js";
import { _ } from "../shared/texts.js";

/** Well above the time that the server lets a request wait. */
const PATIENCE_MILLISECONDS = 40_000;

/** @param {unknown} error The status with which a request was refused; 0 if it had no answer. */
export const statusOf = (error) => Number(/** @type {Error} */ (error).cause ?? 0);

/** @type {typeof ask} */
function askServer(path, { body, key, query, signal }) {
    const signals = /** @type {any} */ (AbortSignal); // newer than the checker's library
    const patience = signals.timeout(PATIENCE_MILLISECONDS);
    // Under the page's own path, and without the password that its address may have: fetch refuses that.
    const page = location.origin + location.pathname;
    return fetch(new URL(`api/${path}?${new URLSearchParams(Object(query))}`, page), {
        method: body ? "POST" : "GET",
        headers: {
            ...(body && { "Content-Type": "application/json" }),
            ...(key && { "Seabattle-Key": key }),
        },
        body: body && JSON.stringify(body),
        cache: "no-store",
        signal: signal ? signals.any([signal, patience]) : patience,
    });
}

/**
 * A POST if there is a body. What it throws has a sentence for the reader, and the whole `answer`.
 * @param {string} path
 * @param {import("../engine/client.js").Asking & {local?: boolean}} options With `local`, the engine
 *     in this browser answers, even where there is a server.
 */
export async function request(path, options = {}) {
    const isLocal = isSite || options.local || path.startsWith("games/local_");
    const asking = { ...options, query: { lang: document.documentElement.lang, ...options.query } };
    const response = await (isLocal ? ask : askServer)(path, asking).catch(() => Response.error());
    const isText = response.ok && !response.headers.get("Content-Type")?.includes("json");
    const answer = await response[isText ? "text" : "json"]().catch(() => null);
    if (answer?.error) {
        throw Object.assign(new Error(answer.error, { cause: response.status }), { answer });
    }
    // A proxy's own error page says nothing about the game.
    if (!response.ok || !answer) {
        throw new Error(isLocal ? notLoaded() : _("The server does not answer."));
    }
    return answer;
}

export const notLoaded = () =>
    _("The game could not be loaded. Check the connection, and try again.");
