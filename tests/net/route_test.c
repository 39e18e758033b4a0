#include "net/http/route.h"

#include "base/memory.h"
#include "support/check.h"

TEST(each_path_has_its_route)
{
    static const struct {
        const char *path;
        enum route_kind kind;
        bool has_code;
    } cases[] = {
        {"/", ROUTE_HOME, false},
        {"/index.html", ROUTE_HOME, false},
        {"/healthz", ROUTE_HEALTH, false},
        {"/r/7QK2M9XW4TBD", ROUTE_ROOM_PAGE, true},
        {"/r/7QK2M9XW4TBD/", ROUTE_MANGLED_LINK, true},
        {"/r/7QK2M9XW4TBD/ws", ROUTE_ROOM_SOCKET, true},
        {"/r/", ROUTE_ROOM_PAGE, false},
        {"/r/nope", ROUTE_ROOM_PAGE, false},
        {"/r/nope/ws", ROUTE_ROOM_SOCKET, false},
        {"/r/7QK2M9XW4TBD7QK2M9XW4TBD7QK2M9XW4TBD7QK2M9XW4TBD7QK2", ROUTE_ROOM_PAGE, false},
        {"/r/7QK2M9XW4TBD/ws/more", ROUTE_MANGLED_LINK, true},
        {"/api/rooms", ROUTE_NEW_ROOM, false},
        {"/api/rooms/7QK2M9XW4TBD", ROUTE_ROOM_INFO, true},
        {"/api/rooms/7QK2M9XW4TBD/more", ROUTE_UNKNOWN_API, false},
        {"/api/roomsy", ROUTE_UNKNOWN_API, false},
        {"/api/qr", ROUTE_QR, false},
        {"/manifest.webmanifest", ROUTE_ASSET, false},
        {"/favicon-96.png", ROUTE_ASSET, false},
        {"/art/7QK2M9XW4TBD", ROUTE_ASSET, false},
        {"/7QK2M9XW4TBD0", ROUTE_ASSET, false},
        {"/js/main.js", ROUTE_ASSET, false},
        {"", ROUTE_ASSET, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct route route = route_parse(cases[i].path);
        assert_int_equal(route.kind, cases[i].kind);
        assert_int_equal(route.has_code, cases[i].has_code);
    }
}

TEST(a_code_is_read_as_people_type_it)
{
    struct route route = route_parse("/r/oooo-OOOO ool z/ws");
    assert_true(route.has_code);
    assert_int_equal(route.code, 32 + 31);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_path_has_its_route),
        cmocka_unit_test(a_code_is_read_as_people_type_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
