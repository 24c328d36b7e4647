#include "cli/programs.h"

#include "arena/play.h"
#include "base/utf8.h"
#include "cli/output.h"
#include "cli/services.h"
#include "console/locale.h"
#include "host/host.h"
#include "os/files.h"
#include "os/system.h"
#include "rules/names.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <poll.h>
#include <pthread.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wordexp.h>

#define PREFIX "exec:"

enum {
    PROTOCOL = 1,
    LONGEST_ANSWER = 1 << 20,
    MOST_PRINTED = 1 << 18, /* that is kept of its standard error, for one call */
    LONGEST_QUOTE = 200,
    LONGEST_TRACEBACK = 2000
};

static const double DEFAULT_MOVE_SECONDS = 5;
static const double STARTUP_SECONDS = 10; /* more, for a process's first answer */
static const double PARTING_SECONDS = 1;  /* to end by itself */

typedef struct program {
    sb_engine launcher;
    const char *command;
    double move_seconds;
    double startup_seconds;
} program;

/* A process. It goes from game to game until its first fault. */
typedef struct player {
    sb_player base;
    const program *of;
    os_process process;
    double seconds;  /* for its next answer */
    int fault;       /* an sb_forfeit, or -1 */
    int exit_status; /* once it has ended */
    sb_buffer message;
    sb_buffer answer;
    sb_buffer printed; /* and not yet logged */
    struct player *next;

    sb_launch game;
    const char *call; /* the last; NULL before the game's `start` */
    int told;         /* entries of the log */
} player;

/* Those between games, of all programs. */
static player *idle;
static pthread_mutex_t idle_lock = PTHREAD_MUTEX_INITIALIZER;

/* ---- Pipes ---- */

static void close_pipe(player *self, int which) {
    close(self->process.pipes[which]);
    self->process.pipes[which] = -1;
}

/* Reads from OS_OUTPUT or OS_ERRORS. False once that has ended. */
static bool read_more(player *self, int which) {
    char block[1 << 16];
    const ssize_t size = read(self->process.pipes[which], block, sizeof block);
    if (size > 0 && (which == OS_OUTPUT || self->printed.size < MOST_PRINTED)) {
        sb_buffer_add(which == OS_OUTPUT ? &self->answer : &self->printed, block, (size_t)size);
    }
    return size > 0 || (size < 0 && errno == EAGAIN);
}

/* Whether, within that time, it writes to the pipe or closes it. Any signal handler cuts a poll
 * short, even with SA_RESTART. */
static bool await(const player *self, int which, double seconds) {
    const double deadline = sb_seconds() + seconds;
    struct pollfd pipe = {.fd = self->process.pipes[which], .events = POLLIN};
    while (poll(&pipe, 1, (int)(1000 * fmax(0, deadline - sb_seconds()))) < 0 && errno == EINTR) {
    }
    return pipe.revents;
}

static void stop(player *self) {
    if (self->process.pipes[OS_LIFELINE] >= 0) {
        self->exit_status = os_process_stop(&self->process);
        read_more(self, OS_ERRORS);
        for (int which = 0; which < OS_LIFELINE; which++) {
            close_pipe(self, which);
        }
    }
}

static void discard(player *self) {
    stop(self);
    sb_buffer_free(&self->message);
    sb_buffer_free(&self->answer);
    sb_buffer_free(&self->printed);
    free(self);
}

/* ---- Faults. Each ends the process, and returns false ---- */

static const char *without_line_end(sb_buffer *text) {
    while (text->size > 0 && strchr("\r\n", text->bytes[text->size - 1])) {
        text->bytes[--text->size] = '\0';
    }
    return sb_buffer_string(text);
}

