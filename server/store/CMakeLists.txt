add_library(rollem_store STATIC
    backup.c batch.c diagnosis.c folder.c format.c queries.c store.c transaction.c wal.c)
target_link_libraries(rollem_store PUBLIC rollem_base PRIVATE PkgConfig::sqlite)
