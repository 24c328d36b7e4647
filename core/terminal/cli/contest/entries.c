#include "cli/contest/entries.h"

#include "cli/arguments.h"
#include "cli/contest/columns.h"
#include "cli/report.h"
#include "cli/services.h"
#include "cli/sparing.h"
#include "formats/shipped.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

typedef struct broken_entry {
    char path[PATH_MAX];
    size_t name_at; /* in a folder, where the file's own name starts; else 0 */
    sb_error cause;
} broken_entry;

typedef struct loading {
    const cli_call *call;
    cli_entries *entries;
    sb_engine *engine;
    sb_budget budget;
    int most;
    sb_buffer broken; /* of broken_entry */
} loading;

static bool load_script(loading *work, const char *name, size_t name_at) {
    cli_entries *entries = work->entries;
    broken_entry entry = {.name_at = name_at};
    sb_opponent opponent;
    const sb_status status =
        sb_opponent_load(name, work->engine, work->budget, &opponent, &entry.cause);
    if (!cli_spares_script(work->call, name, &opponent.script.source)) {
        sb_opponent_free(&opponent);
        return false;
    }
    if (status == SB_OK && opponent.fault.status != SB_OK && !entries->is_contest) {
        cli_warn_of_fault(name, &opponent.fault);
    } else if (status != SB_OK || opponent.fault.status != SB_OK) {
        entry.cause = status == SB_OK ? opponent.fault : entry.cause;
        snprintf(entry.path, sizeof entry.path, "%s", name);
        sb_buffer_add(&work->broken, &entry, sizeof entry);
        sb_opponent_free(&opponent);
        return true;
    }
    if (entries->count == work->most) {
        cli_misuse(work->call->command, "%s takes at most %d scripts",
                   work->most == 2 ? "--sprt" : "a match", work->most);
        sb_opponent_free(&opponent);
        return false;
    }
    entries->opponents[entries->count++] = opponent;
    return true;
}

static int is_script(const struct dirent *entry) {
    const char *extension = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && extension && strcasecmp(extension, ".lua") == 0;
}

/* Bytewise, so that a match is the same in every locale. */
static int by_name(const struct dirent **first, const struct dirent **second) {
    return strcmp((*first)->d_name, (*second)->d_name);
}

static bool load_folder(loading *work, const char *folder) {
    struct dirent **names = NULL;
    const int count = scandir(folder, &names, is_script, by_name);
    if (count <= 0) {
        cli_say("%s: %s", folder, count < 0 ? strerror(errno) : "the folder has no .lua file");
    }
    bool going = count > 0;
    for (int i = 0; i < count; i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/",
                 names[i]->d_name);
        going = going && load_script(work, path, strlen(path) - strlen(names[i]->d_name));
        free(names[i]);
    }
    free(names);
    return going;
}

/* A shipped name goes before a folder of that name. */
static bool is_folder(const char *name) {
    struct stat about;
    return !sb_embedded_find(sb_shipped_opponents, name) && stat(name, &about) == 0 &&
           S_ISDIR(about.st_mode);
}

/* Whether an entry of its folder requires this file, whose own name starts at `name_at`. */
static bool is_required(const cli_entries *entries, const char *path, size_t name_at) {
    const char *name = path + name_at;
    bool found = false;
    for (int i = 0; i < entries->count && name_at > 0; i++) {
        const sb_source *source = &entries->opponents[i].script.source;
        sb_module module;
        for (size_t offset = 0; strncmp(source->label, path, name_at) == 0 &&
                                sb_next_module(source, &offset, &module);) {
            found |= module.name_size == strlen(name) - strlen(".lua") &&
                     strncmp(module.name, name, module.name_size) == 0;
        }
    }
    return found;
}

/* Its author wrote `require "hunter"` without knowing what else would be in the folder. */
static void warn_of_hidden_modules(const cli_entries *entries) {
    for (int i = 0; i < entries->count; i++) {
        const sb_script *script = &entries->opponents[i].script;
        const char *path = script->source.label;
        const char *slash = strrchr(path, '/');
        if (slash && sb_embedded_find(sb_shipped_opponents, script->name) &&
            is_required(entries, path, (size_t)(slash + 1 - path))) {
            cli_say("warning: scripts that require \"%s\" get %s; rename it to give them the "
                    "shipped one",
                    script->name, path);
        }
    }
}

static bool judge(const loading *work) {
    const cli_call *call = work->call;
    const broken_entry *entries = (const void *)work->broken.bytes;
    uint64_t broken = 0;
    bool lacks_first = false;
    for (size_t i = 0; i < work->broken.size / sizeof *entries; i++) {
        if (is_required(work->entries, entries[i].path, entries[i].name_at)) {
            cli_say("%s is no opponent, and is taken for a module", entries[i].path);
        } else {
            cli_report(entries[i].path, &entries[i].cause);
            lacks_first |= strcmp(entries[i].path, call->operands[1]) == 0;
            broken++;
        }
    }
    if (work->broken.failed || (lacks_first && cli_has(call, "gauntlet"))) {
        cli_say("%s", work->broken.failed ? "out of memory" : "a gauntlet needs its first script");
        return false;
    }
    const bool skips = cli_has(call, "skip-broken");
    if (broken > 0 && work->entries->is_contest) {
        cli_say(skips ? "going on without %d broken script%s"
                      : "%d broken script%s; --skip-broken goes on without",
                (int)broken, cli_plural(broken));
    }
    if (work->entries->count < 2 && (broken == 0 || skips)) {
        cli_misuse(call->command, "a match needs two scripts or more");
    }
    return work->entries->count >= 2 && (broken == 0 || skips);
}

bool cli_load_entries(const cli_call *call, int most, cli_entries *entries) {
    loading work = {.call = call, .entries = entries, .most = most};
    sb_services *services;
    sb_error error;
    if (!cli_budget(call, &work.budget)) {
        return false;
    }
    if (cli_services_new(&services, &error) != SB_OK) {
        cli_report(NULL, &error);
        return false;
    }
    work.engine = services->engine;
    entries->is_contest = cli_has(call, "gauntlet") || cli_has(call, "skip-broken");
    for (int i = 1; i < call->operand_count; i++) {
        entries->is_contest |= is_folder(call->operands[i]);
    }
    bool going = true;
    for (int i = 1; i < call->operand_count && going; i++) {
        const char *name = call->operands[i];
        going = is_folder(name) ? load_folder(&work, name) : load_script(&work, name, 0);
    }
    services->free(services);
    going = going && judge(&work);
    if (going && entries->is_contest) {
        warn_of_hidden_modules(entries);
    }
    sb_buffer_free(&work.broken);
    return going;
}

void cli_entries_free(cli_entries *entries) {
    while (entries->count > 0) {
        sb_opponent_free(&entries->opponents[--entries->count]);
    }
}
