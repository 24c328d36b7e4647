/* Chooses the games to show, reviews them, and writes the folder. */
#include "cli/contest/publish.h"

#include "cli/reviewing.h"
#include "formats/replay/writer.h"
#include "os/files.h"
#include "service/page.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <search.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

/* A review takes a tenth of a second or more, and all else next to nothing. */
enum { REVIEWS = 450, MOST_OF_A_PAIRING = 30 };

/* ---- The sample ---- */

/* Keeps a pairing's first games, and the first with each ending for each of the two. Fewer are
 * typical as more players come. */
static void trim(cli_shown_game *game, int players) {
    const int share = 2 * REVIEWS / (players * (players - 1));
    bool seen[SB_WON + 1][SB_FORFEIT_KINDS + 1] = {{false}};
    int index = 0;
    for (cli_shown_game **link = &game; *link; index++) {
        cli_shown_game *each = *link;
        const sb_outcome *outcome = &each->outcome;
        const int lower = outcome->players[outcome->players[0] > outcome->players[1]];
        const int forfeit = sb_outcome_forfeit(outcome, outcome->result == SB_A_WINS);
        bool *alike = &seen[sb_half_points(outcome, lower)][forfeit + 1];
        each->is_typical = index == 0 || (index < share && index < MOST_OF_A_PAIRING);
        if (each->is_typical || !*alike) {
            link = &each->next;
        } else {
            *link = each->next;
            sb_buffer_free(&each->text);
            sb_buffer_free(&each->report);
            free(each);
        }
        *alike = true;
    }
}

static int by_value(const void *first, const void *second) {
    return ((uintptr_t)first > (uintptr_t)second) - ((uintptr_t)first < (uintptr_t)second);
}

sb_status cli_publication_add(cli_publication *all, const sb_record *record,
                              const sb_outcome *outcome, sb_error *error) {
    char digits[17] = "";
    const uint64_t key = strtoull(memcpy(digits, record->digest.hex, sizeof digits - 1), NULL, 16);
    const void *known = (void *)(uintptr_t)key; // NOLINT(performance-no-int-to-ptr)
    if (tfind(known, &all->keys, by_value)) {
        return SB_OK;
    }
    cli_shown_game *game = tsearch(known, &all->keys, by_value) ? malloc(sizeof *game) : NULL;
    SB_TRY(game ? SB_OK : sb_fail_memory(error));
    const uint16_t *players = outcome->players;
    cli_shown_game **first = &all->shown[players[0]][players[1]];
    cli_shown_game **link = first;
    while (*link && (*link)->key < key) {
        link = &(*link)->next;
    }
    *game = (cli_shown_game){*link, key, *outcome, .events = sb_referee_event_count(&record->game)};
    *link = game;
    all->shown[players[1]][players[0]] = *first;
    trim(*first, all->standings->player_count);
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        sb_sums_add_maps(&all->maps[players[seat]], record, seat);
    }
    /* Few games stay, so only those are spelt out. */
    for (game = *first; game; game = game->next) {
        if (game->key == key) {
            sb_header header = record->header;
            header.players[SB_SEAT_A].source = header.players[SB_SEAT_B].source = (sb_source){0};
            sb_write_game(&game->text, &header, &record->game);
            sb_buffer_text(&game->report, header.report ? header.report : "");
            return game->text.failed || game->report.failed ? sb_fail_memory(error) : SB_OK;
        }
    }
    return SB_OK;
}

/* ---- The folder ---- */

typedef struct publisher {
    cli_publication *all;
    const char *folder;
    sb_buffer text;
    sb_buffer games; /* copies, by their numbers */
    long count;
    sb_status status; /* of the games that are not reviewed */
    sb_error *error;
    char path[PATH_MAX];
} publisher;

/* A number of 0 is left out. */
static const char *path_of(publisher *self, const char *start, long number, const char *end) {
    snprintf(self->path, sizeof self->path, "%s/%s%.0ld%s", self->folder, start, number, end);
    return self->path;
}

