#include "tui/terminal/terminal.h"

#include "base/error.h"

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

static volatile sig_atomic_t ending_signal, stop_wanted;
static bool leaving;
static SCREEN *screen;

/* Made ready beforehand, since a crash can do little more than write it. */
static char rescue[256];
static struct termios shell_modes;

static void note_ending(int number) {
    ending_signal = number;
}

static void note_stop(int number) {
    stop_wanted = number;
}

static void rescue_terminal(int number);

static struct {
    int number;
    void (*handler)(int);
    struct sigaction before;
} signals[] = {
    {.number = SIGINT, .handler = note_ending},
    {.number = SIGTERM, .handler = note_ending},
    {.number = SIGHUP, .handler = note_ending},
    {.number = SIGQUIT, .handler = note_ending},
    {.number = SIGTSTP, .handler = note_stop},
    {.number = SIGSEGV, .handler = rescue_terminal},
    {.number = SIGBUS, .handler = rescue_terminal},
    {.number = SIGFPE, .handler = rescue_terminal},
    {.number = SIGABRT, .handler = rescue_terminal},
    {.number = SIGILL, .handler = rescue_terminal},
};

/* A signal that the program was told to ignore, as by nohup, stays ignored. */
static void catch_signals(void) {
    for (size_t i = 0; i < SB_COUNT_OF(signals); i++) {
        const struct sigaction action = {.sa_handler = signals[i].handler, .sa_flags = SA_RESTART};
        sigaction(signals[i].number, NULL, &signals[i].before);
        if (signals[i].before.sa_handler != SIG_IGN) {
            sigaction(signals[i].number, &action, NULL);
        }
    }
}

static void release_signals(void) {
    for (size_t i = 0; i < SB_COUNT_OF(signals); i++) {
        sigaction(signals[i].number, &signals[i].before, NULL);
    }
}

static void rescue_terminal(int number) {
    if (write(STDOUT_FILENO, rescue, strlen(rescue)) >= 0) {
        tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    }
    release_signals();
    raise(number);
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

int tui_terminal_colours(void) {
    const char *no_colour = getenv("NO_COLOR");
    int found = 0;
    if (!isatty(STDOUT_FILENO) || (no_colour && *no_colour) ||
        setupterm(NULL, STDOUT_FILENO, &found) != OK) {
        return 0;
    }
    const int colours = *capability("setab") ? tigetnum("colors") : 0;
    del_curterm(cur_term);
    return colours >= 8 ? colours : 0;
}

sb_status tui_terminal_open(sb_error *error) {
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
    switch_mouse(mouse_on);
    return SB_OK;
}

void tui_terminal_close(const char *farewell) {
    give_back();
    delscreen(screen);
    /* What was typed for the game is not for the shell. */
    tcflush(STDIN_FILENO, TCIFLUSH);
    fputs(farewell, stdout);
    fflush(stdout);
    release_signals();
    if (ending_signal) {
        raise(ending_signal);
    }
}

bool tui_leaving(void) {
    return leaving || ending_signal;
}

void tui_leave(void) {
    leaving = true;
}

tui_wakening tui_terminal_wait(int milliseconds) {
    if (stop_wanted) {
        suspend();
        return TUI_RESUMED;
    }
    const bool capped = milliseconds == TUI_FOREVER || milliseconds > LONGEST_SLEEP_MS;
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, capped ? LONGEST_SLEEP_MS : milliseconds) <= 0) {
        return TUI_QUIET;
    }
    if (input.revents & (POLLHUP | POLLERR | POLLNVAL)) {
        tui_leave();
    }
    return TUI_READABLE;
}
