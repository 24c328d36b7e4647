/* Filling the slots of an HTML template. */
#ifndef PAGE_REPLAY_TEMPLATE_H
#define PAGE_REPLAY_TEMPLATE_H

#include "base/buffer.h"

#include <jansson.h>

/* Appends `template`, with each {{key}} replaced by that string of `slots`, escaped for text and
 * quoted attributes. {{!key}} is not escaped. What is put in is never searched for slots. */
sb_status page_fill(const char *template, const json_t *slots, sb_buffer *page, sb_error *error);

/* Appends `text`, escaped in the same way. */
void page_add_escaped(sb_buffer *page, const char *text);

/* Appends JSON that can stand inside a <script> element, whatever its strings hold. */
void page_add_json(sb_buffer *out, const json_t *value);

#endif
