/* Standard input and output, a line at a time. A process has one of each, so their state is here.
 */
#include "plain/game.h"

#include "base/input.h"
#include "base/utf8.h"
#include "console/locale.h"

#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* In bytes: room for every cell of the largest grid, four times over. */
enum { LONGEST_LINE = 16384 };

sb_buffer plain_text;
static sb_buffer raw;   /* the line that is being read, in the terminal's encoding */
static sb_buffer input; /* the last one */
static bool after_cr;   /* a line feed that comes next ends no new line */
static bool again;
static bool out_of_memory;

void plain_add(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    sb_buffer_vprintf(&plain_text, pattern, arguments);
    va_end(arguments);
}

void plain_say(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    sb_buffer_vprintf(&plain_text, pattern, arguments);
    va_end(arguments);
    plain_end();
}

static void write_out(FILE *file, const char *end) {
    sb_buffer_text(&plain_text,
                   plain_text.size > 0 && plain_text.bytes[plain_text.size - 1] != '\n' ? end : "");
    out_of_memory |= plain_text.failed || !console_print(file, sb_buffer_string(&plain_text));
    sb_buffer_clear(&plain_text);
}

void plain_end(void) {
    write_out(stdout, "\n");
}

void plain_end_as_error(void) {
    fflush(stdout);
    write_out(stderr, "\n");
}

bool plain_end_as_prompt(void) {
    write_out(stdout, plain_is_interactive() && !again ? " " : "\n");
    return fflush(stdout) == 0 && !ferror(stdout);
}

bool plain_is_interactive(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

bool plain_can_clear(void) {
    const char *terminal = getenv("TERM");
    return plain_is_interactive() && terminal && *terminal && strcmp(terminal, "dumb") != 0;
}

/* The screen first, since clearing that may push it into the scrollback. */
void plain_clear(void) {
    enum { TALL_SCREEN = 100 };
    for (int i = 0; i < (plain_can_clear() ? 1 : TALL_SCREEN); i++) {
        fputs(plain_can_clear() ? "\033[H\033[2J\033[3J" : "\n", stdout);
    }
}

static bool is_text(const sb_buffer *line) {
    for (size_t at = 0; at < line->size;) {
        uint32_t character = 0;
        const size_t size = sb_utf8_decode(line->bytes + at, line->size - at, &character);
        if (size == 0 || (sb_is_control(character) && character != '\t')) {
            return false;
        }
        at += size;
    }
    return true;
}

/* Makes `input` of the raw line. If there is nothing to act on it says why. */
static plain_heard accept_line(void) {
    const char *text = sb_buffer_string(&raw);
    const bool too_long = raw.size > LONGEST_LINE;
    sb_buffer_clear(&input);
    console_decode(&input,
                   text + (strncmp(text, SB_BOM, strlen(SB_BOM)) == 0 ? strlen(SB_BOM) : 0));
    out_of_memory |= raw.failed || input.failed;
    sb_buffer_clear(&raw);
    if (too_long) {
        plain_say(_("That line is over the limit of %d bytes, and was not read."), LONGEST_LINE);
        return PLAIN_NO_TEXT;
    }
    if (!is_text(&input)) {
        plain_say(_("That line is not plain text, and was not read."));
        return PLAIN_NO_TEXT;
    }
    char *comment = input.size > 0 ? strchr(input.bytes, '#') : NULL;
    if (comment) {
        *comment = '\0';
    }
    return out_of_memory                       ? PLAIN_END
           : comment && comment == input.bytes ? PLAIN_NO_TEXT
                                               : PLAIN_LINE;
}

plain_heard plain_hear(int milliseconds) {
    if (again) {
        again = false;
        return PLAIN_LINE;
    }
    struct pollfd ready = {.fd = STDIN_FILENO, .events = POLLIN};
    while (milliseconds < 0 || poll(&ready, 1, milliseconds) > 0) {
        const int byte = getchar();
        const bool ends = byte == EOF || byte == '\r' || (byte == '\n' && !after_cr);
        after_cr = byte == '\r';
        if (ends) {
            return byte == EOF && raw.size == 0 ? PLAIN_END : accept_line();
        }
        /* A NUL would cut the line short, so it becomes another byte that is not text. */
        if (byte != '\n' && raw.size <= LONGEST_LINE) {
            sb_buffer_add(&raw, &(char){(char)(byte == '\0' ? '\1' : byte)}, 1);
        }
    }
    return PLAIN_SILENCE;
}

const char *plain_input(void) {
    return sb_buffer_string(&input);
}

void plain_hear_again(void) {
    again = true;
}

bool plain_ask(const char *prompt) {
    plain_heard heard = PLAIN_NO_TEXT;
    while (heard == PLAIN_NO_TEXT) {
        plain_add("%s", prompt);
        heard = plain_end_as_prompt() ? plain_hear(-1) : PLAIN_END;
    }
    fputs(heard == PLAIN_END && plain_is_interactive() ? "\n" : "", stdout);
    return heard == PLAIN_LINE;
}

sb_status plain_finish(sb_status status, sb_error *error) {
    fflush(stdout);
    sb_buffer_free(&plain_text);
    sb_buffer_free(&raw);
    sb_buffer_free(&input);
    status = status == SB_OK && out_of_memory ? sb_fail_memory(error) : status;
    again = out_of_memory = false;
    return status;
}
