/* JSON spells a character past U+FFFF as two escapes, which libyaml refuses. */
#ifndef SB_FORMATS_YAML_SURROGATES_H
#define SB_FORMATS_YAML_SURROGATES_H

#include "base/buffer.h"

/* Appends `text` with each such pair as one YAML escape, if the line at offset `line` has one.
 * Otherwise it appends nothing: outside double quotes the same letters are only text. */
void sb_join_surrogates(const char *text, size_t size, size_t line, sb_buffer *out);

#endif
