/* Who may reach what. The other machines here are only names: nothing is sent over a network. */
#include <glib/gstdio.h>

#include "menus/all_menus.h"
#include "server/page_files.h"
#include "server/roster.h"
#include "server/wrong_tries.h"
#include "support/site_client.h"

#define TABLET "192.0.2.7"

static Site class;
static const char *folder;
static char *store_path;

static void open_class(void) {
    class.class = live_class_open(
        (ClassSetup){test_tutor()->library, store_path, folder, "Teacher", 60, 1}, NULL);
    class.key = secret_key();
    assert_non_null(class.class);
}

static int new_class(void **state G_GNUC_UNUSED) {
    folder = scratch_folder();
    store_path = g_build_filename(folder, "progress.db", NULL);
    class.files = page_files_load(source_file(""));
    open_class();
    return 0;
}

static int close_class(void **state G_GNUC_UNUSED) {
    live_class_free(class.class);
    g_hash_table_unref(class.files);
    g_free(store_path);
    return 0;
}

#define class_test(name) cmocka_unit_test_setup_teardown(name, new_class, close_class)

static HttpStatus try_joining(const char *client, const char *code, const char *name,
                              const char *pin) {
    json_auto_t *form = json_pack("{ss ss ss}", "code", code ? code : live_class_code(class.class),
                                  "name", name, "pin", pin);
    g_autofree char *body = json_dumps(form, 0);
    return ASK(&class, "/api/join", .body = body, .client = client);
}

static Secret join(const char *name, const char *pin) {
    Secret key;
    assert_int_equal(try_joining(TABLET, NULL, name, pin), HTTP_OK);
    g_strlcpy(key.text, text_at(replied, "key"), sizeof key.text);
    return key;
}

/* The first exercise of the course wants the seven of diamonds. */
static void play_wrong_card(Secret key) {
    command(&class, key.text, "'typed': 'Start'");
    command(&class, key.text, "'typed': ''");
    command(&class, key.text, "'card': 'S7'");
    assert_has(reply_text, "Mistake.");
}

static const Asking learners_routes[] = {
    {.path = "/api/scene"},
    {.path = "/api/command", .body = "{\"revision\": 1, \"choice\": 1}"},
    {.path = "/api/stop", .body = "{}"},
};

static const Asking teachers_routes[] = {
    {.path = "/teacher"},
    {.path = "/api/report"},
    {.path = "/api/reset-pin", .body = "{\"name\": \"Ann\"}"},
    {.path = "/api/remove-pupil", .body = "{\"name\": \"Ann\"}"},
};

static HttpStatus ask_as(const Site *site, Asking asking, const char *key, const char *client) {
    asking.key = key;
    asking.client = client;
    return ask(site, asking);
}

TEST(alone_the_tutor_is_served_only_to_the_key_and_only_on_this_machine) {
    const Site *site = site_for(home_menu(test_tutor()), 600);
    g_autofree char *short_key = g_strndup(site->key.text, strlen(site->key.text) - 1);
    const Secret other = secret_key();
    const char *const wrong_keys[] = {NULL, "", short_key, other.text};
    assert_int_equal(strlen(site->key.text), 32);
    for (size_t i = 0; i <= G_N_ELEMENTS(learners_routes); i++) {
        const Asking route = i ? learners_routes[i - 1] : (Asking){.path = "/"};
        for (size_t k = 0; k < G_N_ELEMENTS(wrong_keys); k++) {
            assert_int_equal(ask_as(site, route, wrong_keys[k], NULL), HTTP_FORBIDDEN);
        }
        assert_int_equal(ask_as(site, route, site->key.text, TABLET), HTTP_FORBIDDEN);
        assert_int_equal(ask_as(site, route, site->key.text, NULL), HTTP_OK);
    }
    assert_int_equal(ASK(site, "/api/report", site->key.text), HTTP_NOT_FOUND);
    assert_int_equal(
        ASK(site, "/api/join", .body = "{\"code\": \"\", \"name\": \"A\", \"pin\": \"1234\"}"),
        HTTP_NOT_FOUND);
    site_for(NULL, 0);
}

TEST(another_host_or_origin_is_refused_even_with_the_key) {
    static const char *const hosts[] = {
        "evil.example:8052",     "127.0.0.1", "127.0.0.1:80", "", "127.0.0.1:8052.evil.example",
        "localhost.example:8052"};
    static const char *const origins[] = {"null",
                                          "http://evil.example",
                                          "http://127.0.0.1:8053",
                                          "https://127.0.0.1:8052",
                                          "http://localhost:8052",
                                          ""};
    const char *key = class.key.text;
    for (size_t i = 0; i < G_N_ELEMENTS(hosts); i++) {
        assert_int_equal(ASK(&class, "/api/report", key, .host = hosts[i]), HTTP_FORBIDDEN);
        assert_int_equal(ASK(&class, "/", .host = hosts[i]), HTTP_FORBIDDEN);
        assert_int_equal(ASK(&class, "/api/report", key, .origin = origins[i]), HTTP_FORBIDDEN);
    }
    assert_int_equal(ASK(&class, "/api/report", key, .origin = "http://127.0.0.1:8052"), HTTP_OK);
    assert_int_equal(ASK(&class, "/api/report", key, .host = "LocalHost:8052"), HTTP_OK);
}

