// The reader's language. texts.c finds what to translate by looking for calls of _ with a literal.

import { html } from "./dom.js";

/** @type {Record<string, string>} */
let translations = {};

/** @param {Record<string, string>} texts */
export function useTexts(texts) {
    translations = texts;
}

/**
 * @param {string} english
 * @param {Record<string, string | number>} fields Each fills its {name}.
 */
export function _(english, fields = {}) {
    const pattern = translations[english] ?? english;
    return pattern.replace(/\{(\w+)\}/g, (whole, name) => String(fields[name] ?? whole));
}

/** @type {(value: number, options: Intl.NumberFormatOptions) => string} */
export const spell = (value, options) =>
    value.toLocaleString(document.documentElement.lang, options);

/**
 * A text that may name cells. The Cyrillic column З is set apart, lest "З3" read as 33.
 * @param {string} text
 */
export function withCells(text) {
    const parts = text.split(/(З)(?=\d)/);
    return parts.map((part, i) => (i % 2 ? html("span", { class: "letter-ze" }, part) : part));
}
