file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(rollem_core STATIC ${sources})
target_link_libraries(rollem_core PUBLIC rollem_games rollem_base PRIVATE PkgConfig::utf8proc)
