set(web "${PROJECT_SOURCE_DIR}/core/web")
file(GLOB files CONFIGURE_DEPENDS "${web}/assets/*.html" "${web}/assets/*.svg"
     "${web}/assets/*/*.html" "${web}/assets/*/*.css" "${web}/assets/*/*.js")
if(EMSCRIPTEN)
    # The site has the page's files itself. Its engine needs those that a review's file is made of,
    # and of the others only their texts, to translate.
    set(others ${files})
    list(FILTER others EXCLUDE REGEX "/assets/(replay/|shared/|icon)")
    list(REMOVE_ITEM files ${others})
    set(texts "${PROJECT_BINARY_DIR}/generated/texts.js")
    add_custom_command(
        OUTPUT "${texts}"
        COMMAND node "${PROJECT_SOURCE_DIR}/tools/site/texts.mjs" "${texts}" ${others}
        DEPENDS ${others}
        VERBATIM)
    list(APPEND files "${texts}")
endif()
sb_embed_files(sb_service sb_page_files ${files} RELATIVE "${web}")
