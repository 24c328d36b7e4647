/* The commands `check` and `variants`. */
#include "cli/inputs.h"
#include "cli/output.h"
#include "formats/lookup.h"
#include "formats/variant/variant.h"

/* A file, which is UTF-8 in any locale. */
static int print_file(const sb_buffer *text) {
    cli_need_memory(!text->failed);
    fputs(text->bytes, stdout);
    return CLI_DONE;
}

static int check_variant(const cli_call *call) {
    static sb_buffer text;
    sb_named_rules variant;
    sb_error error;
    const sb_status status = cli_read_variant(call, call->operands[0], false, &variant, &error);
    if (status != SB_OK) {
        cli_report(call->operands[0], &error);
        return status == SB_INVALID || status == SB_LIMIT ? CLI_CHECK_FAILED : CLI_UNUSABLE;
    }
    sb_write_variant(&text, &variant, "");
    return print_file(&text);
}

const cli_command cli_check_command = {
    .name = "check",
    .operands = "VARIANT",
    .summary = "Check a variant, and print its rules with every key resolved",
    .details = "What it prints is itself a variant file. Exits 1 if the variant is invalid or\n"
               "its fleet does not fit.",
    .example = "seabattle check russian\n"
               "seabattle check russian --set grid=12x12 --set mines=3 > big.yaml",
    .options = (const cli_option[]){CLI_OPTION_SET, {0}},
    .run = check_variant,
};

static int list_variants(const cli_call *call) {
    if (cli_has(call, "schema")) {
        static sb_buffer text;
        sb_write_variant_schema(&text);
        return print_file(&text);
    }
    for (const sb_embedded *shipped = sb_shipped_variants; shipped->name; shipped++) {
        sb_named_rules variant;
        CLI_MUST(shipped->name, sb_variant_shipped, shipped, &variant);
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
    .run = list_variants,
};
