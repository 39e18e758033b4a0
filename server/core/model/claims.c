#include "core/model/claims.h"

#include <assert.h>

#include "base/array.h"
#include "core/limits.h"
#include "core/model/losses.h"

/* Easy to say over the telephone, and much the same in every language of the page. */
static const char *const WORDS[] = {
    "banjo", "cactus", "cobra", "gorilla", "hotel", "judo",  "kayak", "kiwi",
    "koala", "laser",  "mango", "panda",   "piano", "pizza", "puma",  "radio",
    "robot", "safari", "salsa", "sofa",    "tango", "taxi",  "yoga",  "zebra",
};

static_assert(COUNT_OF(WORDS) > MAX_CLAIMS_ON_A_SEAT, "each claim on a seat has a word of its own");

struct claim *claim_of(const struct people *people, int seat, int device)
{
    FOR_EACH (claim, people->claims, people->claim_count)
        if (claim->seat == seat && claim->device == device)
            return claim;
    return NULL;
}

int claims_on(const struct people *people, int seat)
{
    int count = 0;
    FOR_EACH (claim, people->claims, people->claim_count)
        count += claim->seat == seat;
    return count;
}

static bool word_taken(const struct people *people, int seat, const char *word)
{
    FOR_EACH (claim, people->claims, people->claim_count)
        if (claim->seat == seat && claim->word == word)
            return true;
    return false;
}

const char *claim_draw_word(const struct people *people, int seat, struct rng *rng)
{
    const char *word;
    do
        word = WORDS[rng_below(rng, COUNT_OF(WORDS))];
    while (word_taken(people, seat, word));
    return word;
}

struct rank claim_rank(struct people *people, const struct seat *seat, int approver)
{
    struct rank earliest = approver == NO_DEVICE ? (struct rank){people->next_seat - 1, 0}
                                                 : people_rank_of(people, approver);
    if (approver != NO_DEVICE && rank_before(earliest, seat->rank))
        return seat->rank;
    return (struct rank){earliest.seat, ++roster_edit(&people->roster)->last_step};
}

static int seats_of_owner(const struct people *people, int number)
{
    int owner = people_seat(people, number)->device;
    int count = 0;
    FOR_EACH_SEAT (seat, people)
        count += seat_held_by(seat, owner);
    return count;
}

/* Between rivals, being first says nothing about who is right. */
static bool needs_approval(const struct people *people, const struct claim *claim)
{
    return people->locked || people_anyone_online(people) || claims_on(people, claim->seat) > 1 ||
           !losses_have_space(people, seats_of_owner(people, claim->seat), NO_RANK);
}

bool claims_time(struct people *people, struct clock clock)
{
    bool changed = false;
    FOR_EACH (claim, people->claims, people->claim_count) {
        bool waits = !needs_approval(people, claim);
        if (waits != (claim->granted_at != 0)) {
            claim->granted_at = waits ? clock.now + CLAIM_WAIT : 0;
            changed = true;
        }
    }
    return changed;
}
