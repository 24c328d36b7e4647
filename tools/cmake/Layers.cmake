# sb_layer(NAME FOLDER [USES layer...] [LIBRARIES target...])
#
# Makes the static library sb_NAME of every C file under FOLDER. Its headers are included as
# "NAME/file.h", through an include directory that holds only a link to FOLDER. So a file that
# includes a layer it does not use fails to compile. FOLDER/layer.cmake may add to the target.
function(sb_layer name folder)
    cmake_parse_arguments(layer "" "" "USES;LIBRARIES" ${ARGN})
    set(source_dir "${PROJECT_SOURCE_DIR}/${folder}")
    set(include_dir "${PROJECT_BINARY_DIR}/layers/${name}")
    file(MAKE_DIRECTORY "${include_dir}")
    file(CREATE_LINK "${source_dir}" "${include_dir}/${name}" SYMBOLIC)

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${source_dir}/*.c")
    add_library(sb_${name} STATIC ${sources})
    target_include_directories(sb_${name} PUBLIC "${include_dir}"
                                                 "${PROJECT_SOURCE_DIR}/core/include")
    list(TRANSFORM layer_USES PREPEND sb_)
    target_link_libraries(sb_${name} PUBLIC ${layer_USES} ${layer_LIBRARIES})
    include("${source_dir}/layer.cmake" OPTIONAL)
endfunction()
