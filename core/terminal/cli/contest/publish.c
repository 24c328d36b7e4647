/* Chooses the games to show, reviews them, and writes the folder. */
#include "cli/contest/publish.h"

#include "cli/inputs.h"
#include "cli/output.h"
#include "console/locale.h"
#include "formats/replay/writer.h"
#include "os/files.h"
#include "service/page.h"

#include <dirent.h>
#include <errno.h>
#include <search.h>
#include <sodium.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

/* A review takes a tenth of a second or more, and all else next to nothing. */
enum { REVIEWS = 450, MOST_OF_A_PAIRING = 30 };

/* ---- The sample ---- */

/* Keeps a pairing's first games, and the first with each ending for each of the two. Fewer are
 * typical as more pairings come. */
static void trim(cli_shown_game *game, int pairings) {
    const int share = REVIEWS / pairings;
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

void cli_publication_add(cli_publication *all, const sb_record *record, const sb_outcome *outcome) {
    char digits[17] = "";
    const uint64_t key = strtoull(memcpy(digits, record->digest.hex, sizeof digits - 1), NULL, 16);
    const void *known = (void *)(uintptr_t)key; // NOLINT(performance-no-int-to-ptr)
    if (tfind(known, &all->keys, by_value)) {
        return;
    }
    cli_shown_game *game = tsearch(known, &all->keys, by_value) ? malloc(sizeof *game) : NULL;
    cli_need_memory(game);
    const uint16_t *players = outcome->players;
    cli_shown_game **first = &all->shown[players[0]][players[1]];
    all->pairings += !*first;
    cli_shown_game **link = first;
    while (*link && (*link)->key < key) {
        link = &(*link)->next;
    }
    *game = (cli_shown_game){*link, key, *outcome, .events = sb_referee_event_count(&record->game)};
    *link = game;
    all->shown[players[1]][players[0]] = *first;
    trim(*first, all->pairings);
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
            cli_need_memory(!game->text.failed && !game->report.failed);
        }
    }
}

/* ---- The folder ---- */

typedef struct publisher {
    cli_publication *all;
    const char *folder;
    sb_buffer text;
    sb_buffer games; /* copies, by their numbers */
    long count;
} publisher;

/* A number of 0 is left out. */
static const char *path_of(const publisher *self, const char *start, long number, const char *end) {
    return console_format("%s/%s%.0ld%s", self->folder, start, number, end);
}

/* Empties the text. */
static void save(publisher *self, const char *path) {
    cli_need_memory(!self->text.failed);
    CLI_MUST(path, sb_store_write, os_platform(), path, SB_OPEN_REPLACE, self->text.bytes,
             self->text.size);
    sb_buffer_clear(&self->text);
}

static const cli_shown_game *game_of(const publisher *self, const sb_record *record) {
    return (cli_shown_game *)(void *)self->games.bytes + record->verdict.game - 1;
}

/* A page on a disk can fetch nothing, so the game is a script. Packed, it is a sixth as long. */
static void take_game(void *context, const sb_record *record, const sb_analysis *analysis) {
    publisher *self = context;
    const cli_shown_game *game = game_of(self, record);
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B && game->is_typical; seat++) {
        sb_sums_add(&self->all->reviews[game->outcome.players[seat]], record, analysis, seat,
                    game->number);
    }
    sb_auto_buffer json = {0};
    sb_json_write(&json, sb_screen_json_of(record, analysis), SB_JSON_COMPACT);
    uLongf size = compressBound(json.size);
    const size_t room = sodium_base64_ENCODED_LEN(size, sodium_base64_VARIANT_ORIGINAL);
    char *spelt = json.failed ? NULL : malloc(room + size);
    Bytef *packed = spelt ? (Bytef *)spelt + room : NULL;
    cli_need_memory(packed && compress(packed, &size, (Bytef *)json.bytes, json.size) == Z_OK);
    sb_buffer_printf(
        &self->text,
        "self.viewedGame = new Response(new Blob([Uint8Array.from(atob(\"%s\"), (letter) => "
        "letter.charCodeAt(0))]).stream().pipeThrough(new DecompressionStream(\"deflate\")))"
        ".json();\n",
        sodium_bin2base64(spelt, room, packed, size, sodium_base64_VARIANT_ORIGINAL));
    free(spelt);
    save(self, path_of(self, "games/", game->number, ".js"));
}

static bool wants_review(void *context, const sb_record *record, bool *go_on) {
    (void)go_on;
    publisher *self = context;
    const bool reviewed = game_of(self, record)->is_typical || self->count <= REVIEWS;
    if (!reviewed) {
        take_game(self, record, NULL);
    }
    return reviewed;
}

/* They are numbered in the ranking's order, so that the order of the files changes nothing. */
static void write_games(publisher *self) {
    const cli_publication *all = self->all;
    cli_reviewing how = {wants_review, take_game, self, 0};
    for (int place = 0; place < all->ranking->totals->player_count; place++) {
        for (int later = place + 1; later < all->ranking->totals->player_count; later++) {
            cli_shown_game *game = all->shown[cli_player_at(all, place)][cli_player_at(all, later)];
            for (trim(game, all->pairings); game; game = game->next) {
                game->number = ++self->count;
                how.expected += game->is_typical;
                sb_buffer_add(&self->games, game, sizeof *game);
                sb_buffer_text(&self->text, game->text.bytes);
            }
        }
    }
    how.expected = self->count <= REVIEWS ? self->count : how.expected;
    cli_need_memory(!self->games.failed);
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/games.yaml", self->folder);
    save(self, path);
    cli_review_games(path, &how);
}

void cli_publish(cli_publication *all, const char *folder) {
    static publisher self;
    self = (publisher){.all = all, .folder = folder};
    if ((mkdir(folder, 0777) != 0 && errno != EEXIST) ||
        (mkdir(path_of(&self, "games", 0, ""), 0777) != 0 && errno != EEXIST)) {
        cli_fail("%s: cannot make the folder: %s", folder, strerror(errno));
    }
    write_games(&self);
    CLI_MUST(NULL, sb_review_viewer, &self.text);
    save(&self, path_of(&self, "viewer.html", 0, ""));
    sb_buffer_text(&self.text, sb_embedded_find(sb_page_files, "assets/shared/theme.css")->text);
    sb_buffer_text(&self.text, sb_embedded_find(sb_page_files, "assets/contest/pages.css")->text);
    save(&self, path_of(&self, "style.css", 0, ""));
    int place = 0;
    for (; place < all->ranking->totals->player_count; place++) {
        cli_write_player_page(&self.text, all, place);
        save(&self, path_of(&self, "player-", place + 1, ".html"));
    }
    /* What a larger contest left. */
    while (unlink(path_of(&self, "player-", ++place, ".html")) == 0) {
    }
    while (unlink(path_of(&self, "games/", ++self.count, ".js")) == 0) {
    }
    cli_write_index(&self.text, all);
    save(&self, path_of(&self, "index.html", 0, ""));
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

void cli_check_folder(const char *folder, bool force) {
    static struct dirent **items;
    const int count = scandir(folder, &items, is_visible, alphasort);
    if (count < 0 && errno != ENOENT) {
        cli_fail("%s: cannot save: %s", folder, strerror(errno));
    } else if (count > 0 && !force) {
        cli_fail("%s is not empty; --force replaces the pages in it", folder);
    }
}
