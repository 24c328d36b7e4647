/* The first screen, and what the next game will be: its variant, its players and who starts. */
#include "tui/menu/menu.h"

#include "base/utf8.h"
#include "formats/lookup.h"
#include "formats/variant/variant.h"
#include "os/files.h"

#include <string.h>

/* Opponents that are no script, as the command line names them. */
#define HUMAN "human"
#define PAPER "paper"

typedef struct choices {
    const sb_services *services;
    char source[PATH_MAX];    /* the variant's: a shipped name, or a path with a slash */
    sb_named_rules as_loaded; /* before any option was changed */
    sb_named_rules variant;
    char opponent[PATH_MAX];        /* likewise, or one of the two above */
    bool second;                    /* the opponent starts */
    bool on_paper;                  /* the person's own fleet is */
    char names[2][SB_MAX_NAME + 1]; /* the person's and a second person's; "" for the usual */
} choices;

/* ---- The variant and the opponent ---- */

static sb_status use_variant(choices *chosen, const char *source, const char *const *settings,
                             size_t count, sb_error *error) {
    sb_named_rules own;
    sb_named_rules changed;
    SB_TRY(sb_load_variant(&(sb_variant_request){source, os_platform(), settings, count, false},
                           &changed, error));
    SB_TRY(sb_load_variant(&(sb_variant_request){source, os_platform(), .may_not_fit = true}, &own,
                           error));
    chosen->as_loaded = own;
    chosen->variant = changed;
    snprintf(chosen->source, sizeof chosen->source, "%s", source);
    return SB_OK;
}

static bool has_two_people(const char *opponent) {
    return strcmp(opponent, HUMAN) == 0 || strcmp(opponent, PAPER) == 0;
}

/* Refuses a script that could never play. */
static sb_status use_opponent(choices *chosen, const char *source, sb_error *error) {
    SB_AUTO(sb_opponent_free) sb_opponent opponent = {0};
    SB_TRY(strchr(source, '/') ? sb_load_opponent(source, os_platform(), chosen->services->engine,
                                                  SB_DEFAULT_BUDGET, &opponent, error)
                               : SB_OK);
    snprintf(chosen->opponent, sizeof chosen->opponent, "%s", source);
    return SB_OK;
}

/* `source` is NULL for the row that leads to a file. */
static tui_row describe_variant(const char *source) {
    sb_named_rules variant;
    if (!source ||
        sb_load_variant(&(sb_variant_request){.name = source}, &variant, NULL) != SB_OK) {
        return (tui_row){.label = _("From a file...")};
    }
    return (tui_row){console_format("%s", text_variant_name(&variant).text), source,
                     .detail = console_format("%s\n%s", text_variant_description(&variant).text,
                                              tui_rules_in_brief(&variant.rules))};
}

static tui_row describe_opponent(const char *source) {
    const sb_embedded *shipped = source ? sb_embedded_find(sb_shipped_opponents, source) : NULL;
    if (shipped) {
        /* Its first line, which tools/translations puts in the catalogue. */
        const char *text = shipped->text + strspn(shipped->text, "- ");
        return (tui_row){source,
                         .detail = text_translate_in(
                             "opponent", console_format("%.*s", (int)strcspn(text, "\n"), text))};
    }
    if (!source) {
        return (tui_row){_("From a file..."),
                         .detail = _("A Lua script. To start one, run: seabattle bot new FILE")};
    }
    if (strcmp(source, HUMAN) == 0) {
        return (tui_row){_("A second person"),
                         .detail = _("Two people take turns at this keyboard.")};
    }
    if (strcmp(source, PAPER) == 0) {
        return (tui_row){_("A person with paper"),
                         .detail = _("The opponent sits across the table. You enter their answers "
                                     "and their shots, and are told of one that cannot be true.")};
    }
    const char *slash = strrchr(source, '/');
    return (tui_row){CONSOLE_TOLD(console_decode, slash ? slash + 1 : source),
                     .detail = CONSOLE_TOLD(console_decode, source)};
}

/* Of variants or of opponents: the shipped ones, and then NULL. */
typedef struct sources {
    bool opponents;
    const char *names[64];
    int count;
} sources;

static tui_row describe_source(const void *context, int index) {
    const sources *listed = context;
    return (listed->opponents ? describe_opponent : describe_variant)(listed->names[index]);
}

