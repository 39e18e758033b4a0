add_library(test_support STATIC fake_store.c)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(test_support PUBLIC rollem_base)

# Preloaded into any build of the server, so it must not need a sanitizer's runtime.
add_library(faulty_disk MODULE faulty_disk.c)
set_target_properties(faulty_disk PROPERTIES
    LINK_OPTIONS "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_options(faulty_disk PRIVATE -fno-sanitize=all)
