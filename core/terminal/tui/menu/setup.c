#include "tui/menu/setup.h"

#include "console/locale.h"
#include "formats/lookup.h"
#include "formats/variant/variant.h"
#include "os/files.h"
#include "text/text.h"
#include "text/words.h"
#include "tui/menu/options.h"
#include "tui/widgets/field.h"
#include "tui/widgets/files.h"

#include <stdio.h>
#include <string.h>

static const char first_variant[] = "russian";

static int count_of(const sb_embedded *list) {
    int count = 0;
    while (list[count].name) {
        count++;
    }
    return count;
}

/* `fallback` for one that is not shipped. */
static int index_of(const sb_embedded *list, const sb_buffer *source, int fallback) {
    const sb_embedded *found = sb_embedded_find(list, sb_buffer_string(source));
    return found ? (int)(found - list) : fallback;
}

static int stepped(int index, int key, int count) {
    return (index + count + (key == TUI_LEFT ? -1 : 1)) % count;
}

static void set_text(sb_buffer *buffer, const char *text) {
    sb_buffer_clear(buffer);
    sb_buffer_text(buffer, text);
}

sb_status tui_setup_use_variant(tui_setup *setup, const char *source, const char *const *settings,
                                size_t setting_count, sb_error *error) {
    sb_named_rules own;
    sb_named_rules changed;
    SB_TRY(sb_load_variant(
        &(sb_variant_request){source, os_platform(), settings, setting_count, false}, &changed,
        error));
    SB_TRY(sb_load_variant(&(sb_variant_request){source, os_platform(), .may_not_fit = true}, &own,
                           error));
    setup->as_loaded = own;
    setup->variant = changed;
    set_text(&setup->variant_source, source);
    return SB_OK;
}

static sb_status use_variant(tui_setup *setup, const char *source, sb_error *error) {
    return tui_setup_use_variant(setup, source, NULL, 0, error);
}

sb_status tui_setup_start(tui_setup *setup, const sb_services *services, sb_error *error) {
    *setup = (tui_setup){.services = services};
    set_text(&setup->opponent_source, SB_DEFAULT_OPPONENT);
    return use_variant(setup, first_variant, error);
}

void tui_setup_free(tui_setup *setup) {
    sb_buffer_free(&setup->variant_source);
    sb_buffer_free(&setup->opponent_source);
}

/* The shipped variants, then a file. */
static void describe_variant(const void *context, int index, tui_row *row) {
    (void)context;
    const char *name = sb_shipped_variants[index].name;
    sb_named_rules variant;
    if (!name) {
        sb_buffer_text(&row->label, _("From a file..."));
    } else if (sb_load_variant(&(sb_variant_request){.name = name, .platform = os_platform()},
                               &variant, NULL) == SB_OK) {
        sb_buffer_text(&row->label, text_variant_name(&variant).text);
        sb_buffer_text(&row->value, name);
        sb_buffer_printf(&row->detail, "%s\n", text_variant_description(&variant).text);
        tui_summarise_rules(&row->detail, &variant.rules);
    }
}

void tui_setup_change_variant(tui_setup *setup, int key) {
    const int shipped = count_of(sb_shipped_variants);
    tui_list list = {.title = _("Variant"),
                     .count = shipped + 1,
                     .describe = describe_variant,
                     .selected = index_of(sb_shipped_variants, &setup->variant_source, shipped)};
    if (key != TUI_ENTER) {
        use_variant(setup, sb_shipped_variants[stepped(list.selected, key, shipped)].name, NULL);
        return;
    }
    sb_buffer source = {0};
    while (tui_list_run(&list) == TUI_ENTER) {
        sb_error error;
        if (list.selected < shipped) {
            set_text(&source, sb_shipped_variants[list.selected].name);
        } else if (!tui_choose_file(list.title, TUI_YAML_FILE, &source)) {
            continue;
        }
        if (use_variant(setup, sb_buffer_string(&source), &error) == SB_OK) {
            break;
        }
        tui_note_error(&list.note, sb_buffer_string(&source), &error);
    }
    sb_buffer_free(&source);
    tui_list_free(&list);
}

static void describe_source(const char *source, sb_buffer *name, sb_buffer *detail) {
    const sb_embedded *shipped = sb_embedded_find(sb_shipped_opponents, source);
    if (shipped) {
        /* Its first line, which tools/translations puts in the catalogue. */
        const char *text = shipped->text + strspn(shipped->text, "- ");
        sb_buffer line = {0};
        sb_buffer_add(&line, text, strcspn(text, "\n"));
        sb_buffer_text(name, shipped->name);
        sb_buffer_text(detail, text_translate_in("opponent", sb_buffer_string(&line)));
        sb_buffer_free(&line);
    } else if (strcmp(source, TUI_HUMAN) == 0) {
        sb_buffer_text(name, _("A second person"));
        sb_buffer_text(detail, _("Two people take turns at this keyboard."));
    } else if (strcmp(source, TUI_PAPER) == 0) {
        sb_buffer_text(name, _("A person with paper"));
        sb_buffer_text(detail, _("The opponent sits across the table. You enter their answers and "
                                 "their shots, and are told of one that cannot be true."));
    } else {
        const char *slash = strrchr(source, '/');
        console_decode(name, slash ? slash + 1 : source);
        console_decode(detail, source);
    }
}

void tui_setup_describe_opponent(const tui_setup *setup, sb_buffer *name, sb_buffer *detail) {
    describe_source(sb_buffer_string(&setup->opponent_source), name, detail);
}

