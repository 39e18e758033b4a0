if(NOT ROLLEM_FUZZ)
    return()
endif()

add_library(fuzz_support STATIC input.c rig.c)
target_link_libraries(fuzz_support PUBLIC rollem_core test_support)

# The short run starts from the committed corpus alone, and saves nothing but a failing input.
function(rollem_fuzzer name runs)
    add_executable(fuzz_${name} ${name}_fuzz.c)
    target_link_libraries(fuzz_${name} PRIVATE fuzz_support ${ARGN})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    file(GLOB seeds CONFIGURE_DEPENDS corpus/${name}/*)
    list(JOIN seeds "," seeds)
    add_test(NAME fuzz/${name}
             COMMAND fuzz_${name} -seed=1 -runs=${runs} -seed_inputs=${seeds}
                     -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict)
endfunction()

rollem_fuzzer(requests 500)
rollem_fuzzer(records 2000)
rollem_fuzzer(puzzles 2000 rollem_puzzles)
rollem_fuzzer(texts 50000 rollem_app)
