#include "coach/review.h"

#include "coach/prose.h"

static Moment weigh_moment(const Mind *mind, Solver *solver, const Play *play, Setting setting,
                           Card card) {
    const View view = view_of(play, setting);
    Forecast forecast = coach_forecast(mind, &view);
    const CardValues actual = solver_card_values(solver, play);
    Moment moment = {
        .before = *play,
        .card = card,
        .grade = grade_card(&view, &forecast, card),
        .expected = view.won[0] + forecast_mean(&forecast, card),
        .cost = actual.best - actual.tricks[card],
    };
    FOR_EACH_CARD (each, actual.legal) {
        if (actual.tricks[each] == actual.best && moment.hindsight != moment.grade.advice.card) {
            moment.hindsight = each;
        }
    }
    if (moment.grade.kind == GRADE_MISTAKE) {
        moment.kind = moment.cost ? MOMENT_MISTAKE : MOMENT_LUCKY_ESCAPE;
        moment.example = layout_play(&view, forecast.layouts[moment.grade.example].hands);
    } else if (moment.grade.kind == GRADE_CONVENTION) {
        moment.kind = MOMENT_CONVENTION;
    } else if (moment.cost) {
        moment.kind = MOMENT_BAD_LUCK;
    }
    forecast_clear(&forecast);
    return moment;
}

/* Faults of the player's own come before those of the cards. */
static double weight(const Moment *moment) {
    return (int)moment->kind * 100.0 + moment->cost + moment->grade.loss.tricks;
}

static void choose_keys(Review *review) {
    bool chosen[HAND_SIZE] = {false};
    while (review->key_count < MOST_KEY_MOMENTS) {
        int best = -1;
        for (int i = 0; i < review->count; i++) {
            const Moment *moment = &review->moments[i];
            if (!chosen[i] && moment->kind != MOMENT_ORDINARY &&
                (best < 0 || weight(moment) > weight(&review->moments[best]))) {
                best = i;
            }
        }
        if (best < 0) {
            return;
        }
        chosen[best] = true;
        review->keys[review->key_count++] = best;
    }
}

void review_deal(Review *review, const Mind *mind, Solver *solver, const Play *played,
                 Setting setting, Seat seat) {
    review->count = review->key_count = 0;
    Play play = play_start(played->dealt, played->trump, played->first_leader);
    while (play.played < played->played && !solver_stopped(solver)) {
        const Card card = played->history[play.played];
        if (play_turn(&play) == seat) {
            review->moments[review->count++] = weigh_moment(mind, solver, &play, setting, card);
        }
        play_card(&play, card);
    }
    choose_keys(review);
}

const char *moment_name(MomentKind kind) {
    static const char *const names[] = {"sound", "convention", "bad luck", "lucky escape",
                                        "mistake"};
    return names[kind];
}

char *moment_reason(const Moment *moment, Setting setting) {
    const View view = view_of(&moment->before, setting);
    g_autofree char *reason = grade_reason(&view, moment->grade, moment->card);
    if (moment->kind == MOMENT_LUCKY_ESCAPE) {
        return g_strconcat(reason, " As the cards lay, it cost nothing.", NULL);
    }
    if (moment->kind == MOMENT_BAD_LUCK && moment->hindsight == moment->grade.advice.card) {
        g_autofree char *usual = advice_reason(&view, moment->grade.advice);
        return g_strdup_printf("%s %s As the cards lay, that would have taken %s.", reason, usual,
                               prose_count(moment->cost, "more trick").text);
    }
    if (moment->cost) {
        return g_strdup_printf(
            "%s As the cards lay, %s would have taken %s%s.", reason, CARD(moment->hindsight),
            prose_count(moment->cost, "more trick").text,
            moment->kind == MOMENT_MISTAKE ? "" : ", but you could not know that");
    }
    return has_no_choice(&view) && moment->kind == MOMENT_ORDINARY
               ? g_strdup("There was no real choice.")
               : g_steal_pointer(&reason);
}
