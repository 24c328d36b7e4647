#include "game/results.h"

#include <stdlib.h>
#include <string.h>

bool sb_result_row_of(const sb_header *header, const sb_referee *game, sb_seat seat,
                      sb_result_row *row) {
    const sb_position *position = &game->position;
    if (!sb_position_is_finished(position) || position->result == SB_CALLED_OFF ||
        !sb_is_person(&header->players[seat])) {
        return false;
    }
    bool hinted = false;
    for (int i = 0; i < position->log.entry_count; i++) {
        const sb_entry *entry = &position->log.entries[i];
        hinted |= entry->seat == seat && entry->kind == SB_MOVE_HINT;
    }
    *row = (sb_result_row){.fate = position->result == SB_DRAW           ? SB_FATE_DRAWN
                                   : position->result != (sb_result)seat ? SB_FATE_LOST
                                   : hinted                              ? SB_FATE_WON_WITH_HINTS
                                                                         : SB_FATE_WON,
                           .width = position->rules.width,
                           .height = position->rules.height,
                           .ships = sb_fleet_ship_cells(&game->fleets[seat])};
    memcpy(row->person, header->players[seat].name, sizeof row->person);
    memcpy(row->opponent, header->players[sb_other_seat(seat)].name, sizeof row->opponent);
    return true;
}

static int compare_names(const void *first, const void *second) {
    const sb_results *left = first;
    const sb_results *right = second;
    const int order = strcmp(left->person, right->person);
    return order != 0 ? order : strcmp(left->opponent, right->opponent);
}

sb_status sb_tally_results(const sb_result_row *rows, int row_count, sb_results **results,
                           int *count, sb_error *error) {
    sb_results *sums = *results = calloc((size_t)row_count + 1, sizeof *sums);
    *count = 0;
    if (!sums) {
        return sb_fail_memory(error);
    }
    for (int i = 0; i < row_count; i++) {
        const sb_fate fate = rows[i].fate;
        sums[i] = (sb_results){rows[i].person,        rows[i].opponent,
                               fate == SB_FATE_WON,   fate == SB_FATE_WON_WITH_HINTS,
                               fate == SB_FATE_DRAWN, fate == SB_FATE_LOST};
    }
    qsort(sums, (size_t)row_count, sizeof *sums, compare_names);
    for (int i = 0; i < row_count; i++) {
        if (i == 0 || compare_names(&sums[*count - 1], &sums[i]) != 0) {
            sums[(*count)++] = sums[i];
            continue;
        }
        sb_results *sum = &sums[*count - 1];
        sum->won += sums[i].won;
        sum->won_with_hints += sums[i].won_with_hints;
        sum->drawn += sums[i].drawn;
        sum->lost += sums[i].lost;
    }
    return SB_OK;
}

void sb_tally_habits(const sb_result_row *rows, int row_count, const char *person,
                     sb_habits *habits) {
    *habits = (sb_habits){0};
    for (int i = 0; i < row_count; i++) {
        const sb_result_row *row = &rows[i];
        sb_cell cells[SB_MAX_CELLS];
        const int count = strcmp(row->person, person) == 0 ? sb_cells_list(&row->ships, cells) : 0;
        if (count == 0 ||
            (habits->games > 0 && (row->width != habits->width || row->height != habits->height))) {
            continue;
        }
        habits->width = row->width;
        habits->height = row->height;
        habits->games++;
        for (int at = 0; at < count; at++) {
            habits->ships[cells[at]]++;
        }
    }
}
