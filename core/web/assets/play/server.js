// All talk with the server, so that something else can answer in its place.

import { _ } from "../shared/texts.js";

/** Well above the time that the server lets a request wait. */
const PATIENCE_MILLISECONDS = 40_000;

/** @typedef {Record<string, string | number>} Query */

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
 * @param {Query} query
 */
export function apiAddress(path, query = {}) {
    const search = new URLSearchParams({ lang: document.documentElement.lang, ...query });
    return new URL(`api/${path}?${search}`, location.origin + location.pathname).href;
}

/**
 * A POST if there is a body. What it throws has a sentence for the reader, and the whole `answer`.
 * @param {string} path
 * @param {{body?: object, key?: string, query?: Query, signal?: AbortSignal}} options
 */
export async function request(path, { body, key, query, signal } = {}) {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), PATIENCE_MILLISECONDS);
    signal?.addEventListener("abort", () => stop.abort(), { signal: stop.signal });
    const response = await fetch(apiAddress(path, query), {
        method: body ? "POST" : "GET",
        headers: {
            ...(body && { "Content-Type": "application/json" }),
            ...(key && { "Seabattle-Key": key }),
        },
        body: body && JSON.stringify(body),
        cache: "no-store",
        signal: stop.signal,
    }).catch(() => null);
    const isText = response?.ok && !response.headers.get("Content-Type")?.includes("json");
    const answer = await response?.[isText ? "text" : "json"]().catch(() => null);
    clearTimeout(timer);
    stop.abort();
    if (answer?.error) {
        throw Object.assign(new Error(answer.error, { cause: response?.status }), { answer });
    }
    // A proxy's own error page says nothing about the game.
    if (!response?.ok || !answer) {
        throw new Error(_("The server does not answer."));
    }
    return answer;
}
