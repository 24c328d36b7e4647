/* Lets an embedder bound the engine's memory. Whatever can grow past a megabyte or so, such as the
 * counter's tables and a script's heap, asks before it does. A refusal is like a failed allocation:
 * it gives SB_NO_MEMORY, and never another result. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* It is called on the thread that asks, and with a negative number for what is given back. */
typedef bool sb_memory_meter(ptrdiff_t bytes);

/* For the whole process, while no other thread runs and nothing has been taken. NULL, as at first,
 * allows everything. */
void sb_meter_memory(sb_memory_meter *meter);

/* Count the bytes that will be used, rather than addresses that are only set aside. */
bool sb_take_memory(size_t bytes);
void sb_return_memory(size_t bytes);
