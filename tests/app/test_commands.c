#include "menus/all_menus.h"
#include "progress/export_import.h"
#include "support/tutor.h"

static App *start(Activity *activity) {
    App *app = app_new(activity);
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    return app;
}

static App *start_step(const char *step) {
    g_autofree char *xml = g_strdup_printf("<lesson format='1' id='t' title='T'>%s</lesson>", step);
    return start(activity_of(document_of(xml)));
}

static void count_row(void *rows, const char *const fields[HISTORY_COLUMNS] G_GNUC_UNUSED) {
    ++*(int *)rows;
}

/* What no honest front end sends, at each prompt that `app` might be at. */
static void assert_declines_nonsense(App *app, Prompt prompt) {
    const Command nonsense[] = {
        {.kind = COMMAND_CHOOSE, .choice = -1},
        {.kind = COMMAND_CHOOSE, .choice = (int)app_scene(app)->options->len},
        {.kind = COMMAND_CHOOSE, .choice = G_MAXINT},
        {.kind = COMMAND_CARD, .card = NO_CARD},
        {.kind = COMMAND_CARD, .card = 15},
        {.kind = COMMAND_CARD, .card = UINT8_MAX},
        {.kind = COMMAND_ANSWER},
        {.kind = COMMAND_TYPED},
        {.kind = COMMAND_RELOAD},
        {.kind = (CommandKind)99},
    };
    const Scene *scene = app_scene(app);
    for (size_t i = 0; i < G_N_ELEMENTS(nonsense); i++) {
        app_send(app, nonsense[i]);
        assert_ptr_equal(app_scene(app), scene);
        assert_int_equal(scene->prompt, prompt);
        assert_int_equal(scene->events->len, scene->fresh + 1);
    }
    int rows = 0;
    store_history(test_tutor()->store, count_row, &rows);
    assert_int_equal(rows, 0);
    app_free(app);
}

TEST(a_command_that_does_not_fit_the_scene_is_declined_and_changes_nothing) {
    assert_declines_nonsense(start(home_menu(test_tutor())), PROMPT_CHOICE);
    assert_declines_nonsense(
        start_step("<quiz id='q'><ask>?</ask><choice "
                   "right='yes'><text>A</text></choice><choice><text>B</text></choice></quiz>"),
        PROMPT_CHOICE);
    assert_declines_nonsense(start_step("<play id='p' trump='H' lead='S' goal='3'><deal "
                                        "pbn='N:AQ..2. 76..4. 32..A. K5..3.'/></play>"),
                             PROMPT_CARD);
    assert_declines_nonsense(start_step("<drill id='d' kind='trumps' level='1'/>"), PROMPT_ANSWER);
    assert_declines_nonsense(start_step("<say>One</say><say>Two</say>"), PROMPT_CONTINUE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(a_command_that_does_not_fit_the_scene_is_declined_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
