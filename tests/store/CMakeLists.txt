add_library(store_scratch STATIC scratch.c)
target_include_directories(store_scratch PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(store_scratch PUBLIC rollem_store PkgConfig::sqlite PkgConfig::cmocka)

rollem_test(batch rollem_store)
rollem_test(port store_scratch test_support)
rollem_test(open store_scratch)
rollem_test(disk store_scratch)
rollem_test(backup store_scratch)
