#include "table/ask_memory.h"

#include "analysis/effect_on_trick.h"
#include "formats/memory_answer.h"
#include "progress/review_schedule.h"
#include "table/narrate.h"
#include "wording/topic_titles.h"

void ask_memory(OpenQuestion *asked) {
    Scene *scene = &asked->activity->scene;
    const bool playing = asked->question.form == ANSWER_PLAY;
    asked->open = true;
    asked->tried = asked->right = asked->helped = false;
    say_findings(scene, TONE_QUESTION, ONLY(asked->question.text));
    scene->prompt = playing ? PROMPT_CARD : PROMPT_ANSWER;
    scene->legal = playing ? play_legal(&asked->play) : 0;
    scene->is_forced = false;
    scene->answer_help = answer_help(&asked->question);
    scene->keypad = answer_keypad(&asked->question);
    scene->offered = offer(COMMAND_HINT) | offer(COMMAND_SKIP);
}

OpenQuestion question_to_ask(Activity *activity, DrillKind kind, const Play *play) {
    return (OpenQuestion){.activity = activity,
                          .play = *play,
                          .step = drill_step(activity->tutor->store, drills.topics[kind].id)};
}

bool ask_memory_about(OpenQuestion *asked, Activity *activity, DrillKind kind, CardSet suits,
                      const Play *play, const View *view) {
    *asked = question_to_ask(activity, kind, play);
    const bool found = question_near_level(kind, view, level_at(asked->step), suits,
                                           activity->tutor->random, &asked->question);
    if (found) {
        ask_memory(asked);
    }
    return found;
}

static void log_outcome(const OpenQuestion *asked, Outcome outcome) {
    store_record(asked->activity->tutor->store,
                 (Attempt){.kind = KIND_DRILL,
                           .item = drills.topics[asked->question.kind].id,
                           .outcome = outcome,
                           .level = outcome == OUTCOME_HINT ? 0 : asked->step});
}

/* Only the first try counts, and a right answer only if it had no help. */
static void record(OpenQuestion *asked, bool right) {
    if (asked->tried) {
        return;
    }
    asked->tried = true;
    asked->right = right && !asked->helped;
    if (!right || !asked->helped) {
        log_outcome(asked, right ? OUTCOME_RIGHT : OUTCOME_MISTAKE);
        asked->step = step_after(asked->step, right);
    }
}

static void replay_trick(Scene *scene, const Trick *trick, int number, CardSet evidence) {
    g_autofree char *label = g_strdup_printf("Trick %d:", number);
    g_autoptr(GString) text = trick_listed(label, trick, evidence);
    scene->board.trick = *trick;
    scene->board.trick_finished = false;
    scene->board.marked = evidence;
    scene->board.caption = "Replay";
    scene_add_event(scene, EVENT_TRICK, text->str);
}

/* The tricks are rebuilt from the cards alone, which also serves a game with a stock. */
static void replay_evidence(OpenQuestion *asked) {
    Scene *scene = &asked->activity->scene;
    const Play *play = &asked->play;
    const Board now = scene->board;
    Trick trick = {0};
    Seat seat = play->first_leader;
    for (int i = 0; i < play->played; i++) {
        trick_add(&trick, seat, play->history[i], play->trump);
        seat = play_next_seat(play, seat);
        if (trick.count == play->seating->players) {
            if (trick_cards(&trick) & asked->question.evidence) {
                replay_trick(scene, &trick, play_trick_number(play, i), asked->question.evidence);
            }
            seat = trick.winner;
            trick = (Trick){0};
        }
    }
    scene->board = now;
    scene_add_event(scene, EVENT_RETURN, NULL);
}

static void judge(OpenQuestion *asked, bool right) {
    Scene *scene = &asked->activity->scene;
    const Question *question = &asked->question;
    const bool first = !asked->tried;
    record(asked, right);
    if (right) {
        asked->open = false;
        say_findings(scene, TONE_GOOD, question->reason);
    } else if (first && question->evidence) {
        scene_say(scene, TONE_MISTAKE,
                  "%s Here are the tricks that held the answer, with its cards marked.",
                  drills.topics[question->kind].maxim);
        replay_evidence(asked);
        say_findings(scene, TONE_QUESTION, ONLY(question->text));
    } else {
        scene_say(scene, TONE_MISTAKE, "%s Try again, or type show for the answer.",
                  drills.topics[question->kind].maxim);
    }
}

static void take_answer(OpenQuestion *asked, const Command *command) {
    Scene *scene = &asked->activity->scene;
    g_autoptr(GError) error = NULL;
    uint64_t answer = 0;
    if (command->kind == COMMAND_CARD && play_legality(&asked->play, command->card) != LEGAL) {
        say_findings(scene, TONE_NOT_ALLOWED,
                     ONLY(broken_rule(&asked->play, command->card, false)));
    } else if (command->kind == COMMAND_CARD) {
        judge(asked, cards_have(asked->question.answer, command->card));
    } else if (typed_answer(&asked->question, command->text, &answer, &error)) {
        judge(asked, answer == asked->question.answer);
    } else {
        scene_say(scene, TONE_NOT_ALLOWED, "Please %s.", error->message);
    }
}

bool ask_memory_send(OpenQuestion *asked, const Command *command) {
    Scene *scene = &asked->activity->scene;
    switch (command->kind) {
    case COMMAND_CARD:
    case COMMAND_ANSWER:
        take_answer(asked, command);
        return true;
    case COMMAND_HINT:
    case COMMAND_WHY:
        if (!asked->helped && !asked->tried) {
            log_outcome(asked, OUTCOME_HINT);
        }
        asked->helped = true;
        scene_say(scene, TONE_HINT, "%s", drills.topics[asked->question.kind].maxim);
        return true;
    case COMMAND_SHOW:
    case COMMAND_SKIP:
        record(asked, false);
        asked->open = false;
        say_findings(scene, TONE_PLAIN, asked->question.reason);
        return true;
    default:
        return false;
    }
}
