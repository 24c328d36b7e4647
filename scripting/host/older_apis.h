/* All that apis 1 and 2 do differently from the newest. Saved games rerun under the api that they
 * record, so none of this may change. The rest of the host asks these flags, and not the number. */
#pragma once

#include "rules/player.h"

/* All false under the newest api. */
typedef struct sb_older_api {
    /* Api 1 has no modules, options, `finish`, memory, notes, maps or places. */
    bool is_bare;
    /* Until it plays by one, it sees nothing of the rules that came with replay format 2, such as
     * labels, and ships spelt with `+`. */
    bool lacks_format_2;

    /* The rest is of both. The same for format 3: handicaps, and the shots that are left. */
    bool lacks_format_3;
    /* There is no `sea.votes`, and maps and weights have no `keys` or `power`. */
    bool lacks_votes;
    /* A place need not cover the hits that named its ship. */
    bool places_ignore_named_hits;
    /* `sea.places` goes by the evidence under plain rules too, and pays for that. */
    bool places_are_dearer;
    /* Garbage is collected sooner, and a string that recurs after that is paid for anew. */
    bool collects_early;
    /* Where `sea.odds` has no estimate, it gives a guess as if it were one. */
    bool odds_are_guessed;
    /* An option with a float for its default may be given an integer. */
    bool options_change_type;
} sb_older_api;

static inline sb_older_api sb_older_api_of(int api, const sb_ruleset *rules) {
    const int format = sb_ruleset_format(rules);
    return (sb_older_api){.is_bare = api < 2,
                          .lacks_format_2 = api < 2 && format < 2,
                          .lacks_format_3 = api < 3 && format < 3,
                          .lacks_votes = api < 3,
                          .places_ignore_named_hits = api < 3,
                          .places_are_dearer = api < 3,
                          .collects_early = api < 3,
                          .odds_are_guessed = api < 3,
                          .options_change_type = api < 3};
}
