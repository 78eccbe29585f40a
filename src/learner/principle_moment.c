#include "learner/principle_moment.h"

#include <glib.h>

#include "book/book.h"
#include "coach/grade.h"

/* Later than this, the count of the cards matters more than any principle. */
enum { TRICKS_SOUGHT = 7 };

/* The book files its other reasons for leading trumps under the lead from five. */
static bool shows_principle(const View *view, Advice book, const char *principle) {
    const bool lacks_five = g_str_equal(principle, "lead-trumps-from-five") &&
                            cards_count(cards_in(view->dealt, view->trump)) < 5;
    return advice_rests_on(book, principle) && !book.exception && !lacks_five &&
           !has_no_choice(view);
}

bool play_to_principle(Play *play, Seat seat, const char *principle) {
    View views[SEATS];
    FOR_EACH_SEAT (each) {
        views[each] = view_from(play, (PublicFacts){.pack = WHOLE_PACK}, each);
    }
    while (play_tricks_done(play) < TRICKS_SOUGHT) {
        const View *view = &views[play_turn(play)];
        const Advice book = book_advice(view);
        if (view->seat == seat && shows_principle(view, book, principle)) {
            return true;
        }
        play_card(play, book.card);
        FOR_EACH_SEAT (each) {
            view_add(&views[each], book.card);
        }
    }
    return false;
}
