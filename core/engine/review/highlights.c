#include "review/highlights.h"

static const sb_volley_review *volley_of(const sb_analysis *analysis, int seat, int event) {
    const sb_volley_review *volley = sb_analysis_volley(analysis, event);
    return volley && (seat == SB_EITHER_SEAT || seat == (int)volley->seat) ? volley : NULL;
}

const sb_judgement *sb_worst_shot(const sb_volley_review *volley) {
    const sb_judgement *worst = &volley->shots[0].judged;
    for (int i = 1; i < volley->shot_count; i++) {
        worst = volley->shots[i].judged.cost > worst->cost ? &volley->shots[i].judged : worst;
    }
    return worst;
}

int sb_costliest_shots(const sb_analysis *analysis, int seat, sb_costly_shot shots[SB_COSTLIEST]) {
    int count = 0;
    for (int event = 0; event < sb_analysis_progress(analysis); event++) {
        const sb_volley_review *volley = volley_of(analysis, seat, event);
        for (int i = 0; volley && i < volley->shot_count; i++) {
            const sb_judgement *judged = &volley->shots[i].judged;
            if (judged->grade < SB_GRADE_INACCURATE ||
                (count == SB_COSTLIEST && judged->cost <= shots[count - 1].judged.cost)) {
                continue;
            }
            count += count < SB_COSTLIEST;
            int at = count - 1;
            for (; at > 0 && shots[at - 1].judged.cost < judged->cost; at--) {
                shots[at] = shots[at - 1];
            }
            shots[at] = (sb_costly_shot){event, *judged};
        }
    }
    return count;
}

int sb_next_mistake(const sb_analysis *analysis, int seat, int event, int step) {
    const int end = sb_analysis_progress(analysis);
    for (event = step < 0 && event > end ? end - 1 : event + step; event >= 0 && event < end;
         event += step) {
        const sb_volley_review *volley = volley_of(analysis, seat, event);
        if (volley && sb_worst_shot(volley)->grade >= SB_GRADE_MISTAKE) {
            return event;
        }
    }
    return SB_NO_EVENT;
}

sb_turning_point sb_find_turning_point(const sb_analysis *analysis, sb_seat seat) {
    sb_turning_point found = {.event = SB_NO_EVENT};
    double before = 0.5;
    for (int event = 0; event < sb_analysis_progress(analysis); event++) {
        const sb_volley_review *volley = sb_analysis_volley(analysis, event);
        const double after = !volley                ? before
                             : volley->seat == seat ? volley->win
                                                    : 1 - volley->win;
        if (after - before > found.after - found.before) {
            found = (sb_turning_point){event, before, after};
        }
        before = after;
    }
    return found;
}
