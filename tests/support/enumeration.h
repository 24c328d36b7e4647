/* Every layout under any rules, by brute force. For ships of up to six cells. */
#pragma once

#include "rules/placement/placement.h"

/* Visits each completion once, with its kinds, for as long as `visit` returns true. Ships of one
 * kind are interchangeable. Returns whether it came to the end. */
bool each_completion(const sb_placement *placement,
                     bool (*visit)(const sb_fleet *layout, void *context), void *context);
