#include "tui/widgets/list.h"

#include "text/text.h"

#include <stdio.h>

enum { DETAIL_ROWS = 3, MARGIN = 2, LEAST_LABEL = 12, LEAST_ROWS = 2 };

/* Where the last frame put things. */
typedef struct layout {
    tui_box rows;
    int value_x;
    int value_end; /* of the selected row */
    bool adjustable;
} layout;

static void describe(const tui_list *list, int index, tui_row *row) {
    sb_buffer_clear(&row->label);
    sb_buffer_clear(&row->value);
    sb_buffer_clear(&row->detail);
    row->adjustable = false;
    list->describe(list->context, index, row);
}

/* Labels get what they need, but leave the values up to half. */
static int label_width(const tui_list *list, tui_box rows, tui_row *row) {
    int labels = LEAST_LABEL;
    int values = 0;
    for (int i = 0; i < rows.height; i++) {
        describe(list, list->first + i, row);
        const int value = tui_width(sb_buffer_string(&row->value));
        labels = value > 0 ? tui_max(labels, tui_width(sb_buffer_string(&row->label))) : labels;
        values = tui_max(values, value);
    }
    const int room = rows.width - 3 * MARGIN - 2;
    return tui_min(labels, room - tui_min(values, room / 2));
}

/* Returns the column after the value. */
static int draw_row(const tui_row *row, tui_box box, int value_x, bool selected) {
    const tui_style style = tui_style_of(selected ? TUI_SELECTED : TUI_PLAIN);
    const int end = box.x + box.width - MARGIN;
    if (selected) {
        tui_fill(box, style);
        tui_put(box.y, box.x, 1, style, tui_glyph("›", ">"));
    }
    const int label_end = row->value.size > 0 ? value_x - MARGIN - 1 : end;
    tui_put(box.y, box.x + MARGIN, label_end - box.x - MARGIN, style,
            sb_buffer_string(&row->label));
    const int used =
        tui_put(box.y, value_x, end - value_x,
                selected ? style : tui_style_of(row->adjustable ? TUI_ACCENT : TUI_FAINT),
                sb_buffer_string(&row->value));
    if (selected && row->adjustable) {
        tui_put(box.y, value_x - 2, 1, style, tui_glyph("←", "<"));
        tui_put(box.y, value_x + used + 1, 1, style, tui_glyph("→", ">"));
    }
    return value_x + used;
}

static tui_keys list_keys(const tui_list *list, bool adjustable) {
    tui_keys keys = {0};
    tui_keys_add_group(&keys, tui_glyph("↑↓", _("Up, Down")), _("move"));
    if (adjustable) {
        tui_keys_add_group(&keys, tui_glyph("←→", _("Left, Right")), _("change"));
    }
    if (!list->only_shows) {
        tui_keys_add(&keys, TUI_ENTER, _("choose"));
    }
    tui_keys_add(&keys, TUI_ESCAPE, list->leaving ? list->leaving : _("back"));
    return keys;
}

