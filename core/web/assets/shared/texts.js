// The reader's language. page.c finds what to translate by looking for calls of _ with a literal.

import { html } from "./dom.js";

/** @type {Record<string, string>} */
let translations = {};

/** @param {Record<string, string>} texts */
export function useTexts(texts) {
    translations = texts;
}

/** @type {(pattern: string, fields: Record<string, string | number>) => string} Each fills its {name}. */
export const withFields = (pattern, fields) =>
    pattern.replace(/\{(\w+)\}/g, (whole, name) => String(fields[name] ?? whole));

/** @param {string} english */
export const _ = (english, fields = {}) => withFields(translations[english] ?? english, fields);

/** @type {(line: number | null | undefined, message: string) => string} */
export const atLine = (line, message) =>
    line ? _("Line {line}: {message}", { line, message }) : message;

/** @type {(value: number, options: Intl.NumberFormatOptions) => string} */
export const spell = (value, options) =>
    value.toLocaleString(document.documentElement.lang, options);

/** @param {number} value */
export const spellTenths = (value, options = {}) =>
    spell(value, { minimumFractionDigits: 1, maximumFractionDigits: 1, ...options });

/**
 * A text that may name cells. The Cyrillic column З is set apart, lest "З3" read as 33.
 * @param {string} text
 */
export function withCells(text) {
    const parts = text.split(/(З)(?=\d)/);
    return parts.map((part, i) => (i % 2 ? html("span", { class: "letter-ze" }, part) : part));
}
