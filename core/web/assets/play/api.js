// Requests to the server. Addresses are relative, so the page works under any path.

import { _ } from "../shared/texts.js";

/** Well above the time that the server lets a request wait. */
const PATIENCE_MILLISECONDS = 40_000;

export class RequestError extends Error {
    /**
     * @param {string} message A sentence for the reader.
     * @param {number} status 0 if nothing answered.
     */
    constructor(message, status) {
        super(message);
        this.status = status;
    }
}

/** @param {unknown} error */
export function statusOf(error) {
    return error instanceof RequestError ? error.status : 0;
}

/**
 * @param {string} path
 * @param {Record<string, string | number>} query
 */
export function apiAddress(path, query = {}) {
    return `api/${path}?${new URLSearchParams({ lang: document.documentElement.lang, ...query })}`;
}

/**
 * @param {string} id
 * @param {string} [part] Such as "/join".
 */
export function gamePath(id, part = "") {
    return `games/${encodeURIComponent(id)}${part}`;
}

/**
 * A POST if there is a body. Throws a RequestError.
 * @param {string} path
 * @param {{body?: object, key?: string, query?: Record<string, string | number>, stop?: AbortController}} options
 */
export async function request(path, { body, key, query, stop = new AbortController() } = {}) {
    const timer = setTimeout(() => stop.abort(), PATIENCE_MILLISECONDS);
    const response = await fetch(apiAddress(path, query), {
        method: body ? "POST" : "GET",
        headers: {
            ...(body && { "Content-Type": "application/json" }),
            ...(key && { Authorization: `Bearer ${key}` }),
        },
        body: body && JSON.stringify(body),
        cache: "no-store",
        signal: stop.signal,
    }).catch(() => null);
    const answer = await response?.json().catch(() => null);
    clearTimeout(timer);
    if (!response?.ok || !answer) {
        const message = answer?.error ?? _("The server does not answer.");
        throw new RequestError(message, answer ? (response?.status ?? 0) : 0);
    }
    return answer;
}
