sb_embed(sb_html html_templates "${CMAKE_CURRENT_LIST_DIR}/assets/*.html")
sb_embed(sb_html html_styles "${CMAKE_CURRENT_LIST_DIR}/assets/*.css")
sb_embed(sb_html html_scripts "${CMAKE_CURRENT_LIST_DIR}/assets/*.js")
