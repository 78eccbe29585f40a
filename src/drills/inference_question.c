#include "drills/inference_question.h"

#include "inference/hand_summary.h"

/* Only what is all but certain is asked, so a small sample will do. */
static const double safe_to_ask = 0.95;
enum { LAYOUTS = 100, FIRST_LEVEL_OF_CONVENTION = 3, FIRST_LEVEL_OF_COUNTING = 7 };

static bool is_fair(const Inference *inference, int level, const View *view) {
    const Holding holding = inference->holding;
    const bool has_clue = inference->clues[0].id != NO_FINDING;
    if (holding_is_length(holding)) {
        return inference->certain && holding.least == holding.most && holding.least &&
               level >= FIRST_LEVEL_OF_COUNTING;
    }
    if (inference->certain) {
        return holding.among != card_bit(view->turn_up) &&
               (has_clue || level >= FIRST_LEVEL_OF_COUNTING);
    }
    return level >= FIRST_LEVEL_OF_CONVENTION && inference->chance >= safe_to_ask &&
           card_rank(cards_lowest(holding.among)) >= TEN;
}

static void pose(const Reading *reading, Inference inference, Question *question) {
    const View *view = &reading->view;
    const Seat seat = inference.holding.seat;
    const bool of_length = holding_is_length(inference.holding);
    const Card card = cards_highest(inference.holding.among & ~card_bit(view->turn_up));
    inference = of_length ? inference : infer(reading, holding_card(seat, card));
    *question = (Question){
        .kind = DRILL_INFERENCES,
        .ask = of_length ? ASK_LENGTH_LEFT : ASK_HOLDER,
        .cards = inference.holding.among,
        .seat = seat,
        .form = of_length ? ANSWER_NUMBER : ANSWER_SEATS,
        .answer = of_length ? (uint64_t)inference.holding.least : 1U << seat,
        .evidence =
            WHOLE_PACK & (card_bit(inference.clues[0].card) | card_bit(inference.clues[1].card)),
        .text = FINDING(of_length           ? ASK_HOW_MANY_LEFT
                        : inference.certain ? ASK_WHO_MUST_HOLD
                                            : ASK_WHO_IS_MARKED,
                        .seat = seat, .card = card, .suit = card_suit(card)),
        .reason = tell_inference(view, &inference),
    };
}

bool question_of_inference(const View *view, int level, Random *random, Question *question) {
    g_autoptr(Reading) reading =
        view_has_partner(view) ? reading_new(view, level >= FIRST_LEVEL_OF_CONVENTION ? LAYOUTS : 1)
                               : NULL;
    int count = 0;
    for (int i = 0; reading && i < 2 * 3; i++) {
        const Inferences found =
            inferences_about(reading, seat_after(view->seat, 1 + i / 2), i % 2);
        for (const Inference *each = found.items; each < found.items + found.count; each++) {
            if (is_fair(each, level, view) && random_below(random, ++count) == 0) {
                pose(reading, *each, question);
            }
        }
    }
    return count > 0;
}
