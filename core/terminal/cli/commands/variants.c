#include "cli/arguments.h"
#include "cli/report.h"
#include "cli/variant_schema.h"
#include "formats/shipped.h"
#include "formats/variant/variant.h"

static int run(const cli_call *call) {
    sb_error error;
    if (cli_has(call, "schema")) {
        return cli_print_variant_schema(&error) == SB_OK ? CLI_DONE : cli_report(NULL, &error);
    }
    for (const sb_embedded *shipped = sb_shipped_variants; shipped->name; shipped++) {
        sb_named_rules variant;
        if (sb_variant_shipped(shipped, &variant, &error) != SB_OK) {
            return cli_report(shipped->name, &error);
        }
        printf("%-17s %s\n", shipped->name, variant.description);
    }
    return CLI_DONE;
}

const cli_command cli_variants_command = {
    .name = "variants",
    .operands = "",
    .summary = "List the shipped variants",
    .details = "'seabattle check NAME' prints one in full, as a file to start your own from.",
    .example = "seabattle variants",
    .options =
        (const cli_option[]){{"schema", NULL, "Print the JSON Schema of variant files"}, {0}},
    .run = run,
};
