/* One learner at a browser: commands that are repeated, stopped or too long, and what is sent. */
#include "activities/rehearsal.h"
#include "menus/all_menus.h"
#include "support/site_client.h"

static int close_site(void **state G_GNUC_UNUSED) {
    site_for(NULL, 0);
    return 0;
}

#define site_test(name) cmocka_unit_test_setup_teardown(name, reset_tutor, close_site)

TEST(a_command_that_is_sent_twice_is_carried_out_once) {
    const Site *site = site_for(home_menu(test_tutor()), 600);
    ASK(site, "/api/scene", site->key.text);
    for (int i = 0; i < 2; i++) {
        ASK(site, "/api/command", site->key.text, "{\"revision\": 1, \"choice\": 1}");
        assert_string_equal(text_at(replied, "scene.title"), "The course");
        assert_int_equal(json_integer_value(member(replied, "revision")), 2);
    }
    g_autofree char *answered = g_strdup(reply_text);
    ASK(site, "/api/scene", site->key.text);
    assert_string_equal(reply_text, answered);
}

TEST(after_quitting_any_command_opens_the_home_screen) {
    const Site *site = site_for(course_menu(test_tutor()), 600);
    assert_null(command(site, site->key.text, "'typed': 'quit'"));
    assert_string_equal(text_at(command(site, site->key.text, "'choice': 3"), "kind"), "home");
}

static atomic_bool is_searching;

/* The first page of it opens a second, and that one searches until it is stopped. */
static Activity *endless_activity(bool searches);

static void endless_enter(Activity *activity) {
    scene_begin(&activity->scene, SCENE_STEP, activity->is_aside ? "Search" : "Before");
}

static void endless_send(Activity *activity, const Command *command G_GNUC_UNUSED) {
    activity->opened = activity->is_aside ? NULL : endless_activity(true);
    is_searching = activity->is_aside;
    while (activity->is_aside && !tutor_is_cancelled(activity->tutor)) {
        g_usleep(1000);
    }
}

static Activity *endless_activity(bool searches) {
    static const ActivityType type = {endless_enter, endless_send, NULL};
    Activity *activity = activity_new(&type, test_tutor(), sizeof(Activity));
    activity->is_aside = searches;
    return activity;
}

static gpointer send_search(gpointer visit) {
    g_free(visit_send(visit, 2, (Command){.kind = COMMAND_CONTINUE}));
    return NULL;
}

static GThread *start_search(const Site *site) {
    assert_string_equal(text_at(command(site, site->key.text, "'typed': ''"), "title"), "Search");
    GThread *thread = g_thread_new("search", send_search, site->visit);
    while (!is_searching) {
        g_usleep(1000);
    }
    return thread;
}

TEST(a_search_can_be_stopped_and_meanwhile_no_command_is_taken) {
    const Site *site = site_for(endless_activity(false), 600);
    GThread *thread = start_search(site);
    site_for_each_visit(site, visit_keep_time);
    ASK(site, "/api/command", site->key.text, "{\"revision\": 2, \"typed\": \"quit\"}");
    assert_string_equal(reply_text, "{\"busy\":true}");
    ASK(site, "/api/stop", site->key.text, "{}");
    g_thread_join(thread);
    /* With nothing running, another stop closes nothing. */
    ASK(site, "/api/stop", site->key.text, "{}");
    assert_string_equal(text_at(replied, "scene.title"), "Before");
    assert_null(member(replied, "notice"));
    assert_string_equal(text_at(command(site, site->key.text, "'typed': ''"), "title"), "Search");
}

TEST(a_search_is_stopped_at_its_limit_of_time) {
    const Site *site = site_for(endless_activity(false), 0);
    GThread *thread = start_search(site);
    site_for_each_visit(site, visit_keep_time);
    g_thread_join(thread);
    ASK(site, "/api/scene", site->key.text);
    assert_string_equal(text_at(replied, "scene.title"), "Before");
    assert_has(text_at(replied, "notice"), "more than 0 seconds");
}

