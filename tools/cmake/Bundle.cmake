# sb_bundle(VARIABLE FOLDER)
#
# Joins each Lua script in FOLDER with the modules that it requires, into one source that needs no
# others. Sets VARIABLE to the files that the build makes, by running this same file as a script.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(sb_bundle variable folder)
        file(GLOB scripts CONFIGURE_DEPENDS "${folder}/*.lua")
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.lua")
        set(outputs "")
        foreach(script IN LISTS scripts)
            get_filename_component(name "${script}" NAME)
            set(output "${PROJECT_BINARY_DIR}/generated/bundles/${name}")
            add_custom_command(
                OUTPUT "${output}"
                COMMAND "${CMAKE_COMMAND}" "-Dscript=${script}" "-Doutput=${output}"
                        -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
                DEPENDS ${sources} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
                VERBATIM)
            list(APPEND outputs "${output}")
        endforeach()
        set(${variable} ${outputs} PARENT_SCOPE)
    endfunction()
    return()
endif()

cmake_policy(VERSION 3.21)
get_filename_component(folder "${script}" DIRECTORY)
file(READ "${script}" text)
set(modules "")
set(joined "")
while(TRUE)
    string(REGEX MATCHALL "require\\(\"[a-z_.]+\"\\)" calls "${text}${modules}")
    list(TRANSFORM calls REPLACE ".*\"(.*)\".*" "\\1")
    list(REMOVE_ITEM calls "" ${joined})
    if(NOT calls)
        break()
    endif()
    list(GET calls 0 name)
    list(APPEND joined "${name}")
    string(REPLACE "." "/" path "${name}")
    file(READ "${folder}/${path}.lua" module)
    string(APPEND modules "modules[\"${name}\"] = function()\n${module}end\n\n")
endwhile()

# The first line stays first, as it describes the script.
if(joined)
    string(FIND "${text}" "\n" line_end)
    string(SUBSTRING "${text}" 0 ${line_end} first_line)
    string(SUBSTRING "${text}" ${line_end} -1 rest)
    set(text "${first_line}

local modules, loaded = {}, {}
local function require(name)
  loaded[name] = loaded[name] or modules[name]()
  return loaded[name]
end

${modules}-- The script itself.${rest}")
endif()
file(WRITE "${output}" "${text}")
