#include "arena/outcome.h"

void sb_outcome_read(sb_outcome *outcome, const sb_position *game) {
    const sb_log *log = &game->log;
    const sb_entry *last = &log->entries[log->entry_count - 1];
    while (last->kind == SB_MOVE_SHOW) {
        last--;
    }
    outcome->winner = (uint8_t)game->winner;
    outcome->forfeit = last->forfeit;
    outcome->finish = game->drawn                                      ? SB_FINISH_DRAWN
                      : last->kind == SB_MOVE_RESIGN || game->unproven ? SB_FINISH_RESIGNED
                      : last->kind == SB_MOVE_FORFEIT                  ? SB_FINISH_FORFEIT
                      : last->seat == game->winner || game->last_turn  ? SB_FINISH_SUNK
                                                                       : SB_FINISH_BACKFIRE;
    outcome->shots = 0;
    outcome->volleys = 0;
    for (const sb_entry *entry = log->entries; entry <= last; entry++) {
        if (entry->kind != SB_MOVE_FIRE || entry->seat != game->winner) {
            continue;
        }
        outcome->volleys++;
        for (int i = 0; i < entry->shot_count; i++) {
            if (log->shots[entry->first_shot + i].answer != SB_UNFIRED) {
                outcome->shots++;
            }
        }
    }
}
