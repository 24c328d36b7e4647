// The screen for making one's own rules. It changes a variant's keys; the engine says what they mean
// and whether they can be played.

import { Board, bareGrid } from "../shared/board.js";
import { latinName, pointOf, upTo } from "../shared/cells.js";
import { button, div, fill, find, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { discardText, keepText } from "../shared/kept.js";
import { saveSettings, settings } from "../shared/storage.js";
import { _, atLine } from "../shared/texts.js";
import { openDialog } from "../shared/widgets.js";
import { HOME, goTo } from "./address.js";
import { KEPT, chosenOf, offeredRules } from "./choices.js";
import { linkBox, rulesList } from "./dialogs.js";
import { field, listControl, numberControl, textControl } from "./fields.js";
import { base64Of, download, linkHolding, unpack } from "./files.js";
import { FleetList } from "./fleet.js";
import { attended, card, confirmFirst, note, notify, showScreen, sleep } from "./parts.js";
import { redraw } from "./redraw.js";
import { ruleField, seatFields } from "./rule-fields.js";
import { request } from "./server.js";

/** The rules are checked once the reader has paused for so long. */
const PAUSE_MILLISECONDS = 150;
const MOST_BYTES = 512 << 10;
const SIDES = { lowest: 1, highest: 26 };
const DRAWN_KEYS = ["grid", "islands", "fleet"];
/** These stand with the ships. The other keys that are the same for both players are folded away. */
const FLEET_KEYS = ["touching", "mines.count", "mines.effect"];

/** @type {(variant: Variant) => number[]} */
const sizeOf = ({ grid }) => grid.split("x").map(Number);

class RulesEditor {
    /**
     * @param {Visit} visit
     * @param {Offer[]} offers
     * @param {Variant} variant
     * @param {HTMLElement} [complaint] Of a file or a link that could not be read.
     */
    constructor({ setup, left }, offers, variant, complaint) {
        this.setup = setup;
        this.left = left;
        this.offers = offers;
        this.variant = variant;
        this.complaint = complaint;
        /** @type {Variant[]} For undoing. */
        this.earlier = [];
        this.lastRun = "";
        this.start = "";
        /** @type {Partial<RulesCheck> & {asked?: Variant}} The engine's latest word. */
        this.answer = {};
        this.board = new Board(bareGrid(0, 0), "");
        this.fleet = new FleetList((fleet) => this.change({ fleet }));
        this.sea = card("own-sea", "");
        this.element = div("own-rules stack");
        this.check();
    }

    /**
     * @param {Partial<Variant>} changes
     * @param {string} run Changes in one run, as in typing, are undone at once.
     */
    change(changes, run = document.activeElement?.closest("[type=text]")?.id ?? "") {
        if (!run || run !== this.lastRun) {
            this.earlier.push(this.variant);
        }
        this.lastRun = run;
        this.become({ ...this.variant, ...changes });
    }

    /** @param {Variant} variant */
    become(variant) {
        this.variant = variant;
        saveSettings({ draft: { variant, from: chosenOf(this.offers).value } });
        this.check();
    }

    /** Only the latest question counts. */
    async check() {
        const asked = this.variant;
        const isLatest = () => asked === this.variant && !this.left.aborted;
        const body = { variant: { ...asked, name: asked.name || _("My rules") } };
        this.draw();
        await sleep(PAUSE_MILLISECONDS);
        const answer = isLatest() && (await attended(request("rules", { body })));
        if (answer && isLatest()) {
            this.answer = { ...answer, asked };
            this.draw();
            return /** @type {RulesCheck} */ (answer);
        }
        return null;
    }

    /** @param {string[]} keys */
    faultOf(...keys) {
        const { fault } = this.answer;
        return (
            keys.includes(fault?.key ?? "") &&
            html("p", { class: "fault", tabindex: -1 }, fault?.error)
        );
    }

    /**
     * @param {number} axis
     * @param {number} length
     */
    resize(axis, length) {
        const [width, height] = sizeOf(this.variant).map((side, i) => (i === axis ? length : side));
        const cells = upTo(height).flatMap((y) => upTo(width).map((x) => latinName([x, y])));
        // On its way to 12 a side may be 1, which must not cost the islands.
        const before = (this.lastRun === "grid" && this.earlier.at(-1)) || this.variant;
        const islands = before.islands.filter((name) => cells.includes(name));
        this.change({ grid: `${width}x${height}`, islands }, "grid");
    }

    drawSea() {
        const { rules, pieces } = this.answer;
        const [width, height] = sizeOf(this.variant);
        const grid = bareGrid(width, height, (rules ?? this.setup.variants[0].rules).columns);
        const names = upTo(width * height).map((cell) => latinName(pointOf(grid, cell)));
        if (JSON.stringify(grid) !== JSON.stringify(this.board.rules)) {
            this.board.frame.remove();
            this.board = new Board(grid, _("The sea"));
            this.board.grid.listen((cell) => {
                const islands = new Set(this.variant.islands);
                islands.delete(names[cell]) || islands.add(names[cell]);
                this.change({ islands: [...islands] });
            });
        }
        const land = [...names.keys()].filter((cell) => this.variant.islands.includes(names[cell]));
        const example = (rules?.width === width && rules.height === height && pieces) || [];
        const ships = (rules?.fleet ?? []).map(({ name }, i) => ({
            cells: example[i],
            name,
            sunk: false,
        }));
        this.board.showIslands(land);
        this.board.draw({
            marks: names.map((unused, cell) => (land.includes(cell) ? "^" : ".")).join(""),
            whole: true,
            ships: ships.filter(({ cells }) => cells?.every((it) => !land.includes(it))),
            mines: example.slice(ships.length).flat(),
            afloat: [],
        });
        const sides = [_("Columns"), _("Rows")].map((label, axis) => {
            const [id, length] = axis ? ["rows", height] : ["columns", width];
            return field(
                label,
                numberControl(id, length, (it) => this.resize(axis, it), { ...SIDES, label }),
            );
        });
        const how = note(
            _("Tap to add or remove an island."),
            " ",
            _("The ships only show that they fit."),
        );
        const parts = [
            div("row wrap sides", ...sides),
            how,
            this.board.frame,
            this.faultOf("grid", "islands"),
        ];
        return redraw(this.sea, html("h2", {}, _("The sea")), ...parts);
    }

    title() {
        /** @param {string} value */
        const restart = async (value) => {
            const offer = this.offers.find((it) => it.value === value);
            this.start = value;
            this.change(
                (offer && (await attended(startingPoint(offer, this.offers)))) ?? {},
                "start",
            );
        };
        const choices = [{ value: "", label: _("Choose…") }, ...this.offers];
        const rename = (/** @type {string} */ name) => this.change({ name });
        return div(
            "top row wrap",
            html("h1", {}, _("Make your own rules")),
            field(_("Name of the rules"), textControl("rules-name", this.variant.name, rename)),
            field(
                _("Start again from"),
                listControl(
                    "start-from",
                    this.lastRun === "start" ? this.start : "",
                    restart,
                    choices,
                ),
            ),
            this.complaint?.cloneNode(true),
        );
    }

    settings() {
        const { variant, fleet } = this;
        const change = (/** @type {Partial<Variant>} */ changes) => this.change(changes);
        /** @param {(option: RuleOption) => boolean} wanted */
        const fields = (wanted) =>
            this.setup.options
                .filter(wanted)
                .flatMap((it) => [ruleField(it, variant, change), this.faultOf(it.key)]);
        const bySeat = this.setup.options.filter((it) => it.by_seat);
        const near = fields(
            ({ key }) =>
                FLEET_KEYS.includes(key) && (key !== "mines.effect" || variant.mines.count > 0),
        );
        const far = fields(
            ({ key, by_seat }) => !by_seat && ![...DRAWN_KEYS, ...FLEET_KEYS].includes(key),
        );
        const add = button(
            { id: "add-ship" },
            () => fleet.addShip(),
            icon("plus"),
            _("Add a ship"),
        );
        const shooting = [
            ...seatFields(bySeat, variant, change),
            this.faultOf(...bySeat.map((it) => it.key)),
        ];
        const fold = {
            id: "own-more",
            class: "card",
            open: far.some((it) => it && it.matches(".fault")) ? "" : null,
        };
        return div(
            "stack settings",
            card(
                "own-fleet",
                _("The ships"),
                fleet.list(variant.fleet),
                this.faultOf("fleet"),
                add,
                ...near,
            ),
            card("own-shots", _("Shooting"), ...shooting),
            html(
                "details",
                fold,
                html("summary", {}, html("h2", {}, _("More rules"))),
                div("stack", ...far),
            ),
        );
    }

    draw() {
        const { rules, fault, asked } = this.answer;
        const busy = { class: "words", "aria-busy": asked !== this.variant };
        const words = html("div", busy, rules ? rulesList(rules, null) : note(fault?.error));
        /** @type {(action: (answer: RulesCheck) => unknown) => () => void} Only for rules that can be played. */
        const whenSound = (action) => async () => {
            const answer = await this.check();
            answer?.fault
                ? showFault()
                : answer && attended(Promise.resolve(action.call(this, answer)));
        };
        const sharing = [
            button({ id: "share" }, whenSound(this.share), icon("share"), _("Share")),
            button(
                { id: "download" },
                whenSound((it) => download(`${it.variant.name}.yaml`, it.text)),
                icon("download"),
                _("Download"),
            ),
            this.kept(this.variant.name) &&
                button({ id: "delete" }, () => this.remove(), icon("close"), _("Delete")),
        ];
        const goBack = () => ((this.lastRun = ""), this.become(this.earlier.pop() ?? this.variant));
        const undo = button(
            { id: "undo", "aria-disabled": this.earlier.length === 0 },
            goBack,
            icon("undo"),
            _("Undo"),
        );
        const keep = button(
            { id: "keep", class: "primary" },
            whenSound(this.keep),
            _("Keep these rules"),
        );
        const problem = fault && button({ id: "problem", class: "plain" }, showFault, fault.error);
        fill(this.fleet.fault, fault?.key === "fleet" && fault.error);
        redraw(
            this.element,
            this.title(),
            this.drawSea(),
            this.settings(),
            div(
                "stack results",
                card("in-words", _("Your rules in words"), words),
                div("row wrap", ...sharing),
            ),
            div(
                "keeping row wrap",
                html("div", { role: "status" }, problem),
                div("row", undo, keep),
            ),
        );
    }

    /** @param {RulesCheck} answer */
    async share({ text }) {
        const box = linkBox(
            "link",
            _("Share as a link"),
            await linkHolding(text, "rules", this.setup),
        );
        const what = _("The link holds your rules. Whoever opens it can keep and play them.");
        openDialog(_("Share as a link"), html("p", {}, what), box);
    }

    /** @param {string} name */
    kept(name) {
        return this.offers.find(({ value }) => value === KEPT + name);
    }

    /** @param {RulesCheck} answer */
    async keep({ variant: { name }, text }) {
        const write = async () => {
            await keepText("rules", name, text);
            saveSettings({ rules: KEPT + name, draft: undefined });
            goTo(HOME);
            notify(_("Your next game has the rules “{name}”.", { name }));
        };
        // Another tab may have kept some since.
        this.offers = await offeredRules(this.setup);
        if ((this.kept(name)?.body.text ?? text) === text) {
            await write();
        } else {
            const loss = _("To keep both, cancel and give these another name.");
            const question = _("Replace the rules “{name}”?", { name });
            confirmFirst(question, loss, _("Replace"), () => attended(write()));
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
        confirmFirst(question, rest, _("Delete"), () => attended(discard()));
    }
}

function showFault() {
    const element = find(".own-rules .fault") ?? find("#problem");
    element.scrollIntoView({ block: "center" });
    element.focus();
}

/**
 * Rules that are not the reader's get a new name, and their ships' names in the reader's language.
 * @param {Offer} offer
 * @param {Offer[]} offers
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
    // An import may have kept rules under another name than their text has.
    return {
        ...variant,
        ...(offer.body.text ? { name: offer.label } : { name, description: "", fleet }),
    };
}

/**
 * The rules in a file or a link.
 * @param {File} [file]
 * @returns {Promise<{variant?: Variant, complaint?: HTMLElement}>}
 */
async function readGiven(file) {
    const name = file?.name ?? _("The link");
    /** @type {(cause: string, quoted?: string) => {complaint: HTMLElement}} */
    const complain = (cause, quoted) => ({
        complaint: card(
            "unread",
            _("{name} has a fault", { name }),
            html("p", {}, cause),
            quoted && html("code", {}, quoted),
        ),
    });
    try {
        const given = file ?? new Blob([await unpack(location.hash, MOST_BYTES)]);
        if (given.size > MOST_BYTES) {
            return complain(_("It is too large to be rules."));
        }
        const body = { base64: await base64Of(given), name };
        /** @type {RulesCheck} */
        const { variant, fault } = await request("rules", { body });
        if (!fault) {
            return { variant };
        }
        const lines = (await given.text()).replaceAll("\0", "").split("\n");
        return complain(
            atLine(fault.line, fault.error),
            lines[(fault.line ?? 0) - 1]?.slice(0, 200),
        );
    } catch (error) {
        return complain(/** @type {Error} */ (error).message);
    }
}

/**
 * It goes on with what was left unkept, unless other rules have been chosen since.
 * @param {Visit} visit
 */
export async function show(visit) {
    const { setup, left, file } = visit;
    const offers = await offeredRules(setup);
    const [chosen, { draft }] = [chosenOf(offers), settings()];
    const given = file || location.hash ? await readGiven(file) : {};
    const usual =
        draft?.from === chosen.value
            ? draft.variant
            : await attended(startingPoint(chosen, offers));
    if (!left.aborted) {
        const editor = new RulesEditor(
            visit,
            offers,
            usual ?? setup.variants[0].variant,
            given.complaint,
        );
        given.variant && editor.change(given.variant);
        history.replaceState(null, "", "?rules");
        showScreen(left, editor.element);
    }
}
