/* Runs the command that the arguments name. */
#include "base/words.h"
#include "cli/command.h"
#include "cli/report.h"
#include "console/locale.h"
#include "os/files.h"
#include "text/text.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

/* "bot" is the first word of several commands. */
static bool is_group(const char *word) {
    for (const cli_command *const *command = cli_commands; *command; command++) {
        const char *name = (*command)->name;
        if (strncmp(name, word, strlen(word)) == 0 && name[strlen(word)] == ' ') {
            return true;
        }
    }
    return false;
}

/* NULL, having said so, if there is none. */
static const cli_command *find_command(const char *name) {
    const char *names[64] = {""};
    size_t count = 0;
    for (; cli_commands[count] && count < SB_COUNT_OF(names); count++) {
        names[count] = cli_commands[count]->name;
        if (strcmp(names[count], name) == 0) {
            return cli_commands[count];
        }
    }
    const char *nearest = sb_nearest(name, names, count);
    cli_misuse(NULL, "there is no command '%s'%s%s%s", name, nearest ? "; the nearest is '" : "",
               nearest ? nearest : "", nearest ? "'" : "");
    return NULL;
}

static void declare_outputs(const cli_call *call) {
    static const char *const outputs[] = {"save", "log", "html"};
    for (size_t i = 0; i < SB_COUNT_OF(outputs); i++) {
        if (cli_has(call, outputs[i])) {
            os_declare_output(outputs[i], cli_value(call, outputs[i]));
        }
    }
}

static int run_command(const cli_command *command, int argc, char **argv) {
    cli_call call;
    int status = CLI_UNUSABLE;
    if (cli_parse(command, argc - 1, argv + 1, &call)) {
        if (cli_has(&call, "help")) {
            cli_print_help(command);
            status = CLI_DONE;
        } else if (!console_start(cli_value(&call, "lang"))) {
            cli_misuse(command, "there is no language '%s'; choose from " TEXT_LANGUAGES,
                       cli_value(&call, "lang"));
        } else {
            declare_outputs(&call);
            status = command->run(&call);
        }
    }
    free(call.operands);
    free(call.options);
    return status;
}

/* --lang may also come before the command. Returns how many arguments it takes up there. */
static int leading_language(int argc, char **argv) {
    if (argc > 1 && strncmp(argv[1], "--lang=", strlen("--lang=")) == 0) {
        return 1;
    }
    return argc > 2 && strcmp(argv[1], "--lang") == 0 ? 2 : 0;
}

/* Takes the command's name out of the arguments, leaving argv[0] and the rest. */
static void remove_arguments(int *argc, char **argv, int first, int count) {
    *argc -= count;
    memmove(argv + first, argv + first + count, (size_t)(*argc - first + 1) * sizeof *argv);
}

static int dispatch(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "--complete") == 0) {
        const int skipped = 2 + leading_language(argc - 2, argv + 1);
        cli_complete(argc - skipped, argv + skipped);
        return CLI_DONE;
    }
    const int first = 1 + leading_language(argc, argv);
    const bool wants_help = first < argc && is_help(argv[first]);
    if (wants_help) {
        remove_arguments(&argc, argv, first, 1);
    }
    if (first < argc && strcmp(argv[first], "--version") == 0) {
        puts("seabattle " SEABATTLE_VERSION);
        return CLI_DONE;
    }
    if (first == argc && wants_help) {
        cli_print_overview(stdout, "");
        return CLI_DONE;
    }
    const int words = first == argc ? 0 : is_group(argv[first]) ? 2 : 1;
    if (words == 2 && (first + 1 == argc || is_help(argv[first + 1]))) {
        const bool asked = wants_help || first + 1 < argc;
        cli_print_overview(asked ? stdout : stderr, argv[first]);
        return asked ? CLI_DONE : CLI_UNUSABLE;
    }
    char name[64];
    snprintf(name, sizeof name, "%s%s%s", words ? argv[first] : "menu", words == 2 ? " " : "",
             words == 2 ? argv[first + 1] : "");
    const cli_command *command = find_command(name);
    if (!command) {
        return CLI_UNUSABLE;
    }
    if (wants_help) {
        cli_print_help(command);
        return CLI_DONE;
    }
    remove_arguments(&argc, argv, first, words);
    return run_command(command, argc, argv);
}

/* A file opened in the place of a closed standard stream would get the screen's text. Each is taken
 * the wrong way round, so that using it still fails. */
static bool occupy_closed_streams(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (fcntl(descriptor, F_GETFD) < 0 &&
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY) != descriptor) {
            return false;
        }
    }
    return true;
}

int main(int argc, char **argv) {
    if (!occupy_closed_streams()) {
        return CLI_UNUSABLE;
    }
    /* A file-size limit is then a failed write, which is reported like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    if (sodium_init() < 0) {
        cli_say("libsodium could not start");
        return CLI_UNUSABLE;
    }
    const int status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        cli_say("cannot write to standard output: %s", strerror(errno));
        return CLI_UNUSABLE;
    }
    return status;
}
