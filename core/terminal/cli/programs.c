#include "cli/programs.h"

#include "arena/play.h"
#include "base/utf8.h"
#include "cli/report.h"
#include "formats/json.h"
#include "host/host.h"
#include "os/files.h"
#include "os/process.h"
#include "rules/names.h"
#include "rules/notation.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <poll.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wordexp.h>

#define PREFIX "exec:"

enum {
    PROTOCOL = 1,
    LONGEST_ANSWER = 1 << 20,
    MOST_LOGGED = 1 << 20, /* of its standard error, in one game */
    LONGEST_QUOTE = 200,
    BLOCK = 1 << 16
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

typedef struct process {
    os_process running;
    const program *of;
    sb_buffer unlogged; /* what it printed before any game */
    struct process *next;
} process;

/* Those between games, of all programs. */
static process *idle;
static pthread_mutex_t idle_lock = PTHREAD_MUTEX_INITIALIZER;

/* A program in one game. */
typedef struct player {
    sb_player base;
    const program *of;
    sb_launch launch;
    process *process; /* NULL before its `start`, and after a fault */
    bool has_started;
    int fault;          /* an sb_forfeit, or -1 */
    int exit_status;    /* after a fault */
    int told;           /* entries of the log */
    size_t logged;      /* bytes */
    const char *call;   /* the last */
    sb_buffer message;  /* likewise */
    sb_buffer answer;   /* what it has written since */
    sb_buffer unlogged; /* the start of a line of its standard error */
    sb_buffer memory;
} player;

/* ---- Lines to and from a process ---- */

/* False once the pipe has ended. */
static bool read_more(int pipe, sb_buffer *text) {
    char block[BLOCK];
    const ssize_t size = read(pipe, block, sizeof block);
    sb_buffer_add(text, block, size > 0 ? (size_t)size : 0);
    return size > 0 || (size < 0 && errno == EAGAIN);
}

static void close_pipe(process *running, int which) {
    close(running->running.pipes[which]);
    running->running.pipes[which] = -1;
}

/* With `all`, also a last line that has no end. */
static void log_lines(player *self, bool all) {
    const sb_print_log log = self->launch.log;
    const char *text = sb_buffer_string(&self->unlogged);
    size_t done = 0;
    while (done < self->unlogged.size) {
        const size_t left = self->unlogged.size - done;
        const char *end = memchr(text + done, '\n', left);
        const size_t size = end ? (size_t)(end - text) - done : left;
        if (!end && !all && left < BLOCK) {
            break;
        }
        if (log.line && self->logged < MOST_LOGGED) {
            log.line(log.context, self->launch.seat, text + done, size);
        }
        self->logged += size + 1;
        done += size + (end != NULL);
    }
    if (done > 0) {
        sb_buffer_drop_start(&self->unlogged, done);
    }
}

/* Whether the other end is closed within that time. */
static bool await_closing(const process *running, int which, double seconds) {
    return poll(&(struct pollfd){.fd = running->running.pipes[which]}, 1,
                (int)(1000 * fmax(0, seconds))) > 0;
}

/* Its last words go to `errors`, unless that is NULL. Returns its exit status. */
static int end_process(process *running, sb_buffer *errors) {
    const int status = os_process_stop(&running->running);
    if (errors) {
        read_more(running->running.pipes[OS_ERRORS], errors);
    }
    for (int which = 0; which < OS_LIFELINE; which++) {
        close_pipe(running, which);
    }
    sb_buffer_free(&running->unlogged);
    free(running);
    return status;
}

/* Ends the process, and returns false. */
static SB_PRINTF(3, 4) bool fail(player *self, sb_forfeit kind, const char *pattern, ...) {
    char cause[1024];
    char quote[LONGEST_QUOTE + 1];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(cause, sizeof cause, pattern, arguments);
    va_end(arguments);
    self->fault = (int)kind;
    self->exit_status = end_process(self->process, &self->unlogged);
    self->process = NULL;
    size_t size = self->answer.size;
    while (size > 0 && strchr("\r\n", self->answer.bytes[size - 1])) {
        self->answer.bytes[--size] = '\0';
    }
    snprintf(self->base.report.text, sizeof self->base.report.text, "%s: at `%s`, %s%s%s%s",
             self->launch.source.label, self->call, cause, size > 0 ? "\nit wrote: " : "",
             sb_printable(sb_buffer_string(&self->answer), quote, sizeof quote),
             size > LONGEST_QUOTE ? "..." : "");
    return false;
}

static bool fail_as_gone(player *self, const char *pipe) {
    /* A program's pipes close a little before it has ended, and its status is known. */
    const bool ended =
        await_closing(self->process, OS_LIFELINE, fmin(PARTING_SECONDS, self->of->move_seconds));
    fail(self, SB_FORFEIT_ERROR, "it closed its %s", pipe);
    if (ended) {
        snprintf(self->base.report.text, sizeof self->base.report.text,
                 "%s: at `%s`, it ended with status %d", self->launch.source.label, self->call,
                 self->exit_status);
    }
    return false;
}

static bool fail_as_late(player *self, double seconds) {
    return fail(self, SB_FORFEIT_TIME, "no answer came in %g s\nhint: %s", seconds,
                self->answer.size > 0
                    ? "end each answer with a line end"
                    : "flush after each answer, as print(..., flush=True) does in Python; a slow "
                      "program needs a longer --move-time");
}

static bool fail_as_talkative(player *self) {
    return fail(self, SB_FORFEIT_ERROR,
                "it wrote more lines than it was asked for\nhint: answer each call once, and print "
                "all else to standard error");
}

/* Sends the message, and reads one line. All three pipes are served, so that none can block it. */
static bool exchange(player *self, double seconds) {
    int *pipes = self->process->running.pipes;
    const double deadline = sb_seconds() + seconds;
    size_t sent = 0;
    sb_buffer_clear(&self->answer);
    for (double left = seconds;; left = deadline - sb_seconds()) {
        const ssize_t size =
            sent == self->message.size
                ? 0
                : write(pipes[OS_INPUT], self->message.bytes + sent, self->message.size - sent);
        if (size < 0 && errno != EAGAIN) {
            return fail_as_gone(self, "input");
        }
        sent += size > 0 ? (size_t)size : 0;
        struct pollfd ready[] = {
            {.fd = pipes[OS_INPUT], .events = sent < self->message.size ? POLLOUT : 0},
            {.fd = pipes[OS_OUTPUT], .events = POLLIN},
            {.fd = pipes[OS_ERRORS], .events = POLLIN}};
        poll(ready, SB_COUNT_OF(ready), (int)ceil(1000 * fmax(0, left)));
        if (ready[OS_ERRORS].revents && !read_more(pipes[OS_ERRORS], &self->unlogged)) {
            close_pipe(self->process, OS_ERRORS);
        }
        log_lines(self, false);
        const size_t before = self->answer.size;
        if (ready[OS_OUTPUT].revents ? !read_more(pipes[OS_OUTPUT], &self->answer)
                                     : ready[OS_INPUT].revents & (POLLERR | POLLHUP)) {
            return fail_as_gone(self, ready[OS_OUTPUT].revents ? "output" : "input");
        }
        const char *text = sb_buffer_string(&self->answer);
        const char *end = memchr(text + before, '\n', self->answer.size - before);
        if (end) {
            return (end + 1 == text + self->answer.size && sent == self->message.size) ||
                   fail_as_talkative(self);
        }
        if (self->answer.size > LONGEST_ANSWER) {
            return fail(self, SB_FORFEIT_ERROR, "its line is longer than %d MiB",
                        LONGEST_ANSWER >> 20);
        }
        if (left <= 0) {
            return fail_as_late(self, seconds);
        }
    }
}

/* ---- Calls ---- */

static int add_dumped(const char *text, size_t size, void *buffer) {
    sb_buffer_add(buffer, text, size);
    return 0;
}

static void begin_message(player *self, const char *call) {
    self->call = call;
    sb_buffer_clear(&self->message);
    sb_buffer_printf(&self->message, "{\"call\":\"%s\",", call);
}

/* `*answer` is the caller's to free; NULL after a fault. */
static sb_status send_message(player *self, double seconds, json_t **answer, sb_error *error) {
    json_error_t cause;
    *answer = NULL;
    sb_buffer_text(&self->message, "}\n");
    SB_TRY(sb_buffer_status(&self->message, error));
    if (exchange(self, seconds) &&
        !(*answer = json_loadb(self->answer.bytes, self->answer.size,
                               JSON_DECODE_ANY | JSON_ALLOW_NUL, &cause))) {
        fail(self, SB_FORFEIT_ERROR,
             "its answer is not JSON (%s)\nhint: a cell needs its quotes, as in \"B7\"; print all "
             "but answers to standard error",
             cause.text);
    }
    log_lines(self, true);
    return sb_buffer_status(&self->answer, error);
}

/* One of that program, or of any for NULL; or NULL. */
static process *take_idle(const program *of) {
    pthread_mutex_lock(&idle_lock);
    process **link = &idle;
    while (*link && of && (*link)->of != of) {
        link = &(*link)->next;
    }
    process *taken = *link;
    *link = taken ? taken->next : NULL;
    pthread_mutex_unlock(&idle_lock);
    return taken;
}

static sb_status find_process(player *self, double *seconds, sb_error *error) {
    self->process = take_idle(self->of);
    if (self->process) {
        self->unlogged = self->process->unlogged;
        self->process->unlogged = (sb_buffer){0};
        return SB_OK;
    }
    process *made = calloc(1, sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    /* Many programs in many jobs can use up the descriptors, or the processes. */
    while (os_process_start(self->of->command, &made->running, error) != SB_OK) {
        process *spare = take_idle(NULL);
        if (!spare) {
            free(made);
            return SB_IO;
        }
        end_process(spare, NULL);
    }
    made->of = self->of;
    self->process = made;
    *seconds += self->of->startup_seconds;
    return SB_OK;
}

static sb_status call_start(player *self, json_t **answer, sb_error *error) {
    const sb_memory memory = self->launch.memory;
    double seconds = self->of->move_seconds;
    self->has_started = true;
    SB_TRY(find_process(self, &seconds, error));
    begin_message(self, "start");
    sb_buffer_printf(
        &self->message,
        "\"protocol\":%d,\"seat\":\"%s\",\"seed\":\"%" PRIu64 "\",\"rules\":", PROTOCOL,
        sb_seat_words[self->launch.seat], sb_random_next(&self->launch.script_random));
    sb_write_rules_json(&self->message, self->launch.rules, self->launch.seat);
    sb_buffer_text(&self->message, ",\"memory\":");
    /* It may come from a file, and so be anything. */
    json_t *value = json_loadb(memory.bytes, memory.size, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
    json_dump_callback(value ? value : json_null(), add_dumped, &self->message,
                       JSON_ENCODE_ANY | JSON_COMPACT);
    json_decref(value);
    return send_message(self, seconds, answer, error);
}

static sb_status call_with_view(player *self, const char *call, const sb_view *view,
                                const sb_volley *pending, const sb_fleet *shown, json_t **answer,
                                sb_error *error) {
    *answer = NULL;
    if (!self->has_started) {
        SB_TRY(call_start(self, answer, error));
        json_decref(*answer);
        *answer = NULL;
    }
    if (!self->process) {
        return SB_OK;
    }
    begin_message(self, call);
    sb_buffer_text(&self->message, "\"view\":");
    sb_write_view_json(&self->message, view, pending, self->told, shown);
    self->told = view->log->entry_count;
    return send_message(self, self->of->move_seconds, answer, error);
}

/* ---- Answers ---- */

/* A line that makes no sense here may be a second answer to the call before. Then more follows. */
static bool refuse(player *self, const char *cause) {
    const int output = self->process->running.pipes[OS_OUTPUT];
    const size_t before = self->answer.size;
    poll(&(struct pollfd){.fd = output, .events = POLLIN}, 1, 50);
    read_more(output, &self->answer);
    return self->answer.size > before ? fail_as_talkative(self)
                                      : fail(self, SB_FORFEIT_ILLEGAL, "%s", cause);
}

static bool refuse_move(player *self, const sb_refusal *refusal) {
    sb_error why;
    sb_refusal_fail(refusal, &why);
    sb_error_set(&why, SB_ILLEGAL, 0, 0, "it made an illegal move: %s", why.message);
    return refuse(self, why.message);
}

static bool is_cell(const json_t *value, sb_cell *cell) {
    return json_is_string(value) &&
           sb_parse_cell(json_string_value(value), json_string_length(value), cell);
}

/* A list that is missing or null is empty. */
static bool is_list(const json_t *value, size_t most) {
    return !value || json_is_null(value) ||
           (json_is_array(value) && json_array_size(value) <= most);
}

static bool take_fleet(player *self, const json_t *answer, sb_fleet *fleet) {
    const json_t *ships = json_object_get(answer, "ships");
    const json_t *mines = json_object_get(answer, "mines");
    bool valid = (json_is_null(answer) || json_is_object(answer)) &&
                 json_object_size(answer) == (size_t) !!ships + !!mines &&
                 is_list(ships, SB_MAX_SHIPS) && is_list(mines, SB_COUNT_OF(fleet->mines));
    for (size_t i = 0; valid && i < json_array_size(ships); i++) {
        const json_t *ship = json_array_get(ships, i);
        valid =
            json_is_string(ship) && sb_parse_ship(json_string_value(ship), json_string_length(ship),
                                                  &fleet->ships[fleet->ship_count++]);
    }
    for (size_t i = 0; valid && i < json_array_size(mines); i++) {
        valid = is_cell(json_array_get(mines, i), &fleet->mines[fleet->mine_count++]);
    }
    sb_refusal refusal;
    if (!valid) {
        return refuse(self, "it must answer null, or as {\"ships\": [\"A1-A4\", \"C1\"], "
                            "\"mines\": [\"E5\"]}");
    }
    return sb_fleet_check_part(self->launch.rules, fleet, &refusal) || refuse_move(self, &refusal);
}

static bool take_thinking(player *self, json_t *answer) {
    const sb_ruleset *rules = self->launch.rules;
    const json_t *text = json_object_get(answer, "note");
    json_t *heat = json_object_get(answer, "heat");
    sb_note *note = &self->base.note;
    const size_t used = strlen(note->text);
    if (json_is_string(text) && used + 2 < sizeof note->text) {
        note->text[used] = ' ';
        sb_printable(json_string_value(text), note->text + used + (used > 0),
                     sizeof note->text - used - 1);
    }
    bool valid = (!text || json_is_null(text) || json_is_string(text)) &&
                 (!heat || json_is_null(heat) || json_is_object(heat));
    if (valid && json_is_object(heat)) {
        double values[SB_MAX_CELLS] = {0};
        const char *key;
        const json_t *value;
        json_object_foreach(heat, key, value) {
            sb_cell cell;
            valid = valid && json_is_number(value) && sb_parse_cell(key, strlen(key), &cell) &&
                    sb_cell_column(cell) < rules->width && sb_cell_row(cell) < rules->height;
            if (valid) {
                values[sb_cell_row(cell) * rules->width + sb_cell_column(cell)] =
                    json_number_value(value);
            }
        }
        sb_note_heat(note, rules, values);
    }
    return valid || refuse(self, "`note` must be a string, and `heat` as {\"B7\": 0.5}");
}

static bool take_targets(player *self, const sb_view *view, json_t *answer, sb_volley *volley) {
    const json_t *cells = json_is_object(answer) ? json_object_get(answer, "cells") : answer;
    for (size_t i = 0; i == 0 || i < json_array_size(cells); i++) {
        sb_cell cell;
        sb_refusal refusal;
        if (!is_cell(json_is_array(cells) ? json_array_get(cells, i) : cells, &cell)) {
            return refuse(self, "it must answer a cell such as \"B7\", a list of them, or "
                                "{\"cells\": [...]}");
        }
        if (!sb_view_check_target(view, volley, cell, &refusal)) {
            return refuse_move(self, &refusal);
        }
        volley->cells[volley->count++] = cell;
    }
    return take_thinking(self, answer);
}

static bool take_revealed(player *self, const sb_view *view, const json_t *answer, sb_move *move) {
    sb_refusal refusal;
    if (!json_is_null(answer) && !is_cell(answer, &move->revealed)) {
        return refuse(self, "it must answer a cell such as \"B7\", or null");
    }
    return json_is_null(answer) || sb_view_check(view, move, &refusal) ||
           refuse_move(self, &refusal);
}

/* ---- The player ---- */

static sb_status act(sb_player *base, const sb_view *view, sb_move *move, sb_error *error) {
    player *self = (player *)base;
    const bool places = view->phase == SB_PLACING;
    const bool fires = view->phase == SB_FIRING;
    sb_move_start(move, places ? SB_MOVE_PLACE : fires ? SB_MOVE_FIRE : SB_MOVE_REVEAL, view->seat);
    if (fires) {
        move->volley.count = 0;
    } else if (!places) {
        move->revealed = SB_NO_CELL;
    }
    base->note.text[0] = '\0';
    base->note.has_heat = false;
    for (bool goes_on = true; goes_on;) {
        json_t *answer;
        SB_TRY(call_with_view(self,
                              places  ? "place"
                              : fires ? "fire"
                                      : "reveal",
                              view, fires ? &move->volley : NULL, NULL, &answer, error));
        goes_on = answer &&
                  (places  ? take_fleet(self, answer, &move->layout)
                   : fires ? take_targets(self, view, answer, &move->volley)
                           : take_revealed(self, view, answer, move)) &&
                  fires && move->volley.count < view->required;
        json_decref(answer);
    }
    log_lines(self, true);
    if (self->fault >= 0) {
        move->kind = SB_MOVE_FORFEIT;
        move->forfeit = (sb_forfeit)self->fault;
    }
    return SB_OK;
}

/* A memory may be any value, and is kept as its JSON. */
static sb_status finish(sb_player *base, const sb_view *view, const sb_fleet *enemy,
                        sb_memory *memory, sb_error *error) {
    player *self = (player *)base;
    const bool had_failed = self->fault >= 0;
    json_t *answer;
    SB_TRY(call_with_view(self, "finish", view, NULL, enemy, &answer, error));
    if (answer && !json_is_null(answer)) {
        json_dump_callback(answer, add_dumped, &self->memory, JSON_ENCODE_ANY | JSON_COMPACT);
    }
    json_decref(answer);
    if (self->memory.size > SB_MAX_MEMORY) {
        fail(self, SB_FORFEIT_ILLEGAL, "it answered %zu bytes, and a memory holds %d",
             self->memory.size, SB_MAX_MEMORY);
    }
    base->finish_failed = !had_failed && self->fault >= 0;
    *memory = self->fault < 0 ? (sb_memory){self->memory.bytes, self->memory.size} : (sb_memory){0};
    return sb_buffer_status(&self->memory, error);
}

static void free_player(sb_player *base) {
    player *self = (player *)base;
    if (self->process) {
        pthread_mutex_lock(&idle_lock);
        self->process->next = idle;
        idle = self->process;
        pthread_mutex_unlock(&idle_lock);
    }
    sb_buffer_free(&self->message);
    sb_buffer_free(&self->answer);
    sb_buffer_free(&self->unlogged);
    sb_buffer_free(&self->memory);
    free(self);
}

static sb_status launch(sb_engine *launcher, const sb_launch *given, sb_player **made,
                        sb_error *error) {
    player *self = malloc(sizeof *self);
    if (!self) {
        return sb_fail_memory(error);
    }
    *self = (player){.base = {.act = act, .finish = finish, .free = free_player},
                     .of = (program *)launcher,
                     .launch = *given,
                     .fault = -1};
    *made = &self->base;
    return SB_OK;
}

/* ---- Loading ---- */

void cli_end_programs(void) {
    const double deadline = sb_seconds() + PARTING_SECONDS;
    pthread_mutex_lock(&idle_lock);
    for (process *each = idle; each; each = each->next) {
        close_pipe(each, OS_INPUT);
    }
    for (process *each; (each = idle);) {
        idle = each->next;
        await_closing(each, OS_LIFELINE, deadline - sb_seconds());
        end_process(each, NULL);
    }
    pthread_mutex_unlock(&idle_lock);
}

bool cli_is_program(const char *typed) {
    struct stat about;
    return strncmp(typed, PREFIX, strlen(PREFIX)) == 0 && lstat(typed, &about) != 0;
}

/* "bot" for "python3 bots/bot.py --fast": the first file that it names, but for an interpreter's
 * full path; or else its first word. The rest of a command may be private. */
static sb_entrant name_from(const char *command) {
    wordexp_t words = {0};
    const bool split = wordexp(command, &words, WRDE_NOCMD) == 0;
    const char *path = "";
    for (size_t i = 0; split && i < words.we_wordc; i++) {
        const char *word = words.we_wordv[i];
        struct stat about;
        const bool is_file = stat(word, &about) == 0 && S_ISREG(about.st_mode);
        path = is_file || (!*path && !strchr(word, '=')) ? word : path;
        if (is_file && (i > 0 || *word != '/')) {
            break;
        }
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

static void keep_line(void *lines, sb_seat seat, const char *text, size_t size) {
    (void)seat;
    sb_buffer_printf(lines, "%s%.*s", ((sb_buffer *)lines)->size > 0 ? "\n" : "", (int)size, text);
}

static sb_status load_program(const cli_call *call, const char *typed, const sb_ruleset *rules,
                              sb_opponent *opponent, sb_error *error) {
    static program programs[SB_MAX_PLAYERS + 2];
    static size_t count;
    const char *limit = cli_value(call, "move-time");
    char *rest = NULL;
    const double seconds = limit ? strtod(limit, &rest) : DEFAULT_MOVE_SECONDS;
    if ((rest && *rest) || !(seconds >= 0.001 && seconds <= 86400)) {
        return sb_fail(error, SB_INVALID, "--move-time takes seconds from 0.001 to 86400, not '%s'",
                       limit);
    }
    if (!typed[strlen(PREFIX)]) {
        return sb_fail(error, SB_INVALID, "a command must follow, as in 'exec:python3 bot.py'");
    }
    if (count == SB_COUNT_OF(programs) || (count == 0 && atexit(cli_end_programs) != 0)) {
        return sb_fail(error, SB_LIMIT, "there are too many programs");
    }
    program *loaded = &programs[count++];
    *loaded = (program){{.launch = launch}, typed + strlen(PREFIX), seconds, STARTUP_SECONDS};
    *opponent = (sb_opponent){.entrant = name_from(loaded->command)};
    sb_entrant *entrant = &opponent->entrant;
    sb_buffer printed = {0};
    const sb_launch trial = {.source.label = "", .rules = rules, .log = {keep_line, &printed}};
    sb_player *base;
    json_t *answer = NULL;
    SB_TRY(launch(&loaded->launcher, &trial, &base, error));
    player *self = (player *)base;
    sb_status status = call_start(self, &answer, error);
    const char *name = json_string_value(json_object_get(answer, "name"));
    *entrant = name && *name ? sb_person(name) : *entrant;
    entrant->is_program = entrant->finishes = true;
    entrant->launcher = &loaded->launcher;
    entrant->api = SB_API;
    const char *last_line = sb_buffer_string(&printed);
    last_line = strrchr(last_line, '\n') ? strrchr(last_line, '\n') + 1 : last_line;
    if (self->fault >= 0) {
        const char *cause = base->report.text + strlen(": ");
        sb_error_set(&opponent->fault, SB_INVALID, 0, 0, "%.*s%s%s", (int)strcspn(cause, "\n"),
                     cause, *last_line ? ": " : "", last_line);
        /* It has had that time once, and would now cost it in every game. */
        loaded->startup_seconds *= self->fault != SB_FORFEIT_TIME;
    }
    if (self->exit_status == 126 || self->exit_status == 127) {
        status = sb_fail(error, SB_MISSING, "cannot run it: %s", last_line);
    }
    json_decref(answer);
    if (self->process && printed.size > 0) {
        sb_buffer_printf(&self->process->unlogged, "%s\n", printed.bytes);
    }
    free_player(base);
    sb_buffer_free(&printed);
    return status;
}

sb_status cli_load_player(const cli_call *call, const char *typed, const sb_ruleset *rules,
                          sb_engine *engine, sb_budget budget, sb_opponent *opponent,
                          sb_error *error) {
    if (cli_is_program(typed)) {
        return load_program(call, typed, rules, opponent, error);
    }
    const sb_status status =
        sb_load_opponent(typed, os_platform(), engine, budget, opponent, error);
    const char *extension = strrchr(typed, '.') ? strrchr(typed, '.') : "";
    const char *runner = !strcmp(extension, ".py")   ? "python3"
                         : !strcmp(extension, ".js") ? "node"
                                                     : NULL;
    return status == SB_INVALID && runner
               ? sb_fail(error, status, "it is not Lua; to run it, give 'exec:%s %s'", runner,
                         typed)
               : status;
}

bool cli_player(const cli_call *call, const char *typed, const sb_ruleset *rules, sb_engine *engine,
                sb_opponent *opponent) {
    sb_budget budget;
    sb_error error;
    if (!cli_budget(call, &budget)) {
        return false;
    }
    if (cli_load_player(call, typed, rules, engine, budget, opponent, &error) != SB_OK) {
        return !cli_report(typed, &error);
    }
    if (opponent->fault.status != SB_OK) {
        cli_warn_of_fault(typed, &opponent->fault);
    }
    return true;
}
