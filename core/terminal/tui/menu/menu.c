#include "tui/menu/menu.h"

#include "rules/ruleset.h"
#include "text/text.h"
#include "text/words.h"
#include "tui/game/play.h"
#include "tui/menu/memory.h"
#include "tui/menu/options.h"
#include "tui/menu/record.h"
#include "tui/menu/saved.h"
#include "tui/menu/setup.h"

enum {
    PLAY,
    VARIANT,
    OPTIONS,
    OPPONENT,
    STARTER,
    FLEET,
    NAMES,
    CONTINUE,
    WATCH,
    RECORD,
    QUIT,
    ROW_COUNT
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
    const size_t name = SB_COUNT_OF(lines) - 2;
    tui_cut_top(box, box->height != (int)SB_COUNT_OF(lines));
    if (box->height < 2) {
        return;
    }
    for (size_t i = box->height >= (int)SB_COUNT_OF(lines) ? 0 : name; i < SB_COUNT_OF(lines);
         i++) {
        const char *text = lines[i].unicode;
        tui_put_centred(tui_cut_top(box, 1), lines[i].role,
                        lines[i].ascii ? tui_glyph(text, lines[i].ascii) : text);
    }
}

static void describe(const void *context, int index, tui_row *row) {
    static const char *const texts[ROW_COUNT][2] = {
        [PLAY] = {N_("Play"), N_("Start a new game, as chosen below.")},
        [VARIANT] = {N_("Variant"), NULL},
        [OPTIONS] = {N_("Options"), N_("Change the grid, the fleet, salvos, mines and more.")},
        [OPPONENT] = {N_("Opponent"), NULL},
        [STARTER] = {N_("First shot"), N_("Who fires first.")},
        [FLEET] =
            {N_("Your fleet"),
             N_("On paper, it stays on your own sheet, and you answer the opponent's shots.")},
        [NAMES] = {N_("Names"), N_("Each name has a record of its own.")},
        [CONTINUE] = {N_("Continue a saved game"), N_("Every game is saved as it goes.")},
        [WATCH] = {N_("Watch a replay"), N_("Step through a game, with each shot analysed.")},
        [RECORD] = {N_("Your record"),
                    N_("Your results against each opponent, your progress and your habits.")},
        [QUIT] = {N_("Quit"), NULL}};
    const tui_setup *setup = context;
    const bool two_people = tui_setup_has_two_people(setup);
    const text_players players = tui_setup_players(setup);
    sb_buffer_text(&row->label, _(texts[index][0]));
    sb_buffer_text(&row->detail, texts[index][1] ? _(texts[index][1]) : "");
    row->adjustable = index == VARIANT || index == OPPONENT || index == STARTER || index == FLEET;
    if (index == VARIANT) {
        sb_buffer_text(&row->value, text_variant_name(&setup->variant).text);
        sb_buffer_text(&row->detail,
                       sb_ruleset_equal(&setup->variant.rules, &setup->as_loaded.rules)
                           ? text_variant_description(&setup->variant).text
                           : _("You have changed this variant's options."));
    } else if (index == OPTIONS) {
        tui_summarise_rules(&row->value, &setup->variant.rules);
    } else if (index == OPPONENT) {
        tui_setup_describe_opponent(setup, &row->value, &row->detail);
    } else if (index == STARTER) {
        sb_buffer_text(&row->value, two_people && setup->names[0][0] ? players.names[setup->second]
                                    : setup->second                  ? _("Opponent")
                                                                     : _("You"));
    } else if (index == FLEET) {
        sb_buffer_text(&row->value, setup->on_paper ? _("on paper") : _("on the screen"));
    } else if (index == NAMES) {
        sb_buffer_printf(&row->value, "%s%s%s", players.names[0], two_people ? ", " : "",
                         two_people ? players.names[1] : "");
    }
}

static sb_status play(const tui_setup *setup, tui_note *note, sb_buffer *farewell,
                      sb_error *error) {
    sb_controller *controller = NULL;
    sb_error fault;
    if (tui_setup_new_game(setup, &controller, &fault) != SB_OK) {
        tui_note_error(note, tui_setup_has_two_people(setup) ? NULL : setup->opponent_source.bytes,
                       &fault);
        return SB_OK;
    }
    const sb_status status = tui_run_game(controller, "", farewell, error);
    sb_controller_free(controller);
    return status;
}

static sb_status obey(tui_setup *setup, tui_list *list, int key, sb_buffer *farewell,
                      sb_error *error) {
    switch (list->selected) {
    case PLAY:
        return play(setup, &list->note, farewell, error);
    case VARIANT:
        tui_setup_change_variant(setup, key);
        break;
    case OPTIONS:
        tui_edit_options(&setup->variant.rules, &setup->as_loaded.rules);
        break;
    case OPPONENT:
        tui_setup_change_opponent(setup, key);
        break;
    case STARTER:
        setup->second = !setup->second;
        break;
    case FLEET:
        setup->on_paper = !setup->on_paper;
        break;
    case NAMES:
        tui_setup_change_names(setup);
        break;
    case CONTINUE:
        return tui_continue_saved(setup->services, farewell, error);
    case WATCH:
        return tui_watch_saved(error);
    case RECORD:
        return tui_show_record(error);
    default:
        tui_leave();
        return SB_OK;
    }
    tui_remember_choices(setup);
    return SB_OK;
}

sb_status tui_run_menu(const sb_services *services, sb_buffer *farewell, sb_error *error) {
    tui_setup setup;
    tui_list list = {.title = "Seabattle",
                     .leaving = _("quit"),
                     .draw_banner = draw_banner,
                     .count = ROW_COUNT,
                     .describe = describe,
                     .context = &setup};
    sb_status status = tui_setup_start(&setup, services, error);
    if (status == SB_OK && !tui_recall_choices(&setup)) {
        sb_buffer_text(tui_note_start(&list.note, TUI_WARNING),
                       _("The variant that you chose last time cannot be loaded."));
    }
    for (int key = 0; status == SB_OK && (key = tui_list_run(&list)) != TUI_ESCAPE;) {
        status = obey(&setup, &list, key, farewell, error);
    }
    tui_list_free(&list);
    tui_setup_free(&setup);
    return status;
}
