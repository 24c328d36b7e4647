set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# WebAssembly has those integers, guards its own stack of calls, and links nothing at run time.
if(NOT EMSCRIPTEN)
    include(CheckTypeSize)
    check_type_size(__int128 INT128_BYTES)
    if(NOT INT128_BYTES)
        message(FATAL_ERROR "Seabattle needs a 64-bit target: it counts layouts in 128-bit "
                            "integers, which this compiler lacks.")
    endif()
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    add_compile_options(-fstack-protector-strong -fno-semantic-interposition -fno-plt)
endif()

# Elsewhere _XOPEN_SOURCE hides more than it gives, and all is visible without it.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" OR EMSCRIPTEN)
    add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE)
endif()
add_compile_definitions(NCURSES_WIDECHAR=1)
add_compile_options(
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla -Wundef -Wformat=2 -Wwrite-strings
    -Wstrict-prototypes -Wmissing-prototypes
    # Fused multiply-add would make ratings differ between machines.
    -ffp-contract=off)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # Messages are cut to their buffers on purpose.
    add_compile_options(-Wno-format-truncation)
elseif(CMAKE_C_COMPILER_ID MATCHES "Clang")
    # An enum is C11's only way to name an integer constant, and those meet doubles like any other.
    add_compile_options(-Wno-enum-float-conversion)
endif()
if(SEABATTLE_STRICT)
    add_compile_options(-Werror)
endif()
if(SEABATTLE_SANITIZE)
    add_compile_options(-fsanitize=${SEABATTLE_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${SEABATTLE_SANITIZE})
endif()
if(SEABATTLE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
