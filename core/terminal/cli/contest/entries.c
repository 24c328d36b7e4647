#include "cli/contest/entries.h"

#include "base/utf8.h"
#include "cli/contest/output.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "cli/sparing.h"
#include "formats/lookup.h"
#include "os/files.h"

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

bool cli_variant_among_scripts(const cli_call *call, const char *name, sb_named_rules *variant) {
    const char *extension = strrchr(name, '.');
    sb_error error;
    if (cli_read_variant(call, name, variant, &error) == SB_OK) {
        return cli_spares_file(call, name);
    }
    if (sb_embedded_find(sb_shipped_opponents, name) || (extension && !strcmp(extension, ".lua"))) {
        cli_misuse(call->command, "'%s' is a script, not a variant; %s takes %s", name,
                   call->command->name, call->command->operands);
    } else {
        cli_report(name, &error);
    }
    return false;
}

sb_status cli_add_player(cli_run *run, const char *typed, sb_error *error) {
    SB_TRY(sb_load_opponent(typed, os_platform(), run->services->engine, run->budget,
                            &run->opponents[run->count], error));
    run->count++;
    return SB_OK;
}

/* ---- Folders ---- */

typedef struct path_text {
    char text[PATH_MAX];
} path_text;

static path_text join(const char *folder, const char *name) {
    path_text path;
    snprintf(path.text, sizeof path.text, "%s%s%s", folder,
             *folder && folder[strlen(folder) - 1] == '/' ? "" : "/", name);
    return path;
}

static bool is_kind(const char *path, mode_t kind) {
    struct stat about;
    return stat(path, &about) == 0 && (about.st_mode & S_IFMT) == kind;
}

/* The size of a file's name without the ".lua" and ".txt" that editors pile on it. */
static size_t stem_size(const char *name) {
    size_t size = strlen(name);
    while (size > 4 && (strncasecmp(name + size - 4, ".lua", 4) == 0 ||
                        strncasecmp(name + size - 4, ".txt", 4) == 0)) {
        size -= 4;
    }
    return size;
}

/* Its name says that it is a script, as "anna.lua" and "carlos.lua.txt" do. */
static bool is_called_lua(const char *name) {
    return strncasecmp(name + stem_size(name), ".lua", 4) == 0;
}

static bool may_be_lua(const char *name) {
    return name[stem_size(name)] || !strchr(name, '.');
}

/* Not what systems, editors and `bot new` leave behind. */
static int is_handed_in(const struct dirent *entry) {
    const char *name = entry->d_name;
    return name[0] == '.' ? name[1] != '_' && is_called_lua(name)
                          : strcmp(name, "__MACOSX") != 0 && strcmp(name, "types") != 0;
}

/* Bytewise, so that a match is the same in every locale. */
static int by_name(const struct dirent **first, const struct dirent **second) {
    return strcmp((*first)->d_name, (*second)->d_name);
}

typedef struct listing {
    struct dirent **items;
    int count;
} listing;

static sb_status list(const char *folder, listing *found, sb_error *error) {
    *found = (listing){0};
    found->count = scandir(folder, &found->items, is_handed_in, by_name);
    return found->count < 0 ? sb_fail_system(error, "cannot read") : SB_OK;
}

static void free_listing(listing *found) {
    while (found->count > 0) {
        free(found->items[--found->count]);
    }
    free(found->items);
}

/* ---- Entries ---- */

/* Loads it into the next place, which it does not yet take. `own` is its folder, or NULL. */
static sb_status load_entry(cli_run *run, const char *path, const char *own, sb_error *error) {
    const sb_platform *files = os_platform();
    sb_opponent *opponent = &run->opponents[run->count];
    sb_opponent_free(opponent);
    if (own && files->leads_out(files, path, own)) {
        return sb_fail(error, SB_INVALID, "it is a link out of its folder");
    }
    SB_TRY(sb_load_entry(path, (sb_module_folders){own, cli_value(run->call, "modules")}, files,
                         run->services->engine, run->budget, opponent, error));
    *error = opponent->fault;
    return error->status;
}

/* Loads a folder's script: main.lua, or else its only opponent. Unpacking often puts a folder
 * within a folder. `*path` becomes the file that the error is in. SB_MISSING if it has no script.
 */
static sb_status load_from_folder(cli_run *run, path_text *path, sb_error *error) {
    const path_text folder = *path;
    listing found;
    SB_TRY(list(folder.text, &found, error));
    sb_status status = sb_fail(error, SB_MISSING, "the folder has no Lua script");
    int opponents = 0;
    for (int i = 0; i < found.count; i++) {
        const char *name = found.items[i]->d_name;
        const path_text inner = join(folder.text, name);
        const bool is_main = stem_size(name) == strlen("main") && !strncasecmp(name, "main", 4);
        sb_error cause;
        if (!may_be_lua(name) || !is_kind(inner.text, S_IFREG)) {
            continue;
        }
        const bool loads = load_entry(run, inner.text, folder.text, &cause) == SB_OK;
        /* Where none loads, one with a mistake on some line tells more than a module does. */
        if (is_main || loads ||
            (opponents == 0 && is_called_lua(name) && (status == SB_MISSING || cause.line > 0))) {
            *path = inner;
            status = SB_OK;
        }
        opponents = is_main ? 1 : opponents + loads;
        if (is_main) {
            break;
        }
    }
    if (opponents > 1) {
        *path = folder;
        status = sb_fail(error, SB_INVALID, "it has %d opponents; call the one to play main.lua",
                         opponents);
    } else if (status == SB_OK) {
        status = load_entry(run, path->text, folder.text, error);
    } else if (found.count == 1) {
        const path_text inner = join(folder.text, found.items[0]->d_name);
        if (is_kind(inner.text, S_IFDIR) &&
            !os_platform()->leads_out(os_platform(), inner.text, folder.text)) {
            *path = inner;
            status = load_from_folder(run, path, error);
        }
    }
    free_listing(&found);
    return status;
}

