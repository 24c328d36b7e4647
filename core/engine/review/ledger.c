#include "review/ledger.h"

#include <math.h>

const char *const sb_ledger_line_words[SB_LEDGER_LINES] = {"hiding", "aiming", "first_move",
                                                           "luck"};

/* What the other lines leave of the margin, with the errors of all. A line that is not known lies
 * hidden in it. One seat's good luck is the other's bad. */
static void enter_luck(sb_ledger *ledger) {
    double rest = ledger->margin;
    for (sb_ledger_line line = SB_HIDING; line < SB_LUCK; line++) {
        const double first = ledger->reviews[SB_SEAT_A].lines[line];
        const double second = ledger->reviews[SB_SEAT_B].lines[line];
        rest -= (isnan(first) ? 0 : first) - (isnan(second) ? 0 : second);
        ledger->errors[SB_LUCK] =
            isnan(first - second) ? INFINITY : hypot(ledger->errors[SB_LUCK], ledger->errors[line]);
    }
    ledger->reviews[SB_SEAT_A].lines[SB_LUCK] = rest / 2;
    ledger->reviews[SB_SEAT_B].lines[SB_LUCK] = -rest / 2;
}

void sb_ledger_close(sb_ledger *ledger, const sb_position *game) {
    const sb_result result = game->turns.result;
    if (game->turns.end != SB_END_NONE && !isnan(ledger->margin)) {
        /* A race knows nothing of backfires, so it may miss what the shooting did. */
        ledger->margin = result == SB_DRAW     ? 0
                         : result == SB_A_WINS ? fmax(ledger->margin, 0.5)
                                               : fmin(ledger->margin, -0.5);
    }
    enter_luck(ledger);
    const bool won = sb_was_played_out(game) && sb_position_is_won(game) && !isnan(ledger->margin);
    ledger->decided_by = SB_LEDGER_LINES;
    double most = 0.15; /* less might be shown as 0.0 */
    for (sb_ledger_line line = SB_HIDING; won && line < SB_LEDGER_LINES; line++) {
        if (sb_ledger_lead(ledger, (sb_seat)result, line) > most) {
            most = sb_ledger_lead(ledger, (sb_seat)result, line);
            ledger->decided_by = most > ledger->errors[line] ? line : SB_LEDGER_LINES;
        }
    }
}
