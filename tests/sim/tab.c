#include "sim/tab.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/json.h"
#include "sim/rules.h"
#include "sim/world.h"

static void trace_traffic(const struct world *world, const struct tab *tab, const char *arrow,
                          const char *text)
{
    trace(world, "room %d tab %d %s %s", (int)(tab->party - world->parties),
          (int)(tab - tab->party->tabs), arrow, text);
}

/* Sending */

const char *tab_open(struct world *world, struct tab *tab)
{
    uint64_t code = tab->watch_only ? tab->party->watch_code : tab->party->code;
    struct refusal refusal =
        hub_connect(world->hub, code, tab, &(struct caller){0}, world->now, &tab->client);
    trace_traffic(world, tab, "connects", refused(refusal) ? refusal.code : "");
    if (refused(refusal)) {
        tab->client = NULL;
        return refusal.code;
    }
    json_t *hello =
        json_pack("{ss ss*}", "type", "hello", "token", *tab->token ? tab->token : NULL);
    tab_send(world, tab, hello, false);
    return NULL;
}

void tab_close(struct world *world, struct tab *tab)
{
    if (!tab->client)
        return;
    trace_traffic(world, tab, "closes", "");
    hub_disconnect(world->hub, tab->client);
    json_decref(tab->seats);
    json_decref(tab->view);
    json_decref(tab->last_request);
    tab->client = NULL;
    tab->seats = tab->view = tab->last_request = NULL;
    tab->pending_count = 0;
}

static void send_text(struct world *world, struct tab *tab, const char *text, const char *type,
                      bool must_be_refused)
{
    static const char ping[] = "{\"type\":\"ping\"}";
    trace_traffic(world, tab, ">", text);
    /* As the real server does with a client that sends faster than it is answered. */
    if (tab->pending_count == MAX_PENDING ||
        !hub_receive(world->hub, tab->client, text, strlen(text)) ||
        !hub_receive(world->hub, tab->client, ping, sizeof ping - 1)) {
        tab_close(world, tab);
        return;
    }
    struct pending *pending = &tab->pending[tab->pending_count++];
    *pending = (struct pending){.must_be_refused = must_be_refused};
    snprintf(pending->type, sizeof pending->type, "%s", type);
}

void tab_send(struct world *world, struct tab *tab, json_t *request, bool must_be_refused)
{
    if (tab->client) {
        char *text = json_dumps(request, JSON_COMPACT);
        send_text(world, tab, text, text_at(request, "type"), must_be_refused);
        free(text);
    }
    json_decref(request);
}

void tab_send_rubbish(struct world *world, struct tab *tab, const char *text)
{
    send_text(world, tab, text, "rubbish", true);
}

/* Answers */

static const struct answer {
    const char *request, *type;
    bool only_on_request; /* as against a broadcast, which another's request may cause too */
} answers[] = {
    {"hello", "welcome", false}, {"sit", "welcome", false},    {"leave", "welcome", false},
    {"claim", "welcome", false}, {"redeem", "welcome", false}, {"roll", "rolled", false},
    {"pull", "pulled", false},   {"place", "placed", false},   {"react", "reacted", false},
    {"offer", "offer", true},    {"hint", "hint", true},       {"history", "history", true},
    {"review", "review", true},
};

static const char *answer_to(const char *request)
{
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        if (strcmp(answers[i].request, request) == 0)
            return answers[i].type;
    return "state";
}

static bool comes_only_on_request(const char *type)
{
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        if (strcmp(answers[i].type, type) == 0)
            return answers[i].only_on_request;
    return strcmp(type, "error") == 0 || strcmp(type, "pong") == 0;
}

static void finish_request(struct world *world, struct tab *tab)
{
    const struct pending *oldest = &tab->pending[0];
    require(world, oldest->refused || oldest->answered, "every request is answered, in order");
    require(world, oldest->refused || !oldest->must_be_refused, "a bad request is refused");
    if (!oldest->refused) {
        char name[TYPE_SIZE + 16];
        snprintf(name, sizeof name, "accepted %s", oldest->type);
        tally(world, name);
    }
    memmove(tab->pending, tab->pending + 1, (size_t)--tab->pending_count * sizeof *oldest);
}

