#include "plain/heading.h"

#include "text/rulebook.h"
#include "text/text.h"
#include "text/words.h"

void plain_tell_heading(plain_console *console, const text_players *players,
                        const sb_header *header) {
    const char *variant = text_variant_name(&header->variant).text;
    if (players->you == TEXT_NOBODY) {
        plain_say(console, _("The variant is %s. The players are %s and %s."), variant,
                  players->names[SB_SEAT_A], players->names[SB_SEAT_B]);
    } else {
        plain_say(console, _("The variant is %s. Your opponent is %s."), variant,
                  players->names[sb_other_seat((sb_seat)players->you)]);
    }
    text_rules(&console->text, &header->variant.rules);
    plain_end(console);
}
