/* What is kept of a game, with commands that can be pasted into a shell. No line end is appended.
 */
#ifndef CONSOLE_NOTICES_H
#define CONSOLE_NOTICES_H

#include "base/buffer.h"
#include "formats/replay/header.h"

/* How to resume the game or, once it is `over`, replay it. */
void text_saved(sb_buffer *out, const char *path, bool over);

/* How to resume after the last move could not be saved. */
void text_saved_before(sb_buffer *out, const char *path);

/* Says that a script remembers the person, and how to clear that. Else it appends nothing. */
void text_remembers(sb_buffer *out, const sb_header *header);

#endif
