#include "base/memory.h"

static sb_memory_meter *current;

void sb_meter_memory(sb_memory_meter *meter) {
    current = meter;
}

bool sb_take_memory(size_t bytes) {
    return !current || current((ptrdiff_t)bytes);
}

void sb_return_memory(size_t bytes) {
    if (current) {
        current(-(ptrdiff_t)bytes);
    }
}
