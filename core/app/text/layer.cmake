# One catalogue a language, merged from po/PART/LANGUAGE.po.
find_program(SEABATTLE_MSGCAT msgcat REQUIRED)
find_program(SEABATTLE_MSGFMT msgfmt REQUIRED)

set(catalogues "")
foreach(language IN ITEMS nb ru)
    file(GLOB parts CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/po/*/${language}.po")
    set(merged "${PROJECT_BINARY_DIR}/generated/${language}.po")
    set(folder "${PROJECT_BINARY_DIR}/locale/${language}/LC_MESSAGES")
    add_custom_command(
        OUTPUT "${folder}/seabattle.mo"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}" "${PROJECT_BINARY_DIR}/generated"
        COMMAND "${SEABATTLE_MSGCAT}" --use-first --force-po -o "${merged}" ${parts}
        COMMAND "${SEABATTLE_MSGFMT}" --check-format -o "${folder}/seabattle.mo" "${merged}"
        DEPENDS ${parts}
        VERBATIM)
    list(APPEND catalogues "${folder}/seabattle.mo")
    install(FILES "${folder}/seabattle.mo"
            DESTINATION "${CMAKE_INSTALL_LOCALEDIR}/${language}/LC_MESSAGES")
endforeach()
add_custom_target(catalogues DEPENDS ${catalogues})
add_dependencies(sb_text catalogues)

file(RELATIVE_PATH locale_from_bin "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LOCALEDIR}")
target_compile_definitions(sb_text PRIVATE TEXT_LOCALE_FROM_BIN="${locale_from_bin}"
                                           TEXT_LOCALE_INSTALLED="${CMAKE_INSTALL_FULL_LOCALEDIR}")
