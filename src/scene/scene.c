#include "scene/scene.h"

#include "text/input_fault.h"

static void event_clear(gpointer data) {
    g_free(((Event *)data)->text);
}

static void option_clear(gpointer data) {
    Option *option = data;
    g_free(option->label);
    g_free(option->detail);
    g_free(option->heading);
    g_free(option->command);
}

void scene_init(Scene *scene) {
    *scene = (Scene){
        .events = g_array_new(FALSE, TRUE, sizeof(Event)),
        .options = g_array_new(FALSE, TRUE, sizeof(Option)),
    };
    g_array_set_clear_func(scene->events, event_clear);
    g_array_set_clear_func(scene->options, option_clear);
}

void scene_clear(Scene *scene) {
    g_free(scene->title);
    g_array_unref(scene->events);
    g_array_unref(scene->options);
}

void scene_begin(Scene *scene, SceneKind kind, const char *title) {
    scene_clear(scene);
    scene_init(scene);
    scene->kind = kind;
    scene->title = g_strdup(title);
    scene->new_page = true;
}

void scene_turn_page(Scene *scene) {
    g_autofree char *title = g_steal_pointer(&scene->title);
    const Scene before = *scene;
    scene_begin(scene, before.kind, title);
    scene->step = before.step;
    scene->steps = before.steps;
    scene->withheld = before.withheld;
}

void scene_say(Scene *scene, Tone tone, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Event event = {EVENT_TEXT, tone, g_strdup_vprintf(format, arguments), scene->board,
                         scene->score};
    va_end(arguments);
    g_array_append_val(scene->events, event);
}

void scene_recap(Scene *scene, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    scene_add_event(scene, EVENT_RECAP, text);
}

bool scene_has_recap(const Scene *scene) {
    FOR_EACH_ELEMENT (const Event, event, scene->events) {
        if (event->kind == EVENT_RECAP) {
            return scene->prompt == PROMPT_END || scene->prompt == PROMPT_CONTINUE;
        }
    }
    return false;
}

void scene_say_refusal(Scene *scene, const GError *error) {
    const char *cause = error->message;
    scene_say(scene, TONE_NOT_ALLOWED, "%c%s%s", g_ascii_toupper(*cause), cause + 1,
              g_str_has_suffix(cause, ".") ? "" : ".");
}

void scene_say_faults(Scene *scene, const GPtrArray *faults) {
    enum { MOST_FAULTS_SHOWN = 20 };
    for (guint i = 0; i < MIN(faults->len, MOST_FAULTS_SHOWN); i++) {
        g_autofree char *text = fault_brief_text(faults->pdata[i]);
        scene_say(scene, TONE_FAULT, "%s", text);
    }
}

void scene_add_event(Scene *scene, EventKind kind, const char *text) {
    const Event event = {kind, TONE_PLAIN, g_strdup(text), scene->board, scene->score};
    g_array_append_val(scene->events, event);
}

void scene_decline(Scene *scene, const Command *command) {
    static const char *const what_to_do[] = {
        [PROMPT_CONTINUE] = "Press Enter to go on.", [PROMPT_CARD] = "Choose a card.",
        [PROMPT_CHOICE] = "Choose by number.",       [PROMPT_ANSWER] = "Type your answer.",
        [PROMPT_END] = "Press Enter to go on.",
    };
    static const char *const lacking[NAMED_COMMANDS] = {
        [COMMAND_HINT] = "There is nothing to hint at here. ",
        [COMMAND_WHY] = "There is no verdict to explain yet. ",
        [COMMAND_SHOW] = "There is nothing to show here. ",
        [COMMAND_UNDO] = "There is no card to take back. ",
        [COMMAND_LAST] = "No trick has been finished yet. ",
        [COMMAND_AGAIN] = "There is nothing to play again here. ",
        [COMMAND_SKIP] = "There is nothing to skip here. ",
        [COMMAND_TRACK] = "The tracker is for games. ",
        [COMMAND_KNOW] = "There are no hidden hands to work out here. ",
        [COMMAND_OPTIONS] = "There is nothing else to choose here. ",
        [COMMAND_REVIEW] = "There is no finished deal to review here. ",
        [COMMAND_EXPLORE] = "A puzzle can be explored once it is over. ",
        [COMMAND_VALUES] =
            "Values are shown for a turn in a review, after a puzzle, or with --watch. ",
        [COMMAND_BRANCH] = "Authors jump to a branch with --watch, in an exercise that has one. ",
        [COMMAND_NEXT] = "No next step has been suggested. ",
        [COMMAND_TABLE] = "There are no cards on the table. ",
    };
    const char *lack = command->kind < NAMED_COMMANDS ? lacking[command->kind] : NULL;
    if (command->kind == COMMAND_TABLE && scene->board.shown) {
        scene_add_event(scene, EVENT_BOARD, NULL);
    } else if (command->kind != COMMAND_CONTINUE) {
        scene_say(scene, TONE_NOTE, "%s%s", lack ? lack : "", what_to_do[scene->prompt]);
    }
}

Option *scene_add_option(Scene *scene, const char *label, const char *detail) {
    const Option option = {.label = g_strdup(label), .detail = g_strdup(detail)};
    g_array_append_val(scene->options, option);
    return &g_array_index(scene->options, Option, scene->options->len - 1);
}

int scene_numbered(const Scene *scene, int number) {
    const int count = (int)scene->options->len;
    for (int edition = 0, left = number; number >= 1 && number <= count; edition++) {
        for (int i = 0; i < count; i++) {
            if (scene_option(scene, i)->edition == edition && --left == 0) {
                return i;
            }
        }
    }
    return -1;
}

const char *tone_label(Tone tone) {
    static const char *const labels[] = {
        [TONE_PLAIN] = "",
        [TONE_TASK] = "",
        [TONE_NOTE] = "",
        [TONE_ASIDE] = "For later:",
        [TONE_HINT] = "Hint:",
        [TONE_GOOD] = "Good.",
        [TONE_ALSO_GOOD] = "Also good.",
        [TONE_CONVENTION] = "Convention:",
        [TONE_GAME_OVER] = "Game over.",
        [TONE_FAULT] = "",
        [TONE_QUESTION] = "Question:",
        [TONE_CORRECTION] = "Not so.",
        [TONE_MISTAKE] = "Mistake.",
        [TONE_NOT_ALLOWED] = "Not allowed.",
        [TONE_SOLVED] = "Solved.",
        [TONE_NOT_SOLVED] = "Not solved.",
        [TONE_COMPLETE] = "Lesson complete.",
    };
    return labels[tone];
}
