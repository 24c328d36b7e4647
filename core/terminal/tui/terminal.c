#include "tui/terminal.h"

#include "console/locale.h"
#include "text/words.h"

#include <curses.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

/* Presses, then motion too, in the encoding that has no limit on columns. */
static const char mouse_on[] = "\033[?1000h\033[?1003h\033[?1006h";
static const char mouse_off[] = "\033[?1006l\033[?1003l\033[?1000l";

/* A signal that comes just before a sleep is noticed after this long. */
enum { LONGEST_SLEEP_MS = 250 };
enum { ESCAPE_DELAY_MS = 40 };

/* Mouse reports are decoded here. ncurses would merge those that come together, and reads only the
 * one encoding that the terminal's description names. */
enum { SGR_REPORT = KEY_MAX + 1001, X10_REPORT };

sb_buffer tui_farewell;
enum tui_palette tui_palette;
static tui_input unread;
static volatile sig_atomic_t ending_signal, stop_wanted;
static bool leaving;
static SCREEN *screen;

/* Made ready beforehand, since a crash can do little more than write it. */
static char rescue[256];
static struct termios shell_modes;

static const int signals[] = {SIGINT,  SIGTERM, SIGHUP, SIGQUIT, SIGTSTP,
                              SIGSEGV, SIGBUS,  SIGFPE, SIGABRT, SIGILL};
static struct sigaction actions_before[SB_COUNT_OF(signals)];

static void release_signals(void) {
    for (size_t i = 0; i < SB_COUNT_OF(signals); i++) {
        sigaction(signals[i], &actions_before[i], NULL);
    }
}

static void on_signal(int number) {
    if (number == SIGTSTP) {
        stop_wanted = true;
    } else if (number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGQUIT) {
        ending_signal = number;
    } else {
        if (write(STDOUT_FILENO, rescue, strlen(rescue)) >= 0) {
            tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
        }
        release_signals();
        raise(number);
    }
}

/* A signal that the program was told to ignore, as by nohup, stays ignored. */
static void catch_signals(void) {
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < SB_COUNT_OF(signals); i++) {
        sigaction(signals[i], NULL, &actions_before[i]);
        sigaction(signals[i], actions_before[i].sa_handler == SIG_IGN ? NULL : &action, NULL);
    }
}

/* "" if the terminal lacks it. */
static const char *capability(const char *name) {
    const char *text = tigetstr(name);
    return text ? text : "";
}

static void switch_mouse(const char *sequence) {
    if (*capability("kmous")) {
        fputs(sequence, stdout);
        fflush(stdout);
    }
}

static void give_back(void) {
    /* Without an alternate screen, a fleet would stay in sight. */
    erase();
    refresh();
    switch_mouse(mouse_off);
    endwin();
}

static void suspend(void) {
    stop_wanted = 0;
    /* A script that started the game stops first, and the shell may have the terminal by now. */
    void (*const on_background_output)(int) = signal(SIGTTOU, SIG_IGN);
    give_back();
    signal(SIGTTOU, on_background_output);
    release_signals();
    raise(SIGTSTP);
    catch_signals();
    refresh();
    switch_mouse(mouse_on);
}

sb_status tui_terminal_check(sb_error *error) {
    const char *name = getenv("TERM");
    int found = 0;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return sb_fail(error, SB_INVALID, "the full screen needs a terminal");
    }
    if (!name || !*name) {
        return sb_fail(error, SB_INVALID, "the full screen needs TERM to name the terminal");
    }
    bool addressable = false;
    if (setupterm(NULL, STDOUT_FILENO, &found) == OK) {
        addressable = *capability("cup");
        del_curterm(cur_term);
    } else if (found != 1) {
        return sb_fail(error, SB_INVALID,
                       "terminfo does not know TERM=%s; install its entry, or try TERM=xterm",
                       name);
    }
    return addressable ? SB_OK
                       : sb_fail(error, SB_INVALID,
                                 "TERM=%s cannot move its cursor, as the full screen needs", name);
}

/* Returns whether it has colours. */
static bool choose_palette(void) {
    const char *no_colour = getenv("NO_COLOR");
    const int colours = (no_colour && *no_colour) || !*capability("setab") ? 0 : tigetnum("colors");
    /* With more than 256, a colour's number is its red, green and blue. */
    tui_palette = colours == 256 ? TUI_RICH : colours >= 8 ? TUI_BASIC : TUI_MONOCHROME;
    return tui_palette != TUI_MONOCHROME;
}

bool tui_output_has_colours(void) {
    if (!isatty(STDOUT_FILENO) || setupterm(NULL, STDOUT_FILENO, &(int){0}) != OK) {
        return false;
    }
    const bool coloured = choose_palette();
    del_curterm(cur_term);
    return coloured;
}

