/* How every function of the library reports failure. */
#ifndef SEABATTLE_STATUS_H
#define SEABATTLE_STATUS_H

/* Later releases may add values; treat any value but SB_OK as a failure. */
typedef enum sb_status {
    SB_OK,
    SB_ILLEGAL,   /* an action that the rules refuse */
    SB_INVALID,   /* input that cannot be used */
    SB_LIMIT,     /* input or work past a documented limit */
    SB_IO,        /* the operating system refused a read or a write */
    SB_NO_MEMORY, /* an allocation failed */
    SB_MISSING,   /* a store has no text of that name */
    SB_EXISTS     /* a store has one already */
} sb_status;

/* Filled when a function fails. Wherever one is asked for, NULL will do. */
typedef struct sb_error {
    sb_status status;
    long line;         /* from 1; 0 when the fault has no place in a file */
    long column;       /* likewise */
    char message[512]; /* English UTF-8 with no control characters, file name or position */
} sb_error;

#endif
