#include "server/games/seats.h"

#include "game/save_file.h"
#include "server/request.h"

#include <string.h>
#include <unistd.h>

server_fact server_fact_of(const char *name, sb_seat seat) {
    server_fact fact;
    memcpy(stpcpy(fact.name, name), seat == SB_SEAT_A ? " a" : " b", 3);
    return fact;
}

bool server_seat_has(const server_seats *seats, const char *name, sb_seat seat) {
    return json_object_get(seats->facts, server_fact_of(name, seat).name) != NULL;
}

const char *server_seats_text(const server_seats *seats, const char *name) {
    const char *text = json_string_value(json_object_get(seats->facts, name));
    return text ? text : "";
}

sb_hex server_seats_hex(const server_seats *seats, const char *name) {
    sb_hex hex = {""};
    snprintf(hex.hex, sizeof hex.hex, "%s", server_seats_text(seats, name));
    return hex;
}

static sb_status apply(server_seats *seats, json_t *facts, sb_error *error) {
    if (json_object_update(seats->facts, facts) != 0) {
        return sb_fail_memory(error);
    }
    seats->changes++;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        seats->keys[seat] = server_seats_hex(seats, server_fact_of("key", seat).name);
    }
    return SB_OK;
}

sb_status server_seats_create(const server_store *store, const server_id *id, json_t *facts,
                              sb_error *error) {
    sb_buffer line = {0};
    server_write_json(&line, facts);
    json_decref(facts);
    const sb_status status = server_store_put(store, id, "seats", &line, error);
    sb_buffer_free(&line);
    return status;
}

/* Sets `*size` to that of the whole lines. */
static sb_status read_lines(server_seats *seats, const char *text, size_t *size, sb_error *error) {
    const char *line = text;
    for (const char *end; (end = memchr(line, '\n', (size_t)(text + *size - line)));
         line = end + 1) {
        json_t *facts = json_loadb(line, (size_t)(end - line), 0, NULL);
        const sb_status status =
            json_is_object(facts)
                ? apply(seats, facts, error)
                : sb_fail(error, SB_IO, "line %ld of its seats is damaged", seats->changes + 1);
        json_decref(facts);
        SB_TRY(status);
    }
    *size = (size_t)(line - text);
    return SB_OK;
}

sb_status server_seats_load(server_seats *seats, const server_store *store, const server_id *id,
                            sb_error *error) {
    *seats = (server_seats){.facts = json_object()};
    sb_buffer text = {0};
    sb_status status = server_store_get(store, id, "seats", &text, error);
    size_t whole = text.size;
    if (status == SB_OK) {
        status = read_lines(seats, sb_buffer_string(&text), &whole, error);
    }
    if (status == SB_OK && whole < text.size &&
        truncate(server_store_path(store, id, "seats").text, (off_t)whole) != 0) {
        status = sb_fail_system(error, "cannot save");
    }
    sb_buffer_free(&text);
    return status;
}

void server_seats_free(server_seats *seats) {
    json_decref(seats->facts);
    *seats = (server_seats){0};
}

sb_status server_seats_note(server_seats *seats, const server_store *store, const server_id *id,
                            json_t *facts, sb_error *error) {
    sb_buffer line = {0};
    server_write_json(&line, facts);
    sb_save_file *file = NULL;
    sb_status status = sb_buffer_status(&line, error);
    if (status == SB_OK) {
        status = sb_save_file_open(server_store_path(store, id, "seats").text, SB_SAVE_REOPEN,
                                   &file, error);
    }
    if (status == SB_OK) {
        status = sb_save_file_append(file, line.bytes, line.size, true, error);
    }
    if (status == SB_OK) {
        status = apply(seats, facts, error);
    }
    sb_save_file_close(file);
    sb_buffer_free(&line);
    json_decref(facts);
    return status;
}
