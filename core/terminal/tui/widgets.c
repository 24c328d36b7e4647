#include "tui/widgets.h"

#include "base/utf8.h"
#include "text/words.h"

#include <errno.h>
#include <glob.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void tui_chart_bar(tui_box box, int column, double value, tui_role role) {
    static const char *const lower[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const int half = box.height / 2;
    /* Even a bar of nothing shows, so that the middle line does. */
    int eighths = tui_clamp((int)(fabs(value) * half * 8 + 0.5), 1, half * 8);
    for (int row = 0; eighths > 0 && half > 0; row++, eighths -= 8) {
        const int part = tui_min(eighths, 8);
        /* There are no upper eighths, but the lower ones reversed. */
        const char *glyph =
            tui_glyph(lower[value >= 0 || part == 8 ? part : 8 - part], part > 4     ? "|"
                                                                        : value >= 0 ? "."
                                                                                     : "'");
        tui_style style = tui_style_of(role);
        style.emphasis = value < 0 && part < 8 && glyph[1] ? TUI_REVERSE : 0;
        tui_put_styled(box.y + (value >= 0 ? half - 1 - row : half + row), box.x + column, 1, style,
                       glyph);
    }
}

/* ---- Buttons ---- */

enum { NUMBERED = 9 };

int tui_choices_add(tui_choices *choices, const char *label) {
    const int index = choices->count;
    if (index == TUI_MOST_CHOICES) {
        return -1;
    }
    choices->labels[index] = index < NUMBERED ? console_format(" %d %s ", index + 1, label)
                                              : console_format(" %s ", label);
    return choices->count++;
}

