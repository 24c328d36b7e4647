#include "formats/replay/splitter.h"

#include "base/utf8.h"
#include "formats/limits.h"
#include "formats/yaml/text.h"

#include <string.h>

typedef struct text_line {
    sb_file_place start;
    char *text;
    size_t size; /* without the line end and the blanks before it */
} text_line;

/* What is known of the game being gathered. */
typedef struct gathering {
    sb_splitter *splitter;
    sb_passage *passage;
    bool has_content; /* more than comments and blank lines */
    bool has_version;
    bool has_events;
    long digest_line;
    /* The last line with content ends in `---`: perhaps a file joined on after a cut. */
    bool has_joint;
    sb_file_place joint_line;
    sb_file_place joint;
    bool complete;
} gathering;

static bool is_marker(const text_line *line) {
    return line->size >= 3 && memcmp(line->text, "---", 3) == 0 &&
           (line->size == 3 || sb_leading_blanks(line->text + 3, line->size - 3) > 0);
}

static bool starts_with_key(const text_line *line, const char *key) {
    const char *at = line->text;
    for (; *key; key++, at++) {
        if (sb_ascii_lower(*at) != *key) {
            return false;
        }
    }
    return at[strspn(at, " \t")] == ':';
}

static bool has_content(const text_line *line) {
    const size_t at = sb_leading_blanks(line->text, line->size);
    return at < line->size && line->text[at] != '#' && !sb_is_yaml_trimming(line->text, line->size);
}

/* The rest of the text, from `start`. */
static text_line line_from(const sb_splitter *splitter, sb_file_place start) {
    text_line line = {start, splitter->text.bytes + start.at, splitter->text.size - start.at};
    while (line.size > 0 && sb_is_blank(line.text[line.size - 1])) {
        line.size--;
    }
    return line;
}

/* Makes whatever ends the line that starts at `from` one LF, or nothing if it is unended. */
static void end_line_with_lf(sb_splitter *splitter, size_t from) {
    sb_buffer *text = &splitter->text;
    const bool whole = splitter->lines.ending == SB_LINE_WHOLE;
    size_t end = text->size - whole;
    while (end > from && text->bytes[end - 1] == '\r') {
        end--;
    }
    splitter->text_end =
        splitter->lines.end - (off_t)((text->size - end) * sb_lines_unit(&splitter->lines));
    if (whole) {
        text->bytes[end++] = '\n';
    }
    text->size = end;
    text->bytes[end] = '\0';
}

/* At the end of the file the line's text is NULL. */
static sb_status read_line(sb_splitter *splitter, text_line *line, sb_error *error) {
    const sb_lines *lines = &splitter->lines;
    const size_t at = splitter->text.size;
    SB_TRY(sb_lines_next(&splitter->lines, &splitter->text, error));
    if (lines->ending == SB_LINE_NONE) {
        *line = (text_line){.start = {at, lines->number + 1, lines->end}};
        return SB_OK;
    }
    end_line_with_lf(splitter, at);
    *line = line_from(splitter, (sb_file_place){at, lines->number, lines->start});
    return SB_OK;
}

static void end_before(gathering *game, const text_line *line) {
    game->passage->whole_end = game->passage->end = line->start;
    game->splitter->next = game->splitter->last_line = line->start;
    game->complete = true;
}

static void note_joint(gathering *game, const text_line *line) {
    game->has_joint = line->size > 3 && memcmp(line->text + line->size - 3, "---", 3) == 0;
    if (!game->has_joint) {
        return;
    }
    const sb_splitter *splitter = game->splitter;
    const size_t at = line->start.at + line->size - 3;
    const size_t tail = splitter->text.size - (splitter->lines.ending == SB_LINE_WHOLE) - at;
    game->joint_line = line->start;
    game->joint = (sb_file_place){
        at, line->start.line, splitter->text_end - (off_t)(tail * sb_lines_unit(&splitter->lines))};
}

static void end_at_joint(gathering *game, sb_file_place last_line) {
    game->passage->whole_end = game->joint_line;
    game->passage->end = game->splitter->next = game->joint;
    game->splitter->last_line = last_line;
    game->complete = true;
    sb_file_place *end = &game->passage->end;
    const char *text = game->splitter->text.bytes;
    if (end->at >= 3 && memcmp(text + end->at - 3, SB_BOM, 3) == 0) {
        end->at -= 3;
        end->offset -= game->splitter->lines.encoding == SB_UTF8 ? 3 : 2;
    }
}

/* As in "notes: So far ---", in an undamaged game that has yet to give its version. */
static bool joint_may_be_text(const gathering *game) {
    const char *text = game->splitter->text.bytes;
    const char *line = text + game->joint_line.at;
    const size_t size = game->joint.at - game->passage->start.at;
    return *line != '{' && memchr(line, ' ', game->joint.at - game->joint_line.at) &&
           sb_allowed_prefix(text + game->passage->start.at, size) == size;
}

/* A game has one `seabattle:`, so a second starts a game whose `---` is joined on, or lost. */
static void take_version(gathering *game, const text_line *line) {
    if (game->has_joint && (game->has_version || !joint_may_be_text(game))) {
        end_at_joint(game, line->start);
    } else if (game->has_version) {
        end_before(game, line);
    }
    game->has_version = true;
}

/* Right after a whole game, this was a `---` before it was cut or overwritten. */
static bool is_spoilt_marker(const gathering *game, const text_line *line) {
    if (line->start.line != game->digest_line + 1 || game->digest_line == 0) {
        return false;
    }
    const size_t dashes = strspn(line->text, "-");
    return (dashes == line->size && game->splitter->lines.ending == SB_LINE_UNENDED) ||
           (dashes < line->size && sb_allowed_prefix(line->text, line->size) <= dashes);
}