TEST(pages_cannot_pile_up_or_grow_without_end) {
    const Site *site = site_for(home_menu(test_tutor()), 600);
    for (int i = 0; i < MOST_OPEN_ACTIVITIES + 3; i++) {
        command(site, site->key.text, "'typed': 'glossary'");
    }
    assert_int_equal(json_integer_value(member(replied, "depth")), MOST_OPEN_ACTIVITIES);
    assert_has(text_at(replied, "notice"), "too large");
    site = site_for(course_menu(test_tutor()), 600);
    g_free(visit_state(site->visit));
    int sent = 0;
    while (!visit_summary(site->visit).has_left) {
        assert_in_range(sent++, 0, MOST_EVENTS_ON_A_PAGE / NAMED_COMMANDS);
        g_free(visit_send(site->visit, sent, (Command){.kind = COMMAND_HELP}));
    }
    assert_true(sent > 100);
}

TEST(a_rehearsal_is_sent_none_of_the_aids_that_it_withholds) {
    const Site *site = site_for(rehearsal_activity(test_tutor()), 600);
    json_t *scene = command(site, site->key.text, "'typed': ''");
    assert_string_equal(text_at(scene, "prompt"), "card");
    assert_has(reply_text, "\"trumps\":null");
    assert_lacks(reply_text, "\"tally\"");
    assert_lacks(reply_text, "\"trump\":");
    assert_lacks(reply_text, "\"winning\":\"top\"");
    assert_int_equal(count_in(reply_text, "\"legal\":true"), HAND_SIZE);
}

TEST(every_drill_takes_the_keys_that_it_offers) {
    int pressed = 0;
    for (int drill = 0; drill < MEMORY_DRILLS; drill++) {
        const Site *site = site_for(drill_menu(test_tutor()), 600);
        json_t *scene = command(site, site->key.text, "'choice': %d", drill);
        for (int turn = 0; turn < 6 && member(scene, "answer"); turn++, pressed++) {
            g_auto(GStrv) keys = g_strsplit(text_at(scene, "answer.keypad"), " ", -1);
            assert_non_null(keys[0]);
            const char *key = keys[turn * 5 % g_strv_length(keys)];
            const bool is_shape = g_str_has_prefix(text_at(scene, "answer.help"), "four");
            scene =
                command(site, site->key.text, "'typed': '%s%s'", key, is_shape ? " 1 10 2" : "");
            assert_lacks(reply_text, "Not allowed.");
        }
    }
    assert_true(pressed >= MEMORY_DRILLS);
}

TEST(a_term_comes_with_its_meaning_and_a_list_stays_a_list) {
    const Site *site =
        site_for(activity_of(document_of(
                     "<lesson format='1' id='t' title='T'><say>A <term>ruff</term> &lt;b&gt;:"
                     "<list><item><card>HT</card></item><item>two</item></list></say></lesson>")),
                 600);
    ASK(site, "/api/scene", site->key.text);
    assert_has(text_at(replied, "definitions.ruff"), "Ruff: ");
    assert_string_equal(text_at(replied, "scene.log.0.text.0.lines.0.2.text"), " <b>:");
    assert_string_equal(text_at(replied, "scene.log.0.text.1.list"), "bullets");
    assert_string_equal(text_at(replied, "scene.log.0.text.1.lines.0.0.text"), "♥10");
    assert_has(text_at(replied, "scene.log.0.text.1.lines.0.0.words"), "ten of hearts");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        site_test(a_command_that_is_sent_twice_is_carried_out_once),
        site_test(after_quitting_any_command_opens_the_home_screen),
        site_test(a_search_can_be_stopped_and_meanwhile_no_command_is_taken),
        site_test(a_search_is_stopped_at_its_limit_of_time),
        site_test(pages_cannot_pile_up_or_grow_without_end),
        site_test(a_rehearsal_is_sent_none_of_the_aids_that_it_withholds),
        site_test(every_drill_takes_the_keys_that_it_offers),
        site_test(a_term_comes_with_its_meaning_and_a_list_stays_a_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
