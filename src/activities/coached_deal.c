#include "activities/coached_deal.h"

#include "coach/telling.h"
#include "table/read_table.h"
#include "table/supposed_layout.h"

/* In tricks: a lenient coach lets a smaller mistake pass. */
static const double blunder = 0.6;

DealOptions preferred_deal_options(const Preferences *preferences) {
    return (DealOptions){(Level)preferred(preferences, PREFER_LEVEL),
                         (Strictness)preferred(preferences, PREFER_COACH), false};
}

static const Tutor *tutor_of(const CoachedDeal *run) {
    return run->table.activity->tutor;
}

static void play_up_to_learner(CoachedDeal *run) {
    const Play *play = &run->state.play;
    outlook_clear(&run->outlook);
    run->whys = 0;
    while (!play_over(play) && !seats_have(run->table.viewpoint.learner, play_turn(play))) {
        table_play_other(
            &run->table,
            game_advice(&run->state, run->options.level, &tutor_of(run)->forecaster).card);
    }
    table_ask(&run->table);
}

/* Every third trick, at the learner's turn. */
static void test_memory(CoachedDeal *run) {
    const Play *play = &run->state.play;
    const int tricks = play_tricks_done(play);
    if (!run->options.quizzed || play_over(play) || tricks % 3 != 1 ||
        tricks <= MAX(run->last_asked, 1) || !game_is_solvable(&run->state, NULL)) {
        return;
    }
    OpenQuestion *asked = &run->table.asked;
    const View view = game_view(&run->state);
    const int drawn = random_below(tutor_of(run)->random, DRILL_LENGTHS + 1);
    const DrillKind kind = view_has_one_layout(&view) ? DRILL_OPPONENT : (DrillKind)drawn;
    run->last_asked = tricks;
    ask_memory_about(asked, run->table.activity, kind, WHOLE_PACK, play, &view);
    /* The tracker shows the cards that are still out. */
    asked->helped = run->table.viewpoint.tracking;
    if (kind == DRILL_OPPONENT) {
        asked->question.evidence = asked->question.cards & ~view.unseen & ~view.hand;
    }
}

static void reply(Table *table) {
    play_up_to_learner(table->owner);
    test_memory(table->owner);
}

static bool may_see_last_trick(const CoachedDeal *run) {
    return preferred(tutor_of(run)->preferences, PREFER_LAST_TRICK);
}

static void update_offers(const CoachedDeal *run) {
    const Play *play = &run->state.play;
    table_scene(&run->table)->offered =
        play_over(play)
            ? 0
            : offer(COMMAND_HINT) | offer(COMMAND_TRACK) | offer(COMMAND_KNOW) |
                  (play->seating->partner[play_turn(play)] != NO_SEAT ? offer(COMMAND_WHY) : 0) |
                  (run->table.mistake != NO_CARD ? offer(COMMAND_SHOW) : 0) |
                  (play->last_trick.count && may_see_last_trick(run) ? offer(COMMAND_LAST) : 0);
}

static const Outlook *outlook_of(CoachedDeal *run) {
    if (!run->outlook.reading) {
        const View view = game_view(&run->state);
        run->outlook = outlook_new(&tutor_of(run)->forecaster, tutor_of(run)->solver, &view);
    }
    return &run->outlook;
}

static bool needs_weighing(const CoachedDeal *run) {
    const View view = game_view(&run->state);
    return game_is_solvable(&run->state, NULL) && !has_no_choice(&view);
}

static Advice coachs_advice(CoachedDeal *run) {
    return needs_weighing(run) ? coachs_choice(outlook_of(run)).grade.advice
                               : game_advice(&run->state, LEVEL_EXPERT, &tutor_of(run)->forecaster);
}

static void record(const CoachedDeal *run, Outcome outcome, const char *principle, Card card) {
    store_record(tutor_of(run)->store, (Attempt){.kind = KIND_GAME,
                                                 .item = run->state.rules.game->id,
                                                 .principle = principle,
                                                 .outcome = outcome,
                                                 .card = card});
}

/* A card that was stopped is played if it is given again. */
static bool judge(Table *table, Card card) {
    CoachedDeal *run = table->owner;
    const Strictness coach = run->options.coach;
    if (coach == COACH_OFF || card == table->mistake || !game_is_solvable(&run->state, NULL) ||
        cards_count(play_legal(&run->state.play)) == 1) {
        return true;
    }
    Scene *scene = table_scene(table);
    const Judgement judgement = judge_in_view(outlook_of(run), card);
    const Grade grade = judgement.grade;
    const Findings reason = tell_judgement(&run->outlook, &judgement).findings;
    const bool stops = grade.kind == GRADE_MISTAKE
                           ? coach != COACH_LENIENT || grade.loss.tricks >= blunder
                           : grade.kind == GRADE_CONVENTION && coach == COACH_STRICT;
    if (stops) {
        record(run, OUTCOME_MISTAKE, judgement.topic.principle, card);
        say_findings(scene, TONE_MISTAKE, reason);
        scene_say(scene, TONE_NOTE, "Think again, or give the same card to play it anyway.");
    } else if (grade.kind == GRADE_CONVENTION && coach != COACH_LENIENT) {
        say_findings(scene, TONE_CONVENTION, reason);
    } else if (grade.kind == GRADE_GOOD && needs_weighing(run)) {
        if (!table->hinted) {
            record(run, OUTCOME_RIGHT, judgement.topic.principle, card);
        }
        if (reason.count) {
            say_findings(scene, TONE_GOOD, reason);
        }
    }
    return !stops;
}

