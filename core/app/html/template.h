/* Filling the slots of an HTML template. */
#ifndef HTML_TEMPLATE_H
#define HTML_TEMPLATE_H

#include "rules/buffer.h"

#include <jansson.h>

/* Appends `template`, with each {{key}} replaced by that string of `slots`, escaped for text and
 * quoted attributes. {{!key}} is not escaped. What is put in is never searched for slots. */
sb_status html_fill(const char *template, const json_t *slots, sb_buffer *page, sb_error *error);

/* Appends JSON that can stand inside a <script> element, whatever its strings hold. */
void html_add_json(sb_buffer *out, const json_t *value);

/* What `text` holds, as a JSON string; NULL if memory ran out. Frees `text`. */
json_t *html_take_string(sb_buffer *text);

#endif
