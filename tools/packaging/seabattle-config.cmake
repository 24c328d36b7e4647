# find_package(seabattle) gives the target seabattle::core.
include(CMakeFindDependencyMacro)
find_dependency(PkgConfig)
pkg_check_modules(yaml REQUIRED QUIET IMPORTED_TARGET yaml-0.1)
pkg_check_modules(sodium REQUIRED QUIET IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED QUIET IMPORTED_TARGET libutf8proc)
pkg_check_modules(jansson REQUIRED QUIET IMPORTED_TARGET jansson)
include("${CMAKE_CURRENT_LIST_DIR}/seabattle-targets.cmake")
