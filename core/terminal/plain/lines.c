/* Standard input and output, a line at a time. A process has one of each, so their state is here.
 */
#include "plain/game.h"

#include "base/input.h"
#include "base/utf8.h"
#include "console/locale.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

sb_buffer plain_text;
struct plain_input plain_input;
static bool out_of_memory;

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
    write_out(stdout, plain_is_interactive() && !plain_input.again ? " " : "\n");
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

/* `raw` is in the terminal's encoding. If there is nothing to act on it says why. */
static plain_heard accept_line(const char *raw) {
    sb_auto_buffer line = {0};
    console_decode(&line, raw + (strncmp(raw, SB_BOM, strlen(SB_BOM)) == 0 ? strlen(SB_BOM) : 0));
    char *text = plain_input.text;
    const bool is_text =
        strcmp(sb_printable(sb_buffer_string(&line), text, sizeof plain_input.text),
               sb_buffer_string(&line)) == 0;
    out_of_memory |= line.failed;
    if (strlen(raw) > PLAIN_LONGEST_LINE) {
        plain_say(_("That line is over the limit of %d bytes, and was not read."),
                  PLAIN_LONGEST_LINE);
    } else if (!is_text) {
        plain_say(_("That line is not plain text, and was not read."));
    } else if (*text != '#') {
        text[strcspn(text, "#")] = '\0';
        return out_of_memory ? PLAIN_END : PLAIN_LINE;
    }
    return PLAIN_NO_TEXT;
}

plain_heard plain_hear(int milliseconds) {
    static char raw[PLAIN_LONGEST_LINE + 2]; /* kept, as a line may come in parts */
    static size_t size;
    static bool after_cr; /* a line feed that comes next ends no new line */
    if (plain_input.again) {
        plain_input.again = false;
        return PLAIN_LINE;
    }
    struct pollfd ready = {.fd = STDIN_FILENO, .events = POLLIN};
    while (milliseconds < 0 || poll(&ready, 1, milliseconds) > 0) {
        const int byte = getchar();
        const bool ends = byte == EOF || byte == '\r' || (byte == '\n' && !after_cr);
        after_cr = byte == '\r';
        if (ends) {
            raw[size] = '\0';
            size = 0;
            return byte == EOF && !*raw ? PLAIN_END : accept_line(raw);
        }
        /* A NUL would cut the line short, so it becomes another byte that is not text. */
        if (byte != '\n' && size <= PLAIN_LONGEST_LINE) {
            raw[size++] = (char)(byte == '\0' ? '\1' : byte == '\t' ? ' ' : byte);
        }
    }
    return PLAIN_SILENCE;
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
    status = status == SB_OK && out_of_memory ? sb_fail_memory(error) : status;
    plain_input.again = out_of_memory = false;
    return status;
}