TEST(no_path_reaches_any_file_but_those_of_the_page) {
    static const char *const paths[] = {
        "/../meson.build", "//etc/passwd",     "/./tutor.js",  "/teacher.html", "/tutor.html",
        "/scene.d.ts",     "/../web/tutor.js", "/pupils.json", "/progress.db",  ""};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        assert_int_equal(ASK(&class, paths[i], class.key.text), HTTP_NOT_FOUND);
    }
    assert_int_equal(ASK(&class, "/tutor.js", .client = TABLET), HTTP_OK);
}

TEST(a_malformed_or_oversized_request_changes_nothing) {
    static const char *const bodies[] = {"",
                                         "[]",
                                         "{",
                                         "{\"choice\": 1}",
                                         "{\"revision\": 1}",
                                         "{\"revision\": \"1\", \"choice\": 1}",
                                         "{\"revision\": 1, \"choice\": -1}",
                                         "{\"revision\": 1, \"choice\": 4294967297}",
                                         "{\"revision\": 1, \"card\": \"Z9\"}",
                                         "{\"revision\": 1, \"typed\": 3}",
                                         "{\"revision\": 1, \"typed\": \"\\u0000\"}",
                                         "{\"revision\": 1, \"typed\": \"\xff\"}",
                                         "{\"revision\": 1, \"choice\": 1, \"typed\": \"\"}"};
    const Secret ann = join("Ann", "1234");
    ASK(&class, "/api/scene", ann.text);
    for (size_t i = 0; i < G_N_ELEMENTS(bodies); i++) {
        assert_int_equal(ASK(&class, "/api/command", ann.text, bodies[i]), HTTP_BAD_REQUEST);
    }
    g_autofree char *large =
        g_strdup_printf("{\"revision\": 1, \"choice\": 1}%*s", MOST_BODY_BYTES, "");
    assert_int_equal(ASK(&class, "/api/command", ann.text, large), HTTP_TOO_LARGE);
    assert_int_equal(ASK(&class, "/api/command", ann.text), HTTP_WRONG_METHOD);
    assert_int_equal(ASK(&class, "/api/scene", ann.text, .method = "DELETE"), HTTP_WRONG_METHOD);
    ASK(&class, "/api/scene", ann.text);
    assert_int_equal(json_integer_value(member(replied, "revision")), 1);
    large[MOST_BODY_BYTES] = '\0';
    assert_int_equal(ASK(&class, "/api/command", ann.text, large), HTTP_OK);
}

TEST(the_teachers_page_needs_the_teachers_key_on_the_teachers_machine) {
    const Secret ann = join("Ann", "1234");
    for (size_t i = 0; i < G_N_ELEMENTS(teachers_routes); i++) {
        const Asking route = teachers_routes[i];
        assert_int_equal(ask_as(&class, route, NULL, NULL), HTTP_FORBIDDEN);
        assert_int_equal(ask_as(&class, route, ann.text, NULL), HTTP_FORBIDDEN);
        assert_int_equal(ask_as(&class, route, live_class_code(class.class), NULL), HTTP_FORBIDDEN);
        assert_int_equal(ask_as(&class, route, class.key.text, TABLET), HTTP_FORBIDDEN);
        assert_int_equal(ask_as(&class, route, class.key.text, NULL), HTTP_OK);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(learners_routes); i++) {
        assert_int_equal(ask_as(&class, learners_routes[i], NULL, TABLET), HTTP_UNAUTHORIZED);
        assert_int_equal(ask_as(&class, learners_routes[i], ann.text, TABLET), HTTP_UNAUTHORIZED);
    }
}

