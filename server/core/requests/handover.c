/* Moving a seat to another device: by its owner's key, or by a claim when the owner's token is
 * lost. */
#include "core/requests/request.h"

#include "core/engine/play.h"
#include "core/limits.h"

struct refusal on_offer(struct request *request)
{
    struct seat *seat;
    TRY(request_own_seat(request, &seat));

    char key[SECRET_LENGTH + 1];
    seat->offer = request_draw_secret(request, key);
    seat->offer_until = request->tick->clock.now + OFFER_LIFE;
    tick_must_save(request->room);

    struct writer *out = send_begin(request->tick, "offer");
    write_int(out, "seat", seat->number);
    write_text(out, "key", key);
    write_int(out, "expires_in", OFFER_LIFE / SECOND);
    send_client(request->tick, request->client);
    return ACCEPTED;
}

struct refusal on_redeem(struct request *request)
{
    const json_t *key = json_object_get(request->body, "key");
    if (!json_is_string(key))
        return refuse("bad_request", "\"key\" must be text.");

    struct digest hash = digest_of(json_string_value(key), json_string_length(key));
    FOR_EACH_SEAT (seat, request->model) {
        if (seat->offer_until > request->tick->clock.now && digest_equal(&seat->offer, &hash)) {
            request_ensure_token(request);
            request->tick->cause.target = seat->number;
            play_hand_over(request->tick, request->room, seat, *request->device, request->client);
            return ACCEPTED;
        }
    }
    return refuse("bad_key", "That link has been used or has expired. Make a new one.");
}

static bool claimed_by_sender(const struct request *request, const struct seat *seat)
{
    return seat->live.claimed && client_is(request->client, &seat->live.claimant);
}

struct refusal on_claim(struct request *request)
{
    struct seat *seat;
    TRY(request_any_seat(request, &seat));
    if (!seat_is_person(seat) || seat->live.online)
        return refuse("seat_online", "That seat is in use.");
    /* Replacing the claim would let a stranger slip in just before it is approved. */
    if (seat->live.claimed && !claimed_by_sender(request, seat))
        return refuse("busy", "Someone else is asking for that seat.");

    request_ensure_token(request);
    seat->live.claimed = true;
    seat->live.claimant = *request->device;
    send_welcome(request->tick, request->client, true);
    tick_must_show(request->room);
    return ACCEPTED;
}

static struct refusal claimed_seat(struct request *request, struct seat **seat)
{
    TRY(request_any_seat(request, seat));
    if (!(*seat)->live.claimed)
        return refuse("nothing_asked", "Nobody is asking for that seat.");
    return ACCEPTED;
}

struct refusal on_approve(struct request *request)
{
    struct seat *seat;
    TRY(claimed_seat(request, &seat));
    if (claimed_by_sender(request, seat))
        return refuse("not_your_seat", "Another player has to approve your claim.");
    play_hand_over(request->tick, request->room, seat, seat->live.claimant, NULL);
    return ACCEPTED;
}

struct refusal on_deny(struct request *request)
{
    struct seat *seat;
    TRY(claimed_seat(request, &seat));
    if (!claimed_by_sender(request, seat) && !client_first_seat(request->client))
        return refuse("not_seated", "Only a seated player can turn a claim down.");
    seat->live.claimed = false;
    tick_must_show(request->room);
    return ACCEPTED;
}