/* Empties the text. The folder can be made again, so nothing waits for the disk. */
static sb_status save(publisher *self, const char *path) {
    sb_stored *file = NULL;
    SB_TRY(sb_buffer_status(&self->text, self->error));
    sb_status status =
        os_platform()->open(os_platform(), path, SB_OPEN_REPLACE, &file, self->error);
    if (status == SB_OK) {
        file->unsynced = true;
        status = file->append(file, sb_buffer_string(&self->text), self->text.size, self->error);
    }
    sb_stored_close(file);
    sb_buffer_clear(&self->text);
    return sb_fail_in(path, status, self->error);
}

static const cli_shown_game *game_of(const publisher *self, const sb_record *record) {
    return (cli_shown_game *)(void *)self->games.bytes + record->verdict.game - 1;
}

/* A page on a disk can fetch nothing, so the game is a script. Packed, it is a sixth as long. */
static sb_status take_game(void *context, const sb_record *record, const sb_analysis *analysis,
                           sb_error *error) {
    (void)error;
    publisher *self = context;
    const cli_shown_game *game = game_of(self, record);
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B && game->is_typical; seat++) {
        sb_sums_add(&self->all->reviews[game->outcome.players[seat]], record, analysis, seat,
                    game->number);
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
    return save(self, path_of(self, "games/", game->number, ".js"));
}

static bool wants_review(void *context, const sb_record *record, bool *go_on) {
    publisher *self = context;
    const bool reviewed = game_of(self, record)->is_typical || self->count <= REVIEWS;
    self->status = reviewed ? SB_OK : take_game(self, record, NULL, NULL);
    *go_on = self->status == SB_OK;
    return reviewed;
}

/* They are numbered in the ranking's order, so that the order of the files changes nothing. */
static sb_status write_games(publisher *self) {
    const cli_publication *all = self->all;
    cli_reviewing how = {wants_review, take_game, self, 0};
    for (int place = 0; place < all->ranking->totals->player_count; place++) {
        for (int later = place + 1; later < all->ranking->totals->player_count; later++) {
            cli_shown_game *game = all->shown[cli_player_at(all, place)][cli_player_at(all, later)];
            for (trim(game, all->standings->player_count); game; game = game->next) {
                game->number = ++self->count;
                how.expected += game->is_typical;
                sb_buffer_add(&self->games, game, sizeof *game);
                sb_buffer_text(&self->text, game->text.bytes);
            }
        }
    }
    how.expected = self->count <= REVIEWS ? self->count : how.expected;
    SB_TRY(sb_buffer_status(&self->games, self->error));
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/games.yaml", self->folder);
    SB_TRY(save(self, path));
    SB_TRY(cli_review_games(path, &how, self->error));
    return self->status;
}

sb_status cli_publish(cli_publication *all, const char *folder, sb_error *error) {
    static publisher self;
    self = (publisher){.all = all, .folder = folder, .error = error};
    if ((mkdir(folder, 0777) != 0 && errno != EEXIST) ||
        (mkdir(path_of(&self, "games", 0, ""), 0777) != 0 && errno != EEXIST)) {
        return sb_fail_in(folder, sb_fail_system(error, "cannot make the folder"), error);
    }
    SB_TRY(write_games(&self));
    SB_TRY(sb_review_viewer(&self.text, error));
    SB_TRY(save(&self, path_of(&self, "viewer.html", 0, "")));
    sb_buffer_text(&self.text, sb_embedded_find(sb_page_files, "assets/shared/theme.css")->text);
    sb_buffer_text(&self.text, sb_embedded_find(sb_page_files, "assets/contest/pages.css")->text);
    SB_TRY(save(&self, path_of(&self, "style.css", 0, "")));
    int place = 0;
    for (; place < all->ranking->totals->player_count; place++) {
        cli_write_player_page(&self.text, all, place);
        SB_TRY(save(&self, path_of(&self, "player-", place + 1, ".html")));
    }
    /* What a larger contest left. */
    while (unlink(path_of(&self, "player-", ++place, ".html")) == 0) {
    }
    while (unlink(path_of(&self, "games/", ++self.count, ".js")) == 0) {
    }
    cli_write_index(&self.text, all);
    return save(&self, path_of(&self, "index.html", 0, ""));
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