static SB_PRINTF(3, 4) bool fail(player *self, sb_forfeit kind, const char *pattern, ...) {
    char raw[1024];
    char cause[sizeof raw];
    char quote[LONGEST_QUOTE + 1];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(raw, sizeof raw, pattern, arguments);
    va_end(arguments);
    self->fault = (int)kind;
    stop(self);
    sb_printable(without_line_end(&self->answer), quote, sizeof quote);
    snprintf(self->base.report.text, sizeof self->base.report.text, "%s: at `%s`, %s%s%s%s",
             self->game.source.label, self->call, sb_printable(raw, cause, sizeof cause),
             quote[0] ? "\nit wrote: " : "", quote, self->answer.size > LONGEST_QUOTE ? "..." : "");
    return false;
}

/* The last line that is no part of a stack, nor Node's farewell after one. */
static const char *last_words(const char *printed) {
    const char *last = "";
    for (const char *line = printed; *line; line += strspn(line, "\r\n")) {
        last = strchr(" \t\r\n}", *line) || !strncmp(line, "Node.js v", strlen("Node.js v")) ? last
                                                                                             : line;
        line += strcspn(line, "\r\n");
    }
    return last;
}

static bool fail_as_gone(player *self, const char *pipe) {
    /* A program's pipes close a little before it has ended, and its status is known. */
    if (!await(self, OS_LIFELINE, fmin(PARTING_SECONDS, self->of->move_seconds))) {
        return fail(self, SB_FORFEIT_ERROR, "it closed its %s", pipe);
    }
    stop(self);
    const char *last = last_words(sb_buffer_string(&self->printed));
    /* The report may be published, so it stops short of any path. */
    return fail(self, SB_FORFEIT_ERROR, "it ended with status %d%s%.*s", self->exit_status,
                *last ? ", after printing: " : "", (int)strcspn(last, "/\r\n"), last);
}

static bool fail_as_talkative(player *self) {
    return fail(self, SB_FORFEIT_ERROR,
                "it wrote more lines than it was asked for; answer each call once, and print all "
                "else to standard error");
}

/* ---- Calls ---- */

/* Sends the message, and reads one line. All three pipes are served, so that none can block it. */
static bool exchange(player *self) {
    const int *pipes = self->process.pipes;
    const double deadline = sb_seconds() + self->seconds;
    const char *unsent = self->message.bytes;
    sb_buffer_clear(&self->answer);
    for (double left = self->seconds;; left = deadline - sb_seconds()) {
        const ssize_t sent = *unsent ? write(pipes[OS_INPUT], unsent, strlen(unsent)) : 0;
        unsent += sent > 0 ? sent : 0;
        struct pollfd ready[] = {{.fd = pipes[OS_INPUT], .events = *unsent ? POLLOUT : 0},
                                 {.fd = pipes[OS_OUTPUT], .events = POLLIN},
                                 {.fd = pipes[OS_ERRORS], .events = POLLIN}};
        poll(ready, SB_COUNT_OF(ready), (int)ceil(1000 * fmax(0, left)));
        if (ready[OS_ERRORS].revents && !read_more(self, OS_ERRORS)) {
            close_pipe(self, OS_ERRORS);
        }
        const size_t before = self->answer.size;
        if (ready[OS_OUTPUT].revents ? !read_more(self, OS_OUTPUT)
                                     : ready[OS_INPUT].revents & (POLLERR | POLLHUP)) {
            return fail_as_gone(self, ready[OS_OUTPUT].revents ? "output" : "input");
        }
        const char *text = sb_buffer_string(&self->answer);
        const char *end = memchr(text + before, '\n', self->answer.size - before);
        if ((end ? (size_t)(end - text) : self->answer.size) > LONGEST_ANSWER) {
            return fail(self, SB_FORFEIT_ERROR, "its line is longer than %d MiB",
                        LONGEST_ANSWER >> 20);
        }
        if (end) {
            return (end + 1 == text + self->answer.size && !*unsent) || fail_as_talkative(self);
        }
        if (left <= 0) {
            return fail(self, SB_FORFEIT_TIME, "no answer came in %g s; %s", self->seconds,
                        *text ? "end each answer with a line end"
                              : "flush after each answer, as print(..., flush=True) does in "
                                "Python, or give a slow program a longer --move-time");
        }
    }
}

