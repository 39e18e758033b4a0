find_program(ESBUILD esbuild REQUIRED)

# rollem_embed(folder output) makes the C file that server/net/http/assets.h declares, and makes it
# again whenever a file under the folder changes, comes or goes.
function(rollem_embed folder output)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*")
    # Hidden files and editors' leftovers are no part of the page.
    list(FILTER files EXCLUDE REGEX "/[.#][^/]*$|~$")
    # Rewritten only when the list changes, so that a removed file is noticed too.
    file(CONFIGURE OUTPUT "${output}.files" CONTENT "@files@" @ONLY)

    set(scripts "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" "-DOUTPUT=${output}" "-DESBUILD=${ESBUILD}"
                "-DVERSION=${PROJECT_VERSION}" -P "${scripts}/EmbedFiles.cmake"
        DEPENDS ${files} "${output}.files" "${ESBUILD}"
                "${scripts}/EmbedFiles.cmake" "${scripts}/EmbedBundle.cmake"
        COMMENT "Bundling and embedding the page"
        VERBATIM)
endfunction()
