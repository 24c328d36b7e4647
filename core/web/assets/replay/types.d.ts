// The JSON that core/engine/service/review gives to the scripts of this folder.

type Grade = "best" | "good" | "inaccurate" | "mistake" | "blunder";

/** A Side at some moment. It has no heat where there is no estimate. */
interface Position extends Side {
    heat: Heat | null;
}

/** A move with no estimate has one note, with only a text. */
interface ShotNote {
    text: string;
    cell?: number;
    /** The cell to have called; `cell` if none was better. */
    better?: number;
    grade?: Grade;
}

/** The game after an event. Frame 0 is before the first. */
interface Frame {
    entry?: Entry;
    status: string;
    /** The costliest first. */
    notes: ShotNote[];
    /** Unless the move was best: for each cell, three characters that name one of the `patterns`. */
    tries?: string;
    /** What a script noted of its move. Its map has no unit. */
    thought?: { text: string; heat: Heat | null };
    /** Seat a's chance of winning, and each seat's in words. */
    win?: { percent: number } & Record<Seat, string>;
    /** What differs from the frame before. */
    changes: Record<Seat, Partial<Position>>;
}

interface Verdict {
    status: "finished" | "unfinished" | "torn" | "invalid" | "called_off";
    result: string;
    fault: { line: number; message: string } | null;
    digest: string;
}

/** A sentence that leads to a move, unless that is 0. */
interface Pointer {
    move: number;
    text: string;
}

interface Replay {
    rules: Rules;
    names: Record<Seat, string>;
    verdict: Verdict;
    /** Null if the game is not reviewed. */
    summary: {
        decided: string;
        swing: Pointer;
        costliest: Pointer[];
        /** The moves that "Next mistake" stops at. */
        mistakes: number[];
        rows: [label: string, a: string, b: string][];
        note: string;
        grades: Record<Grade, string>;
    } | null;
    /** What a second try says, with {cell}, {chance}, {better}, {other} and {played} to fill in. */
    patterns: Record<string, string>;
    frames: Frame[];
}

/** A line of `verify --json`, with what a list of games shows. */
interface CheckedGame {
    game: number;
    status: Verdict["status"];
    passes: boolean;
    line: number | null;
    error: string | null;
    /** These three are missing if it is invalid before its events. */
    names?: [string, string];
    result?: string;
    scripted?: boolean;
    /** These come with a rerun. */
    rerun?: string | null;
    rerun_line?: number | null;
    rerun_note?: string | null;
}

interface Listing {
    games: CheckedGame[];
    /** The file has games that were not read. */
    more: boolean;
    /** It names scripts that did not come with Seabattle. */
    strangers: boolean;
}
