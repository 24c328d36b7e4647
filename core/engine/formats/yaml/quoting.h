/* Writes any text as a YAML scalar that every YAML reader takes for that same text. libyaml's own
 * emitter is not used, since its layout may change between releases and a replay's may not. */
#ifndef SB_FORMATS_YAML_QUOTING_H
#define SB_FORMATS_YAML_QUOTING_H

#include "base/buffer.h"

#include <stdint.h>

/* `text` itself if it is UTF-8; otherwise a copy in `mended`, as long, with '?' for broken bytes.
 */
const char *sb_mend_utf8(const char *text, char *mended);

/* A name or description, on one line; safe inside braces too. */
void sb_write_text(sb_buffer *out, const char *text);

/* UTF-8 of many lines, as the value of a key that is indented two less than `indent`. It ends with
 * a line end. */
void sb_write_block(sb_buffer *out, const char *text, size_t size, const char *indent);

/* In decimal, and much faster than printf. */
void sb_write_number(sb_buffer *out, uint64_t number);

#endif
