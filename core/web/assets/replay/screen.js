// The review as a screen of the playing page. "?review=ID" is a game that was played here. "?open"
// is a file, or a game that is packed after the "#", and "?open=3" one game of a file of many.

import { HOME, goTo, tokenIn } from "../play/address.js";
import { linkBox } from "../play/dialogs.js";
import { base64Of, download, linkHolding, pickFile, unpack } from "../play/files.js";
import { confirmFirst, note, notifyOfError } from "../play/parts.js";
import { request } from "../play/server.js";
import { button, div, fill, find, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { _, atLine } from "../shared/texts.js";
import { openDialog } from "../shared/widgets.js";
import { reviewScreen, verdictBadge } from "./viewer.js";

const MOST_FILE_MEGABYTES = { engine: 30, server: 3 };
const MOST_LINK_BYTES = 1 << 20;
const ROWS_AT_A_TIME = 200;

/**
 * @typedef {{body: {text?: string, base64?: string, game?: number}, local: boolean}} Source
 * @typedef {Source & {signal?: AbortSignal}} Asking
 */

/** @type {{key: string, listing: Listing} | undefined} So that Back finds a rerun's verdicts. */
let lastList;
/** @type {File | undefined} */
let lastFile;

/** @type {(...children: Child[]) => void} */
const showCard = (...children) => void fill(find("main"), div("opened card stack", ...children));

function backButton() {
    // A link that was opened in a new tab has nothing to go back to.
    const leave = () => (history.state ? history.back() : goTo(HOME));
    return button({ id: "leave" }, leave, icon("back"), _("Back"));
}

/** @param {Child} [fault] */
function showChooser(fault) {
    const pick = () => pickFile((file) => goTo("?open", { file }));
    showCard(
        html("h1", {}, _("Open a saved game")),
        fault,
        html("p", {}, _("Every move is checked against the rules, and the game is reviewed.")),
        button({ id: "choose", class: "primary" }, pick, _("Choose a file")),
        note(_("Or drop it on this page.")),
    );
}

/** @param {CheckedGame} game What is wrong with it or its rerun, or was taken on trust. */
function remarkOn({ error, line, rerun_note, rerun_line }) {
    return error ? atLine(line, error) : rerun_note ? atLine(rerun_line, rerun_note) : "";
}

/** @param {CheckedGame[]} games After a rerun. */
function rerunVerdict(games) {
    const failed = games.filter((game) => !game.passes).length;
    if (games.length > 1 && failed > 0) {
        return _("Games that fail the check: {failed} of {all}.", { failed, all: games.length });
    }
    const remarked = games.find((game) => game.rerun_note);
    const remark = remarked ? ` ${remarkOn({ ...remarked, error: null })}` : "";
    if (games.some((game) => game.rerun === "differs")) {
        return _("The scripts did not play this game.") + remark;
    }
    return games.every((game) => game.passes || game.rerun === "same")
        ? _("The scripts were run again, and made the same moves.") + remark
        : _("The scripts could not be run again.") + remark;
}

/**
 * Offers to run the scripts again, and tells what came of it. One game's shipped scripts run unasked.
 * @param {Asking} asking
 * @param {Listing} listing Its games are replaced.
 * @param {() => void} [done]
 */
function rerunBox(asking, listing, done) {
    const box = html("div", { id: "checks", role: "status" });
    /** @type {(kind: string, text: string, action?: HTMLElement) => void} */
    const say = (kind, text, action) => {
        fill(box, html("p", {}, text), action).className = kind;
    };
    async function rerun() {
        const stop = new AbortController();
        asking.signal?.addEventListener("abort", () => stop.abort());
        const stopper = button({ id: "stop" }, () => stop.abort(), _("Stop"));
        say("unsure", _("Running the scripts again…"), stopper);
        const bar = html("progress", { max: listing.games.length, "aria-hidden": true });
        stopper.before(bar);
        try {
            const body = { ...asking.body, rerun: true };
            const progress = (/** @type {any} */ games) => (bar.value = games);
            const again = { body, local: true, signal: stop.signal, progress };
            listing.games = (await request("replays", again)).games;
            done?.();
        } catch (error) {
            stop.signal.aborted || notifyOfError(/** @type {Error} */ (error));
        }
        draw();
    }
    function ask() {
        const risk = _(
            "The file has scripts that did not come with Seabattle. They run in a sandbox in this browser, where they can use its time but reach nothing.",
        );
        confirmFirst(_("Run the file’s scripts?"), risk, _("Run them"), rerun);
    }
    function draw() {
        const { games, strangers } = listing;
        const unchecked = _("Whether the scripts really made these moves is not yet checked.");
        if ("rerun" in games[0]) {
            say(games.every((game) => game.passes) ? "" : "failed", rerunVerdict(games));
        } else if (asking.local) {
            const run = button({ id: "rerun" }, strangers ? ask : rerun, _("Run them again"));
            say("unsure", unchecked, run);
        } else {
            const command = "seabattle verify --rerun FILE";
            say("unsure", `${unchecked} ${_("For that, use: {command}", { command })}`);
        }
    }
    if (!listing.games.some((game) => game.scripted && game.status !== "invalid")) {
        return null;
    }
    const unasked = asking.local && !listing.strangers && listing.games.length === 1;
    unasked ? rerun() : draw();
    return box;
}

/** @type {(source: () => Promise<Source>, setup: Setup) => Promise<void>} */
async function openShare(source, setup) {
    const { text } = await request("replays/share", await source());
    const save = () => download("seabattle-game.yaml", text);
    openDialog(
        _("Share this game"),
        html("p", {}, _("The link holds the whole game, but not the scripts’ sources.")),
        linkBox("link", _("A link to this game"), await linkHolding(text, "open", setup)),
        button({ id: "save" }, save, icon("download"), _("Download it as a file")),
    );
}

/**
 * @param {Replay} replay
 * @param {Visit} visit
 * @param {() => Promise<Source>} source
 * @param {HTMLElement | null} [checks]
 */
function showReview(replay, { setup, left }, source, checks) {
    const share = () => openShare(source, setup).catch(notifyOfError);
    const sharer = button({ id: "share" }, share, icon("share"), _("Share"));
    const review = reviewScreen(replay, {
        tools: [backButton(), replay.verdict.status === "finished" && sharer],
        checks,
        left,
        // The "#" may hold the game, so the place is kept beside the address.
        moved: (place) => history.state && history.replaceState({ ...history.state, place }, ""),
    });
    fill(find("main"), review.element);
    review.goTo(history.state?.place ?? location.hash);
}

/**
 * @param {Asking} asking
 * @param {Listing} listing
 * @param {File} file
 */
function showList(asking, listing, file) {
    const list = html("ol", { id: "listed" });
    const more = button({ id: "more" }, () => draw(shown + ROWS_AT_A_TIME), _("Show more"));
    let shown = 0;
    /** @param {CheckedGame} game */
    function row(game) {
        const differs = !game.passes && !game.error;
        const href = `?open=${game.game}`;
        const link = html(
            "a",
            { href, onclick: (event) => (event.preventDefault(), goTo(href, { file })) },
            html("span", { class: "number" }, String(game.game)),
            html("b", {}, game.names?.join(" – ")),
            html("span", {}, game.result),
            differs
                ? html("span", { class: "verdict failed" }, _("Not confirmed"))
                : verdictBadge(game.status),
            !game.passes && note(remarkOn(game)),
        );
        return html("li", {}, link);
    }
    /** @param {number} count Those that fail come first, so that none is out of sight. */
    function draw(count) {
        const games = [...listing.games].sort((one, other) => +one.passes - +other.passes);
        fill(list, ...games.slice(0, (shown = count)).map(row));
        more.hidden = shown >= games.length;
    }
    draw(ROWS_AT_A_TIME);
    const count = { count: listing.games.length };
    showCard(
        div("heading", backButton(), html("h1", {}, file.name)),
        note(
            listing.more
                ? _("Only the first {count} games were read.", count)
                : _("Games: {count}", count),
        ),
        rerunBox(asking, listing, () => draw(shown)),
        list,
        more,
    );
}

/**
 * @param {Visit} visit
 * @param {File} file
 */
async function showFile(visit, file) {
    const local = visit.setup.engine;
    const megabytes = MOST_FILE_MEGABYTES[local ? "engine" : "server"];
    if (file.size > megabytes * 1e6) {
        throw new Error(_("This file is past the limit of {megabytes} MB.", { megabytes }));
    }
    const body = { base64: await base64Of(file), game: Number(visit.value) || undefined };
    const asking = { body, local, signal: visit.left };
    const key = `${file.name} ${file.size} ${file.lastModified} ${visit.value}`;
    /** @type {Listing} */
    const listing = lastList?.key === key ? lastList.listing : await request("replays", asking);
    if (listing.games.length > 1 || listing.more) {
        lastList = { key, listing };
        visit.left.aborted || showList(asking, listing, file);
    } else {
        const replay = await request("replays/review", asking);
        const source = async () => ({ body, local });
        visit.left.aborted || showReview(replay, visit, source, rerunBox(asking, listing));
    }
}

/** @param {Visit} visit */
export async function show(visit) {
    // On Back and Forward, Chromium drops the whole state of an entry that held a file.
    if (history.state === null && lastFile && !location.hash) {
        history.replaceState({ file: (visit.file = lastFile) }, "");
    }
    lastFile = visit.file ?? lastFile;
    const waiting = html("h1", { role: "status" }, _("Reviewing the game…"));
    if (new URLSearchParams(location.search).has("review")) {
        showCard(waiting);
        const path = `games/${tokenIn(visit.value)}`;
        const replay = await request(`${path}/screen`, { signal: visit.left });
        const local = path.startsWith("games/local_");
        const source = async () => ({ body: { text: await request(`${path}/replay`) }, local });
        visit.left.aborted || showReview(replay, visit, source);
    } else if (visit.file || location.hash) {
        showCard(waiting);
        try {
            const linked = async () => new File([await unpack(location.hash, MOST_LINK_BYTES)], "");
            await showFile(visit, visit.file ?? (await linked()));
        } catch (error) {
            const { message, answer } = /** @type {Error & {answer?: {line?: number}}} */ (error);
            const fault = html("p", { id: "fault", role: "alert" }, atLine(answer?.line, message));
            visit.left.aborted || showChooser(fault);
        }
    } else {
        showChooser();
    }
}
