/* Changing a variant's rules for the next game. */
#include "tui/menu/menu.h"

#include "formats/variant/variant.h"
#include "rules/placement/placement.h"
#include "text/typing.h"

#include <string.h>

/* ---- Rules that are typed, not stepped through ---- */

static void spell_ship(sb_buffer *out, const sb_kind *ship) {
    sb_buffer_printf(out, "%s%s", ship->name, ship->name[0] ? " " : "");
    if (ship->shape.size == 0) {
        sb_buffer_printf(out, "%d", ship->size);
    }
    for (int i = 0; i < ship->shape.width * ship->shape.height; i++) {
        sb_buffer_text(out, i > 0 && i % ship->shape.width == 0 ? "/" : "");
        sb_buffer_text(out, ship->shape.mask >> i & 1 ? "X" : ".");
    }
}

/* As it is typed: "Carrier 5, XX/X., 2", "C3, E5", "ABC". */
static const char *spelling_of(const sb_rule *rule, const sb_ruleset *rules) {
    sb_buffer *out = console_text();
    if (rule->type == SB_RULE_CELLS) {
        sb_cell cells[SB_MAX_CELLS];
        text_cells(out, rules, cells, sb_cells_list(sb_rule_field(rule, rules), cells));
    }
    for (int i = 0; rule->type == SB_RULE_FLEET && i < rules->ship_count; i++) {
        sb_buffer_text(out, i > 0 ? ", " : "");
        spell_ship(out, &rules->kinds[rules->fleet_kinds[i]]);
    }
    for (int i = 0; rule->type == SB_RULE_LETTERS && i < SB_MAX_SIDE && rules->columns[i]; i++) {
        sb_buffer_text(out, text_column_name(rules, i).text);
    }
    return sb_buffer_string(out);
}

static const char *question_of(const sb_rule *rule) {
    return rule->type == SB_RULE_FLEET
               ? _("Type the ships, with commas between them. A ship is its length, or its shape "
                   "row by row, and its name may come first: Carrier 5, 3, XX/X.")
           : rule->type == SB_RULE_CELLS
               ? _("Type the cells, or the ends of rows of them: C3, E5-E7. Leave it empty for "
                   "none.")
           : rule->type == SB_RULE_SCALAR
               ? _("Type a number. Leave it empty for none.")
               : _("Type a different letter for each column. Leave it empty for the usual ones.");
}

/* The reader of variants is the judge of every value. */
static sb_status apply(const sb_rule *rule, const char brackets[2], const char *value,
                       sb_ruleset *rules, sb_error *error) {
    sb_named_rules changed = {.rules = *rules};
    SB_TRY(sb_apply_setting(console_format("%s=%c%s%c", rule->key, brackets[0], value, brackets[1]),
                            &changed, error));
    *rules = changed.rules;
    return SB_OK;
}

/* Appends one typed ship, or several bare lengths, as entries of a variant's fleet. */
static void respell_ship(sb_buffer *out, const char *ship, int size) {
    int last = size; /* where its last word starts */
    while (last > 0 && ship[last - 1] != ' ') {
        last--;
    }
    const bool shaped = size - last > 1 && (int)strspn(ship + last, "Xx./Хх") >= size - last;
    if (*ship >= '0' && *ship <= '9') {
        sb_buffer_printf(out, "%.*s, ", size, ship);
    } else {
        sb_buffer_printf(out, last > 0 ? "{name: \"%.*s\", " : "{", last - 1, ship);
        sb_buffer_printf(out, "%s: %.*s}, ", shaped ? "shape" : "size", size - last, ship + last);
    }
}

static void respell_fleet(sb_buffer *out, const char *typed) {
    for (size_t size = 0; *(typed += strspn(typed, ",; ")); typed += size) {
        for (size = strcspn(typed, ",;"); typed[size - 1] == ' ';) {
            size--;
        }
        respell_ship(out, typed, (int)size);
    }
}

static sb_status read_cells(const char *typed, const sb_rule *rule, sb_ruleset *rules,
                            sb_error *error) {
    sb_cells cells = {{0}};
    for (text_piece piece; text_next_ship(rules, &typed, &piece);) {
        if (piece.reading != TEXT_READ_WELL) {
            return sb_fail(error, SB_INVALID, "%s", CONSOLE_TOLD(text_misreading, &piece, rules));
        }
        sb_cells_add_piece(&cells, piece.ship);
    }
    memcpy((char *)rules + rule->offset, &cells, sizeof cells);
    return SB_OK;
}

