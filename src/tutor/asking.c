#include "tutor/asking.h"

#include "coach/explain.h"
#include "coach/prose.h"
#include "formats/answer.h"
#include "progress/standing.h"

void asking_start(Asking *asking) {
    Scene *scene = &asking->activity->scene;
    const bool playing = asking->question.form == ANSWER_PLAY;
    asking->open = true;
    asking->tried = asking->right = asking->helped = false;
    scene_say(scene, TONE_QUESTION, "%s", asking->question.text);
    scene->prompt = playing ? PROMPT_CARD : PROMPT_ANSWER;
    scene->legal = playing ? play_legal(&asking->play) : 0;
    scene->answer_help = answer_help(&asking->question);
    scene->offered = offer(COMMAND_HINT) | offer(COMMAND_SKIP);
}

bool asking_start_about(Asking *asking, Activity *activity, DrillKind kind, CardSet suits,
                        const Play *play, const View *view) {
    *asking = (Asking){.activity = activity,
                       .play = *play,
                       .step = drill_step(activity->tutor->store, drills.topics[kind].id)};
    const bool found = question_near_level(kind, view, level_at(asking->step), suits,
                                           activity->tutor->random, &asking->question);
    if (found) {
        asking_start(asking);
    }
    return found;
}

static void log_outcome(const Asking *asking, Outcome outcome) {
    store_record(asking->activity->tutor->store,
                 (Attempt){.kind = KIND_DRILL,
                           .item = drills.topics[asking->question.kind].id,
                           .outcome = outcome,
                           .amount = outcome == OUTCOME_HINT ? 0 : asking->step});
}

/* Only the first try counts, and a right answer only if it had no help. */
static void record(Asking *asking, bool right) {
    if (asking->tried) {
        return;
    }
    asking->tried = true;
    asking->right = right && !asking->helped;
    if (!right || !asking->helped) {
        log_outcome(asking, right ? OUTCOME_RIGHT : OUTCOME_MISTAKE);
        asking->step = step_after(asking->step, right);
    }
}

static void replay_trick(Scene *scene, const Trick *trick, int number, CardSet evidence) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "Trick %d:", number);
    for (int i = 0; i < trick->count; i++) {
        const bool marked = cards_have(evidence, trick->cards[i]);
        g_string_append_printf(text, "%s %s %s%s", i ? "," : "", seat_name(trick->seats[i]),
                               CARD(trick->cards[i]), marked ? " (marked)" : "");
    }
    scene->board.trick = *trick;
    scene->board.trick_finished = false;
    scene->board.marked = evidence;
    scene->board.caption = "Replay";
    scene_add_event(scene, EVENT_TRICK, text->str);
}

/* The tricks are rebuilt from the cards alone, which also serves a game with a stock. */
static void replay_evidence(Asking *asking) {
    Scene *scene = &asking->activity->scene;
    const Play *play = &asking->play;
    const Board now = scene->board;
    Trick trick = {0};
    Seat seat = play->first_leader;
    for (int i = 0; i < play->played; i++) {
        trick_add(&trick, seat, play->history[i], play->trump);
        seat = play_next_seat(play, seat);
        if (trick.count == play->players) {
            if (trick_cards(&trick) & asking->question.evidence) {
                replay_trick(scene, &trick, i / play->players + 1, asking->question.evidence);
            }
            seat = trick.winner;
            trick = (Trick){0};
        }
    }
    scene->board = now;
    scene_add_event(scene, EVENT_RETURN, NULL);
}

static void judge(Asking *asking, bool right) {
    Scene *scene = &asking->activity->scene;
    const Question *question = &asking->question;
    const bool first = !asking->tried;
    record(asking, right);
    if (right) {
        asking->open = false;
        scene_say(scene, TONE_GOOD, "%s", question->reason);
    } else if (first && question->evidence) {
        scene_say(scene, TONE_MISTAKE,
                  "%s Here are the tricks that held the answer, with its cards marked.",
                  drills.topics[question->kind].maxim);
        replay_evidence(asking);
        scene_say(scene, TONE_QUESTION, "%s", question->text);
    } else {
        scene_say(scene, TONE_MISTAKE, "%s Try again, or type show for the answer.",
                  drills.topics[question->kind].maxim);
    }
}

static void take_answer(Asking *asking, const Command *command) {
    Scene *scene = &asking->activity->scene;
    g_autoptr(GError) error = NULL;
    uint64_t answer = 0;
    if (command->kind == COMMAND_CARD && play_legality(&asking->play, command->card) != LEGAL) {
        g_autofree char *rule = explain_illegal_in_game(&asking->play, command->card);
        scene_say(scene, TONE_NOT_ALLOWED, "%s", rule);
    } else if (command->kind == COMMAND_CARD) {
        judge(asking, cards_have(asking->question.answer, command->card));
    } else if (typed_answer(&asking->question, command->text, &answer, &error)) {
        judge(asking, answer == asking->question.answer);
    } else {
        scene_say(scene, TONE_NOT_ALLOWED, "Please %s.", error->message);
    }
}

bool asking_send(Asking *asking, const Command *command) {
    Scene *scene = &asking->activity->scene;
    switch (command->kind) {
    case COMMAND_CARD:
    case COMMAND_ANSWER:
        take_answer(asking, command);
        return true;
    case COMMAND_HINT:
    case COMMAND_WHY:
        if (!asking->helped && !asking->tried) {
            log_outcome(asking, OUTCOME_HINT);
        }
        asking->helped = true;
        scene_say(scene, TONE_HINT, "%s", drills.topics[asking->question.kind].maxim);
        return true;
    case COMMAND_SHOW:
    case COMMAND_SKIP:
        record(asking, false);
        asking->open = false;
        scene_say(scene, TONE_PLAIN, "%s", asking->question.reason);
        return true;
    default:
        return false;
    }
}
