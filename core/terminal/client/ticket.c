#include "client/ticket.h"

#include "game/load.h"
#include "game/save_file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void start(client_ticket *ticket, const char *save_path) {
    snprintf(ticket->path, sizeof ticket->path, "%s.seat", save_path);
    ticket->fields = NULL;
}

bool client_has_ticket(const char *save_path) {
    client_ticket ticket;
    start(&ticket, save_path);
    sb_record *record = NULL;
    if (access(ticket.path, F_OK) != 0 ||
        sb_load_game(save_path, SB_LAST_GAME, NULL, &record, NULL) != SB_OK) {
        return false;
    }
    const sb_position *game = &record->game.position;
    bool sealed = record->header.format >= 2;
    for (int seat = 0; seat < 2; seat++) {
        sealed &= !record->header.players[seat].scripted &&
                  (!game->placed[seat] || game->secrecy[seat] == SB_SEALED);
    }
    sb_record_free(record);
    return sealed;
}

sb_status client_write_private(const char *path, const char *text, sb_error *error) {
    const mode_t usual = umask(077);
    sb_error cause;
    const sb_status status = sb_write_file(path, SB_SAVE_REPLACE, text, strlen(text), &cause);
    umask(usual);
    return status == SB_OK ? SB_OK : sb_fail(error, SB_INVALID, "%s: %s", path, cause.message);
}

sb_status client_ticket_update(client_ticket *ticket, json_t *changes, sb_error *error) {
    const bool changed = changes && json_object_update(ticket->fields, changes) == 0;
    json_decref(changes);
    char *text = changed ? json_dumps(ticket->fields, JSON_INDENT(2)) : NULL;
    const sb_status status =
        text ? client_write_private(ticket->path, text, error) : sb_fail_memory(error);
    free(text);
    return status;
}

sb_status client_ticket_create(client_ticket *ticket, const char *save_path, json_t *fields,
                               sb_error *error) {
    start(ticket, save_path);
    ticket->fields = json_object();
    unlink(ticket->path);
    return client_ticket_update(ticket, fields, error);
}

sb_status client_ticket_load(client_ticket *ticket, const char *save_path, sb_error *error) {
    json_error_t fault;
    start(ticket, save_path);
    ticket->fields = json_load_file(ticket->path, 0, &fault);
    if (!ticket->fields) {
        return sb_fail(error, SB_INVALID, "%s:%d: %s", ticket->path, fault.line, fault.text);
    }
    const char *game = client_text(ticket->fields, "game");
    return (strncmp(game, "http://", 7) == 0 || strncmp(game, "https://", 8) == 0) &&
                   *client_text(ticket->fields, "key")
               ? SB_OK
               : sb_fail(error, SB_INVALID, "%s lacks the game's address or key", ticket->path);
}

void client_ticket_free(client_ticket *ticket) {
    json_decref(ticket->fields);
    ticket->fields = NULL;
}

const char *client_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

bool client_ticket_is_about(const client_ticket *ticket, const char *key, int index) {
    const json_t *at = json_object_get(ticket->fields, key);
    return json_is_integer(at) && json_integer_value(at) == index;
}

sb_seat client_ticket_seat(const client_ticket *ticket) {
    return strcmp(client_text(ticket->fields, "seat"), "b") == 0 ? SB_SEAT_B : SB_SEAT_A;
}
