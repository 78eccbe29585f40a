#include "steps/exercise_words.h"

#include "analysis/plan.h"
#include "causes/telling.h"
#include "problems/sure_telling.h"
#include "table/supposed_layout.h"
#include "text/prose.h"
#include "wording/sentence.h"

/* NO_FINDING if they are those of Whist. */
static Finding sides_of(const Play *play, Seat seat) {
    const Seat lone = seating_lone_seat(play->seating);
    const Seat partner = seats_first(seating_side_of(play->seating, seat) & ~(1U << seat));
    return FINDING(play->low_wins                      ? TASK_LOW_WINS
                   : seating_alternates(play->seating) ? NO_FINDING
                   : lone == NO_SEAT                   ? TASK_BESIDE_PARTNER
                   : lone == seat                      ? TASK_ALONE
                                                       : TASK_AGAINST_ONE,
                   .seat = lone, .partner = partner);
}

Finding tell_goal(const Exercise *exercise, bool made) {
    const Play *play = &exercise->opening.play;
    const Seat lone = seating_lone_seat(play->seating);
    const int wanted = goal_still_needed(exercise->goal, play);
    if (play->misere) {
        const bool is_own = play_side(play, lone) == exercise->goal.side;
        return FINDING(is_own ? (made ? MISERE_MADE : MISERE_LOST)
                       : made ? MISERE_BEATEN
                              : MISERE_NOT_BEATEN,
                       .seat = lone);
    }
    return FINDING(!made ? GOAL_LOST : wanted == 1 ? GOAL_OF_ONE_MADE : GOAL_MADE, .count = wanted);
}

/* For an exercise that has no words of its own. */
static Findings task_of(const Exercise *exercise) {
    const Play *play = &exercise->opening.play;
    const Seat seat = seats_have(exercise->learner, play_turn(play))
                          ? play_turn(play)
                          : seats_first(exercise->learner);
    const Seat other = seats_first(exercise->learner & ~(1U << seat));
    const bool both =
        seats_count(exercise->learner) == 2 && seating_are_allies(play->seating, seat, other);
    const Seat lone = seating_lone_seat(play->seating);
    if (play->misere) {
        return ONLY(FINDING(seat == lone ? TASK_MISERE : TASK_AGAINST_MISERE, .seat = lone));
    }
    const bool gone = (exercise->open || shows_what_is_out(exercise)) && play->trump != NO_SUIT &&
                      !cards_in(play_live_cards(play), play->trump);
    Findings task = ONLY(sides_of(play, seat));
    findings_append(
        &task,
        findings_of(FINDING(exercise->concealment.hidden ? TASK_BE_SURE : TASK_TAKE,
                            .count = goal_still_needed(exercise->goal, play)),
                    FINDING(both ? TASK_BOTH_HANDS : NO_FINDING, .seat = seat, .partner = other)));
    ADD_FINDING(&task, gone ? TASK_NO_TRUMPS_LEFT : NO_FINDING);
    ADD_FINDING(&task, exercise->concealment.hidden & 1U << seat_partner(seat) ? TASK_NO_HELP
                                                                               : NO_FINDING);
    return task;
}

/* The cards that were played before it tell what is out. */
static bool is_counted_out(const Exercise *exercise) {
    return exercise_is_proved(exercise) && !shows_what_is_out(exercise) &&
           exercise->opening.play.played >= SEATS;
}

/* The facts are part of the task, so that they stay in view. The turn-up speaks for itself. */
static void say_with_facts(Scene *scene, const char *task, const Exercise *exercise,
                           const Play *now) {
    const Concealment *known = &exercise->concealment;
    g_autoptr(GString) text = g_string_new(task);
    HandFact facts[MOST_FACTS];
    int count = 0;
    for (int i = 0; i < known->count; i++) {
        facts[count] = known->facts[i];
        count += facts[count].kind != HOLDS || facts[count].card != exercise->dealt.known.turn_up;
    }
    FOR_EACH_SEAT (seat) {
        g_autofree char *told = findings_prose(
            tell_facts(facts, count, seat, now->dealt[seat] & ~now->hands[seat], now->trump));
        g_string_append_printf(text, "%s%s", *told && text->len ? " " : "", told);
    }
    if (text->len) {
        scene_say(scene, TONE_TASK, "%s", text->str);
    }
}

void say_task(Scene *scene, const Step *step) {
    const Exercise *exercise = &step->exercise;
    if (!step->text && is_counted_out(exercise)) {
        say_findings(scene, TONE_TASK,
                     ONLY(FINDING(TASK_WATCH, .count = play_tricks_left(&exercise->opening.play))));
        return;
    }
    g_autofree char *task = findings_prose(
        exercise->has_goal
            ? task_of(exercise)
            : ONLY(FINDING(exercise->concealment.hidden ? TASK_ONE_CARD : NO_FINDING)));
    say_with_facts(scene, step->text ? step->text : task, exercise, &exercise->dealt.play);
}

void say_task_after_play(Scene *scene, const Step *step) {
    const Exercise *exercise = &step->exercise;
    if (!step->text && is_counted_out(exercise)) {
        g_autofree char *task = findings_prose(task_of(exercise));
        say_with_facts(scene, task, exercise, &exercise->opening.play);
    }
}

