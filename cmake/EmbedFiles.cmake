# Run by Embed.cmake at build time: bundles the files listed in OUTPUT.files, and writes the result
# into OUTPUT, as C.
cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/EmbedBundle.cmake")

set(type.css "text/css")
set(type.ico "image/x-icon")
set(type.jpg "image/jpeg")
set(type.js "text/javascript")
set(type.json "application/json")
set(type.png "image/png")
set(type.svg "image/svg+xml")
set(type.txt "text/plain")
set(type.webmanifest "application/manifest+json")
set(type.webp "image/webp")
set(type.woff2 "font/woff2")

set(site "${OUTPUT}.site")

function(gzip_as_hex result file)
    file(ARCHIVE_CREATE OUTPUT "${OUTPUT}.gz" PATHS "${file}"
         FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    # A header of our own has no time stamp, so that the same files give the same binary.
    file(READ "${OUTPUT}.gz" stream OFFSET 10 HEX)
    file(REMOVE "${OUTPUT}.gz")
    set(${result} "1f8b0800000000000203${stream}" PARENT_SCOPE)
endfunction()

# With a zero after the last byte, which also keeps an empty file's array legal.
function(append_array declaration hex)
    string(REGEX REPLACE "(................................)" "\\1\n" bytes "${hex}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
    file(APPEND "${OUTPUT}.new" "${declaration}[] = {\n${bytes}0};\n")
endfunction()

file(READ "${OUTPUT}.files" files)
string(STRIP "${files}" files)
string(REPLACE "${FOLDER}/" "" sources "${files}")
bundle_site("${site}" "${sources}")
bundle_document(document policy)
file(WRITE "${OUTPUT}.new" "/* Made by EmbedFiles.cmake. */\n#include \"net/http/assets.h\"\n")

set(table "")
set(hashes "")
file(GLOB_RECURSE paths RELATIVE "${site}" "${site}/*")
foreach(path IN LISTS paths)
    file(READ "${site}/${path}" plain HEX)
    file(SHA256 "${site}/${path}" hash)
    string(APPEND hashes "${path} ${hash}\n")

    get_filename_component(extension "${path}" LAST_EXT)
    set(type "${type${extension}}")
    if(NOT type)
        set(type "application/octet-stream")
    endif()
    string(SUBSTRING "${hash}" 0 8 etag)
    string(SHA1 name "${path}")
    append_array("static const unsigned char plain_${name}" "${plain}")
    string(APPEND table "{\"/${path}\", \"${type}\", \"${etag}\",\n"
                        " {plain_${name}, sizeof plain_${name} - 1},\n")

    if(type MATCHES "^text/|json$|xml$")
        gzip_as_hex(gzip "${site}/${path}")
        append_array("static const unsigned char gzip_${name}" "${gzip}")
        string(APPEND table " {gzip_${name}, sizeof gzip_${name} - 1}},\n")
    else()
        string(APPEND table " {0}},\n")
    endif()
endforeach()

string(SHA256 hash "${hashes}${document}")
string(SUBSTRING "${hash}" 0 12 hash)
find_main_chunk(main_chunk "${site}")
string(REPLACE "static/js/main.js" "static/${main_chunk}" document "${document}")
string(REPLACE "\"static/" "\"static/${hash}/" document "${document}")
string(HEX "${document}" document)
append_array("const unsigned char assets_page" "${document}")
file(APPEND "${OUTPUT}.new" "const struct asset assets[] = {\n${table}{0}};\n"
                            "const char assets_folder[] = \"/static/${hash}\";\n"
                            "const char assets_inline_policy[] = \"${policy}\";\n"
                            "const char assets_version[] = \"${VERSION}+${hash}\";\n")
file(RENAME "${OUTPUT}.new" "${OUTPUT}")
