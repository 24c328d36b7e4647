# sb_embed(TARGET SYMBOL [RELATIVE FOLDER] PATTERN...)
#
# Compiles the files that match into TARGET, as `const sb_embedded SYMBOL[]` (base/embedded.h).
# With RELATIVE, each is named by its path from FOLDER.
# The build runs this same file as a script to write the C.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(sb_embed target symbol)
        cmake_parse_arguments(embed "" RELATIVE "" ${ARGN})
        file(GLOB files CONFIGURE_DEPENDS ${embed_UNPARSED_ARGUMENTS})
        sb_embed_files(${target} ${symbol} ${files} RELATIVE "${embed_RELATIVE}")
    endfunction()

    # The same for a list of files, which the build may still have to make.
    function(sb_embed_files target symbol)
        cmake_parse_arguments(embed "" RELATIVE "" ${ARGN})
        set(files ${embed_UNPARSED_ARGUMENTS})
        set(output "${PROJECT_BINARY_DIR}/generated/${symbol}.c")
        add_custom_command(
            OUTPUT "${output}"
            COMMAND "${CMAKE_COMMAND}" "-Dsymbol=${symbol}" "-Dfiles=${files}" "-Doutput=${output}"
                    "-Dfolder=${embed_RELATIVE}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            VERBATIM)
        target_sources(${target} PRIVATE "${output}")
    endfunction()
    return()
endif()

set(arrays "")
set(entries "")
set(index 0)
foreach(file IN LISTS files)
    get_filename_component(name "${file}" NAME_WLE)
    if(folder)
        file(RELATIVE_PATH name "${folder}" "${file}")
    endif()
    file(READ "${file}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND arrays "static const unsigned char file${index}[] = {${bytes}0};\n")
    list(APPEND entries "{\"${name}\", (const char *)file${index}, sizeof file${index} - 1},\n")
    math(EXPR index "${index} + 1")
endforeach()
list(SORT entries)
list(JOIN entries "" entries)
file(WRITE "${output}"
     "#include \"base/embedded.h\"\n${arrays}const sb_embedded ${symbol}[] = {\n${entries}{0}};\n")