/* Takes its rows off `box`, and scrolls to the selected one if they do not all fit. */
static void draw_choices(const tui_choices *choices, tui_box *box) {
    tui_box places[TUI_MOST_CHOICES];
    tui_shelf shelf = {.box = *box, .gap = 1};
    int skipped = 0;
    for (int i = 0; i < choices->count; i++) {
        places[i] = tui_shelve(&shelf, tui_min(box->width, console_width(choices->labels[i])), 1);
        skipped = i == choices->selected ? tui_max(0, shelf.row - box->height + 1) : skipped;
    }
    const tui_box rows = tui_cut_top(box, shelf.row + 1);
    for (int i = 0; i < choices->count; i++) {
        const tui_box at = {places[i].y - skipped, places[i].x, 1, places[i].width};
        if (tui_box_has(rows, at.y, at.x)) {
            const bool selected = i == choices->selected;
            tui_put(at.y, at.x, at.width, selected ? TUI_SELECTED : TUI_BAR, choices->labels[i]);
            tui_put(at.y, at.x, selected, TUI_SELECTED, selected ? tui_glyph("›", ">") : "");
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

/* ---- Typed text ---- */

void tui_field_edit(char *text, size_t capacity, int key) {
    const size_t size = strlen(text);
    char bytes[5] = "";
    if (key == TUI_CONTROL_U || key == TUI_BACKSPACE) {
        text[key == TUI_BACKSPACE && size > 0 ? sb_utf8_valid_prefix(text, size - 1) : 0] = '\0';
    } else if (tui_is_character(key) && !sb_is_control((uint32_t)key)) {
        sb_utf8_encode(bytes, (uint32_t)key);
        snprintf(text + size, capacity - size, "%s", size + strlen(bytes) < capacity ? bytes : "");
    }
}

/* As much of the text's end as fits in `width` columns. */
static const char *end_of_field(const char *text, int width) {
    for (int excess = console_width(text) - width; *text && excess > 0;) {
        const console_cluster first = console_first_cluster(text);
        excess -= first.width;
        text += first.size;
    }
    return text;
}

bool tui_ask_text(const char *title, const char *question, const char *complaint, char *text,
                  size_t capacity) {
    const tui_keys keys = {
        {{TUI_ENTER, _("accept")}, {TUI_CONTROL_U, _("clear")}, {TUI_ESCAPE, _("back")}}};
    while (!tui_leaving()) {
        tui_box body = tui_column(tui_frame(title, "", &keys));
        tui_flow(&body, TUI_PLAIN, question);
        tui_cut_top(&body, 1);
        tui_box field = tui_cut_top(&body, 1);
        tui_fill(field, tui_style_of(TUI_BAR));
        tui_put_left(&field, TUI_BAR, console_format(" %s_", end_of_field(text, field.width - 3)));
        tui_cut_top(&body, 1);
        tui_flow(&body, TUI_BAD, complaint);
        const int key = tui_read(TUI_FOREVER).key;
        if (key == TUI_ENTER || key == TUI_ESCAPE) {
            return key == TUI_ENTER;
        }
        tui_field_edit(text, capacity, key);
    }
    return false;
}

const char *tui_ask_path(const char *title) {
    char typed[PATH_MAX] = "";
    if (!tui_ask_text(title, _("Type the file's path."), "", typed, sizeof typed) || !*typed) {
        return NULL;
    }
    const char *home = getenv("HOME");
    const bool from_home = home && typed[0] == '~' && (typed[1] == '/' || !typed[1]);
    sb_buffer *path = console_text();
    sb_buffer_text(path, from_home ? home : "");
    console_encode(path, typed + from_home);
    return path->failed ? NULL : path->bytes;
}

void tui_prompt_draw(tui_box *box, tui_prompt prompt) {
    const int half = box->width / 2;
    const bool typing = prompt.typed && *prompt.typed;
    tui_box right = {box->y, box->x + half, box->height, box->width - half};
    tui_put_right(&right, typing ? TUI_SELECTED : TUI_WARNING,
                  typing ? console_format(" %s_ ", end_of_field(prompt.typed, half - 3))
                         : prompt.aside);
    const tui_box left = {box->y, box->x, tui_min(box->height, TUI_HEADLINE_ROWS),
                          half + right.width - 2};
    tui_cut_top(box, tui_min(left.height, tui_wrap(left, 0, TUI_STRONG, prompt.headline)));
    /* The choices stay in one place, whatever is said under them. */
    if (prompt.choices) {
        const int spared = tui_cut_bottom(box, box->height > 1).height;
        draw_choices(prompt.choices, box);
        box->height += spared;
    }
    (prompt.hides_note ? tui_flow : tui_flow_note_or)(
        box, TUI_ACCENT, prompt.advice && *prompt.advice ? prompt.advice : "\n");
}

/* ---- Lists ---- */

enum { DETAIL_ROWS = 3, MARGIN = 2, LEAST_LABEL = 12, LEAST_ROWS = 2 };

static tui_row describe(const tui_list *list, int index) {
    const tui_row row = list->describe(list->context, index);
    return (tui_row){row.label ? row.label : "", row.value ? row.value : "",
                     row.detail ? row.detail : "", row.adjustable};
}

/* Labels get what they need, but leave the values up to half. */
static int label_width(const tui_list *list, tui_box rows) {
    int labels = LEAST_LABEL;
    int values = 0;
    for (int i = 0; i < rows.height; i++) {
        const tui_row row = describe(list, list->first + i);
        labels = *row.value ? tui_max(labels, console_width(row.label)) : labels;
        values = tui_max(values, console_width(row.value));
    }
    const int room = rows.width - 3 * MARGIN - 2;
    return tui_min(labels, room - tui_min(values, room / 2));
}

static void draw_row(tui_row row, tui_box box, int value_x, bool selected) {
    const tui_role role = selected ? TUI_SELECTED : TUI_PLAIN;
    const int end = box.x + box.width - MARGIN;
    if (selected) {
        tui_fill(box, tui_style_of(role));
        tui_put(box.y, box.x, 1, role, tui_glyph("›", ">"));
    }
    const int label_end = *row.value ? value_x - MARGIN - 1 : end;
    tui_put(box.y, box.x + MARGIN, label_end - box.x - MARGIN, role, row.label);
    const int used = tui_put(box.y, value_x, end - value_x,
                             selected         ? role
                             : row.adjustable ? TUI_ACCENT
                                              : TUI_FAINT,
                             row.value);
    if (selected && row.adjustable) {
        tui_put(box.y, value_x - 2, 1, role, tui_glyph("←", "<"));
        tui_put(box.y, value_x + used + 1, 1, role, tui_glyph("→", ">"));
        tui_button((tui_box){box.y, value_x - 3, 1, 3}, TUI_LEFT);
        tui_button((tui_box){box.y, value_x + used, 1, 3}, TUI_RIGHT);
    }
}

/* Returns where the rows are. */
static tui_box draw_list(tui_list *list, tui_row chosen) {
    const tui_keys keys = {{{TUI_UP_DOWN, _("move")},
                            {TUI_LEFT_RIGHT, chosen.adjustable ? _("change") : NULL},
                            {TUI_ENTER, list->only_shows ? NULL : _("choose")},
                            {TUI_ESCAPE, list->leaving ? list->leaving : _("back")}}};
    tui_box body = tui_column(tui_frame(list->title, "", &keys));
    if (list->draw_banner) {
        /* It may have the blank row above the list too. */
        const int room = body.height - DETAIL_ROWS;
        const int rows = tui_max(room - list->count, tui_min(list->banner_rows, room - LEAST_ROWS));
        tui_box spare = {body.y - 1, body.x, rows, body.width};
        list->draw_banner(list->context, list->selected, &spare);
        tui_cut_top(&body, spare.y - body.y);
    }
    const tui_box rows = tui_cut_top(&body, tui_min(list->count, body.height - DETAIL_ROWS - 1));
    list->first = tui_scroll_to(list->first, rows.height, list->count, list->selected);
    tui_box foot = tui_cut_top(&body, 1);
    tui_put_right(
        &foot, TUI_FAINT,
        rows.height < list->count ? console_format("%d/%d", list->selected + 1, list->count) : "");
    tui_flow_note_or(&(tui_box){body.y, body.x + MARGIN, body.height, body.width - 2 * MARGIN},
                     TUI_FAINT, chosen.detail);
    const int value_x = rows.x + 2 * MARGIN + 1 + label_width(list, rows);
    for (int i = 0; i < rows.height; i++) {
        draw_row(describe(list, list->first + i), (tui_box){rows.y + i, rows.x, 1, rows.width},
                 value_x, list->first + i == list->selected);
    }
    return rows;
}

int tui_list_run(tui_list *list) {
    for (bool busy = list->work; !tui_leaving();) {
        list->selected = tui_clamp(list->selected, 0, list->count - 1);
        const tui_row chosen = describe(list, list->selected);
        const tui_box rows = draw_list(list, chosen);
        const tui_input input = tui_read(busy ? 0 : TUI_FOREVER);
        busy =
            list->work && (input.key != TUI_TIMEOUT || list->work(list->context, list->selected));
        int key = input.key == ' '       ? TUI_ENTER
                  : input.key == TUI_TAB ? TUI_DOWN
                                         : tui_as_command(input.key);
        if ((key == TUI_HOVER || key == TUI_CLICK) && tui_box_has(rows, input.y, input.x)) {
            list->selected = list->first + input.y - rows.y;
            key = key == TUI_CLICK ? TUI_ENTER : key;
        }
        list->selected += tui_scroll_step(key, 1, rows.height, list->count);
        if (key == TUI_UP || key == TUI_DOWN) {
            list->selected = (list->selected + list->count) % list->count;
        }
        if (key == TUI_ESCAPE || (key == TUI_ENTER && !list->only_shows) ||
            (chosen.adjustable && (key == TUI_LEFT || key == TUI_RIGHT))) {
            return key;
        }
    }
    return TUI_ESCAPE;
}

/* ---- Pages ---- */

tui_paragraph *tui_page_add(tui_page *page, tui_role role, const char *text) {
    page->count = tui_min(page->count + 1, TUI_MOST_PARAGRAPHS);
    page->paragraphs[page->count - 1] = (tui_paragraph){.role = role, .text = text};
    return &page->paragraphs[page->count - 1];
}

/* Returns how many lines the page has. */
static int draw_paragraphs(const tui_page *page, tui_box box, int skipped) {
    int terms = 0;
    for (const tui_paragraph *each = page->paragraphs; each < page->paragraphs + page->count;
         each++) {
        terms = tui_clamp(each->term ? console_width(each->term) : 0, terms, box.width / 2);
    }
    int line = 0;
    for (int i = 0; i < page->count; i++) {
        const tui_paragraph *paragraph = &page->paragraphs[i];
        const int indent = paragraph->term          ? terms + 2
                           : paragraph->draw_sample ? TUI_SAMPLE_WIDTH + 2
                                                    : 0;
        const int row = line - skipped;
        if (row >= 0 && row < box.height && paragraph->term) {
            tui_put(box.y + row, box.x, terms, TUI_STRONG, paragraph->term);
        } else if (row >= 0 && row < box.height && paragraph->draw_sample) {
            paragraph->draw_sample(box.y + row, box.x, paragraph->sample);
        }
        const tui_box text = {box.y, box.x + indent, box.height, box.width - indent};
        line += tui_max(1, tui_wrap(text, -row, paragraph->role, paragraph->text));
    }
    return line;
}

static int key_meant(const tui_page *page, int typed) {
    const uint32_t lower = text_lower((uint32_t)typed);
    const int latin = tui_as_latin(typed);
    if (tui_keys_have(&page->keys, TUI_YES) &&
        (latin == 'y' || latin == 'n' || lower == U'д' || lower == 'j')) {
        return lower == U'н' || latin == 'n' ? TUI_NO : TUI_YES;
    }
    return tui_keys_have(&page->keys, latin) ? latin : tui_as_command(typed);
}

int tui_page_run(const tui_page *page) {
    int skipped = 0;
    while (!tui_leaving()) {
        tui_box body = tui_column(tui_frame(page->title, "", &page->keys));
        tui_box foot = tui_cut_bottom(&body, 1);
        const int lines = draw_paragraphs(page, (tui_box){.width = body.width}, 0);
        skipped = tui_clamp(skipped, 0, lines - body.height);
        draw_paragraphs(page, body, skipped);
        if (skipped + body.height < lines) {
            tui_button(foot, TUI_PAGE_DOWN);
            tui_put_right(&foot, TUI_WARNING, tui_glyph(" ↓", " v"));
            tui_put_right(&foot, TUI_WARNING, _("more"));
        }
        const int key = key_meant(page, tui_read(TUI_FOREVER).key);
        if (key == TUI_ESCAPE || tui_keys_have(&page->keys, key)) {
            return key;
        }
        skipped += tui_scroll_step(key == ' ' ? TUI_PAGE_DOWN : key, 3, body.height - 1, lines);
    }
    return TUI_ESCAPE;
}

int tui_page_read(tui_page *page) {
    tui_keys_add(&page->keys, TUI_UP_DOWN, _("scroll"));
    tui_keys_add(&page->keys, TUI_ENTER, _("back"));
    return tui_page_run(page);
}

void tui_page_tell(const char *title, tui_role role, const char *headline, const char *text) {
    tui_page page = {.title = title};
    tui_page_add(&page, role, headline);
    tui_page_add(&page, TUI_PLAIN, console_format("\n%s", text));
    tui_page_read(&page);
}

/* ---- Files ---- */

/* The row to type a path in comes before those that were found. */
typedef struct browser {
    const char *pattern;
    char folder[PATH_MAX];
    glob_t found;
} browser;

/* On failure the browser stays where it is. */
static void enter_folder(browser *work, const char *folder, tui_list *list) {
    char resolved[PATH_MAX];
    if (!realpath(console_format("%s/", folder), resolved) || access(resolved, R_OK | X_OK) != 0) {
        tui_note_say(TUI_BAD, console_format("%s: %s", folder, strerror(errno)));
        return;
    }
    snprintf(work->folder, sizeof work->folder, "%s/", resolved[1] ? resolved : "");
    sb_buffer *quoted = console_text();
    for (const char *at = work->folder; *at; at++) {
        sb_buffer_printf(quoted, strchr("*?[\\", *at) ? "\\%c" : "%c", *at);
    }
    const char *const patterns[] = {"../", "*/", work->pattern};
    globfree(&work->found);
    for (size_t i = 0; i < SB_COUNT_OF(patterns); i++) {
        glob(console_format("%s%s", sb_buffer_string(quoted), patterns[i]), i > 0 ? GLOB_APPEND : 0,
             NULL, &work->found);
    }
    list->count = 1 + (int)work->found.gl_pathc;
    list->selected = 0;
}

static const char *name_in_row(const browser *work, int row) {
    return work->found.gl_pathv ? work->found.gl_pathv[row - 1] + strlen(work->folder) : "";
}

static tui_row describe_file(const void *context, int index) {
    const browser *work = context;
    return (tui_row){index > 0 ? CONSOLE_TOLD(console_decode, name_in_row(work, index))
                               : _("Type a path..."),
                     .detail = CONSOLE_TOLD(console_decode, work->folder)};
}

const char *tui_choose_file(const char *title, const char *pattern) {
    browser work = {.pattern = pattern, .folder = "./"};
    tui_list list = {.title = title, .count = 1, .describe = describe_file, .context = &work};
    enter_folder(&work, ".", &list);
    const char *chosen = NULL;
    while (!chosen && tui_list_run(&list) == TUI_ENTER) {
        const char *name =
            list.selected > 0 ? name_in_row(&work, list.selected) : tui_ask_path(title);
        const char *path = name && *name != '/' ? console_format("%s%s", work.folder, name) : name;
        struct stat about;
        if (path && stat(path, &about) == 0 && S_ISREG(about.st_mode)) {
            chosen = path;
        } else if (path) {
            enter_folder(&work, path, &list);
        }
    }
    globfree(&work.found);
    return chosen;
}
