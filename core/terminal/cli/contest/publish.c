/* Chooses the games to show, reviews them, and writes the folder. */
#include "cli/contest/publish.h"

#include "cli/reviewing.h"
#include "formats/replay/writer.h"
#include "os/files.h"
#include "service/page.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

/* A review takes a tenth of a second or more, and all else next to nothing. */
enum { REVIEWS = 450, MOST_OF_A_PAIRING = 30 };

/* ---- The sample ---- */

static size_t typical_count(int players) {
    const int share = 2 * REVIEWS / (players * (players - 1));
    return share < 1 ? 1 : share < MOST_OF_A_PAIRING ? (size_t)share : MOST_OF_A_PAIRING;
}

static void forget(cli_shown_game *game) {
    free(game->text);
    free(game->report);
}

/* Keeps the first games, and the first of each result. Fewer are typical as more players come. */
static void trim(sb_buffer *list, size_t typical) {
    cli_shown_game *games = (void *)list->bytes;
    bool seen[SB_WON + 1] = {false};
    size_t kept = 0;
    for (size_t i = 0; i < list->size / sizeof *games; i++) {
        const uint16_t *players = games[i].outcome.players;
        bool *result = &seen[sb_half_points(&games[i].outcome, players[players[0] > players[1]])];
        games[i].is_typical = i < typical;
        if (games[i].is_typical || !*result) {
            games[kept++] = games[i];
        } else {
            forget(&games[i]);
        }
        *result = true;
    }
    list->size = kept * sizeof *games;
}

static sb_status copy_game(const sb_record *record, cli_shown_game *game, sb_error *error) {
    sb_header header = record->header;
    sb_buffer text = {0};
    header.players[SB_SEAT_A].source = header.players[SB_SEAT_B].source = (sb_source){0};
    sb_write_game(&text, &header, &record->game);
    game->text = text.bytes;
    game->report = header.report ? strdup(header.report) : NULL;
    return text.failed || !game->report != !header.report ? sb_fail_memory(error) : SB_OK;
}

sb_status cli_publication_add(cli_publication *all, const sb_record *record,
                              const sb_outcome *outcome, sb_error *error) {
    char digits[17] = "";
    const cli_shown_game game = {
        .key = strtoull(memcpy(digits, record->digest.hex, sizeof digits - 1), NULL, 16),
        .outcome = *outcome,
        .events = sb_referee_event_count(&record->game)};
    const uint16_t *players = outcome->players;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        cli_shown_player *player = &all->players[players[seat]];
        const int kind = sb_outcome_forfeit(outcome, seat);
        sb_sums_add_maps(&player->maps, record, seat);
        if (kind >= 0 && (!player->forfeits[kind].text || game.key < player->forfeits[kind].key)) {
            forget(&player->forfeits[kind]);
            player->forfeits[kind] = game;
            SB_TRY(copy_game(record, &player->forfeits[kind], error));
        }
    }
    const bool swapped = players[0] > players[1];
    sb_buffer *list = &all->pairings[players[swapped]][players[!swapped]];
    size_t count;
    size_t at = 0;
    cli_shown_game *games = cli_shown_games(all, players[0], players[1], &count);
    while (at < count && games[at].key < game.key) {
        at++;
    }
    if (at < count && games[at].key == game.key) {
        return SB_OK;
    }
    sb_buffer_add(list, &game, sizeof game);
    SB_TRY(sb_buffer_status(list, error));
    games = (void *)list->bytes;
    memmove(games + at + 1, games + at, (count - at) * sizeof game);
    games[at] = game;
    trim(list, typical_count(all->standings->player_count));
    /* Few games stay, so only those are spelt out. */
    for (size_t i = 0; i < list->size / sizeof game; i++) {
        SB_TRY(games[i].text ? SB_OK : copy_game(record, &games[i], error));
    }
    return SB_OK;
}

/* ---- The folder ---- */

