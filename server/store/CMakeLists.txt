add_library(rollem_store STATIC
    backup.c batch.c checkpointer.c folder.c format.c port.c problem.c store.c)
target_link_libraries(rollem_store PUBLIC rollem_base PRIVATE PkgConfig::sqlite Threads::Threads)
