/* What plain mode and the full screen both say of a game that is being played. Each appends. */
#pragma once

#include "game/controller.h"

/* Its name, and the rules that are not those of the shipped variant of that name, or else those
 * that settings changed: "Russian fleet (salvo=ships)". */
void console_tell_variant(sb_buffer *out, const sb_named_rules *variant);

/* As one word of a shell's command. */
void console_quote_path(sb_buffer *out, const char *path);

/* The --vs of a game against a program, which its file does not hold; or NULL. */
extern const char *console_program;

/* A line with the command, fit for a shell, that resumes or replays the game; if it has a file. */
void console_tell_saved(sb_buffer *out, const sb_controller *controller);

/* That a script remembers the person, and how to clear that; if it does. */
void console_tell_memory(sb_buffer *out, const sb_header *header);

/* For sb_resume_options.approve, where no server is at hand. */
sb_status console_refuse_sealed(const sb_referee *game, void *context, sb_error *error);

/* In place of a hint whose heat is not known. */
const char *console_no_estimate(void);

/* What an undo took back. */
void console_tell_undone(sb_buffer *out, const sb_ruleset *rules, const sb_undone *undone);

/* How many games a file has; 0 for a stream, which can be read only once. */
long console_count_games(const char *path);
