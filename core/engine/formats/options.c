/* A script's options, as a person types them and a replay holds them. */
#include "formats/script.h"

#include "base/error.h"
#include "base/utf8.h"
#include "formats/yaml/document.h"

#include <stdio.h>
#include <string.h>

sb_status sb_options_add(char options[SB_MAX_OPTIONS + 1], const sb_option *option,
                         sb_error *error) {
    char printable[sizeof option->value];
    if (!option->key[0] || option->key[strspn(option->key, SB_OPTION_KEY_LETTERS)]) {
        return sb_fail(error, SB_INVALID, "'%s' cannot be an option's key", option->key);
    }
    if (strchr(option->value, ',') ||
        strcmp(sb_printable(option->value, printable, sizeof printable), option->value) != 0) {
        return sb_fail(error, SB_INVALID, "the option '%s' has a comma or a control character",
                       option->key);
    }
    const char *after = options;
    sb_option other;
    for (const char *at = options;
         sb_next_option(&at, &other) && strcmp(other.key, option->key) <= 0; after = at) {
        if (strcmp(other.key, option->key) == 0) {
            return sb_fail(error, SB_INVALID, "the option '%s' is given twice", option->key);
        }
    }
    char joined[SB_MAX_OPTIONS + 1];
    if (snprintf(joined, sizeof joined, "%.*s%s%s=%s%s%s", (int)(after - options), options,
                 after > options && !*after ? "," : "", option->key, option->value,
                 *after ? "," : "", after) > SB_MAX_OPTIONS) {
        return sb_fail(error, SB_LIMIT, "the options are past the limit of %d bytes",
                       SB_MAX_OPTIONS);
    }
    memcpy(options, joined, sizeof joined);
    return SB_OK;
}

/* A decimal, with a sign, a fraction and an exponent if it likes. It is finite. */
static bool is_number(const char *text) {
    static const char digits[] = "0123456789";
    text += *text == '-' || *text == '+';
    size_t count = strspn(text, digits);
    text += count;
    if (*text == '.') {
        count += strspn(text + 1, digits);
        text += 1 + strspn(text + 1, digits);
    }
    if (*text == 'e' || *text == 'E') {
        text += 1 + (text[1] == '-' || text[1] == '+');
        count = strspn(text, digits) > 0 && strspn(text, digits) < 3 ? count : 0;
        text += strspn(text, digits);
    }
    return count > 0 && !*text;
}

/* Lua reads a longer one as a float. */
static bool is_integer(const char *text) {
    text += *text == '-' || *text == '+';
    const size_t digits = strspn(text, "0123456789");
    return digits > 0 && digits <= 18 && !text[digits];
}

static sb_status check_declared(sb_option *option, const sb_declared *declared, sb_error *error) {
    const char *keys[SB_MAX_DECLARED_OPTIONS];
    const size_t count = (size_t)declared->option_count;
    size_t found = count;
    for (size_t i = 0; i < count; i++) {
        keys[i] = declared->options[i].key;
        found = strcmp(keys[i], option->key) == 0 ? i : found;
    }
    if (count == 0) {
        return sb_fail(error, SB_INVALID, "the script declares no options%s",
                       declared->api == 1 ? "; api 1 has none" : "");
    }
    if (found == count) {
        return sb_fail(error, SB_INVALID, "the script has no option '%s'; %s", option->key,
                       sb_suggest(option->key, strlen(option->key), (sb_words){keys, count}).text);
    }
    const char *choices = declared->options[found].choices;
    bool offered = !*choices;
    for (const char *at = choices; *at; at += strcspn(at, ",") + 1) {
        offered |= strcspn(at, ",") == strlen(option->value) &&
                   strncmp(at, option->value, strlen(option->value)) == 0;
    }
    if (!offered) {
        return sb_fail(error, SB_INVALID, "the option '%s' must be one of %.*s, not '%s'",
                       option->key, (int)strlen(choices) - 1, choices, option->value);
    }
    const sb_option_type type = declared->options[found].type;
    const int truth =
        sb_truth_of(&(sb_node){.text = option->value, .size = strlen(option->value), .bare = true});
    const char *wanted = NULL;
    if (type == SB_OPTION_TRUTH && truth != SB_NO_WORD) {
        snprintf(option->value, sizeof option->value, "%s", truth ? "true" : "false");
    } else if (type == SB_OPTION_TRUTH) {
        wanted = "true or false";
    } else if (type == SB_OPTION_NUMBER && !is_number(option->value)) {
        wanted = "a number";
    } else if (type == SB_OPTION_INTEGER && !is_integer(option->value)) {
        wanted = "a whole number, as its default is";
    }
    return wanted ? sb_fail(error, SB_INVALID, "the option '%s' must be %s, not '%s'", option->key,
                            wanted, option->value)
                  : SB_OK;
}

sb_status sb_options_parse(const char *typed, const sb_declared *declared,
                           char options[SB_MAX_OPTIONS + 1], sb_error *error) {
    options[0] = '\0';
    if (strlen(typed) > SB_MAX_OPTIONS) {
        return sb_fail(error, SB_LIMIT, "the options are past the limit of %d bytes",
                       SB_MAX_OPTIONS);
    }
    while (*(typed += strspn(typed, ", "))) {
        sb_option option;
        const bool has_value = typed[strcspn(typed, "=,")] == '=';
        sb_next_option(&typed, &option);
        if (!has_value) {
            return sb_fail(error, SB_INVALID, "an option is KEY=VALUE, not '%s'", option.key);
        }
        SB_TRY(check_declared(&option, declared, error));
        SB_TRY(sb_options_add(options, &option, error));
    }
    return SB_OK;
}