/* A failure changes nothing. The rules need not go together. */
static sb_status read_rule(const char *typed, const sb_rule *rule, sb_ruleset *rules,
                           sb_error *error) {
    if (rule->type == SB_RULE_LETTERS && text_is_blank(typed)) {
        memset(rules->columns, 0, sizeof rules->columns);
        return SB_OK;
    }
    const char *number = typed[strspn(typed, "0 ")] ? typed : rule->if_false;
    return rule->type == SB_RULE_CELLS ? read_cells(typed, rule, rules, error)
           : rule->type == SB_RULE_FLEET
               ? apply(rule, "[]", CONSOLE_TOLD(respell_fleet, typed), rules, error)
           : rule->type == SB_RULE_LETTERS ? apply(rule, "\"\"", typed, rules, error)
                                           : apply(rule, "  ", number, rules, error);
}

/* Asks again after a slip, with what was typed and what is wrong with it. */
static bool type_rule(const sb_rule *rule, sb_ruleset *rules) {
    char typed[SB_MAX_SHIPS * 128];
    sb_error why = {0};
    snprintf(typed, sizeof typed, "%s", spelling_of(rule, rules));
    while (tui_ask_text(_(rule->title), question_of(rule), why.message, typed, sizeof typed)) {
        if (read_rule(typed, rule, rules, &why) == SB_OK) {
            return true;
        }
    }
    return false;
}

/* ---- The screens ---- */

const char *tui_rules_in_brief(const sb_ruleset *rules) {
    sb_buffer *out = console_text();
    sb_buffer_printf(out, "%d%s%d, ", rules->width, tui_glyph("×", "x"), rules->height);
    sb_buffer_printf(out, text_plural("%d ship", "%d ships", rules->ship_count), rules->ship_count);
    static const char *const tellings[] = {NULL, N_("sinkings named"), N_("hits named"),
                                           N_("sinkings untold")};
    const char *const extras[] = {
        rules->touching == SB_TOUCHING_CORNERS ? N_("corners touch") : NULL,
        rules->touching == SB_TOUCHING_ANY ? N_("ships touch") : NULL,
        sb_has_volleys(rules) ? N_("salvo") : NULL,
        rules->totals ? N_("totals") : NULL,
        sb_shoots_again(rules, SB_SEAT_A) || sb_shoots_again(rules, SB_SEAT_B) ? N_("shoot again")
                                                                               : NULL,
        rules->mine_count > 0 ? N_("mines") : NULL,
        sb_ships_are_straight(rules) ? NULL : N_("bent ships"),
        sb_cells_count(&rules->islands) > 0 ? N_("islands") : NULL,
        tellings[rules->tells],
        rules->equal_turns ? N_("equal turns") : NULL,
        sb_shot_limit(rules, SB_SEAT_A) || sb_shot_limit(rules, SB_SEAT_B) ? N_("limited shots")
                                                                           : NULL};
    for (size_t i = 0; i < SB_COUNT_OF(extras); i++) {
        if (extras[i]) {
            sb_buffer_printf(out, ", %s", _(extras[i]));
        }
    }
    return sb_buffer_string(out);
}

static const char *seat_value(const sb_rule *rule, const sb_ruleset *rules, sb_seat seat) {
    const int value = sb_rule_get_for(rule, rules, seat);
    return sb_rule_choice(rule, value) ? _(sb_rule_choice(rule, value)->title)
                                       : console_format("%d", value);
}

static const char *value_of(const sb_rule *rule, const sb_ruleset *rules, sb_seat first) {
    if (rule->type != SB_RULE_SCALAR) {
        return *spelling_of(rule, rules) ? spelling_of(rule, rules) : tui_glyph("–", "-");
    }
    return sb_rule_is_handicap(rule, rules)
               ? console_format("%s / %s", seat_value(rule, rules, first),
                                seat_value(rule, rules, sb_other_seat(first)))
               : seat_value(rule, rules, first);
}

const char *tui_handicap_in_brief(const sb_ruleset *rules, sb_seat first) {
    sb_buffer *out = console_text();
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        if (sb_rule_is_handicap(rule, rules)) {
            sb_buffer_printf(out, "%s%s %s", out->size > 0 ? ", " : "", _(rule->title),
                             value_of(rule, rules, first));
        }
    }
    return out->size > 0 ? out->bytes : C_("handicap", "none");
}

