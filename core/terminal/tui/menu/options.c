#include "tui/menu/options.h"

#include "rules/placement/placement.h"
#include "text/text.h"
#include "tui/menu/typed_rules.h"
#include "tui/widgets/field.h"
#include "tui/widgets/list.h"

#include <stdio.h>
#include <string.h>

/* The table's first rule is the grid, which takes two rows. Reset and Done come last. */
enum { WIDTH, HEIGHT, RESET = -2 };

static int row_count(void) {
    int rules = 0;
    while (sb_rule_table[rules].key) {
        rules++;
    }
    return rules + 3;
}

/* NULL for a row that is no whole rule. */
static const sb_rule *rule_at(int index) {
    return index > HEIGHT && index - row_count() < RESET ? &sb_rule_table[index - 1] : NULL;
}

void tui_summarise_rules(sb_buffer *out, const sb_ruleset *rules) {
    sb_buffer_printf(out, "%d%s%d, ", rules->width, tui_glyph("×", "x"), rules->height);
    sb_buffer_printf(out, text_plural("%d ship", "%d ships", rules->ship_count), rules->ship_count);
    static const char *const tellings[] = {NULL, N_("sinkings named"), N_("hits named"),
                                           N_("sinkings untold")};
    const char *const extras[] = {rules->touching == SB_TOUCHING_CORNERS ? N_("corners touch")
                                                                         : NULL,
                                  rules->touching == SB_TOUCHING_ANY ? N_("ships touch") : NULL,
                                  sb_has_volleys(rules) ? N_("salvo") : NULL,
                                  rules->totals ? N_("totals") : NULL,
                                  sb_shoots_again(rules, SB_SEAT_A) ? N_("shoot again") : NULL,
                                  rules->mine_count > 0 ? N_("mines") : NULL,
                                  sb_ships_are_straight(rules) ? NULL : N_("bent ships"),
                                  sb_cells_count(&rules->islands) > 0 ? N_("islands") : NULL,
                                  tellings[rules->tells],
                                  rules->equal_turns ? N_("equal turns") : NULL};
    for (size_t i = 0; i < SB_COUNT_OF(extras); i++) {
        if (extras[i]) {
            sb_buffer_printf(out, ", %s", _(extras[i]));
        }
    }
}

static void tell_value(sb_buffer *out, const sb_rule *rule, const sb_ruleset *rules) {
    if (rule->type != SB_RULE_SCALAR) {
        tui_spell_rule(out, rule, rules);
        sb_buffer_text(out, out->size > 0 ? "" : tui_glyph("–", "-"));
    } else if (sb_rule_choice(rule, sb_rule_get(rule, rules))) {
        sb_buffer_text(out, _(sb_rule_choice(rule, sb_rule_get(rule, rules))->title));
    } else {
        sb_buffer_printf(out, "%d", sb_rule_get(rule, rules));
    }
}

static void describe(const void *context, int index, tui_row *row) {
    const sb_ruleset *rules = context;
    const sb_rule *rule = rule_at(index);
    const bool resets = index - row_count() == RESET;
    row->adjustable = index <= HEIGHT || (rule && rule->type == SB_RULE_SCALAR);
    if (rule) {
        sb_buffer_text(&row->label, _(rule->title));
        sb_buffer_text(&row->detail, _(rule->help));
        tell_value(&row->value, rule, rules);
    } else if (index <= HEIGHT) {
        sb_buffer_text(&row->label, index == WIDTH ? _("Columns") : _("Rows"));
        sb_buffer_text(&row->detail, _("From 1 to 26."));
        sb_buffer_printf(&row->value, "%d", index == WIDTH ? rules->width : rules->height);
    } else {
        sb_buffer_text(&row->label, resets ? _("Reset") : _("Done"));
        sb_buffer_text(&row->detail, resets ? _("Go back to the variant's own rules.")
                                            : _("Go back to the menu with these rules."));
    }
}

/* Asks again after a slip, with what was typed and what is wrong with it. */
static void type_rule(const sb_rule *rule, sb_ruleset *rules) {
    char typed[SB_MAX_SHIPS * 128];
    sb_buffer text = {0};
    tui_spell_rule(&text, rule, rules);
    snprintf(typed, sizeof typed, "%s", sb_buffer_string(&text));
    sb_buffer_clear(&text);
    while (tui_ask_text(_(rule->title), tui_rule_question(rule), sb_buffer_string(&text), typed,
                        sizeof typed)) {
        sb_buffer_clear(&text);
        if (tui_read_rule(typed, rule, rules, &text)) {
            break;
        }
    }
    sb_buffer_free(&text);
}

static bool check(const sb_ruleset *rules, tui_note *note) {
    const char *conflict = sb_find_conflict(rules, NULL).keys[0];
    const sb_status status = conflict ? SB_INVALID : sb_ruleset_fit(rules, NULL);
    sb_buffer *why = tui_note_start(note, TUI_BAD);
    if (status == SB_OK) {
        return true;
    }
    if (!conflict) {
        sb_buffer_text(why, status == SB_LIMIT
                                ? _("No way was found to fit this fleet on this grid.")
                                : _("This fleet does not fit on this grid."));
    } else if (strcmp(conflict, "islands") == 0) {
        sb_buffer_text(why, _("An island lies off this grid."));
    } else if (strcmp(conflict, "columns") == 0) {
        sb_buffer_printf(why, _("The grid needs just as many letters as it has columns: %d."),
                         rules->width);
    } else {
        sb_buffer_text(why, _("A salvo that shrinks would tell of sinkings. Give it a number of "
                              "shots, or let answers tell more."));
    }
    return false;
}

void tui_edit_options(sb_ruleset *chosen, const sb_ruleset *own) {
    sb_ruleset rules = *chosen;
    tui_list list = {
        .title = _("Options"), .count = row_count(), .describe = describe, .context = &rules};
    bool playable = true;
    for (int key = tui_list_run(&list); key != TUI_ESCAPE; key = tui_list_run(&list)) {
        const sb_rule *rule = rule_at(list.selected);
        const int step = key == TUI_LEFT ? -1 : 1;
        if (rule && rule->type == SB_RULE_SCALAR) {
            sb_rule_set(rule, &rules, sb_rule_step(rule, sb_rule_get(rule, &rules), step));
        } else if (rule) {
            type_rule(rule, &rules);
        } else if (list.selected <= HEIGHT) {
            int *side = list.selected == WIDTH ? &rules.width : &rules.height;
            *side = (*side - 1 + step + SB_MAX_SIDE) % SB_MAX_SIDE + 1;
        } else if (list.selected - list.count == RESET) {
            rules = *own;
        } else if (playable) {
            break;
        }
        playable = check(&rules, &list.note);
    }
    if (playable) {
        *chosen = rules;
    }
    tui_list_free(&list);
}
