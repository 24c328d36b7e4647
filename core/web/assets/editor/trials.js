// Trying a script out: one game, a count of its shots, a match, or a game against its author.

import { gameAddress, goTo } from "../play/address.js";
import { chosenOf } from "../play/choices.js";
import { field, listControl, textControl } from "../play/fields.js";
import { download } from "../play/files.js";
import { note, notifyOfError } from "../play/parts.js";
import { request } from "../play/server.js";
import { button, div, enable, fill, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { saveGame, settings } from "../shared/storage.js";
import { _ } from "../shared/texts.js";

/** @typedef {import("../shared/dom.js").Child} Child */
/**
 * What a trial was asked, and how far it came. One that was refused has only `error`.
 * @typedef {{body: any, against: string, trial: Trial, error?: {error: string, line?: number}}} Outcome
 */

const GAME_COUNTS = [20, 200, 2000];
const EARLIER_SHOWN = 4;
/** Such a traceback only repeats the line. */
const ONE_FRAME = /\ntraceback:\n.*$/;

/** These two outlast a visit to another screen. The outcomes are by script, the latest first. */
const chosen = { opponent: "hunter", rules: "", games: 200, series: 0, seed: "1" };
/** @type {Map<string, Outcome[]>} */
const outcomes = new Map();

/** @type {(value: number, options: Intl.NumberFormatOptions) => string} */
const spell = (value, options) => value.toLocaleString(document.documentElement.lang, options);
/** @param {number} share */
const percent = (share) => spell(share, { style: "percent" });
/** @param {number} shots */
const tenths = (shots) => spell(shots, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {Outcome} outcome */
function headline({ body, against: name, trial: { bench, match } }) {
    if (!match) {
        return _("{shots} shots to sink a fleet", { shots: tenths(bench?.mean_shots ?? 0) });
    }
    const { wins, losses, score } = match.players[0];
    const others = losses ? _("It lost to {name}.", { name }) : _("It drew with {name}.", { name });
    const single = wins ? _("It beat {name}!", { name }) : others;
    return body.game ? single : _("{score} against {name}", { score: percent(score), name });
}

/** @param {Trial} trial What the figure rests on, and how sure it is. */
function evidence({ bench, match }) {
    if (!match) {
        const { games = 0, mean_shots: mean = 0, ci95 } = bench ?? {};
        const [low, high] = [mean - (ci95 ?? 0), mean + (ci95 ?? 0)].map(tenths);
        return [
            ci95 !== null && html("p", {}, _("95% interval: {low} to {high}.", { low, high })),
            note(_("Games: {games}. Fewer shots is better.", { games })),
        ];
    }
    const { wins, draws, losses, score_low: low, score_high: high } = match.players[0];
    const range = div("range");
    range.style.inset = `0 ${100 - 100 * high}% 0 ${100 * low}%`;
    const weaker = high < 0.5 ? _("Your script is the weaker.") : _("The difference may be luck.");
    const interval = _("95% interval: {low} to {high}.", {
        low: percent(low),
        high: percent(high),
    });
    return [
        div("interval", range),
        html("p", {}, `${interval} ${low > 0.5 ? _("Your script is the stronger.") : weaker}`),
        note(_("Won: {wins}. Drawn: {draws}. Lost: {losses}.", { wins, draws, losses })),
    ];
}

/** @type {(title: string, text: string, id: string) => Child[]} */
const listing = (title, text, id) => [
    html("h3", {}, title),
    html("pre", { id, tabindex: 0, role: "group", "aria-label": title }, text),
];

/** @param {Outcome} outcome Its line is 0 unless the fault is in the script's own file. */
function faultOf({ body, trial: { fault }, error }) {
    const [, file, line, cause] = fault?.match(/^(.*?):(\d+): (.*)/s) ?? [];
    const isOwn = file === body.script.name;
    return error
        ? { line: error.line ?? 0, text: error.error }
        : { line: isOwn ? Number(line) : 0, text: isOwn ? cause.replace(ONE_FRAME, "") : fault };
}

/** @type {(outcome: Outcome) => File} */
function gameFile({ body, trial }) {
    const name = `${body.script.name.replace(/\.lua$/, "")}-game-${trial.game}.yaml`;
    return new File([trial.replay ?? ""], name);
}

export class Trials {
    /**
     * @param {Visit} visit
     * @param {import("../play/choices.js").Offer[]} offers
     * @param {import("./code.js").CodeBox} box
     * @param {Record<string, string>} scripts All that are kept, as they now are.
     */
    constructor({ setup, left }, offers, box, scripts) {
        this.left = left;
        this.box = box;
        this.scripts = scripts;
        this.offers = offers;
        /** @type {AbortController | null} */
        this.running = null;
        left.addEventListener("abort", () => this.running?.abort());

        const opponents = [
            ...setup.opponents.map(({ id, strength }) => {
                return { value: id, label: strength ? `${id} (${strength})` : id };
            }),
            ...Object.keys(scripts).map((name) => ({ value: name, label: name })),
        ];
        if (!opponents.some(({ value }) => value === chosen.opponent)) {
            chosen.opponent = setup.opponent;
        }
        chosen.rules = this.offer().value;
        const summary = html("summary");
        const sumUp = () =>
            fill(summary, `${_("Opponent")}: ${chosen.opponent} · ${this.offer().label}`);
        /** @type {(key: keyof chosen, label: string, choices?: Choice<any>[]) => HTMLElement} */
        const setting = (key, label, choices) => {
            /** @param {unknown} value */
            const take = (value) => {
                Object.assign(chosen, { [key]: value });
                sumUp();
            };
            const digits = { inputmode: "numeric", maxlength: 15 };
            const control = choices
                ? listControl(key, choices, take)
                : textControl(key, take, digits);
            return field(label, control, chosen[key]);
        };
        const counts = GAME_COUNTS.map((value) => ({ value, label: String(value) }));
        const fields = div(
            "settings",
            setting("opponent", _("Opponent"), opponents),
            setting("rules", _("Rules"), offers),
            setting("games", _("Games"), counts),
            setting("series", _("Memory"), [
                { value: 0, label: _("None") },
                { value: 10, label: _("For 10 games") },
            ]),
            setting("seed", _("Seed")),
        );
        const why = note(
            _("The same seed gives the same games, so that two versions can be compared."),
        );
        this.settings = html("details", { id: "trial-settings" }, sumUp(), fields, why);
        const run = { id: "run", class: "primary", "aria-keyshortcuts": "Control+Enter" };
        const key = html("small", { "aria-hidden": true }, "Ctrl+Enter");
        this.buttons = [
            button(run, () => this.runOnce(), icon("play"), _("Run"), key),
            button({ id: "count" }, () => this.run({ opponent: undefined }), _("Count shots")),
            button({ id: "match" }, () => this.run({}), _("Play a match")),
            button({ id: "challenge" }, () => this.challenge(), _("Play it yourself")),
        ];
        this.bar = html("progress", { "aria-label": _("Progress") });
        this.stop = button({ id: "stop" }, () => this.running?.abort(), _("Stop"));
        this.progress = html("div", { class: "row", hidden: "" }, this.bar, this.stop);
        this.result = html("div", { id: "result", class: "stack", role: "status" });
        this.showLatest();
    }

    offer() {
        return this.offers.find(({ value }) => value === chosen.rules) ?? chosenOf(this.offers);
    }

    /** @type {(name: string) => Script} */
    script(name) {
        return { name, source: this.scripts[name], modules: { ...this.scripts } };
    }

    /** As a request names them. Rules that are kept are a file's text, which must be read first. */
    async rules() {
        const { body } = this.offer();
        if (!body.text) {
            return body;
        }
        const { variant, fault } = await request("rules", { body, local: true });
        return fault ? Promise.reject(new Error(fault.error)) : { variant };
    }

    /**
     * @param {object} body
     * @param {(news: Trial) => void} progress
     * @returns {Promise<Trial | undefined>} Nothing if it was stopped.
     */
    async ask(body, progress = () => {}) {
        const { signal } = (this.running = new AbortController());
        this.bar.removeAttribute("value");
        this.setBusy(true);
        try {
            return await request("trial", { body, signal, progress, local: true });
        } catch (error) {
            return signal.aborted ? undefined : Promise.reject(error);
        } finally {
            this.running = null;
            this.setBusy(false);
        }
    }

    /** @param {boolean} busy */
    setBusy(busy) {
        if (document.activeElement === this.stop) {
            this.buttons[0].focus();
        }
        this.progress.hidden = !busy;
        this.result.ariaBusy = String(busy);
        this.buttons.forEach((it) => enable(it, !busy));
    }

    runOnce() {
        return this.run({ game: 1 });
    }

    /** @param {object} changes To the request for a match. */
    async run(changes) {
        if (!/^\d+$/.test(chosen.seed)) {
            notifyOfError(new Error(_("The seed must be a whole number.")));
            return;
        }
        const rules = await this.rules().catch(notifyOfError);
        if (!rules || this.running) {
            return;
        }
        const { name } = this.box;
        const { opponent: against, games, series } = chosen;
        const opponent = Object.hasOwn(this.scripts, against) ? this.script(against) : against;
        const players = { script: this.script(name), opponent };
        const body = { ...rules, ...players, games, series, seed: Number(chosen.seed), ...changes };
        /** @type {Outcome} */
        const outcome = { body, against, trial: {} };
        this.box.mark(0);
        fill(this.result);
        /** @param {Trial} news */
        const progress = (news) => {
            outcome.trial = news;
            if (!("game" in body)) {
                this.bar.value = ((news.bench ?? news.match)?.games ?? 0) / games;
                fill(this.result, html("h2", {}, headline(outcome)), ...evidence(news));
            }
        };
        try {
            outcome.trial = (await this.ask(body, progress)) ?? outcome.trial;
        } catch (/** @type {any} */ error) {
            outcome.error = error.answer ?? { error: error.message };
        }
        if (outcome.error || outcome.trial.bench || outcome.trial.match) {
            outcomes.set(name, [outcome, ...this.measurements()]);
        }
        if (!this.left.aborted) {
            this.box.mark(faultOf(outcome).line);
            this.showLatest();
            this.result.firstElementChild?.scrollIntoView({ block: "nearest" });
        }
    }

    /** The counts and matches that ended well, to compare with. */
    measurements(all = outcomes.get(this.box.name) ?? []) {
        return all.filter((it) => !it.body.game && !faultOf(it).text).slice(0, EARLIER_SHOWN);
    }

    showLatest() {
        const [latest, ...before] = outcomes.get(this.box.name) ?? [];
        if (!latest) {
            fill(
                this.result,
                note(_("Run plays one game, and shows any error and what the script prints.")),
            );
            return;
        }
        const { body, trial } = latest;
        const { line, text } = faultOf(latest);
        const title = line ? _("Error on line {line}", { line }) : _("The script could not play");
        const own = `${trial.name}: `;
        const prints = (trial.prints ?? "")
            .split("\n")
            .map((it) => it.replace(/^game \d+ /, ""))
            .map((it) => (it.startsWith(own) ? it.slice(own.length) : it))
            .join("\n");
        const earlier = this.measurements(before).map((it) => html("li", {}, headline(it)));
        fill(
            this.result,
            html("h2", { class: text ? "failed" : null }, text ? title : headline(latest)),
            text && html("pre", { id: "fault", lang: "en" }, text),
            ...(text || body.game ? [] : evidence(trial)),
            ...this.gameButtons(latest),
            ...(prints && (text || body.game) ? listing(_("Printed"), prints, "prints") : []),
            earlier.length > 0 &&
                div("note", _("Earlier:"), html("ul", { id: "earlier" }, ...earlier)),
        );
    }

    /** @type {(outcome: Outcome) => Child[]} */
    gameButtons(outcome) {
        const { body, trial } = outcome;
        if (trial.replay) {
            const file = gameFile(outcome);
            const watch = button(
                { id: "watch" },
                () => goTo("?open", { file }),
                _("Step through it"),
            );
            const save = () => download(file.name, file);
            return [div("games", watch, button({ id: "save-game" }, save, _("Download the game")))];
        }
        /** @param {number} game It is played again, with the script as it was then. */
        const open = async (game) => {
            const again = !this.running && (await this.ask({ ...body, game }).catch(notifyOfError));
            if (again) {
                goTo("?open", { file: gameFile({ ...outcome, trial: again }) });
            }
        };
        const lost = (trial.lost ?? []).map((game) =>
            button({ "aria-label": _("Game {game}", { game }) }, () => open(game), String(game)),
        );
        return lost.length > 0
            ? [html("h3", {}, _("Open a lost game")), div("games lost", ...lost)]
            : [];
    }

    async challenge() {
        const players = {
            opponent: this.script(this.box.name),
            name: settings().name || undefined,
        };
        try {
            const body = { ...(await this.rules()), ...players };
            const { id, key } = await request("games", { body, local: true });
            saveGame({ id, key });
            goTo(gameAddress(id));
        } catch (/** @type {any} */ error) {
            // A run shows a script's fault in its place.
            await (error.answer?.line ? this.runOnce() : notifyOfError(error));
        }
    }
}
