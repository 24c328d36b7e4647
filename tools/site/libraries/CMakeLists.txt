# The engine's five libraries as one WebAssembly archive, with their headers and licences.
cmake_minimum_required(VERSION 3.21)
project(seabattle_libraries C)
include(FetchContent)
if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW)
endif()

set(SOURCES "" CACHE PATH "Where `apt-get source` has unpacked them; else they are downloaded")

# Sets NAME to the folder of its sources.
function(take name package url hash)
    if(SOURCES)
        file(GLOB folder "${SOURCES}/${package}-*")
    else()
        # Their own builds make programs and tests too, so they are not used.
        FetchContent_Declare(${name} URL "${url}" URL_HASH SHA256=${hash} SOURCE_SUBDIR none)
        FetchContent_MakeAvailable(${name})
        set(folder "${${name}_SOURCE_DIR}")
    endif()
    set(${name} "${folder}" PARENT_SCOPE)
endfunction()

take(lua lua5.4 "https://www.lua.org/ftp/lua-5.4.4.tar.gz"
     164c7849653b80ae67bec4b7473b884bf5cc8d2dca05653475ec2ed27b9ebf61)
take(yaml libyaml "https://github.com/yaml/libyaml/archive/0.2.5.tar.gz"
     fa240dbf262be053f3898006d502d514936c818e422afdcf33921c63bed9bf2e)
take(jansson jansson "https://github.com/akheron/jansson/archive/v2.14.tar.gz"
     c739578bf6b764aa0752db9a2fdadcfe921c78f1228c7ec0bb47fa804c55d17b)
take(sodium libsodium "https://github.com/jedisct1/libsodium/archive/1.0.18.tar.gz"
     d59323c6b712a1519a5daf710b68f5e7fde57040845ffec53850911f10a5d4f4)
take(utf8proc utf8proc "https://github.com/JuliaStrings/utf8proc/archive/v2.8.0.tar.gz"
     a0a60a79fe6f6d54e7d411facbfcc867a6e198608f2cd992490e46f04b1bcecc)

set(include "${PROJECT_BINARY_DIR}/include")
set(sodium_source "${sodium}/src/libsodium")
file(GLOB headers "${lua}/src/lua*.h" "${lua}/src/lauxlib.h" "${yaml}/include/yaml.h"
     "${jansson}/src/jansson.h" "${jansson}/android/jansson_config.h" "${utf8proc}/utf8proc.h"
     "${sodium_source}/include/sodium*")
file(COPY ${headers} DESTINATION "${include}")
file(COPY "${sodium}/builds/msvc/version.h" DESTINATION "${include}/sodium")
file(WRITE "${PROJECT_BINARY_DIR}/jansson_private_config.h" "")
# Debian's Lua has a header for the name of the architecture.
file(WRITE "${include}/lua5.4-deb-multiarch.h" "#define DEB_HOST_MULTIARCH \"wasm32\"\n")

file(READ "${lua}/src/lua.h" licences)
string(REGEX REPLACE ".*(\\* Copyright \\(C\\) 1994.*)\\*/.*" "Lua\n\n\\1" licences "${licences}")
foreach(name IN ITEMS yaml jansson sodium utf8proc)
    file(GLOB licence "${${name}}/LICENSE*" "${${name}}/License")
    list(GET licence 0 licence)
    file(READ "${licence}" text)
    string(APPEND licences "\n\n${name}\n\n${text}")
endforeach()
file(WRITE "${PROJECT_BINARY_DIR}/licences.txt" "${licences}")

file(GLOB lua_files "${lua}/src/*.c")
list(FILTER lua_files EXCLUDE REGEX "/(luac?|linit|liolib|loslib|loadlib)\\.c$")
file(GLOB small_files "${yaml}/src/*.c" "${jansson}/src/*.c" "${utf8proc}/utf8proc.c")
# Of libsodium, only hashes and their spelling.
file(GLOB_RECURSE sodium_files "${sodium_source}/crypto_generichash/*.c"
     "${sodium_source}/crypto_hash/*sha256*.c" "${sodium_source}/crypto_shorthash/*.c"
     "${sodium_source}/sodium/*.c")
list(FILTER sodium_files EXCLUDE REGEX "-(avx2|sse41|ssse3)\\.c$")

add_library(libraries STATIC ${lua_files} ${small_files} ${sodium_files})
target_include_directories(libraries PRIVATE "${include}" "${include}/sodium" "${PROJECT_BINARY_DIR}")
target_compile_options(libraries PRIVATE -w -O2)
target_compile_definitions(libraries PRIVATE NDEBUG CONFIGURED NATIVE_LITTLE_ENDIAN HAVE_STDINT_H
    YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=5 YAML_VERSION_STRING="0.2.5")
set_source_files_properties(${small_files} PROPERTIES COMPILE_OPTIONS -Os)
