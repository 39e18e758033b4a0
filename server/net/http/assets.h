/* The files of client/, which cmake/EmbedFiles.cmake turns into C at build time. */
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
    struct bytes gzip; /* empty where compression gains nothing */
};

/* Ends with an entry whose path is NULL. */
extern const struct asset assets[];

/* index.html, with its placeholders and a terminator. */
extern const unsigned char assets_page[];

/* The project's version and a hash of all the files, such as "1.0.0+5d41402a". */
extern const char assets_version[];
