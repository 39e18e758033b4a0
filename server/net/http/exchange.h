/* One HTTP request and its answer. Private to net. */
#pragma once

#include "net/http/assets.h"
#include "net/http/cookie.h"
#include "net/http/route.h"
#include "net/transport/connection.h"

enum method { METHOD_GET, METHOD_HEAD, METHOD_POST, METHOD_OTHER };

enum { PATH_SIZE = 256 };

struct exchange {
    struct net *net;
    struct connection *connection;
    int64_t now;
    enum method method;
    char path[PATH_SIZE]; /* cut short if it was longer */
    struct route route;
    struct quota *quota;              /* of the client behind any trusted proxies */
    char set_cookie[SET_COOKIE_SIZE]; /* a line for the answer, or empty */
    bool failed;                      /* the answer could not be written */
};

struct response {
    int status;
    const char *type;
    struct bytes body;
    const char *etag; /* with one, a 200 may become a 304; without, it is never stored */
    bool immutable;   /* its address changes with its content, so it is kept for good */
    bool gzipped;
    const char *headers; /* any more, each with its CRLF */
};

#define TEXT_TYPE "text/plain; charset=utf-8"
#define JSON_TYPE "application/json"

/* Both need the request's headers, which libwebsockets keeps until the answer is complete. */
struct exchange exchange_begin(struct connection *connection);
struct address exchange_client(const struct connection *connection);
void exchange_end(struct exchange *exchange);

/* Copies a header into `text` and returns that: empty if the header is missing or does not fit. */
const char *exchange_header(const struct connection *connection, enum lws_token_indexes name,
                            char *text, size_t size);
/* The same for one that the library does not know. `name` is in lower case, with its colon. */
const char *exchange_custom_header(const struct connection *connection, const char *name,
                                   char *text, size_t size);
bool exchange_has_header(const struct connection *connection, enum lws_token_indexes name);

/* Whether the client reached us, or a trusted proxy, by https. */
bool exchange_is_secure(const struct exchange *exchange);

/* Refuses a request that a page of another site made. */
struct refusal exchange_check_origin(const struct exchange *exchange);

/* Looks up the route's code, within the limit on wrong guesses. */
struct refusal exchange_find_room(struct exchange *exchange, struct room_info *room);

/* Whether the client has an allowance left, and spending one. */
bool exchange_allows(const struct exchange *exchange, const struct bucket *bucket,
                     struct rate rate);
void exchange_spend(const struct exchange *exchange, struct bucket *bucket, struct rate rate);

/* Answers `Expect: 100-continue`. */
void exchange_invite_body(struct exchange *exchange);

void exchange_respond(struct exchange *exchange, struct response response);
void exchange_respond_text(struct exchange *exchange, int status, const char *text);

/* With the status that suits the code: as JSON to programs, and as text to people. */
void exchange_refuse(struct exchange *exchange, struct refusal refusal);
void exchange_refuse_as(struct exchange *exchange, int status, const char *headers,
                        struct refusal refusal);
