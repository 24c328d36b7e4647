#include "rules/refusal.h"

#include "base/error.h"
#include "rules/grid.h"

#include <stdio.h>
#include <string.h>

sb_refusal sb_refusal_off_grid(const sb_rules *rules, sb_ship place) {
    const sb_cell last = sb_cell_at(rules->width - 1, rules->height - 1);
    return (sb_refusal){.kind = SB_REFUSE_OFF_GRID, .place = place, .other = sb_one_cell(last)};
}

const char *sb_refusal_pattern(sb_refusal_kind kind) {
    static const char *const patterns[] = {
        [SB_REFUSE_MALFORMED] = N_("that is not an action"),
        [SB_REFUSE_GAME_OVER] = N_("the game is already over"),
        [SB_REFUSE_OUT_OF_TURN] = N_("it is the other player's turn"),
        [SB_REFUSE_MUST_PLACE] = N_("the fleet must be placed first"),
        [SB_REFUSE_MUST_FIRE] = N_("it is time to fire"),
        [SB_REFUSE_MUST_REVEAL] = N_("a mine was struck, so a ship's cell must be revealed first"),
        [SB_REFUSE_OFF_GRID] = N_("{place} is off the grid, which ends at {other}"),
        [SB_REFUSE_OVERLAP] = N_("{place} overlaps {other}"),
        [SB_REFUSE_TOUCHING] = N_("{place} touches {other}"),
        [SB_REFUSE_NO_SUCH_SHIP] =
            N_("{place} has length {number}, and the fleet has no such ship"),
        [SB_REFUSE_SPARE_SHIP] = N_("{place} is one ship of length {number} too many"),
        [SB_REFUSE_MISSING_SHIP] = N_("a ship of length {number} is missing"),
        [SB_REFUSE_SPARE_MINE] = N_("too many mines: this variant has {number}"),
        [SB_REFUSE_MISSING_MINE] = N_("too few mines: this variant has {number}"),
        [SB_REFUSE_ALREADY_SHOT] = N_("{place} has already been shot"),
        [SB_REFUSE_CALLED_TWICE] = N_("{place} is already in this volley"),
        [SB_REFUSE_VOLLEY_TOO_LONG] = N_("too many cells: this volley takes at most {number}"),
        [SB_REFUSE_VOLLEY_TOO_SHORT] = N_("too few cells: this volley takes at least {number}"),
        [SB_REFUSE_NOT_OWN_SHIP] = N_("{place} is not a cell of the player's own ships"),
        [SB_REFUSE_ALREADY_KNOWN] = N_("{place} is already hit or revealed"),
        [SB_REFUSE_TOO_MANY_HINTS] = N_("the limit of hints in one game is {number}"),
    };
    return patterns[kind];
}

static bool take_field(const char **pattern, const char *field) {
    const bool found = strncmp(*pattern, field, strlen(field)) == 0;
    *pattern += found ? strlen(field) : 0;
    return found;
}

void sb_refusal_format(const sb_refusal *refusal, const char *pattern, sb_name (*name)(sb_ship),
                       char *out, size_t capacity) {
    size_t used = 0;
    while (*pattern) {
        sb_name part = {{0}};
        if (take_field(&pattern, "{place}")) {
            part = name(refusal->place);
        } else if (take_field(&pattern, "{other}")) {
            part = name(refusal->other);
        } else if (take_field(&pattern, "{number}")) {
            snprintf(part.text, sizeof part.text, "%d", refusal->number);
        } else {
            part.text[0] = *pattern++;
        }
        const size_t size = strlen(part.text);
        if (used + size >= capacity) {
            break;
        }
        memcpy(out + used, part.text, size);
        used += size;
    }
    out[used] = '\0';
}

sb_status sb_refusal_fail(const sb_refusal *refusal, sb_error *error) {
    char text[160];
    sb_refusal_format(refusal, sb_refusal_pattern(refusal->kind), sb_ship_name, text, sizeof text);
    return sb_fail(error, SB_ILLEGAL, "%s", text);
}
