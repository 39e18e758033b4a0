file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(rollem_games STATIC ${sources})
target_link_libraries(rollem_games PUBLIC rollem_base Threads::Threads PRIVATE m)
