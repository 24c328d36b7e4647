find_package(PkgConfig REQUIRED)
set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)

pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.71)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib)
# Only its headers: the program loads it when it is needed.
pkg_check_modules(curl REQUIRED libcurl>=7.66)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)

# Saved games rerun only on Lua 5.4 with its usual numbers. A bare "lua" may be any version.
# Under 5.4.2 a script can outlive its budget by closing a coroutine.
pkg_search_module(lua REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua)
include(CheckCSourceCompiles)
set(CMAKE_REQUIRED_INCLUDES ${lua_INCLUDE_DIRS})
set(CMAKE_REQUIRED_FLAGS "${lua_CFLAGS_OTHER}")
unset(LUA_IS_USABLE CACHE)
check_c_source_compiles("#include <lua.h>
    _Static_assert(LUA_VERSION_NUM == 504 && LUA_VERSION_RELEASE_NUM >= 50404, \"\");
    _Static_assert(sizeof(lua_Integer) == 8 && sizeof(lua_Number) == 8, \"\");
    int main(void) { return 0; }" LUA_IS_USABLE)
unset(CMAKE_REQUIRED_INCLUDES)
unset(CMAKE_REQUIRED_FLAGS)
if(NOT LUA_IS_USABLE)
    message(FATAL_ERROR "Seabattle needs Lua 5.4, from 5.4.4 on, with 64-bit numbers (no "
                        "LUA_32BITS), and the Lua ${lua_VERSION} that pkg-config found is not "
                        "that. Install one, and set PKG_CONFIG_PATH if need be.")
endif()

# ncurses asks for an older _XOPEN_SOURCE than the rest of the program has.
set_property(TARGET PkgConfig::ncursesw PROPERTY INTERFACE_COMPILE_OPTIONS "")
