/* Reads a replay file game by game, in constant memory, checking each as it goes. */
#ifndef SB_FORMATS_REPLAY_READER_H
#define SB_FORMATS_REPLAY_READER_H

#include "base/input.h"
#include "formats/replay/record.h"

typedef struct sb_reader sb_reader;

sb_status sb_reader_new(sb_input input, sb_reader **reader, sb_error *error);
void sb_reader_free(sb_reader *reader);

/* Fills `record` with the next game. At the end of the file `*found` is false and `record` is left
 * as it was. A bad game is a verdict, not a failure. */
sb_status sb_reader_next(sb_reader *reader, sb_record *record, bool *found, sb_error *error);

/* `*go_on` is true until the handler clears it. A failure stops the reading, and is passed on. */
typedef sb_status sb_record_handler(const sb_record *record, void *context, bool *go_on,
                                    sb_error *error);

/* All of the above: calls `handler` for each game. SB_INVALID for a file that holds none. */
sb_status sb_read_games(sb_input input, sb_record_handler *handler, void *context, sb_error *error);

#endif
