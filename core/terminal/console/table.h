/* Text in columns. */
#pragma once

#include "base/buffer.h"

/* Appends `cells` in up to 300 columns, and frees it. A tab ends each cell, and a line end each
 * row; text between those two is in no column. `alignment` has 'l' or 'r' for each column, and its
 * last letter repeats. */
void console_add_table(sb_buffer *out, sb_buffer *cells, const char *alignment);
