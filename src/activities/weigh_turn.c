#include "activities/weigh_turn.h"

#include "analysis/doubts.h"
#include "table/read_table.h"
#include "table/supposed_layout.h"
#include "text/prose.h"
#include "wording/sentence.h"

typedef struct {
    Activity base;
    GameState state;
    Card played;
    Seat home;
    CardSet guessed;
} Weighing;

void show_open_table(Scene *scene, const GameState *state, Seat home, bool supposed) {
    Viewpoint viewpoint = viewpoint_in_game(state, home);
    viewpoint.open = true;
    narrate_position(scene, supposed ? supposing(viewpoint) : viewpoint, state);
    if (scene->board.trick_finished) {
        scene->board.trick.count = 0;
    }
}

static void append_figure(GString *text, const char *before, double figure) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(text, "%s%s", before,
                           g_ascii_formatd(digits, sizeof digits, "%.1f", figure));
}

/* Cards that are equal, both as they seem and as they lie, share a line. `actual` may be NULL. */
static void say_ranking(Weighing *weighing, const Forecast *forecast, int won,
                        const CardValues *actual) {
    const View view = game_view(&weighing->state);
    g_autoptr(GString) text = g_string_new(NULL);
    const Card best = forecast_best(forecast, NO_CARD, view.trump);
    Forecast rest = *forecast;
    while (rest.legal) {
        const Card card = forecast_best(&rest, NO_CARD, view.trump);
        const CardSet equals = view_equals(&view, card) & rest.legal;
        const double doubt = 2 * forecast_gap(forecast, best, card).error;
        rest.legal &= ~equals;
        g_string_append(text, text->len ? LINE_BREAK : "");
        prose_append_cards(text, equals, "or");
        append_figure(text, ": ", won + forecast_mean(forecast, card));
        if (doubt >= 0.05) {
            append_figure(text, " +/-", doubt);
        }
        if (actual) {
            g_string_append_printf(text, " (%d)", won + actual->tricks[card]);
        }
        if (cards_have(equals, weighing->played)) {
            g_string_append_printf(text, " %cplayed%c", MARK_EMPHASIS, MARK_EMPHASIS_END);
        }
    }
    scene_say(&weighing->base.scene, TONE_PLAIN, "%s", text->str);
    scene_say(
        &weighing->base.scene, TONE_NOTE,
        "Tricks in all that %s's side could expect; +/- is the doubt in the gap from the first.%s",
        seat_name(view.seat), actual ? " In brackets, the tricks with open hands." : "");
}

static void say_chances_in_misere(Weighing *weighing, const Forecast *forecast) {
    Scene *scene = &weighing->base.scene;
    const View view = game_view(&weighing->state);
    g_autoptr(GString) text = g_string_new(NULL);
    for (CardSet rest = forecast->legal; rest; rest &= ~view_equals(&view, cards_first(rest))) {
        const CardSet equals = view_equals(&view, cards_first(rest));
        g_string_append(text, text->len ? LINE_BREAK : "");
        prose_append_cards(text, equals, "or");
        g_string_append_printf(text, ": %d",
                               (int)(100 * forecast_chance(forecast, cards_first(rest)) + 0.5));
        if (cards_have(equals, weighing->played)) {
            g_string_append_printf(text, " %cplayed%c", MARK_EMPHASIS, MARK_EMPHASIS_END);
        }
    }
    scene_say(scene, TONE_PLAIN, "%s", text->str);
    say_findings(scene, TONE_NOTE, ONLY(FINDING(MISERE_CHANCE, .seat = view.seat)));
    narrate_values(scene, weighing->base.tutor->solver, &weighing->state.play);
}

static void weigh(Weighing *weighing, Moment *moment) {
    const Tutor *tutor = weighing->base.tutor;
    const GameState *state = &weighing->state;
    const View view = game_view(state);
    Play play;
    if (game_is_solvable(state, &play)) {
        g_auto(Outlook) outlook = outlook_new(&tutor->forecaster, tutor->solver, &view);
        if (play.misere) {
            say_chances_in_misere(weighing, &outlook.forecast);
        } else {
            const CardValues actual = solver_card_values(tutor->solver, &play);
            say_ranking(weighing, &outlook.forecast,
                        game_tricks(state, play_side(&play, view.seat)), &actual);
        }
        weigh_with_outlook(moment, &outlook, state,
                           weighing->played ? weighing->played : coachs_choice(&outlook).card);
        return;
    }
    Forecast trials = state->rules.game->try_cards(state, view_legal(&view), &tutor->forecaster);
    say_ranking(weighing, &trials, 0, NULL);
    forecast_clear(&trials);
    weigh_moment(moment, &tutor->forecaster, tutor->solver, state,
                 weighing->played ? weighing->played
                                  : game_advice(state, LEVEL_EXPERT, &tutor->forecaster).card);
}

static void weighing_enter(Activity *activity) {
    Weighing *weighing = (Weighing *)activity;
    Scene *scene = &activity->scene;
    const GameState *state = &weighing->state;
    const Seat seat = play_turn(&state->play);
    if (scene->title) {
        return;
    }
    g_autofree char *title = g_strdup_printf("%s's choice at trick %d", seat_name(seat),
                                             play_tricks_done(&state->play) + 1);
    g_autofree Moment *moment = g_new(Moment, 1);
    scene_begin(scene, SCENE_STEP, title);
    show_open_table(scene, state, weighing->home, false);
    scene_add_event(scene, EVENT_BOARD, NULL);
    weigh(weighing, moment);
    g_autofree char *reason = findings_prose(moment->reason);
    scene_say(scene, TONE_PLAIN, "%cThe coach to %s, on %s:%c %s", MARK_EMPHASIS, seat_name(seat),
              CARD(moment->card), MARK_EMPHASIS_END, reason);
    GameState after = *state;
    game_play_card(&after, moment->card);
    const Findings doubts = doubts_about(moment, &activity->tutor->forecaster,
                                         activity->tutor->solver, &after, weighing->guessed);
    if (doubts.count) {
        say_findings(scene, TONE_PLAIN, doubts);
    }
    scene_say(scene, TONE_NOTE, "What %s could tell of the hidden cards:", seat_name(seat));
    say_what_is_known(scene, state, seat);
}

static void weighing_send(Activity *activity, const Command *command) {
    if (command_goes_on(command)) {
        activity->finished = true;
    } else {
        scene_decline(&activity->scene, command);
    }
}

Activity *weigh_turn_activity(const Tutor *tutor, const GameState *state, Card played, Seat home,
                              CardSet guessed) {
    static const ActivityType type = {weighing_enter, weighing_send, NULL};
    Weighing *weighing = activity_new(&type, tutor, sizeof(Weighing));
    weighing->state = *state;
    weighing->played = played;
    weighing->home = home;
    weighing->guessed = guessed;
    return &weighing->base;
}
