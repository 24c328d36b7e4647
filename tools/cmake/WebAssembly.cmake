# In place of Dependencies.cmake, under Emscripten. tools/site/build has compiled the libraries.
foreach(name IN ITEMS yaml sodium utf8proc jansson lua)
    add_library(PkgConfig::${name} INTERFACE IMPORTED)
    target_include_directories(PkgConfig::${name} INTERFACE "${SEABATTLE_LIBRARIES}/include")
    target_link_libraries(PkgConfig::${name} INTERFACE "${SEABATTLE_LIBRARIES}/liblibraries.a")
endforeach()
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")

function(sb_link_engine)
    set(imports "${PROJECT_SOURCE_DIR}/core/system/browser/imports.js")
    # The link needs a file of its own; the layer's exports pull in the rest.
    add_executable(engine $<TARGET_OBJECTS:sb_browser>)
    target_link_libraries(engine PRIVATE sb_browser)
    set_target_properties(engine PROPERTIES LINK_DEPENDS "${imports}")
    target_link_options(engine PRIVATE --no-entry "--js-library=${imports}"
        -sEXPORTED_FUNCTIONS=_browser_start,_browser_serve,_browser_close_game
        -sEXPORTED_RUNTIME_METHODS=UTF8ToString -sINCOMING_MODULE_JS_API=instantiateWasm
        -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
        -sWASM_BIGINT -sTOTAL_STACK=6MB -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_STEP=0.02 -sMAXIMUM_MEMORY=1GB)
    # These only spell and pass things along, so their size counts for more than their speed.
    foreach(layer IN ITEMS formats game text service browser)
        target_compile_options(sb_${layer} PRIVATE -Os)
    endforeach()
endfunction()
