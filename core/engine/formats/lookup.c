#include "formats/lookup.h"

#include "base/error.h"
#include "base/utf8.h"

#include <string.h>

enum { MOST_SHIPPED = 64 };

const sb_embedded *sb_find_shipped(const sb_embedded *list, const char *name, size_t size) {
    while (list->name && !sb_same_word(name, size, list->name)) {
        list++;
    }
    return list->name ? list : NULL;
}

sb_suggestion sb_suggest_shipped(const sb_embedded *list, const char *name) {
    const char *names[MOST_SHIPPED];
    size_t count = 0;
    for (; count < MOST_SHIPPED && list[count].name; count++) {
        names[count] = list[count].name;
    }
    return sb_suggest(name, strlen(name), (sb_words){names, count});
}

sb_status sb_find_named(const sb_platform *platform, const char *name_or_path,
                        const sb_embedded *list, const char *kind, sb_found *found,
                        sb_error *error) {
    *found = (sb_found){.shipped = sb_embedded_find(list, name_or_path)};
    if (!found->shipped && platform) {
        const sb_status status =
            platform->open(platform, name_or_path, SB_OPEN_READ, &found->stored, error);
        if (status == SB_OK) {
            found->input = sb_input_of_stored(found->stored);
            return SB_OK;
        }
        if (status != SB_MISSING) {
            return status;
        }
        if (strchr(name_or_path, '/')) {
            return sb_fail(error, SB_IO, "%s", error ? error->message : "");
        }
    }
    if (!found->shipped) {
        found->shipped = sb_find_shipped(list, name_or_path, strlen(name_or_path));
    }
    if (!found->shipped) {
        return sb_fail(error, SB_IO, "no such file or shipped %s; %s", kind,
                       sb_suggest_shipped(list, name_or_path).text);
    }
    found->input = sb_input_of_text(found->shipped->text, found->shipped->size);
    return SB_OK;
}

void sb_name_from_path(const char *path, char name[SB_MAX_NAME + 1]) {
    const char *slash = strrchr(path, '/');
    sb_printable(slash ? slash + 1 : path, name, SB_MAX_NAME + 1);
    char *dot = strrchr(name, '.');
    if (dot && dot > name) {
        *dot = '\0';
    }
}
