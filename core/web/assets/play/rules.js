// The screen for making one's own rules. It changes a variant's keys; the engine says what they mean
// and whether they can be played.

import { Board } from "../shared/board.js";
import { SEATS, latinName, pointOf } from "../shared/cells.js";
import { button, div, enable, fill, find, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { discardText, keepText } from "../shared/kept.js";
import { saveSettings, settings } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { openDialog } from "../shared/widgets.js";
import { HOME, goTo } from "./address.js";
import { KEPT, chosenOf, offeredRules } from "./choices.js";
import { linkBox, rulesList } from "./dialogs.js";
import { field, listControl, numberControl, switchControl, textControl } from "./fields.js";
import { base64Of, download, pack, unpack } from "./files.js";
import { FleetList, bareGrid, upTo } from "./fleet.js";
import { card, confirmFirst, note, notify, notifyOfError, setText, sleep } from "./parts.js";
import { request } from "./server.js";

/** @typedef {import("./fields.js").Control} Control */

/** The rules are checked once the reader has paused for so long. */
const PAUSE_MILLISECONDS = 150;
const MOST_BYTES = 512 << 10;
const SIDES = { lowest: 1, highest: 26 };
/** These have cards of their own. */
const DRAWN_KEYS = ["grid", "islands", "fleet"];

/** @type {(variant: Variant) => number[]} */
const sizeOf = ({ grid }) => grid.split("x").map(Number);
/** @type {(variant: any, key: string) => any} A key may be "mines.count". */
const valueAt = (variant, key) => key.split(".").reduce((it, part) => it[part], variant);
/** @type {(value: any, seat: Seat) => any} */
const valueFor = (value, seat) => (typeof value === "object" ? value[seat] : value);

/**
 * For any value that a rule may have: a text, yes or no, a word, a number, or either of the last two.
 * @param {string} id
 * @param {RuleOption} option
 * @param {(value: any) => void} changed
 * @returns {Control}
 */
function ruleControl(id, option, changed) {
    const choices = option.choices.map(({ json, label }) => ({ value: json, label }));
    if (!option.highest) {
        if (choices.length === 0) {
            return textControl(id, changed);
        }
        const isSwitch = choices.every(({ value }) => typeof value === "boolean");
        return isSwitch ? switchControl(id, changed) : listControl(id, choices, changed);
    }
    const number = numberControl(choices[0] ? `${id}-number` : id, option.label, option, changed);
    if (choices.length === 0) {
        return number;
    }
    const counted = { value: "number", label: _("a number that I choose") };
    const list = listControl(id, [...choices, counted], (value) =>
        changed(value === counted.value ? option.lowest : value),
    );
    /** @param {unknown} value */
    function draw(value) {
        number.element.hidden = typeof value !== "number";
        list.draw(number.element.hidden ? value : counted.value);
        number.draw(number.element.hidden ? 0 : value);
    }
    return { element: div("either", list.element, number.element), draw };
}

class RulesEditor {
    /**
     * @param {Visit} visit
     * @param {import("./choices.js").Offer[]} offers
     * @param {Variant} variant
     */
    constructor({ setup, left }, offers, variant) {
        this.setup = setup;
        this.left = left;
        this.offers = offers;
        this.variant = variant;
        /** @type {Variant[]} For undoing. */
        this.earlier = [];
        this.lastKey = "";
        /** @type {Promise<RulesCheck | null>} On the present variant. */
        this.checked = Promise.resolve(null);
        /** @type {((variant: Variant) => void)[]} */
        this.drawers = [];
        /** @type {Map<string | null, HTMLElement>} By key, where its fault is said. */
        this.faults = new Map();
        this.letters = setup.variants[0].rules.columns;
        this.board = new Board(bareGrid(1, 1), "");
        /** @type {{ships: Ship[], mines: number[]}} One way to place the fleet. */
        this.example = { ships: [], mines: [] };
        this.sea = div("sea-holder");
        this.words = div("words");
        this.fleet = new FleetList((fleet) => this.set("fleet", fleet));
        this.problem = button({ id: "problem", hidden: "" }, () => this.showFault());
        this.undo = button({ id: "undo" }, () => this.goBack(), icon("undo"), _("Undo"));
        const keep = () => this.whenSound((answer) => this.keep(answer));
        const done = button({ id: "keep", class: "primary" }, keep, _("Keep these rules"));
        const words = card("in-words", _("Your rules in words"), this.words);
        const status = html("div", { role: "status" }, this.problem);
        this.element = div(
            "own-rules",
            this.titleCard(),
            this.seaCard(),
            div("stack settings", this.fleetCard(), ...this.ruleCards()),
            div("stack results", this.sharingRow(), words),
            div("keeping", status, div("row", this.undo, done)),
        );
        this.draw();
        this.check();
    }

    /**
     * A field that follows the variant.
     * @param {string} label
     * @param {Control} control
     * @param {(variant: Variant) => unknown} read
     * @param {string} [help]
     */
    field(label, control, read, help) {
        this.drawers.push((variant) => control.draw(read(variant)));
        return field(label, control, undefined, help);
    }

    /** @param {string[]} keys */
    faultOf(...keys) {
        const element = html("p", { class: "fault", tabindex: -1 });
        keys.forEach((key) => this.faults.set(key, element));
        return element;
    }

    titleCard() {
        const name = textControl("rules-name", (value) => this.set("name", value));
        const choices = [{ value: "", label: _("Choose…") }, ...this.offers];
        const start = listControl("start-from", choices, async (value) => {
            const offer = this.offers.find((it) => it.value === value);
            const variant = offer && (await startingPoint(offer, this.offers).catch(notifyOfError));
            this.change(variant ?? this.variant, "");
        });
        start.element.addEventListener("blur", () => start.draw(""));
        return div(
            "top",
            html("h1", {}, _("Make your own rules")),
            this.field(_("Name of the rules"), name, (variant) => variant.name),
            field(_("Start again from"), start, ""),
        );
    }

    seaCard() {
        const sides = [_("Columns"), _("Rows")].map((label, axis) => {
            const control = numberControl(axis ? "rows" : "columns", label, SIDES, (value) => {
                const size = sizeOf(this.variant).map((side, i) => (i === axis ? value : side));
                const cells = upTo(size[1]).flatMap((y) =>
                    upTo(size[0]).map((x) => latinName([x, y])),
                );
                // On its way to 12 a side may be 1, which must not cost the islands.
                const before = (this.lastKey === "grid" && this.earlier.at(-1)) || this.variant;
                const islands = before.islands.filter((name) => cells.includes(name));
                this.change({ ...this.variant, grid: size.join("x"), islands }, "grid");
            });
            return this.field(label, control, (variant) => sizeOf(variant)[axis]);
        });
        const how = note(_("Tap to add or remove an island."));
        const parts = [div("sides", ...sides), how, this.sea, this.faultOf("grid", "islands")];
        return card("own-sea", _("The sea"), ...parts);
    }

    fleetCard() {
        const { list, add } = this.fleet;
        return card("own-fleet", _("The ships"), list, this.faultOf("fleet"), add);
    }

    ruleCards() {
        const options = this.setup.options.filter(({ key }) => !DRAWN_KEYS.includes(key));
        const bySeat = options.filter((option) => option.by_seat);
        /** @type {(variant: Variant) => boolean} */
        const isUneven = (variant) => bySeat.some(({ key }) => typeof variant[key] === "object");
        const uneven = switchControl("uneven", (on) => {
            const entries = bySeat.map(({ key }) => {
                const value = valueFor(this.variant[key], "a");
                return [key, on ? { a: value, b: value } : value];
            });
            this.change({ ...this.variant, ...Object.fromEntries(entries) }, "");
        });
        const why = _("A handicap gives a child or a beginner a fair chance.");
        const titles = { a: _("You, who fire first"), b: _("Your opponent") };
        const both = div("stack", ...bySeat.map((option) => this.ruleField(option)));
        const seats = SEATS.map((seat) => {
            const fields = bySeat.map((option) => this.ruleField(option, seat));
            return html(
                "fieldset",
                { class: "stack" },
                html("legend", {}, titles[seat]),
                ...fields,
            );
        });
        this.drawers.push((variant) => {
            both.hidden = isUneven(variant);
            seats.forEach((it) => (it.hidden = !both.hidden));
        });
        const others = options
            .filter((option) => !option.by_seat)
            .flatMap((option) => [this.ruleField(option), this.faultOf(option.key)]);
        const handicap = this.field(_("Different for each player"), uneven, isUneven, why);
        const fault = this.faultOf(...bySeat.map(({ key }) => key));
        return [
            card("own-shots", _("Shooting"), handicap, both, ...seats, fault),
            card("own-more", _("More rules"), ...others),
        ];
    }

    /**
     * @param {RuleOption} option
     * @param {Seat} [seat] If it is for one alone.
     */
    ruleField(option, seat) {
        const { key, label, help } = option;
        const id = ["rule", ...key.split("."), seat].filter(Boolean).join("-");
        const control = ruleControl(id, option, (value) => {
            const [a, b] = SEATS.map((it) => valueFor(valueAt(this.variant, key), it));
            this.set(key, seat ? { a, b, [seat]: value } : value);
        });
        /** @param {Variant} variant */
        const read = (variant) => valueFor(valueAt(variant, key), seat ?? "a");
        return this.field(label, control, read, seat === "b" ? undefined : help);
    }

    sharingRow() {
        /** @param {RulesCheck} answer */
        const share = async ({ text }) => {
            const { friends, base } = this.setup;
            const page = friends ? `${base}/` : location.origin + location.pathname;
            const box = linkBox("link", _("Share as a link"), `${page}?rules#${await pack(text)}`);
            const what = _("The link holds your rules. Whoever opens it can keep and play them.");
            openDialog(_("Share as a link"), html("p", {}, what), box);
        };
        /** @param {RulesCheck} answer */
        const save = ({ text, variant }) => download(`${variant.name}.yaml`, text);
        const remove = button({ id: "delete" }, () => this.remove(), icon("close"), _("Delete"));
        this.drawers.push(({ name }) => (remove.hidden = !this.isKept(name)));
        const buttons = [
            button({ id: "share" }, () => this.whenSound(share), icon("share"), _("Share")),
            button({ id: "download" }, () => this.whenSound(save), icon("download"), _("Download")),
            remove,
        ];
        return div("row sharing", ...buttons);
    }

    /**
     * @param {string} key
     * @param {unknown} value
     */
    set(key, value) {
        const [group, member] = key.split(".");
        const whole = member ? { ...this.variant[group], [member]: value } : value;
        const typed = document.activeElement?.matches("input[type=text]");
        this.change({ ...this.variant, [group]: whole }, typed ? key : "");
    }

    /**
     * @param {Variant} variant
     * @param {string} key A run of changes with one key, as in typing, is undone at once.
     */
    change(variant, key) {
        if (!key || key !== this.lastKey) {
            this.earlier.push(this.variant);
        }
        this.lastKey = key;
        this.variant = variant;
        saveSettings({ draft: { variant, from: chosenOf(this.offers).value } });
        this.draw();
        this.check();
    }

    goBack() {
        const earlier = this.earlier.slice(0, -1);
        this.change(this.earlier[earlier.length], "");
        this.earlier = earlier;
        this.draw();
    }

    draw() {
        this.drawers.forEach((draw) => draw(this.variant));
        this.fleet.draw(this.variant.fleet);
        enable(this.undo, this.earlier.length > 0);
        this.drawSea();
    }

    /** @param {Rules | null} [rules] The engine's word on the present variant. */
    drawSea(rules) {
        const [width, height] = sizeOf(this.variant);
        this.letters = rules?.columns ?? this.letters;
        const grid = bareGrid(width, height, this.letters);
        const { columns, height: rows } = this.board.rules;
        if (`${columns} ${rows}` !== `${grid.columns} ${height}` || !this.sea.firstChild) {
            this.example = rules ? this.example : { ships: [], mines: [] };
            this.board = new Board(grid, _("The sea"));
            this.board.grid.listen((cell) => {
                const [name, { islands }] = [latinName(pointOf(grid, cell)), this.variant];
                const others = islands.filter((it) => it !== name);
                this.set("islands", islands.includes(name) ? others : [...others, name]);
            });
            fill(this.sea, this.board.framed());
        }
        const cells = upTo(width * height);
        const land = cells.filter((it) =>
            this.variant.islands.includes(latinName(pointOf(grid, it))),
        );
        this.board.showIslands(land);
        this.board.draw({
            marks: cells.map((cell) => (land.includes(cell) ? "^" : ".")).join(""),
            whole: true,
            ships: this.example.ships.filter((ship) => !ship.cells.some((it) => land.includes(it))),
            mines: this.example.mines,
            afloat: [],
        });
    }

    /** Only the latest question counts. */
    check() {
        const body = { variant: { ...this.variant, name: this.variant.name || _("My rules") } };
        const isLatest = () => this.checked === asked && !this.left.aborted;
        /** @type {Promise<RulesCheck | null>} */
        const asked = sleep(PAUSE_MILLISECONDS)
            .then(() => (isLatest() ? request("rules", { body }) : null))
            .catch(notifyOfError);
        this.checked = asked;
        this.words.ariaBusy = "true";
        asked.then((answer) => answer && isLatest() && this.drawCheck(answer));
    }

    /** @param {RulesCheck} answer */
    drawCheck({ rules, fault, pieces }) {
        const place = fault && this.faults.get(fault.key);
        this.faults.forEach((it) => setText(it, it === place ? (fault?.error ?? "") : ""));
        setText(this.fleet.fault, fault?.key === "fleet" ? fault.error : "");
        setText(this.problem, fault?.error ?? "");
        this.problem.hidden = !fault;
        this.words.ariaBusy = "false";
        fill(this.words, rules ? rulesList(rules, null) : note(fault?.error));
        const ships = rules?.fleet.flatMap(({ name }, i) =>
            pieces ? [{ cells: pieces[i], name, sunk: false }] : [],
        );
        this.example = { ships: ships ?? [], mines: pieces?.slice(ships?.length).flat() ?? [] };
        this.drawSea(rules);
    }

    showFault() {
        const element = find(".own-rules .fault:not(:empty)") ?? this.problem;
        element.scrollIntoView({ block: "center" });
        element.focus();
    }

    /** @param {(answer: RulesCheck) => unknown} action Only for rules that can be played. */
    async whenSound(action) {
        this.check();
        const answer = await this.checked;
        if (answer?.fault) {
            this.showFault();
        } else if (answer) {
            await Promise.resolve(action(answer)).catch(notifyOfError);
        }
    }

    /** @param {string} name */
    isKept(name) {
        return this.offers.some(({ value }) => value === KEPT + name);
    }

    /** @param {RulesCheck} answer */
    async keep({ variant: { name }, text }) {
        const write = async () => {
            await keepText("rules", name, text);
            saveSettings({ rules: KEPT + name, draft: undefined });
            goTo(HOME);
            notify(_("Your next game has the rules “{name}”.", { name }));
        };
        const kept = this.offers.find(({ value }) => value === KEPT + name);
        if (!kept || kept.body.text === text) {
            await write();
        } else {
            const loss = _("To keep both, cancel and give these another name.");
            const question = _("Replace the rules “{name}”?", { name });
            confirmFirst(question, loss, _("Replace"), () => write().catch(notifyOfError));
        }
    }

    remove() {
        const { name } = this.variant;
        const discard = async () => {
            await discardText("rules", name);
            saveSettings({ draft: undefined });
            goTo(HOME);
        };
        const question = _("Delete the rules “{name}”?", { name });
        const rest = _("Games that have begun keep them.");
        confirmFirst(question, rest, _("Delete"), () => discard().catch(notifyOfError));
    }
}

/**
 * Rules that are not the reader's get a new name, and their ships' names in the reader's language.
 * @param {import("./choices.js").Offer} offer
 * @param {import("./choices.js").Offer[]} offers
 * @returns {Promise<Variant>}
 */
async function startingPoint(offer, offers) {
    /** @type {RulesCheck} */
    const { variant, rules, fault } = offer.known ?? (await request("rules", { body: offer.body }));
    if (!variant || !rules) {
        throw new Error(fault?.error);
    }
    const names = upTo(offers.length).map((i) => (i ? `${_("My rules")} ${i + 1}` : _("My rules")));
    const name = names.find((it) => !offers.some(({ value }) => value === KEPT + it)) ?? "";
    const fleet = variant.fleet.map((ship, i) =>
        ship.name ? { ...ship, name: rules.fleet[i].name } : ship,
    );
    return offer.body.text ? variant : { ...variant, name, description: "", fleet };
}

/**
 * The rules in a file or a link.
 * @param {File} [file]
 * @returns {Promise<{variant?: Variant, complaint?: HTMLElement}>}
 */
async function readGiven(file) {
    const name = file?.name ?? _("The link");
    /** @type {(...parts: import("../shared/dom.js").Child[]) => HTMLElement} */
    const complaint = (...parts) => card("unread", _("{name} has a fault", { name }), ...parts);
    try {
        const given = file ?? new Blob([await unpack(location.hash, MOST_BYTES)]);
        if (given.size > MOST_BYTES) {
            throw new Error(_("It is too large to be rules."));
        }
        /** @type {RulesCheck} */
        const { variant, fault } = await request("rules", {
            body: { base64: await base64Of(given), name },
        });
        if (!fault) {
            return { variant };
        }
        const { line, error: message } = fault;
        const text = (await given.text()).replaceAll("\0", "").split("\n")[(line ?? 0) - 1];
        const cause = line ? _("Line {line}: {message}", { line, message }) : message;
        const quoted = text && html("code", {}, text.slice(0, 200));
        return { complaint: complaint(html("p", {}, cause), quoted) };
    } catch (error) {
        return { complaint: complaint(html("p", {}, /** @type {Error} */ (error).message)) };
    }
}

/**
 * It goes on with what was left unkept, unless other rules have been chosen since.
 * @param {Visit} visit
 */
export async function show(visit) {
    const offers = await offeredRules(visit.setup);
    const chosen = chosenOf(offers);
    const { draft } = settings();
    const given = visit.file || location.hash ? await readGiven(visit.file) : {};
    const usual = () =>
        startingPoint(chosen, offers).catch((error) => {
            notifyOfError(error);
            return visit.setup.variants[0].variant;
        });
    const variant = draft?.from === chosen.value ? draft.variant : await usual();
    if (!visit.left.aborted) {
        const editor = new RulesEditor(visit, offers, variant);
        if (given.variant) {
            editor.change(given.variant, "");
        }
        history.replaceState(null, "", "?rules");
        editor.element.firstElementChild?.append(given.complaint ?? "");
        fill(find("main"), editor.element);
    }
}
