#include "tui/menu/options.h"

#include "formats/variant/variant.h"
#include "rules/placement/placement.h"
#include "text/story.h"
#include "text/text.h"
#include "tui/widgets/field.h"
#include "tui/widgets/list.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH, HEIGHT, FLEET, TOUCHING, SALVO, SHOOT_AGAIN, MINES, EFFECT, RESET, DONE, ROW_COUNT };

void tui_summarise_rules(sb_buffer *out, const sb_ruleset *rules) {
    sb_buffer_printf(out, "%d%s%d, ", rules->width, tui_glyph("×", "x"), rules->height);
    sb_buffer_printf(out, text_plural("%d ship", "%d ships", rules->ship_count), rules->ship_count);
    const char *const extras[] = {
        rules->touching == SB_TOUCHING_CORNERS ? _("corners touch") : NULL,
        rules->touching == SB_TOUCHING_ANY ? _("ships touch") : NULL,
        rules->salvo != SB_SALVO_OFF ? _("salvo") : NULL,
        rules->shoot_again ? _("shoot again") : NULL, rules->mine_count > 0 ? _("mines") : NULL};
    for (size_t i = 0; i < SB_COUNT_OF(extras); i++) {
        if (extras[i]) {
            sb_buffer_printf(out, ", %s", extras[i]);
        }
    }
}

static void tell_salvo(sb_buffer *out, int salvo) {
    if (salvo > 0) {
        sb_buffer_printf(out, text_plural("%d shot", "%d shots", salvo), salvo);
    } else {
        sb_buffer_text(out, salvo == SB_SALVO_OFF ? _("no") : _("a shot for each ship afloat"));
    }
}

static void tell_value(sb_buffer *out, const sb_ruleset *rules, int index) {
    static const char *const touching[] = {N_("not at all"), N_("at corners"), N_("anywhere")};
    static const char *const effects[] = {N_("reveal a cell"), N_("lose a turn"), N_("backfire")};
    switch (index) {
    case WIDTH:
    case HEIGHT:
        sb_buffer_printf(out, "%d", index == WIDTH ? rules->width : rules->height);
        break;
    case FLEET:
        text_lengths(out, rules->fleet, rules->ship_count);
        break;
    case TOUCHING:
        sb_buffer_text(out, _(touching[rules->touching]));
        break;
    case SALVO:
        tell_salvo(out, rules->salvo);
        break;
    case SHOOT_AGAIN:
        sb_buffer_text(out, rules->shoot_again ? _("yes") : _("no"));
        break;
    case MINES:
        sb_buffer_printf(out, "%d", rules->mine_count);
        break;
    case EFFECT:
        sb_buffer_text(out, _(effects[rules->mine_effect]));
        break;
    default:
        break;
    }
}

static void describe(const void *context, int index, tui_row *row) {
    static const char *const texts[ROW_COUNT][2] = {
        [WIDTH] = {N_("Columns"), N_("From 1 to 26.")},
        [HEIGHT] = {N_("Rows"), N_("From 1 to 26.")},
        [FLEET] = {N_("Fleet"), N_("The ships' lengths. Press Enter to type others.")},
        [TOUCHING] = {N_("Ships may touch"), N_("Mines keep the same distance.")},
        [SALVO] = {N_("Salvo"), N_("Several shots a turn, all called before any is answered.")},
        [SHOOT_AGAIN] = {N_("Shoot again"), N_("Whether each hit earns another shot.")},
        [MINES] = {N_("Mines"), N_("How many each player hides.")},
        [EFFECT] = {N_("Mine effect"), N_("What happens to a player who strikes a mine.")},
        [RESET] = {N_("Reset"), N_("Go back to the variant's own rules.")},
        [DONE] = {N_("Done"), N_("Go back to the menu with these rules.")}};
    sb_buffer_text(&row->label, _(texts[index][0]));
    sb_buffer_text(&row->detail, _(texts[index][1]));
    tell_value(&row->value, context, index);
    row->adjustable = index != FLEET && index < RESET;
}

