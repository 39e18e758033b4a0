add_library(rollem_app STATIC
    banner.c config.c health.c metrics.c server.c settings.c system.c worker.c)
target_link_libraries(rollem_app
    PUBLIC rollem_net rollem_store rollem_quotes rollem_push
    PRIVATE PkgConfig::crypto PkgConfig::curl)

add_executable(rollem main.c)
target_link_libraries(rollem PRIVATE rollem_app)
