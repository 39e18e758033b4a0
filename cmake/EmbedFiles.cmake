# Run by Embed.cmake at build time: writes the files listed in OUTPUT.files into OUTPUT, as C.
cmake_minimum_required(VERSION 3.21)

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

set(scratch "${OUTPUT}.scratch")

# Copies the file to `scratch`. Text loses its indentation and blank lines; scripts and styles also
# lose the block comments that start a line.
function(slim file extension)
    if(NOT extension MATCHES "^\\.(css|html|js)$")
        file(COPY_FILE "${file}" "${scratch}")
        return()
    endif()
    file(READ "${file}" text)
    set(text "\n${text}")
    if(NOT extension STREQUAL ".html")
        string(REGEX REPLACE "\n[ \t]*/\\*[^*]*\\*+([^/*][^*]*\\*+)*/" "\n" text "${text}")
    endif()
    string(REGEX REPLACE "\n[ \t\n]+" "\n" text "${text}")
    string(SUBSTRING "${text}" 1 -1 text)
    file(WRITE "${scratch}" "${text}")
endfunction()

function(gzip_as_hex result)
    file(ARCHIVE_CREATE OUTPUT "${scratch}.gz" PATHS "${scratch}"
         FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    # A header of our own has no time stamp, so that the same files give the same binary.
    file(READ "${scratch}.gz" stream OFFSET 10 HEX)
    set(${result} "1f8b0800000000000203${stream}" PARENT_SCOPE)
endfunction()

# With a zero after the last byte, which also keeps an empty file's array legal.
function(append_array declaration hex)
    string(REGEX REPLACE "(................................)" "\\1\n" bytes "${hex}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
    file(APPEND "${OUTPUT}.new" "${declaration}[] = {\n${bytes}0};\n")
endfunction()

if(NOT EXISTS "${FOLDER}/index.html")
    message(FATAL_ERROR "${FOLDER}/index.html is missing")
endif()
file(READ "${OUTPUT}.files" files)
string(STRIP "${files}" files)
file(WRITE "${OUTPUT}.new" "/* Made by EmbedFiles.cmake. */\n#include \"net/http/assets.h\"\n")

set(table "")
set(hashes "")
foreach(file IN LISTS files)
    file(RELATIVE_PATH path "${FOLDER}" "${file}")
    get_filename_component(extension "${file}" LAST_EXT)
    slim("${file}" "${extension}")
    file(READ "${scratch}" plain HEX)
    file(SHA256 "${scratch}" hash)
    string(APPEND hashes "${path} ${hash}\n")
    if(path STREQUAL "index.html")
        append_array("const unsigned char assets_page" "${plain}")
        continue()
    endif()

    set(type "${type${extension}}")
    if(NOT type)
        set(type "application/octet-stream")
    endif()
    string(SUBSTRING "${hash}" 0 8 etag)
    string(SHA1 name "${path}")
    append_array("static const unsigned char plain_${name}" "${plain}")
    string(APPEND table "{\"/${path}\", \"${type}\", \"${etag}\",\n"
                        " {plain_${name}, sizeof plain_${name} - 1},\n")

    gzip_as_hex(gzip)
    string(LENGTH "${plain}" plain_digits)
    string(LENGTH "${gzip}" gzip_digits)
    math(EXPR bytes_saved "(${plain_digits} - ${gzip_digits}) / 2")
    # Less would not pay for the two headers that announce it.
    if(bytes_saved GREATER 50)
        append_array("static const unsigned char gzip_${name}" "${gzip}")
        string(APPEND table " {gzip_${name}, sizeof gzip_${name} - 1}},\n")
    else()
        string(APPEND table " {0}},\n")
    endif()
endforeach()

string(SHA256 hash "${hashes}")
string(SUBSTRING "${hash}" 0 8 hash)
file(APPEND "${OUTPUT}.new" "const struct asset assets[] = {\n${table}{0}};\n"
                            "const char assets_version[] = \"${VERSION}+${hash}\";\n")
file(REMOVE "${scratch}" "${scratch}.gz")
file(RENAME "${OUTPUT}.new" "${OUTPUT}")
