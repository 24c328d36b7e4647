/* Tells on standard error how far an analysis has come, if that is a terminal. */
#ifndef CLI_ANALYSIS_PROGRESS_H
#define CLI_ANALYSIS_PROGRESS_H

#include "review/analysis.h"
#include "rules/referee.h"

/* Finishes the analysis of `game`, and leaves the terminal's line empty. */
sb_status cli_finish_analysis(sb_analysis *analysis, const sb_referee *game, sb_error *error);

#endif
