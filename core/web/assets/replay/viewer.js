// The review: which move is shown, the buttons and keys that change it, and what stands around.

import { clamp } from "../shared/cells.js";
import { button, div, enable, fill, html, setPressed, shortcutOf } from "../shared/dom.js";
import { icon, iconButton } from "../shared/icons.js";
import { _, atLine, withCells } from "../shared/texts.js";
import { keyList, legend } from "../shared/widgets.js";
import { Chart } from "./chart.js";
import { Moves } from "./moves.js";
import { Scene } from "./scene.js";

/**
 * @typedef {object} Surroundings
 * @property {Child[]} [tools] Beside the title.
 * @property {Child} [checks] Under it.
 * @property {(place: string) => void} [moved] Hears of the place, such as "#12-heat".
 * @property {AbortSignal} [left]
 */

const MILLISECONDS_A_MOVE = 900;
const SPEEDS = [1, 3, 10, 0.5];
/** Browsers refuse an address that changes more often. */
const ADDRESS_MILLISECONDS = 150;

class Viewer {
    speed = SPEEDS[0];
    playing = false;
    timer = 0;
    addressTimer = 0;

    /**
     * @param {Replay} replay
     * @param {Surroundings} around
     */
    constructor(replay, around) {
        const { frames, summary } = replay;
        const show = this.show.bind(this);
        const hasMaps = frames.some((frame) => frame.thought?.heat);
        const mistakes = summary?.mistakes ?? [];
        this.around = around;
        this.frames = frames;
        this.move = this.last = frames.length - 1;
        /** @type {import("./scene.js").Layers} */
        this.layers = { heat: false, thought: hasMaps, fleets: true, other: false };
        this.scene = new Scene(replay);
        this.moves = new Moves(replay, show);
        this.chart = new Chart(replay, (move) => this.lookAt(move));
        const range = { id: "timeline", type: "range", max: this.last, "aria-label": _("Move") };
        this.timeline = html("input", range);
        this.counter = html("span", { id: "counter", "aria-hidden": true });
        const play = () => show((this.move + +!this.playing) % frames.length, !this.playing);
        const nextMistake = () => show(mistakes.find((move) => move > this.move) ?? mistakes[0]);
        const tryAgain = () => {
            show(this.move);
            this.scene.openSecondTry(this.move);
        };
        /** @type {(id: string, layer: keyof import("./scene.js").Layers, label: string) => HTMLElement} */
        const layerButton = (id, layer, label) => {
            const toggle = () => {
                this.layers[layer] = !this.layers[layer];
                show(this.move, this.playing);
            };
            return button({ id }, toggle, label);
        };
        this.buttons = {
            first: iconButton("first", _("To the start"), () => show(0)),
            back: iconButton("back", _("One move back"), () => show(this.move - 1)),
            play: iconButton("play", _("Play or pause"), play),
            forward: iconButton("forward", _("One move on"), () => show(this.move + 1)),
            last: iconButton("last", _("To the end"), () => show(this.last)),
            speed: button({ id: "speed", title: _("Speed") }, () =>
                this.setSpeed(SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length]),
            ),
            fleets: layerButton("fleets", "fleets", _("Fleets")),
            heat: layerButton("heat", "heat", _("Heat map")),
            thought: layerButton("script-map", "thought", _("Script’s map")),
            other: layerButton("other", "other", _("Other grid")),
            mistake: button({ id: "mistake" }, nextMistake, _("Next mistake")),
            retry: button({ id: "retry" }, tryAgain, _("Try it again")),
        };
        const { fleets, heat, thought, other, mistake, retry, ...steps } = this.buttons;
        thought.hidden = !hasMaps;
        heat.hidden = !summary;
        mistake.hidden = mistakes.length === 0;
        retry.hidden = !frames.some((frame) => frame.tries);
        const controls = html(
            "div",
            { id: "controls" },
            div("track", this.timeline, this.counter),
            div("steps", ...Object.values(steps)),
            div("layers", mistake, retry, fleets, heat, thought, other),
        );
        const parts = [this.scene.element, this.moves.account, this.chart.element, controls];
        this.element = html("div", { id: "table", class: "card" }, ...parts);
        this.timeline.addEventListener("input", () => show(this.timeline.valueAsNumber));
        addEventListener("keydown", (event) => this.press(event), { signal: around.left });
        around.left?.addEventListener("abort", () => {
            [this.timer, this.addressTimer].forEach(clearTimeout);
        });
        this.setSpeed(this.speed);
    }

    /** @param {string} place "#12" shows move 12, and "#12-heat" with the heat map. */
    goTo(place) {
        const [, move, heat] = /^#(\d+)(-heat)?$/.exec(place) ?? [];
        this.layers.heat = Boolean(heat);
        this.show(move ? Number(move) : this.move);
    }

    /** @param {number} move It is shown, with the grids in sight. */
    lookAt(move) {
        this.show(move);
        this.element.scrollIntoView({ block: "nearest" });
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        const target = /** @type {Element} */ (event.target);
        const inList = Boolean(target.closest("#moves"));
        const stride = event.shiftKey ? 10 : 1;
        const key = shortcutOf(event);
        const { first, last, play, heat, fleets, mistake, retry } = this.buttons;
        const step = {
            ArrowLeft: -stride,
            ArrowRight: stride,
            ArrowUp: -inList,
            ArrowDown: +inList,
        }[key];
        const pressed = {
            Home: first,
            End: last,
            " ": inList || !target.matches("button") ? play : null,
            h: heat,
            f: fleets,
            n: mistake,
            r: retry,
            t: document.getElementById("moon"),
        }[key];
        if (step || (pressed && !pressed.hidden)) {
            event.preventDefault();
            step ? this.show(this.move + step) : pressed?.click();
        }
    }

    /** @param {number} speed */
    setSpeed(speed) {
        const spoken = html("span", { class: "spoken" }, `${_("Speed")} `);
        fill(this.buttons.speed, spoken, `${speed < 1 ? "½" : speed}×`);
        this.speed = speed;
    }

    /** @param {number} wanted */
    show(wanted, playing = false) {
        const move = clamp(wanted, 0, this.last);
        const { first, back, play, forward, last, retry } = this.buttons;
        playing &&= move < this.last;
        if (playing !== this.playing) {
            fill(play, icon(playing ? "pause" : "play"));
        }
        clearTimeout(this.timer);
        if (playing) {
            const delay = MILLISECONDS_A_MOVE / this.speed;
            this.timer = setTimeout(() => this.show(move + 1, true), delay);
        }
        // A screen reader could not keep up.
        this.moves.account.setAttribute("aria-live", playing ? "off" : "polite");
        this.scene.draw(move, this.layers, move === this.move + 1);
        this.moves.draw(move);
        this.chart.draw(move);
        this.move = this.timeline.valueAsNumber = move;
        this.counter.textContent = `${move} / ${this.last}`;
        setPressed(play, (this.playing = playing));
        [first, back].forEach((it) => enable(it, move > 0));
        [forward, last].forEach((it) => enable(it, move < this.last));
        enable(retry, Boolean(this.frames[move].tries));
        for (const layer of /** @type {const} */ (["heat", "thought", "fleets", "other"])) {
            setPressed(this.buttons[layer], this.layers[layer]);
        }
        this.addressTimer ||= setTimeout(() => {
            this.addressTimer = 0;
            this.around.moved?.(`#${this.move}${this.layers.heat ? "-heat" : ""}`);
        }, ADDRESS_MILLISECONDS);
    }
}

