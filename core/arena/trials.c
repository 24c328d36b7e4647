#include "arena/trials.h"

#include "base/error.h"
#include "formats/shipped.h"
#include "formats/variant/variant.h"
#include "rules/player.h"

#include <stdio.h>

enum { MOST_SETTINGS = 6 };

/* Each breaks an assumption that the shipped variants let a script get away with. The grids are
 * small where they can be, so that a slow script is checked quickly. */
static const struct {
    const char *name;
    const char *settings[MOST_SETTINGS]; /* on top of `russian` */
} awkward[] = {
    {"one-cell", {"grid=1x1", "fleet=[1]"}},
    {"one-row", {"grid=26x1", "fleet=[4, 2, 1]"}},
    {"one-column", {"grid=1x26", "fleet=[4, 2, 1]"}},
    {"oblong", {"grid=5x12", "fleet=[7, 3, 2]"}},
    {"largest-grid", {"grid=26x26", "fleet=[26, 20, 14]"}},
    {"tight", {"grid=7x7"}},
    {"no-water", {"grid=4x4", "fleet=[4, 4, 3, 2, 2, 1]", "touching=any"}},
    {"only-boats", {"grid=5x5", "fleet=[1, 1, 1, 1, 1, 1]", "touching=corners"}},
    {"huge-salvo", {"grid=5x5", "fleet=[3, 2]", "salvo=100"}},
    {"salvo-again",
     {"grid=6x6", "fleet=[4, 3, 2, 1]", "touching=any", "salvo=3", "shoot_again=true"}},
    {"mines-reveal", {"grid=6x6", "fleet=[2, 1]", "touching=any", "salvo=4", "mines.count=14"}},
    {"mines-skip",
     {"grid=7x7", "fleet=[3, 2, 1]", "touching=corners", "shoot_again=true", "mines.count=6",
      "mines.effect=skip_turn"}},
    {"mines-backfire",
     {"grid=7x7", "fleet=[3, 2, 1]", "salvo=ships", "shoot_again=true", "mines.count=5",
      "mines.effect=backfire"}},
    {"islands", {"grid=5x5", "fleet=[2, 2, 1]", "islands=[A1, C1-C5, E5]"}},
    {"no-straight-ship", {"grid=6x6", "fleet=[{shape: [XX, XX]}, {shape: [.X., XXX, .X.]}]"}},
    {"only-bent-fits", {"grid=3x3", "fleet=[6, 2]", "bent=true", "touching=any"}},
    {"one-size-many-kinds",
     {"grid=6x6", "fleet=[3, {shape: [XX, X.]}, {name: Ёрш, size: 3}]", "touching=any",
      "tells=sinkings"}},
    {"blind-touching", {"grid=5x5", "fleet=[3, 2, 2, 1]", "touching=any", "tells=nothing"}},
    {"blind-totals", {"grid=5x5", "fleet=[3, 2]", "salvo=3", "totals=true", "tells=nothing"}},
    {"totals-backfire",
     {"grid=6x6", "fleet=[3, 2, 1]", "salvo=longest", "totals=true", "mines.count=3",
      "mines.effect=backfire"}},
    {"last-word",
     {"grid=4x2", "fleet=[2, 1]", "salvo=longest", "equal_turns=true", "columns=БУКА"}},
};

static int shipped_count(void) {
    int count = 0;
    while (sb_shipped_variants[count].name) {
        count++;
    }
    return count;
}

int sb_trial_count(void) {
    return shipped_count() + (int)SB_COUNT_OF(awkward);
}

static sb_status load_trial(int index, sb_named_rules *variant, sb_error *error) {
    const int own = index - shipped_count();
    const char *name = own < 0 ? sb_shipped_variants[index].name : awkward[own].name;
    if (own < 0) {
        SB_TRY(sb_variant_load_with(name, NULL, 0, variant, error));
    } else {
        size_t count = 0;
        while (count < MOST_SETTINGS && awkward[own].settings[count]) {
            count++;
        }
        SB_TRY(sb_variant_load_with("russian", awkward[own].settings, count, variant, error));
        variant->description[0] = '\0';
    }
    snprintf(variant->name, sizeof variant->name, "%s", name);
    return SB_OK;
}

sb_status sb_trials_load(int api, sb_named_rules *variants, int *count, sb_error *error) {
    *count = 0;
    for (int i = 0; i < sb_trial_count(); i++) {
        SB_TRY(load_trial(i, &variants[*count], error));
        *count += sb_api_knows(api, &variants[*count].rules);
    }
    return SB_OK;
}
