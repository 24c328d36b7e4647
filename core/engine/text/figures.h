/* Chances and other figures as the screen shows them. All ASCII; "~" marks an estimate, and
 * "-" a NaN. */
#pragma once

#include "rules/notation.h"

/* Rounded, but 0 and 100 are kept for what is certain. `share` is 0 to 1. */
int text_whole_percent(double share);

/* The language's: '.' or ','. */
char text_decimal_sign(void);

/* "34%", "~34%", "<1%", ">99%" */
sb_name text_percent(double share, bool exact);

/* "+1.3", "-0.4", "0.0", with the language's decimal sign. */
sb_name text_tenths(double figure, bool exact, bool with_plus);
