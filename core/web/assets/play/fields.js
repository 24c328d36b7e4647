// Controls for a value. Each is made once and then drawn, so that it keeps the focus and takes
// quick taps.

import { button, div, enable, html, setAttributes } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { _ } from "../shared/texts.js";

/** @typedef {{element: HTMLElement, draw: (value: any) => void}} Control */

/**
 * @param {string} id
 * @param {Choice<any>[]} choices
 * @param {(value: any) => void} changed
 * @returns {Control}
 */
export function listControl(id, choices, changed) {
    const options = choices.map(({ value, label }) => html("option", { value }, label));
    const element = html("select", { id }, ...options);
    element.addEventListener("input", () => changed(choices[element.selectedIndex].value));
    return { element, draw: (value) => (element.value = String(value)) };
}

/**
 * @param {string} id
 * @param {(value: string) => void} changed
 * @param {import("../shared/dom.js").Attributes} attributes
 * @returns {Control}
 */
export function textControl(id, changed, attributes = {}) {
    const plain = { id, type: "text", autocomplete: "off", spellcheck: false, maxlength: 40 };
    const element = html("input", { ...plain, ...attributes });
    element.addEventListener("input", () => changed(element.value.trim()));
    /** @param {string} value */
    const draw = (value = "") => element.value.trim() === value || (element.value = value);
    return { element, draw };
}

/**
 * @param {string} id
 * @param {(value: boolean) => void} changed
 * @returns {Control}
 */
export function switchControl(id, changed) {
    const element = html("input", { id, type: "checkbox", role: "switch" });
    element.addEventListener("input", () => changed(element.checked));
    return { element, draw: (value) => (element.checked = value) };
}

/**
 * A number to type, between a minus and a plus.
 * @param {string} id
 * @param {string} name
 * @param {{lowest?: number, highest?: number}} range
 * @param {(value: number) => void} changed
 * @returns {Control}
 */
export function numberControl(id, name, { lowest = 0, highest = 999 }, changed) {
    let number = lowest;
    /** @param {number} value */
    const offer = (value) => value >= lowest && value <= highest && changed(value);
    const typed = { inputmode: "numeric", "aria-label": name };
    const text = textControl(id, (digits) => /^\d+$/.test(digits) && offer(Number(digits)), typed);
    const [fewer, more] = [_("{name}: fewer", { name }), _("{name}: more", { name })].map(
        (label, i) =>
            button(
                { class: `round ${i ? "more" : "fewer"}`, "aria-label": label },
                () => offer(number + 2 * i - 1),
                icon(i ? "plus" : "minus"),
            ),
    );
    text.element.addEventListener("change", () => text.draw(String(number)));
    /** @param {number} value */
    function draw(value) {
        if (value !== number || document.activeElement !== text.element) {
            text.draw(String(value));
        }
        number = value;
        enable(fewer, value > lowest);
        enable(more, value < highest);
    }
    return { element: div("stepper", fewer, text.element, more), draw };
}

/**
 * A control with its label and a few words of help.
 * @param {string} label
 * @param {Control} control
 * @param {unknown} value Its first, if it is not drawn later.
 * @param {Node | string} [help]
 */
export function field(label, { element, draw }, value, help) {
    const input = element.querySelector("select, input") ?? element;
    const about = help && html("div", { id: `help-${input.id}`, class: "note" }, help);
    setAttributes(input, { "aria-describedby": about ? about.id : null });
    if (value !== undefined) {
        draw(value);
    }
    return div("field", html("label", { for: input.id }, label), element, about);
}
