#include "tui/menu/typed_rules.h"

#include "formats/variant/variant.h"
#include "text/text.h"
#include "text/typing.h"
#include "text/words.h"

#include <string.h>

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

void tui_spell_rule(sb_buffer *out, const sb_rule *rule, const sb_ruleset *rules) {
    sb_cell cells[SB_MAX_CELLS];
    const int count = rule->type == SB_RULE_FLEET ? rules->ship_count
                      : rule->type == SB_RULE_CELLS
                          ? sb_cells_list(sb_rule_field(rule, rules), cells)
                          : 0;
    for (int i = 0; i < count; i++) {
        sb_buffer_text(out, i > 0 ? ", " : "");
        if (rule->type == SB_RULE_FLEET) {
            spell_ship(out, &rules->kinds[rules->fleet_kinds[i]]);
        } else {
            sb_buffer_text(out, text_cell_name(rules, cells[i]).text);
        }
    }
    for (int i = 0; rule->type == SB_RULE_LETTERS && i < SB_MAX_SIDE && rules->columns[i]; i++) {
        sb_buffer_text(out, text_column_name(rules, i).text);
    }
}

const char *tui_rule_question(const sb_rule *rule) {
    return rule->type == SB_RULE_FLEET
               ? _("Type the ships, with commas between them. A ship is its length, or its shape "
                   "row by row, and its name may come first: Carrier 5, 3, XX/X.")
           : rule->type == SB_RULE_CELLS
               ? _("Type the cells, or the ends of rows of them: C3, E5-E7. Leave it empty for "
                   "none.")
               : _("Type a different letter for each column. Leave it empty for the usual ones.");
}

/* The reader of variants is the judge of every value. */
static bool apply(const sb_rule *rule, const char brackets[2], const char *value,
                  sb_ruleset *rules) {
    sb_named_rules changed = {.rules = *rules};
    sb_buffer setting = {0};
    sb_buffer_printf(&setting, "%s=%c%s%c", rule->key, brackets[0], value, brackets[1]);
    const bool read = !setting.failed && sb_apply_setting(setting.bytes, &changed, NULL) == SB_OK;
    sb_buffer_free(&setting);
    *rules = read ? changed.rules : *rules;
    return read;
}

/* Appends one typed ship, or several bare lengths, as entries of a variant's fleet. */
static void respell_ship(sb_buffer *out, const char *ship, size_t size) {
    const bool bare = strspn(ship, "0123456789 ") >= size;
    size_t name = bare ? 0 : size;
    while (name > 0 && ship[name - 1] != ' ') {
        name--;
    }
    const bool shaped = size - name > 1 && strspn(ship + name, "Xx./") >= size - name;
    if (!bare) {
        sb_buffer_text(out, "{");
        if (name > 0) {
            sb_buffer_printf(out, "name: \"%.*s\", ", (int)name - 1, ship);
        }
        sb_buffer_text(out, shaped ? "shape: [" : "size: ");
    }
    for (size_t i = name; i < size; i++) {
        if (ship[i] != ' ' || ship[i - 1] != ' ') {
            sb_buffer_add(out,
                          ship[i] == '/' || ship[i] == ' ' ? ","
                          : ship[i] == 'x'                 ? "X"
                                                           : &ship[i],
                          1);
        }
    }
    sb_buffer_text(out, bare ? ", " : shaped ? "]}, " : "}, ");
}

/* Each ship is tried with those before it, so that the one at fault can be named. */
static bool read_fleet(const char *typed, const sb_rule *rule, sb_ruleset *rules, sb_buffer *why) {
    sb_ruleset changed = *rules;
    sb_buffer ships = {0};
    bool read = !text_is_blank(typed);
    sb_buffer_text(why, read ? "" : _("A fleet needs at least one ship."));
    for (typed += strspn(typed, ",; "); read && *typed; typed += strspn(typed, ",; ")) {
        size_t size = strcspn(typed, ",;");
        while (typed[size - 1] == ' ') {
            size--;
        }
        respell_ship(&ships, typed, size);
        read =
            strcspn(typed, "\"\\") >= size && apply(rule, "[]", sb_buffer_string(&ships), &changed);
        if (!read) {
            sb_buffer_printf(why,
                             _("\"%.*s\" cannot join the fleet. A length is 1 to %d, a shape is up "
                               "to %d joined cells, ships of one name are alike, and a fleet has "
                               "at most %d ships."),
                             (int)size, typed, SB_MAX_SIDE, SB_MAX_SHAPE, SB_MAX_SHIPS);
        }
        typed += size;
    }
    sb_buffer_free(&ships);
    *rules = read ? changed : *rules;
    return read;
}

static bool read_cells(const char *typed, const sb_rule *rule, sb_ruleset *rules, sb_buffer *why) {
    sb_cells cells = {{0}};
    for (text_piece piece; text_next_ship(rules, &typed, &piece);) {
        if (piece.reading != TEXT_READ_WELL) {
            text_misreading(why, &piece, rules);
            return false;
        }
        sb_cells_add_piece(&cells, piece.ship);
    }
    memcpy((char *)rules + rule->offset, &cells, sizeof cells);
    return true;
}

bool tui_read_rule(const char *typed, const sb_rule *rule, sb_ruleset *rules, sb_buffer *why) {
    if (rule->type != SB_RULE_LETTERS) {
        return (rule->type == SB_RULE_FLEET ? read_fleet : read_cells)(typed, rule, rules, why);
    }
    if (text_is_blank(typed)) {
        memset(rules->columns, 0, sizeof rules->columns);
    } else if (strpbrk(typed, "\"\\") || !apply(rule, "\"\"", typed, rules)) {
        sb_buffer_text(why, _("Columns need letters, and no letter twice."));
        return false;
    }
    return true;
}
