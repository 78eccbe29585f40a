#include "app/activity_stack.h"

#include <string.h>

#include "library/glossary.h"
#include "menus/all_menus.h"

struct App {
    const Tutor *tutor;
    GPtrArray *stack;
    Activity *waiting;
};

App *app_new(Activity *first) {
    App *app = g_new(App, 1);
    *app =
        (App){first->tutor, g_ptr_array_new_with_free_func((GDestroyNotify)activity_free), first};
    return app;
}

void app_free(App *app) {
    g_clear_pointer(&app->waiting, activity_free);
    g_ptr_array_unref(app->stack);
    g_free(app);
}

static Activity *front(const App *app) {
    return app->stack->len ? app->stack->pdata[app->stack->len - 1] : NULL;
}

const Scene *app_scene(const App *app) {
    return front(app) ? &front(app)->scene : NULL;
}

int app_depth(const App *app) {
    return (int)app->stack->len;
}

DisplaySettings app_display_settings(const App *app) {
    const Preferences *preferences = app->tutor->preferences;
    return (DisplaySettings){(Notation)preferred(preferences, PREFER_NOTATION),
                             preferred(preferences, PREFER_FOUR_COLOUR),
                             preferred(preferences, PREFER_MOUSE),
                             preferred(preferences, PREFER_PACE)};
}

void app_cancel(App *app) {
    cancel_set(app->tutor->cancel, true);
}

bool app_cancel_is_pending(const App *app) {
    return tutor_is_cancelled(app->tutor);
}

bool app_is_watching(const App *app) {
    return front(app) && front(app)->is_stale;
}

bool app_is_stale(const App *app) {
    return app_is_watching(app) && front(app)->is_stale(front(app));
}

static void say_help(Scene *scene) {
    if (scene->prompt == PROMPT_CARD) {
        scene_say(scene, TONE_NOTE,
                  "Type a card: SA, 10h or ace of spades. The rank or the suit "
                  "is enough when only one card fits.");
    } else if (scene->prompt == PROMPT_ANSWER) {
        scene_say(scene, TONE_NOTE, "Type %s.", scene->answer_help);
    } else if (scene->prompt == PROMPT_CHOICE) {
        scene_say(scene, TONE_NOTE, "Type the number of your choice.");
    } else {
        scene_say(scene, TONE_NOTE, "An empty line goes on.");
    }
    for (int kind = 0; kind < NAMED_COMMANDS; kind++) {
        scene_say(scene, TONE_NOTE, "%s: %s.", command_names[kind].word, command_names[kind].help);
    }
}

char *app_definition(const App *app, const char *word) {
    const GPtrArray *glossary = app->tutor->library->glossary;
    const int found = glossary_find(glossary, word);
    const Definition *definition = found >= 0 ? glossary->pdata[found] : NULL;
    return definition ? g_strdup_printf("%s: %s", definition->term, definition->meaning) : NULL;
}

static void look_up(const App *app, const char *word) {
    Activity *activity = front(app);
    g_autofree char *definition = word ? app_definition(app, word) : NULL;
    if (!word) {
        activity->opened = glossary_menu(activity->tutor, &activity->scene);
    } else if (definition) {
        scene_say(&activity->scene, TONE_NOTE, "%s", definition);
    } else {
        scene_say(&activity->scene, TONE_NOTE, "The glossary does not have '%.40s'.", word);
    }
}

static void take_next_step(Activity *activity, const Command *command) {
    if (activity->scene.has_next) {
        activity->opened = open_next_step(activity->tutor, activity->next);
        activity->finished = true;
    } else {
        scene_decline(&activity->scene, command);
    }
}

/* Activities rely on this, and check nothing again. */
static bool is_allowed(const Activity *activity, const Command *command) {
    const Scene *scene = &activity->scene;
    switch (command->kind) {
    case COMMAND_CARD:
        return command->card < SUITS * BITS_PER_SUIT &&
               cards_have(scene->prompt == PROMPT_CARD     ? WHOLE_PACK
                          : scene->prompt == PROMPT_ANSWER ? scene->legal
                                                           : 0,
                          command->card);
    case COMMAND_CHOOSE:
        return (guint)command->choice < scene->options->len &&
               (scene->prompt == PROMPT_CHOICE ||
                scene_option(scene, command->choice)->is_shortcut);
    case COMMAND_ANSWER:
        return scene_takes_answer(scene) && command->text;
    case COMMAND_RELOAD:
        return activity->is_stale != NULL;
    default:
        return (unsigned)command->kind <= COMMAND_CONTINUE;
    }
}

static void dispatch(App *app, const Command *given) {
    static const Command unknown = {.kind = COMMAND_UNKNOWN};
    Activity *activity = front(app);
    const Command *command = is_allowed(activity, given) ? given : &unknown;
    switch (command->kind) {
    case COMMAND_QUIT:
        g_ptr_array_set_size(app->stack, 0);
        break;
    case COMMAND_BACK:
        activity->finished = true;
        break;
    case COMMAND_NEXT:
        take_next_step(activity, command);
        break;
    case COMMAND_HELP:
        say_help(&activity->scene);
        break;
    case COMMAND_GLOSSARY:
        look_up(app, command->text);
        break;
    default:
        activity->type->send(activity, command);
    }
}

