#include "game/playback.h"

#include "base/error.h"

#include <stdlib.h>

struct sb_playback {
    const sb_referee *game;
    sb_position now;
};

sb_status sb_playback_new(const sb_referee *game, sb_playback **playback, sb_error *error) {
    *playback = malloc(sizeof **playback);
    if (!*playback) {
        return sb_fail_memory(error);
    }
    (*playback)->game = game;
    sb_playback_go(*playback, 0);
    return SB_OK;
}

void sb_playback_free(sb_playback *playback) {
    free(playback);
}

void sb_playback_go(sb_playback *playback, int events) {
    const int last = sb_referee_event_count(playback->game);
    events = events < 0 ? 0 : events > last ? last : events;
    sb_position_rewind(&playback->game->position, events, &playback->now);
}

const sb_position *sb_playback_position(const sb_playback *playback) {
    return &playback->now;
}

const sb_fleet *sb_playback_fleet(const sb_playback *playback, sb_seat owner) {
    return playback->now.placed[owner] ? sb_referee_fleet(playback->game, owner) : NULL;
}
