sb_embed(sb_page page_templates "${CMAKE_CURRENT_LIST_DIR}/assets/*.html")
sb_embed(sb_page page_styles "${CMAKE_CURRENT_LIST_DIR}/assets/*.css")
sb_embed(sb_page page_scripts "${CMAKE_CURRENT_LIST_DIR}/assets/*.js")