/* A row for a rule: for one seat's value of it, or for one side of the grid. */
typedef struct option {
    const sb_rule *rule;
    sb_seat seat;
    const char *name; /* of the seat, or of the side; NULL for a whole rule */
} option;

/* After the options come Reset and Done. */
typedef struct editor {
    sb_ruleset rules;
    option options[64];
    int count;
} editor;

static tui_row describe(const void *context, int index) {
    const editor *work = context;
    if (index >= work->count) {
        return index == work->count
                   ? (tui_row){_("Reset"), .detail = work->options[0].rule->by_seat
                                                         ? _("Give both players the same rules.")
                                                         : _("Go back to the variant's own rules.")}
                   : (tui_row){_("Done"), .detail = _("Go back to the menu with these rules.")};
    }
    const option *row = &work->options[index];
    const sb_rule *rule = row->rule;
    if (rule->type == SB_RULE_GRID) {
        return (tui_row){row->name,
                         console_format("%d", index == 0 ? work->rules.width : work->rules.height),
                         _("From 1 to 26."), true};
    }
    return (tui_row){row->name ? console_format("%s: %s", row->name, _(rule->title))
                               : _(rule->title),
                     row->name ? seat_value(rule, &work->rules, row->seat)
                               : value_of(rule, &work->rules, SB_SEAT_A),
                     _(rule->help), rule->type == SB_RULE_SCALAR};
}

/* Enter steps on through a rule's choices, but asks for what is only a number. */
static void change(editor *work, int index, int key) {
    const option *row = &work->options[index];
    const sb_rule *rule = row->rule;
    const int step = key == TUI_LEFT ? -1 : 1;
    sb_ruleset changed = work->rules;
    if (rule->type == SB_RULE_GRID) {
        int *side = index == 0 ? &changed.width : &changed.height;
        *side = (*side - 1 + step + SB_MAX_SIDE) % SB_MAX_SIDE + 1;
    } else if (rule->type == SB_RULE_SCALAR &&
               (key != TUI_ENTER || (rule->choices[0].word && rule->choices[1].word))) {
        sb_rule_set(rule, &changed,
                    sb_rule_step(rule, sb_rule_get_for(rule, &changed, row->seat), step));
    } else if (!type_rule(rule, &changed)) {
        return;
    }
    if (rule->by_seat && row->name) {
        sb_rule_set_for(rule, &work->rules, row->seat, sb_rule_get(rule, &changed));
    } else {
        work->rules = changed;
    }
}

static void edit(const char *title, editor *work, sb_ruleset *chosen, const sb_ruleset *own) {
    tui_list list = {
        .title = title, .count = work->count + 2, .describe = describe, .context = work};
    bool playable = true;
    sb_error_translator = text_translate;
    for (int key; (key = tui_list_run(&list)) != TUI_ESCAPE;) {
        if (list.selected < work->count) {
            change(work, list.selected, key);
        } else if (list.selected == work->count) {
            work->rules = *own;
        } else if (playable) {
            break;
        }
        sb_error fault;
        playable = !sb_find_conflict(&work->rules, &fault).keys[0] &&
                   sb_ruleset_fit(&work->rules, &fault) == SB_OK;
        tui_note_say(TUI_BAD, playable ? "" : fault.message);
    }
    sb_error_translator = NULL;
    *chosen = playable ? work->rules : *chosen;
}

/* The table's first rule is the grid. */
void tui_edit_options(sb_ruleset *chosen, const sb_ruleset *own) {
    editor work = {
        *chosen, {{sb_rule_table, .name = _("Columns")}, {sb_rule_table, .name = _("Rows")}}, 2};
    for (const sb_rule *rule = sb_rule_table + 1; rule->key; rule++) {
        work.options[work.count++] = (option){.rule = rule};
    }
    edit(_("Options"), &work, chosen, own);
}

void tui_edit_handicap(sb_ruleset *chosen, const char *const names[2], sb_seat first) {
    editor work = {.rules = *chosen};
    sb_ruleset even = *chosen;
    for (int i = 0; i < 2; i++) {
        for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
            if (rule->by_seat) {
                work.options[work.count++] =
                    (option){rule, i == 0 ? first : sb_other_seat(first), names[i]};
                sb_rule_set(rule, &even, sb_rule_get_for(rule, chosen, sb_other_seat(first)));
            }
        }
    }
    edit(_("Handicap"), &work, chosen, &even);
}
