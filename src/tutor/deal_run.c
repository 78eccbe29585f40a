#include "tutor/deal_run.h"

#include "coach/explain.h"
#include "coach/prose.h"
#include "coach/reading.h"
#include "coach/two_handed.h"
#include "tutor/step.h"
#include "tutor/what_if.h"

/* In tricks: a lenient coach lets a smaller mistake pass. */
static const double blunder = 0.6;

Company preferred_company(const Preferences *preferences) {
    return (Company){(Level)preferred(preferences, PREFER_LEVEL),
                     (Strictness)preferred(preferences, PREFER_COACH), false};
}

Exercise hidden_table(const Play *play, Setting setting, Seat seat) {
    return (Exercise){
        .setting = setting, .learner = 1U << seat, .goal.side = play_side(play, seat)};
}

static bool stock_lasts(const DealRun *run) {
    return stock_faced(&run->now) != NO_CARD;
}

Play deal_run_play(const DealRun *run) {
    return run->has_stock ? stock_endgame(&run->now) : run->now.play;
}

static View current_view(const DealRun *run) {
    const Play play = deal_run_play(run);
    Setting setting = run->table.setting;
    setting.pack = play_dealt_cards(&play);
    return view_of(&play, setting);
}

static Narrator narrator_of(const DealRun *run) {
    return (Narrator){.scene = &run->activity->scene,
                      .exercise = &run->table,
                      .stock = run->has_stock ? &run->now : NULL,
                      .counting = run->counting,
                      .tracking = run->tracking};
}

static void show_position(const DealRun *run) {
    const Narrator narrator = narrator_of(run);
    narrate_position(&narrator, &run->now.play);
}

static bool is_learners(const DealRun *run, Seat seat) {
    return seats_have(run->table.learner, seat);
}

static void forget_turn(DealRun *run) {
    if (run->has_forecast) {
        forecast_clear(&run->forecast);
    }
    run->has_forecast = false;
    run->hints_given = 0;
    run->hinted = false;
    run->stopped = NO_CARD;
}

static void play_and_tell(DealRun *run, Card card, EventKind kind) {
    const Narrator narrator = narrator_of(run);
    narrate_game_card(&narrator, &run->now, card, kind);
}

static Card computer_card(const DealRun *run) {
    if (stock_lasts(run)) {
        const StockView stock = stock_view(&run->now, run->counting);
        return stock_advice(run->company.level, &stock).card;
    }
    const View view = current_view(run);
    return player_advice(run->company.level, &run->activity->tutor->mind, &view).card;
}

static void advance(DealRun *run) {
    const Play *play = &run->now.play;
    Scene *scene = &run->activity->scene;
    forget_turn(run);
    while (!play_over(play) && !is_learners(run, play_turn(play))) {
        play_and_tell(run, computer_card(run), EVENT_CARD);
    }
    scene->prompt = play_over(play) ? PROMPT_CONTINUE : PROMPT_CARD;
    scene->legal = play_legal(play);
}

/* Every third trick, at the learner's turn. */
static void test_memory(DealRun *run) {
    const Play *play = &run->now.play;
    const int tricks = play->played / play->players;
    if (!run->company.quizzed || stock_lasts(run) || play_over(play) || tricks % 3 != 1 ||
        tricks <= MAX(run->last_asked, 1)) {
        return;
    }
    const View view = current_view(run);
    const int drawn = random_below(run->activity->tutor->random, DRILL_LENGTHS + 1);
    run->last_asked = tricks;
    if (!asking_start_about(&run->asking, run->activity,
                            run->has_stock ? DRILL_OPPONENT : (DrillKind)drawn, WHOLE_PACK, play,
                            &view)) {
        return;
    }
    /* The tracker shows the cards that are still out. */
    run->asking.helped = run->tracking;
    if (run->has_stock) {
        run->asking.question.evidence = run->asking.question.cards & ~view.unseen & ~view.hand;
    }
}

static bool may_see_last_trick(const DealRun *run) {
    return preferred(run->activity->tutor->preferences, PREFER_LAST_TRICK);
}

static void update_offers(const DealRun *run) {
    const Play *play = &run->now.play;
    run->activity->scene.offered =
        play_over(play)
            ? 0
            : offer(COMMAND_HINT) | offer(COMMAND_TRACK) |
                  (play->players == SEATS ? offer(COMMAND_WHY) : 0) |
                  (run->stopped != NO_CARD ? offer(COMMAND_SHOW) : 0) |
                  (play->last_trick.count && may_see_last_trick(run) ? offer(COMMAND_LAST) : 0);
}

