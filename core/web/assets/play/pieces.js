// Moving and turning a ship on the grid. Where it may lie is the server's to say.

import { boundsOf, clamp } from "../shared/cells.js";

/**
 * The shape with its top left corner as near to `corner` as the grid allows.
 * @param {Rules} rules
 * @param {Point[]} shape
 * @param {Point} corner
 * @returns {Point[] | null} Null if it is too large for the grid.
 */
export function placedAt(rules, shape, corner) {
    const { left, top, width, height } = boundsOf(shape);
    if (width > rules.width || height > rules.height) {
        return null;
    }
    const dx = clamp(corner[0], 0, rules.width - width) - left;
    const dy = clamp(corner[1], 0, rules.height - height) - top;
    return shape.map(([x, y]) => [x + dx, y + dy]);
}

/**
 * Another shape in place of `points`, with its cell number `pivot` where that of `points` is.
 * @param {Rules} rules
 * @param {Point[]} points
 * @param {Point[]} shape
 * @param {number} pivot
 */
export function reshaped(rules, points, shape, pivot) {
    const { left, top } = boundsOf(shape);
    const [x, y] = points[pivot];
    return placedAt(rules, shape, [left + x - shape[pivot][0], top + y - shape[pivot][1]]);
}

/**
 * A quarter of a turn. A straight ship goes back the way it came.
 * @param {Point[]} points
 * @returns {Point[]}
 */
export function turned(points) {
    return points.map(([x, y]) => (isStraight(points) ? [y, x] : [-y, x]));
}

/**
 * @param {Point[]} points
 * @returns {Point[]}
 */
export function mirrored(points) {
    return points.map(([x, y]) => [-x, y]);
}

/** @param {Point[]} points */
export function isStraight(points) {
    const { width, height } = boundsOf(points);
    return width === 1 || height === 1;
}

/**
 * The same for two shapes that are alike wherever they lie.
 * @param {Point[]} points
 */
export function outlineOf(points) {
    const { left, top } = boundsOf(points);
    return points
        .map(([x, y]) => `${x - left},${y - top}`)
        .sort()
        .join(" ");
}

/**
 * The shape that follows the one that `points` have, however that is turned or mirrored.
 * @param {Point[][]} shapes
 * @param {Point[]} points
 */
export function nextShape(shapes, points) {
    const outlines = [points, mirrored(points)].flatMap((side) => {
        const half = turned(turned(side));
        return [side, turned(side), half, turned(half)].map(outlineOf);
    });
    return shapes[
        (shapes.findIndex((shape) => outlines.includes(outlineOf(shape))) + 1) % shapes.length
    ];
}
