#include "game/memory.h"

#include "formats/variant/spelling.h"
#include "game/saves.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

typedef struct memory_files {
    char folder[PATH_MAX];
    char memory[PATH_MAX];
    /* An empty file for each game in progress, since a replay does not say how it got its seed. */
    char awaited[PATH_MAX];
} memory_files;

int sb_lone_script(const sb_header *header) {
    const bool second = header->players[SB_SEAT_B].scripted;
    return header->players[SB_SEAT_A].scripted == second ? -1 : second;
}

static sb_status name_files(const sb_header *header, memory_files *files, sb_error *error) {
    const int script = sb_lone_script(header);
    sb_buffer text = {0};
    sb_buffer_printf(&text, "%s\n%s\n", header->players[script].name,
                     header->players[!script].name);
    sb_write_canonical_rules(&text, &header->variant.rules);
    const sb_hex key = sb_hash(sb_buffer_string(&text), text.size);
    sb_status status = sb_buffer_status(&text, error);
    sb_buffer_clear(&text);
    status = status == SB_OK ? sb_saves_folder(&text, error) : status;
    snprintf(files->folder, PATH_MAX, "%s/memory", sb_buffer_string(&text));
    snprintf(files->memory, PATH_MAX, "%s/%.32s", files->folder, key.hex);
    snprintf(files->awaited, PATH_MAX, "%s-%" PRIu64, files->memory, header->seed);
    sb_buffer_free(&text);
    return status;
}

sb_status sb_memory_recall(const sb_header *header, sb_buffer *memory, bool *found,
                           sb_error *error) {
    memory_files files;
    *found = false;
    SB_TRY(name_files(header, &files, error));
    SB_TRY(sb_make_folders(files.folder, error));
    SB_TRY(sb_write_file(files.awaited, SB_SAVE_REPLACE, "", 0, error));
    FILE *file = fopen(files.memory, "rbe");
    if (!file) {
        return errno == ENOENT ? SB_OK : sb_fail_system(error, files.memory);
    }
    char bytes[SB_MAX_MEMORY];
    sb_buffer_add(memory, bytes, fread(bytes, 1, sizeof bytes, file));
    const sb_status status =
        ferror(file) ? sb_fail_system(error, files.memory) : sb_buffer_status(memory, error);
    fclose(file);
    *found = true;
    return status;
}

static sb_status remove_file(const char *path, sb_error *error) {
    return unlink(path) == 0 || errno == ENOENT ? SB_OK : sb_fail_system(error, path);
}

sb_status sb_memory_keep(const sb_header *header, sb_memory memory, sb_error *error) {
    memory_files files;
    if (name_files(header, &files, NULL) != SB_OK || access(files.awaited, F_OK) != 0) {
        return SB_OK;
    }
    SB_TRY(memory.bytes
               ? sb_write_file(files.memory, SB_SAVE_REPLACE, memory.bytes, memory.size, error)
               : remove_file(files.memory, error));
    return remove_file(files.awaited, error);
}

sb_status sb_memory_forget(const sb_header *header, sb_error *error) {
    memory_files files;
    SB_TRY(name_files(header, &files, error));
    return remove_file(files.memory, error);
}
