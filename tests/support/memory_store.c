#include "support/memory_store.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

typedef struct memory_text {
    struct memory_text *next;
    char *bytes; /* NULL while the text is not there */
    size_t size;
    int64_t changed;
    bool held;
    char name[];
} memory_text;

typedef struct opened {
    sb_stored stored;
    memory_store *store;
    memory_text *text;
    bool writes;
    bool unwritten;
} opened;

/* aligned_alloc is out of reach of support/allocations.h. */
static void *allocate(size_t size) {
    const size_t rounded = (size / 16 + 1) * 16;
    void *block = aligned_alloc(16, rounded);
    if (!block) {
        abort();
    }
    return memset(block, 0, rounded);
}

static memory_text *find(const memory_store *store, const char *name) {
    memory_text *text = store->texts;
    while (text && strcmp(text->name, name) != 0) {
        text = text->next;
    }
    return text;
}

static memory_text *find_or_add(memory_store *store, const char *name) {
    memory_text *text = find(store, name);
    if (!text) {
        text = allocate(sizeof *text + strlen(name) + 1);
        memcpy(text->name, name, strlen(name) + 1);
        text->next = store->texts;
        store->texts = text;
    }
    return text;
}

static void set(const memory_store *store, memory_text *text, size_t kept, const char *bytes,
                size_t size) {
    char *whole = allocate(kept + size + 1);
    memcpy(whole, text->bytes ? text->bytes : "", kept);
    memcpy(whole + kept, bytes ? bytes : "", size);
    free(text->bytes);
    text->bytes = whole;
    text->size = kept + size;
    text->changed = store->time;
}

static sb_status count_write(memory_store *store, sb_error *error) {
    return ++store->writes == store->failing_write
               ? sb_fail(error, SB_IO, "cannot save: the store is full")
               : SB_OK;
}

static sb_status read_text(void *context, char *bytes, size_t size, size_t *got, sb_error *error) {
    (void)error;
    opened *open = context;
    const size_t offset = (size_t)open->stored.offset;
    const size_t left = offset < open->text->size ? open->text->size - offset : 0;
    *got = left < size ? left : size;
    memcpy(bytes, left > 0 ? open->text->bytes + offset : "", *got);
    open->stored.offset += (int64_t)*got;
    return SB_OK;
}

static sb_status replace(sb_stored *stored, int64_t kept, const char *bytes, size_t size,
                         sb_error *error) {
    opened *open = (opened *)stored;
    SB_TRY(count_write(open->store, error));
    if (!open->writes || (!open->unwritten && !open->text->bytes)) {
        return sb_fail(error, SB_IO, "cannot save: the text is removed, or open for reading");
    }
    set(open->store, open->text, (size_t)kept, bytes, size);
    stored->size = (int64_t)open->text->size;
    open->unwritten = false;
    return SB_OK;
}

static sb_status append(sb_stored *stored, const char *bytes, size_t size, sb_error *error) {
    return replace(stored, stored->size, bytes, size, error);
}

static void close_text(sb_stored *stored) {
    opened *open = (opened *)stored;
    open->text->held &= !open->writes;
    free(open);
}

static sb_status open_text(const sb_platform *self, const char *name, sb_open_mode mode,
                           sb_stored **stored, sb_error *error) {
    memory_store *store = (memory_store *)self;
    memory_text *text = find_or_add(store, name);
    const bool writes = mode != SB_OPEN_READ;
    const bool unwritten = mode == SB_OPEN_NEW || mode == SB_OPEN_REPLACE;
    *stored = NULL;
    if (!text->bytes && !unwritten) {
        return sb_fail(error, SB_MISSING, "cannot read: there is no such text");
    }
    if (text->bytes && mode == SB_OPEN_NEW) {
        return sb_fail(error, SB_EXISTS, "the text exists");
    }
    if (writes && text->held) {
        return sb_fail(error, SB_INVALID, "another program is saving to this file");
    }
    text->held |= writes;
    opened *open = allocate(sizeof *open);
    *open = (opened){{.name = text->name,
                      .size = unwritten ? 0 : (int64_t)text->size,
                      .changed = text->changed,
                      .read = read_text,
                      .append = append,
                      .replace = replace,
                      .close = close_text},
                     store,
                     text,
                     writes,
                     unwritten};
    *stored = &open->stored;
    return SB_OK;
}

static sb_status list(const sb_platform *self, const char *folder, sb_list_handler *handler,
                      void *context, sb_error *error) {
    const size_t size = strlen(folder);
    for (const memory_text *text = ((const memory_store *)self)->texts; text; text = text->next) {
        if (text->bytes && strncmp(text->name, folder, size) == 0 &&
            strrchr(text->name, '/') == text->name + size) {
            const sb_listed listed = {text->name + size + 1, (int64_t)text->size, text->changed};
            SB_TRY(handler(&listed, context, error));
        }
    }
    return SB_OK;
}

static sb_status remove_text(const sb_platform *self, const char *name, sb_error *error) {
    memory_store *store = (memory_store *)self;
    SB_TRY(count_write(store, error));
    memory_text *text = find_or_add(store, name);
    free(text->bytes);
    text->bytes = NULL;
    text->size = 0;
    return SB_OK;
}

static int64_t now(const sb_platform *self) {
    return ((const memory_store *)self)->time;
}

static void local_time(const sb_platform *self, int64_t time, struct tm *local) {
    (void)self;
    gmtime_r(&(time_t){time / 1000}, local);
}

static sb_status draw(const sb_platform *self, void *bytes, size_t size, sb_error *error) {
    (void)error;
    memory_store *store = (memory_store *)self;
    unsigned char seed[randombytes_SEEDBYTES] = {0};
    memcpy(seed, &store->draws, sizeof store->draws);
    store->draws++;
    randombytes_buf_deterministic(bytes, size, seed);
    return SB_OK;
}

memory_store *memory_store_new(void) {
    memory_store *store = allocate(sizeof *store);
    store->platform = (sb_platform){.folder = "data",
                                    .open = open_text,
                                    .list = list,
                                    .remove = remove_text,
                                    .now = now,
                                    .local_time = local_time,
                                    .random = draw};
    store->time = INT64_C(1800000000000);
    return store;
}

void memory_store_free(memory_store *store) {
    for (memory_text *text = store->texts, *next; text; text = next) {
        next = text->next;
        free(text->bytes);
        free(text);
    }
    free(store);
}

const char *memory_store_get(const memory_store *store, const char *name) {
    const memory_text *text = find(store, name);
    return text ? text->bytes : NULL;
}

void memory_store_put(memory_store *store, const char *name, const char *text) {
    set(store, find_or_add(store, name), 0, text, strlen(text));
}
