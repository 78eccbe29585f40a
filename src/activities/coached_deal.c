#include "activities/coached_deal.h"

#include "analysis/card_meaning.h"
#include "knowledge/layout_sampler.h"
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

static void forget_forecast(CoachedDeal *run) {
    forecast_clear(&run->forecast);
    run->forecast = (Forecast){0};
}

static void play_up_to_learner(CoachedDeal *run) {
    const Play *play = &run->state.play;
    forget_forecast(run);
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
            : offer(COMMAND_HINT) | offer(COMMAND_TRACK) |
                  (play->seating->partner[play_turn(play)] != NO_SEAT ? offer(COMMAND_WHY) : 0) |
                  (run->table.mistake != NO_CARD ? offer(COMMAND_SHOW) : 0) |
                  (play->last_trick.count && may_see_last_trick(run) ? offer(COMMAND_LAST) : 0);
}

static Grade grade_of(CoachedDeal *run, const View *view, Card card) {
    if (!run->forecast.layouts) {
        run->forecast = coach_forecast(&tutor_of(run)->forecaster, view);
    }
    return grade_card(view, &run->forecast, card);
}

static Advice coachs_advice(CoachedDeal *run) {
    if (!game_is_solvable(&run->state, NULL)) {
        return game_advice(&run->state, LEVEL_EXPERT, &tutor_of(run)->forecaster);
    }
    const View view = game_view(&run->state);
    const Advice book = game_advice(&run->state, LEVEL_BOOK, NULL);
    return has_no_choice(&view) ? book : grade_of(run, &view, book.card).advice;
}

static void record(const CoachedDeal *run, Outcome outcome, Advice advice, Card card) {
    store_record(tutor_of(run)->store, (Attempt){.kind = KIND_GAME,
                                                 .item = run->state.rules.game->id,
                                                 .principle = advice.principle,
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
    const View view = game_view(&run->state);
    const Grade grade = grade_of(run, &view, card);
    const Findings reason = grade_reason(&view, grade, card);
    const bool stops = grade.kind == GRADE_MISTAKE
                           ? coach != COACH_LENIENT || grade.loss.tricks >= blunder
                           : grade.kind == GRADE_CONVENTION && coach == COACH_STRICT;
    if (stops) {
        record(run, OUTCOME_MISTAKE, grade.advice, card);
        say_findings(scene, TONE_MISTAKE, reason);
        scene_say(scene, TONE_NOTE, "Think again, or give the same card to play it anyway.");
    } else if (grade.kind == GRADE_CONVENTION && coach != COACH_LENIENT) {
        say_findings(scene, TONE_CONVENTION, reason);
    } else if (grade.kind == GRADE_GOOD && !has_no_choice(&view)) {
        if (!table->hinted) {
            record(run, OUTCOME_RIGHT, grade.advice, card);
        }
        say_findings(scene, TONE_GOOD, reason);
    }
    return !stops;
}

static void give_hint(Table *table, int level) {
    CoachedDeal *run = table->owner;
    const View view = game_view(&run->state);
    const Advice advice = coachs_advice(run);
    record(run, OUTCOME_HINT, advice, NO_CARD);
    say_findings(table_scene(table), TONE_HINT, advice_hint(&view, advice, level));
}

/* Shows a layout that was drawn from the learner's view, not the real one. */
static void show_mistake(Table *table) {
    CoachedDeal *run = table->owner;
    const View view = game_view(&run->state);
    const Grade grade = grade_of(run, &view, table->mistake);
    if (grade.kind != GRADE_MISTAKE) {
        say_findings(table_scene(table), TONE_NOTE, ONLY(FINDING(NO_LOSS_TO_SHOW)));
        return;
    }
    const CardValues *values = &run->forecast.values[grade.example];
    const Play layout = layout_play(&view, run->forecast.layouts[grade.example].hands);
    show_supposed_trick(table, &layout);
    say_findings(
        table_scene(table), TONE_NOTE,
        ONLY(FINDING(SUPPOSED_LOSS, .count = values->tricks[table->mistake],
                     .other = grade.advice.card, .total = values->tricks[grade.advice.card])));
    table_return(table, "Back to your turn.");
}

static void taken_back(Table *table) {
    table_return(table, "Your last card is taken back.");
    play_up_to_learner(table->owner);
}

static Findings reason_asked_for(CoachedDeal *run) {
    const View view = game_view(&run->state);
    const Card stopped = run->table.mistake;
    if (stopped != NO_CARD) {
        return grade_reason(&view, grade_of(run, &view, stopped), stopped);
    }
    if (!view_has_partner(&view)) {
        return ONLY(FINDING(MEANS_NO_PARTNER));
    }
    const Findings meaning = last_card_meaning(&view, view.seating->partner[view.seat]);
    return meaning.count ? meaning : ONLY(FINDING(MEANS_NO_CARD_YET));
}

static void act_beside_the_table(CoachedDeal *run, const Command *command) {
    Table *table = &run->table;
    if (command->kind == COMMAND_WHY) {
        say_findings(table_scene(table), TONE_PLAIN, reason_asked_for(run));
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
    forget_forecast(run);
    table_close(&run->table);
}
