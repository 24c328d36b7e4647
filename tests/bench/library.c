/* Usage: bench-library RULES GAMES < EVENTS
 * Plays one game's events so many times through the C library, with a view after each. */
#include <seabattle/game.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static sb_status play(const char *rules, const char *events, const char *end, sb_error *error) {
    sb_game *game = NULL;
    const char *text;
    sb_status status = sb_game_new(rules, "a", "b", &game, error);
    for (; status == SB_OK && events < end; events += strlen(events) + 1) {
        status = sb_game_apply(game, events, &text, error);
        status = status == SB_OK ? sb_game_view(game, sb_game_turn(game), &text, error) : status;
    }
    status = status == SB_OK ? sb_game_replay(game, &text, error) : status;
    sb_game_free(game);
    return status;
}

int main(int count, char **arguments) {
    static char events[1 << 20];
    char *end = events + fread(events, 1, sizeof events - 1, stdin);
    for (char *at = events; (at = strchr(at, '\n'));) {
        *at++ = '\0';
    }
    sb_error error;
    for (long games = count == 3 ? strtol(arguments[2], NULL, 10) : 0; games > 0; games--) {
        if (play(arguments[1], events, end, &error) != SB_OK) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
    }
    return count == 3 ? 0 : 2;
}
