// The list of moves, and the account of the one being shown.

/** @param {Seat | null} seat */
function flag(seat) {
    return svg(
        "svg",
        { class: `flag seat-${seat}`, "aria-hidden": "true" },
        ...(seat === null ? [] : [svg("use", { href: `#flag-${seat}` })]),
    );
}

/**
 * @param {Shot} shot
 * @param {string} text
 */
function shotCall(shot, text) {
    return html("span", { class: `call ${shot.answer}` }, text);
}

class Moves {
    /**
     * @param {Game} game
     * @param {(move: number) => void} seek
     */
    constructor(game, seek) {
        this.game = game;
        this.list = find("#moves");
        this.buttons = game.frames.map((frame, move) => {
            const label = `${move}. ${frame.text}`;
            const button = html(
                "button",
                { type: "button", tabindex: -1, "aria-label": label },
                html("span", { class: "number" }, String(move)),
                flag(frame.seat),
                this.brief(frame),
            );
            button.addEventListener("click", () => seek(move));
            this.list.append(html("li", {}, button));
            return button;
        });
        this.current = this.buttons[0];
    }

    /** @param {Frame} frame */
    brief(frame) {
        if (frame.shots.length === 0) {
            return html("span", { class: "brief" }, frame.text);
        }
        const brief = html("span", { class: "brief" });
        for (const shot of frame.shots) {
            brief.append(
                " ",
                fill(shotCall(shot, `${shot.name} ${shot.said}`), {}, this.wasted(shot)),
            );
        }
        return brief;
    }

    /** @param {Shot} shot */
    wasted(shot) {
        return shot.wasted ? [" ", html("span", { class: "wasted" }, this.game.words.wasted)] : [];
    }

    /** @param {number} move */
    draw(move) {
        const frame = this.game.frames[move];
        const shots = frame.shots.map((shot) =>
            html(
                "li",
                {},
                shotCall(shot, shot.name),
                " ",
                html("span", { class: "review" }, shot.review),
                ...this.wasted(shot),
            ),
        );
        find("#account").replaceChildren(
            html("p", {}, flag(frame.seat), " ", frame.text, " ", html("span", {}, frame.next)),
            html("ul", {}, ...shots),
        );

        // The list is one stop for the Tab key, and the focus follows the move.
        const focused = document.activeElement === this.current;
        fill(this.current, { tabindex: -1 }).removeAttribute("aria-current");
        this.current = fill(this.buttons[move], { tabindex: 0, "aria-current": "step" });
        if (focused) {
            this.current.focus({ preventScroll: true });
        }
        // Not scrollIntoView, which would move the whole page.
        const { offsetTop, offsetHeight } = this.current;
        const margin = this.list.clientHeight / 5;
        const lowest = offsetTop + offsetHeight + margin - this.list.clientHeight;
        this.list.scrollTop = Math.min(offsetTop - margin, Math.max(lowest, this.list.scrollTop));
    }
}