static void begin_message(player *self, const char *call) {
    self->call = call;
    sb_buffer_clear(&self->message);
    sb_buffer_printf(&self->message, "{\"call\":\"%s\",", call);
}

/* The answer is the caller's to free; NULL after a fault, or if memory ran out. */
static json_t *send_message(player *self) {
    json_error_t cause;
    sb_buffer_text(&self->message, "}\n");
    if (self->message.failed || !exchange(self)) {
        return NULL;
    }
    self->seconds = self->of->move_seconds;
    json_t *answer = cli_parse_answer(self->answer.bytes, self->answer.size, &cause);
    if (!answer) {
        fail(self, SB_FORFEIT_ERROR,
             "its answer is not JSON (%s); a cell needs its quotes, as in \"B7\", and all but "
             "answers goes to standard error",
             cause.text);
    }
    return answer;
}

static json_t *call_start(player *self) {
    sb_launch *game = &self->game;
    begin_message(self, "start");
    sb_buffer_printf(&self->message,
                     "\"protocol\":%d,\"seat\":\"%s\",\"seed\":\"%" PRIu64 "\",\"rules\":",
                     PROTOCOL, sb_seat_words[game->seat], sb_random_next(&game->script_random));
    sb_write_rules_json(&self->message, game->rules, game->seat);
    /* It may come from a file, and so be anything. */
    json_auto_t *memory = cli_parse_answer(game->memory.bytes, game->memory.size, NULL);
    const bool is_sound = memory && !memchr(game->memory.bytes, '\n', game->memory.size);
    sb_buffer_printf(&self->message, ",\"memory\":%.*s", is_sound ? (int)game->memory.size : 4,
                     is_sound ? game->memory.bytes : "null");
    return send_message(self);
}

static json_t *call_with_view(player *self, const char *call, const sb_view *view,
                              const sb_volley *pending, const sb_fleet *shown) {
    json_decref(self->call ? NULL : call_start(self));
    if (self->fault >= 0 || self->message.failed) {
        return NULL;
    }
    begin_message(self, call);
    sb_buffer_text(&self->message, "\"view\":");
    sb_write_view_json(&self->message, view, pending, self->told, shown);
    self->told = view->log->entry_count;
    return send_message(self);
}

/* Logs what it printed, and tells whether memory ran out on this side. */
static sb_status end_action(player *self, sb_error *error) {
    const sb_print_log log = self->game.log;
    for (size_t at = 0, size; log.line && at < self->printed.size; at += size + 1) {
        size = strcspn(self->printed.bytes + at, "\n");
        log.line(log.context, self->game.seat, self->printed.bytes + at, size);
    }
    sb_buffer_clear(&self->printed);
    return self->message.failed || self->answer.failed ? sb_fail_memory(error) : SB_OK;
}

/* ---- The player ---- */

static sb_status act(sb_player *base, const sb_view *view, sb_move *move, sb_error *error) {
    static const char *const calls[] = {
        [SB_MOVE_PLACE] = "place", [SB_MOVE_FIRE] = "fire", [SB_MOVE_REVEAL] = "reveal"};
    player *self = (player *)base;
    cli_begin_move(view, move, &base->note);
    const sb_volley *volley = move->kind == SB_MOVE_FIRE ? &move->volley : NULL;
    for (bool goes_on = true; goes_on;) {
        json_auto_t *answer = call_with_view(self, calls[move->kind], view, volley, NULL);
        sb_error why;
        if (answer && cli_take_answer(answer, view, move, &base->note, &why) != SB_OK) {
            /* It may be a second answer to the call before. Then more follows. */
            await(self, OS_OUTPUT, 0.05) && read_more(self, OS_OUTPUT)
                ? fail_as_talkative(self)
                : fail(self, SB_FORFEIT_ILLEGAL, "%s", why.message);
        }
        goes_on = answer && volley && volley->count < view->required;
    }
    if (self->fault >= 0) {
        move->kind = SB_MOVE_FORFEIT;
        move->forfeit = (sb_forfeit)self->fault;
    }
    return end_action(self, error);
}

