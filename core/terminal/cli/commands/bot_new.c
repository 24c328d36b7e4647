/* `bot new` and `bot list`. */
#include "cli/output.h"
#include "cli/programs.h"
#include "console/locale.h"
#include "console/notices.h"
#include "formats/lookup.h"
#include "os/files.h"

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

static void write_new(const char *path, sb_open_mode mode, const char *text, const char *what) {
    /* A folder that cannot be made shows when the file is written. */
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        mkdir(console_format("%.*s", (int)(slash + 1 - path), path), 0777);
    }
    CLI_MUST(path, sb_store_write, os_platform(), path, mode, text, strlen(text));
    cli_print_line("Wrote %s, %s.", path, what);
}

/* The path of that name beside the script, or NULL if it is taken. The file may be the author's
 * own, so not even --force replaces it. */
static const char *free_path(const char *script, const char *name) {
    const char *slash = strrchr(script, '/');
    const char *path =
        console_format("%.*s%s", slash ? (int)(slash + 1 - script) : 0, script, name);
    return lstat(path, &(struct stat){0}) == 0 ? NULL : path;
}

static void equip_editor(const char *script) {
    static const char types[] = "types/seabattle.lua";
    if (free_path(script, types)) {
        write_new(free_path(script, types), SB_OPEN_NEW,
                  sb_embedded_find(cli_script_files, types)->text,
                  "the API for your editor's completion");
    }
    if (free_path(script, ".luarc.json") && free_path(script, ".luarc.jsonc")) {
        write_new(free_path(script, ".luarc.json"), SB_OPEN_NEW, EDITOR_SETTINGS,
                  "settings for the Lua language server");
    }
}

static int run_new(const cli_call *call) {
    const char *path = call->operands[0];
    const char *runner = cli_interpreter_of(path);
    const char *template = !runner                  ? "template.lua"
                           : strcmp(runner, "node") ? "template.py"
                                                    : "template.js";
    write_new(path, cli_write_mode(call), sb_embedded_find(cli_script_files, template)->text,
              "a working opponent");
    /* "hunter" alone is a shipped opponent. */
    const char *word = sb_embedded_find(sb_shipped_opponents, path)
                           ? console_format("./%s", path)
                           : CONSOLE_TOLD(console_quote_path, path);
    if (runner) {
        const char *command = console_format("exec:%s %s", runner, word);
        word = CONSOLE_TOLD(console_quote_path, command);
    } else {
        equip_editor(path);
    }
    puts("\nNext:");
    cli_print_line("  seabattle play --vs %s", word);
    cli_print_line("  seabattle bot check %s", word);
    cli_print_line("  seabattle match russian %s hunter", word);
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
    cli_print_table(&table, "l");
    return CLI_DONE;
}

const cli_command cli_bot_list_command = {
    .name = "bot list",
    .operands = "",
    .summary = "List the shipped opponents",
    .example = "seabattle bot list",
    .run = run_list,
};
