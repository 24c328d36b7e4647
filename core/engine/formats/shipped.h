/* The variants and opponents that come with the program. */
#ifndef SB_FORMATS_SHIPPED_H
#define SB_FORMATS_SHIPPED_H

#include "base/embedded.h"

extern const sb_embedded sb_shipped_variants[];
extern const sb_embedded sb_shipped_opponents[]; /* each joined with its modules */
/* The files that those are made of, by their paths: "admiral.lua", "tactics/survey.lua". */
extern const sb_embedded sb_shipped_modules[];

#endif
