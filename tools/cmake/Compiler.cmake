set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE _FILE_OFFSET_BITS=64)
add_compile_options(
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla -Wundef -Wformat=2 -Wwrite-strings
    -Wstrict-prototypes -Wmissing-prototypes -fstack-protector-strong -fno-semantic-interposition
    -fno-plt
    # Fused multiply-add would make ratings differ between machines.
    -ffp-contract=off)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # Messages are cut to their buffers on purpose.
    add_compile_options(-Wno-format-truncation)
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