/* Left and Right step through the shipped ones; Enter opens the list. */
static void choose_source(choices *chosen, bool opponents, int key) {
    sources listed = {.opponents = opponents};
    for (const sb_embedded *file = opponents ? sb_shipped_opponents : sb_shipped_variants;
         file->name; file++) {
        listed.names[listed.count++] = file->name;
    }
    if (opponents) {
        listed.names[listed.count++] = HUMAN;
        listed.names[listed.count++] = PAPER;
    }
    tui_list list = {.title = opponents ? _("Opponent") : _("Variant"),
                     .count = listed.count + 1,
                     .describe = describe_source,
                     .context = &listed};
    while (list.selected < listed.count &&
           strcmp(listed.names[list.selected], opponents ? chosen->opponent : chosen->source) !=
               0) {
        list.selected++;
    }
    if (key != TUI_ENTER && listed.count > 0) {
        list.selected = key == TUI_LEFT ? (list.selected + listed.count - 1) % listed.count
                                        : tui_min(list.selected + 1, listed.count) % listed.count;
    }
    for (; key != TUI_ENTER || tui_list_run(&list) == TUI_ENTER; key = TUI_ENTER) {
        const char *source =
            list.selected < listed.count
                ? listed.names[list.selected]
                : tui_choose_file(list.title, opponents ? TUI_LUA_FILE : TUI_YAML_FILE);
        sb_error error;
        if (source && (opponents ? use_opponent(chosen, source, &error)
                                 : use_variant(chosen, source, NULL, 0, &error)) == SB_OK) {
            return;
        }
        if (source) {
            tui_note_error(source, &error);
        }
    }
}

/* ---- The players ---- */

static void change_names(choices *chosen) {
    const char *const questions[] = {_("Type your name. The record is kept by name."),
                                     _("Type the other player's name.")};
    for (int i = 0; i <= has_two_people(chosen->opponent); i++) {
        char typed[sizeof chosen->names[i]];
        memcpy(typed, chosen->names[i], sizeof typed);
        if (!tui_ask_text(_("Names"), questions[i], "", typed, sizeof typed)) {
            return;
        }
        const char *name = typed + strspn(typed, " ");
        int size = (int)strlen(name);
        while (size > 0 && name[size - 1] == ' ') {
            size--;
        }
        snprintf(chosen->names[i], sizeof typed, "%.*s", size, name);
    }
}

/* The person's name (0) or a second person's (1), as the game will have it. */
static const char *name_of(const choices *chosen, int who) {
    sb_header header = {0};
    if (has_two_people(chosen->opponent)) {
        sb_seat_people(&header);
    } else {
        sb_seat_person_against(&header, (sb_seat)chosen->second, &(sb_opponent){0});
    }
    const char *name =
        *chosen->names[who] ? chosen->names[who] : header.players[who != chosen->second].name;
    return console_format("%s", text_players_of(name, "", TEXT_NOBODY).names[0]);
}

/* "You" and "Opponent", unless two people have names. */
static const char *side_of(const choices *chosen, int who) {
    return has_two_people(chosen->opponent) && *chosen->names[0] ? name_of(chosen, who)
           : who                                                 ? _("Opponent")
                                                                 : _("You");
}

static void change_handicap(choices *chosen) {
    char names[2][2 * SB_MAX_NAME];
    for (int who = 0; who < 2; who++) {
        snprintf(names[who], sizeof names[who], "%s", side_of(chosen, who));
    }
    tui_edit_handicap(&chosen->variant.rules, (const char *[]){names[0], names[1]},
                      (sb_seat)chosen->second);
}

/* A handicap that was given here stays with the player; a variant's own stays with the seat. */
static void swap_seats(choices *chosen) {
    const sb_ruleset before = chosen->variant.rules;
    chosen->second = !chosen->second;
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B && rule->by_seat &&
                                       !sb_rule_equal(rule, &before, &chosen->as_loaded.rules);
             seat++) {
            sb_rule_set_for(rule, &chosen->variant.rules, seat,
                            sb_rule_get_for(rule, &before, sb_other_seat(seat)));
        }
    }
}

/* ---- From one run to the next: a line of KEY=VALUE for each choice, beside the saved games ----
 */

static const char file_name[] = ".menu";