static void take_line(gathering *game, const text_line *line) {
    /* Nearly every line is an event, which can be nothing else. */
    if (game->has_events && game->digest_line == 0 && line->size > 3 &&
        memcmp(line->text, "  - ", 4) == 0 && line->text[line->size - 1] != '-') {
        game->has_joint = false;
        return;
    }
    if (!has_content(line)) {
        return;
    }
    if (game->has_content && (is_marker(line) || is_spoilt_marker(game, line))) {
        end_before(game, line);
        return;
    }
    if (!game->has_content) {
        game->passage->start = line->start;
        game->has_content = true;
    }
    const bool at_margin = line->text[0] != ' ';
    if (at_margin && starts_with_key(line, "seabattle")) {
        take_version(game, line);
    }
    note_joint(game, line);
    if (!at_margin) {
        return;
    }
    const bool is_digest = game->has_events && starts_with_key(line, "digest");
    game->has_events |= starts_with_key(line, "events");
    game->digest_line = is_digest ? line->start.line : game->digest_line;
    if (game->has_joint && (is_digest || starts_with_key(line, "result")) &&
        !memchr(line->text, '#', line->size)) {
        end_at_joint(game, game->joint);
    }
}

static bool is_too_long(const sb_splitter *splitter, const text_line *line) {
    return splitter->lines.ending == SB_LINE_TOO_LONG || line->size > SB_MAX_LINE_BYTES;
}

static void check_limits(gathering *game, const text_line *line) {
    sb_splitter *splitter = game->splitter;
    sb_error *excess = &game->passage->excess;
    const long number = line->start.line;
    const bool too_long = is_too_long(splitter, line);
    if (too_long && memchr(line->text, '\0', line->size)) {
        sb_error_set(excess, SB_LIMIT, number, 0,
                     "zero bytes, on a line past the limit of %d MiB: the file is damaged",
                     SB_MAX_LINE_BYTES / SB_MIB);
    } else if (too_long) {
        sb_error_set(excess, SB_LIMIT, number, 0, "the line is past the limit of %d MiB",
                     SB_MAX_LINE_BYTES / SB_MIB);
    } else if (splitter->text.size > SB_MAX_GAME_BYTES) {
        sb_error_set(excess, SB_LIMIT, number, 0, "the game is past the limit of %d MiB",
                     SB_MAX_GAME_BYTES / SB_MIB);
    } else {
        return;
    }
    if (!game->has_content) {
        game->passage->start = line->start;
    }
    end_before(game, line);
    game->has_content = true;
    splitter->must_skip = true;
}

/* Drops the rest of a game that is past a limit. The bound is for devices that never end. */
static sb_status skip_to_next_game(sb_splitter *splitter, sb_error *error) {
    const sb_file_place from = splitter->next;
    text_line line;
    splitter->must_skip = false;
    for (bool at_game = false; !at_game;) {
        const bool is_new = splitter->lines.ending != SB_LINE_TOO_LONG;
        if (splitter->lines.end - from.offset > SB_MAX_SKIPPED_BYTES) {
            return sb_fail_at(error, SB_LIMIT, from.line, 0,
                              "no game starts within the limit of %d MiB after this line",
                              SB_MAX_SKIPPED_BYTES / SB_MIB);
        }
        sb_buffer_clear(&splitter->text);
        SB_TRY(read_line(splitter, &line, error));
        at_game =
            !line.text || (is_new && (is_marker(&line) || starts_with_key(&line, "seabattle")));
    }
    splitter->next = splitter->last_line = line.start;
    return SB_OK;
}

/* Keeps only what was read ahead. */
static void drop_last_game(sb_splitter *splitter) {
    sb_buffer_drop_start(&splitter->text, splitter->next.at);
    splitter->last_line.at -= splitter->next.at;
    splitter->next.at = 0;
}

static void end_with_file(gathering *game, const text_line *nothing) {
    const sb_buffer *text = &game->splitter->text;
    const sb_file_place last_line = game->passage->whole_end;
    end_before(game, nothing);
    if (text->size > 0 && sb_buffer_string(text)[text->size - 1] != '\n') {
        game->passage->whole_end = last_line;
    }
}

static void gather(gathering *game, const text_line *line) {
    if (!line->text) {
        end_with_file(game, line);
        return;
    }
    game->passage->whole_end = line->start;
    if (!is_too_long(game->splitter, line)) {
        take_line(game, line);
    }
    if (!game->complete) {
        check_limits(game, line);
    }
}

sb_status sb_splitter_next(sb_splitter *splitter, sb_passage *passage, bool *found,
                           sb_error *error) {
    *found = false;
    if (splitter->must_skip) {
        SB_TRY(skip_to_next_game(splitter, error));
    }
    drop_last_game(splitter);
    passage->start = passage->whole_end = splitter->next;
    passage->excess = (sb_error){0};
    gathering game = {
        .splitter = splitter, .passage = passage, .has_content = splitter->last_line.at > 0};
    text_line line;
    if (splitter->text.size > 0) {
        line = line_from(splitter, splitter->last_line);
        gather(&game, &line);
    }
    while (!game.complete) {
        SB_TRY(read_line(splitter, &line, error));
        gather(&game, &line);
    }
    passage->text = sb_buffer_string(&splitter->text);
    *found = game.has_content;
    return SB_OK;
}
