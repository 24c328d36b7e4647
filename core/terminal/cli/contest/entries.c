/* Loads the players that the operands name, and finds a contest's entries. */
#include "base/utf8.h"
#include "cli/contest/run.h"
#include "cli/output.h"
#include "cli/services.h"
#include "formats/lookup.h"
#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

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

/* `look` is stat, or lstat. */
static bool is_kind(int (*look)(const char *, struct stat *), const char *path, mode_t kind) {
    struct stat about;
    return look(path, &about) == 0 && (about.st_mode & S_IFMT) == kind;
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

static void free_items(struct dirent **items, int count) {
    while (count > 0) {
        free(items[--count]);
    }
    free(items);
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
    SB_TRY(sb_load_entry(path, (sb_module_folders){own, cli_value(run->call, "modules"), NULL},
                         files, cli_services()->engine, run->budget, opponent, error));
    *error = opponent->fault;
    return error->status;
}

/* How likely a file is to be its folder's script. A module loads, but is no opponent. */
enum { NO_SCRIPT, MODULE, MISTAKEN, OPPONENT, MAIN };

static int rank_file(cli_run *run, const char *folder, const char *name) {
    const path_text path = join(folder, name);
    sb_error cause;
    if (!may_be_lua(name) || !is_kind(stat, path.text, S_IFREG)) {
        return NO_SCRIPT;
    }
    return stem_size(name) == 4 && strncasecmp(name, "main", 4) == 0 ? MAIN
           : load_entry(run, path.text, folder, &cause) == SB_OK     ? OPPONENT
           : is_called_lua(name)                                     ? MODULE + (cause.line > 0)
                                                                     : NO_SCRIPT;
}

/* `*path` becomes the file that any error is in. SB_MISSING if the folder has no script. With
 * `*is_nested` it has loaded nothing, and `*path` is the folder to go on with. */
static sb_status load_from_folder(cli_run *run, path_text *path, bool *is_nested, sb_error *error) {
    const path_text folder = *path;
    struct dirent **items = NULL;
    const int count = scandir(folder.text, &items, is_handed_in, by_name);
    SB_TRY(count < 0 ? sb_fail_system(error, "cannot read") : SB_OK);
    int best = -1;
    int opponents = 0;
    path_text chosen = {""};
    for (int i = 0; i < count; i++) {
        const int rank = rank_file(run, folder.text, items[i]->d_name);
        opponents += rank == OPPONENT;
        chosen = rank > best ? join(folder.text, items[i]->d_name) : chosen;
        best = rank > best ? rank : best;
    }
    free_items(items, count);
    /* Unpacking often puts a folder within a folder. */
    *is_nested = count == 1 && strlen(chosen.text) + 1 < sizeof chosen.text &&
                 is_kind(lstat, chosen.text, S_IFDIR);
    if (best <= NO_SCRIPT && !*is_nested) {
        return sb_fail(error, SB_MISSING, "the folder has no Lua script");
    }
    if (best == OPPONENT && opponents > 1) {
        return sb_fail(error, SB_INVALID, "it has %d opponents; call the one to play main.lua",
                       opponents);
    }
    *path = chosen;
    return *is_nested ? SB_OK : load_entry(run, path->text, folder.text, error);
}

/* It is the folder of --modules, or a program that the command line names. */
static bool is_spoken_for(const cli_call *call, const char *path) {
    bool found = cli_has(call, "modules") && os_is_same_file(cli_value(call, "modules"), path);
    for (int i = 1; i < call->operand_count && !may_be_lua(strrchr(path, '/') + 1); i++) {
        found |= cli_is_program(call->operands[i]) && strstr(call->operands[i], path);
    }
    return found;
}

/* Returns whether it is broken. What was never meant for a script is only named. */
static bool add_entry(cli_run *run, const char *folder, const char *name) {
    path_text path = join(folder, name);
    const bool is_folder = is_kind(stat, path.text, S_IFDIR);
    bool is_meant = is_folder || is_called_lua(name);
    sb_error error;
    sb_status status = SB_INVALID;
    if (is_spoken_for(run->call, path.text)) {
        return false;
    }
    if (is_kind(lstat, path.text, S_IFLNK) &&
        !os_platform()->leads_out(os_platform(), path.text, folder)) {
        sb_error_set(&error, status, 0, 0, "it is a link to another entry, or to nothing");
    } else if (is_folder) {
        bool is_nested = true;
        for (status = SB_OK; status == SB_OK && is_nested;) {
            status = load_from_folder(run, &path, &is_nested, &error);
        }
        is_meant = status != SB_MISSING;
    } else if (may_be_lua(name) && is_kind(stat, path.text, S_IFREG)) {
        status = load_entry(run, path.text, NULL, &error);
    } else {
        sb_error_set(&error, status, 0, 0,
                     "an entry is a .lua file, or a folder; unpack an archive, save a document as "
                     "plain text, and name a program that you trust as 'exec:COMMAND'");
    }
    if (status != SB_OK && strstr(error.message, "no module")) {
        sb_error_set(&error, status, error.line, 0,
                     "%.*s; an entry has only the modules in a folder of its own, those of "
                     "--modules and the shipped ones",
                     (int)strcspn(error.message, ";"), error.message);
    }
    if (status != SB_OK && is_meant) {
        cli_report(path.text, &error);
    } else if (status != SB_OK) {
        cli_say("%s is no opponent, and does not play: %s", path.text, error.message);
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
    return !sb_embedded_find(sb_shipped_opponents, name) && is_kind(stat, name, S_IFDIR);
}

/* Returns whether it is broken. Outside a contest, one that fails as it loads plays, to forfeit. */
static bool add_named(cli_run *run, const char *typed, const sb_ruleset *rules) {
    sb_opponent *opponent = &run->opponents[run->count];
    sb_error error;
    sb_opponent_free(opponent);
    const sb_status status = cli_load_player(run->call, typed, rules, opponent, &error);
    if (status != SB_OK || (opponent->fault.status != SB_OK && run->is_contest)) {
        cli_report(typed, status == SB_OK ? &opponent->fault : &error);
        return true;
    }
    cli_warn_of_fault(typed, &opponent->fault);
    run->count++;
    return false;
}

void cli_add_entries(cli_run *run, const sb_ruleset *rules, bool resumes) {
    const cli_call *call = run->call;
    const char *shared = cli_value(call, "modules");
    const int most = cli_has(call, "sprt") ? 2 : SB_MAX_PLAYERS;
    for (int i = 1; i < call->operand_count; i++) {
        run->is_contest |= names_folder(call->operands[i]);
    }
    cli_insist(call, !shared || (is_kind(stat, shared, S_IFDIR) && run->is_contest),
               "--modules takes a folder, and is for a folder of entries");
    run->is_contest |= cli_has(call, "gauntlet") || cli_has(call, "skip-broken");
    int broken = 0;
    for (int i = 1; i < call->operand_count; i++) {
        const char *name = call->operands[i];
        struct dirent **items = NULL;
        const int count = names_folder(name) ? scandir(name, &items, is_handed_in, by_name) : 0;
        cli_insist(call, count >= 0, "%s: %s", name, strerror(errno));
        broken += !names_folder(name) && add_named(run, name, rules);
        for (int item = 0; item < count && run->count <= most; item++) {
            broken += add_entry(run, name, items[item]->d_name);
        }
        free_items(items, count);
        cli_insist(call, run->count > 0 || !cli_has(call, "gauntlet"),
                   "a gauntlet needs its first script");
        cli_insist(call, run->count <= most, "%s takes at most %d scripts",
                   most == 2 ? "--sprt" : "a match", most);
    }
    const char *plural = cli_plural((uint64_t)broken);
    if (broken > 0 && !run->is_contest) {
        exit(CLI_UNUSABLE);
    } else if (broken > 0 && !resumes && !cli_has(call, "skip-broken")) {
        cli_fail("%d broken script%s; --skip-broken goes on without", broken, plural);
    } else if (broken > 0) {
        cli_say("going on without %d broken script%s", broken, plural);
    }
    cli_insist(call, run->count > 1 || resumes, "a match needs two scripts or more");
}
