#include "text/figures.h"

#include "text/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const sb_name UNKNOWN = {"-"};

static int rounded_percent(double share) {
    return (int)(share * 100 + 0.5);
}

int text_whole_percent(double share) {
    const int percent = rounded_percent(share);
    return percent == 0 && share > 0 ? 1 : percent == 100 && share < 1 ? 99 : percent;
}

char text_decimal_sign(void) {
    return strcmp(text_language(), "en") == 0 ? '.' : ',';
}

sb_name text_percent(double share, bool exact) {
    if (isnan(share)) {
        return UNKNOWN;
    }
    const int rounded = rounded_percent(share);
    const int shown = exact ? text_whole_percent(share) : rounded;
    const char *sign = !exact ? "~" : shown > rounded ? "<" : shown < rounded ? ">" : "";
    sb_name name;
    snprintf(name.text, sizeof name.text, "%s%d%%", sign, shown);
    return name;
}

sb_name text_tenths(double figure, bool exact, bool with_plus) {
    if (isnan(figure)) {
        return UNKNOWN;
    }
    const int tenths = (int)round(fabs(figure) * 10);
    const char *sign = tenths == 0 ? "" : figure < 0 ? "-" : with_plus ? "+" : "";
    sb_name name;
    snprintf(name.text, sizeof name.text, "%s%s%d%c%d", exact ? "" : "~", sign, tenths / 10,
             text_decimal_sign(), tenths % 10);
    return name;
}