/* A memory may be any value, and is kept as it was written. */
static sb_status finish(sb_player *base, const sb_view *view, const sb_fleet *enemy,
                        sb_memory *memory, sb_error *error) {
    player *self = (player *)base;
    const bool had_failed = self->fault >= 0;
    json_auto_t *answer = call_with_view(self, "finish", view, NULL, enemy);
    const char *text = without_line_end(&self->answer);
    const size_t size = answer && !json_is_null(answer) ? self->answer.size : 0;
    if (size > SB_MAX_MEMORY) {
        fail(self, SB_FORFEIT_ILLEGAL, "it answered %zu bytes, and a memory holds %d", size,
             SB_MAX_MEMORY);
    }
    *memory = size > 0 && self->fault < 0 ? (sb_memory){text, size} : (sb_memory){0};
    base->finish_failed = !had_failed && self->fault >= 0;
    return end_action(self, error);
}

static void release(sb_player *base) {
    player *self = (player *)base;
    if (self->fault >= 0) {
        discard(self);
        return;
    }
    pthread_mutex_lock(&idle_lock);
    self->next = idle;
    idle = self;
    pthread_mutex_unlock(&idle_lock);
}

/* One of that program, or of any for NULL; or NULL. */
static player *take_idle(const program *of) {
    pthread_mutex_lock(&idle_lock);
    player **link = &idle;
    while (*link && of && (*link)->of != of) {
        link = &(*link)->next;
    }
    player *taken = *link;
    *link = taken ? taken->next : NULL;
    pthread_mutex_unlock(&idle_lock);
    return taken;
}

static sb_status launch(sb_engine *launcher, const sb_launch *game, sb_player **made,
                        sb_error *error) {
    const program *of = (program *)launcher;
    player *self = take_idle(of);
    if (!self) {
        SB_TRY((self = malloc(sizeof *self)) ? SB_OK : sb_fail_memory(error));
        *self = (player){.base = {.act = act, .finish = finish, .free = release},
                         .of = of,
                         .seconds = of->move_seconds + of->startup_seconds,
                         .fault = -1};
        /* Many programs in many jobs can use up the descriptors, or the processes. */
        while (os_process_start(of->command, &self->process, error) != SB_OK) {
            player *spare = take_idle(NULL);
            if (!spare) {
                free(self);
                return SB_IO;
            }
            discard(spare);
        }
    }
    self->game = *game;
    self->call = NULL;
    self->told = 0;
    *made = &self->base;
    return SB_OK;
}

void cli_end_programs(void) {
    const double deadline = sb_seconds() + PARTING_SECONDS;
    pthread_mutex_lock(&idle_lock);
    for (player *each = idle; each; each = each->next) {
        close_pipe(each, OS_INPUT);
    }
    pthread_mutex_unlock(&idle_lock);
    for (player *each; (each = take_idle(NULL)); discard(each)) {
        await(each, OS_LIFELINE, deadline - sb_seconds());
    }
}

/* ---- Loading ---- */

bool cli_is_program(const char *typed) {
    struct stat about;
    return strncmp(typed, PREFIX, strlen(PREFIX)) == 0 && lstat(typed, &about) != 0;
}

/* "bot" for "python3 bots/bot.py --fast": the first file that it names, but for an interpreter's
 * full path; or else a simple command's first word. The rest of a command may be private. Those
 * files also become inputs, which no output may replace. */
static sb_entrant name_from(const char *command) {
    wordexp_t words = {0};
    const bool is_simple = wordexp(command, &words, WRDE_NOCMD) == 0;
    const bool split =
        is_simple || wordexp(console_format("%.*s", (int)strcspn(command, "|&;<>\n"), command),
                             &words, WRDE_NOCMD) == 0;
    const char *path = "";
    bool settled = false;
    for (size_t i = 0; split && i < words.we_wordc; i++) {
        const char *word = words.we_wordv[i];
        struct stat about;
        const bool is_file =
            stat(word, &about) == 0 && S_ISREG(about.st_mode) && sb_store_has(os_platform(), word);
        path = !settled && (is_file || (is_simple && !*path && !strchr(word, '='))) ? word : path;
        settled |= is_file && (i > 0 || *word != '/');
    }
    sb_entrant named = sb_person(strrchr(path, '/') ? strrchr(path, '/') + 1 : path);
    char *extension = strrchr(named.name, '.');
    if (extension && extension > named.name) {
        *extension = '\0';
    }
    if (split) {
        wordfree(&words);
    }
    return named.name[0] ? named : sb_person("program");
}

