#include "analysis/deal_review.h"

static Moment weigh_moment(const Forecaster *forecaster, Solver *solver, const Play *play,
                           PublicFacts known, Card card) {
    const View view = view_of(play, known);
    Forecast forecast = coach_forecast(forecaster, &view);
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

void review_deal(Review *review, const Forecaster *forecaster, Solver *solver, const Play *played,
                 PublicFacts known, Seat seat) {
    review->count = review->key_count = 0;
    Play play = play_start(played->dealt, played->trump, played->first_leader);
    while (play.played < played->played && !solver_stopped(solver)) {
        const Card card = played->history[play.played];
        if (play_turn(&play) == seat) {
            review->moments[review->count++] = weigh_moment(forecaster, solver, &play, known, card);
        }
        play_card(&play, card);
    }
    choose_keys(review);
}

Findings moment_reason(const Moment *moment, PublicFacts known) {
    const View view = view_of(&moment->before, known);
    Findings reason = grade_reason(&view, moment->grade, moment->card);
    if (moment->kind == MOMENT_LUCKY_ESCAPE) {
        ADD_FINDING(&reason, COST_NOTHING);
    } else if (moment->kind == MOMENT_BAD_LUCK && moment->hindsight == moment->grade.advice.card) {
        findings_append(&reason, advice_reason(&view, moment->grade.advice));
        ADD_FINDING(&reason, ADVICE_WOULD_GAIN, .count = moment->cost);
    } else if (moment->cost) {
        ADD_FINDING(&reason, moment->kind == MOMENT_MISTAKE ? HINDSIGHT : HINDSIGHT_UNKNOWABLE,
                    .other = moment->hindsight, .count = moment->cost);
    } else if (has_no_choice(&view) && moment->kind == MOMENT_ORDINARY) {
        return ONLY(FINDING(NO_REAL_CHOICE));
    }
    return reason;
}