static layout draw(tui_list *list, tui_row *row) {
    describe(list, list->selected, row);
    layout made = {.adjustable = row->adjustable};
    const tui_keys keys = list_keys(list, row->adjustable);
    tui_box body = tui_column(tui_frame(list->title, "", &keys));
    if (list->draw_banner) {
        /* It may have the blank row above the list too. */
        const int room = body.height - DETAIL_ROWS;
        const int rows = tui_max(room - list->count, tui_min(list->banner_rows, room - LEAST_ROWS));
        tui_box spare = {body.y - 1, body.x, rows, body.width};
        list->draw_banner(list->context, list->selected, &spare);
        tui_cut_top(&body, spare.y - body.y);
    }
    made.rows = tui_cut_top(&body, tui_min(list->count, body.height - DETAIL_ROWS - 1));
    list->first = tui_clamp(list->first, list->selected - made.rows.height + 1, list->selected);
    list->first = tui_clamp(list->first, 0, list->count - made.rows.height);
    const tui_box gap = tui_cut_top(&body, 1);
    if (made.rows.height < list->count) {
        char place[32];
        snprintf(place, sizeof place, "%d/%d", list->selected + 1, list->count);
        tui_put_right(gap, TUI_FAINT, place);
    }
    const bool noted = list->note.text.size > 0;
    tui_wrap((tui_box){body.y, body.x + MARGIN, body.height, body.width - 2 * MARGIN}, 0,
             noted ? list->note.role : TUI_FAINT,
             sb_buffer_string(noted ? &list->note.text : &row->detail));
    made.value_x = made.rows.x + 2 * MARGIN + 1 + label_width(list, made.rows, row);
    for (int i = 0; i < made.rows.height; i++) {
        const bool selected = list->first + i == list->selected;
        describe(list, list->first + i, row);
        const int end = draw_row(row, (tui_box){made.rows.y + i, made.rows.x, 1, made.rows.width},
                                 made.value_x, selected);
        made.value_end = selected ? end : made.value_end;
    }
    return made;
}

static int point(tui_list *list, const layout *made, tui_input input) {
    if (!tui_box_has(made->rows, input.y, input.x)) {
        return TUI_NO_KEY;
    }
    const int index = list->first + input.y - made->rows.y;
    const bool has_arrows = made->adjustable && index == list->selected;
    list->selected = index;
    if (input.key == TUI_HOVER) {
        return TUI_NO_KEY;
    }
    if (has_arrows && input.x >= made->value_x - 3 && input.x < made->value_x) {
        return TUI_LEFT;
    }
    return has_arrows && input.x >= made->value_end && input.x < made->value_end + 3 ? TUI_RIGHT
                                                                                     : TUI_ENTER;
}

static int selection_after(const tui_list *list, int key, int screenful) {
    switch (key) {
    case TUI_UP:
        return (list->selected + list->count - 1) % list->count;
    case TUI_DOWN:
    case TUI_TAB:
        return (list->selected + 1) % list->count;
    case TUI_WHEEL_UP:
    case TUI_WHEEL_DOWN:
        return list->selected + (key == TUI_WHEEL_UP ? -1 : 1);
    case TUI_PAGE_UP:
    case TUI_PAGE_DOWN:
        return list->selected + (key == TUI_PAGE_UP ? -screenful : screenful);
    case TUI_HOME:
    case TUI_END:
        return key == TUI_HOME ? 0 : list->count;
    default:
        return list->selected;
    }
}

int tui_list_run(tui_list *list) {
    tui_row row = {0};
    int key = TUI_NO_KEY;
    bool busy = list->work;
    for (bool chosen = false; !chosen && !tui_leaving();) {
        list->selected = tui_clamp(list->selected, 0, list->count - 1);
        const layout made = draw(list, &row);
        const tui_input input = tui_read(busy ? 0 : TUI_FOREVER);
        busy =
            list->work && (input.key != TUI_TIMEOUT || list->work(list->context, list->selected));
        if (tui_is_deliberate(input.key)) {
            sb_buffer_clear(&list->note.text);
        }
        key = input.key == TUI_HOVER || input.key == TUI_CLICK ? point(list, &made, input)
              : input.key == ' '                               ? TUI_ENTER
                                                               : tui_as_command(input.key);
        list->selected = selection_after(list, key, made.rows.height);
        chosen = key == TUI_ESCAPE || (key == TUI_ENTER && !list->only_shows) ||
                 (made.adjustable && (key == TUI_LEFT || key == TUI_RIGHT));
    }
    sb_buffer_free(&row.label);
    sb_buffer_free(&row.value);
    sb_buffer_free(&row.detail);
    return tui_leaving() ? TUI_ESCAPE : key;
}

void tui_list_free(tui_list *list) {
    sb_buffer_free(&list->note.text);
}