/** @param {Verdict["status"]} status */
export function verdictBadge(status) {
    const words = { unfinished: _("Verified so far"), torn: _("Cut off"), invalid: _("Invalid") };
    const word = words[/** @type {keyof words} */ (status)] ?? _("Verified");
    return html("span", { class: `verdict ${status}` }, word);
}

/** @param {Verdict} verdict */
function faultNote({ status, fault }) {
    const what =
        status === "torn"
            ? _("The file ends in the middle of a line. The moves before it are shown.")
            : _("The file failed verification. The moves before the fault are shown.");
    return fault && html("p", { id: "fault" }, `${what} ${atLine(fault.line, fault.message)}`);
}

/**
 * @param {Replay} replay
 * @param {Viewer} viewer
 */
function summaryCard({ summary, names }, viewer) {
    if (!summary) {
        return html("p", { id: "ledger", class: "card" }, _("This game is not reviewed."));
    }
    /** @param {Pointer} pointer Following it adds nothing to the history, so one Back leaves. */
    function sentence({ move, text }) {
        const link = html("a", { href: `#${move}-heat` }, ...withCells(text));
        link.addEventListener("click", (event) => {
            event.preventDefault();
            viewer.layers.heat = true;
            viewer.lookAt(move);
        });
        return move > 0 ? link : text;
    }
    /** @type {(seat: Seat) => HTMLElement} */
    const name = (seat) => html("th", { scope: "col", class: `seat-${seat}` }, names[seat]);
    const heading = html("tr", {}, html("td"), name("a"), name("b"));
    const rows = summary.rows.map(([label, a, b]) =>
        html("tr", {}, html("th", { scope: "row" }, label), html("td", {}, a), html("td", {}, b)),
    );
    const costliest = summary.costliest.map((pointer) => html("li", {}, sentence(pointer)));
    return html(
        "section",
        { id: "ledger", class: "card stack", "aria-label": _("Review") },
        html("p", { id: "decided" }, ...withCells(summary.decided)),
        html("p", { id: "swing" }, sentence(summary.swing)),
        html("table", { "aria-label": _("Review") }, heading, ...rows),
        html("p", { class: "note" }, summary.note),
        costliest.length > 0 && html("h2", {}, _("The costliest moves")),
        html("ol", { id: "costliest" }, ...costliest),
    );
}

