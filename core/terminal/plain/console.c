#include "plain/console.h"

#include "base/utf8.h"
#include "console/locale.h"
#include "text/text.h"

#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void plain_console_free(plain_console *console) {
    sb_buffer_free(&console->text);
    sb_buffer_free(&console->input);
    sb_buffer_free(&console->scratch);
}

bool plain_is_interactive(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

static void write_out(plain_console *console, FILE *file, const sb_buffer *text, const char *end) {
    sb_buffer_clear(&console->scratch);
    console_encode(&console->scratch, sb_buffer_string(text));
    console->out_of_memory |= text->failed || console->scratch.failed;
    fputs(sb_buffer_string(&console->scratch), file);
    fputs(end, file);
}

static void end_line_on(plain_console *console, FILE *file) {
    const sb_buffer *text = &console->text;
    const bool ended = text->size > 0 && text->bytes[text->size - 1] == '\n';
    write_out(console, file, text, ended ? "" : "\n");
    sb_buffer_clear(&console->text);
}

void plain_end(plain_console *console) {
    end_line_on(console, stdout);
}

void plain_end_as_error(plain_console *console) {
    fflush(stdout);
    end_line_on(console, stderr);
}

void plain_say(plain_console *console, const char *pattern, ...) {
    /* Room for a variant's description, the longest thing said in one piece. */
    char text[8192];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);
    sb_buffer_text(&console->text, text);
    plain_end(console);
}

void plain_clear(void) {
    const char *terminal = getenv("TERM");
    if (terminal && *terminal && strcmp(terminal, "dumb") != 0) {
        fputs("\033[H\033[2J", stdout);
        return;
    }
    enum { TALL_SCREEN = 100 };
    for (int i = 0; i < TALL_SCREEN; i++) {
        putchar('\n');
    }
}

/* Reads a line into `scratch`, keeping at most one byte past the limit. False at the end. */
static bool read_raw_line(plain_console *console) {
    sb_buffer_clear(&console->scratch);
    int byte = getchar();
    if (byte == '\n' && console->after_cr) {
        byte = getchar();
    }
    const bool found = byte != EOF;
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = getchar()) {
        /* A NUL would cut the line short, so it becomes another byte that is not text. */
        const char kept = (char)(byte == '\0' ? '\1' : byte);
        if (console->scratch.size <= PLAIN_LONGEST_LINE) {
            sb_buffer_add(&console->scratch, &kept, 1);
        }
    }
    console->after_cr = byte == '\r';
    return found;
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

/* Makes `input` of the raw line. If there is nothing to act on it says why, and is false. */
static bool accept_line(plain_console *console) {
    static const char bom[] = "\xEF\xBB\xBF";
    if (console->scratch.size > PLAIN_LONGEST_LINE) {
        plain_say(console, _("That line is over the limit of %d bytes, and was not read."),
                  PLAIN_LONGEST_LINE);
        return false;
    }
    char *raw = console->scratch.bytes;
    sb_buffer_clear(&console->input);
    if (console->scratch.size > 0) {
        raw += strncmp(raw, bom, strlen(bom)) == 0 ? strlen(bom) : 0;
        console_decode(&console->input, raw);
    }
    console->out_of_memory |= console->scratch.failed || console->input.failed;
    if (!is_text(&console->input)) {
        plain_say(console, _("That line is not plain text, and was not read."));
        return false;
    }
    char *comment = console->input.size > 0 ? strchr(console->input.bytes, '#') : NULL;
    if (comment) {
        *comment = '\0';
        console->input.size = (size_t)(comment - console->input.bytes);
    }
    return !comment || console->input.size > 0;
}

/* A terminal gives one line at a time, so none lies in the stream's buffer. */
static bool await_line(const plain_console *console) {
    enum { LISTEN_MS = 300 };
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    while (console->listen && plain_is_interactive() && poll(&input, 1, LISTEN_MS) == 0) {
        if (!console->listen(console->context)) {
            return false;
        }
    }
    return true;
}

bool plain_ask(plain_console *console) {
    sb_buffer prompt = console->text;
    console->text = (sb_buffer){0};
    const bool interactive = plain_is_interactive();
    bool answered = console->read_again;
    console->read_again = false;
    while (!answered) {
        write_out(console, stdout, &prompt, interactive ? " " : "\n");
        if (fflush(stdout) != 0 || ferror(stdout) || !await_line(console) ||
            !read_raw_line(console)) {
            fputs(interactive ? "\n" : "", stdout);
            break;
        }
        answered = accept_line(console);
    }
    sb_buffer_free(&prompt);
    return answered && !console->out_of_memory;
}

sb_status plain_console_status(const plain_console *console, sb_error *error) {
    fflush(stdout);
    return console->out_of_memory ? sb_fail_memory(error) : SB_OK;
}
