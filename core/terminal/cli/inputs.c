#include "cli/inputs.h"

#include "cli/arguments.h"
#include "cli/report.h"
#include "cli/sparing.h"
#include "formats/variant/variant.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static bool succeeded(sb_status status, const char *file, const sb_error *error) {
    if (status != SB_OK) {
        cli_report(file, error);
    }
    return status == SB_OK;
}

typedef sb_status variant_loader(const char *name_or_path, const char *const *settings,
                                 size_t setting_count, sb_named_rules *variant, sb_error *error);

static sb_status load_variant(variant_loader *load, const cli_call *call, const char *name_or_path,
                              sb_named_rules *variant, sb_error *error) {
    const char **settings = calloc((size_t)call->option_count + 1, sizeof *settings);
    if (!settings) {
        return sb_fail_memory(error);
    }
    size_t count = 0;
    for (int i = 0; i < call->option_count; i++) {
        if (strcmp(call->options[i].name, "set") == 0) {
            settings[count++] = call->options[i].value;
        }
    }
    const sb_status status = load(name_or_path, settings, count, variant, error);
    free(settings);
    if (status == SB_OK && variant->sets_nothing && count == 0) {
        cli_report(name_or_path,
                   &(sb_error){.message = "warning: the file sets nothing, so the rules are the "
                                          "default ones"});
    }
    return status;
}

sb_status cli_read_variant(const cli_call *call, const char *name_or_path, sb_named_rules *variant,
                           sb_error *error) {
    return load_variant(sb_variant_load_with, call, name_or_path, variant, error);
}

bool cli_unfitted_variant(const cli_call *call, const char *name_or_path, sb_named_rules *variant) {
    sb_error error;
    return succeeded(load_variant(sb_variant_load_unfitted, call, name_or_path, variant, &error),
                     name_or_path, &error);
}

bool cli_variant(const cli_call *call, const char *name_or_path, sb_named_rules *variant) {
    sb_error error;
    return cli_spares_file(call, name_or_path) &&
           succeeded(cli_read_variant(call, name_or_path, variant, &error), name_or_path, &error);
}

bool cli_warn_of_old_script(const sb_entrant *entrant, const sb_ruleset *rules) {
    const bool is_old = entrant->scripted && !sb_api_knows(entrant->api, rules);
    if (is_old) {
        cli_say("warning: %s does not declare api = 2, so it may not know these house rules",
                entrant->name);
    }
    return is_old;
}

bool cli_opponent(const cli_call *call, const char *name_or_path, sb_engine *engine,
                  sb_opponent *opponent) {
    sb_budget budget;
    sb_error error;
    if (!cli_budget(call, &budget) ||
        !succeeded(sb_opponent_load(name_or_path, engine, budget, opponent, &error), name_or_path,
                   &error)) {
        return false;
    }
    if (!cli_spares_script(call, name_or_path, &opponent->script.source)) {
        sb_opponent_free(opponent);
        return false;
    }
    if (opponent->fault.status != SB_OK) {
        cli_warn_of_fault(name_or_path, &opponent->fault);
    }
    return true;
}

bool cli_gather_sources(const cli_call *call, sb_sources *sources) {
    for (int i = 0; i < call->option_count; i++) {
        const char *path = call->options[i].value;
        sb_error error;
        if (strcmp(call->options[i].name, "bot") == 0 &&
            !succeeded(sb_sources_add_file(sources, path, &error), path, &error)) {
            return false;
        }
    }
    for (size_t i = 0; i < sources->count; i++) {
        const sb_source *source = &sources->scripts[i].source;
        if (!cli_spares_script(call, source->label, source)) {
            return false;
        }
    }
    return true;
}

bool cli_record(const cli_call *call, const char *path, sb_record **record) {
    uint64_t number = 1;
    sb_error error;
    return cli_number(call, "game", 1, LONG_MAX, &number) && cli_spares_file(call, path) &&
           succeeded(sb_load_game(path, (long)number, NULL, record, &error), path, &error);
}

int cli_judge_record(const char *path, const sb_record *record) {
    const sb_verdict *verdict = &record->verdict;
    if (verdict->status != SB_REPLAY_TORN && verdict->status != SB_REPLAY_INVALID) {
        return CLI_DONE;
    }
    cli_report(path, &verdict->fault);
    return CLI_CHECK_FAILED;
}
