#include "activities/coached_deal.h"

#include "activity_base/choice_page.h"
#include "course/lesson.h"
#include "learner/coach_at_level.h"
#include "learner/weaknesses.h"
#include "players/ladder.h"
#include "table/read_table.h"
#include "table/supposed_layout.h"
#include "text/prose.h"

/* In tricks: a lenient coach lets a smaller mistake pass. */
static const double blunder = 0.6;

DealOptions preferred_deal_options(const Preferences *preferences) {
    return (DealOptions){(Level)preferred(preferences, PREFER_LEVEL),
                         (Strictness)preferred(preferences, PREFER_COACH), false, 0};
}

static const Tutor *tutor_of(const CoachedDeal *run) {
    return run->table.activity->tutor;
}

/* The course's habits are for hidden hands, so with a dummy or a contract there is the whole
 * coach. */
static Learner learner_at(const Tutor *tutor, const GameState *state) {
    Learner learner = tutor_learner(tutor);
    learner.on_course = learner.on_course && !state->known.dummy && !state->known.contract.callers;
    return learner;
}

/* On the ladder partner plays by the book at every table, so that only the opponents differ. */
static Card computers_card(const CoachedDeal *run) {
    const Forecaster *forecaster = &tutor_of(run)->forecaster;
    const Play *play = &run->state.play;
    if (!run->options.table) {
        return game_advice(&run->state, run->options.level, forecaster).card;
    }
    const View view = game_view(&run->state);
    return play_side(play, view.seat) == run->table.viewpoint.goal.side
               ? player_advice(LEVEL_BOOK, NULL, &view).card
               : ladder_card(run->options.table, forecaster, &view);
}

static void play_up_to_learner(CoachedDeal *run) {
    const Play *play = &run->state.play;
    outlook_clear(&run->outlook);
    run->whys = 0;
    while (!play_over(play) && !seats_have(run->table.viewpoint.learner, play_turn(play))) {
        table_play_other(&run->table, computers_card(run));
    }
    table_ask_unless_forced(&run->table);
}

/* DRILL_KINDS if none of those that suit the game has been taught. */
static DrillKind kind_to_ask(const CoachedDeal *run, const View *view) {
    const int drawn = random_below(tutor_of(run)->random, DRILL_LENGTHS + 1);
    for (int i = 0; i <= DRILL_LENGTHS; i++) {
        const DrillKind kind = view_has_one_layout(view)
                                   ? DRILL_OPPONENT
                                   : (DrillKind)((drawn + i) % (DRILL_LENGTHS + 1));
        if (learner_knows(&run->learner, SUBJECT_DRILL, drills.topics[kind].id)) {
            return kind;
        }
    }
    return DRILL_KINDS;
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
    const DrillKind kind = kind_to_ask(run, &view);
    run->last_asked = tricks;
    if (kind == DRILL_KINDS) {
        return;
    }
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
                  (run->offers_made ? offer(COMMAND_OPTIONS) : 0) |
                  (play->seating->partner[play_turn(play)] != NO_SEAT ||
                           run->table.mistake != NO_CARD
                       ? offer(COMMAND_WHY)
                       : 0) |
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
    return needs_weighing(run) ? choice_for_learner(&run->learner, outlook_of(run)).grade.advice
                               : game_advice(&run->state, LEVEL_EXPERT, &tutor_of(run)->forecaster);
}

static void record(const CoachedDeal *run, Outcome outcome, const char *principle, Card card) {
    store_record(tutor_of(run)->store,
                 (Attempt){.kind = KIND_GAME,
                           .item = run->state.rules.game->id,
                           .principle = learner_knows(&run->learner, SUBJECT_PRINCIPLE, principle)
                                            ? principle
                                            : NULL,
                           .outcome = outcome,
                           .card = card});
}

/* A card that the coach would itself choose is no lapse, whatever the book says. */
static void weigh_habit(CoachedDeal *run, Card card) {
    const View view = game_view(&run->state);
    const char *habit = view_has_conventions(&view) ? habit_at_stake(&view, card) : NULL;
    const Forecast *forecast = habit ? &outlook_of(run)->forecast : NULL;
    if (habit && grade_card(&view, forecast, card).kind != GRADE_GOOD) {
        const double cost = cost_against_the_book(&view, forecast, card);
        run->notes->cost_of_deal += cost;
        store_record(tutor_of(run)->store, (Attempt){.kind = KIND_HABIT,
                                                     .item = run->state.rules.game->id,
                                                     .principle = habit,
                                                     .outcome = OUTCOME_LOST,
                                                     .card = card,
                                                     .has_cost = true,
                                                     .cost = cost});
    }
}

