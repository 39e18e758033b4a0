add_library(test_stage STATIC stage.c plays.c)
target_link_libraries(test_stage PUBLIC rollem_core test_support PkgConfig::cmocka)

foreach(name agreement coach gather handover limits presence rounds storage text)
    rollem_test(${name} test_stage)
endforeach()
