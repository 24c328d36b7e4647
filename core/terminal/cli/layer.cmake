# commands/NAME.c defines cli_NAME_command; the table of commands is made from the folder.
file(GLOB commands CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/commands/*.c")
list(TRANSFORM commands REPLACE ".*/(.*)\\.c$" "CLI_COMMAND(cli_\\1_command)\n")
list(JOIN commands "" commands)
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/cli/commands.inc" CONTENT "${commands}")
target_include_directories(sb_cli PRIVATE "${PROJECT_BINARY_DIR}/generated/cli")
target_compile_definitions(sb_cli PRIVATE SEABATTLE_VERSION="${PROJECT_VERSION}")