static int wrapped(int value, int lowest, int highest) {
    return value < lowest ? highest : value > highest ? lowest : value;
}

static void adjust(sb_ruleset *rules, int index, int step) {
    /* No salvo, one by ships, then 2 shots and up. */
    const int salvo = rules->salvo == SB_SALVO_SHIPS ? 1 : rules->salvo == 1 ? 0 : rules->salvo;
    switch (index) {
    case WIDTH:
        rules->width = wrapped(rules->width + step, 1, SB_MAX_SIDE);
        break;
    case HEIGHT:
        rules->height = wrapped(rules->height + step, 1, SB_MAX_SIDE);
        break;
    case TOUCHING:
        rules->touching = (sb_touching)wrapped((int)rules->touching + step, 0, SB_TOUCHING_ANY);
        break;
    case SALVO:
        rules->salvo =
            salvo + step == 1 ? SB_SALVO_SHIPS : tui_clamp(salvo + step, 0, SB_MAX_CELLS);
        break;
    case SHOOT_AGAIN:
        rules->shoot_again = !rules->shoot_again;
        break;
    case MINES:
        rules->mine_count = tui_clamp(rules->mine_count + step, 0, SB_MAX_CELLS - 1);
        break;
    case EFFECT:
        rules->mine_effect =
            (sb_mine_effect)wrapped((int)rules->mine_effect + step, 0, SB_MINE_BACKFIRE);
        break;
    default:
        break;
    }
}

/* The variant reader reads what is typed, on the roomiest grid: fitting is checked afterwards. */
static void type_fleet(sb_ruleset *rules, tui_note *note) {
    char setting[sizeof "fleet=" + 5 * SB_MAX_SHIPS] = "fleet=";
    char *typed = setting + strlen(setting);
    const size_t capacity = sizeof setting - strlen(setting);
    sb_buffer lengths = {0};
    text_lengths(&lengths, rules->fleet, rules->ship_count);
    snprintf(typed, capacity, "%s", sb_buffer_string(&lengths));
    sb_buffer_free(&lengths);
    if (!tui_ask_text(_("Fleet"), _("Type the ships' lengths, with commas between them."), typed,
                      capacity)) {
        return;
    }
    const char *const settings[] = {"grid=26x26", "touching=any", setting};
    sb_named_rules variant;
    sb_error error;
    if (sb_variant_load_with("classic", settings, SB_COUNT_OF(settings), &variant, &error) !=
        SB_OK) {
        tui_note_error(note, NULL, &error);
        return;
    }
    sb_ruleset_set_sizes(rules, variant.rules.fleet, variant.rules.ship_count);
}

static bool check_fit(const sb_ruleset *rules, tui_note *note) {
    const sb_status status = sb_ruleset_fit(rules, NULL);
    if (status != SB_OK) {
        sb_buffer_text(tui_note_start(note, TUI_BAD),
                       status == SB_LIMIT ? _("No way was found to fit this fleet on this grid.")
                                          : _("This fleet does not fit on this grid."));
    }
    return status == SB_OK;
}

void tui_edit_options(sb_ruleset *chosen, const sb_ruleset *own) {
    sb_ruleset rules = *chosen;
    tui_list list = {
        .title = _("Options"), .count = ROW_COUNT, .describe = describe, .context = &rules};
    bool fits = true;
    for (int key = tui_list_run(&list); key != TUI_ESCAPE; key = tui_list_run(&list)) {
        if (list.selected == DONE && fits) {
            break;
        }
        if (list.selected == FLEET) {
            type_fleet(&rules, &list.note);
        } else if (list.selected == RESET) {
            rules = *own;
        } else {
            adjust(&rules, list.selected, key == TUI_LEFT ? -1 : 1);
        }
        fits = check_fit(&rules, &list.note);
    }
    if (fits) {
        *chosen = rules;
    }
    tui_list_free(&list);
}