void deal_run_start(DealRun *run) {
    run->activity->scene.forgets = true;
    run->earlier = g_array_new(FALSE, FALSE, sizeof(StockGame));
    show_position(run);
    scene_add_event(&run->activity->scene, EVENT_BOARD, NULL);
    advance(run);
    update_offers(run);
}

void deal_run_clear(DealRun *run) {
    forget_turn(run);
    g_clear_pointer(&run->earlier, g_array_unref);
}

static const Forecast *forecast_for(DealRun *run, const View *view) {
    if (!run->has_forecast) {
        run->forecast = coach_forecast(&run->activity->tutor->mind, view);
        run->has_forecast = true;
    }
    return &run->forecast;
}

/* What the coach would play, and the view in which to explain it. */
static Advice coachs_advice(DealRun *run, View *view) {
    if (stock_lasts(run)) {
        const StockView stock = stock_view(&run->now, run->counting);
        *view = stock.view;
        return stock_advice(LEVEL_EXPERT, &stock);
    }
    *view = current_view(run);
    if (has_no_choice(view)) {
        return player_advice(LEVEL_BOOK, NULL, view);
    }
    const Forecast *forecast = forecast_for(run, view);
    return grade_card(view, forecast, player_advice(LEVEL_BOOK, NULL, view).card).advice;
}

static void record(const DealRun *run, Outcome outcome, Advice advice) {
    const char *game = run->now.play.players == SEATS ? "four-handed" : "two-handed";
    store_record(run->activity->tutor->store,
                 (Attempt){KIND_GAME, game, NULL, advice.principle, outcome, 0});
}

/* False if the coach stops the card. */
static bool passes_coach(DealRun *run, Card card) {
    if (run->company.coach == COACH_OFF || stock_lasts(run) || card == run->stopped ||
        cards_count(play_legal(&run->now.play)) == 1) {
        return true;
    }
    Scene *scene = &run->activity->scene;
    const View view = current_view(run);
    const Grade grade = grade_card(&view, forecast_for(run, &view), card);
    g_autofree char *reason = grade_reason(&view, grade, card);
    if (solver_stopped(run->activity->tutor->solver)) {
        return false;
    }
    const bool stops = grade.kind == GRADE_MISTAKE
                           ? run->company.coach != COACH_LENIENT || grade.loss.tricks >= blunder
                           : grade.kind == GRADE_CONVENTION && run->company.coach == COACH_STRICT;
    if (stops) {
        record(run, OUTCOME_MISTAKE, grade.advice);
        run->stopped = card;
        scene_say(scene, TONE_MISTAKE, "%s", reason);
        scene_say(scene, TONE_NOTE, "Think again, or give the same card to play it anyway.");
    } else if (grade.kind == GRADE_CONVENTION && run->company.coach != COACH_LENIENT) {
        scene_say(scene, TONE_CONVENTION, "%s", reason);
    } else if (grade.kind == GRADE_GOOD && !has_no_choice(&view)) {
        if (!run->hinted) {
            record(run, OUTCOME_RIGHT, grade.advice);
        }
        scene_say(scene, TONE_GOOD, "%s", reason);
    }
    return !stops;
}

static void play_learners_card(DealRun *run, Card card) {
    g_array_append_val(run->earlier, run->now);
    play_and_tell(run, card, EVENT_OWN_CARD);
    advance(run);
    test_memory(run);
}

static void offer_card(DealRun *run, Card card) {
    if (play_legality(&run->now.play, card) != LEGAL) {
        g_autofree char *rule = explain_illegal_in_game(&run->now.play, card);
        scene_say(&run->activity->scene, TONE_NOT_ALLOWED, "%s", rule);
    } else if (passes_coach(run, card)) {
        play_learners_card(run, card);
    }
}

static void give_hint(DealRun *run, int level) {
    View view;
    const Advice advice = coachs_advice(run, &view);
    if (solver_stopped(run->activity->tutor->solver)) {
        return;
    }
    g_autofree char *hint = explain_hint(&view, advice, level);
    run->hinted = true;
    record(run, OUTCOME_HINT, advice);
    scene_say(&run->activity->scene, TONE_HINT, "%s", hint);
}

