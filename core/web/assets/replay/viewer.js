// Which move is shown, and the buttons and keys that change it.

import { clamp } from "../shared/cells.js";
import { button, enable, fill, html, shortcutOf } from "../shared/dom.js";
import { icon, iconButton } from "../shared/icons.js";
import { _ } from "../shared/texts.js";
import { Course } from "./course.js";
import { Moves } from "./moves.js";
import { Scene } from "./scene.js";
import { openSecondTry } from "./second-try.js";

const MILLISECONDS_A_MOVE = 900;
const SPEEDS = [1, 3, 10, 0.5];
/** Browsers refuse an address that changes more often. */
const ADDRESS_MILLISECONDS = 150;

export class Viewer {
    /** @param {Replay} replay */
    constructor(replay) {
        /** @param {number} move */
        const seek = (move) => this.seek(move);
        this.frames = replay.frames;
        this.last = replay.frames.length - 1;
        this.move = this.last;
        this.speed = SPEEDS[0];
        this.timer = 0;
        this.addressTimer = 0;
        /** @type {import("./scene.js").Layers} */
        this.layers = { heat: false, thought: false, fleets: true };
        this.scene = new Scene(replay);
        this.moves = new Moves(replay, seek);
        this.course = new Course(replay, this.scene, seek);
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
            mistake: button({ id: "mistake" }, () => seek(this.nextMistake()), _("Next mistake")),
            retry: button({ id: "retry" }, () => this.retry(replay), _("Try it again")),
        };
        const { fleets, heat, thought, mistake, retry, ...steps } = this.buttons;
        thought.hidden = !this.frames.some((frame) => frame.thought?.heat);
        mistake.hidden = this.nextMistake() < 0;
        retry.hidden = !this.frames.some((frame) => frame.tries);
        const controls = html(
            "div",
            { id: "controls" },
            html("div", { class: "track" }, this.timeline, this.counter),
            html("div", {}, ...Object.values(steps)),
            html("div", {}, mistake, retry),
            html("div", {}, fleets, heat, thought),
        );
        this.element = html(
            "div",
            { id: "table", class: "card" },
            this.scene.element,
            controls,
            this.moves.account,
        );
    }

    /** @param {HTMLElement} theme The button that T presses. */
    start(theme) {
        this.timeline.addEventListener("input", () => this.seek(this.timeline.valueAsNumber));
        addEventListener("keydown", (event) => this.press(event, theme));
        addEventListener("hashchange", () => this.followAddress());
        // A button that was clicked, not reached by Tab, leaves Space to play and pause.
        addEventListener("click", (event) => {
            if (
                event.detail > 0 &&
                !document.querySelector("dialog") &&
                document.activeElement instanceof HTMLButtonElement
            ) {
                document.activeElement.blur();
            }
        });
        this.setSpeed(this.speed);
        this.followAddress();
    }

    /** An address that ends in #12 shows move 12, and #12-heat with the heat map. */
    followAddress() {
        const [, move, heat] = /^#(\d+)(-heat)?$/.exec(location.hash) ?? [];
        this.layers.heat = Boolean(heat);
        this.seek(move ? Number(move) : this.move);
    }

    writeAddress() {
        this.addressTimer ||= setTimeout(() => {
            this.addressTimer = 0;
            history.replaceState(null, "", `#${this.move}${this.layers.heat ? "-heat" : ""}`);
        }, ADDRESS_MILLISECONDS);
    }

    /**
     * @param {KeyboardEvent} event
     * @param {HTMLElement} theme
     */
    press(event, theme) {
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
        /** @type {Record<string, HTMLElement | false>} */
        const buttons = {
            Home: first,
            End: last,
            " ": (inList || !target.matches("button")) && play,
            h: heat,
            f: fleets,
            n: mistake,
            r: retry,
            t: theme,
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

    /** After the last one comes the first; -1 if there is none. */
    nextMistake() {
        const later = this.frames.findIndex((frame, move) => frame.mistake && move > this.move);
        return later < 0 ? this.frames.findIndex((frame) => frame.mistake) : later;
    }

    /** @param {Replay} replay */
    retry(replay) {
        this.pause();
        openSecondTry(replay, this.scene, this.move);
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
        fill(this.buttons.play, icon(playing ? "pause" : "play")).setAttribute(
            "aria-pressed",
            String(playing),
        );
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
        enable(retry, this.frames[move].tries !== null);
        for (const layer of /** @type {const} */ (["heat", "thought", "fleets"])) {
            this.buttons[layer].setAttribute("aria-pressed", String(this.layers[layer]));
        }
        this.scene.draw(move, this.layers);
        this.moves.draw(move);
        this.course.draw(move);
        this.writeAddress();
    }
}
