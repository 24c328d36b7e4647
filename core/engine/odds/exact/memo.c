#include "odds/exact/memo.h"

#include <stdlib.h>
#include <string.h>

enum { SET_COUNT = 512, SET_SIZE = 8, WORTH_NOTING = 200000 };

typedef struct answer {
    sb_problem problem;
    uint64_t limit;
    uint64_t work;
    sb_status status;
    sb_count layouts;
    sb_count cells[]; /* row by row */
} answer;

typedef struct sb_memo_slot {
    answer *answer;
    uint64_t hash;
    uint64_t worth; /* the work it has saved or may save, fading as others arrive */
} slot;

static uint64_t hash_of(const sb_problem *problem) {
    uint64_t words[sizeof *problem / sizeof(uint64_t)];
    memcpy(words, problem, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        hash = sb_scramble(hash + words[i]);
    }
    return hash;
}

bool sb_memo_recall(sb_memo *memo, const sb_problem *problem, uint64_t limit, sb_status *status,
                    sb_counts *counts) {
    if (!memo->slots) {
        return false;
    }
    const uint64_t hash = hash_of(problem);
    slot *set = memo->slots + hash % SET_COUNT * SET_SIZE;
    for (slot *found = set; found < set + SET_SIZE; found++) {
        const answer *known = found->answer;
        if (known && found->hash == hash && known->limit == limit &&
            sb_problems_equal(&known->problem, problem)) {
            found->worth += 2 * known->work;
            *status = known->status;
            counts->work = known->work;
            counts->layouts = known->layouts;
            for (int row = 0; row < problem->height; row++) {
                memcpy(counts->cells + sb_cell_at(0, row), known->cells + row * problem->width,
                       problem->width * sizeof(sb_count));
            }
            return true;
        }
    }
    return false;
}

void sb_memo_note(sb_memo *memo, const sb_problem *problem, uint64_t limit, sb_status status,
                  const sb_counts *counts) {
    if (counts->work < WORTH_NOTING) {
        return;
    }
    if (!memo->slots) {
        memo->slots = calloc(SET_COUNT * SET_SIZE, sizeof *memo->slots);
    }
    const size_t row_size = problem->width * sizeof(sb_count);
    answer *made = memo->slots ? malloc(sizeof *made + problem->height * row_size) : NULL;
    if (!made) {
        return;
    }
    *made = (answer){*problem, limit, counts->work, status, counts->layouts};
    for (int row = 0; row < problem->height; row++) {
        memcpy(made->cells + row * problem->width, counts->cells + sb_cell_at(0, row), row_size);
    }
    const uint64_t hash = hash_of(problem);
    slot *set = memo->slots + hash % SET_COUNT * SET_SIZE;
    slot *least = set;
    for (slot *other = set; other < set + SET_SIZE; other++) {
        other->worth -= other->worth / 32;
        least = other->worth < least->worth ? other : least;
    }
    free(least->answer);
    *least = (slot){made, hash, counts->work};
}

void sb_memo_free(sb_memo *memo) {
    for (int i = 0; memo->slots && i < SET_COUNT * SET_SIZE; i++) {
        free(memo->slots[i].answer);
    }
    free(memo->slots);
}