/* Shows a layout that was drawn from the learner's view, not the real one. */
static void show_refutation(DealRun *run) {
    Scene *scene = &run->activity->scene;
    const View view = current_view(run);
    const Grade grade = grade_card(&view, &run->forecast, run->stopped);
    if (grade.kind != GRADE_MISTAKE) {
        scene_say(scene, TONE_NOTE,
                  "There is no lost trick to show: the card only tells partner less.");
        return;
    }
    const CardValues *values = &run->forecast.values[grade.example];
    const Play layout = layout_play(&view, run->forecast.layouts[grade.example].hands);
    show_supposed_trick(scene, run->activity->tutor->solver, &run->table, &layout, run->stopped);
    scene_say(scene, TONE_NOTE,
              "With best play your side takes %s from this one on. After %s it would take %d.",
              prose_count(values->tricks[run->stopped], "trick").text, CARD(grade.advice.card),
              values->tricks[grade.advice.card]);
    show_position(run);
    scene_add_event(scene, EVENT_RETURN, "Back to your turn.");
}

static void say_why(DealRun *run) {
    g_autofree char *text = NULL;
    if (!stock_lasts(run)) {
        const View view = current_view(run);
        text =
            run->stopped != NO_CARD
                ? grade_reason(&view, grade_card(&view, &run->forecast, run->stopped), run->stopped)
            : view.players == SEATS ? read_last_card(&view, seat_partner(view.seat))
                                    : NULL;
    }
    scene_say(&run->activity->scene, TONE_PLAIN, "%s",
              text                             ? text
              : run->now.play.players == SEATS ? "Partner has not played a card yet."
                                               : "With no partner, there are no signals to read.");
}

static void undo(DealRun *run) {
    run->now = g_array_index(run->earlier, StockGame, run->earlier->len - 1);
    g_array_set_size(run->earlier, run->earlier->len - 1);
    show_position(run);
    scene_add_event(&run->activity->scene, EVENT_RETURN, "Your last card is taken back.");
    advance(run);
}

/* False if the command is not one for the learner's turn. */
static bool act_on_turn(DealRun *run, const Command *command) {
    View view;
    switch (command->kind) {
    case COMMAND_CARD:
        offer_card(run, command->card);
        return true;
    case COMMAND_HINT:
        give_hint(run, run->hints_given++);
        return true;
    case COMMAND_SHOW:
        if (run->stopped != NO_CARD) {
            show_refutation(run);
        } else {
            give_hint(run, G_MAXINT);
        }
        return true;
    case COMMAND_WHY:
        say_why(run);
        return true;
    case COMMAND_SKIP:
        scene_say(&run->activity->scene, TONE_NOTE, "The coach plays this card for you.");
        play_learners_card(run, coachs_advice(run, &view).card);
        return true;
    case COMMAND_TRACK:
        run->tracking = !run->tracking;
        show_position(run);
        scene_add_event(&run->activity->scene, EVENT_RETURN,
                        run->tracking ? "The tracker is on." : "The tracker is off.");
        return true;
    default:
        return false;
    }
}

void deal_run_send(DealRun *run, const Command *command) {
    const bool going = !play_over(&run->now.play);
    if (command->kind == COMMAND_LAST && going && !may_see_last_trick(run)) {
        scene_say(&run->activity->scene, TONE_NOTE,
                  "By your house rules, a trick that has been turned down may not be looked at.");
        return;
    }
    if (run->asking.open && command->kind != COMMAND_LAST) {
        if (!asking_send(&run->asking, command)) {
            scene_decline(&run->activity->scene, command);
        } else if (!run->asking.open) {
            advance(run);
            update_offers(run);
        }
        return;
    }
    if (command->kind == COMMAND_UNDO && run->earlier->len &&
        g_array_index(run->earlier, StockGame, run->earlier->len - 1).drawn != run->now.drawn) {
        scene_say(&run->activity->scene, TONE_NOTE,
                  "That card stands: you have seen what the stock held next.");
    } else if (command->kind == COMMAND_UNDO && going && run->earlier->len) {
        undo(run);
    } else if (command->kind == COMMAND_LAST) {
        const Narrator narrator = narrator_of(run);
        narrate_last_trick(&narrator, &run->now.play);
    } else if (!going || !act_on_turn(run, command)) {
        scene_decline(&run->activity->scene, command);
    }
    update_offers(run);
}
