#include "table/ask_choice.h"

OpenChoice ask_choice(Scene *scene, const Quiz *quiz, guint question) {
    FOR_EACH_ELEMENT (const Choice, choice, quiz->choices) {
        scene_add_option(scene, choice->text, NULL);
    }
    scene->question = question;
    scene->prompt = PROMPT_CHOICE;
    scene->legal = 0;
    scene->is_forced = false;
    scene->offered = offer(COMMAND_HINT) | offer(COMMAND_SKIP);
    return (OpenChoice){.scene = scene, .quiz = quiz, .open = true};
}

static const Choice *choice_at(const OpenChoice *asked, guint index) {
    return &g_array_index(asked->quiz->choices, Choice, index);
}

static Outcome answer(OpenChoice *asked, guint index) {
    const Choice *choice = choice_at(asked, index);
    asked->reason = choice->why     ? choice->why
                    : choice->right ? "That is the right answer."
                                    : "That is not it: try another.";
    scene_say(asked->scene, choice->right ? TONE_GOOD : TONE_MISTAKE, "%s", asked->reason);
    scene_option(asked->scene, index)->right = choice->right;
    scene_option(asked->scene, index)->wrong = !choice->right;
    asked->open = !choice->right;
    return choice->right ? OUTCOME_RIGHT : OUTCOME_MISTAKE;
}

static void give_answer(const OpenChoice *asked) {
    guint index = 0;
    while (!choice_at(asked, index)->right) {
        index++;
    }
    scene_say(asked->scene, TONE_HINT, "The answer is number %u.", index + 1);
}

/* After the author's hints, each rules out a wrong choice. */
static void give_hint(OpenChoice *asked) {
    Scene *scene = asked->scene;
    const GArray *hints = asked->quiz->hints;
    if (asked->hints_given < hints->len) {
        scene_say(scene, TONE_HINT, "%s", g_array_index(hints, const char *, asked->hints_given++));
        return;
    }
    for (guint i = 0; i < scene->options->len; i++) {
        if (!choice_at(asked, i)->right && !scene_option(scene, i)->wrong) {
            scene_option(scene, i)->wrong = true;
            scene_say(scene, TONE_HINT, "It is not number %u.", i + 1);
            return;
        }
    }
    give_answer(asked);
}

bool ask_choice_send(OpenChoice *asked, const Command *command, Outcome *outcome) {
    *outcome = OUTCOME_HINT;
    switch (asked->open ? command->kind : COMMAND_UNKNOWN) {
    case COMMAND_CHOOSE:
        *outcome = answer(asked, (guint)command->choice);
        return true;
    case COMMAND_HINT:
        give_hint(asked);
        return true;
    case COMMAND_SHOW:
        give_answer(asked);
        return true;
    case COMMAND_SKIP:
        *outcome = OUTCOME_SKIPPED;
        asked->open = false;
        scene_say(asked->scene, TONE_NOTE, "You have skipped this question.");
        return true;
    default:
        if (command->kind == COMMAND_WHY && asked->reason) {
            scene_say(asked->scene, TONE_PLAIN, "%s", asked->reason);
        } else {
            scene_decline(asked->scene, command);
        }
        return false;
    }
}
