#include "cli/report.h"

cli_place cli_place_of(const char *file, const sb_error *error) {
    cli_place place;
    snprintf(place.text, sizeof place.text,
             error->line == 0     ? "%s"
             : error->column == 0 ? "%s:%ld"
                                  : "%s:%ld:%ld",
             file, error->line, error->column);
    return place;
}

void cli_report(const char *file, const sb_error *error) {
    if (file) {
        cli_write_line(stderr, "%s%s: %s", error->line == 0 ? "seabattle: " : "",
                       cli_place_of(file, error).text, error->message);
    } else {
        cli_say("%s", error->message);
    }
}

void cli_warn_of_no_lock(const char *path) {
    cli_say(
        "warning: %s cannot be locked on this disk, so let only one program at a time save to it",
        path);
}

void cli_warn_of_fault(const char *file, const sb_error *fault) {
    if (fault->status != SB_OK) {
        sb_error warning;
        sb_error_set(&warning, fault->status, fault->line, 0,
                     "warning: the script fails as it loads, so it will forfeit: %s",
                     fault->message);
        cli_report(file, &warning);
    }
}

bool cli_warn_of_old_script(const sb_entrant *entrant, const sb_ruleset *rules) {
    const bool is_old = entrant->scripted && !sb_api_knows(entrant->api, rules);
    if (is_old) {
        cli_say("warning: %s declares an older api, so it may not know these house rules",
                entrant->name);
    }
    return is_old;
}

void cli_point_to_help(const cli_command *command) {
    fprintf(stderr, "Try 'seabattle %s%s--help'.\n", command ? command->name : "",
            command ? " " : "");
    exit(CLI_UNUSABLE);
}