Findings tell_solution(Solver *solver, const Turn *end) {
    const Exercise *exercise = end->exercise;
    const char *chief =
        exercise->themes->len ? g_array_index(exercise->themes, const char *, 0) : NULL;
    const Topic *theme = topic_find(themes, chief);
    Findings made = ONLY(tell_goal(exercise, true));
    if (theme) {
        ADD_FINDING(&made, THEME_NAMED, .theme = (Theme)(theme - themes.topics));
    } else if (topic_find(problem_themes, chief) && !is_problem_kind(chief)) {
        ADD_FINDING(&made, PROBLEM_THEME_NAMED, .principle = chief);
    }
    if (exercise->open && game_is_solvable(&exercise->opening, NULL)) {
        findings_append(&made,
                        plan_of(solver, &exercise->opening.play, &end->state.play, exercise->goal));
    }
    return made;
}

void reveal_hidden_hands(Scene *scene, const Turn *end) {
    const Play *opening = &end->exercise->opening.play;
    Findings told = {0};
    FOR_EACH_SEAT (seat) {
        const CardSet gone = opening->dealt[seat] & ~opening->hands[seat];
        ADD_FINDING(&told,
                    seats_have(end->exercise->concealment.hidden, seat) ? SEAT_HELD : NO_FINDING,
                    .seat = seat, .cards = end->state.play.dealt[seat] & ~gone);
    }
    say_findings(scene, TONE_NOTE, told);
}

void say_what_is_out(Scene *scene, const Turn *turn) {
    const Play *play = &turn->state.play;
    const Unseen unseen = unseen_of(play, &turn->exercise->concealment);
    Findings told = {0};
    FOR_EACH_SEAT (seat) {
        const bool is_hidden = seats_have(unseen.hidden, seat);
        const CardSet possible = unseen_possible(&unseen, seat) & unseen.pool;
        ADD_FINDING(&told, is_hidden && unseen.placed[seat] ? SEAT_MUST_HOLD : NO_FINDING,
                    .seat = seat, .cards = unseen.placed[seat]);
        ADD_FINDING(&told, is_hidden && possible ? SEAT_MAY_HOLD : NO_FINDING, .seat = seat,
                    .cards = possible, .count = unseen.room[seat]);
    }
    say_findings(scene, TONE_PLAIN, told);
}

/* Plays on until the harm is done, and any goal is lost. */
static void show_harm(const Table *table, const Explanation *explanation, Findings harm) {
    const Playout *line = &explanation->wrong;
    Viewpoint viewpoint = supposing(table->viewpoint);
    Scene *scene = table_scene(table);
    GameState state = *table->state;
    state.play = explanation->play;
    if (!viewpoint.open) {
        viewpoint.open = true;
        narrate_position(scene, viewpoint, &state);
        scene_say(scene, TONE_NOTE, "Suppose that the cards lie like this, as they may.");
        scene_add_event(scene, EVENT_BOARD, NULL);
    }
    scene_say(scene, TONE_NOTE, "Suppose that %s is played.", CARD(table->mistake));
    for (int number = 0; number < line->count; number++) {
        narrate_until(scene, viewpoint, state, &line->before[number + 1]);
        state.play = line->before[number + 1];
        if (number == explanation->flaw.trick && harm.count) {
            say_findings(scene, TONE_PLAIN, harm);
            scene_add_event(scene, EVENT_PAUSE, NULL);
        }
        const bool lost =
            goal_still_needed(viewpoint.goal, &state.play) > play_tricks_left(&state.play);
        if (number >= explanation->flaw.trick && (lost || !viewpoint.has_goal)) {
            break;
        }
    }
    if (viewpoint.has_goal &&
        goal_still_needed(viewpoint.goal, &state.play) > play_tricks_left(&state.play)) {
        scene_say(scene, TONE_NOTE, "The goal is now out of reach.");
    }
}

/* A mistake that loses no trick is played only to the end of its own. */
static void show_its_trick(const Table *table, Turn end) {
    scene_say(table_scene(table), TONE_NOTE, "Suppose that %s is played.", CARD(table->mistake));
    game_play_card(&end.state, table->mistake);
    while (end.state.play.trick.count) {
        game_play_card(&end.state, computer_card(table->activity->tutor->solver, &end));
    }
    narrate_until(table_scene(table), supposing(table->viewpoint), *table->state, &end.state.play);
}

void show_exercise_mistake(const Table *table, const Turn *turn, CardSet right) {
    Solver *solver = table->activity->tutor->solver;
    g_autofree SureExplanation *found = g_new(SureExplanation, 1);
    if (turn_explain_hidden(found, solver, turn, right, table->mistake)) {
        show_harm(table, &found->in_layout, tell_sure_harm(found));
    } else if (!table->viewpoint.open) {
        show_hidden_mistake(table, right);
    } else if (turn_explain(&found->in_layout, solver, turn, right, table->mistake)) {
        show_harm(table, &found->in_layout, tell_harm(&found->in_layout));
    } else {
        show_its_trick(table, *turn);
    }
}
