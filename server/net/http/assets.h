/* The files of client/, which cmake/EmbedFiles.cmake bundles and turns into C at build time. */
#pragma once

#include <stddef.h>

struct bytes {
    const void *data;
    size_t size;
};

struct asset {
    const char *path; /* "/js/main.js" */
    const char *type;
    const char *etag;
    struct bytes plain;
    struct bytes gzip; /* empty unless it is text */
};

/* Ends with an entry whose path is NULL. */
extern const struct asset assets[];

/* Every asset is also served under this folder, which is named by the hash of them all. */
extern const char assets_folder[]; /* "/static/5d41402abc4b" */

/* The directives of a content security policy that allow the script and style in index.html. */
extern const char assets_inline_policy[];

/* index.html, with its placeholders and a terminator. */
extern const unsigned char assets_page[];

/* The project's version and a hash of all the files, such as "1.0.0+5d41402abc4b". */
extern const char assets_version[];
