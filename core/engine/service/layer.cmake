set(assets "${PROJECT_SOURCE_DIR}/core/web/assets")
sb_embed(sb_service sb_page_files RELATIVE "${PROJECT_SOURCE_DIR}/core/web" "${assets}/*.html"
         "${assets}/*.svg" "${assets}/*/*.html" "${assets}/*/*.css" "${assets}/*/*.js")
