# Embeds a small folder of its own, and reads the C that comes out.
cmake_minimum_required(VERSION 3.21)

function(embed result)
    file(GLOB_RECURSE files "${WORK}/client/*")
    file(WRITE "${WORK}/assets.c.files" "${files}")
    execute_process(COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${WORK}/client" "-DOUTPUT=${WORK}/assets.c"
                            -DVERSION=9.8.7 -P "${SCRIPT}" COMMAND_ERROR_IS_FATAL ANY)
    file(READ "${WORK}/assets.c" source)
    string(REGEX REPLACE "0x|,|\n" "" source "${source}")
    set(${result} "${source}" PARENT_SCOPE)
endfunction()

function(expect_file source text)
    string(HEX "${text}" hex)
    if(NOT source MATCHES "{${hex}0}")
        message(FATAL_ERROR "no file was embedded as:\n${text}")
    endif()
endfunction()

file(REMOVE_RECURSE "${WORK}")
file(WRITE "${WORK}/client/index.html" "<p>\n  /* stays */ {{title}}\n</p>\n")
file(WRITE "${WORK}/client/js/a.js" [=[
/** Goes. */
export function f(a) {
  /**
   * Goes too; * and / and ** inside.
   **/
  const glob = '/* stays */;é\n${a}@b@';

  /** @type {X} */ (a).b = [1 /* stays */];
}
]=])
file(WRITE "${WORK}/client/note.txt" "  /* stays */\n\n")
embed(first)
expect_file("${first}" "<p>\n/* stays */ {{title}}\n</p>\n")
expect_file("${first}" "  /* stays */\n\n")
expect_file("${first}" [=[
export function f(a) {
const glob = '/* stays */;é\n${a}@b@';
(a).b = [1 /* stays */];
}
]=])

file(WRITE "${WORK}/client/note.txt" "changed")
embed(second)
string(REGEX MATCH "9\\.8\\.7\\+[0-9a-f]+" first_version "${first}")
string(REGEX MATCH "9\\.8\\.7\\+[0-9a-f]+" second_version "${second}")
if(first_version STREQUAL second_version)
    message(FATAL_ERROR "the version stayed \"${first_version}\" when a file changed")
endif()
