// The variant, house rules, opponent and name of the next game. Each is remembered.

import { button, fill, html } from "../shared/dom.js";
import { Tally } from "../shared/panel.js";
import { saveSettings, settings } from "../shared/storage.js";
import { _ } from "../shared/texts.js";

/**
 * @param {string} label
 * @param {HTMLElement} input
 * @param {import("../shared/dom.js").Child[]} more
 */
function field(label, input, ...more) {
    return html("div", { class: "field" }, html("label", { for: input.id }, label), input, ...more);
}

/**
 * A list if there are `choices`, and else a text field.
 * @param {string} id
 * @param {string} value
 * @param {RuleOption["choices"]} choices
 * @param {(value: string) => void} changed
 */
function control(id, value, choices, changed) {
    // A variant may have a number that the list leaves out.
    const listed = choices.some((choice) => choice.value === value);
    const options = (listed ? choices : [...choices, { value, label: value }]).map((choice) =>
        html("option", { value: choice.value }, choice.label),
    );
    const element =
        choices.length > 0
            ? html("select", { id }, ...options)
            : html("input", {
                  id,
                  type: "text",
                  autocomplete: "off",
                  autocapitalize: "off",
                  spellcheck: false,
              });
    element.value = value;
    element.addEventListener("input", () => changed(element.value.trim()));
    return element;
}

export function nameField() {
    const input = control("name", settings().name ?? "", [], (name) => saveSettings({ name }));
    input.setAttribute("autocomplete", "nickname");
    input.setAttribute("autocapitalize", "words");
    input.setAttribute("maxlength", "40");
    return field(_("Your name"), input);
}

export class Choices {
    /** @param {Setup} setup */
    constructor(setup) {
        this.setup = setup;
        this.summary = html("p", { id: "summary" });
        this.about = html("div", { class: "about" });
        this.aboutOpponent = html("p", { class: "note" });
        this.houseRules = html("div", { class: "house-rules" });
        const variants = setup.variants.map(({ id, rules }) => ({ value: id, label: rules.name }));
        const variant = control("variant", this.variant().id, variants, (id) => {
            saveSettings({ variant: id });
            this.resetHouseRules();
        });
        const opponents = setup.opponents.map(({ id }) => ({ value: id, label: id }));
        const opponent = control("opponent", this.opponent().id, opponents, (id) => {
            saveSettings({ opponent: id });
            this.describe();
        });
        const reset = button(
            { id: "reset" },
            () => this.resetHouseRules(),
            _("Back to the variant’s rules"),
        );
        this.element = html(
            "section",
            { id: "choices", class: "card" },
            html("h2", {}, _("Your next game")),
            field(_("Variant"), variant, this.about),
            field(_("Computer opponent"), opponent, this.aboutOpponent),
            nameField(),
            html("details", {}, html("summary", {}, _("House rules")), this.houseRules, reset),
        );
        this.listHouseRules();
    }

    variant() {
        return (
            this.setup.variants.find(({ id }) => id === settings().variant) ??
            this.setup.variants[0]
        );
    }

    opponent() {
        const { opponents, opponent } = this.setup;
        const named = (/** @type {string | undefined} */ name) =>
            opponents.find(({ id }) => id === name);
        return named(settings().opponent) ?? named(opponent) ?? opponents[0];
    }

    /** The house rules that differ from the variant's. */
    changes() {
        const { keys } = this.variant();
        const chosen = Object.entries(settings().houseRules ?? {});
        return Object.fromEntries(
            chosen.filter(([key, value]) => key in keys && value !== keys[key]),
        );
    }

    newGame(opponent = this.opponent().id) {
        return {
            variant: this.variant().id,
            set: this.changes(),
            opponent,
            name: settings().name || undefined,
        };
    }

    resetHouseRules() {
        saveSettings({ houseRules: {} });
        this.listHouseRules();
    }

    listHouseRules() {
        const values = { ...this.variant().keys, ...this.changes() };
        const fields = this.setup.options.map(({ key, label, help, choices }) => {
            const element = control(`rule-${key}`, values[key], choices, (value) => {
                saveSettings({ houseRules: { ...this.changes(), [key]: value } });
                this.describe();
            });
            element.setAttribute("aria-describedby", `help-${key}`);
            return field(label, element, html("p", { id: `help-${key}`, class: "note" }, help));
        });
        fill(this.houseRules, ...fields);
        this.describe();
    }

    describe() {
        const { rules } = this.variant();
        const changed = Object.keys(this.changes()).length > 0;
        fill(this.about, html("p", { class: "note" }, rules.description), new Tally(rules).element);
        this.aboutOpponent.textContent = this.opponent().description;
        const parts = [rules.name, changed && _("house rules"), this.opponent().id];
        this.summary.textContent = parts.filter(Boolean).join(" · ");
    }
}
