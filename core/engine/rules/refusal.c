#include "rules/refusal.h"

#include "base/error.h"
#include "rules/grid.h"

#include <stdio.h>
#include <string.h>

sb_refusal sb_refusal_off_grid(const sb_ruleset *rules, sb_piece place) {
    const sb_cell last = sb_cell_at(rules->width - 1, rules->height - 1);
    return (sb_refusal){.kind = SB_REFUSE_OFF_GRID, .place = place, .other = sb_one_cell(last)};
}

sb_refusal sb_refusal_untrue(const sb_ruleset *rules, const sb_reply *claim,
                             const sb_reply *truth) {
    sb_refusal untrue = {.kind = SB_REFUSE_UNTRUE,
                         .place = sb_one_cell(truth->cell),
                         .rules = rules,
                         .claim = *claim,
                         .truth = *truth};
    if (claim->pooled && truth->pooled) {
        untrue.kind =
            claim->answer == SB_UNANSWERED ? SB_REFUSE_UNANSWERED : SB_REFUSE_UNTRUE_TOTALS;
        /* As a file spells it: the cells imply the label. */
        untrue.claim.label = claim->ship.size > 0 && !sb_size_is_shared(rules, claim->ship.size)
                                 ? SB_NO_KIND
                                 : claim->label;
        return untrue;
    }
    untrue.kind = claim->pooled ? SB_REFUSE_NOT_IN_TOTALS : SB_REFUSE_UNTRUE;
    /* Only the first detail that tells the two apart is given: answer, cells or label. */
    const bool alike =
        claim->answer == truth->answer && sb_struck_answer(claim) == sb_struck_answer(truth);
    const bool cells = alike && claim->ship.size > 0 && !sb_pieces_equal(claim->ship, truth->ship);
    if (!cells) {
        untrue.claim.ship = untrue.truth.ship = (sb_piece){0};
    }
    if (!alike || cells) {
        untrue.claim.label = untrue.truth.label = SB_NO_KIND;
    }
    return untrue;
}

const char *sb_refusal_pattern(sb_refusal_kind kind) {
    static const char *const patterns[] = {
#define REFUSAL(kind, pattern) pattern,
#include "rules/refusal_list.h"
#undef REFUSAL
    };
    return patterns[kind];
}

static bool take_field(const char **pattern, const char *field) {
    const bool found = strncmp(*pattern, field, strlen(field)) == 0;
    *pattern += found ? strlen(field) : 0;
    return found;
}

/* "mine/sunk (A3-C3 Cruiser)" */
static void name_reply(const sb_refusal *refusal, const sb_reply *reply, sb_namer namer, char *out,
                       size_t capacity) {
    const bool backfires = reply->backfire != SB_UNFIRED && reply->backfire != SB_UNANSWERED;
    const bool cells = reply->ship.size > 0;
    const bool label = reply->label != SB_NO_KIND;
    snprintf(out, capacity, "%s%s%s%s%s%s%s%s", namer.answer((sb_answer)reply->answer),
             backfires ? "/" : "", backfires ? namer.answer((sb_answer)reply->backfire) : "",
             cells || label ? " (" : "", cells ? namer.piece(namer.context, reply->ship).text : "",
             cells && label ? " " : "", label ? namer.label(refusal->rules, reply->label).text : "",
             cells || label ? ")" : "");
}

void sb_refusal_format(const sb_refusal *refusal, const char *pattern, sb_namer namer, char *out,
                       size_t capacity) {
    /* {size} is the number as a word, but only in English: other languages would inflect it. */
    static const char *const sizes[] = {"one", "two",   "three", "four", "five",
                                        "six", "seven", "eight", "nine"};
    const bool english = refusal->number >= 1 && refusal->number <= (int)SB_COUNT_OF(sizes) &&
                         strcmp(pattern, sb_refusal_pattern(refusal->kind)) == 0;
    size_t used = 0;
    while (*pattern) {
        char part[3 * sizeof(sb_name)] = "";
        if (take_field(&pattern, "{place}")) {
            stpcpy(part, namer.piece(namer.context, refusal->place).text);
        } else if (take_field(&pattern, "{other}")) {
            stpcpy(part, namer.piece(namer.context, refusal->other).text);
        } else if (english && take_field(&pattern, "{size}")) {
            stpcpy(part, sizes[refusal->number - 1]);
        } else if (take_field(&pattern, "{number}") || take_field(&pattern, "{size}")) {
            snprintf(part, sizeof part, "%d", refusal->number);
        } else if (take_field(&pattern, "{label}")) {
            stpcpy(part, namer.label(refusal->rules, refusal->claim.label).text);
        } else if (take_field(&pattern, "{claim}")) {
            name_reply(refusal, &refusal->claim, namer, part, sizeof part);
        } else if (take_field(&pattern, "{truth}")) {
            name_reply(refusal, &refusal->truth, namer, part, sizeof part);
        } else {
            part[0] = *pattern++;
        }
        const size_t size = strlen(part);
        if (used + size >= capacity) {
            break;
        }
        memcpy(out + used, part, size);
        used += size;
    }
    out[used] = '\0';
}

static sb_name latin_piece(const void *context, sb_piece piece) {
    (void)context;
    return sb_piece_name(piece);
}

static const char *english_answer(sb_answer answer) {
    return sb_answer_words[answer];
}

sb_status sb_refusal_fail(const sb_refusal *refusal, sb_error *error) {
    char text[sizeof error->message];
    sb_refusal_format(refusal, sb_refusal_pattern(refusal->kind),
                      (sb_namer){latin_piece, english_answer, sb_label_name, NULL}, text,
                      sizeof text);
    return sb_fail(error, refusal->kind == SB_REFUSE_NO_MEMORY ? SB_NO_MEMORY : SB_ILLEGAL, "%s",
                   text);
}
