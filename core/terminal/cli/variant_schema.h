/* The JSON Schema of variant files, made from the table of rules. */
#ifndef CLI_VARIANT_SCHEMA_H
#define CLI_VARIANT_SCHEMA_H

#include "seabattle/status.h"

/* To standard output. */
sb_status cli_print_variant_schema(sb_error *error);

#endif
