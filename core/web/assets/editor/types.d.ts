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
