/* What `analyze` prints. */
#ifndef CLI_ANALYSIS_REPORT_H
#define CLI_ANALYSIS_REPORT_H

#include "formats/replay/reader.h"
#include "review/analysis.h"

/* Each finishes `analysis`. The text is in the screen's language, and comes as it is worked out. */
sb_status cli_print_analysis(const sb_record *record, sb_analysis *analysis, sb_error *error);

#endif
