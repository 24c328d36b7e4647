/* `bot new` and `bot list`. */
#include "cli/command.h"
#include "cli/contest/output.h"
#include "cli/report.h"
#include "formats/lookup.h"
#include "os/files.h"

#include <limits.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

extern const sb_embedded cli_script_files[];

/* The language server reads definitions from anywhere in the folder that the editor has open, so
 * completion works without this. It is here to stop it offering what the sandbox lacks. */
static const char EDITOR_SETTINGS[] = "{\n"
                                      "  \"runtime.version\": \"Lua 5.4\",\n"
                                      "  \"runtime.builtin\": {\n"
                                      "    \"debug\": \"disable\",\n"
                                      "    \"io\": \"disable\",\n"
                                      "    \"os\": \"disable\",\n"
                                      "    \"package\": \"disable\"\n"
                                      "  }\n"
                                      "}\n";

typedef struct path_text {
    char text[PATH_MAX];
} path_text;

static path_text beside(const char *script, const char *name) {
    const char *slash = strrchr(script, '/');
    path_text path;
    snprintf(path.text, sizeof path.text, "%.*s%s", slash ? (int)(slash + 1 - script) : 0, script,
             name);
    return path;
}

/* As one word of a shell's command. */
static void add_quoted(sb_buffer *out, const char *start, const char *text) {
    const bool plain = !strpbrk(text, " \t\n!\"#$&'()*;<>?[\\]`{|}~");
    sb_buffer_printf(out, "%s%s", plain ? "" : "'", start);
    for (; *text; text++) {
        sb_buffer_add(out, *text == '\'' ? "'\\''" : text, *text == '\'' ? 4 : 1);
    }
    sb_buffer_text(out, plain ? "" : "'");
}

static bool write_new(const char *path, sb_open_mode mode, const char *text, const char *what) {
    /* A folder that cannot be made shows when the file is written. */
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        path_text folder;
        snprintf(folder.text, sizeof folder.text, "%.*s", (int)(slash + 1 - path), path);
        mkdir(folder.text, 0777);
    }
    sb_error error;
    if (sb_store_write(os_platform(), path, mode, text, strlen(text), &error) != SB_OK) {
        return !cli_report(path, &error);
    }
    cli_print_line("Wrote %s, %s.", path, what);
    return true;
}

static bool exists(const char *path) {
    struct stat about;
    return lstat(path, &about) == 0;
}

/* These may be the author's own, so not even --force replaces them. */
static bool equip_editor(const char *script) {
    const path_text types = beside(script, "types/seabattle.lua");
    const path_text settings = beside(script, ".luarc.json");
    const bool has_settings = exists(settings.text) || exists(beside(script, ".luarc.jsonc").text);
    return (exists(types.text) ||
            write_new(types.text, SB_OPEN_NEW,
                      sb_embedded_find(cli_script_files, "types/seabattle.lua")->text,
                      "the API for your editor's completion")) &&
           (has_settings || write_new(settings.text, SB_OPEN_NEW, EDITOR_SETTINGS,
                                      "settings for the Lua language server"));
}

static int run_new(const cli_call *call) {
    static const struct {
        const char *template;
        const char *command; /* NULL for a script */
    } languages[] = {
        {"template.py", "exec:python3 "}, {"template.js", "exec:node "}, {"template.lua", NULL}};
    const char *path = call->operands[0];
    const char *extension = strrchr(path, '.') ? strrchr(path, '.') : "";
    size_t chosen = 0;
    while (languages[chosen].command &&
           strcasecmp(strchr(languages[chosen].template, '.'), extension) != 0) {
        chosen++;
    }
    const char *command = languages[chosen].command;
    if (!write_new(path, cli_has(call, "force") ? SB_OPEN_REPLACE : SB_OPEN_NEW,
                   sb_embedded_find(cli_script_files, languages[chosen].template)->text,
                   "a working opponent") ||
        (!command && !equip_editor(path))) {
        return CLI_UNUSABLE;
    }
    /* "hunter" alone is a shipped opponent. */
    const bool misread = path[0] == '-' || sb_embedded_find(sb_shipped_opponents, path);
    sb_buffer argument = {0};
    sb_buffer inner = {0};
    sb_buffer_text(&inner, command ? command : "");
    add_quoted(command ? &inner : &argument, misread ? "./" : "", path);
    add_quoted(&argument, "", sb_buffer_string(&inner));
    sb_buffer_free(&inner);
    puts("\nNext:");
    cli_print_line("  seabattle play --vs %s", sb_buffer_string(&argument));
    cli_print_line("  seabattle bot check %s", sb_buffer_string(&argument));
    cli_print_line("  seabattle match russian %s hunter", sb_buffer_string(&argument));
    sb_buffer_free(&argument);
    return CLI_DONE;
}

const cli_command cli_bot_new_command = {
    .name = "bot new",
    .operands = "FILE",
    .summary = "Start an opponent of your own",
    .details = "Writes a commented script that already plays. Beside it go types/seabattle.lua\n"
               "and .luarc.json, for editors that use the Lua language server, unless they are\n"
               "there already. A FILE that ends in .py or .js gets a program in that language.",
    .example = "seabattle bot new mine.lua",
    .options = (const cli_option[]){CLI_OPTION_FORCE, {0}},
    .run = run_new,
};

static int run_list(const cli_call *call) {
    (void)call;
    sb_buffer table = {0};
    for (const sb_embedded *script = sb_shipped_opponents; script->name; script++) {
        /* Each starts with a one-line comment that describes it. */
        const char *description = script->text + strspn(script->text, "- ");
        sb_buffer_printf(&table, "%s\t%.*s\t\n", script->name, (int)strcspn(description, "\n"),
                         description);
    }
    return cli_print_table(&table, "l") ? CLI_DONE : CLI_UNUSABLE;
}

const cli_command cli_bot_list_command = {
    .name = "bot list",
    .operands = "",
    .summary = "List the shipped opponents",
    .example = "seabattle bot list",
    .options = (const cli_option[]){{0}},
    .run = run_list,
};
