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
        [SB_REFUSE_MALFORMED] = N_("that is not an action"),
        [SB_REFUSE_GAME_OVER] = N_("the game is already over"),
        [SB_REFUSE_OUT_OF_TURN] = N_("it is the other player's turn"),
        [SB_REFUSE_MUST_PLACE] = N_("the fleet must be placed first"),
        [SB_REFUSE_PLACED] = N_("the fleet is already placed"),
        [SB_REFUSE_MUST_FIRE] = N_("it is time to fire"),
        [SB_REFUSE_MUST_REVEAL] = N_("a mine was struck, so a ship's cell must be revealed first"),
        [SB_REFUSE_OFF_GRID] = N_("{place} is off the grid, which ends at {other}"),
        [SB_REFUSE_OVERLAP] = N_("{place} overlaps {other}"),
        [SB_REFUSE_TOUCHING] = N_("{place} touches {other}"),
        [SB_REFUSE_NO_SUCH_SHIP] =
            N_("{place} has length {number}, and the fleet has no such ship"),
        [SB_REFUSE_SPARE_SHIP] = N_("{place} is one ship of length {number} too many"),
        [SB_REFUSE_MISSING_SHIP] = N_("a ship of length {number} is missing"),
        [SB_REFUSE_SPARE_MINE] = N_("too many mines: this variant has {number}"),
        [SB_REFUSE_MISSING_MINE] = N_("too few mines: this variant has {number}"),
        [SB_REFUSE_ALREADY_SHOT] = N_("{place} has already been shot"),
        [SB_REFUSE_CALLED_TWICE] = N_("{place} is already in this volley"),
        [SB_REFUSE_VOLLEY_TOO_LONG] = N_("too many cells: this volley takes at most {number}"),
        [SB_REFUSE_VOLLEY_TOO_SHORT] = N_("too few cells: this volley takes at least {number}"),
        [SB_REFUSE_NOT_OWN_SHIP] = N_("{place} is not a cell of the player's own ships"),
        [SB_REFUSE_ALREADY_KNOWN] = N_("{place} is already hit or revealed"),
        [SB_REFUSE_TOO_MANY_HINTS] = N_("the limit of hints in one game is {number}"),
        [SB_REFUSE_WRONG_SHAPE] = N_("no ship of {number} has the shape of {place}"),
        [SB_REFUSE_ON_ISLAND] = N_("{place} lies on an island"),
        [SB_REFUSE_ISLAND] = N_("{place} is an island"),
        [SB_REFUSE_NEEDS_FORMAT] = N_("format {number} has no such event; write 'seabattle: 3'"),
        [SB_REFUSE_UNANSWERED] = N_("the shot at {place} has no answer yet"),
        [SB_REFUSE_UNTRUE] = N_("the answer at {place} is '{truth}', not '{claim}'"),
        [SB_REFUSE_UNTRUE_TOTALS] = N_("the totals have one '{claim}' too many"),
        [SB_REFUSE_NOT_IN_TOTALS] =
            N_("the answer at {place} is '{truth}', which is not among the totals"),
        [SB_REFUSE_NOT_POOLED] =
            N_("volleys are answered by totals, so {place} has no answer of its own"),
        [SB_REFUSE_BACKFIRE_UNTOLD] =
            N_("the mine at {place} backfires, and that needs an answer too"),
        [SB_REFUSE_SINKING_UNTOLD] = N_("these rules tell no sinkings, so the answer is a hit"),
        [SB_REFUSE_WHICH_SHIP] = N_("the answer must name the ship"),
        [SB_REFUSE_WHICH_CELLS] = N_("the answer must give the sunk ship's cells"),
        [SB_REFUSE_NOT_ITS_CELLS] = N_("{other} cannot be the ship that sank"),
        [SB_REFUSE_NOT_OVER] = N_("the game is not over, so {place} is fired"),
        [SB_REFUSE_KNOWN_WATER] = N_("{place} is too near a ship or mine to hold anything"),
        [SB_REFUSE_KNOWN_SHIP] = N_("{place} was revealed as a ship's cell"),
        [SB_REFUSE_NO_MINE_LEFT] = N_("no mine is left"),
        [SB_REFUSE_NONE_LEFT] = N_("that would sink {other}, and no such ship of {size} is left"),
        [SB_REFUSE_LABEL_SUNK] = N_("no ship '{label}' is left"),
        [SB_REFUSE_SIZE_SUNK] = N_("no ship of {size} is left"),
        [SB_REFUSE_TOO_LONG] = N_("{place} would be longer than any ship afloat"),
        [SB_REFUSE_MUST_SINK] = N_("{place} would be sunk, as no longer ship is afloat"),
        [SB_REFUSE_ONLY_BOATS] = N_("only ships of one cell are left, so a hit sinks one"),
        [SB_REFUSE_LAST_CELL] = N_("{place} would be the last cell of the last ship, which sinks"),
        [SB_REFUSE_NO_SHIP_THERE] = N_("no ship that is left can lie on {place} in that way"),
        [SB_REFUSE_OUT_OF_REACH] = N_("the ship '{label}' cannot lie on both {other} and {place}"),
        [SB_REFUSE_CRAMPED_HIT] = N_("there is no room left for the ship at {place}"),
        [SB_REFUSE_NO_ROOM] = N_("there is no room left for the ship of {size}"),
        [SB_REFUSE_NO_ROOM_NAMED] = N_("there is no room left for the ship '{label}'"),
        [SB_REFUSE_NO_ROOM_FOR_MINES] = N_("there is no room left for the mines"),
        [SB_REFUSE_NO_ROOM_FOR_ALL] = N_("there is no room left for the whole fleet"),
        [SB_REFUSE_NO_LAYOUT] = N_("no fleet fits that and all that was told before"),
        [SB_REFUSE_EARLY_SHOWING] = N_("a fleet is shown only after the end"),
        [SB_REFUSE_NOT_HIDDEN] = N_("that seat has no hidden fleet to show"),
        [SB_REFUSE_BROKEN_SEAL] = N_("this fleet and salt are not the ones that were sealed"),
        [SB_REFUSE_NEEDS_SALT] = N_("a sealed fleet is shown with its salt"),
        [SB_REFUSE_SPARE_SALT] = N_("only a sealed fleet has a salt"),
        [SB_REFUSE_OWES_NOTHING] =
            N_("only a sealed seat that owes an answer or a showing can be unproven"),
        [SB_REFUSE_NOT_AWAITED] = N_("only a seat that the game waits for can be absent"),
        [SB_REFUSE_DEAD_END] = N_("no room was found for the rest; take a ship back"),
        [SB_REFUSE_ON_PAPER] = N_("the fleet is on paper, so chance cannot choose for it"),
        [SB_REFUSE_NO_HINTS] = N_("there are no hints in a game with someone elsewhere"),
        [SB_REFUSE_NO_PENCIL] = N_("what lies on {place} is already known"),
        [SB_REFUSE_NO_CALL] = N_("no shot waits for this player's answer"),
        [SB_REFUSE_NOT_CALLED] = N_("{place} is not in this volley"),
        [SB_REFUSE_LATE_MINE] = N_("mines are told first, by their cells"),
        [SB_REFUSE_SPARE_ANSWER] = N_("too many answers: the number still wanted is {number}"),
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
    return sb_fail(error, SB_ILLEGAL, "%s", text);
}
