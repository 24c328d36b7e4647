/* The folder of saved games: $XDG_DATA_HOME/seabattle, or ~/.local/share/seabattle. */
#ifndef SB_GAME_SAVES_H
#define SB_GAME_SAVES_H

#include "base/buffer.h"
#include "game/save_file.h"

/* Appends its path, whether or not it exists. */
sb_status sb_saves_folder(sb_buffer *path, sb_error *error);

/* Makes the folder and those above it, for their owner alone. `path` ends as it was. */
sb_status sb_make_folders(char *path, sb_error *error);

/* Creates the folder if need be, and in it a file of these bytes, named for the date and time. */
sb_status sb_saves_create(const char *bytes, size_t size, sb_save_file **file, sb_error *error);

/* Small files that lie beside the games and are none. One that cannot be read appends nothing. */
void sb_saves_read_aside(const char *name, sb_buffer *text);
sb_status sb_saves_write_aside(const char *name, const sb_buffer *text, sb_error *error);

#endif