TEST(each_pupil_has_a_page_progress_and_settings_of_their_own) {
    const Secret ann = join("Ann", "1234");
    const Secret bob = join("Bob", "1234");
    command(&class, ann.text, "'typed': 'Settings'");
    command(&class, ann.text, "'choice': %d", PREFER_FOUR_COLOUR);
    command(&class, ann.text, "'typed': 'back'");
    play_wrong_card(ann);
    ASK(&class, "/api/scene", bob.text);
    assert_string_equal(text_at(replied, "scene.options.0.label.0.text"), "Start");
    assert_false(json_is_true(member(replied, "fourColour")));
    assert_lacks(reply_text, "Ann");
    ASK(&class, "/api/report", class.key.text);
    assert_string_equal(text_at(replied, "pupils.0.place"), "The pack and its ranks, 2 of 7");
    assert_string_equal(text_at(replied, "results.sets.0.rows.0.name"), "Ann");
    assert_string_equal(text_at(replied, "results.sets.0.rows.0.cells.0.mark.0.text"), "♠7");

    live_class_free(class.class);
    open_class();
    assert_int_equal(ASK(&class, "/api/scene", ann.text), HTTP_UNAUTHORIZED);
    assert_int_equal(try_joining(TABLET, NULL, "Ann", "4321"), HTTP_FORBIDDEN);
    ASK(&class, "/api/scene", join(" aNN ", " 1234 ").text);
    assert_string_equal(text_at(replied, "name"), "Ann");
    assert_string_equal(text_at(replied, "scene.options.0.label.0.text"), "Continue");
    assert_true(json_is_true(member(replied, "fourColour")));
}

TEST(no_spelling_of_a_name_reaches_anothers_profile) {
    static const char *const anns[] = {"ANN", "Ａｎｎ", "A\u200Bnn", "\tAnn\n",
                                       "Ann\xE2\x80\xAE\xE2\x80\xAC"};
    static const char *const kept[] = {"default", "Default", "teacher", "CAROL"};
    g_autoptr(Store) carols = store_open(store_path, "Carol");
    store_record(carols,
                 (Attempt){.kind = KIND_LESSON, .item = "pack", .outcome = OUTCOME_COMPLETE});
    join("Ann", "1234");
    for (size_t i = 0; i < G_N_ELEMENTS(anns); i++) {
        assert_int_equal(try_joining(TABLET, NULL, anns[i], "9999"), HTTP_FORBIDDEN);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++) {
        assert_int_equal(try_joining(NULL, NULL, kept[i], "9999"), HTTP_CONFLICT);
    }
    const char *key = class.key.text;
    assert_int_equal(ASK(&class, "/api/reset-pin", key, "{\"name\": \"default\"}"), HTTP_NOT_FOUND);
    assert_int_equal(ASK(&class, "/api/reset-pin", key, "{\"name\": \"Carol\"}"), HTTP_OK);
    assert_int_equal(try_joining(NULL, NULL, "carol", "9999"), HTTP_OK);
    g_autofree char *carol = g_strdup(text_at(replied, "key"));
    ASK(&class, "/api/scene", carol);
    assert_has(text_at(replied, "scene.options.1.detail.0.text"), "1 of ");
}

TEST(a_name_is_only_text_and_names_no_file) {
    static const char *const refused[][2] = {
        {"", "1234"},         {"../..", "1234"}, {"Ann", "123"},
        {"Ann", "123456789"}, {"Ann", "12a4"},   {"A name that is far too long", "1234"}};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        assert_int_equal(try_joining(TABLET, NULL, refused[i][0], refused[i][1]), HTTP_BAD_REQUEST);
    }
    const Secret key = join("../x'); %n\033[2J\001SA<b>", "1234");
    command(&class, key.text, "'typed': 'Settings'");
    command(&class, key.text, "'choice': 0");
    assert_string_equal(text_at(replied, "name"), "../x'); %n[2JSA<b>");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int settings = 0;
    for (const char *name = NULL; (name = g_dir_read_name(listing));) {
        settings += g_regex_match_simple("^settings-[0-9a-f]+\\.ini$", name, 0, 0);
    }
    assert_int_equal(settings, 1);
}

TEST(a_pupil_is_offered_nothing_that_touches_a_file) {
    const Secret ann = join("Ann", "1234");
    command(&class, ann.text, "'typed': 'Homework'");
    assert_has(reply_text, "has not added a course");
    command(&class, ann.text, "'typed': 'back'");
    command(&class, ann.text, "'typed': 'Play'");
    command(&class, ann.text, "'typed': 'Analyse a real deal'");
    command(&class, ann.text, "'typed': 'N:AK... .AK.. ..AK. ...AK S N'");
    command(&class, ann.text, "'typed': 'options'");
    assert_has(reply_text, "Explore from here");
    assert_lacks(reply_text, "Save as");
}

TEST(wrong_codes_are_slowed_for_the_machine_that_sends_them) {
    const Secret ann = join("Ann", "1234");
    for (int i = 0; i < FREE_TRIES; i++) {
        assert_int_equal(try_joining(TABLET, NULL, "Ann", "1234"), HTTP_OK);
        assert_int_equal(try_joining(TABLET, "AAAAAA", "Bob", "1234"), HTTP_FORBIDDEN);
    }
    assert_int_equal(try_joining(TABLET, NULL, "Bob", "1234"), HTTP_TOO_MANY_TRIES);
    assert_has(reply_text, "Wait ");
    assert_int_equal(ASK(&class, "/api/scene", ann.text, .client = TABLET), HTTP_OK);
    const char *code = live_class_code(class.class);
    g_autofree char *spaced = g_strdup_printf(" %.3s - %s ", code, code + 3);
    g_autofree char *typed = g_ascii_strdown(spaced, -1);
    assert_int_equal(try_joining("192.0.2.8", typed, "Bob", "1234"), HTTP_OK);
}

