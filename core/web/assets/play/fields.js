// Controls for a value.

import { div, html, setAttributes } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { _ } from "../shared/texts.js";

/** @typedef {(id: string, value: any, changed: (value: any) => void) => HTMLElement} Control */

/**
 * @param {string} id
 * @param {unknown} value
 * @param {(value: any) => void} changed
 * @param {Choice<any>[]} choices
 */
export function listControl(id, value, changed, choices) {
    const options = choices.map((it) => html("option", { value: it.value }, it.label));
    /** @param {{target: HTMLSelectElement}} event */
    const oninput = ({ target }) => changed(choices[target.selectedIndex].value);
    return Object.assign(html("select", { id, oninput }, ...options), { value: String(value) });
}

/**
 * @param {string} id
 * @param {string | number | undefined} value
 * @param {(value: string) => void} changed
 * @param {Attributes} attributes
 */
export function textControl(id, value, changed, attributes = {}) {
    const plain = {
        id,
        type: "text",
        autocomplete: "off",
        spellcheck: false,
        maxlength: 40,
        value,
    };
    return html("input", {
        ...plain,
        ...attributes,
        oninput: (it) => changed(it.target.value.trim()),
    });
}

/** @type {Control} */
export function switchControl(id, value, changed) {
    const plain = { id, type: "checkbox", role: "switch", checked: value ? "" : null };
    return html("input", { ...plain, oninput: (event) => changed(event.target.checked) });
}

/**
 * A number to type, between a minus and a plus.
 * @param {string} id
 * @param {number} value
 * @param {(value: number) => void} changed
 * @param {{label: string, lowest: number, highest: number}} range
 */
export function numberControl(id, value, changed, { label: name, lowest, highest }) {
    /** @param {number} number */
    const fits = (number) => number >= lowest && number <= highest;
    /** @type {(kind: string, number: number, label: string, sign: IconName) => HTMLElement} */
    const step = (kind, number, label, sign) => {
        const state = { id: null, class: `round ${kind}`, "aria-disabled": !fits(number) };
        return iconButton(sign, label, () => changed(number), state);
    };
    const text = textControl(id, value, (it) => /^\d+$/.test(it) && fits(+it) && changed(+it), {
        inputmode: "numeric",
        "aria-label": name,
        onchange: ({ target }) => (target.value = value),
    });
    const fewer = step("fewer", value - 1, _("{name}: fewer", { name }), "minus");
    return div(
        "stepper",
        fewer,
        text,
        step("more", value + 1, _("{name}: more", { name }), "plus"),
    );
}

/**
 * A control with its label and a few words of help.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {Child} [help]
 */
export function field(label, control, help) {
    const input = control.querySelector("select, input") ?? control;
    const about = help && html("div", { id: `help-${input.id}`, class: "note" }, help);
    setAttributes(input, { "aria-describedby": about ? about.id : null });
    const parts = [html("label", { for: input.id }, label), control, about];
    return html("div", { id: `field-${input.id}`, class: "field" }, ...parts);
}