static void offer_lesson(CoachedDeal *run, const FairJudgement *fair) {
    const LessonEntry *lesson = fair->judgement.grade.kind == GRADE_MISTAKE ? fair->lesson : NULL;
    if (!lesson || run->offers_made == MOST_OFFERS || run->on_offer[0] == lesson) {
        return;
    }
    run->on_offer[run->offers_made++] = lesson;
    if (run->notes && !run->notes->new_lesson) {
        run->notes->new_lesson = lesson;
    }
    scene_say(table_scene(&run->table), TONE_ASIDE,
              "There was a better card than %s, %s that you have not met yet. The lesson \"%s\" is "
              "under options.",
              CARD(fair->judgement.card), fair->is_exception ? "by an exception" : "for a reason",
              lesson->heading->title);
}

static bool is_stopped(Strictness coach, Grade grade) {
    return grade.kind == GRADE_MISTAKE ? coach != COACH_LENIENT || grade.loss.tricks >= blunder
                                       : grade.kind == GRADE_CONVENTION && coach == COACH_STRICT;
}

/* Returns false if the card is stopped. */
static bool comment_on(CoachedDeal *run, const FairJudgement *fair) {
    Scene *scene = table_scene(&run->table);
    const Strictness coach = run->options.coach;
    const Judgement *judgement = &fair->judgement;
    const GradeKind kind = judgement->grade.kind;
    const Findings reason = tell_learner(&run->learner, &run->outlook, fair);
    if (fair->is_new) {
        offer_lesson(run, fair);
    } else if (is_stopped(coach, judgement->grade)) {
        record(run, OUTCOME_MISTAKE,
               run->learner.on_course ? fair->habit : judgement->topic.principle, judgement->card);
        say_findings(scene, TONE_MISTAKE, reason);
        scene_say(scene, TONE_NOTE, "Think again, or give the same card to play it anyway.");
        return false;
    } else if (kind == GRADE_CONVENTION && coach != COACH_LENIENT) {
        say_findings(scene, TONE_CONVENTION, reason);
    } else if (kind == GRADE_GOOD && needs_weighing(run)) {
        if (!run->table.hinted) {
            record(run, OUTCOME_RIGHT, judgement->topic.principle, judgement->card);
        }
        if (reason.count) {
            say_findings(scene, TONE_GOOD, reason);
        }
    }
    return true;
}

/* A card that was stopped is played if it is given again. */
static bool judge(Table *table, Card card) {
    CoachedDeal *run = table->owner;
    if (table->unasked && play_tricks_left(&run->state.play) > 1) {
        scene_say(table_scene(table), TONE_NOTE, "%s was the only card that you could play.",
                  CARD(card));
    }
    if (card == table->mistake || !game_is_solvable(&run->state, NULL) ||
        cards_count(play_legal(&run->state.play)) == 1) {
        return true;
    }
    const bool noted = run->notes && !table->hinted && run->state.play.played >= run->weighed_until;
    run->weighed_until = MAX(run->weighed_until, run->state.play.played + 1);
    if (noted) {
        weigh_habit(run, card);
    }
    if (run->options.coach == COACH_OFF) {
        return true;
    }
    const FairJudgement fair = judge_for_learner(&run->learner, outlook_of(run), card);
    if (noted && fair.judgement.grade.kind >= GRADE_CONVENTION && !fair.is_new) {
        note_fault(run->notes, fair.habit);
    } else if (noted) {
        run->notes->sound++;
    }
    return comment_on(run, &fair);
}

static void give_hint(Table *table, int level) {
    CoachedDeal *run = table->owner;
    const View view = game_view(&run->state);
    const bool weighed = needs_weighing(run);
    const Advice advice = coachs_advice(run);
    if (game_beyond_the_coach(&run->state).id) {
        Findings hint = ONLY(FINDING(HINT_UNJUDGED, .card = advice.card));
        findings_append(&hint, advice_reason(&view, advice));
        say_findings(table_scene(table), TONE_HINT, hint);
        return;
    }
    record(run, OUTCOME_HINT, advice.principle, NO_CARD);
    say_findings(table_scene(table), TONE_HINT,
                 weighed ? hint_for_learner(&run->learner, outlook_of(run), level)
                         : advice_hint_for_learner(&run->learner, &view, advice,
                                                   has_no_choice(&view) ? 1 : level));
}

