#include "net/http/api.h"

#include <stdlib.h>
#include <string.h>

#include "base/digest.h"
#include "base/json_input.h"
#include "base/memory.h"
#include "base/writer.h"
#include "core/model/code.h"
#include "core/push_port.h"
#include "net/http/deferral.h"
#include "net/http/device.h"
#include "net/http/qr.h"

static struct refusal read_body(const struct exchange *exchange, json_t **request)
{
    const struct pieces *body = &exchange->connection->input;
    struct refusal refusal = exchange_check_origin(exchange);
    return refused(refusal) ? refusal : input_parse(body->text, body->length, request);
}

void api_answer(struct exchange *exchange, int status, api_handler *handle)
{
    json_t *request = NULL;
    struct writer out = {0};
    write_object(&out, NULL);
    struct refusal refusal =
        exchange->method == METHOD_POST ? read_body(exchange, &request) : ACCEPTED;
    if (!refused(refusal))
        refusal = handle(exchange, request, &out);
    write_object_end(&out);

    if (refused(refusal))
        exchange_refuse(exchange, refusal);
    else if (!exchange_is_deferred(exchange))
        exchange_respond(exchange, (struct response){
                                       .status = status,
                                       .type = JSON_TYPE,
                                       .body = {out.text, out.length},
                                   });
    writer_free(&out);
    json_decref(request);
}

/* By their hashes, so that the time tells nothing of the password's length either. */
static bool same_secret(const char *a, const char *b)
{
    struct digest first = digest_of(a, strlen(a)), second = digest_of(b, strlen(b));
    return digest_equal(&first, &second);
}

static struct refusal check_password(struct exchange *exchange, const json_t *request)
{
    const char *expected = exchange->net->config->create_password;
    if (!expected)
        return ACCEPTED;
    const json_t *member = input_optional(request, "password");
    const char *given = json_string_value(member);
    if (member && !given)
        return refuse("bad_request", "\"password\" must be text.");
    if (!given || !*given)
        return refuse("password_required", "This server needs a password to open a room.");

    struct bucket *guesses = &exchange->quota->wrong_passwords;
    if (!exchange_allows(exchange, guesses, WRONG_PASSWORD_RATE))
        return refuse("rate_limited", "Too many wrong passwords. Wait a minute and try again.");
    if (same_secret(given, expected))
        return ACCEPTED;
    exchange_spend(exchange, guesses, WRONG_PASSWORD_RATE);
    return refuse("wrong_password", "That is not the password.");
}

/* A room that waits for the tick's commit. */
struct opening {
    struct deferral deferral;
    struct new_room room;
    bool sets_cookie;
    struct device_secret opener;
};

static struct new_room *room_of(const struct deferral *deferral)
{
    return &CONTAINER_OF(deferral, struct opening, deferral)->room;
}

static bool is_saved(const struct deferral *deferral)
{
    return room_of(deferral)->done;
}

static struct refusal write_codes(struct exchange *exchange, const json_t *request,
                                  struct writer *out)
{
    (void)request;
    const struct new_room *room = room_of(exchange->connection->deferral);
    TRY(room->refusal);
    code_write(out, "code", room->code);
    code_write(out, "watch_code", room->watch_code);
    return ACCEPTED;
}

static void announce_room(struct deferral *deferral, struct exchange *exchange)
{
    const struct opening *opening = CONTAINER_OF(deferral, struct opening, deferral);
    if (opening->sets_cookie)
        device_set_cookie(exchange, &opening->opener);
    api_answer(exchange, 201, write_codes);
}

static void release_opening(struct deferral *deferral)
{
    hub_cancel_room(room_of(deferral));
    free(CONTAINER_OF(deferral, struct opening, deferral));
}

static struct refusal new_room(struct exchange *exchange, const json_t *request, struct writer *out)
{
    (void)out;
    TRY(check_password(exchange, request));
    struct bucket *rooms = &exchange->quota->new_rooms;
    if (!exchange_allows(exchange, rooms, NEW_ROOM_RATE))
        return refuse("rate_limited",
                      "Too many new rooms from your address. Wait a minute and try again.");

    struct opening *opening = memory_new(sizeof *opening);
    opening->deferral = (struct deferral){is_saved, announce_room, release_opening};
    opening->sets_cookie = !refused(device_check_site(exchange));
    opening->opener = device_find_or_make(exchange);
    const struct caller caller = device_caller(exchange, &opening->opener);
    struct refusal refusal = hub_create_room(exchange->net->hub, request, &caller, &opening->room);
    if (refused(refusal)) {
        free(opening);
        return refusal;
    }
    exchange_spend(exchange, rooms, NEW_ROOM_RATE);
    exchange_defer(exchange, &opening->deferral);
    return ACCEPTED;
}

static struct refusal room_info(struct exchange *exchange, const json_t *request,
                                struct writer *out)
{
    (void)request;
    struct room_info room;
    struct refusal refusal = exchange_find_room(exchange, &room);
    if (refused(refusal))
        return refusal;
    write_text(out, "game", room.game);
    write_bool(out, "watch_only", room.watch_only);
    write_flag(out, "replaced", room.replaced);
    return ACCEPTED;
}

static void write_rows(struct writer *out, const struct qr *code)
{
    int size = qr_size(code);
    char *modules = memory_new((size_t)size + 1);
    write_array(out, "rows");
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++)
            modules[column] = qr_is_dark(code, row, column) ? '1' : '0';
        write_text(out, NULL, modules);
    }
    write_array_end(out);
    free(modules);
}

static struct refusal qr_rows(struct exchange *exchange, const json_t *request, struct writer *out)
{
    const char *text = json_string_value(json_object_get(request, "text"));
    if (!text || !*text)
        return refuse("bad_request", "\"text\" must be text, and not empty.");
    if (strlen(text) > MAX_QR_BYTES)
        return refuse("too_large", "A QR code can hold 512 bytes at most.");
    struct bucket *codes = &exchange->quota->qr_codes;
    if (!exchange_allows(exchange, codes, QR_RATE))
        return refuse("rate_limited", "Too many QR codes from your address. Wait a moment.");
    exchange_spend(exchange, codes, QR_RATE);

    struct qr *code = qr_create(text);
    if (!code)
        return refuse("busy", "The QR code could not be made. Please try again.");
    write_rows(out, code);
    qr_destroy(code);
    return ACCEPTED;
}

static struct refusal push_key(struct exchange *exchange, const json_t *request, struct writer *out)
{
    (void)request;
    const struct net_ports *ports = &exchange->net->ports;
    if (!ports->push_key)
        return PUSH_OFF;
    write_text(out, "key", ports->push_key(ports->self));
    return ACCEPTED;
}

/* A browser does not tell a page why a WebSocket was refused. This has the same check, in a request
 * whose answer the page can read. */
static struct refusal accept_origin(struct exchange *exchange, const json_t *request,
                                    struct writer *out)
{
    (void)exchange, (void)request, (void)out;
    return ACCEPTED;
}

void api_origin(struct exchange *exchange)
{
    api_answer(exchange, 200, accept_origin);
}

void api_new_room(struct exchange *exchange)
{
    api_answer(exchange, 201, new_room);
}

void api_room_info(struct exchange *exchange)
{
    api_answer(exchange, 200, room_info);
}

void api_qr(struct exchange *exchange)
{
    api_answer(exchange, 200, qr_rows);
}

void api_push_key(struct exchange *exchange)
{
    api_answer(exchange, 200, push_key);
}

void api_unknown(struct exchange *exchange)
{
    exchange_refuse(exchange, refuse("not_found", "The API has no such route."));
}
