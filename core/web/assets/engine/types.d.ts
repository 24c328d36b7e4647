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
