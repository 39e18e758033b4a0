#include "core/hub/inbox.h"

#include <stdlib.h>
#include <string.h>

#include "core/requests/dispatch.h"

size_t letter_size(size_t length)
{
    return sizeof(struct letter) + length;
}

void inbox_add(struct inbox *inbox, struct client *client, const char *text, size_t length)
{
    struct letter *letter = memory_resize(NULL, letter_size(length));
    *letter = (struct letter){.client = client, .length = length};
    if (length)
        memcpy(letter->text, text, length);
    client->references++;
    client->unanswered_bytes += letter_size(length);

    inbox->letters =
        memory_grow(inbox->letters, inbox->count, &inbox->capacity, sizeof(struct letter *));
    inbox->letters[inbox->count++] = letter;
    inbox->has_news = true;
}

static bool must_wait(const struct inbox *inbox, const struct letter *letter)
{
    const struct client *client = letter->client;
    return client->session.awaiting_job || client->held_in_pass == inbox->pass ||
           (letter->needs_worker && client->room->table.watch.coaching);
}

void inbox_answer(struct inbox *inbox, struct turn *turn)
{
    inbox->pass++;
    inbox->has_news = false;
    for (size_t i = 0; i < inbox->count; i++) {
        struct letter *letter = inbox->letters[i];
        if (!must_wait(inbox, letter)) {
            letter->before = letter->client->session;
            letter->answered = dispatch_request(turn, letter->client, letter->text, letter->length);
            letter->needs_worker = !letter->answered;
        }
        if (!letter->answered)
            letter->client->held_in_pass = inbox->pass;
    }
}

void inbox_undo(struct inbox *inbox)
{
    for (size_t i = inbox->count; i-- > 0;) {
        struct letter *letter = inbox->letters[i];
        if (letter->answered)
            letter->client->session = letter->before;
        letter->answered = false;
    }
}

void inbox_sweep(struct inbox *inbox, bool all, void release(void *context, struct client *client),
                 void *context)
{
    size_t kept = 0;
    for (size_t i = 0; i < inbox->count; i++) {
        struct letter *letter = inbox->letters[i];
        if (!letter->answered && !all) {
            inbox->letters[kept++] = letter;
            continue;
        }
        letter->client->unanswered_bytes -= letter_size(letter->length);
        release(context, letter->client);
        free(letter);
    }
    inbox->count = kept;
}
