#include "activities/coached_calls.h"

#include "wording/sentence.h"

static const Calling *calling_of(const CoachedCalls *run) {
    return run->state.rules.game->calling;
}

static void call_up_to_learner(CoachedCalls *run) {
    const Calling *calling = calling_of(run);
    while (game_is_calling(&run->state) && calling->turn(&run->state) != SOUTH) {
        calling->make(&run->state, calling->choose(&run->state, run->options.level,
                                                   &run->activity->tutor->forecaster));
    }
    g_clear_pointer(&run->opinion, g_free);
    run->hints_given = 0;
    run->stopped = -1;
}

void coached_calls_start(CoachedCalls *run, Activity *activity, const GameState *state,
                         DealOptions options) {
    coached_calls_clear(run);
    *run = (CoachedCalls){.activity = activity, .state = *state, .options = options};
    call_up_to_learner(run);
}

void coached_calls_clear(CoachedCalls *run) {
    g_clear_pointer(&run->opinion, g_free);
    g_clear_pointer(&run->remark, g_free);
}

static void ask(CoachedCalls *run, const char *so_far) {
    Scene *scene = &run->activity->scene;
    const Calling *calling = calling_of(run);
    scene_add_event(scene, EVENT_BOARD, NULL);
    scene->question = scene->events->len;
    scene_say(scene, TONE_QUESTION, "%s What do you call?", so_far);
    for (Call call = 0; call < (Call)MOST_KINDS_OF_CALL; call++) {
        if (calls_have(calling->legal(&run->state), call)) {
            g_autofree char *meaning = finding_prose(calling->describe(&run->state, call));
            meaning[0] = g_ascii_tolower(meaning[0]);
            run->offered[scene->options->len] = call;
            scene_add_option(scene, calling->label(call), NULL)->value =
                *meaning ? g_intern_string(meaning) : NULL;
        }
    }
    scene->prompt = PROMPT_CHOICE;
    scene->offered = offer(COMMAND_HINT) | offer(COMMAND_SKIP);
}

void coached_calls_show(CoachedCalls *run) {
    Scene *scene = &run->activity->scene;
    g_autofree char *so_far = findings_prose(game_calls_told(&run->state));
    g_autofree char *remark = g_steal_pointer(&run->remark);
    narrate_position(scene, viewpoint_in_game(&run->state, SOUTH), &run->state);
    if (remark) {
        scene_say(scene, run->tone, "%s", remark);
    }
    if (game_is_calling(&run->state)) {
        ask(run, so_far);
    } else {
        scene_say(scene, TONE_PLAIN, "%s", so_far);
    }
}

static const CallOpinion *opinion_of(CoachedCalls *run) {
    if (!run->opinion) {
        run->opinion = g_new(CallOpinion, 1);
        calling_of(run)->weigh(run->opinion, &run->state, &run->activity->tutor->forecaster);
    }
    return run->opinion;
}

static void make(CoachedCalls *run, Call call, Tone tone, Findings remark) {
    g_free(run->remark);
    run->remark = remark.count ? findings_prose(remark) : NULL;
    run->tone = tone;
    calling_of(run)->make(&run->state, call);
    call_up_to_learner(run);
}

/* A call that was stopped is made if it is given again. */
static bool choose(CoachedCalls *run, int option) {
    Scene *scene = &run->activity->scene;
    const Call call = run->offered[option];
    if (run->options.coach == COACH_OFF || option == run->stopped) {
        make(run, call, TONE_PLAIN, (Findings){0});
        return true;
    }
    const CallVerdict verdict = opinion_of(run)->verdicts[call];
    if (verdict.grade != CALL_IS_MISTAKE) {
        make(run, call, verdict.grade == CALL_IS_GOOD ? TONE_GOOD : TONE_ALSO_GOOD, verdict.reason);
        return true;
    }
    run->stopped = option;
    g_autofree char *reason = findings_prose(verdict.reason);
    scene_say(scene, TONE_MISTAKE, "%s Think again, or give the same call to make it anyway.",
              reason);
    return false;
}

static Findings coachs_call(CoachedCalls *run, FindingId id) {
    const CallOpinion *opinion = opinion_of(run);
    Findings told = ONLY(FINDING(id, .words = calling_of(run)->label(opinion->choice)));
    findings_append(&told, opinion->verdicts[opinion->choice].reason);
    return told;
}

bool coached_calls_send(CoachedCalls *run, const Command *command) {
    Scene *scene = &run->activity->scene;
    if (command->kind == COMMAND_CHOOSE) {
        return choose(run, command->choice);
    }
    if (command->kind == COMMAND_SKIP) {
        make(run, opinion_of(run)->choice, TONE_NOTE, coachs_call(run, COACH_CALLS_FOR_YOU));
        return true;
    }
    if (command->kind == COMMAND_WHY && run->stopped >= 0) {
        say_findings(scene, TONE_PLAIN,
                     opinion_of(run)->verdicts[run->offered[run->stopped]].reason);
    } else if (command->kind == COMMAND_HINT || command->kind == COMMAND_SHOW) {
        const bool is_first = command->kind == COMMAND_HINT && run->hints_given++ == 0;
        say_findings(scene, TONE_HINT,
                     is_first ? opinion_of(run)->hint : coachs_call(run, HINT_CALL));
    } else {
        scene_decline(scene, command);
    }
    return false;
}
