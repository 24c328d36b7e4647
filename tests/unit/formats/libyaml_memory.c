/* libyaml's own allocations failing must be told apart from a fault in the file. */
#include "formats/yaml/document.h"
#include "support/allocations.h"
#include "support/unit.h"

/* libyaml exports the functions that it allocates through. These take their place, and so bring its
 * allocations under support/allocations.h. */
void *yaml_malloc(size_t size);
void *yaml_realloc(void *block, size_t size);
char *yaml_strdup(const char *text);

static long allocations;

void *yaml_malloc(size_t size) {
    allocations++;
    return malloc(size > 0 ? size : 1);
}

void *yaml_realloc(void *block, size_t size) {
    return realloc(block, size > 0 ? size : 1);
}

char *yaml_strdup(const char *text) {
    return text ? strdup(text) : NULL;
}

static sb_status read_document(void *text, sb_error *error) {
    sb_document document = {0};
    const sb_status status = sb_document_read(&document, text, strlen(text), 1, error);
    assert_true(status != SB_OK || document.count == 22);
    sb_document_free(&document);
    return status;
}

TEST(each_of_libyamls_allocations_may_fail) {
    char text[] = "---\n"
                  "name: &a \"a text in quotes, longer than libyaml's first buffer\"\n"
                  "source: |\n  a block of text\n\n  that is long too\n"
                  "list: [*a, !!str 1, {empty: }]\n"
                  "null:\n"
                  "events:\n- a fires A10 miss, B10 miss\n- b\n- c\n- d\n- e\n- f\n";
    assert_ok(read_document(text, &error));
    if (allocations == 0) {
        skip(); /* this libyaml is linked so that it calls its own */
    }
    const long least = allocations;
    assert_true(fail_each_allocation(read_document, text) > least);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_of_libyamls_allocations_may_fail)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
