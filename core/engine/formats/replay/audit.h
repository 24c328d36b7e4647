/* Checks the text of one game, by playing its events again. */
#ifndef SB_FORMATS_REPLAY_AUDIT_H
#define SB_FORMATS_REPLAY_AUDIT_H

#include "formats/replay/record.h"
#include "formats/yaml/document.h"

/* Working memory, kept from game to game. Starts as {0}. */
typedef struct sb_auditor {
    sb_document document;
    sb_played_move event;
    sb_buffer canonical;
    /* An earlier game's text up to the end of its variant, and what that said. */
    sb_buffer opening;
    long opening_lines;
    int opening_format;
    sb_named_rules opening_variant;
} sb_auditor;

typedef struct sb_audit_text {
    const char *text;
    size_t size;
    long first_line;
    const sb_error *excess; /* a fault that follows the text, or NULL */
} sb_audit_text;

/* Fills the record's header, game, event lines and digest. Any failure but SB_NO_MEMORY is the
 * game's first fault. */
sb_status sb_audit(sb_auditor *auditor, sb_audit_text text, sb_record *record, sb_error *fault);

void sb_auditor_free(sb_auditor *auditor);

#endif