static sb_status load_program(const cli_call *call, const char *command, const sb_ruleset *rules,
                              sb_opponent *opponent, sb_error *error) {
    static program programs[SB_MAX_PLAYERS + 2];
    static size_t count;
    const double seconds = cli_real(call, "move-time", 0.001, 86400, DEFAULT_MOVE_SECONDS);
    if (!*command) {
        return sb_fail(error, SB_INVALID, "a command must follow, as in 'exec:python3 bot.py'");
    }
    if (count == SB_COUNT_OF(programs) || (count == 0 && atexit(cli_end_programs) != 0)) {
        return sb_fail(error, SB_LIMIT, "there are too many programs");
    }
    program *loaded = &programs[count++];
    *loaded = (program){{.launch = launch}, command, seconds, STARTUP_SECONDS};
    sb_player *base;
    SB_TRY(
        launch(&loaded->launcher, &(sb_launch){.source.label = "", .rules = rules}, &base, error));
    player *self = (player *)base;
    json_auto_t *answer = call_start(self);
    const char *name = json_string_value(json_object_get(answer, "name"));
    const sb_entrant usual = name_from(command);
    *opponent = (sb_opponent){.entrant = name && *name ? sb_person(name) : usual};
    opponent->entrant.is_program = opponent->entrant.finishes = true;
    opponent->entrant.launcher = &loaded->launcher;
    opponent->entrant.api = SB_API;
    if (self->fault >= 0) {
        const char *cause = base->report.text + strlen(": ");
        const size_t skipped = (size_t)fmax(0, (double)self->printed.size - LONGEST_TRACEBACK);
        cli_write_lines(stderr, sb_buffer_string(&self->printed) + skipped);
        sb_error_set(&opponent->fault, SB_INVALID, 0, 0, "%.*s", (int)strcspn(cause, "\n"), cause);
        /* It has had that time once, and would now cost it in every game. */
        loaded->startup_seconds *= self->fault != SB_FORFEIT_TIME;
    }
    const bool shell_failed = self->exit_status == 126 || self->exit_status == 127;
    release(base);
    return shell_failed ? sb_fail(error, SB_MISSING, "the shell cannot run it") : SB_OK;
}

sb_status cli_load_player(const cli_call *call, const char *typed, const sb_ruleset *rules,
                          sb_opponent *opponent, sb_error *error) {
    if (cli_is_program(typed)) {
        return load_program(call, typed + strlen(PREFIX), rules, opponent, error);
    }
    const sb_status status = sb_load_opponent(typed, os_platform(), cli_services()->engine,
                                              cli_budget(call), opponent, error);
    const char *runner = cli_interpreter_of(typed);
    return status == SB_INVALID && runner
               ? sb_fail(error, status, "it is not Lua; to run it, give 'exec:%s %s'", runner,
                         typed)
               : status;
}

const char *cli_interpreter_of(const char *path) {
    const char *extension = strrchr(path, '.') ? strrchr(path, '.') : "";
    return !strcasecmp(extension, ".py")   ? "python3"
           : !strcasecmp(extension, ".js") ? "node"
                                           : NULL;
}

void cli_player(const cli_call *call, const char *typed, const sb_ruleset *rules,
                sb_opponent *opponent) {
    CLI_MUST(typed, cli_load_player, call, typed, rules, opponent);
    cli_warn_of_fault(typed, &opponent->fault);
    cli_warn_of_old_script(&opponent->entrant, rules);
}
