// A screen builds its elements anew at each change, and this puts them in place.

import { setAttributes } from "../shared/dom.js";

const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange", "onkeydown"]);

/** @type {(node: any) => string} Nodes of one kind stand for each other. */
const kindOf = (node) => `${node.nodeName} ${node.id || node.getAttribute?.("class")}`;

/**
 * Gives an element these children. The nodes that it has are changed to match, and so keep the focus,
 * a selection, a click that has begun and a screen reader's place. A child that is there stays as it is.
 * @template {Element} T
 * @param {T} element
 * @param {Child[]} children
 */
export function redraw(element, ...children) {
    const spare = [...element.childNodes];
    const nodes = children.flatMap((child) => {
        const node = typeof child === "string" ? new Text(child) : child;
        const at = spare.findIndex((old) => node && kindOf(old) === kindOf(node));
        return child && node ? [at < 0 ? node : matched(spare.splice(at, 1)[0], node)] : [];
    });
    spare.forEach((old) => old.remove());
    nodes.forEach((node, i) => {
        if (element.childNodes[i] !== node) {
            element.insertBefore(node, element.childNodes[i] ?? null);
        }
    });
    return element;
}

/** @type {(old: any, node: any) => Node} */
function matched(old, node) {
    if (old === node || old instanceof Text) {
        return old.data === node.data ? old : Object.assign(old, { data: node.data });
    }
    const { value, checked } = node;
    const isTyped =
        old === document.activeElement &&
        old.type === "text" &&
        (old.defaultValue === node.defaultValue || old.value.trim() === value);
    for (const name of new Set([...old.getAttributeNames(), ...node.getAttributeNames()])) {
        const wanted = node.getAttribute(name);
        // Only the reader closes a fold.
        if (wanted !== old.getAttribute(name) && (name !== "open" || wanted !== null)) {
            setAttributes(old, { [name]: wanted });
        }
    }
    HANDLERS.forEach((name) => (old[name] = node[name]));
    redraw(old, ...node.childNodes);
    if (old.matches("input, select")) {
        Object.assign(old, { checked }, !isTyped && old.value !== value && { value });
    }
    return old;
}
