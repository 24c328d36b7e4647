/* Finding a file, by walking through folders or typing its path. */
#ifndef TUI_WIDGETS_FILES_H
#define TUI_WIDGETS_FILES_H

#include "base/buffer.h"

typedef enum tui_file_kind { TUI_YAML_FILE, TUI_LUA_FILE } tui_file_kind;

/* False if the person backs out. `path` always has a slash, so it cannot pass for a shipped name.
 */
bool tui_choose_file(const char *title, tui_file_kind kind, sb_buffer *path);

#endif
