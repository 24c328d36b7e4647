#include "cli/odds_board.h"

#include "cli/report.h"
#include "formats/board/board_file.h"
#include "formats/yaml/lines.h"
#include "odds/wrecks.h"
#include "rules/notation.h"

#include <stdlib.h>
#include <string.h>

static sb_status read_stream(FILE *stream, const sb_ruleset *rules, sb_board_file *file,
                             sb_error *error) {
    sb_buffer text = {0};
    sb_status status = sb_read_all_lines(stream, SB_MAX_BOARD_BYTES, &text, error);
    if (status == SB_OK) {
        status = sb_board_file_read(sb_buffer_string(&text), text.size, rules, file, error);
    }
    sb_buffer_free(&text);
    return status;
}

static sb_status read_file(const char *path, const sb_ruleset *rules, sb_board_file *file,
                           sb_error *error) {
    if (strcmp(path, "-") == 0) {
        return read_stream(stdin, rules, file, error);
    }
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return sb_fail_system(error, "cannot open the board");
    }
    const sb_status status = read_stream(stream, rules, file, error);
    fclose(stream);
    return status;
}

/* Moves the ships that --afloat lists from `fleet` to `afloat`. */
static bool read_afloat(const cli_call *call, sb_size_counts *fleet, sb_size_counts *afloat) {
    static const char separators[] = ",; []";
    const char *text = cli_value(call, "afloat");
    for (const char *at = text + strspn(text, separators); *at; at += strspn(at, separators)) {
        const size_t digits = strspn(at, "0123456789");
        if (digits == 0) {
            cli_misuse(call->command, "--afloat takes lengths, such as 4,3,1, not \"%s\"", text);
            return false;
        }
        const unsigned long length = strtoul(at, NULL, 10);
        if (length > SB_MAX_SIDE || fleet->of_length[length] == 0) {
            const bool has_some = length <= SB_MAX_SIDE && afloat->of_length[length] > 0;
            cli_misuse(call->command, "--afloat lists %s of length %.*s%s",
                       has_some ? "more ships" : "a ship", (int)digits, at,
                       has_some ? " than the fleet has" : ", and the fleet has none");
            return false;
        }
        fleet->of_length[length]--;
        afloat->of_length[length]++;
        at += digits;
    }
    return true;
}

typedef struct fleet_text {
    char text[3 * SB_MAX_SHIPS + 1];
} fleet_text;

static fleet_text spell_fleet(const sb_size_counts *fleet) {
    fleet_text spelt = {""};
    size_t size = 0;
    for (int length = SB_MAX_SIDE; length >= 1; length--) {
        for (int i = 0; i < fleet->of_length[length]; i++) {
            size += (size_t)snprintf(spelt.text + size, sizeof spelt.text - size, "%s%d",
                                     size > 0 ? "," : "", length);
        }
    }
    return spelt;
}

static void blame(const char *path, const sb_board_file *file, sb_cell cell, const char *before,
                  const char *after) {
    sb_error error;
    sb_error_set(&error, SB_INVALID, file->lines[sb_cell_row(cell)], file->columns[cell],
                 "%s %s %s", before, sb_cell_name(cell).text, after);
    cli_report(path, &error);
}

static void ask_for_afloat(const char *path, const sb_wrecks *wrecks) {
    if (wrecks->verdict == SB_WRECKS_AMBIGUOUS) {
        cli_say("%s: the sunk cells do not settle which ships are left; say so, as with --afloat "
                "%s or --afloat %s",
                path, spell_fleet(&wrecks->left[0]).text, spell_fleet(&wrecks->left[1]).text);
    } else {
        cli_say("%s: the sunk cells are too tangled to tell which ships are left; say so with "
                "--afloat",
                path);
    }
}

cli_board_verdict cli_odds_board(const cli_call *call, const sb_ruleset *rules, sb_board *board) {
    const char *path = cli_value(call, "board");
    const bool told = cli_has(call, "afloat");
    sb_size_counts others = sb_size_counts_of(rules->fleet, rules->ship_count);
    sb_size_counts afloat = {{0}};
    sb_board_file file = {.marks = {SB_MARK_UNKNOWN}};
    sb_error error;
    if (path && read_file(path, rules, &file, &error) != SB_OK) {
        cli_report(path, &error);
        return CLI_BOARD_UNUSABLE;
    }
    const sb_wrecks wrecks = sb_identify_wrecks(rules, file.marks, others);
    if (told && !read_afloat(call, &others, &afloat)) {
        return CLI_BOARD_UNUSABLE;
    }
    *board = sb_board_of_marks(rules, file.marks, told ? afloat : wrecks.left[0]);
    if (wrecks.verdict == SB_WRECKS_IMPOSSIBLE) {
        blame(path, &file, wrecks.culprit, "the board is impossible: the sunk cells at",
              "are no ship that the fleet has left, or touch another");
        return CLI_BOARD_IMPOSSIBLE;
    }
    const sb_cell mine = sb_stray_mine(rules, file.marks);
    if (mine != SB_NO_CELL) {
        blame(path, &file, mine, "the board is impossible: the mine at",
              "is more than the variant has, or touches a sunk ship or a mine");
        return CLI_BOARD_IMPOSSIBLE;
    }
    if (!told && wrecks.verdict != SB_WRECKS_SETTLED) {
        ask_for_afloat(path, &wrecks);
        return CLI_BOARD_UNUSABLE;
    }
    const sb_wrecks rest = told ? sb_identify_wrecks(rules, file.marks, others) : wrecks;
    if (rest.verdict == SB_WRECKS_IMPOSSIBLE) {
        blame(path, &file, rest.culprit, "the sunk cells at", "need a ship that --afloat lists");
        return CLI_BOARD_UNUSABLE;
    }
    return CLI_BOARD_READ;
}
