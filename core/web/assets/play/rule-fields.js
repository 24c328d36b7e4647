// A field for each key of a variant that is not drawn. The engine lists them, with their words and values.

import { SEATS } from "../shared/cells.js";
import { div, html } from "../shared/dom.js";
import { _ } from "../shared/texts.js";
import { field, listControl, numberControl, switchControl, textControl } from "./fields.js";

/** @typedef {(changes: Partial<Variant>) => void} Change */

/** @type {(value: any, seat: Seat) => any} */
const valueFor = (value, seat) => (typeof value === "object" ? value[seat] : value);

/**
 * For any value that a rule may have: a text, yes or no, a word, a number, or either of the last two.
 * @param {RuleOption} option
 * @returns {import("./fields.js").Control}
 */
const controlFor = (option) => (id, value, changed) => {
    const choices = option.choices.map(({ json, label }) => ({ value: json, label }));
    if (choices.length === 0) {
        return option.highest
            ? numberControl(id, value, changed, option)
            : textControl(id, value, changed);
    }
    if (!option.highest) {
        const isSwitch = choices.every((it) => typeof it.value === "boolean");
        return (isSwitch ? switchControl : listControl)(id, value, changed, choices);
    }
    const isNumber = typeof value === "number";
    const counted = { value: option.lowest, label: _("a number that I choose") };
    const list = listControl(id, isNumber ? counted.value : value, changed, [...choices, counted]);
    return div(
        "row wrap either",
        list,
        isNumber && numberControl(`${id}-number`, value, changed, option),
    );
};

/**
 * @param {RuleOption} option Its key may be such as "mines.count".
 * @param {Variant} variant
 * @param {Change} change
 * @param {Seat} [seat] If it is for one alone.
 */
export function ruleField(option, variant, change, seat) {
    const [key, member] = option.key.split(".");
    const part = member ?? seat;
    const [a, b] = SEATS.map((it) => valueFor(variant[key], it));
    const whole = member ? variant[key] : { a, b };
    const id = ["rule", key, part].filter(Boolean).join("-");
    const control = controlFor(option)(id, whole[part ?? "a"], (value) =>
        change({ [key]: part ? { ...whole, [part]: value } : value }),
    );
    return field(option.label, control, seat !== "b" && option.help);
}

/**
 * Once for both players, or once for each.
 * @param {RuleOption[]} options
 * @param {Variant} variant
 * @param {Change} change
 */
export function seatFields(options, variant, change) {
    const isUneven = options.some(({ key }) => typeof variant[key] === "object");
    const uneven = switchControl("uneven", isUneven, (on) => {
        const values = options.map(({ key }) => [key, valueFor(variant[key], "a")]);
        change(Object.fromEntries(values.map(([key, a]) => [key, on ? { a, b: a } : a])));
    });
    /** @param {Seat} [seat] */
    const fields = (seat) => options.map((option) => ruleField(option, variant, change, seat));
    const titles = { a: _("You, who fire first"), b: _("Your opponent") };
    /** @param {Seat} seat */
    const group = (seat) =>
        html("fieldset", { class: "stack" }, html("legend", {}, titles[seat]), ...fields(seat));
    const why = _("A handicap gives a child or a beginner a fair chance.");
    return [
        field(_("Different for each player"), uneven, why),
        ...(isUneven ? SEATS.map(group) : fields()),
    ];
}