/** @param {Replay} replay */
function referenceCard({ rules, verdict }) {
    const keys = keyList([
        [["←", "→"], _("One move")],
        [["Shift", "←", "→"], _("Ten moves")],
        [["Home", "End"], `${_("To the start")} / ${_("To the end")}`],
        [[_("Space")], _("Play or pause")],
        [["F"], _("Fleets")],
        [["H"], _("Heat map")],
        [["N"], _("Next mistake")],
        [["R"], _("Try it again")],
        [["T"], _("Dark theme")],
    ]);
    /** @type {(title: string, ...children: Child[]) => HTMLElement} */
    const part = (title, ...children) => div("stack", html("h2", {}, title), ...children);
    const digest = _("Digest: {digest}", { digest: verdict.digest });
    return html(
        "div",
        { id: "reference", class: "card" },
        part(
            _("Rules"),
            html("p", { id: "description", dir: "auto" }, rules.description),
            html("p", {}, rules.sentences.join(" ")),
            verdict.digest && html("p", { id: "digest", class: "note" }, digest),
        ),
        part(_("Symbols"), legend(rules, ["last", "best"])),
        part(_("Keys"), keys),
    );
}

/**
 * Call `goTo` once the element is on the page.
 * @param {Replay} replay
 * @param {Surroundings} around
 */
export function reviewScreen(replay, around) {
    const { names, rules, verdict } = replay;
    const viewer = new Viewer(replay, around);
    document.title = `${names.a} – ${names.b} · Seabattle`;
    /** @type {(seat: Seat) => HTMLElement} */
    const name = (seat) => html("bdi", { class: `seat-${seat}` }, names[seat]);
    const titles = div(
        "titles",
        html("h1", {}, name("a"), " ", html("span", {}, _("against")), " ", name("b")),
        html("bdi", { id: "variant" }, rules.name),
        " · ",
        html("span", { id: "result" }, verdict.result),
        " ",
        verdictBadge(verdict.status),
    );
    const element = div(
        "review",
        div("masthead", titles, ...(around.tools ?? []), faultNote(verdict), around.checks),
        viewer.element,
        summaryCard(replay, viewer),
        viewer.moves.element,
        referenceCard(replay),
    );
    // A button that was clicked, not reached by Tab, leaves Space to play and pause.
    element.addEventListener("click", ({ detail }) => {
        if (detail > 0 && document.activeElement instanceof HTMLButtonElement) {
            document.activeElement.closest("dialog") ?? document.activeElement.blur();
        }
    });
    return { element, goTo: (/** @type {string} */ place) => viewer.goTo(place) };
}
