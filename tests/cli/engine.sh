#!/usr/bin/env bash
# The engine calls no file, socket, thread, signal or clock function. Every symbol that its
# libraries leave undefined must be of a kind listed here, so a function that nobody thought of
# fails too.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

HARMLESS=(
    '(m|c|re)alloc|aligned_alloc|free|madvise|abort|qsort|bsearch|l?l?abs|_?(set|long)jmp'
    'b?cmp|mem(chr|cmp|cpy|move|set)|st[pr]n?(cpy|cat|len|dup|cmp|casecmp)|strr?chr|strc?spn|strpbrk|strstr'
    'strto(u?ll?|d)|v?snprintf|sscanf|(xpg_)?strerror_r|errno_location|iconv(_open|_close)?'
    'is(alnum|alpha|cntrl|digit|graph|lower|print|punct|space|upper|xdigit)|to(lower|upper)|ctype_.*'
    '(new|use|free)locale'
    '(sqrt|cbrt|hypot|fabs|trunc|tanh|lgamma|exp(2|m1)?|log(2|10|1p)?|pow|l?l?round|floor|ceil|fm(in|ax|od)|(ld|fr)exp|ilogb|erfc?)f?'
    # The libraries, but for their functions that take a file.
    'utf8proc_.*|crypto_(generichash|hash_sha256).*|sodium_(bin2hex|hex2bin|bin2base64|base642bin|memcmp)'
    'yaml_(event_delete|parser_(initialize|delete|parse|set_encoding|set_input))'
    'json_(load[bs]|dump[bs]|dump_callback|(array|object|string|integer|real|number|v?pack|unpack).*)'
    'json_(true|false|null|delete|equal|sprintf|(deep_)?copy)'
    'lua_.*|luaopen_(base|coroutine|math|string|table|utf8)'
    'luaL_(add|arg|buff|call|check|error|get|len|loadbuffer|new|opt|prep|push|set|test|to|trace|type|where|ref|unref).*'
    # What compilers and sanitizers add.
    '_GLOBAL_OFFSET_TABLE_|stack_chk_(fail|guard)|tls_get_addr|cpu_.*|[a-z]+[dt]i[234]|aarch64_.*'
    '(asan|ubsan|tsan|lsan|sanitizer|sancov|gcov)_.*|(start|stop)_asan_globals'
)

# strangers ARCHIVE...: what they call, and neither define nor may call. The C library's checked and
# versioned spellings count as the plain one.
strangers() {
    nm --defined-only --extern-only "$@" | awk 'NF == 3 { print $3 }' | sort -u >defined
    nm --undefined-only "$@" | awk 'NF == 2 { print $2 }' | sort -u | comm -23 - defined |
        sed -E 's/^__(isoc[0-9]+_)?//; s/_chk$//' >called
    grep -vxE "$(IFS='|' && echo "${HARMLESS[*]}")" called | sort | paste -sd ' ' || true
}

engine_libraries() {
    local folder
    for folder in "$ROOT"/core/engine/*/ "$ROOT"/scripting/host; do
        echo "$BUILD/libsb_$(basename "$folder").a"
    done
}

test_the_engine_calls_nothing_of_the_operating_system() {
    mapfile -t libraries < <(engine_libraries)
    same "$(strangers "${libraries[@]}")" ''
    has called malloc
    has called lua_pcallk
}

test_the_check_finds_each_kind_of_call() {
    mapfile -t libraries < <(engine_libraries)
    local names=(clock_gettime fopen json_load_file luaL_loadfilex luaopen_os pthread_create sigaction socket)
    {
        printf 'void %s(void);\n' "${names[@]}"
        echo "void call(void) { $(printf '%s(); ' "${names[@]}") }"
    } | cc -fno-builtin -x c -c -o stray.o -
    same "$(strangers "${libraries[@]}" stray.o)" "${names[*]}"
}

run_tests
