cmake_minimum_required(VERSION 3.21)
project(seabattle VERSION 2.0.0 LANGUAGES C
        DESCRIPTION "Battleship with variants, Lua opponents and verifiable replays")

option(SEABATTLE_TESTS "Build the tests and benchmarks" OFF)
option(SEABATTLE_STRICT "Treat warnings as errors" OFF)
option(SEABATTLE_FUZZ "Build the fuzzers (needs Clang)" OFF)
set(SEABATTLE_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(tools/cmake/Compiler.cmake)
if(EMSCRIPTEN)
    include(tools/cmake/WebAssembly.cmake)
else()
    include(tools/cmake/Dependencies.cmake)
endif()
include(tools/cmake/Layers.cmake)
include(tools/cmake/Embed.cmake)
include(tools/cmake/Bundle.cmake)

# A layer can include and link only the layers it USES, and those they use.
sb_layer(base core/engine/base LIBRARIES PkgConfig::sodium PkgConfig::utf8proc)
sb_layer(rules core/engine/rules USES base)
sb_layer(formats core/engine/formats USES rules LIBRARIES PkgConfig::yaml PkgConfig::jansson)
sb_layer(odds core/engine/odds USES rules LIBRARIES m)
sb_layer(review core/engine/review USES odds)
sb_layer(host scripting/host USES odds LIBRARIES PkgConfig::lua)
sb_layer(game core/engine/game USES formats review)
sb_layer(text core/engine/text USES game)
sb_layer(service core/engine/service USES text host)
sb_layer(arena core/arena USES game)

sb_embed(sb_formats sb_shipped_variants variants/*.yaml)
sb_bundle(opponents scripting/opponents)
sb_embed_files(sb_formats sb_shipped_opponents ${opponents})
sb_embed(sb_formats sb_shipped_modules RELATIVE "${PROJECT_SOURCE_DIR}/scripting/opponents"
         scripting/opponents/*.lua scripting/opponents/tactics/*.lua)

# Compiled everywhere, so that a change that breaks it shows without Emscripten.
sb_layer(browser core/system/browser USES service arena)
if(EMSCRIPTEN)
    sb_link_engine()
    return()
endif()

# The browser links none of the arena's runner, which alone has threads.
target_link_libraries(sb_arena PUBLIC Threads::Threads)
sb_layer(os core/system/os USES base LIBRARIES Threads::Threads)
sb_layer(library core/system/library USES formats)
sb_layer(server core/system/server USES service os
         LIBRARIES Threads::Threads PkgConfig::microhttpd PkgConfig::qrencode)

sb_layer(console core/terminal/console USES text os)
sb_layer(plain core/terminal/plain USES client)
sb_layer(tui core/terminal/tui USES client LIBRARIES PkgConfig::ncursesw)
sb_layer(client core/terminal/client USES console LIBRARIES ${CMAKE_DL_LIBS})
target_include_directories(sb_client SYSTEM PRIVATE ${curl_INCLUDE_DIRS})
sb_layer(cli core/terminal/cli USES arena host plain tui server client
         LIBRARIES PkgConfig::zlib)

sb_embed(sb_cli cli_script_files RELATIVE "${PROJECT_SOURCE_DIR}/scripting" scripting/template.*
         scripting/types/*.lua)

add_executable(seabattle core/terminal/main.c)
target_link_libraries(seabattle PRIVATE sb_cli)
target_compile_definitions(seabattle PRIVATE SEABATTLE_VERSION="${PROJECT_VERSION}")

include(tools/cmake/Install.cmake)

if(SEABATTLE_TESTS OR SEABATTLE_FUZZ)
    enable_testing()
    add_subdirectory(tests)
endif()
