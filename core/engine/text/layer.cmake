# One catalogue a language, merged from po/PART/LANGUAGE.po and compiled into the program.
find_program(SEABATTLE_MSGCAT msgcat REQUIRED)
find_program(SEABATTLE_MSGFMT msgfmt REQUIRED)

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/generated")
set(catalogues "")
foreach(language IN ITEMS nb ru)
    file(GLOB parts CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/po/*/${language}.po")
    if(EMSCRIPTEN)
        list(FILTER parts EXCLUDE REGEX "/po/(arena|cli|client|console|plain|server|tui)/")
    endif()
    set(stem "${PROJECT_BINARY_DIR}/generated/${language}")
    add_custom_command(
        OUTPUT "${stem}.mo"
        COMMAND "${SEABATTLE_MSGCAT}" --use-first --force-po -o "${stem}.po" ${parts}
        COMMAND "${SEABATTLE_MSGFMT}" --check-format --endianness=little --no-hash
                -o "${stem}.mo" "${stem}.po"
        DEPENDS ${parts}
        VERBATIM)
    list(APPEND catalogues "${stem}.mo")
    install(FILES "${stem}.mo" RENAME seabattle.mo
            DESTINATION "${CMAKE_INSTALL_LOCALEDIR}/${language}/LC_MESSAGES")
endforeach()
sb_embed_files(sb_text text_catalogues ${catalogues})
