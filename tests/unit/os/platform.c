/* What base/platform.h promises holds on files, and in the store that other tests use. */
#include "os/files.h"
#include "support/memory_store.h"
#include "support/unit.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static char home[] = "/tmp/seabattle-XXXXXX";
static sb_platform files;
static memory_store *store;

static int set_up(void **state) {
    (void)state;
    files = *os_platform();
    files.folder = "data";
    store = memory_store_new();
    return !mkdtemp(home) || chdir(home) != 0;
}

/* It fails if a write has left a spare file behind. */
static int tear_down(void **state) {
    (void)state;
    memory_store_free(store);
    return rmdir("data/inner") || rmdir("data") || chdir("/") || rmdir(home);
}

static void assert_holds(const sb_platform *platform, const char *name, const char *wanted) {
    sb_buffer text = {0};
    assert_ok(sb_store_read(platform, name, 100, &text, &error));
    assert_string_equal(sb_buffer_string(&text), wanted);
    sb_buffer_free(&text);
}

static sb_status note_text(const sb_listed *text, void *names, sb_error *error) {
    sb_buffer_printf(names, "%s %d;", text->name, (int)text->size);
    return sb_buffer_status(names, error);
}

static void assert_keeps_texts(const sb_platform *platform) {
    static const char name[] = "data/one";
    sb_stored *text = NULL;
    sb_stored *second = NULL;
    assert_int_equal(platform->open(platform, name, SB_OPEN_READ, &text, NULL), SB_MISSING);
    assert_int_equal(platform->open(platform, name, SB_OPEN_APPEND, &text, NULL), SB_MISSING);
    assert_ok(platform->open(platform, name, SB_OPEN_NEW, &text, &error));
    assert_false(sb_store_has(platform, name));
    assert_ok(text->append(text, "abc", 3, &error));
    assert_ok(text->append(text, "def", 3, &error));
    assert_ok(text->replace(text, 2, "XYZ", 3, &error));
    assert_holds(platform, name, "abXYZ");
    assert_int_equal(platform->open(platform, name, SB_OPEN_REPLACE, &second, NULL), SB_INVALID);
    assert_ok(text->replace(text, 4, "", 0, &error));
    assert_int_equal(text->size, 4);
    sb_stored_close(text);

    assert_int_equal(sb_store_write(platform, name, SB_OPEN_NEW, "new", 3, NULL), SB_EXISTS);
    assert_ok(platform->open(platform, name, SB_OPEN_REPLACE, &text, &error));
    sb_stored_close(text);
    assert_ok(sb_store_write(platform, name, SB_OPEN_APPEND, "!", 1, &error));
    assert_holds(platform, name, "abXY!");
    sb_buffer seen = {0};
    assert_int_equal(sb_store_read(platform, name, 4, &seen, NULL), SB_LIMIT);
    assert_ok(sb_store_write(platform, name, SB_OPEN_REPLACE, "new", 3, &error));
    assert_holds(platform, name, "new");

    sb_buffer_clear(&seen);
    assert_ok(sb_store_write(platform, "data/inner/two", SB_OPEN_NEW, "", 0, &error));
    assert_ok(platform->list(platform, "data", note_text, &seen, &error));
    assert_ok(platform->list(platform, "nowhere", note_text, &seen, &error));
    assert_string_equal(sb_buffer_string(&seen), "one 3;");
    sb_buffer_free(&seen);
    for (int twice = 0; twice < 2; twice++) {
        assert_ok(platform->remove(platform, name, &error));
        assert_ok(platform->remove(platform, "data/inner/two", &error));
    }
    assert_false(sb_store_has(platform, name));
}

TEST(files_keep_texts) {
    assert_keeps_texts(&files);
}

TEST(the_store_in_memory_keeps_texts) {
    assert_keeps_texts(&store->platform);
}

TEST(a_file_that_appears_before_the_first_write_is_not_replaced) {
    sb_stored *late = NULL;
    assert_ok(files.open(&files, "game", SB_OPEN_NEW, &late, &error));
    assert_ok(sb_store_write(&files, "game", SB_OPEN_NEW, "first", 5, &error));
    assert_int_equal(late->append(late, "late", 4, NULL), SB_EXISTS);
    sb_stored_close(late);
    assert_holds(&files, "game", "first");
    unlink("game");
}

TEST(a_private_file_is_private_even_in_place_of_a_public_one) {
    struct stat about;
    assert_ok(sb_store_write(&files, "seat", SB_OPEN_NEW, "old", 3, &error));
    assert_int_equal(chmod("seat", 0644), 0);
    assert_int_equal(os_write_private("seat", SB_OPEN_NEW, "key", 3, NULL), SB_EXISTS);
    assert_ok(os_write_private("seat", SB_OPEN_REPLACE, "key", 3, &error));
    assert_true(stat("seat", &about) == 0 && (about.st_mode & 0777) == 0600);
    assert_holds(&files, "seat", "key");
    unlink("seat");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_keep_texts),
        cmocka_unit_test(the_store_in_memory_keeps_texts),
        cmocka_unit_test(a_file_that_appears_before_the_first_write_is_not_replaced),
        cmocka_unit_test(a_private_file_is_private_even_in_place_of_a_public_one),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