typedef struct publisher {
    cli_publication *all;
    const char *folder;
    sb_buffer text;
    sb_buffer games;  /* pointers to them, by their numbers */
    sb_status status; /* of the games that are not reviewed */
    sb_error error;
    char path[PATH_MAX];
} publisher;

static const char *path_of(publisher *self, const char *start, long number, const char *end) {
    snprintf(self->path, sizeof self->path, "%s/%s%.0ld%s", self->folder, start, number, end);
    return self->path;
}

/* Empties the text. The folder can be made again, so nothing waits for the disk. */
static sb_status save(publisher *self, const char *path, sb_error *error) {
    sb_stored *file = NULL;
    SB_TRY(sb_buffer_status(&self->text, error));
    sb_status status = os_platform()->open(os_platform(), path, SB_OPEN_REPLACE, &file, error);
    if (status == SB_OK) {
        file->unsynced = true;
        status = file->append(file, sb_buffer_string(&self->text), self->text.size, error);
    }
    sb_stored_close(file);
    sb_buffer_clear(&self->text);
    return sb_fail_in(path, status, error);
}

static void list_game(publisher *self, cli_shown_game *game) {
    sb_buffer_add(&self->games, (void *)&game, sizeof(cli_shown_game *));
    game->number = (long)(self->games.size / sizeof(cli_shown_game *));
    sb_buffer_text(&self->text, game->text);
}

/* In the ranking's order, so that the order of the files changes nothing. */
static void list_games(publisher *self) {
    cli_publication *all = self->all;
    const int count = all->ranking->totals->player_count;
    for (int place = 0; place < count; place++) {
        const int player = all->standings->filed[all->ranking->order[place]];
        for (int later = place + 1; later < count; later++) {
            const int other = all->standings->filed[all->ranking->order[later]];
            size_t shown;
            trim(player < other ? &all->pairings[player][other] : &all->pairings[other][player],
                 typical_count(all->standings->player_count));
            cli_shown_game *games = cli_shown_games(all, player, other, &shown);
            for (size_t i = 0; i < shown; i++) {
                list_game(self, &games[i]);
            }
        }
        for (int kind = 0; kind < SB_FORFEIT_KINDS; kind++) {
            if (all->players[player].forfeits[kind].text) {
                list_game(self, &all->players[player].forfeits[kind]);
            }
        }
    }
}

static const cli_shown_game *game_of(const publisher *self, const sb_record *record) {
    return ((cli_shown_game **)(void *)self->games.bytes)[record->verdict.game - 1];
}

/* A page on a disk can fetch nothing, so the game is a script. Packed, it is a sixth as long. */
static sb_status take_game(void *context, const sb_record *record, const sb_analysis *analysis,
                           sb_error *error) {
    publisher *self = context;
    const cli_shown_game *game = game_of(self, record);
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B && game->is_typical; seat++) {
        sb_sums_add(&self->all->players[game->outcome.players[seat]].reviews, record, analysis,
                    seat, game->number);
    }
    sb_buffer json = {0};
    sb_json_write(&json, sb_screen_json_of(record, analysis), SB_JSON_COMPACT);
    uLongf size = compressBound(json.size);
    const size_t room = sodium_base64_ENCODED_LEN(size, sodium_base64_VARIANT_ORIGINAL);
    char *spelt = json.failed ? NULL : malloc(room + size);
    Bytef *packed = spelt ? (Bytef *)spelt + room : NULL;
    if (packed && compress(packed, &size, (Bytef *)json.bytes, json.size) == Z_OK) {
        sb_buffer_printf(
            &self->text,
            "self.viewedGame = new Response(new Blob([Uint8Array.from(atob(\"%s\"), (letter) => "
            "letter.charCodeAt(0))]).stream().pipeThrough(new DecompressionStream(\"deflate\")))"
            ".json();\n",
            sodium_bin2base64(spelt, room, packed, size, sodium_base64_VARIANT_ORIGINAL));
    }
    self->text.failed |= self->text.size == 0;
    free(spelt);
    sb_buffer_free(&json);
    return save(self, path_of(self, "games/", game->number, ".js"), error);
}

