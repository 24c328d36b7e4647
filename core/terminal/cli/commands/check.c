#include "cli/arguments.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "formats/replay/writer.h"

static int run(const cli_call *call) {
    sb_named_rules variant;
    sb_error error;
    sb_buffer text = {0};
    sb_status status = cli_read_variant(call, call->operands[0], &variant, &error);
    if (status == SB_OK) {
        sb_write_variant(&text, &variant, "");
        status = sb_buffer_status(&text, &error);
    }
    if (status == SB_OK) {
        fputs(text.bytes, stdout);
    } else {
        cli_report(call->operands[0], &error);
    }
    sb_buffer_free(&text);
    const bool at_fault = status == SB_INVALID || status == SB_LIMIT;
    return status == SB_OK ? CLI_DONE : at_fault ? CLI_CHECK_FAILED : CLI_UNUSABLE;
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
    .run = run,
};
