#include "analysis/position_for_principle.h"

#include <glib.h>

#include "book/book.h"
#include "coach/grade.h"
#include "rules/deal.h"

/* Early positions are tried first, so that there are few cards to watch. */
enum { DEALS_PER_TRICK = 60 };

/* The book's card may trail the best by this much and still be taught. */
static const double tolerance = 0.15;

static bool search_deal(Random *random, const char *principle, int most_tricks,
                        PracticePosition *found) {
    Card pack[PACK_SIZE];
    deal_shuffle(random, WHOLE_PACK, pack);
    const Deal deal = deal_pack(pack, NORTH, HAND_SIZE);
    found->known = (PublicFacts){.pack = WHOLE_PACK, .turn_up = deal.turn_up};
    for (Play play = deal_play(&deal); play.played < most_tricks * SEATS;) {
        const View view = view_of(&play, found->known);
        found->advice = book_advice(&view);
        if (advice_rests_on(found->advice, principle) && !found->advice.exception &&
            !has_no_choice(&view)) {
            found->play = play_turned(&play, SOUTH);
            return true;
        }
        play_card(&play, found->advice.card);
    }
    return false;
}

bool practice_position(const Forecaster *forecaster, Random *random, const char *principle,
                       PracticePosition *found) {
    for (int deals = 0;; deals++) {
        if (!search_deal(random, principle, MIN(1 + deals / DEALS_PER_TRICK, HAND_SIZE - 1),
                         found)) {
            continue;
        }
        const View view = view_of(&found->play, found->known);
        found->advice = book_advice(&view);
        if (view.trick_count == 0) {
            return true;
        }
        Forecast forecast = coach_forecast(forecaster, &view);
        const bool cancelled = forecast.count == 0;
        const double loss = grade_card(&view, &forecast, found->advice.card).loss.tricks;
        forecast_clear(&forecast);
        if (cancelled || loss <= tolerance) {
            return !cancelled;
        }
    }
}