TEST(wrong_pins_are_slowed_from_every_machine_until_the_teacher_resets_them) {
    const Secret ann = join("Ann", "1234");
    for (int i = 0; i <= FREE_TRIES; i++) {
        g_autofree char *client = g_strdup_printf("192.0.2.%d", 100 + i);
        assert_int_equal(try_joining(client, NULL, "Ann", i < FREE_TRIES ? "0000" : "1234"),
                         i < FREE_TRIES ? HTTP_FORBIDDEN : HTTP_TOO_MANY_TRIES);
    }
    ASK(&class, "/api/reset-pin", class.key.text, "{\"name\": \"Ann\"}");
    assert_int_equal(ASK(&class, "/api/scene", ann.text), HTTP_UNAUTHORIZED);
    join("Ann", "5678");
    assert_int_equal(try_joining(TABLET, NULL, "Ann", "1234"), HTTP_FORBIDDEN);
}

TEST(a_guesser_gets_one_try_in_ten_seconds) {
    g_autoptr(GHashTable) tries = wrong_tries_new();
    int made = 0;
    for (gint64 now = 0; now <= G_TIME_SPAN_HOUR; now += G_TIME_SPAN_SECOND / 4) {
        if (!wrong_tries_wait(tries, "guesser", now)) {
            wrong_tries_add(tries, "guesser", now);
            made++;
        }
    }
    assert_int_equal(made, FREE_TRIES + 3600 / SECONDS_A_TRY);
    wrong_tries_add(tries, "another", 2 * G_TIME_SPAN_HOUR);
    assert_int_equal(g_hash_table_size(tries), 1);
}

TEST(a_full_class_takes_no_more_until_a_pupil_quits) {
    Secret last = {{0}};
    for (int i = 0; i < MOST_PUPILS; i++) {
        g_autofree char *name = g_strdup_printf("Pupil %d", i);
        last = join(name, "1234");
    }
    assert_int_equal(try_joining(TABLET, NULL, "Late", "1234"), HTTP_UNAVAILABLE);
    assert_has(reply_text, "40 pupils");
    join("Pupil 0", "1234");
    command(&class, last.text, "'typed': 'quit'");
    assert_int_equal(ASK(&class, "/api/scene", last.text), HTTP_UNAUTHORIZED);
    join("Late", "1234");
}

TEST(the_roster_is_private_limited_and_never_overwritten_when_damaged) {
    g_autofree char *path = g_build_filename(scratch_folder(), "pupils.json", NULL);
    Roster *roster = roster_open(path, NULL);
    for (int i = 0; i <= MOST_NAMES; i++) {
        g_autofree char *name = g_strdup_printf("Pupil %d", i);
        assert_int_equal(roster_set_pin(roster, name, "73915528", NULL), i < MOST_NAMES);
    }
    roster_free(roster);
    g_autofree char *text = NULL;
    GStatBuf facts;
    assert_true(g_file_get_contents(path, &text, NULL, NULL) && g_stat(path, &facts) == 0);
    assert_lacks(text, "\"73915528\"");
    assert_int_equal(facts.st_mode & 077, 0);
    g_autoptr(GError) error = NULL;
    assert_true(g_file_set_contents(path, "{\n\"format\": 1,\n]", -1, NULL));
    assert_null(roster_open(path, &error));
    assert_has(error->message, "pupils.json:3: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(alone_the_tutor_is_served_only_to_the_key_and_only_on_this_machine),
        class_test(another_host_or_origin_is_refused_even_with_the_key),
        class_test(no_path_reaches_any_file_but_those_of_the_page),
        class_test(a_malformed_or_oversized_request_changes_nothing),
        class_test(the_teachers_page_needs_the_teachers_key_on_the_teachers_machine),
        class_test(each_pupil_has_a_page_progress_and_settings_of_their_own),
        class_test(no_spelling_of_a_name_reaches_anothers_profile),
        class_test(a_name_is_only_text_and_names_no_file),
        class_test(a_pupil_is_offered_nothing_that_touches_a_file),
        class_test(wrong_codes_are_slowed_for_the_machine_that_sends_them),
        class_test(wrong_pins_are_slowed_from_every_machine_until_the_teacher_resets_them),
        cmocka_unit_test(a_guesser_gets_one_try_in_ten_seconds),
        class_test(a_full_class_takes_no_more_until_a_pupil_quits),
        cmocka_unit_test(the_roster_is_private_limited_and_never_overwritten_when_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
