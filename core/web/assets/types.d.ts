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
    players: Record<Seat, { kind: string; joined: boolean; away: boolean; left: number | null }>;
    pace: number | null;
    claimable: boolean;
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
type Ticket = { id: string; key?: string; invitation?: string };

interface Setup {
    language: string;
    texts: Record<string, string>;
    /** The address at which others reach the server. */
    base: string;
    /** `keys` has the value of each option. */
    variants: { id: string; rules: Rules; keys: Record<string, string> }[];
    /** One with no choices is typed. */
    options: { key: string; label: string; help: string; choices: Choice[] }[];
    opponents: { id: string; description: string }[];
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

interface SavedGame extends Ticket {
    /** Version 1 kept this, and not `invitation`. */
    link?: string;
    nonce?: string;
    pieces?: number[][];
    /** The fleet, held until the other seat is taken. */
    places?: string | null;
    aimed?: number[];
    pencil?: Record<number, Pencil>;
    summary?: Summary;
    result?: Result;
    figures?: Figures;
}

type ListedGame = SavedGame & { summary: Summary };
type GameState = "invited" | "offered" | "mine" | "theirs" | "claimable" | "over" | "challenged" | "gone";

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
    variant?: string;
    opponent?: string;
    houseRules?: Record<string, string>;
    pace?: number;
    /** The seat that a handicap helps, or "", and what it gets. */
    helped?: string;
    gets?: string;
}
