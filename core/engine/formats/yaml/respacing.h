/* Spaces as people paste and type them, which YAML does not take for spaces.
 *
 * A no-break space or a tab may also be meant, in a name or a script. So a text is read as it is
 * first, and respaced only if that fails. The reading that gets further counts. */
#ifndef SB_FORMATS_YAML_RESPACING_H
#define SB_FORMATS_YAML_RESPACING_H

#include "base/buffer.h"

/* Fills `target` from `text`, whatever an earlier call left there. */
typedef sb_status sb_text_reader(void *target, const char *text, size_t size, sb_error *fault);

/* Reads `text`, if need be with a space for each no-break space and, where no spaces indent,
 * for each tab that does. Lines and columns stay as they are. */
sb_status sb_read_respacing(sb_text_reader *read, void *target, const char *text, size_t size,
                            sb_error *fault);

#endif
