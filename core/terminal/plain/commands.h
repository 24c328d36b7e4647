/* The words that a person may type in place of a move. */
#ifndef PLAIN_COMMANDS_H
#define PLAIN_COMMANDS_H

#include "plain/game.h"
#include "text/typing.h"

/* Acts on a line: a command, a move or part of one, or nothing. */
sb_status plain_obey(plain_game *game, const char *line, sb_error *error);

bool plain_next_is_random(const char **line);

/* Also names the command that the piece nearly spells. */
void plain_tell_misreading(plain_game *game, const text_piece *piece);
/* Says, unless it is blank, that the rest of a line came after the move was whole. */
void plain_tell_unused(plain_game *game, const char *rest);

#endif
