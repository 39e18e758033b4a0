#include "play.h"

#include <limits.h>

#include "base/duration.h"
#include "base/memory.h"
#include "latency.h"
#include "system.h"

/* About the number of moves in a round of two. */
enum { STAGGER_SPAN = 24 };

/* The run under way. Rooms take turns through `waiting`, so all get the same share of moves. */
static struct run {
    const struct plan *plan;
    const struct protocol *protocol;
    struct link waiting;
    int busy_rooms;
    int64_t started_at;
    int64_t heard_at;
    int64_t moves;
    int64_t rounds;
    int64_t deliveries;
    int64_t bytes;
    struct latency latency;
} run;

static bool is_move(enum event_kind kind)
{
    return kind == EVENT_ROLLED || kind == EVENT_PULLED;
}

static bool round_is_over(const struct room *room)
{
    return room->boards[0].status == BOARD_ENDED && room->boards[1].status == BOARD_ENDED;
}

static void expect(struct room *room, struct event event)
{
    room->expected[room->expected_count++] = event;
    room->undelivered += room->member_count;
}

static void begin_request(struct room *room, struct event answer)
{
    for (int i = 0; i < room->member_count; i++)
        room->members[i].events_seen = 0;
    room->expected_count = 0;
    room->move_known = false;
    expect(room, answer);
}

/* The players alternate while both can, and always take the first pull on offer. */
static void make_move(struct room *room, int64_t due_at)
{
    int seat = room->boards[room->mover].status == BOARD_ENDED ? !room->mover : room->mover;
    const struct board *board = &room->boards[seat];
    room->mover = !seat;
    room->due_at = due_at;
    room->moves_left--;
    run.moves++;

    if (board->status == BOARD_ROLL) {
        begin_request(room, (struct event){EVENT_ROLLED, seat, {.pins = board->pins}});
        run.protocol->roll(&room->members[seat]);
    } else {
        unsigned left = board->pins & ~board->first_move;
        begin_request(room, (struct event){EVENT_PULLED, seat, {.pins = left}});
        run.protocol->pull(&room->members[seat], board->first_move);
    }
}

static void ask_again(struct room *room)
{
    begin_request(room, (struct event){.kind = room->asked_again ? EVENT_DEALT : EVENT_ASKED});
    run.protocol->again(&room->members[room->asked_again]);
    room->asked_again = true;
}

static void start_round(struct room *room)
{
    room->boards[0] = room->boards[1] = FULL_BOARD;
    room->mover = 0;
    room->asked_again = false;
    room->round++;
    room->rounds_left--;
    run.rounds++;
}

static void line_up(struct room *room)
{
    if (room->moves_left > 0 && room->rounds_left > 0)
        list_append(&run.waiting, &room->waiting);
}

/* Everyone has heard the answer to the room's request. */
static void finish_request(struct room *room)
{
    run.heard_at = now_ns();
    if (run.plan->tape)
        fputc('\n', run.plan->tape);
    if (is_move(room->expected[0].kind))
        latency_add(&run.latency, run.heard_at - room->due_at);
    if (room->expected[0].kind == EVENT_DEALT)
        start_round(room);

    if (round_is_over(room)) {
        ask_again(room);
    } else {
        run.busy_rooms--;
        line_up(room);
    }
}

/* The first copy of a move tells us the dice; the other copies must agree with it. */
static void check_move(struct room *room, struct event event)
{
    struct event *expected = &room->expected[0];
    if (event.seat != expected->seat || event.board.pins != expected->board.pins)
        fail("room %d was told of a move that it did not make", room->number);
    if (!room->move_known) {
        room->move_known = true;
        expected->board = room->boards[event.seat] = event.board;
        if (round_is_over(room) && run.protocol->announces_end)
            expect(room, (struct event){.kind = EVENT_OVER});
    }
    if (event.board.status != expected->board.status ||
        event.board.first_move != expected->board.first_move)
        fail("the members of room %d were told of different boards", room->number);
}

void play_receive(struct member *member, struct event event, struct span message)
{
    struct room *room = member->room;
    bool awaited = room->undelivered > 0 && member->events_seen < room->expected_count &&
                   room->expected[member->events_seen].kind == event.kind;
    if (!awaited) {
        if (is_move(event.kind))
            fail("room %d heard a move twice or out of turn", room->number);
        return; /* a state that only says who is online */
    }

    if (is_move(event.kind))
        check_move(room, event);
    if (run.plan->tape && member->index == 0)
        fprintf(run.plan->tape, "%.*s\n", SPAN_ARGUMENTS(message));
    member->events_seen++;
    run.deliveries++;
    run.bytes += (int64_t)message.length;
    if (--room->undelivered == 0)
        finish_request(room);
}

/* A paced move is timed from its place in the schedule, so a stall counts against every move that
 * it held up. */
static int64_t next_due(int64_t now)
{
    if (run.plan->rate == 0)
        return now;
    return run.started_at + (int64_t)((double)run.moves * NS_PER_SECOND / run.plan->rate);
}

/* Returns when the next move is due, or NEVER if that depends on the server. */
static int64_t make_due_moves(int64_t ends_at)
{
    while (list_linked(&run.waiting) && (!run.plan->window || run.busy_rooms < run.plan->window)) {
        int64_t now = now_ns();
        int64_t due_at = next_due(now);
        if (due_at >= ends_at)
            return NEVER;
        if (due_at > now)
            return due_at;
        struct room *room = CONTAINER_OF(run.waiting.next, struct room, waiting);
        list_remove(&room->waiting);
        if (run.busy_rooms++ == 0)
            run.heard_at = now;
        make_move(room, due_at);
    }
    return NEVER;
}

static _Noreturn void fail_for_loss(const struct rooms *rooms)
{
    int lost = 0;
    for (size_t i = 0; i < rooms->count; i++)
        lost += rooms->all[i]->undelivered;
    fail("events lost: %d, in %d rooms, after %lld moves", lost, run.busy_rooms,
         (long long)run.moves);
}

void play(struct rooms *rooms, const struct plan *plan, struct writer *report)
{
    run = (struct run){.plan = plan, .protocol = rooms->protocol, .started_at = now_ns()};
    list_init(&run.waiting);
    for (size_t i = 0; i < plan->room_count; i++) {
        struct room *room = rooms->all[plan->first_room + i];
        room->moves_left = plan->stagger ? plan->stagger + room->number % STAGGER_SPAN : INT_MAX;
        room->rounds_left = plan->rounds ? plan->rounds : INT_MAX;
        line_up(room);
    }

    int64_t ends_at =
        plan->seconds > 0 ? run.started_at + (int64_t)(plan->seconds * NS_PER_SECOND) : NEVER;
    for (;;) {
        int64_t due_at = make_due_moves(ends_at);
        if (run.busy_rooms == 0 && due_at == NEVER)
            break;
        int64_t gives_up_at = run.busy_rooms > 0 ? run.heard_at + rooms->patience : NEVER;
        if (now_ns() > gives_up_at)
            fail_for_loss(rooms);
        sockets_serve(earlier(due_at, gives_up_at));
    }
    while (list_linked(&run.waiting))
        list_remove(run.waiting.next);
    run.plan = NULL;

    write_int(report, "moves", run.moves);
    write_int(report, "rounds", run.rounds);
    write_int(report, "deliveries", run.deliveries);
    write_int(report, "bytes", run.bytes);
    write_text(report, "code", rooms->all[plan->first_room]->code);
    latency_report(&run.latency, report);
}
