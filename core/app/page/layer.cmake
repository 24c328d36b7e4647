set(assets "${CMAKE_CURRENT_LIST_DIR}/assets")
sb_embed(sb_page page_files RELATIVE "${CMAKE_CURRENT_LIST_DIR}" "${assets}/*.html" "${assets}/*.svg"
         "${assets}/*/*.html" "${assets}/*/*.css" "${assets}/*/*.js")