static bool is_reviewed(const publisher *self, const cli_shown_game *game) {
    return game->is_typical || self->games.size / sizeof(cli_shown_game *) <= REVIEWS;
}

static bool wants_review(void *context, const sb_record *record, bool *go_on) {
    publisher *self = context;
    const bool reviewed = is_reviewed(self, game_of(self, record));
    self->status = reviewed ? SB_OK : take_game(self, record, NULL, &self->error);
    *go_on = self->status == SB_OK;
    return reviewed;
}

static sb_status write_games(publisher *self, sb_error *error) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s", path_of(self, "games.yaml", 0, ""));
    list_games(self);
    SB_TRY(sb_buffer_status(&self->games, error));
    SB_TRY(save(self, path, error));
    cli_reviewing how = {wants_review, take_game, self, 0};
    const long count = (long)(self->games.size / sizeof(cli_shown_game *));
    for (long i = 0; i < count; i++) {
        how.expected += is_reviewed(self, ((cli_shown_game **)(void *)self->games.bytes)[i]);
    }
    SB_TRY(count > 0 ? cli_review_games(path, &how, error) : SB_OK);
    SB_TRY(self->status == SB_OK ? SB_OK : sb_fail(error, self->status, "%s", self->error.message));
    /* What a larger contest left. */
    for (long number = count + 1; unlink(path_of(self, "games/", number, ".js")) == 0;) {
        number++;
    }
    return SB_OK;
}

static sb_status write_pages(publisher *self, sb_error *error) {
    SB_TRY(sb_review_viewer(&self->text, error));
    SB_TRY(save(self, path_of(self, "viewer.html", 0, ""), error));
    sb_buffer_text(&self->text, sb_embedded_find(sb_page_files, "assets/shared/theme.css")->text);
    sb_buffer_text(&self->text, sb_embedded_find(sb_page_files, "assets/contest/pages.css")->text);
    SB_TRY(save(self, path_of(self, "style.css", 0, ""), error));
    int place = 0;
    for (; place < self->all->ranking->totals->player_count; place++) {
        cli_write_player_page(&self->text, self->all, place);
        SB_TRY(save(self, path_of(self, "player-", place + 1, ".html"), error));
    }
    while (unlink(path_of(self, "player-", ++place, ".html")) == 0) {
    }
    cli_write_index(&self->text, self->all);
    return save(self, path_of(self, "index.html", 0, ""), error);
}

sb_status cli_check_folder(const char *folder, bool force, sb_error *error) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return errno == ENOENT ? SB_OK
                               : sb_fail_in(folder, sb_fail_system(error, "cannot save"), error);
    }
    bool is_empty = true;
    for (const struct dirent *entry; is_empty && (entry = readdir(listing));) {
        is_empty = entry->d_name[0] == '.';
    }
    closedir(listing);
    return is_empty || force ? SB_OK
                             : sb_fail(error, SB_EXISTS,
                                       "%s is not empty; --force replaces the pages in it", folder);
}

bool cli_is_published(const char *folder, const char *path) {
    return os_is_same_file(path_of(&(publisher){.folder = folder}, "games.yaml", 0, ""), path);
}

sb_status cli_publish(cli_publication *all, const char *folder, sb_error *error) {
    publisher self = {.all = all, .folder = folder};
    if ((mkdir(folder, 0777) != 0 && errno != EEXIST) ||
        (mkdir(path_of(&self, "games", 0, ""), 0777) != 0 && errno != EEXIST)) {
        return sb_fail_in(folder, sb_fail_system(error, "cannot make the folder"), error);
    }
    sb_status status = write_games(&self, error);
    status = status == SB_OK ? write_pages(&self, error) : status;
    sb_buffer_free(&self.text);
    sb_buffer_free(&self.games);
    return status;
}
