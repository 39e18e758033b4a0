add_library(rollem_store STATIC
    archive.c backup.c batch.c columns.c derive_results.c diagnosis.c
    draft.c folder.c format.c inspect.c queries.c reader.c
    restore.c subscriptions.c store.c transaction.c wal.c)
target_link_libraries(rollem_store PUBLIC rollem_core PRIVATE PkgConfig::sqlite)