/* Shows a layout that was drawn from the learner's view, not the real one. */
static void show_mistake(Table *table) {
    CoachedDeal *run = table->owner;
    const FairJudgement fair = judge_for_learner(&run->learner, outlook_of(run), table->mistake);
    show_judged_mistake(table, &run->outlook, &fair.judgement);
}

static void taken_back(Table *table) {
    table_return(table, "Your last card is taken back.");
    play_up_to_learner(table->owner);
}

static void answer_why(CoachedDeal *run, const char *asked) {
    Scene *scene = table_scene(&run->table);
    if (run->table.mistake != NO_CARD && !asked) {
        const FairJudgement fair =
            judge_for_learner(&run->learner, outlook_of(run), run->table.mistake);
        say_findings(scene, TONE_PLAIN, tell_learner(&run->learner, &run->outlook, &fair));
    } else {
        say_card_meaning(scene, &run->state, asked, asked ? 0 : run->whys++);
    }
}

static void open_offers(CoachedDeal *run) {
    Activity *menu = choice_page(tutor_of(run), "Lessons that have come up", &run->chosen);
    for (int i = 0; i < run->offers_made; i++) {
        scene_add_option(&menu->scene, run->on_offer[i]->heading->title,
                         "Take the lesson now. The game waits for you.");
    }
    run->table.activity->opened = menu;
}

void coached_deal_resume(CoachedDeal *run) {
    const int chosen = run->chosen;
    run->chosen = NOTHING_CHOSEN;
    learner_clear(&run->learner);
    run->learner = learner_at(tutor_of(run), &run->state);
    if (chosen != NOTHING_CHOSEN) {
        run->table.activity->opened = open_lesson_aside(tutor_of(run), run->on_offer[chosen]);
    }
}

static void act_beside_the_table(CoachedDeal *run, const Command *command) {
    Table *table = &run->table;
    if (command->kind == COMMAND_WHY) {
        answer_why(run, command->text);
    } else if (command->kind == COMMAND_KNOW) {
        say_what_is_known(table_scene(table), &run->state, play_turn(&run->state.play));
    } else if (command->kind == COMMAND_OPTIONS && run->offers_made) {
        open_offers(run);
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

static bool has_seen_another_hand(const GameState *before, const GameState *now) {
    const int then = play_tricks_done(&before->play);
    const int done = play_tricks_done(&now->play);
    const Seats faced =
        contract_faced(&now->known.contract, done) & ~contract_faced(&now->known.contract, then);
    return (faced & ~(1U << play_turn(&before->play))) ||
           (now->round.rule.passes_hands && then < TRICKS_BEFORE_PASSING &&
            done >= TRICKS_BEFORE_PASSING);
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
    } else if (command->kind == COMMAND_UNDO && going && before &&
               has_seen_another_hand(before, &run->state)) {
        scene_say(scene, TONE_NOTE, "That card stands: you have seen another hand since.");
    } else if (!going && command->kind != COMMAND_LAST) {
        scene_decline(scene, command);
    } else if (!table_send(&run->table, command)) {
        act_beside_the_table(run, command);
    }
    update_offers(run);
}

void coached_deal_start(CoachedDeal *run, Activity *activity, const GameState *state,
                        Viewpoint viewpoint, DealOptions options, GameNotes *notes) {
    static const Referee referee = {judge, reply, give_hint, show_mistake, taken_back, false};
    coached_deal_clear(run);
    *run = (CoachedDeal){.table = {.activity = activity,
                                   .referee = &referee,
                                   .owner = run,
                                   .viewpoint = viewpoint,
                                   .state = &run->state},
                         .state = *state,
                         .options = options,
                         .learner = learner_at(activity->tutor, state),
                         .notes = notes,
                         .chosen = NOTHING_CHOSEN};
    activity->scene.forgets = true;
    table_open(&run->table, sizeof run->state);
    scene_add_event(&activity->scene, EVENT_BOARD, NULL);
    play_up_to_learner(run);
    update_offers(run);
}

void coached_deal_clear(CoachedDeal *run) {
    outlook_clear(&run->outlook);
    table_close(&run->table);
    learner_clear(&run->learner);
}
