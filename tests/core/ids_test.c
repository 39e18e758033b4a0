/* A request's `id` comes back on all that it causes on its own socket, and nowhere else. */
#include "core/plays.h"

TEST(a_refusal_can_be_told_from_another_persons_success)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = arrive(stage.code);
    struct peer *ben = arrive(stage.code);
    json_array_clear(ben->heard);
    post(ben, "{'type':'sit','name':'Ben','id':1}");
    ask(ana, "{'type':'sit','name':' ','id':1}");
    assert_string_equal(types_heard(ana), "state error");
    expect(ana->heard, "0.id", "missing");
    expect(ana->heard, "1.id", "1");
    assert_string_equal(types_heard(ben), "welcome state");
    expect(ben->heard, "0.id", "1");
    expect(ben->heard, "1.id", "1");
}

TEST(any_value_serves_on_any_request)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    must(ana, "{'type':'ping','id':{'a':[0.5,'\\\\']}}");
    expect(ana->heard, "0.id", "{'a':[0.5,'\\\\']}");
    must(ana, "{'type':'roll','seat':0,'id':false}");
    expect(ana->heard, "0.id", "false");
    refuses("unknown_type", ana, "{'type':'win','id':''}");
    expect(ana->heard, "0.id", "''");
}

TEST(an_id_waits_with_its_hint_and_stays_off_what_comes_meanwhile)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    stage.worker_paused = true;
    must(ana, "{'type':'hint','seat':0,'id':7}");
    must(ben, "{'type':'rename','seat':1,'name':'Bo','id':8}");
    stage.worker_paused = false;
    run_turns();
    assert_string_equal(types_heard(ana), "state hint state");
    expect(ana->heard, "0.id", "missing");
    expect(ana->heard, "1.id", "7");
    expect(ana->heard, "2.id", "7");
    expect(ben->state, "id", "missing");
}

TEST(a_failed_save_is_refused_under_its_id)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    fake_store_fail_writes(stage.store, true);
    refuses("storage_failed", ana, "{'type':'roll','seat':0,'id':3}");
    expect(ana->heard, "0.id", "3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_refusal_can_be_told_from_another_persons_success),
        STAGED(any_value_serves_on_any_request),
        STAGED(an_id_waits_with_its_hint_and_stays_off_what_comes_meanwhile),
        STAGED(a_failed_save_is_refused_under_its_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
