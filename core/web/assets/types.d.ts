// The JSON that the C of this folder and the server give to the scripts. The scripts know no rule
// of the game: they draw this. A cell is a number, in reading order from 0.

type Seat = "a" | "b";
type Point = [x: number, y: number];
type Mark = "unknown" | "water" | "miss" | "hit" | "sunk" | "mine" | "revealed" | "island" | "shot";

interface FleetEntry {
    /** Empty for a ship that has none. */
    name: string;
    /** Each shape that the ship may take, before it is turned or mirrored. */
    shapes: Point[][];
}

interface Rules {
    name: string;
    description: string;
    sentences: string[];
    width: number;
    height: number;
    columns: string[];
    fleet: FleetEntry[];
    islands: number[];
    mines: number;
    reveals: boolean;
    totals: boolean;
}

interface Ship {
    cells: number[];
    name: string;
    sunk: boolean;
}

/** One seat's grid, as far as the reader may know it. */
interface Side {
    /** A character for each cell; marks.js reads them. */
    marks: string;
    /** False where `ships` are only those sunk, and `mines` is empty. */
    whole: boolean;
    ships: Ship[];
    /** Those not yet found too. */
    mines: number[];
    /** For each entry of the fleet. */
    afloat: boolean[];
}

interface Answer {
    answer: Mark | "unfired";
    /** The ship that it named, or empty. */
    label: string;
}

/** Where answers are pooled, `answer` is what they say of each cell. */
interface Shot extends Answer {
    cell: number;
    /** What the same cell of the shooter's own grid answered. */
    backfire: Mark | null;
}

/** An event. */
interface Entry {
    seat: Seat;
    text: string;
    shots: Shot[];
    /** The volley's answers that belong to no one cell. */
    pooled: Answer[];
    revealed: number | null;
    /** A sentence, if a mine costs the shooter a turn. */
    note: string | null;
}

interface Heat {
    /** Two hex digits for each cell: the chance in per cent that a shot there hits. */
    percents: string;
    exact: boolean;
}

// The playing page

type Child = import("./shared/dom.js").Child;
type Attributes = import("./shared/dom.js").Attributes;
type IconName = import("./shared/icons.js").IconName;
type Sign = import("./shared/marks.js").Sign;
type Connection = import("./play/connection.js").Connection;

interface Navigator {
    userActivation?: { hasBeenActive: boolean };
}

/** What a screen is shown with. */
interface Visit {
    setup: Setup;
    /** Fires when the screen is left. */
    left: AbortSignal;
    /** Of its parameter in the address. */
    value: string;
    /** One that was picked or dropped. */
    file?: File;
}

// Newer than the checker's own library.
declare const CompressionStream: new (format: string) => TransformStream;
declare const DecompressionStream: typeof CompressionStream;

/** docs/server-api.md explains all but `page`. */
interface View {
    version: number;
    presence: number;
    phase: "placing" | "firing" | "revealing" | "answering" | "showing" | "over";
    turn: Seat | null;
    finished: boolean;
    winner: Seat | null;
    seat: Seat | null;
    players: Record<Seat, { name: string; kind: string; joined: boolean; away: boolean; left: number | null }>;
    pace: number | null;
    claimable: boolean;
    /** Whether both seats are on one device. */
    shared: boolean;
    rematch: { id: string; seats: Seat[] } | null;
    rematch_of: string | null;
    page: {
        rules: Rules;
        names: Record<Seat, string>;
        sides: Record<Seat, Side>;
        placed: Record<Seat, boolean>;
        /** The events from number `since` on. */
        log: Entry[];
        since: number;
        status: string;
        /** While the reader is to fire, the least and the most cells of the volley. Else 0. */
        required: number;
        allowance: number;
        /** The cells that the reader may now fire at, or give away. */
        choices: number[];
        shots_left?: Record<Seat, number | null> | null;
        /** Once it is finished: why, and what the reader's record is to keep, if it counts. */
        ending?: string;
        result?: Omit<Result, "time"> | null;
    };
}

interface Arrangement {
    /** The cells of each ship, in the fleet's order, and then of each mine. */
    pieces: number[][];
    faults: { piece: number; why: string }[];
    /** What follows "places"; null if there are faults. */
    places: string | null;
}

interface Hint {
    cells: number[];
    heat: Heat;
    /** With the hint's own event. */
    view: View;
}

type Choice<Value = string> = { value: Value; label: string };
type Link = { link: string; qr: string[] };
type Ticket = { id: string; seat?: Seat; key?: string; other_key?: string; invitation?: string };
type VariantShip = { size: number; name?: string; shape?: string[] };

/** Every key of docs/variants.md. */
interface Variant extends Record<string, any> {
    name: string;
    grid: string;
    fleet: VariantShip[];
    islands: string[];
}