sb_status tui_open(sb_error *error) {
    SB_TRY(tui_terminal_check(error));
    if (tcgetattr(STDIN_FILENO, &shell_modes) != 0) {
        return sb_fail_system(error, "cannot use the terminal");
    }
    fflush(stdout);
    /* First, so that ncurses installs no handlers of its own for these. */
    catch_signals();
    /* ncurses would hold to these, however the window is resized. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    screen = newterm(NULL, stdout, stdin);
    if (!screen) {
        release_signals();
        return sb_fail(error, SB_INVALID, "this terminal cannot show the full-screen game");
    }
    snprintf(rescue, sizeof rescue, "%s%s%s%s%s", *capability("kmous") ? mouse_off : "",
             capability("sgr0"), capability("cnorm"), capability("rmkx"), capability("rmcup"));
    leaving = false;
    cbreak();
    noecho();
    nonl();
    curs_set(0);
    unread.key = TUI_NO_KEY;
    keypad(stdscr, TRUE);
    if (!getenv("ESCDELAY")) {
        set_escdelay(ESCAPE_DELAY_MS);
    }
    define_key(NULL, KEY_MOUSE);
    define_key("\033[<", SGR_REPORT);
    define_key("\033[M", X10_REPORT);
    if (choose_palette() && start_color() == OK) {
        use_default_colors();
    }
    switch_mouse(mouse_on);
    return SB_OK;
}

sb_status tui_close(sb_status status) {
    give_back();
    delscreen(screen);
    /* What was typed for the game is not for the shell. */
    tcflush(STDIN_FILENO, TCIFLUSH);
    console_print(stdout, sb_buffer_string(&tui_farewell));
    sb_buffer_free(&tui_farewell);
    fflush(stdout);
    release_signals();
    if (ending_signal) {
        raise(ending_signal);
    }
    return status;
}

bool tui_leaving(void) {
    return leaving || ending_signal;
}

void tui_leave(void) {
    leaving = true;
}

/* ---- Keys and the mouse ---- */

enum { BUTTON_BITS = 3, MOTION_BIT = 32, WHEEL_BIT = 64, EXTRA_BIT = 128 };

enum { SEQUENCE_DELAY_MS = 200, LONGEST_SEQUENCE = 32, CONTROL_L = 12 };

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
    char *next = parameters;
    const long button = strtol(next, &next, 10);
    const long column = strtol(next + (*next == ';'), &next, 10);
    return mouse_input(button, column, strtol(next + (*next == ';'), NULL, 10));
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
    if (character == CONTROL_L) {
        clearok(curscr, TRUE);
        return key_input(TUI_NO_KEY);
    }
    return character == TUI_ESCAPE ? read_escape()
                                   : key_input(character == '\r'   ? TUI_ENTER
                                               : character == '\b' ? TUI_BACKSPACE
                                                                   : (int)character);
}

tui_input tui_input_read(int milliseconds) {
    if (unread.key != TUI_NO_KEY) {
        const tui_input input = unread;
        unread.key = TUI_NO_KEY;
        return input;
    }
    const int64_t deadline = os_steady_milliseconds() + milliseconds;
    while (!tui_leaving()) {
        wint_t code = 0;
        timeout(0);
        const int kind = get_wch(&code);
        if (kind != ERR) {
            return kind == KEY_CODE_YES ? decode_function_key(code) : decode_character(code);
        }
        if (stop_wanted) {
            suspend();
            break;
        }
        const int left =
            milliseconds == TUI_FOREVER ? LONGEST_SLEEP_MS : tui_milliseconds_until(deadline);
        struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
        if (poll(&input, 1, left < LONGEST_SLEEP_MS ? left : LONGEST_SLEEP_MS) <= 0 && left == 0) {
            return key_input(TUI_TIMEOUT);
        }
        leaving |= (input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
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

int tui_milliseconds_until(int64_t deadline) {
    const int64_t left = deadline - os_steady_milliseconds();
    return left > 0 ? (int)left : 0;
}

int tui_scroll_step(int key, int wheel, int screenful, int all) {
    const int steps[] = {[0] = 1, [(TUI_HOME - TUI_UP) / 2] = all, screenful, wheel};
    return key < TUI_UP || key > TUI_WHEEL_DOWN
               ? 0
               : steps[(key - TUI_UP) / 2] * ((key - TUI_UP) % 2 ? 1 : -1);
}

int tui_as_arrow(int key) {
    static const int arrows[] = {TUI_LEFT, 'i', TUI_DOWN, TUI_UP, TUI_RIGHT};
    return key >= 'h' && key <= 'l' ? arrows[key - 'h'] : key;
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
