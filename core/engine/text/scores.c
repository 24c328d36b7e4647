#include "text/scores.h"

#include "text/figures.h"
#include "text/text.h"

#include <stdio.h>

const char *text_score_label(text_score_row row) {
    static const char *const labels[TEXT_SCORE_ROWS] = {
        N_("Shots"), N_("Hits"), N_("Accuracy"), N_("Extra hits"), N_("Wasted"), N_("Hints")};
    return _(labels[row]);
}

sb_name text_score_figure(const sb_score *score, text_score_row row) {
    sb_name figure = {"-"};
    if (row == TEXT_ACCURACY || row == TEXT_LUCK) {
        return score->shots == 0  ? figure
               : row == TEXT_LUCK ? text_luck(score->luck, score->exact)
                                  : text_percent(score->accuracy, score->exact);
    }
    const int counts[TEXT_SCORE_ROWS] = {[TEXT_SHOTS] = score->shots,
                                         [TEXT_HITS] = score->hits,
                                         [TEXT_WASTED] = score->wasted,
                                         [TEXT_HINTS] = score->hints};
    snprintf(figure.text, sizeof figure.text, "%d", counts[row]);
    return figure;
}

const char *text_score_note(int index, bool exact) {
    static const char *const notes[] = {
        N_("Accuracy compares each shot's chance with the best one's."),
        N_("Extra hits are those beyond the expected."), N_("Figures with ~ are estimates.")};
    return index < (int)SB_COUNT_OF(notes) - exact ? _(notes[index]) : NULL;
}
