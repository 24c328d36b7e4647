/* Where a player searches, beside the reference shooter. A fleet hides by huddling, so that its
 * ships clear little water. That hinders a search in open sea more, and one along the rim and known
 * water less, and is no luck. Its boats hide from the order of the reference shooter, which tries
 * the nooks first, so a player who does not is spared some of that. */
#ifndef SB_REVIEW_SEARCH_STYLE_H
#define SB_REVIEW_SEARCH_STYLE_H

#include "review/outlook.h"

/* Starts as {0}. */
typedef struct sb_search_style {
    int wounded; /* shots while a ship was hit and afloat */
    int ignored; /* of those, the ones not beside a hit */
    /* Over the other shots, how much more water their ships would clear than the usual shot's. */
    double openness;
    /* The same once only boats are left, beside the reference shooter's. */
    double boat_openness;
} sb_search_style;

/* A shot at `cell` of `board`, which the outlook is of and the shooter faces. */
void sb_search_style_note(sb_search_style *style, const sb_shooter *shooter,
                          const sb_outlook *outlook, const sb_ruleset *rules, const sb_board *board,
                          sb_cell cell);

/* How much likelier the fleet's owner seems to make a layout for each cell less that it keeps
 * clear, as a natural logarithm. It averages 0 over uniform fleets, of which `uniform` is the
 * outlook. */
double sb_huddling(const sb_ruleset *rules, const sb_fleet *fleet, const sb_outlook *uniform);

/* The shots more that such a fleet costs this search than it costs the reference shooter, whom it
 * costs `hiding` beyond a uniform one. */
double sb_search_hindrance(const sb_search_style *style, double huddling, double hiding);

/* Whether the cell is on or beside a hit or a revealed cell. */
bool sb_follows_up(const sb_ruleset *rules, const sb_board *board, sb_cell cell);

#endif
