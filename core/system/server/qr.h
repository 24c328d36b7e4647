/* A link as a QR code. */
#ifndef SERVER_QR_H
#define SERVER_QR_H

#include "base/buffer.h"

#include <jansson.h>

/* Its rows as strings of 0 and 1, with no margin. NULL if memory runs out. */
json_t *server_qr_rows(const char *link);

/* Appends it as lines of UTF-8 half blocks, with a margin. They are drawn light on a dark ground;
 * `coloured` sets those colours, so that any terminal shows them so. */
void server_qr_draw(sb_buffer *out, const char *link, bool coloured);

#endif
