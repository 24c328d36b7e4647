#include "tui/terminal/style.h"

#include "base/error.h"

#include <curses.h>
#include <stdlib.h>

typedef enum palette { RICH, BASIC, MONOCHROME, PALETTE_COUNT } palette;

static palette in_use;

// clang-format off
static const tui_style styles[TUI_ROLE_COUNT][PALETTE_COUNT] = {
    [TUI_PLAIN]         = {{-1, -1, 0},          {-1, -1, 0},                            {-1, -1, 0}},
    [TUI_FAINT]         = {{244, -1, 0},         {-1, -1, TUI_DIM},                      {-1, -1, TUI_DIM}},
    [TUI_STRONG]        = {{-1, -1, TUI_BOLD},   {-1, -1, TUI_BOLD},                     {-1, -1, TUI_BOLD}},
    [TUI_ACCENT]        = {{32, -1, TUI_BOLD},   {COLOR_CYAN, -1, TUI_BOLD},             {-1, -1, TUI_BOLD}},
    [TUI_GOOD]          = {{35, -1, TUI_BOLD},   {COLOR_GREEN, -1, TUI_BOLD},            {-1, -1, TUI_BOLD}},
    [TUI_BAD]           = {{203, -1, TUI_BOLD},  {COLOR_RED, -1, TUI_BOLD},              {-1, -1, TUI_BOLD}},
    [TUI_WARNING]       = {{172, -1, TUI_BOLD},  {COLOR_YELLOW, -1, TUI_BOLD},           {-1, -1, TUI_BOLD}},
    [TUI_BAR]           = {{231, 24, TUI_BOLD},  {COLOR_WHITE, COLOR_BLUE, TUI_BOLD},    {-1, -1, TUI_REVERSE}},
    [TUI_SELECTED]      = {{16, 221, 0},         {COLOR_BLACK, COLOR_CYAN, 0},           {-1, -1, TUI_REVERSE}},
    [TUI_SEA]           = {{74, 25, 0},          {COLOR_CYAN, COLOR_BLUE, 0},            {-1, -1, TUI_DIM}},
    [TUI_SEA_SHADED]    = {{74, 26, 0},          {COLOR_CYAN, COLOR_BLUE, 0},            {-1, -1, TUI_DIM}},
    [TUI_WATER]         = {{68, 17, 0},          {COLOR_CYAN, COLOR_BLUE, 0},            {-1, -1, TUI_DIM}},
    [TUI_SPLASH]        = {{231, 17, TUI_BOLD},  {COLOR_WHITE, COLOR_BLUE, TUI_BOLD},    {-1, -1, 0}},
    [TUI_HULL]          = {{239, 251, 0},        {COLOR_BLACK, COLOR_WHITE, 0},          {-1, -1, TUI_REVERSE}},
    [TUI_HULL_HIT]      = {{16, 208, TUI_BOLD},  {COLOR_BLACK, COLOR_YELLOW, 0},         {-1, -1, TUI_REVERSE}},
    [TUI_HULL_SUNK]     = {{224, 124, TUI_BOLD}, {COLOR_WHITE, COLOR_RED, TUI_BOLD},     {-1, -1, TUI_REVERSE}},
    [TUI_HULL_REVEALED] = {{16, 183, TUI_BOLD},  {COLOR_WHITE, COLOR_MAGENTA, TUI_BOLD}, {-1, -1, TUI_REVERSE}},
    [TUI_HULL_FITTING]  = {{22, 120, 0},         {COLOR_BLACK, COLOR_GREEN, 0},          {-1, -1, TUI_REVERSE}},
    [TUI_HULL_CLASHING] = {{231, 197, TUI_BOLD}, {COLOR_WHITE, COLOR_RED, TUI_BOLD},     {-1, -1, TUI_BOLD}},
    [TUI_MINE]          = {{226, 17, TUI_BOLD},  {COLOR_YELLOW, COLOR_BLUE, TUI_BOLD},   {-1, -1, TUI_BOLD}},
    [TUI_CALLED]        = {{16, 123, TUI_BOLD},  {COLOR_BLACK, COLOR_GREEN, 0},          {-1, -1, TUI_REVERSE}},
    [TUI_POOLED]        = {{231, 60, 0},         {COLOR_WHITE, COLOR_MAGENTA, 0},        {-1, -1, 0}},
    [TUI_FELLOW]        = {{16, 229, 0},         {COLOR_BLACK, COLOR_WHITE, 0},          {-1, -1, TUI_BOLD}},
    [TUI_ISLAND]        = {{22, 143, 0},         {COLOR_BLACK, COLOR_GREEN, 0},          {-1, -1, TUI_BOLD}},
    [TUI_PENCIL_SHIP]   = {{215, 94, TUI_BOLD},  {COLOR_YELLOW, COLOR_BLACK, TUI_BOLD},  {-1, -1, TUI_BOLD}},
    [TUI_PENCIL_WATER]  = {{110, 18, 0},         {COLOR_CYAN, COLOR_BLACK, 0},           {-1, -1, TUI_DIM}},
    [TUI_CURSOR]        = {{16, 226, TUI_BOLD},  {COLOR_BLACK, COLOR_CYAN, 0},           {-1, -1, TUI_BOLD}},
};
// clang-format on

void tui_style_start(void) {
    const char *no_colour = getenv("NO_COLOR");
    in_use = MONOCHROME;
    if (!(no_colour && *no_colour) && has_colors() && start_color() == OK &&
        use_default_colors() == OK && COLORS >= 8) {
        /* With more than 256, a colour's number is its red, green and blue. */
        in_use = COLORS == 256 ? RICH : BASIC;
    }
}

tui_style tui_style_of(tui_role role) {
    return styles[role][in_use];
}

tui_style tui_heat_style(double share) {
    /* Each is lighter than the last, so the order shows without telling hues apart. */
    static const int rich[] = {17, 18, 54, 90, 126, 162, 168, 209, 215, 228};
    static const int basic[] = {COLOR_BLUE, COLOR_BLUE, COLOR_MAGENTA, COLOR_RED, COLOR_YELLOW};
    const int levels = (int)SB_COUNT_OF(rich);
    const int level = (int)(share * (levels - 1));
    const bool hottest = level == levels - 1;
    switch (in_use) {
    case RICH:
        return (tui_style){level < 6 ? 253 : 16, rich[level], hottest ? TUI_BOLD : 0};
    case BASIC:
        return (tui_style){level < 8 ? COLOR_WHITE : COLOR_BLACK, basic[level / 2], 0};
    default:
        return (tui_style){-1, -1, hottest ? TUI_BOLD | TUI_UNDERLINE : 0};
    }
}
