include(CMakePackageConfigHelpers)

install(TARGETS seabattle)

# The core library: the referee, the file formats and the verifier, with no Lua and no screen.
add_library(seabattle_core STATIC $<TARGET_OBJECTS:sb_base> $<TARGET_OBJECTS:sb_rules>
                                  $<TARGET_OBJECTS:sb_formats> $<TARGET_OBJECTS:sb_library>)
set_target_properties(seabattle_core PROPERTIES OUTPUT_NAME seabattle EXPORT_NAME core
                                                LINKER_LANGUAGE C)
target_link_libraries(seabattle_core INTERFACE PkgConfig::yaml PkgConfig::sodium PkgConfig::utf8proc
                                               PkgConfig::jansson)
target_compile_features(seabattle_core INTERFACE c_std_11)
install(TARGETS seabattle_core EXPORT seabattle INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY core/include/seabattle TYPE INCLUDE)

set(cmake_dir "${CMAKE_INSTALL_LIBDIR}/cmake/seabattle")
install(EXPORT seabattle NAMESPACE seabattle:: FILE seabattle-targets.cmake
        DESTINATION "${cmake_dir}")
write_basic_package_version_file(seabattle-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES tools/packaging/seabattle-config.cmake
              "${PROJECT_BINARY_DIR}/seabattle-config-version.cmake" DESTINATION "${cmake_dir}")

# Paths in the pkg-config file start from its own place, so that any prefix will do.
set(pkgconfig_dir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
file(RELATIVE_PATH include_from_pkgconfig "${pkgconfig_dir}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(tools/packaging/seabattle.pc.in seabattle.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/seabattle.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

find_program(SEABATTLE_SCDOC scdoc REQUIRED)
add_executable(write-man-page tools/packaging/write_man_page.c)
target_link_libraries(write-man-page PRIVATE sb_cli)
set(man_source "${PROJECT_SOURCE_DIR}/tools/packaging/seabattle.1.scd")
add_custom_command(
    OUTPUT seabattle.1
    COMMAND write-man-page < "${man_source}" > seabattle.1.scd
    COMMAND "${SEABATTLE_SCDOC}" < seabattle.1.scd > seabattle.1
    DEPENDS write-man-page "${man_source}")
add_custom_target(man-page ALL DEPENDS seabattle.1)
install(FILES "${PROJECT_BINARY_DIR}/seabattle.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

set(share "${CMAKE_INSTALL_DATADIR}")
install(FILES tools/packaging/completions/seabattle.bash
        DESTINATION "${share}/bash-completion/completions" RENAME seabattle)
# Debian's zsh looks in the first for packages; every zsh looks in the second under its prefix.
foreach(folder IN ITEMS vendor-completions site-functions)
    install(FILES tools/packaging/completions/seabattle.zsh DESTINATION "${share}/zsh/${folder}"
            RENAME _seabattle)
endforeach()
install(FILES tools/packaging/completions/seabattle.fish DESTINATION "${share}/fish/vendor_completions.d")

# The program has these compiled in; the files are there to be read and copied.
install(DIRECTORY variants replays scripting/opponents scripting/types
        DESTINATION "${share}/seabattle" PATTERN "*.json" EXCLUDE)
install(FILES variants/variant.schema.json DESTINATION "${share}/seabattle/schema")
install(FILES README.md LICENSE TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs docs/examples TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Seabattle developers <developers@seabattle.invalid>")
set(CPACK_PACKAGE_DESCRIPTION
    "Play Battleship with the Russian fleet and its relatives in a terminal or a browser,\n\
against a script or a friend. Replay and verify saved games,\n\
and write opponents in Lua.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcurl4 | libcurl3-gnutls")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libyaml-dev, libsodium-dev, libutf8proc-dev, parallel")
include(CPack)