/** On some rules. Those that cannot be read have only `fault`. */
interface RulesCheck {
    variant: Variant;
    text: string;
    rules: Rules | null;
    /** One way to place the fleet, as in an Arrangement. */
    pieces: number[][] | null;
    fault: { error: string; key: string | null; line: number | null } | null;
}

/** Rules to choose. `body` names them in a request, and `known` saves asking about them. */
interface Offer extends Choice {
    body: { text?: string; variant?: string; set?: object };
    known?: Setup["variants"][0];
}

interface RuleOption {
    key: string;
    label: string;
    help: string;
    choices: { json: string | boolean; label: string }[];
    /** Both are 0 if it takes no number. */
    lowest: number;
    highest: number;
    by_seat: boolean;
}

interface Setup {
    language: string;
    texts: Record<string, string>;
    /** The address at which others reach the server. */
    base: string;
    /** Whether there is a server for friends, and an engine for the browser to run. */
    friends: boolean;
    engine: boolean;
    variants: { id: string; rules: Rules; variant: Variant }[];
    options: RuleOption[];
    opponents: { id: string; description: string; strength: string | null }[];
    opponent: string;
    paces: Choice<number>[];
    pace: number;
    handicaps: Choice[];
    review_method: number;
}

/** What the results add up to. */
interface Sums {
    opponents: ({ name: string } & Record<Result["outcome"], number>)[];
    habits: { columns: string[]; height: number; games: number; percents: string } | null;
}

// What the browser keeps. What a release has stored must stay readable.

/** What a seat has not sent. */
interface Notes {
    pieces?: number[][];
    /** The fleet, held until the other seat is taken. */
    places?: string | null;
    aimed?: number[];
    pencil?: Record<number, Pencil>;
}

/** For two on one device it has `keys`, and notes by seat. */
interface SavedGame extends Ticket, Notes, Partial<Record<Seat, Notes>> {
    keys?: Partial<Record<Seat, string>>;
    /** Version 1 kept this, and not `invitation`. */
    link?: string;
    nonce?: string;
    summary?: Summary;
    result?: Result;
    figures?: Figures;
}

type ListedGame = SavedGame & { summary: Summary };
type GameState = "invited" | "offered" | "mine" | "theirs" | "claimable" | "over" | "challenged" | "gone" | "unknown";

interface Summary {
    against: string;
    variant: string;
    state?: GameState;
    over: boolean;
    /** When the reader's time is up. */
    due?: number;
    rematchOf?: string | null;
    time: number;
}

/** It goes back to the server whole, with keys that only that reads. */
interface Result {
    seat: Seat;
    against: string;
    outcome: "won" | "hinted" | "drawn" | "lost";
    /** When this browser saw it end. */
    time: number;
    fired: boolean;
}

/** A seat's review, in shots. */
interface Figures {
    hiding: number | null;
    aiming: number;
    rough: boolean;
    method?: number;
}

type Pencil = "ship" | "water";

interface Settings {
    language?: string;
    dark?: boolean;
    sound?: boolean;
    name?: string;
    otherName?: string;
    opponent?: string;
    /** The chosen rules. Version 1 had the next two instead. */
    rules?: string;
    variant?: string;
    houseRules?: Record<string, string>;
    /** Rules that were changed and not kept, and the chosen ones at that time. */
    draft?: { variant: Variant; from: string };
    pace?: number;
    /** The seat that a handicap helps, or "", and what it gets. */
    helped?: string;
    gets?: string;
}

// ---- The editor ----

/** What POST /api/trial tells. A report of progress has only the first three. */
interface Trial {
    /** As `bot bench --json` and `match --json` have them; the author's script is the first. */
    bench?: { games: number; mean_shots: number; ci95: number | null };
    match?: {
        games: number;
        players: Record<"wins" | "draws" | "losses" | "score" | "score_low" | "score_high", number>[];
    };
    /** The numbers of the first games that it lost. */
    lost?: number[];
    /** The last game that was played; the rest is of that one. */
    game?: number;
    name?: string;
    prints?: string;
    /** The report of either script's fault. */
    fault?: string;
    replay?: string;
}

/** A field or a function of the Lua API. */
interface Member {
    name: string;
    /** A field's type, or a function's parameters in brackets. */
    detail: string;
    about: string;
}

// ---- The engine's worker ----

/** A record of the browser's store. Each write has a `stamp` of its own. */
interface StoredText {
    bytes: Uint8Array;
    changed: number;
    stamp: number;
}

/** `body` is the JSON of a POST. */
interface EngineRequest {
    path: string;
    query: Record<string, string | number>;
    body?: string;
    key?: string;
}

type EngineReply =
    | { outcome: "responded" | "unchanged" | "long"; status: number; isJson: boolean; bytes: Uint8Array }
    | { outcome: "full" | "unstored" | "broken" | "silent" };
