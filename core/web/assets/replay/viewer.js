// The review: which move is shown, the buttons and keys that change it, and what stands around.

import { clamp } from "../shared/cells.js";
import { button, div, enable, fill, html, setPressed, shortcutOf } from "../shared/dom.js";
import { icon, iconButton } from "../shared/icons.js";
import { _, withCells } from "../shared/texts.js";
import { keyList, legend } from "../shared/widgets.js";
import { Chart } from "./chart.js";
import { Moves } from "./moves.js";
import { Scene } from "./scene.js";

/**
 * @typedef {object} Surroundings
 * @property {import("../shared/dom.js").Child[]} [tools] Beside the title.
 * @property {import("../shared/dom.js").Child} [checks] Under it.
 * @property {(place: string) => void} [moved] Hears of the place, such as "#12-heat".
 * @property {AbortSignal} [left]
 */

const MILLISECONDS_A_MOVE = 900;
const SPEEDS = [1, 3, 10, 0.5];
/** Browsers refuse an address that changes more often. */
const ADDRESS_MILLISECONDS = 150;

class Viewer {
    /**
     * @param {Replay} replay
     * @param {Surroundings} around
     */
    constructor(replay, around) {
        /** @param {number} move */
        const seek = (move) => this.seek(move);
        this.around = around;
        this.frames = replay.frames;
        this.mistakes = replay.summary?.mistakes ?? [];
        this.last = replay.frames.length - 1;
        this.move = this.last;
        this.speed = SPEEDS[0];
        this.timer = 0;
        this.addressTimer = 0;
        const hasMaps = this.frames.some((frame) => frame.thought?.heat);
        /** @type {import("./scene.js").Layers} */
        this.layers = { heat: false, thought: hasMaps, fleets: true, other: false };
        this.scene = new Scene(replay);
        this.moves = new Moves(replay, seek);
        this.chart = new Chart(replay, (move) => this.lookAt(move));
        this.timeline = html("input", {
            id: "timeline",
            type: "range",
            min: 0,
            max: this.last,
            "aria-label": _("Move"),
        });
        this.counter = html("span", { id: "counter", "aria-hidden": true });
        this.buttons = {
            first: iconButton("first", _("To the start"), () => seek(0)),
            back: iconButton("back", _("One move back"), () => seek(this.move - 1)),
            play: iconButton("play", _("Play or pause"), () =>
                this.timer ? this.pause() : this.play(),
            ),
            forward: iconButton("forward", _("One move on"), () => seek(this.move + 1)),
            last: iconButton("last", _("To the end"), () => seek(this.last)),
            speed: button({ id: "speed", title: _("Speed") }, () =>
                this.setSpeed(SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length]),
            ),
            fleets: button({ id: "fleets" }, () => this.toggle("fleets"), _("Fleets")),
            heat: button({ id: "heat" }, () => this.toggle("heat"), _("Heat map")),
            thought: button({ id: "script-map" }, () => this.toggle("thought"), _("Script’s map")),
            other: button({ id: "other" }, () => this.toggle("other"), _("Other grid")),
            mistake: button({ id: "mistake" }, () => seek(this.nextMistake()), _("Next mistake")),
            retry: button({ id: "retry" }, () => this.retry(), _("Try it again")),
        };
        const { fleets, heat, thought, other, mistake, retry, ...steps } = this.buttons;
        thought.hidden = !hasMaps;
        heat.hidden = !replay.summary;
        mistake.hidden = this.mistakes.length === 0;
        retry.hidden = !this.frames.some((frame) => frame.tries);
        const controls = html(
            "div",
            { id: "controls" },
            div("track", this.timeline, this.counter),
            div("steps", ...Object.values(steps)),
            div("layers", mistake, retry, fleets, heat, thought, other),
        );
        const parts = [this.scene.element, this.moves.account, this.chart.element, controls];
        this.element = html("div", { id: "table", class: "card" }, ...parts);
        this.timeline.addEventListener("input", () => this.seek(this.timeline.valueAsNumber));
        addEventListener("keydown", (event) => this.press(event), { signal: around.left });
        around.left?.addEventListener("abort", () => this.pause());
        this.setSpeed(this.speed);
    }

    /** @param {string} place "#12" shows move 12, and "#12-heat" with the heat map. */
    goTo(place) {
        const [, move, heat] = /^#(\d+)(-heat)?$/.exec(place) ?? [];
        this.layers.heat = Boolean(heat);
        this.seek(move ? Number(move) : this.move);
    }

    /** @param {number} move It is shown, with the grids in sight. */
    lookAt(move) {
        this.seek(move);
        this.element.scrollIntoView({ block: "nearest" });
    }

    tellPlace() {
        this.addressTimer ||= setTimeout(() => {
            this.addressTimer = 0;
            if (!this.around.left?.aborted) {
                this.around.moved?.(`#${this.move}${this.layers.heat ? "-heat" : ""}`);
            }
        }, ADDRESS_MILLISECONDS);
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        const target = /** @type {Element} */ (event.target);
        const inList = Boolean(target.closest("#moves"));
        const stride = event.shiftKey ? 10 : 1;
        const { first, last, play, heat, fleets, mistake, retry } = this.buttons;
        /** @type {Record<string, number | false>} */
        const steps = {
            ArrowLeft: -stride,
            ArrowRight: stride,
            ArrowUp: inList && -1,
            ArrowDown: inList && 1,
        };
        /** @type {Record<string, HTMLElement | false | null>} */
        const buttons = {
            Home: first,
            End: last,
            " ": (inList || !target.matches("button")) && play,
            h: heat,
            f: fleets,
            n: mistake,
            r: retry,
            t: document.getElementById("moon"),
        };
        const key = shortcutOf(event);
        const [step, pressed] = [steps[key], buttons[key]];
        if (step) {
            this.seek(this.move + step);
        } else if (pressed && !pressed.hidden) {
            pressed.click();
        } else {
            return;
        }
        event.preventDefault();
    }

    /** @param {number} move */
    seek(move) {
        this.pause();
        this.show(move);
    }

    /** After the last one comes the first. */
    nextMistake() {
        return this.mistakes.find((move) => move > this.move) ?? this.mistakes[0];
    }

    retry() {
        this.pause();
        this.scene.openSecondTry(this.move);
    }

    play() {
        this.showPlaying(true);
        this.playFrom(this.move === this.last ? 0 : this.move + 1);
    }

    /** @param {number} move */
    playFrom(move) {
        this.show(move);
        if (this.move === this.last) {
            this.pause();
        } else {
            this.timer = setTimeout(
                () => this.playFrom(move + 1),
                MILLISECONDS_A_MOVE / this.speed,
            );
        }
    }

    pause() {
        clearTimeout(this.timer);
        this.timer = 0;
        this.showPlaying(false);
    }

    /** @param {boolean} playing */
    showPlaying(playing) {
        // A screen reader could not keep up.
        this.moves.account.setAttribute("aria-live", playing ? "off" : "polite");
        setPressed(fill(this.buttons.play, icon(playing ? "pause" : "play")), playing);
    }

    /** @param {number} speed */
    setSpeed(speed) {
        this.speed = speed;
        fill(
            this.buttons.speed,
            html("span", { class: "spoken" }, `${_("Speed")} `),
            `${speed < 1 ? "½" : speed}×`,
        );
    }

    /** @param {keyof import("./scene.js").Layers} layer */
    toggle(layer) {
        this.layers[layer] = !this.layers[layer];
        this.show(this.move);
    }

    /** @param {number} wanted */
    show(wanted) {
        const move = clamp(wanted, 0, this.last);
        const { first, back, forward, last, retry } = this.buttons;
        if (move === this.move + 1) {
            this.scene.showImpacts(move);
        }
        this.move = move;
        this.timeline.value = String(move);
        this.counter.textContent = `${move} / ${this.last}`;
        [first, back].forEach((it) => enable(it, move > 0));
        [forward, last].forEach((it) => enable(it, move < this.last));
        enable(retry, Boolean(this.frames[move].tries));
        for (const layer of /** @type {const} */ (["heat", "thought", "fleets", "other"])) {
            setPressed(this.buttons[layer], this.layers[layer]);
        }
        this.scene.draw(move, this.layers);
        this.moves.draw(move);
        this.chart.draw(move);
        this.tellPlace();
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
    return fault && html("p", { id: "fault" }, `${what} ${_("Line {line}: {message}", fault)}`);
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
    const rows = summary.rows.map(([label, a, b]) =>
        html("tr", {}, html("th", { scope: "row" }, label), html("td", {}, a), html("td", {}, b)),
    );
    const costliest = summary.costliest.map((pointer) => html("li", {}, sentence(pointer)));
    return html(
        "section",
        { id: "ledger", class: "card stack", "aria-label": _("Review") },
        html("p", { id: "decided" }, ...withCells(summary.decided)),
        html("p", { id: "swing" }, sentence(summary.swing)),
        html("table", { "aria-label": _("Review") }, html("tr", {}, html("td"), name("a"), name("b")), ...rows),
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
    /** @type {(title: string, ...children: import("../shared/dom.js").Child[]) => HTMLElement} */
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