/* A whole label, or in a menu the start of one. A long list takes the first that fits, as a search
 * would; the home screen asks which was meant. */
static int option_named(const Scene *scene, const char *text, GError **error) {
    int first = -1;
    int second = -1;
    for (int number = 1; number <= (int)scene->options->len; number++) {
        const int i = scene_numbered(scene, number);
        const char *label = scene_option(scene, i)->label;
        g_autofree char *unaccented = g_str_to_ascii(label, "C");
        if (g_ascii_strcasecmp(label, text) == 0 || g_ascii_strcasecmp(unaccented, text) == 0) {
            return i;
        }
        if (scene->kind != SCENE_STEP && g_ascii_isalpha(*text) &&
            g_ascii_strncasecmp(label, text, strlen(text)) == 0) {
            second = first >= 0 && second < 0 ? i : second;
            first = first < 0 ? i : first;
        }
    }
    if (scene->kind == SCENE_HOME && second >= 0) {
        input_fail(error, "that could be %s or %s: type more of the name",
                   scene_option(scene, first)->label, scene_option(scene, second)->label);
        return -1;
    }
    if (first < 0) {
        input_fail(error, "type a number from 1 to %u", scene->options->len);
    }
    return first;
}

static bool read_choice(const Scene *scene, const char *text, Command *command, GError **error) {
    g_autofree char *digits = g_strstrip(g_strdelimit(g_strdup(text), ".)", ' '));
    gint64 number = 0;
    const bool numbered =
        g_ascii_string_to_signed(digits, 10, 1, MAX(scene->options->len, 1), &number, NULL);
    *command = (Command){.kind = COMMAND_CHOOSE,
                         .choice = numbered ? scene_numbered(scene, (int)number)
                                            : option_named(scene, text, error)};
    return command->choice >= 0;
}

/* `text` has no space at either end, and must outlast the command. */
static bool read_typed(const Scene *scene, const char *text, Command *command, GError **error) {
    const size_t length = strcspn(text, " ");
    const char *rest = text + length + strspn(text + length, " ");
    for (int kind = 0; kind < NAMED_COMMANDS; kind++) {
        const CommandName *name = &command_names[kind];
        if ((strlen(name->word) == length && g_ascii_strncasecmp(text, name->word, length) == 0) ||
            (kind == COMMAND_HELP && text[0] == name->key)) {
            *command = (Command){.kind = (CommandKind)kind, .text = *rest ? rest : NULL};
            return true;
        }
    }
    *command = (Command){.kind = *text ? COMMAND_CARD : COMMAND_CONTINUE};
    if (!*text) {
        return true;
    }
    if (scene_takes_answer(scene)) {
        *command = (Command){.kind = COMMAND_ANSWER, .text = text};
        return true;
    }
    if (scene->prompt == PROMPT_CARD) {
        const CardSet hand = scene->board.hands[scene->board.turn];
        return typed_choice(text, scene->legal, hand, &command->card, error);
    }
    return scene->prompt != PROMPT_CHOICE || read_choice(scene, text, command, error);
}

static void send_typed(App *app, const char *line) {
    Scene *scene = &front(app)->scene;
    g_auto(GStrv) words = typed_words(line);
    g_autofree char *joined = g_strjoinv(" ", words);
    g_autofree char *text = text_printable(joined);
    g_autoptr(GError) error = NULL;
    Command command;
    if (read_typed(scene, text, &command, &error)) {
        dispatch(app, &command);
    } else {
        scene_say_refusal(scene, error);
    }
}

static void mark_seen(Activity *activity) {
    activity->scene.fresh = activity->scene.events->len;
    activity->scene.new_page = false;
}

/* Closes what has finished and opens what was asked for, until the front activity is at rest. */
static void settle(App *app) {
    for (Activity *activity = NULL; (activity = front(app));) {
        const bool cancelled = tutor_is_cancelled(app->tutor);
        if (cancelled) {
            cancel_set(app->tutor->cancel, false);
            solver_resume(app->tutor->solver);
            g_clear_pointer(&activity->opened, activity_free);
        }
        Activity *opened = g_steal_pointer(&activity->opened);
        if (activity->finished || cancelled) {
            g_ptr_array_remove_index(app->stack, app->stack->len - 1);
        } else if (!opened) {
            return;
        }
        if (opened) {
            g_ptr_array_add(app->stack, opened);
        }
        if (front(app)) {
            mark_seen(front(app));
            front(app)->type->enter(front(app));
        }
    }
}

void app_send(App *app, Command command) {
    if (app->waiting) {
        g_ptr_array_add(app->stack, g_steal_pointer(&app->waiting));
        front(app)->type->enter(front(app));
    } else if (front(app)) {
        mark_seen(front(app));
        if (command.kind == COMMAND_TYPED && command.text) {
            send_typed(app, command.text);
        } else {
            dispatch(app, &command);
        }
    }
    settle(app);
    g_autofree char *trouble = front(app) ? store_take_trouble(app->tutor->store) : NULL;
    if (trouble) {
        g_autofree char *safe = text_printable(trouble);
        scene_say(&front(app)->scene, TONE_NOTE, "%s", safe);
    }
}
