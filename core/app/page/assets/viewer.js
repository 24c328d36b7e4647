// Which move is shown, and the buttons and keys that change it.

/** @typedef {{heat: boolean, fleets: boolean}} Layers */

const MILLISECONDS_A_MOVE = 800;
const LARGEST_SMALL_GRID = 12;

class Viewer {
    /** @param {Game} game */
    constructor(game) {
        /** @param {number} move */
        const seek = (move) => this.seek(move);
        this.game = game;
        this.last = game.frames.length - 1;
        this.move = this.last;
        this.timer = 0;
        /** @type {Layers} */
        this.layers = { heat: false, fleets: true };
        const largest = Math.max(game.columns.length, game.height);
        document.body.classList.toggle("large-grid", largest > LARGEST_SMALL_GRID);
        this.boards = [new Board(game, 0), new Board(game, 1)];
        this.moves = new Moves(game, seek);
        this.chart = new Chart(game, seek);
        this.timeline = /** @type {HTMLInputElement} */ (find("#timeline"));
        this.timeline.max = String(this.last);
        this.speed = /** @type {HTMLSelectElement} */ (find("#speed"));
        /** @type {Record<string, () => void>} */
        this.actions = {
            first: () => seek(0),
            back: () => seek(this.move - 1),
            forward: () => seek(this.move + 1),
            last: () => seek(this.last),
            leapBack: () => seek(this.move - 10),
            leapForward: () => seek(this.move + 10),
            play: () => (this.timer ? this.pause() : this.play()),
            heat: () => this.toggle("heat"),
            fleets: () => this.toggle("fleets"),
            theme: () => this.setDark(document.documentElement.dataset.theme !== "dark"),
        };
    }

    start() {
        for (const [id, action] of Object.entries(this.actions)) {
            document.getElementById(id)?.addEventListener("click", action);
        }
        this.timeline.addEventListener("input", () => this.seek(this.timeline.valueAsNumber));
        addEventListener("keydown", (event) => this.press(event));
        addEventListener("hashchange", () => this.followAddress());
        const dark = matchMedia("(prefers-color-scheme: dark)");
        dark.addEventListener("change", () => this.setDark(dark.matches));
        this.setDark(dark.matches);
        this.followAddress();
    }

    /** An address that ends in #12 shows move 12. */
    followAddress() {
        this.seek(/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : this.move);
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        const target = /** @type {Element} */ (event.target);
        /** @type {Record<string, string>} */
        const keys = {
            ArrowLeft: "back",
            ArrowRight: "forward",
            Home: "first",
            End: "last",
            " ": "play",
            h: "heat",
            f: "fleets",
            t: "theme",
            ...(target.closest("#moves") ? { ArrowUp: "back", ArrowDown: "forward" } : {}),
            ...(event.shiftKey ? { ArrowLeft: "leapBack", ArrowRight: "leapForward" } : {}),
        };
        // On a Cyrillic layout, a letter's key is known by its place.
        const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^Key/, "");
        const action = keys[event.key] ?? keys[letter.toLowerCase()];
        const taken = target.matches("select") || (event.key === " " && target.matches("button"));
        if (action && !taken && !event.ctrlKey && !event.altKey && !event.metaKey) {
            event.preventDefault();
            this.actions[action]();
        }
    }

    /** @param {number} move */
    seek(move) {
        this.pause();
        this.show(move);
    }

    play() {
        // A screen reader could not keep up.
        find("#account").setAttribute("aria-live", "off");
        find("#play").setAttribute("aria-pressed", "true");
        this.playFrom(this.move === this.last ? 0 : this.move + 1);
    }

    /** @param {number} move */
    playFrom(move) {
        this.show(move);
        if (this.move === this.last) {
            this.pause();
        } else {
            const wait = MILLISECONDS_A_MOVE / Number(this.speed.value);
            this.timer = setTimeout(() => this.playFrom(move + 1), wait);
        }
    }

    pause() {
        clearTimeout(this.timer);
        this.timer = 0;
        find("#account").setAttribute("aria-live", "polite");
        find("#play").setAttribute("aria-pressed", "false");
    }

    /** @param {keyof Layers} layer */
    toggle(layer) {
        this.layers[layer] = !this.layers[layer];
        find(`#${layer}`).setAttribute("aria-pressed", String(this.layers[layer]));
        document.body.classList.toggle(`with-${layer}`, this.layers[layer]);
        this.drawBoards();
    }

    /** @param {boolean} dark */
    setDark(dark) {
        document.documentElement.dataset.theme = dark ? "dark" : "light";
        find("#theme").setAttribute("aria-pressed", String(dark));
    }

    drawBoards() {
        for (const board of this.boards) {
            board.draw(this.game.frames[this.move], this.layers);
        }
    }

    /** @param {number} move */
    show(move) {
        this.move = Math.max(0, Math.min(this.last, move));
        this.timeline.value = String(this.move);
        find("#counter").textContent = `${this.move} / ${this.last}`;
        // Not `disabled`, which would drop the keyboard's focus.
        for (const [id, end] of Object.entries({
            first: 0,
            back: 0,
            forward: this.last,
            last: this.last,
        })) {
            find(`#${id}`).setAttribute("aria-disabled", String(this.move === end));
        }
        this.drawBoards();
        this.moves.draw(this.move);
        this.chart.draw(this.move);
    }
}

document.body.classList.add("scripted");
new Viewer(JSON.parse(find("#game").textContent ?? "")).start();