static void give_hint(Table *table, int level) {
    CoachedDeal *run = table->owner;
    if (!needs_weighing(run)) {
        const View view = game_view(&run->state);
        const Advice advice = coachs_advice(run);
        record(run, OUTCOME_HINT, advice.principle, NO_CARD);
        say_findings(table_scene(table), TONE_HINT,
                     advice_hint(&view, advice, has_no_choice(&view) ? 1 : level));
        return;
    }
    const Judgement choice = coachs_choice(outlook_of(run));
    record(run, OUTCOME_HINT, choice.topic.principle, NO_CARD);
    say_findings(table_scene(table), TONE_HINT, tell_coachs_hint(&run->outlook, &choice, level));
}

/* Shows a layout that was drawn from the learner's view, not the real one. */
static void show_mistake(Table *table) {
    CoachedDeal *run = table->owner;
    const Judgement judgement = judge_in_view(outlook_of(run), table->mistake);
    const Reason *reason = &judgement.reason;
    if (judgement.grade.kind != GRADE_MISTAKE) {
        say_findings(table_scene(table), TONE_NOTE, ONLY(FINDING(NO_LOSS_TO_SHOW)));
        return;
    }
    const CardValues *values = &run->outlook.forecast.values[reason->example];
    const Play layout = example_of(&run->outlook, reason);
    show_supposed_trick(table, &layout);
    say_findings(table_scene(table), TONE_NOTE,
                 ONLY(FINDING(SUPPOSED_LOSS, .count = values->tricks[reason->worse],
                              .other = reason->better, .total = values->tricks[reason->better])));
    table_return(table, "Back to your turn.");
}

static void taken_back(Table *table) {
    table_return(table, "Your last card is taken back.");
    play_up_to_learner(table->owner);
}

static void answer_why(CoachedDeal *run, const char *asked) {
    Scene *scene = table_scene(&run->table);
    if (run->table.mistake != NO_CARD && !asked) {
        const Judgement judgement = judge_in_view(outlook_of(run), run->table.mistake);
        say_findings(scene, TONE_PLAIN, tell_judgement(&run->outlook, &judgement).findings);
    } else {
        say_card_meaning(scene, &run->state, asked, asked ? 0 : run->whys++);
    }
}

static void act_beside_the_table(CoachedDeal *run, const Command *command) {
    Table *table = &run->table;
    if (command->kind == COMMAND_WHY) {
        answer_why(run, command->text);
    } else if (command->kind == COMMAND_KNOW) {
        say_what_is_known(table_scene(table), &run->state, play_turn(&run->state.play));
    } else if (command->kind == COMMAND_SKIP) {
        scene_say(table_scene(table), TONE_NOTE, "The coach plays this card for you.");
        table_play_own(table, coachs_advice(run).card);
    } else if (command->kind == COMMAND_TRACK) {
        table->viewpoint.tracking = !table->viewpoint.tracking;
        table_return(table,
                     table->viewpoint.tracking ? "The tracker is on." : "The tracker is off.");
    } else {
        scene_decline(table_scene(table), command);
    }
}

void coached_deal_send(CoachedDeal *run, const Command *command) {
    Scene *scene = table_scene(&run->table);
    const GameState *before = table_before_last_card(&run->table);
    const bool going = !play_over(&run->state.play);
    if (command->kind == COMMAND_LAST && going && !may_see_last_trick(run)) {
        scene_say(scene, TONE_NOTE,
                  "By your house rules, a trick that has been turned down may not be looked at.");
    } else if (command->kind == COMMAND_UNDO && !run->table.asked.open && before &&
               before->drawn != run->state.drawn) {
        scene_say(scene, TONE_NOTE, "That card stands: you have seen what the stock held next.");
    } else if (!going && command->kind != COMMAND_LAST) {
        scene_decline(scene, command);
    } else if (!table_send(&run->table, command)) {
        act_beside_the_table(run, command);
    }
    update_offers(run);
}

void coached_deal_start(CoachedDeal *run, Activity *activity, const GameState *state,
                        Viewpoint viewpoint, DealOptions options) {
    static const Referee referee = {judge, reply, give_hint, show_mistake, taken_back, false};
    coached_deal_clear(run);
    *run = (CoachedDeal){.table = {.activity = activity,
                                   .referee = &referee,
                                   .owner = run,
                                   .viewpoint = viewpoint,
                                   .state = &run->state},
                         .state = *state,
                         .options = options};
    activity->scene.forgets = true;
    table_open(&run->table, sizeof run->state);
    scene_add_event(&activity->scene, EVENT_BOARD, NULL);
    play_up_to_learner(run);
    update_offers(run);
}

void coached_deal_clear(CoachedDeal *run) {
    outlook_clear(&run->outlook);
    table_close(&run->table);
}
