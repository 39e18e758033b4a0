add_library(rollem_quotes STATIC fetch.c pace.c quotes.c reply.c)
target_link_libraries(rollem_quotes
    PUBLIC rollem_base PRIVATE PkgConfig::curl PkgConfig::utf8proc Threads::Threads)
