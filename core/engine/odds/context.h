/* The inside of an sb_odds, for this layer only. */
#pragma once

#include "odds/counter/counter.h"
#include "odds/sequential.h"
#include "odds/walk.h"

/* Ready to draw layouts: of tables.problem, or that fit `evidence`. */
typedef struct sb_sampler {
    enum { SB_NOT_READY, SB_FOR_PROBLEM, SB_FOR_EVIDENCE } ready;
    bool counted;
    sb_status status;
    uint64_t work;
    sb_sweeps tables;
    sb_choices choices;
    sb_chain start; /* of every walk, where a problem is not counted */
    sb_ruleset rules;
    sb_evidence evidence; /* has `rules` */
    sb_sequential sequential;
} sb_sampler;

/* What is known of the last problem that a fleet was placed on. */
typedef struct sb_placing_cache {
    sb_problem problem;
    sb_ruleset rules; /* what is kept of the fleet bears on how fast rejection is */
    bool tight;
    uint64_t probe_work;
    bool to_count; /* that may work, and has not been tried */
    bool counted;
    uint64_t count_work;
    sb_sweeps tables;
} sb_placing_cache;

/* Sampling and placing each keep their own tables, so that other calls may come between. */
struct sb_odds {
    sb_workspace workspace;
    struct sb_answer_kept *answers[4096];
    sb_choices estimating;
    sb_sequential weighing;
    bool too_many_places; /* for `weighing` to list */
    sb_sampler sampler;
    sb_placing_cache whole_fleet; /* on a bare grid, as every game begins */
    sb_placing_cache rest_of_fleet;
};

/* NULL will do. */
void sb_forget_answer(struct sb_answer_kept *known);

/* Give a chance of 1 to the cells known to hold a ship, after an estimate from that source. */
void sb_make_marks_certain(const sb_odds *odds, const sb_board *board, sb_chances *chances);
void sb_make_told_certain(const sb_odds *odds, const sb_evidence *evidence, sb_chances *chances);

/* The places' promises, as if they were independent chances. */
void sb_guess_from_promises(const sb_sequential *sequential, sb_chances *chances);
