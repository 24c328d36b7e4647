#include "tui/widgets/choices.h"

#include <stdio.h>

enum { NUMBERED = 9 };

int tui_choices_add(tui_choices *choices, const char *label) {
    const int index = choices->count;
    if (index == TUI_MOST_CHOICES) {
        return -1;
    }
    const char number[] = {(char)('1' + index), ' ', '\0'};
    snprintf(choices->labels[index], sizeof choices->labels[index], " %s%s ",
             index < NUMBERED ? number : "", label);
    return choices->count++;
}

void tui_choices_draw(const tui_choices *choices, tui_box *box) {
    tui_box places[TUI_MOST_CHOICES];
    tui_box next = {.height = 1};
    int skipped = 0;
    for (int i = 0; i < choices->count; i++) {
        next.width = tui_min(box->width, tui_width(choices->labels[i]));
        if (next.x + next.width > box->width) {
            next.y++;
            next.x = 0;
        }
        skipped = i == choices->selected ? tui_max(0, next.y - box->height + 1) : skipped;
        places[i] = next;
        next.x += next.width + 1;
    }
    const tui_box rows = tui_cut_top(box, next.y + 1);
    for (int i = 0; i < choices->count; i++) {
        const tui_box at = {rows.y + places[i].y - skipped, rows.x + places[i].x, 1,
                            places[i].width};
        if (tui_box_has(rows, at.y, at.x)) {
            const bool selected = i == choices->selected;
            tui_put(at.y, at.x, at.width, tui_style_of(selected ? TUI_SELECTED : TUI_BAR),
                    choices->labels[i]);
            tui_put(at.y, at.x, selected, tui_style_of(TUI_SELECTED),
                    selected ? tui_glyph("›", ">") : "");
            tui_button(at, TUI_FIRST_CHOICE + i);
        }
    }
}

int tui_choices_take(tui_choices *choices, int key) {
    if (key == TUI_RIGHT || key == TUI_DOWN) {
        choices->selected = (choices->selected + 1) % choices->count;
    } else if (key == TUI_LEFT || key == TUI_UP) {
        choices->selected = (choices->selected > 0 ? choices->selected : choices->count) - 1;
    }
    const int index = key == TUI_ENTER                     ? choices->selected
                      : key >= '1' && key < '1' + NUMBERED ? key - '1'
                                                           : key - TUI_FIRST_CHOICE;
    return index >= 0 && index < choices->count ? index : -1;
}
