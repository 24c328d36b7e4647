#include "game/volleys.h"

#include <string.h>

int sb_latest_volley(const sb_log *log, sb_seat shooter) {
    int index = log->entry_count - 1;
    while (index >= 0 &&
           (log->entries[index].shot_count == 0 || log->entries[index].seat != shooter)) {
        index--;
    }
    return index;
}

int sb_number_volleys(const sb_log *log, sb_seat shooter, uint16_t numbers[SB_CELL_SLOTS]) {
    memset(numbers, 0, SB_CELL_SLOTS * sizeof *numbers);
    int number = 0;
    for (const sb_entry *entry = log->entries; entry < log->entries + log->entry_count; entry++) {
        for (int i = 0; entry->seat == shooter && i < entry->shot_count; i++) {
            number += i == 0;
            numbers[log->shots[entry->first_shot + i].cell] = (uint16_t)number;
        }
    }
    return number;
}
