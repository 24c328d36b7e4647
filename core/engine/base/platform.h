/* All that the engine asks of whoever embeds it: a store of named texts, the time, and random
 * bytes. os/files.h has it on files, and the tests have it in memory. */
#pragma once

#include "base/input.h"

#include <stdint.h>
#include <time.h>

/* A text that is open for writing has no other writer: a second gets SB_INVALID. */
typedef enum sb_open_mode {
    SB_OPEN_READ,    /* SB_MISSING if it is not there */
    SB_OPEN_APPEND,  /* likewise; for reading and writing */
    SB_OPEN_NEW,     /* SB_EXISTS if it is there; it appears, whole, with the first write */
    SB_OPEN_REPLACE, /* the same, but what is there stays until the first write takes its place */
} sb_open_mode;

/* An open text. One thread uses it at a time. Messages leave out its name.
 *
 * A write is all or nothing, and has been stored for good when it returns. After a failure it may
 * be repeated. */
typedef struct sb_stored sb_stored;
struct sb_stored {
    const char *name;
    int64_t size;
    int64_t changed; /* when it was last written, as of opening */
    int64_t offset;  /* of the next read; may be set, unless it is a stream */
    bool stream;     /* a pipe or a device: it has no size, and takes nothing back */
    bool unlocked;   /* the store cannot keep a second writer out */
    bool unsynced;   /* may be set, so that appends need not survive a power cut */

    /* `*got` is 0 only at the end. */
    sb_status (*read)(void *text, char *bytes, size_t size, size_t *got, sb_error *error);
    sb_status (*append)(sb_stored *text, const char *bytes, size_t size, sb_error *error);
    /* Puts the bytes after the first `kept`. It fails if another has added to the text. */
    sb_status (*replace)(sb_stored *text, int64_t kept, const char *bytes, size_t size,
                         sb_error *error);
    void (*close)(sb_stored *text);
};

typedef struct sb_listed {
    const char *name; /* without its folder */
    int64_t size;
    int64_t changed;
} sb_listed;

/* A failure ends the listing, and is passed on. */
typedef sb_status sb_list_handler(const sb_listed *text, void *context, sb_error *error);

/* A name is a path, with a slash after each folder. Times are in milliseconds since 1970. Any
 * thread that the embedder lets into the engine may call these. */
typedef struct sb_platform sb_platform;
struct sb_platform {
    /* Where the engine keeps its own texts, or NULL. Folders in it are made as they are needed. */
    const char *folder;

    sb_status (*open)(const sb_platform *self, const char *name, sb_open_mode mode,
                      sb_stored **text, sb_error *error);
    /* The folder's own texts, in any order. A folder that is not there has none. */
    sb_status (*list)(const sb_platform *self, const char *folder, sb_list_handler *handler,
                      void *context, sb_error *error);
    /* Succeeds if it is not there, too. */
    sb_status (*remove)(const sb_platform *self, const char *name, sb_error *error);
    /* Whether a link leads the name out of the folder. NULL in a store that has no links. */
    bool (*leads_out)(const sb_platform *self, const char *name, const char *folder);

    int64_t (*now)(const sb_platform *self);
    void (*local_time)(const sb_platform *self, int64_t time, struct tm *local);
    /* Unguessable. */
    sb_status (*random)(const sb_platform *self, void *bytes, size_t size, sb_error *error);
};

static inline sb_input sb_input_of_stored(sb_stored *text) {
    return (sb_input){.read = text->read, .context = text};
}

/* Takes NULL too. */
void sb_stored_close(sb_stored *text);
SB_DEFINE_AUTO(sb_stored_close, sb_stored *)
#define sb_auto_stored SB_AUTO(sb_stored_close_at) sb_stored

/* Appends the rest of the text to `out`. SB_LIMIT if that is more than `most` bytes. */
sb_status sb_stored_read(sb_stored *text, size_t most, sb_buffer *out, sb_error *error);
/* Opens, reads and closes. */
sb_status sb_store_read(const sb_platform *platform, const char *name, size_t most, sb_buffer *out,
                        sb_error *error);
/* Opens, appends and closes. */
sb_status sb_store_write(const sb_platform *platform, const char *name, sb_open_mode mode,
                         const char *bytes, size_t size, sb_error *error);
/* Whether it can be opened for reading. */
bool sb_store_has(const sb_platform *platform, const char *name);

/* Returns `status`. If that is a failure, the message gets `name`, unless NULL, in front. */
static inline sb_status sb_fail_in(const char *name, sb_status status, sb_error *error) {
    return status != SB_OK && name && error ? sb_fail(error, status, "%s: %s", name, error->message)
                                            : status;
}

/* Appends the full name of one of the engine's own texts: `name` in the platform's folder. */
sb_status sb_own_name(const sb_platform *platform, const char *name, sb_buffer *out,
                      sb_error *error);
/* As above, for one of those. Reading appends nothing where the text is missing or unreadable. */
void sb_own_read(const sb_platform *platform, const char *name, sb_buffer *out);
sb_status sb_own_write(const sb_platform *platform, const char *name, const sb_buffer *text,
                       sb_error *error);
