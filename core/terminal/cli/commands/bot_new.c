/* `bot new` and `bot list`. */
#include "cli/contest/output.h"
#include "cli/programs.h"
#include "cli/report.h"
#include "formats/lookup.h"
#include "os/files.h"

#include <limits.h>
#include <string.h>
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
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%.*s", (int)(slash + 1 - path), path);
        mkdir(folder, 0777);
    }
    sb_error error;
    if (sb_store_write(os_platform(), path, mode, text, strlen(text), &error) != SB_OK) {
        return !cli_report(path, &error);
    }
    cli_print_line("Wrote %s, %s.", path, what);
    return true;
}

/* The file may be the author's own, so not even --force replaces it. With no `text`, this only
 * tells whether it is there. */
static bool put_beside(const char *script, const char *name, const char *text, const char *what) {
    const char *slash = strrchr(script, '/');
    char path[PATH_MAX];
    struct stat about;
    snprintf(path, sizeof path, "%.*s%s", slash ? (int)(slash + 1 - script) : 0, script, name);
    return lstat(path, &about) == 0 || (text && write_new(path, SB_OPEN_NEW, text, what));
}

static bool equip_editor(const char *script) {
    static const char types[] = "types/seabattle.lua";
    return put_beside(script, types, sb_embedded_find(cli_script_files, types)->text,
                      "the API for your editor's completion") &&
           (put_beside(script, ".luarc.jsonc", NULL, NULL) ||
            put_beside(script, ".luarc.json", EDITOR_SETTINGS,
                       "settings for the Lua language server"));
}

static int run_new(const cli_call *call) {
    const char *path = call->operands[0];
    const char *runner = cli_interpreter_of(path);
    const char *template = !runner                  ? "template.lua"
                           : strcmp(runner, "node") ? "template.py"
                                                    : "template.js";
    if (!write_new(path, cli_has(call, "force") ? SB_OPEN_REPLACE : SB_OPEN_NEW,
                   sb_embedded_find(cli_script_files, template)->text, "a working opponent") ||
        (!runner && !equip_editor(path))) {
        return CLI_UNUSABLE;
    }
    /* "hunter" alone is a shipped opponent. */
    const bool misread = path[0] == '-' || sb_embedded_find(sb_shipped_opponents, path);
    static sb_buffer argument;
    static sb_buffer command;
    if (runner) {
        sb_buffer_printf(&command, "exec:%s ", runner);
    }
    add_quoted(runner ? &command : &argument, misread ? "./" : "", path);
    add_quoted(&argument, "", sb_buffer_string(&command));
    puts("\nNext:");
    cli_print_line("  seabattle play --vs %s", sb_buffer_string(&argument));
    cli_print_line("  seabattle bot check %s", sb_buffer_string(&argument));
    cli_print_line("  seabattle match russian %s hunter", sb_buffer_string(&argument));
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
