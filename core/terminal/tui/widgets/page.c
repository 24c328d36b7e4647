#include "tui/widgets/page.h"

#include "text/text.h"
#include "text/words.h"

enum { MEANWHILE_MS = 300 };

static struct {
    bool (*work)(void *context);
    void *context;
} meanwhile;

void tui_page_meanwhile(bool (*work)(void *context), void *context) {
    meanwhile.work = work;
    meanwhile.context = context;
}

tui_paragraph *tui_page_add(tui_page *page, tui_role role, const char *text) {
    page->count = tui_min(page->count + 1, TUI_MOST_PARAGRAPHS);
    page->paragraphs[page->count - 1] = (tui_paragraph){.role = role, .text = text};
    return &page->paragraphs[page->count - 1];
}

static int term_width(const tui_page *page) {
    int width = 0;
    for (int i = 0; i < page->count; i++) {
        width = tui_max(width, page->paragraphs[i].term ? tui_width(page->paragraphs[i].term) : 0);
    }
    return width;
}

/* Returns how many lines the page has. */
static int draw_paragraphs(const tui_page *page, tui_box box, int skipped) {
    const int terms = tui_min(term_width(page), box.width / 2);
    int line = 0;
    for (int i = 0; i < page->count; i++) {
        const tui_paragraph *paragraph = &page->paragraphs[i];
        const int indent = paragraph->term          ? terms + 2
                           : paragraph->draw_sample ? TUI_SAMPLE_WIDTH + 2
                                                    : 0;
        const int row = line - skipped;
        if (row >= 0 && row < box.height && paragraph->term) {
            tui_put(box.y + row, box.x, terms, tui_style_of(TUI_STRONG), paragraph->term);
        } else if (row >= 0 && row < box.height && paragraph->draw_sample) {
            paragraph->draw_sample(box.y + row, box.x, paragraph->sample);
        }
        const tui_box text = {box.y, box.x + indent, box.height, box.width - indent};
        line += tui_max(1, tui_wrap(text, -row, paragraph->role, paragraph->text));
    }
    return line;
}

static int scroll_by(int key, int screenful, int all) {
    switch (key) {
    case TUI_UP:
    case TUI_DOWN:
        return key == TUI_UP ? -1 : 1;
    case TUI_WHEEL_UP:
    case TUI_WHEEL_DOWN:
        return key == TUI_WHEEL_UP ? -3 : 3;
    case TUI_PAGE_UP:
        return -screenful;
    case TUI_PAGE_DOWN:
    case ' ':
        return screenful;
    case TUI_HOME:
    case TUI_END:
        return key == TUI_HOME ? -all : all;
    default:
        return 0;
    }
}

static int key_meant(const tui_page *page, int typed) {
    const uint32_t lower = text_lower((uint32_t)typed);
    if (tui_keys_have(&page->keys, 'y') && (lower == U'д' || lower == 'j' || lower == U'н')) {
        return lower == U'н' ? 'n' : 'y';
    }
    return tui_keys_have(&page->keys, tui_as_latin(typed)) ? tui_as_latin(typed)
                                                           : tui_as_command(typed);
}

int tui_page_run(const tui_page *page) {
    int skipped = 0;
    while (!tui_leaving()) {
        tui_box body = tui_column(tui_frame(page->title, "", &page->keys));
        const tui_box foot = tui_cut_bottom(&body, 1);
        const int lines = draw_paragraphs(page, (tui_box){.width = body.width}, 0);
        skipped = tui_clamp(skipped, 0, lines - body.height);
        draw_paragraphs(page, body, skipped);
        if (skipped + body.height < lines) {
            const int used = tui_put_right(foot, TUI_WARNING, tui_glyph("↓", "v"));
            tui_put_right((tui_box){foot.y, foot.x, 1, foot.width - used - 1}, TUI_WARNING,
                          _("more"));
            tui_button(foot, TUI_PAGE_DOWN);
        }
        const int typed = tui_read(meanwhile.work ? MEANWHILE_MS : TUI_FOREVER).key;
        if (typed == TUI_TIMEOUT && meanwhile.work && !meanwhile.work(meanwhile.context)) {
            break;
        }
        const int key = key_meant(page, typed);
        if (key == TUI_ESCAPE || tui_keys_have(&page->keys, key)) {
            return key;
        }
        skipped += scroll_by(key, body.height - 1, lines);
    }
    return TUI_ESCAPE;
}

bool tui_page_confirm(tui_page *page, const char *yes, const char *no) {
    tui_keys_add_named(&page->keys, 'y', C_("key for yes", "y"), yes);
    tui_keys_add_named(&page->keys, 'n', C_("key for no", "n"), no);
    return tui_page_run(page) == 'y';
}

int tui_page_read(tui_page *page) {
    tui_keys_add_group(&page->keys, tui_glyph("↑↓", _("Arrows")), _("scroll"));
    tui_keys_add(&page->keys, TUI_ENTER, _("back"));
    return tui_page_run(page);
}
