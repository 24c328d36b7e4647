#include "tui/widgets/files.h"

#include "console/locale.h"
#include "text/text.h"
#include "tui/widgets/field.h"
#include "tui/widgets/list.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { TYPE_ROW, FIRST_ENTRY_ROW };

typedef struct browser {
    tui_file_kind kind;
    char folder[PATH_MAX];
    struct dirent **entries;
    int count;
} browser;

static void join(const browser *work, const char *name, sb_buffer *path) {
    sb_buffer_clear(path);
    sb_buffer_printf(path, "%s/%s", strcmp(work->folder, "/") == 0 ? "" : work->folder, name);
}

static bool has_wanted_extension(const browser *work, const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && (work->kind == TUI_LUA_FILE
                       ? strcasecmp(dot, ".lua") == 0
                       : strcasecmp(dot, ".yaml") == 0 || strcasecmp(dot, ".yml") == 0);
}

/* Whether the entry is listed. Its type becomes that of what it leads to. */
static bool examine(const browser *work, struct dirent *entry) {
    sb_buffer path = {0};
    struct stat about;
    join(work, entry->d_name, &path);
    const bool exists = stat(sb_buffer_string(&path), &about) == 0;
    sb_buffer_free(&path);
    if (!exists || (entry->d_name[0] == '.' && strcmp(entry->d_name, "..") != 0)) {
        return false;
    }
    entry->d_type = S_ISDIR(about.st_mode) ? DT_DIR : DT_REG;
    return S_ISDIR(about.st_mode) ||
           (S_ISREG(about.st_mode) && has_wanted_extension(work, entry->d_name));
}

static void forget_entries(browser *work) {
    while (work->count > 0) {
        free(work->entries[--work->count]);
    }
    free(work->entries);
    work->entries = NULL;
}

/* On failure the browser stays where it is. */
static void enter(browser *work, const char *folder, tui_list *list) {
    char resolved[PATH_MAX];
    struct dirent **entries = NULL;
    const int count =
        realpath(folder, resolved) ? scandir(resolved, &entries, NULL, alphasort) : -1;
    if (count < 0) {
        sb_buffer_printf(tui_note_start(&list->note, TUI_BAD), "%s: %s", folder, strerror(errno));
        return;
    }
    forget_entries(work);
    memcpy(work->folder, resolved, strlen(resolved) + 1);
    work->entries = entries;
    for (int i = 0; i < count; i++) {
        if (examine(work, entries[i])) {
            entries[work->count++] = entries[i];
        } else {
            free(entries[i]);
        }
    }
    list->count = FIRST_ENTRY_ROW + work->count;
    list->selected = TYPE_ROW;
}

static void describe(const void *context, int index, tui_row *row) {
    const browser *work = context;
    if (index == TYPE_ROW) {
        sb_buffer_text(&row->label, _("Type a path..."));
    } else {
        const struct dirent *entry = work->entries[index - FIRST_ENTRY_ROW];
        console_decode(&row->label, entry->d_name);
        sb_buffer_text(&row->label, entry->d_type == DT_DIR ? "/" : "");
    }
    console_decode(&row->detail, work->folder);
}

/* A relative path starts from the folder in sight. */
static bool ask_for_path(const browser *work, const char *title, sb_buffer *path) {
    char typed[PATH_MAX] = "";
    sb_buffer answer = {0};
    const bool answered = tui_ask_path(title, typed, sizeof typed, &answer);
    if (answered && *sb_buffer_string(&answer) == '/') {
        sb_buffer_clear(path);
        sb_buffer_text(path, sb_buffer_string(&answer));
    } else if (answered) {
        join(work, sb_buffer_string(&answer), path);
    }
    sb_buffer_free(&answer);
    return answered;
}

bool tui_choose_file(const char *title, tui_file_kind kind, sb_buffer *path) {
    browser work = {.kind = kind, .folder = "."};
    tui_list list = {
        .title = title, .count = FIRST_ENTRY_ROW, .describe = describe, .context = &work};
    enter(&work, ".", &list);
    bool chosen = false;
    while (!chosen && tui_list_run(&list) == TUI_ENTER) {
        if (list.selected != TYPE_ROW) {
            join(&work, work.entries[list.selected - FIRST_ENTRY_ROW]->d_name, path);
        } else if (!ask_for_path(&work, title, path)) {
            continue;
        }
        struct stat about;
        const char *name = sb_buffer_string(path);
        if (stat(name, &about) != 0) {
            sb_buffer_printf(tui_note_start(&list.note, TUI_BAD), "%s: %s", name, strerror(errno));
        } else if (S_ISREG(about.st_mode)) {
            chosen = true;
        } else {
            enter(&work, name, &list);
        }
    }
    forget_entries(&work);
    tui_list_free(&list);
    return chosen;
}