/* Returns whether it is broken. What was never meant for a script is only named. */
static bool add_entry(cli_run *run, const char *folder, const char *name) {
    path_text path = join(folder, name);
    const char *shared = cli_value(run->call, "modules");
    const bool is_folder = is_kind(path.text, S_IFDIR);
    bool is_meant = is_folder || is_called_lua(name);
    struct stat about;
    sb_error error;
    sb_status status = SB_INVALID;
    if (shared && os_is_same_file(shared, path.text)) {
        return false;
    }
    if (lstat(path.text, &about) == 0 && S_ISLNK(about.st_mode) &&
        !os_platform()->leads_out(os_platform(), path.text, folder)) {
        sb_error_set(&error, status, 0, 0, "it is a link to another entry, or to nothing");
    } else if (is_folder) {
        status = load_from_folder(run, &path, &error);
        is_meant = status != SB_MISSING;
    } else if (may_be_lua(name) && is_kind(path.text, S_IFREG)) {
        status = load_entry(run, path.text, NULL, &error);
    } else {
        sb_error_set(&error, status, 0, 0,
                     "an entry is a .lua file, or a folder; unpack an archive, and save a document "
                     "as plain text");
    }
    if (status != SB_OK && is_meant) {
        cli_report(path.text, &error);
    } else if (status != SB_OK) {
        cli_say("%s does not play: %s", path.text, error.message);
    } else {
        char stem[NAME_MAX + 1];
        snprintf(stem, sizeof stem, "%.*s", (int)(is_folder ? strlen(name) : stem_size(name)),
                 name);
        sb_printable(stem, run->opponents[run->count++].entrant.name, SB_MAX_NAME + 1);
    }
    return status != SB_OK && is_meant;
}

/* A shipped name goes before a folder of that name. */
static bool names_folder(const char *name) {
    return !sb_embedded_find(sb_shipped_opponents, name) && is_kind(name, S_IFDIR);
}

static bool has_folder(const cli_call *call) {
    bool found = false;
    for (int i = 1; i < call->operand_count; i++) {
        found |= names_folder(call->operands[i]);
    }
    return found;
}

bool cli_is_contest(const cli_call *call) {
    return has_folder(call) || cli_has(call, "gauntlet") || cli_has(call, "skip-broken");
}

/* Returns whether it is broken. Outside a contest, one that fails as it loads plays and forfeits.
 */
static bool add_named(cli_run *run, const char *typed) {
    sb_opponent *opponent = &run->opponents[run->count];
    sb_error error;
    sb_opponent_free(opponent);
    if (cli_add_player(run, typed, &error) != SB_OK) {
        cli_report(typed, &error);
        return true;
    }
    if (opponent->fault.status != SB_OK && cli_is_contest(run->call)) {
        cli_report(typed, &opponent->fault);
        run->count--;
        return true;
    }
    if (opponent->fault.status != SB_OK) {
        cli_warn_of_fault(typed, &opponent->fault);
    }
    return false;
}

bool cli_add_entries(cli_run *run, bool skips) {
    const cli_call *call = run->call;
    const char *shared = cli_value(call, "modules");
    const int most = cli_has(call, "sprt") ? 2 : SB_MAX_PLAYERS;
    if (shared && !(is_kind(shared, S_IFDIR) && has_folder(call))) {
        cli_misuse(call->command, "--modules takes a folder, and is for a folder of entries");
        return false;
    }
    uint64_t broken = 0;
    for (int i = 1; i < call->operand_count && run->count <= most; i++) {
        const char *name = call->operands[i];
        listing found = {0};
        sb_error error;
        if (!names_folder(name)) {
            broken += add_named(run, name);
        } else if (list(name, &found, &error) != SB_OK) {
            cli_report(name, &error);
            return false;
        }
        for (int item = 0; item < found.count && run->count <= most; item++) {
            broken += add_entry(run, name, found.items[item]->d_name);
        }
        free_listing(&found);
        if (run->count == 0 && cli_has(call, "gauntlet")) {
            cli_say("a gauntlet needs its first script");
            return false;
        }
    }
    sb_opponent_free(&run->opponents[run->count < most ? run->count : most]);
    if (run->count > most) {
        cli_misuse(call->command, "%s takes at most %d scripts", most == 2 ? "--sprt" : "a match",
                   most);
        return false;
    }
    if (broken > 0 && cli_is_contest(call)) {
        cli_say(skips ? "going on without %d broken script%s"
                      : "%d broken script%s; --skip-broken goes on without",
                (int)broken, cli_plural(broken));
    }
    return broken == 0 || skips;
}
