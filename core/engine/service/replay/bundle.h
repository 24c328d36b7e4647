/* The replay page's code, as one script and one style sheet. */
#ifndef PAGE_REPLAY_BUNDLE_H
#define PAGE_REPLAY_BUNDLE_H

#include "base/buffer.h"

/* Both append text without CRs, since browsers hash it so. */

/* The module assets/replay/main.js and all that it imports, each after its own imports. */
void page_bundle_script(sb_buffer *out);
void page_bundle_style(sb_buffer *out);

#endif