static bool is_against(const tui_setup *setup, const char *source) {
    return strcmp(sb_buffer_string(&setup->opponent_source), source) == 0;
}

bool tui_setup_has_two_people(const tui_setup *setup) {
    return is_against(setup, TUI_HUMAN) || is_against(setup, TUI_PAPER);
}

/* The shipped opponents, then two kinds of people; NULL after those. */
static const char *opponent_source(int index) {
    const int past = index - count_of(sb_shipped_opponents);
    return past < 0    ? sb_shipped_opponents[index].name
           : past == 0 ? TUI_HUMAN
           : past == 1 ? TUI_PAPER
                       : NULL;
}

static void describe_opponent(const void *context, int index, tui_row *row) {
    (void)context;
    if (opponent_source(index)) {
        describe_source(opponent_source(index), &row->label, &row->detail);
    } else {
        sb_buffer_text(&row->label, _("From a file..."));
        sb_buffer_text(&row->detail, _("A Lua script. To start one, run: seabattle bot new FILE"));
    }
}

/* Reports a script that could never play. */
static bool try_opponent(const tui_setup *setup, const char *path, tui_note *note) {
    sb_opponent opponent = {0};
    sb_error error;
    const sb_status status =
        sb_opponent_load(path, setup->services->engine, SB_DEFAULT_BUDGET, &opponent, &error);
    sb_opponent_free(&opponent);
    if (status != SB_OK) {
        tui_note_error(note, path, &error);
    }
    return status == SB_OK;
}

void tui_setup_change_opponent(tui_setup *setup, int key) {
    const int listed = count_of(sb_shipped_opponents) + 2;
    tui_list list = {.title = _("Opponent"), .count = listed + 1, .describe = describe_opponent};
    while (list.selected < listed && !is_against(setup, opponent_source(list.selected))) {
        list.selected++;
    }
    if (key != TUI_ENTER) {
        set_text(&setup->opponent_source, opponent_source(stepped(list.selected, key, listed)));
        return;
    }
    sb_buffer path = {0};
    while (tui_list_run(&list) == TUI_ENTER) {
        if (list.selected < listed) {
            set_text(&setup->opponent_source, opponent_source(list.selected));
            break;
        }
        if (tui_choose_file(list.title, TUI_LUA_FILE, &path) &&
            try_opponent(setup, sb_buffer_string(&path), &list.note)) {
            set_text(&setup->opponent_source, sb_buffer_string(&path));
            break;
        }
    }
    sb_buffer_free(&path);
    tui_list_free(&list);
}

void tui_setup_change_names(tui_setup *setup) {
    const char *const questions[] = {_("Type your name. The record is kept by name."),
                                     _("Type the other player's name.")};
    for (int i = 0; i <= tui_setup_has_two_people(setup); i++) {
        char typed[sizeof setup->names[i]];
        memcpy(typed, setup->names[i], sizeof typed);
        if (!tui_ask_text(_("Names"), questions[i], "", typed, sizeof typed)) {
            return;
        }
        const char *name = typed + strspn(typed, " ");
        int size = (int)strlen(name);
        while (size > 0 && name[size - 1] == ' ') {
            size--;
        }
        snprintf(setup->names[i], sizeof typed, "%.*s", size, name);
    }
}

static sb_seat own_seat(const tui_setup *setup) {
    return setup->second ? SB_SEAT_B : SB_SEAT_A;
}

/* `opponent` is used only where that is a script. */
static void seat_players(const tui_setup *setup, const sb_opponent *opponent, sb_header *header) {
    const sb_seat seats[] = {own_seat(setup), sb_other_seat(own_seat(setup))};
    if (tui_setup_has_two_people(setup)) {
        sb_seat_people(header);
    } else {
        sb_seat_person_against(header, seats[0], opponent);
    }
    for (int i = 0; i <= tui_setup_has_two_people(setup); i++) {
        if (setup->names[i][0]) {
            header->players[seats[i]] = sb_person(setup->names[i]);
        }
    }
}

text_players tui_setup_players(const tui_setup *setup) {
    sb_header header = {0};
    seat_players(setup, &(sb_opponent){0}, &header);
    return text_players_of(header.players[own_seat(setup)].name,
                           header.players[sb_other_seat(own_seat(setup))].name, TEXT_NOBODY);
}

sb_status tui_setup_new_game(const tui_setup *setup, sb_controller **controller, sb_error *error) {
    const bool against_paper = is_against(setup, TUI_PAPER);
    sb_header header = {.variant = setup->variant, .has_seed = true, .remembers = true};
    sb_seating seating = {.saves_late = true};
    seating.roles[own_seat(setup)] = setup->on_paper ? SB_ROLE_PAPER : SB_ROLE_PERSON;
    seating.roles[sb_other_seat(own_seat(setup))] = against_paper ? SB_ROLE_PAPER : SB_ROLE_PERSON;
    SB_TRY(sb_buffer_status(&setup->opponent_source, error));
    SB_TRY(sb_fresh_seed(&header.seed, error));
    sb_opponent opponent = {0};
    sb_session *session = NULL;
    sb_status status = tui_setup_has_two_people(setup)
                           ? SB_OK
                           : sb_opponent_load(setup->opponent_source.bytes, setup->services->engine,
                                              SB_DEFAULT_BUDGET, &opponent, error);
    if (status == SB_OK) {
        seat_players(setup, &opponent, &header);
        status = sb_session_new(&header, setup->services, &session, error);
    }
    sb_opponent_free(&opponent);
    return status == SB_OK ? sb_controller_new(session, &seating, controller, error) : status;
}