static void note_refusal(struct world *world, struct tab *tab, const json_t *error)
{
    require(world, !tab->pending[0].refused, "a request is refused at most once");
    require(world,
            !says(error, "code", "storage_failed") || world->writes_fail || world->reads_fail,
            "play resumes when the store does");
    tab->pending[0].refused = true;
    tab->refusals++;
    char name[64];
    snprintf(name, sizeof name, "refused %s", text_at(error, "code"));
    tally(world, name);
}

static void match_to_request(struct world *world, struct tab *tab, const json_t *message)
{
    const char *type = text_at(message, "type");
    struct pending *oldest = &tab->pending[0];
    bool expected = tab->pending_count > 0 && strcmp(type, answer_to(oldest->type)) == 0;

    if (comes_only_on_request(type)) {
        require(world, tab->pending_count > 0, "no answer comes without a request");
        if (strcmp(type, "pong") == 0)
            finish_request(world, tab);
        else if (strcmp(type, "error") == 0)
            note_refusal(world, tab, message);
        else
            require(world, expected && !oldest->answered && !oldest->refused,
                    "a request is answered once, in order");
    }
    if (expected)
        oldest->answered = true;
}

/* The view */

static void take_welcome(struct world *world, struct tab *tab, const json_t *welcome)
{
    json_decref(tab->seats);
    tab->seats = json_incref(json_object_get(welcome, "seats"));
    bool has_token = flag_at(welcome, "token");
    if (has_token)
        snprintf(tab->token, sizeof tab->token, "%s", text_at(welcome, "token"));
    for (size_t i = 0; i < json_array_size(tab->seats); i++) {
        char seat[24];
        snprintf(seat, sizeof seat, "%d", (int)json_integer_value(json_array_get(tab->seats, i)));
        json_object_set_new(tab->party->tokens, seat, json_string(tab->token));
    }
    require(world, !tab->watch_only || (!has_token && json_array_size(tab->seats) == 0),
            "a watch code never sits");
}

/* What a page does with an event: a new view, which shares the parts that stay. */
static json_t *with_event(json_t *view, const json_t *event)
{
    json_t *next = json_copy(view);
    json_object_set_new(next, "started", json_true());
    if (says(event, "type", "placed")) {
        json_object_set(next, "view", json_object_get(event, "view"));
        return next;
    }
    json_t *boards = json_copy(boards_of(view));
    for (size_t i = 0; i < json_array_size(boards); i++)
        if (number_at(json_array_get(boards, i), "seat") == number_at(event, "seat"))
            json_array_set(boards, i, json_object_get(event, "board"));
    json_object_set_new(next, "view", json_pack("{so}", "boards", boards));
    return next;
}

static void show(struct world *world, struct tab *tab, json_t *view)
{
    check_view(world, tab->party, view);
    if (tab->view)
        check_change(world, tab->view, view);
    else if (tab->party->shown)
        check_progress(world, tab->party->shown, view);
    json_decref(tab->view);
    tab->view = view;
}

void tab_receive(struct world *world, struct tab *tab, const struct message *message)
{
    require(world, tab->client, "nothing is sent to a closed socket");
    trace_traffic(world, tab, "<", message->text);
    json_t *json = json_loadb(message->text, message->length, JSON_REJECT_DUPLICATES, NULL);
    require(world, json_is_object(json), "every message is a JSON object");
    match_to_request(world, tab, json);

    if (says(json, "type", "welcome")) {
        take_welcome(world, tab, json);
    } else if (says(json, "type", "offer")) {
        snprintf(tab->key, sizeof tab->key, "%s", text_at(json, "key"));
    } else if (says(json, "type", "state")) {
        show(world, tab, json_incref(json));
    } else if (says(json, "type", "rolled") || says(json, "type", "pulled") ||
               says(json, "type", "placed")) {
        require(world, tab->view, "no event comes before the first state");
        check_event(world, tab->view, json);
        show(world, tab, with_event(tab->view, json));
        tab->party->used_at = world->now;
    } else if (says(json, "type", "history") || says(json, "type", "review")) {
        check_past(world, tab->party, json);
    }
    check_secrets(world, tab, message->text);
    json_decref(json);
}
