/* Where a game is saved, as a command that can be pasted into a shell. No line end is appended. */
#ifndef TEXT_SAVED_H
#define TEXT_SAVED_H

#include "base/buffer.h"

/* How to resume the game or, once it is `over`, replay it. */
void text_saved(sb_buffer *out, const char *path, bool over);

/* How to resume after the last move could not be saved. */
void text_saved_before(sb_buffer *out, const char *path);

#endif
