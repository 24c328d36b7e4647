// Making and finding elements. Text goes in through text nodes alone, so it stays text.

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child One that is not there is left out. */

/**
 * An attribute that is null or undefined is removed, and one that is a function handles an event.
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) {
        if (value === null || value === undefined) {
            element.removeAttribute(name);
        } else if (typeof value === "function") {
            Reflect.set(element, name, (/** @type {Event} */ event) => void value(event));
        } else if (name === "style") {
            // A server's policy forbids the attribute.
            Reflect.set(element, name, value);
        } else {
            element.setAttribute(name, String(value));
        }
    }
    return element;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
    element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
    return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
    return fill(setAttributes(document.createElement(tag), attributes), ...children);
}

/** @type {(kind: string, ...children: Child[]) => HTMLElement} */
export const div = (kind, ...children) => html("div", { class: kind }, ...children);

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    return fill(setAttributes(element, attributes), ...children);
}

/**
 * @param {Attributes} attributes
 * @param {() => void} action Not called while the button is `aria-disabled`.
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
    /** @param {{currentTarget: Element}} event */
    const onclick = ({ currentTarget }) =>
        currentTarget.matches("[aria-disabled=true]") || action();
    return html("button", { type: "button", onclick, ...attributes }, ...children);
}

/**
 * Not through `disabled`, which would drop the keyboard's focus.
 * @param {Element} element
 * @param {boolean} enabled
 */
export function enable(element, enabled) {
    element.setAttribute("aria-disabled", String(!enabled));
}

/**
 * @param {Element} element
 * @param {boolean | undefined} pressed
 */
export function setPressed(element, pressed) {
    element.setAttribute("aria-pressed", String(Boolean(pressed)));
}

/** @param {string} selector */
export function find(selector) {
    return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * The key as a shortcut: "ArrowLeft", " " or "h". Empty if the browser or a field should have it.
 * @param {KeyboardEvent} event
 */
export function shortcutOf(event) {
    const typing = /** @type {Element} */ (event.target).closest("[type=text], select, dialog");
    if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented || typing) {
        return "";
    }
    if (/^[a-z]$/i.test(event.key)) {
        return event.key.toLowerCase();
    }
    // On a Cyrillic layout, a letter's key is known by its place.
    return event.code.startsWith("Key") ? event.code.slice(3).toLowerCase() : event.key;
}

export function prefersStillness() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
