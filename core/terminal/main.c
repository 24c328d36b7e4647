/* Runs the command that the arguments name. */
#include "cli/output.h"
#include "console/locale.h"
#include "os/files.h"
#include "text/text.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sodium.h>
#include <string.h>
#include <unistd.h>

static bool is_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

/* --lang may also come before the command. Returns how many words it takes up there. */
static int leading_language(int count, char **words) {
    if (count > 0 && strncmp(words[0], "--lang=", strlen("--lang=")) == 0) {
        return 1;
    }
    return count > 1 && strcmp(words[0], "--lang") == 0 ? 2 : 0;
}

static int run_command(const cli_command *command, int count, char **words, bool wants_help) {
    static const char *const outputs[] = {"save", "log", "html", "rival"};
    static cli_call call;
    if (!wants_help) {
        cli_parse(command, count, words, &call);
    }
    if (wants_help || cli_has(&call, "help")) {
        cli_print_help(command);
        return CLI_DONE;
    }
    const char *language = cli_value(&call, "lang");
    cli_insist(&call, console_start(language),
               "there is no language '%s'; choose from " TEXT_LANGUAGES, language);
    for (size_t i = 0; i < SB_COUNT_OF(outputs); i++) {
        if (cli_has(&call, outputs[i])) {
            os_declare_output(outputs[i], cli_value(&call, outputs[i]));
        }
    }
    return command->run(&call);
}

static int dispatch(int count, char **words) {
    if (count > 0 && strcmp(words[0], "--complete") == 0) {
        const int skipped = 1 + leading_language(count - 2, words + 1);
        cli_complete(count - skipped, words + skipped);
        return CLI_DONE;
    }
    const int language = leading_language(count, words);
    const bool wants_help = language < count && is_help(words[language]);
    int at = language + wants_help;
    const char *word = at < count ? words[at++] : wants_help ? "" : "menu";
    const bool is_group = strcmp(word, "bot") == 0; /* the first word of several commands */
    if (strcmp(word, "--version") == 0) {
        puts("seabattle " SEABATTLE_VERSION);
        return CLI_DONE;
    }
    if (is_group ? at == count || is_help(words[at]) : wants_help && !*word) {
        const bool asked = wants_help || at < count;
        cli_print_overview(asked ? stdout : stderr, word);
        return asked ? CLI_DONE : CLI_UNUSABLE;
    }
    const char *name = is_group ? console_format("bot %s", words[at++]) : word;
    /* The language moves up to the command's own words. */
    at -= language;
    memmove(words + at, words, (size_t)language * sizeof *words);
    const char *names[64];
    size_t known = 0;
    for (; cli_commands[known] && known < SB_COUNT_OF(names); known++) {
        names[known] = cli_commands[known]->name;
        if (strcmp(names[known], name) == 0) {
            return run_command(cli_commands[known], count - at, words + at, wants_help);
        }
    }
    const char *nearest = sb_nearest(name, names, known);
    cli_misuse(NULL, "there is no command '%s'%s", name,
               nearest ? console_format("; the nearest is '%s'", nearest) : "");
}

/* A file opened in the place of a closed standard stream would get the screen's text. It is taken
 * the wrong way round, so that using it still fails. */
static bool occupy_if_closed(int descriptor) {
    return fcntl(descriptor, F_GETFD) >= 0 ||
           open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY) == descriptor;
}

int main(int argc, char **argv) {
    if (!occupy_if_closed(STDIN_FILENO) || !occupy_if_closed(STDOUT_FILENO) ||
        !occupy_if_closed(STDERR_FILENO)) {
        return CLI_UNUSABLE;
    }
    /* A file-size limit is then a failed write, which is reported like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    if (sodium_init() < 0) {
        cli_fail("libsodium could not start");
    }
    const int status = dispatch(argc > 0 ? argc - 1 : 0, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        cli_fail("cannot write to standard output: %s", strerror(errno));
    }
    return status;
}