/* False if the variant can no longer be loaded; the other choices are still taken. */
static bool recall(choices *chosen) {
    sb_buffer *text = console_text();
    const char *variant = NULL;
    const char *settings[64];
    size_t count = 0;
    sb_own_read(os_platform(), file_name, text);
    for (char *rest = text->bytes, *value; (value = strsep(&rest, "\r\n"));) {
        const char *key = strsep(&value, "=");
        value = value ? value : strchr(key, '\0');
        chosen->second |= strcmp(key, "second") == 0 && *value == '1';
        chosen->on_paper |= strcmp(key, "paper") == 0 && *value == '1';
        variant = strcmp(key, "variant") == 0 ? value : variant;
        if (strcmp(key, "name") == 0 || strcmp(key, "other") == 0) {
            sb_printable(value, chosen->names[*key == 'o'], sizeof chosen->names[0]);
        } else if (strcmp(key, "opponent") == 0) {
            snprintf(chosen->opponent, sizeof chosen->opponent, "%s", value);
        } else if (strcmp(key, "set") == 0 && count < SB_COUNT_OF(settings)) {
            settings[count++] = value;
        }
    }
    return !variant || use_variant(chosen, variant, settings, count, NULL) == SB_OK;
}

/* A failure is passed over: it loses nothing but the choices, and saving a game reports its cause.
 */
static void remember(const choices *chosen) {
    sb_buffer *text = console_text();
    sb_buffer_printf(text, "variant=%s\nopponent=%s\nsecond=%d\npaper=%d\nname=%s\nother=%s\n",
                     chosen->source, chosen->opponent, chosen->second, chosen->on_paper,
                     chosen->names[0], chosen->names[1]);
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        if (!sb_rule_equal(rule, &chosen->variant.rules, &chosen->as_loaded.rules)) {
            sb_buffer_printf(text, "set=%s=", rule->key);
            sb_write_rule(text, rule, &chosen->variant.rules);
            sb_buffer_text(text, "\n");
        }
    }
    sb_own_write(os_platform(), file_name, text, NULL);
}

/* ---- The menu ---- */

enum {
    PLAY,
    VARIANT,
    OPTIONS,
    OPPONENT,
    STARTER,
    FLEET,
    NAMES,
    HANDICAP,
    CONTINUE,
    WATCH,
    RECORD,
    QUIT
};

static void draw_banner(const void *context, int selected, tui_box *box) {
    (void)context;
    (void)selected;
    static const struct {
        tui_role role;
        const char *unicode;
        const char *ascii;
    } lines[] = {
        {TUI_FAINT, "                │ ▗▖                 ",
         "                |  _                 "},
        {TUI_FAINT, "               ▄█▄▐█ ▗▄              ",
         "               _|_| | _              "},
        {TUI_FAINT, "    ───▄▄  ──▄████████████▄  ▄▄───   ",
         "    ---==  --|___________|  ==---    "},
        {TUI_FAINT, "  ▀▜███████████████████████████████▀ ",
         "  \\_______________________________/  "},
        {TUI_ACCENT, "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~", NULL},
        {TUI_STRONG, "S E A B A T T L E", NULL},
        {TUI_PLAIN, "", NULL},
    };
    /* The mast goes first, and then all of the ship. */
    const int count = (int)SB_COUNT_OF(lines);
    tui_cut_top(box, box->height > count || box->height < count - 1);
    const int rows = box->height >= count - 1 ? tui_min(box->height, count)
                     : box->height < 2        ? 0
                                              : 2;
    for (int i = count - rows; i < count; i++) {
        const char *text = lines[i].unicode;
        text = lines[i].ascii ? tui_glyph(text, lines[i].ascii) : text;
        const tui_box row = tui_cut_top(box, 1);
        tui_put(row.y, row.x + (row.width - console_width(text)) / 2, row.width, lines[i].role,
                text);
    }
}

