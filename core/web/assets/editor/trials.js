// Trying a script out: one game, a count of its shots, a match, or a game against its author.

import { enterGame, goTo } from "../play/address.js";
import { chosenOf, keysOf } from "../play/choices.js";
import { field, listControl, textControl } from "../play/fields.js";
import { download } from "../play/files.js";
import { note, notify, notifyOfError } from "../play/parts.js";
import { redraw } from "../play/redraw.js";
import { request } from "../play/server.js";
import { button, div, find, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { settings } from "../shared/storage.js";
import { _, spell, spellTenths } from "../shared/texts.js";

/**
 * What a trial was asked, and how far it came. One that was refused has only `error`.
 * @typedef {{body: any, trial: Trial, error?: {error: string, line?: number}}} Outcome
 */

const USUAL_OPPONENT = "hunter";
const GAME_COUNTS = [20, 200, 2000];
const EARLIER_SHOWN = 4;
/** Such a traceback only repeats the line. */
const ONE_FRAME = /\ntraceback:\n.*$/;

/** These two outlast a visit to another screen. The outcomes are by script, the latest first. */
const chosen = { opponent: USUAL_OPPONENT, rules: "", games: 200, series: 0, seed: "1" };
/** @type {Map<string, Outcome[]>} */
const outcomes = new Map();

/** @param {number} share */
const percent = (share) => spell(share, { style: "percent" });
/** @param {string[]} ends */
const interval = ([low, high]) => _("95% interval: {low} to {high}.", { low, high });

/** @param {Outcome} outcome */
function headline({ body, trial: { bench, match } }) {
    if (!match) {
        return _("{shots} shots to sink a fleet", { shots: spellTenths(bench?.mean_shots ?? 0) });
    }
    const [{ wins, losses, score }, name] = [match.players[0], body.opponent.name ?? body.opponent];
    const others = losses ? _("It lost to {name}.", { name }) : _("It drew with {name}.", { name });
    const single = wins ? _("It beat {name}!", { name }) : others;
    return body.game ? single : _("{score} against {name}", { score: percent(score), name });
}

/** @param {Trial} trial What the figure rests on, and how sure it is. */
function evidence({ bench, match }) {
    if (!match) {
        const { games = 0, mean_shots: mean = 0, ci95 } = bench ?? {};
        const ends = ci95 ? interval([spellTenths(mean - ci95), spellTenths(mean + ci95)]) : "";
        return [
            ends && html("p", {}, ends),
            note(_("Games: {games}. Fewer shots is better.", { games })),
        ];
    }
    const { wins, draws, losses, score_low: low, score_high: high } = match.players[0];
    const range = html("div", { style: `inset: 0 ${100 - 100 * high}% 0 ${100 * low}%` });
    const weaker = high < 0.5 ? _("Your script is the weaker.") : _("The difference may be luck.");
    const verdict = low > 0.5 ? _("Your script is the stronger.") : weaker;
    return [
        div("interval", range),
        html("p", {}, `${interval([low, high].map(percent))} ${verdict}`),
        note(_("Won: {wins}. Drawn: {draws}. Lost: {losses}.", { wins, draws, losses })),
    ];
}

/** @param {Trial} trial Without what says that a line is the script's own. */
function printsOf({ prints = "", name }) {
    const lines = prints.replace(/^game \d+ /gm, "").split("\n");
    const text = lines.map((it) =>
        it.startsWith(`${name}: `) ? it.slice(`${name}: `.length) : it,
    );
    const box = { id: "prints", tabindex: 0, role: "group", "aria-label": _("Printed") };
    return prints ? [html("h3", {}, _("Printed")), html("pre", box, text.join("\n"))] : [];
}

/** @param {Outcome} outcome Its line is 0 unless the fault is in the script's own file. */
function faultOf({ body, trial: { fault }, error }) {
    const [, file, line, cause] = fault?.match(/^(.*?):(\d+): (.*)/s) ?? [];
    const isOwn = file === body.script.name;
    return error
        ? { line: error.line ?? 0, text: error.error }
        : { line: isOwn ? Number(line) : 0, text: isOwn ? cause.replace(ONE_FRAME, "") : fault };
}

/** @param {Outcome[]} all The counts and matches among them that ended well, to compare with. */
const measurements = (all) =>
    all.filter((it) => !it.body.game && !faultOf(it).text).slice(0, EARLIER_SHOWN);

/** @param {Trial} trial */
const gameFile = ({ name, game, replay = "" }) => new File([replay], `${name}-game-${game}.yaml`);

export class Trials {
    /**
     * @param {Visit} visit
     * @param {Offer[]} offers
     * @param {import("./code.js").CodeBox} box
     * @param {Record<string, string>} scripts All that are kept, as they now are.
     */
    constructor({ setup, left }, offers, box, scripts) {
        this.left = left;
        this.box = box;
        this.scripts = scripts;
        this.offers = offers;
        /** @type {Outcome & {stop: AbortController} | null} */
        this.running = null;
        this.opponents = [
            // One with no strength is a server's own, which the engine in this browser lacks.
            ...setup.opponents.flatMap(({ id, strength }) =>
                strength ? { value: id, label: `${id} (${strength})` } : [],
            ),
            ...Object.keys(scripts).map((name) => ({ value: name, label: name })),
        ];
        if (!this.opponents.some(({ value }) => value === chosen.opponent)) {
            chosen.opponent = USUAL_OPPONENT;
        }
        left.addEventListener("abort", () => this.running?.stop.abort());
        this.element = div("stack");
        this.draw();
    }

    offer() {
        return this.offers.find(({ value }) => value === chosen.rules) ?? chosenOf(this.offers);
    }

    /** @param {string} name As a request gives it: with the files that it may require, if it is kept. */
    script(name) {
        const source = this.scripts[name];
        return typeof source === "string" ? { name, source, modules: { ...this.scripts } } : name;
    }

    /**
     * @param {object} body
     * @returns {Promise<Outcome>} What it had come to, if it was stopped.
     */
    async ask(body) {
        /** @type {Outcome & {stop: AbortController}} */
        const outcome = { body, trial: {}, stop: new AbortController() };
        this.running = outcome;
        const { signal } = outcome.stop;
        const progress = (/** @type {Trial} */ news) => ((outcome.trial = news), this.draw());
        this.draw();
        try {
            outcome.trial = await request("trial", { body, signal, progress, local: true });
        } catch (/** @type {any} */ error) {
            outcome.error = signal.aborted ? undefined : (error.answer ?? { error: error.message });
        }
        this.running = null;
        return outcome;
    }

    /** @param {object} changes To the request for a match. */
    async run(changes = { game: 1 }) {
        const { opponent, games, series, seed } = chosen;
        const { name } = this.box;
        const rules = /^\d+$/.test(seed)
            ? await keysOf(this.offer(), true).catch(notifyOfError)
            : notify(_("The seed must be a whole number."));
        if (!rules || this.running) {
            return;
        }
        const players = { script: this.script(name), opponent: this.script(opponent) };
        this.box.mark(0);
        const outcome = await this.ask({
            ...rules,
            ...players,
            games,
            series,
            seed: +seed,
            ...changes,
        });
        if (outcome.error || outcome.trial.bench || outcome.trial.match) {
            outcomes.set(name, [outcome, ...measurements(outcomes.get(name) ?? [])]);
        }
        if (!this.left.aborted) {
            this.box.mark(faultOf(outcome).line);
            this.draw();
            find("#result h2")?.scrollIntoView({ block: "nearest" });
        }
    }

    /** @param {object} body A game is played again, with the script as it was then. */
    async openAgain(body) {
        const { trial, error } = await this.ask(body);
        this.draw();
        trial.replay ? goTo("?open", { file: gameFile(trial) }) : notify(error?.error ?? "");
    }

    async challenge() {
        const players = {
            opponent: this.script(this.box.name),
            name: settings().name || undefined,
        };
        try {
            const body = { ...(await keysOf(this.offer(), true)), ...players };
            enterGame(await request("games", { body, local: true }), this.left);
        } catch (/** @type {any} */ error) {
            // A run shows a script's fault in its place.
            await (error.answer?.line ? this.run() : notifyOfError(error));
        }
    }

    settings() {
        /** @type {(key: keyof chosen) => (value: unknown) => void} */
        const choose = (key) => (value) => (Object.assign(chosen, { [key]: value }), this.draw());
        /** @type {(key: keyof chosen, label: string, choices: Choice<any>[]) => HTMLElement} */
        const list = (key, label, choices) =>
            field(label, listControl(key, chosen[key], choose(key), choices));
        const memories = [_("None"), _("For 10 games")].map((label, i) => ({
            value: 10 * i,
            label,
        }));
        const counts = GAME_COUNTS.map((value) => ({ value, label: String(value) }));
        const digits = { inputmode: "numeric", maxlength: 15 };
        const fields = div(
            "pairs",
            list("opponent", _("Opponent"), this.opponents),
            field(
                _("Rules"),
                listControl("rules", this.offer().value, choose("rules"), this.offers),
            ),
            list("games", _("Games"), counts),
            list("series", _("Memory"), memories),
            field(_("Seed"), textControl("seed", chosen.seed, choose("seed"), digits)),
        );
        const summary = html(
            "summary",
            {},
            `${_("Opponent")}: ${chosen.opponent} · ${this.offer().label}`,
        );
        const why = _("The same seed gives the same games, so that two versions can be compared.");
        return html("details", { id: "trial-settings" }, summary, fields, note(why));
    }

    /** @param {Outcome[]} all Of this script. */
    report([latest, ...before]) {
        const { body, trial } = latest;
        const { line, text } = faultOf(latest);
        const title = line ? _("Error on line {line}", { line }) : _("The script could not play");
        const earlier = measurements(before).map((it) => html("li", {}, headline(it)));
        const file = gameFile(trial);
        const watch = button({ id: "watch" }, () => goTo("?open", { file }), _("Step through it"));
        const save = button(
            { id: "save-game" },
            () => download(file.name, file),
            _("Download the game"),
        );
        const lost = (trial.replay ? [] : (trial.lost ?? [])).map((game) =>
            button(
                { class: "round", "aria-label": _("Game {game}", { game }) },
                () => this.openAgain({ ...body, game }),
                `${game}`,
            ),
        );
        return [
            html("h2", { class: text ? "failed" : null }, text ? title : headline(latest)),
            text && html("pre", { id: "fault", lang: "en" }, text),
            ...(text || body.game ? printsOf(trial) : evidence(trial)),
            trial.replay && div("row wrap", watch, save),
            lost.length > 0 &&
                div("stack", html("h3", {}, _("Open a lost game")), div("row wrap", ...lost)),
            earlier.length > 0 &&
                div("note", _("Earlier:"), html("ul", { id: "earlier" }, ...earlier)),
        ];
    }

    draw() {
        const { running } = this;
        const all = outcomes.get(this.box.name);
        const played =
            running && !running.body.game && (running.trial.bench ?? running.trial.match)?.games;
        const bar = {
            "aria-label": _("Progress"),
            max: running?.body.games,
            value: played || null,
        };
        const stop = () => (running?.stop.abort(), find("#run").focus());
        const meanwhile = played
            ? [html("h2", {}, headline(running)), ...evidence(running.trial)]
            : [];
        const hint = note(_("Run plays one game, and shows any error and what the script prints."));
        const result = {
            id: "result",
            class: "stack",
            role: "status",
            "aria-busy": Boolean(running),
        };
        const busy = { "aria-disabled": Boolean(running) };
        const run = { ...busy, id: "run", class: "primary", "aria-keyshortcuts": "Control+Enter" };
        const key = html("small", { "aria-hidden": true }, "Ctrl+Enter");
        const buttons = div(
            "pairs",
            button(run, () => this.run(), icon("play"), _("Run"), key),
            button(
                { ...busy, id: "count" },
                () => this.run({ opponent: undefined }),
                _("Count shots"),
            ),
            button({ ...busy, id: "match" }, () => this.run({}), _("Play a match")),
            button({ ...busy, id: "challenge" }, () => this.challenge(), _("Play it yourself")),
        );
        const results = div(
            "card stack",
            running &&
                div("heading", html("progress", bar), button({ id: "stop" }, stop, _("Stop"))),
            html("div", result, ...(running ? meanwhile : all ? this.report(all) : [hint])),
        );
        redraw(this.element, buttons, results, this.settings());
    }
}
