// Islands: shallows, a beach and a wood, each a run of blobs that merge with their neighbours'.

import { svg } from "./dom.js";
import { CELL, atPoint, disc, jitter, moved, path } from "./shapes.js";

/** @param {number} seed */
function palm(seed) {
    const fronds = [0, 1, 2, 3, 4].map((i) => {
        return moved(
            `rotate(${i * 72 + jitter(seed) * 72})`,
            path("frond", "M0 0Q4-4 9 0Q4 2 0 0"),
        );
    });
    const place = `translate(${jitter(seed + 1) * 8 - 4} ${jitter(seed + 2) * 8 - 4})`;
    return moved(place, ...fronds, disc("sand", 0, 0, 1.2));
}

/** @param {Point[]} points */
export function islandsPicture(points) {
    const between = points.flatMap(([x, y]) =>
        points
            .filter(([u, v]) => u + v === x + y + 1 && u >= x && v >= y)
            .map(([u, v]) => [(x + u) / 2, (y + v) / 2]),
    );
    const blobs = [...points, ...between].flatMap(([x, y]) =>
        [0, 1, 2, 3, 4].map((i) => {
            const seed = x * 53 + y * 17 + i;
            const angle = (i + jitter(seed)) * 1.257;
            const reach = 4 + 3 * jitter(seed + 0.5);
            return [x * CELL + reach * Math.cos(angle), y * CELL + reach * Math.sin(angle)];
        }),
    );
    /** @type {(kind: string, radius: number) => SVGElement} */
    const layer = (kind, radius) =>
        svg("g", { class: kind }, ...blobs.map(([x, y]) => disc("", x, y, radius)));
    return svg(
        "g",
        { class: "islands" },
        layer("shallows", 16),
        layer("sand", 12),
        layer("wood", 7.5),
        ...points.map((point) => atPoint(point, palm(point[0] * 31 + point[1] * 7))),
    );
}
