# Tests are found by where they lie:
#   unit/LAYER/NAME.c   a cmocka program, linked with that layer and support/
#   cli/NAME.sh, bots/NAME.sh   a script built on support/lib.sh
#   bench/NAME.c        a benchmark, built as bench-NAME and never run by ctest
#   fuzz/NAME.c         a libFuzzer target, built as fuzz-NAME
if(SEABATTLE_FUZZ)
    file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.c)
    foreach(source IN LISTS fuzzers)
        get_filename_component(name "${source}" NAME_WE)
        add_executable(fuzz-${name} "${source}")
        target_link_libraries(fuzz-${name} PRIVATE sb_cli)
        target_include_directories(fuzz-${name} PRIVATE .)
        target_compile_options(fuzz-${name} PRIVATE -Wno-missing-prototypes)
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    endforeach()
    return()
endif()

pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC sb_library sb_game sb_os sb_host PkgConfig::cmocka m)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB units CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/unit" unit/*/*.c)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" cli/*.sh bots/*.sh)
if(SEABATTLE_SANITIZE STREQUAL "thread")
    # Only the match runner and the server have threads that share anything.
    list(FILTER units INCLUDE REGEX "^arena/match|^server/")
    list(FILTER scripts INCLUDE REGEX "^cli/(match|serve)")
elseif(SEABATTLE_SANITIZE)
    # It spends minutes in Lua, on C that quicker tests reach too.
    list(REMOVE_ITEM scripts bots/strength.sh)
endif()

foreach(source IN LISTS units)
    string(REGEX REPLACE "(.*)/(.*)\\.c" "\\1" layer "${source}")
    string(REGEX REPLACE "(.*)/(.*)\\.c" "\\1-\\2" name "${source}")
    add_executable(test-${name} "unit/${source}")
    target_link_libraries(test-${name} PRIVATE test_support sb_${layer})
    # For support/allocations.h
    target_link_options(test-${name} PRIVATE "LINKER:--undefined=__wrap_malloc"
                        "LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup")
    add_test(NAME unit-${name} COMMAND test-${name})
    set_tests_properties(unit-${name} PROPERTIES TIMEOUT 900)
endforeach()

foreach(script IN LISTS scripts)
    string(REGEX REPLACE "(.*)/(.*)\\.sh" "\\1-\\2" name "${script}")
    add_test(NAME ${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}")
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
        "SEABATTLE_BUILD=${PROJECT_BINARY_DIR};SEABATTLE_SANITIZE=${SEABATTLE_SANITIZE}")
endforeach()

if(SEABATTLE_SANITIZE)
    return()
endif()

# It makes a release build of its own, so once is enough.
add_test(NAME packaging COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/packaging.sh")
set_tests_properties(packaging PROPERTIES TIMEOUT 1800 COST 100
                     ENVIRONMENT "SEABATTLE_BUILD=${PROJECT_BINARY_DIR}")
# The longest start first.
set_tests_properties(cli-page PROPERTIES COST 50)

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.c)
foreach(source IN LISTS benchmarks)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(bench-${name} "${source}")
    target_include_directories(bench-${name} PRIVATE .)
    target_link_libraries(bench-${name} PRIVATE sb_arena sb_host sb_library sb_os)
endforeach()
target_link_libraries(bench-server PRIVATE PkgConfig::microhttpd)
