cmake_minimum_required(VERSION 3.21)
project(seabattle VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Battleship with variants, Lua opponents and verifiable replays")

option(SEABATTLE_TESTS "Build the tests and benchmarks" OFF)
option(SEABATTLE_STRICT "Treat warnings as errors" OFF)
option(SEABATTLE_FUZZ "Build the fuzzers (needs Clang)" OFF)
set(SEABATTLE_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)
include(cmake/Embed.cmake)

# A layer can include and link only the layers it USES, and those they use.
sb_layer(rules core/rules)
sb_layer(formats core/formats USES rules LIBRARIES PkgConfig::yaml PkgConfig::sodium)
sb_layer(session core/session USES formats)
sb_layer(arena core/arena USES session LIBRARIES Threads::Threads m)
sb_layer(odds core/odds USES rules LIBRARIES Threads::Threads m)
sb_layer(host scripting/host USES odds LIBRARIES PkgConfig::lua)
sb_layer(text core/app/text USES rules)
sb_layer(line core/app/line USES session odds text)
sb_layer(tui core/app/tui USES session odds text LIBRARIES PkgConfig::ncursesw)
sb_layer(html core/app/html USES session odds text LIBRARIES PkgConfig::jansson)
sb_layer(cli core/app/cli USES arena host line tui html)

sb_embed(sb_formats sb_shipped_variants variants/*.yaml)
sb_embed(sb_formats sb_shipped_opponents scripting/opponents/*.lua)
sb_embed(sb_cli cli_script_files scripting/template.lua scripting/types/*.lua)

add_executable(seabattle core/app/main.c)
target_link_libraries(seabattle PRIVATE sb_cli)

include(cmake/Install.cmake)

if(SEABATTLE_TESTS OR SEABATTLE_FUZZ)
    enable_testing()
    add_subdirectory(tests)
endif()