static tui_row describe(const void *context, int index) {
    const choices *chosen = context;
    const sb_named_rules *variant = &chosen->variant;
    const tui_row opponent = describe_opponent(chosen->opponent);
    const char *about = !variant->changed
                            ? console_format("%s", text_variant_description(variant).text)
                            : _("You have changed this variant's options.");
    const char *names = has_two_people(chosen->opponent)
                            ? console_format("%s, %s", name_of(chosen, 0), name_of(chosen, 1))
                            : name_of(chosen, 0);
    const tui_row rows[] = {
        [PLAY] = {_("Play"), .detail = _("Start a new game, as chosen below.")},
        [VARIANT] = {_("Variant"), console_format("%s", text_variant_name(variant).text), about,
                     true},
        [OPTIONS] = {_("Options"), tui_rules_in_brief(&variant->rules),
                     .detail = _("Change the grid, the fleet, salvos, mines and more.")},
        [OPPONENT] = {_("Opponent"), opponent.label, opponent.detail, true},
        [STARTER] = {_("First shot"), side_of(chosen, chosen->second), _("Who fires first."), true},
        [FLEET] = {_("Your fleet"), chosen->on_paper ? _("on paper") : _("on the screen"),
                   _("On paper, it stays on your own sheet, and you answer the opponent's shots."),
                   true},
        [NAMES] = {_("Names"), names, .detail = _("Each name has a record of its own.")},
        [HANDICAP] = {_("Handicap"),
                      tui_handicap_in_brief(&variant->rules, (sb_seat)chosen->second),
                      .detail = _("Give one player more shots, as a parent gives a child.")},
        [CONTINUE] = {_("Continue a saved game"), .detail = _("Every game is saved as it goes.")},
        [WATCH] = {_("Watch a replay"),
                   .detail = _("Step through a game, with each shot analysed.")},
        [RECORD] = {_("Your record"),
                    .detail =
                        _("Your results against each opponent, your progress and your habits.")},
        [QUIT] = {.label = _("Quit")}};
    return rows[index];
}

/* The opponent's file is read anew for each game, so its author can edit it in between. */
static sb_status play(const choices *chosen, sb_error *error) {
    SB_AUTO(sb_opponent_free) sb_opponent opponent = {0};
    const sb_setup setup = {.variant = &chosen->variant,
                            .opponent = has_two_people(chosen->opponent) ? NULL : &opponent,
                            .names = {chosen->names[0], chosen->names[1]},
                            .on_paper = {chosen->on_paper, strcmp(chosen->opponent, PAPER) == 0},
                            .second = chosen->second};
    sb_controller *controller = NULL;
    sb_status status = SB_OK;
    if ((setup.opponent &&
         sb_load_opponent(chosen->opponent, os_platform(), chosen->services->engine,
                          SB_DEFAULT_BUDGET, &opponent, error) != SB_OK) ||
        sb_controller_start(&setup, chosen->services, &controller, error) != SB_OK) {
        tui_note_error(setup.opponent ? chosen->opponent : NULL, error);
    } else {
        status = tui_run_game(controller, NULL, NULL, error);
    }
    sb_controller_free(controller);
    return status;
}

static sb_status obey(choices *chosen, int row, int key, sb_error *error) {
    switch (row) {
    case PLAY:
        return play(chosen, error);
    case VARIANT:
    case OPPONENT:
        choose_source(chosen, row == OPPONENT, key);
        break;
    case OPTIONS:
        tui_edit_options(&chosen->variant.rules, &chosen->as_loaded.rules);
        break;
    case STARTER:
        swap_seats(chosen);
        break;
    case FLEET:
        chosen->on_paper = !chosen->on_paper;
        break;
    case NAMES:
        change_names(chosen);
        break;
    case HANDICAP:
        change_handicap(chosen);
        break;
    case CONTINUE:
    case WATCH:
        return tui_choose_saved(row == CONTINUE ? chosen->services : NULL, error);
    case RECORD:
        return tui_show_record(error);
    default:
        tui_leave();
        return SB_OK;
    }
    chosen->variant.changed =
        sb_rules_that_differ(&chosen->variant.rules, &chosen->as_loaded.rules);
    remember(chosen);
    return SB_OK;
}

sb_status tui_menu(const sb_services *services, sb_error *error) {
    choices chosen = {.services = services, .opponent = SB_DEFAULT_OPPONENT};
    tui_list list = {.title = "Seabattle",
                     .leaving = _("quit"),
                     .draw_banner = draw_banner,
                     .count = QUIT + 1,
                     .describe = describe,
                     .context = &chosen};
    SB_TRY(use_variant(&chosen, "russian", NULL, 0, error));
    SB_TRY(tui_open(error));
    tui_note_say(TUI_WARNING, recall(&chosen)
                                  ? ""
                                  : _("The variant that you chose last time cannot be loaded."));
    sb_status status = SB_OK;
    for (int key; status == SB_OK && (key = tui_list_run(&list)) != TUI_ESCAPE;) {
        status = obey(&chosen, list.selected, key, error);
    }
    return tui_close(status);
}
