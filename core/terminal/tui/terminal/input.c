#define NCURSES_WIDECHAR 1
#include "tui/terminal/input.h"

#include "base/error.h"
#include "text/words.h"

#include <curses.h>
#include <stdlib.h>
#include <time.h>

/* Mouse reports are decoded here. ncurses would merge those that come together, and reads only the
 * one encoding that the terminal's description names. */
enum { SGR_REPORT = KEY_MAX + 1001, X10_REPORT };
enum { BUTTON_BITS = 3, MOTION_BIT = 32, WHEEL_BIT = 64, EXTRA_BIT = 128 };

enum { ESCAPE_DELAY_MS = 40, SEQUENCE_DELAY_MS = 200, LONGEST_SEQUENCE = 32, CONTROL_L = 12 };

static tui_input unread;

void tui_input_start(void) {
    unread.key = TUI_NO_KEY;
    keypad(stdscr, TRUE);
    if (!getenv("ESCDELAY")) {
        set_escdelay(ESCAPE_DELAY_MS);
    }
    define_key(NULL, KEY_MOUSE);
    define_key("\033[<", SGR_REPORT);
    define_key("\033[M", X10_REPORT);
}

static tui_input key_input(int key) {
    return (tui_input){.key = key};
}

static tui_input mouse_input(long button, long column, long row) {
    static const int presses[] = {TUI_CLICK, TUI_NO_KEY, TUI_RIGHT_CLICK, TUI_NO_KEY};
    static const int wheels[] = {TUI_WHEEL_UP, TUI_WHEEL_DOWN, TUI_NO_KEY, TUI_NO_KEY};
    if (button < 0 || button & EXTRA_BIT || column < 1 || column > COLS || row < 1 || row > LINES) {
        return key_input(TUI_NO_KEY);
    }
    const int key = button & MOTION_BIT  ? TUI_HOVER
                    : button & WHEEL_BIT ? wheels[button & BUTTON_BITS]
                                         : presses[button & BUTTON_BITS];
    return (tui_input){key, (int)row - 1, (int)column - 1};
}

/* Reads a control sequence's parameters, and returns its final byte, or ERR. */
static int finish_sequence(char parameters[LONGEST_SEQUENCE]) {
    timeout(SEQUENCE_DELAY_MS);
    int size = 0;
    int byte = getch();
    for (; byte >= ' ' && byte < '@'; byte = getch()) {
        if (size < LONGEST_SEQUENCE - 1) {
            parameters[size++] = (char)byte;
        }
    }
    parameters[size] = '\0';
    return byte;
}

static tui_input read_sgr_report(void) {
    char parameters[LONGEST_SEQUENCE];
    if (finish_sequence(parameters) != 'M') {
        return key_input(TUI_NO_KEY);
    }
    long numbers[3];
    char *next = parameters;
    for (size_t i = 0; i < SB_COUNT_OF(numbers); i++) {
        numbers[i] = strtol(next, &next, 10);
        next += *next == ';';
    }
    return mouse_input(numbers[0], numbers[1], numbers[2]);
}

static tui_input read_x10_report(void) {
    timeout(SEQUENCE_DELAY_MS);
    const int button = getch() - ' ';
    const int column = getch() - ' ';
    const int row = getch() - ' ';
    return mouse_input(button, column, row);
}

/* The rest of a key that the terminal's description lacks must not pass for typing. */
static tui_input read_escape(void) {
    const int next = getch();
    if (next == '[' || next == 'O') {
        char parameters[LONGEST_SEQUENCE];
        const int last = finish_sequence(parameters);
        /* Arrows come in both forms, whichever one the description gives. */
        static const int arrows[] = {TUI_UP, TUI_DOWN, TUI_RIGHT, TUI_LEFT};
        return key_input(last >= 'A' && last <= 'D' ? arrows[last - 'A'] : TUI_NO_KEY);
    }
    if (next != ERR) {
        ungetch(next);
    }
    return key_input(TUI_ESCAPE);
}

static tui_input decode_function_key(wint_t code) {
    static const struct {
        wint_t code;
        int key;
    } keys[] = {
        {KEY_UP, TUI_UP},         {KEY_DOWN, TUI_DOWN},       {KEY_LEFT, TUI_LEFT},
        {KEY_RIGHT, TUI_RIGHT},   {KEY_HOME, TUI_HOME},       {KEY_END, TUI_END},
        {KEY_PPAGE, TUI_PAGE_UP}, {KEY_NPAGE, TUI_PAGE_DOWN}, {KEY_ENTER, TUI_ENTER},
        {KEY_DC, TUI_BACKSPACE},  {KEY_BTAB, TUI_TAB},        {KEY_BACKSPACE, TUI_BACKSPACE},
        {KEY_F(1), '?'}};
    if (code == SGR_REPORT || code == X10_REPORT) {
        return code == SGR_REPORT ? read_sgr_report() : read_x10_report();
    }
    for (size_t i = 0; i < SB_COUNT_OF(keys); i++) {
        if (keys[i].code == code) {
            return key_input(keys[i].key);
        }
    }
    return key_input(TUI_NO_KEY);
}

static tui_input decode_character(wint_t character) {
    switch (character) {
    case TUI_ESCAPE:
        return read_escape();
    case '\r':
        return key_input(TUI_ENTER);
    case '\b':
        return key_input(TUI_BACKSPACE);
    case CONTROL_L:
        clearok(curscr, TRUE);
        return key_input(TUI_NO_KEY);
    default:
        return key_input((int)character);
    }
}

tui_input tui_input_read(int milliseconds) {
    if (unread.key != TUI_NO_KEY) {
        const tui_input input = unread;
        unread.key = TUI_NO_KEY;
        return input;
    }
    const long long deadline = tui_milliseconds() + milliseconds;
    while (!tui_leaving()) {
        wint_t code = 0;
        timeout(0);
        const int kind = get_wch(&code);
        if (kind != ERR) {
            return kind == KEY_CODE_YES ? decode_function_key(code) : decode_character(code);
        }
        const int left =
            milliseconds == TUI_FOREVER ? TUI_FOREVER : tui_milliseconds_until(deadline);
        const tui_wakening wakening = tui_terminal_wait(left);
        if (wakening == TUI_RESUMED || (left == 0 && wakening == TUI_QUIET)) {
            return key_input(wakening == TUI_RESUMED ? TUI_NO_KEY : TUI_TIMEOUT);
        }
    }
    return key_input(TUI_NO_KEY);
}

void tui_input_unread(tui_input input) {
    unread = input;
}

void tui_input_discard(void) {
    unread.key = TUI_NO_KEY;
    flushinp();
}

long long tui_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

int tui_milliseconds_until(long long deadline) {
    const long long left = deadline - tui_milliseconds();
    return left > 0 ? (int)left : 0;
}

int tui_as_arrow(int key) {
    switch (key) {
    case 'h':
        return TUI_LEFT;
    case 'j':
        return TUI_DOWN;
    case 'k':
        return TUI_UP;
    case 'l':
        return TUI_RIGHT;
    default:
        return key;
    }
}

int tui_as_latin(int key) {
    /* What the Russian layout has on the keys A to Z. */
    static const wchar_t russian[] = L"фисвуапршолдьтщзйкыегмцчня";
    int letter = (int)text_lower((uint32_t)key);
    for (int i = 0; russian[i]; i++) {
        letter = russian[i] == (wchar_t)letter ? 'a' + i : letter;
    }
    return letter;
}

int tui_as_command(int key) {
    const int letter = tui_as_latin(key);
    return letter == 'q' ? TUI_ESCAPE : tui_as_arrow(letter);
}
