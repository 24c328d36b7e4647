// The picture on the first screen: a battleship, dressed with signal flags that spell SEABATTLE.

import { upTo } from "../shared/cells.js";
import { svg } from "../shared/dom.js";
import { disc, jitter, moved, path } from "../shared/shapes.js";

const CLOTH = "M-6 0H6V12H-6Z";

/** @type {Record<string, [colour: string, outline: string][]>} The International Code of Signals. */
const SIGNAL_FLAGS = {
    A: [
        ["white", "M-6 0H0V12H-6Z"],
        ["blue", "M0 0H6L3 6L6 12H0Z"],
    ],
    B: [["red", "M-6 0H6L3 6L6 12H-6Z"]],
    E: [
        ["blue", CLOTH],
        ["red", "M-6 6H6V12H-6Z"],
    ],
    L: [
        ["yellow", CLOTH],
        ["black", "M0 0H6V6H-6V12H0Z"],
    ],
    S: [
        ["white", CLOTH],
        ["blue", "M-2.5 3.5H2.5V8.5H-2.5Z"],
    ],
    T: [
        ["red", CLOTH],
        ["white", "M-2 0H2V12H-2Z"],
        ["blue", "M2 0H6V12H2Z"],
    ],
};

/**
 * Flags on a line that sags between two points.
 * @param {string} word
 * @param {Point} from
 * @param {Point} to
 */
export function bunting(word, [x0, y0], [x1, y1], sag = 12) {
    const flags = [...word].map((letter, i) => {
        const t = (i + 1) / (word.length + 1);
        const slope = Math.atan2(y1 - y0 + sag * (2 - 4 * t), x1 - x0);
        const place = `translate(${x0 + (x1 - x0) * t} ${y0 + (y1 - y0) * t + 2 * sag * t * (1 - t)})`;
        const cloth = SIGNAL_FLAGS[letter].map(([colour, outline]) => path(colour, outline));
        return moved(`${place} rotate(${(slope * 180) / Math.PI})`, ...cloth);
    });
    const line = path("stay", `M${x0} ${y0}Q${(x0 + x1) / 2} ${(y0 + y1) / 2 + sag} ${x1} ${y1}`);
    return svg("g", { class: "bunting" }, line, ...flags);
}

/** From the side, with the waterline's middle at the origin. */
function shipProfile() {
    const gunhouse = "M-12 0V-7L-9-10H7L13-5V0ZM9-8.5L40-14L40.4-11.6L10-5.5Z";
    return [
        path(
            "upperworks",
            "M-62-18V-32H52V-18ZM12-32V-48H18V-62H40L43-55H40V-48H47V-32ZM22-62V-70H35V-62Z",
        ),
        path(
            "upperworks",
            "M27-70V-108H29V-70ZM17-92H39V-90H17ZM-57-32V-84H-55V-32ZM-64-71H-48V-69H-64Z",
        ),
        path("upperworks", "M-9-32L-12-60H3L6-32ZM-36-32L-39-57H-24L-21-32ZM52-18V-28H78V-18Z"),
        path("band", "M-11.6-56H3.4L4-50H-11ZM-38.6-53H-23.6L-23-47H-38Z"),
        path("windows", "M22-57H39M16-43H44M-54-26H46"),
        moved("translate(64 -28)", path("upperworks", gunhouse)),
        moved("translate(98 -21)", path("upperworks", gunhouse)),
        moved("translate(-86 -18) scale(-1 1)", path("upperworks", gunhouse)),
        path("freeboard", "M-150-18H40Q120-19 164-28L144 8H-138Q-150-2-150-18Z"),
        path("windows portholes", "M-126-11H130"),
    ];
}

/**
 * @param {string} kind
 * @param {number} y
 */
function swell(kind, y) {
    return path(`swell ${kind}`, `M-480 ${y}${"q20 7 40 0q20 7 40 0".repeat(13)}V260H-480Z`);
}

export function seascape() {
    const stars = upTo(60).map((i) =>
        disc(
            "star",
            jitter(i) * 800 - 400,
            jitter(i + 0.3) * 330 - 180,
            0.4 + jitter(i + 0.6) * 0.7,
        ),
    );
    const flagship = svg(
        "g",
        { class: "flagship" },
        bunting("SEA", [-55, -84], [27, -108], 8),
        bunting("BATTLE", [29, -108], [163, -28], 10),
        ...shipProfile(),
    );
    return svg(
        "svg",
        {
            class: "seascape",
            viewBox: "-190 60 380 160",
            preserveAspectRatio: "xMidYMax meet",
            "aria-hidden": true,
        },
        ...stars,
        disc("sun", -112, 128, 40),
        path("gulls", "M130 84q5-6 9 0q4-6 9 0M156 100q4-4 6 0q2-4 6 0"),
        swell("far", 166),
        moved("translate(-6 186)", flagship),
        swell("middle", 182),
        swell("near", 198),
    );
}
