#include "support/answers.h"

#include "text/prose.h"

/* `show` gives the line's own card, or the solver's or the computer player's beyond the line. */
static char *right_answer(App *app, const Step *steps) {
    const Scene *scene = app_scene(app);
    if (scene->prompt == PROMPT_CARD) {
        app_send(app, (Command){.kind = COMMAND_SHOW});
        const char *hint = scene_event(scene, scene->fresh)->text;
        return g_strdup(card_code(prose_marked_card(strchr(hint, MARK_CARD))).text);
    }
    if (scene->prompt == PROMPT_ANSWER) {
        return g_strdup("show");
    }
    if (scene->prompt != PROMPT_CHOICE) {
        return g_strdup("");
    }
    if (steps[scene->step - 1].kind == STEP_DRILL) {
        app_send(app, (Command){.kind = COMMAND_SHOW});
        return g_strndup(strpbrk(scene_event(scene, scene->fresh)->text, "12"), 1);
    }
    int index = 0;
    while (!g_array_index(steps[scene->step - 1].quiz.choices, Choice, index).right) {
        index++;
    }
    return g_strdup_printf("%d", index + 1);
}

GPtrArray *right_answers(Activity *activity, const Step *steps, GArray *tones) {
    GPtrArray *answers = g_ptr_array_new_with_free_func(g_free);
    App *app = app_new(activity);
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    while (app_scene(app)->prompt != PROMPT_END) {
        assert_in_range(answers->len, 0, 500);
        char *answer = right_answer(app, steps);
        g_ptr_array_add(answers, answer);
        app_send(app, (Command){.kind = COMMAND_TYPED, .text = answer});
        const Scene *scene = app_scene(app);
        for (guint i = scene->fresh; tones && i < scene->events->len; i++) {
            g_array_append_val(tones, scene_event(scene, i)->tone);
        }
    }
    app_free(app);
    return answers;
}

int count_tones(const GArray *tones, Tone tone) {
    int count = 0;
    FOR_EACH_ELEMENT (const Tone, each, tones) {
        count += *each == tone;
    }
    return count;
}
