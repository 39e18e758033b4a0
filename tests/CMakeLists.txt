pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# rollem_test(rules rollem_games) builds rules_test.c of this folder and hands it to ctest.
function(rollem_test name)
    get_filename_component(suite "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    set(target ${suite}_${name}_test)
    add_executable(${target} ${name}_test.c)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(${target} PRIVATE ${ARGN} PkgConfig::cmocka)
    add_test(NAME ${suite}/${name} COMMAND ${target})
endfunction()

foreach(suite support base games puzzles core store quotes push net app sim fuzz)
    add_subdirectory(${suite})
endforeach()
