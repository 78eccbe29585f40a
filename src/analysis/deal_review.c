#include "analysis/deal_review.h"

/* In tricks: what a wrong message counts for beside a mistake. */
static const double worth_of_a_message = 0.1;

/* Faults of the player's own come before those of the cards. */
static double weight(const Moment *moment) {
    return (int)moment->kind * 100.0 + moment->cost + moment->loss;
}

static void choose_keys(Review *review) {
    bool chosen[G_N_ELEMENTS(review->moments)] = {false};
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
        review->keys[review->key_count++] = &review->moments[best];
    }
}

static bool are_alike(const Moment *a, const Moment *b) {
    return g_strcmp0(a->topic.lesson, b->topic.lesson) == 0 &&
           (a->topic.lesson || g_strcmp0(a->topic.principle, b->topic.principle) == 0);
}

static Takeaway takeaway_like(const Review *review, const Moment *model) {
    Takeaway takeaway = {.worst = model};
    for (const Moment *moment = review->moments; moment < review->moments + review->count;
         moment++) {
        if (moment_is_fault(moment) && are_alike(moment, model)) {
            takeaway.count++;
            takeaway.loss += moment->kind == MOMENT_CONVENTION ? worth_of_a_message : moment->loss;
            takeaway.worst = weight(moment) > weight(takeaway.worst) ? moment : takeaway.worst;
        }
    }
    return takeaway;
}

/* By what the faults could be expected to cost, so that luck does not choose the lesson. */
static void choose_takeaways(Review *review) {
    for (; review->takeaway_count < MOST_TAKEAWAYS; review->takeaway_count++) {
        Takeaway best = {0};
        for (const Moment *moment = review->moments; moment < review->moments + review->count;
             moment++) {
            const bool taken =
                review->takeaway_count && are_alike(moment, review->takeaways[0].worst);
            if (moment_is_fault(moment) && !taken &&
                (moment->topic.lesson || moment->topic.principle)) {
                const Takeaway takeaway = takeaway_like(review, moment);
                best = takeaway.loss > best.loss ? takeaway : best;
            }
        }
        if (!best.worst) {
            return;
        }
        review->takeaways[review->takeaway_count] = best;
    }
}

static bool costs_a_trick(Solver *solver, const GameState *state, Card card) {
    Play play;
    return game_is_solvable(state, &play) &&
           !solver_card_reaches(solver, &play, card, solver_value(solver, &play));
}

void review_deal(Review *review, const Forecaster *forecaster, Solver *solver,
                 const GameState *played, Seat seat) {
    review->count = review->key_count = review->partners_count = review->takeaway_count = 0;
    GameState state = game_state_after(played, 0);
    while (state.play.played < played->play.played && !solver_stopped(solver)) {
        const Card card = played->play.history[state.play.played];
        const Seat turn = play_turn(&state.play);
        if (turn == seat ||
            (turn == seat_partner(seat) && is_dummys_side(state.known.dummy, seat))) {
            weigh_moment(&review->moments[review->count++], forecaster, solver, &state, card);
        } else if (turn == state.play.seating->partner[seat] &&
                   review->partners_count < MOST_PARTNERS_MOMENTS &&
                   costs_a_trick(solver, &state, card)) {
            Moment *moment = &review->partners[review->partners_count];
            weigh_moment(moment, forecaster, solver, &state, card);
            review->partners_count += moment->kind == MOMENT_MISTAKE;
        }
        game_play_card(&state, card);
    }
    choose_keys(review);
    choose_takeaways(review);
}
