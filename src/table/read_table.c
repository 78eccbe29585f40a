#include "table/read_table.h"

#include "activity_base/activity.h"
#include "inference/card_meaning.h"
#include "inference/hand_summary.h"
#include "text/typed_cards.h"

bool say_what_is_known(Scene *scene, const GameState *state, Seat seat) {
    if (game_beyond_the_coach(state).id) {
        say_findings(scene, TONE_PLAIN, ONLY(game_beyond_the_coach(state)));
        return true;
    }
    const View view = state->rules.game->view(state, seat);
    if (view_has_one_layout(&view)) {
        const bool drawing = !game_is_solvable(state, NULL);
        const FindingId id = !drawing     ? KNOWN_OF_OPPONENT
                             : view.taken ? KNOWN_FROM_STOCK
                                          : NOTHING_KNOWN_OF_STOCK;
        say_findings(scene, TONE_PLAIN,
                     ONLY(FINDING(id, .seat = view.seating->next[seat],
                                  .cards = drawing ? view.taken : view.unseen)));
        return true;
    }
    g_autoptr(Reading) reading = reading_new(&view, LAYOUTS_FOR_CHANCES);
    for (int place = 1; reading && place < SEATS; place++) {
        if (!view.faced[seat_after(seat, place)]) {
            say_findings(scene, TONE_PLAIN, tell_hand_summary(reading, seat_after(seat, place)));
        }
    }
    return reading != NULL;
}

static Finding why_no_card_is_read(const GameState *state, const View *view) {
    return view_has_contract(view) ? FINDING(MEANS_NO_CUSTOMS) : game_beyond_the_coach(state);
}

static bool is_of_dummys_side(const GameState *state, const View *view, Card card) {
    return cards_have(view_played(view), card) &&
           is_dummys_side(view->dummy, play_owner(&state->play, card));
}

void say_card_meaning(Scene *scene, const GameState *state, const char *asked, int times) {
    static const int places[] = {2, 3, 1};
    const View view = game_view(state);
    const Finding unread = why_no_card_is_read(state, &view);
    if (unread.id) {
        say_findings(scene, TONE_PLAIN, ONLY(unread));
        return;
    }
    const bool holds_dummy = is_dummys_side(view.dummy, view.seat);
    Seat seat = seat_after(view.seat, places[holds_dummy ? 1 + times % 2 : times % 3]);
    Card card = NO_CARD;
    if (asked && !typed_card(asked, &card, NULL) && !typed_seat(asked, &seat, NULL) &&
        g_ascii_strcasecmp(asked, "partner") != 0) {
        scene_say(scene, TONE_NOTE, "After why, name a seat or a card that has been played.");
        return;
    }
    seat = asked && g_ascii_strcasecmp(asked, "partner") == 0 ? seat_partner(view.seat) : seat;
    card = card == NO_CARD ? latest_card_of(&view, seat) : card;

    const bool is_strangers = cards_have(view.played_by[seat_partner(view.seat)], card) &&
                              !view_can_read(&view, seat_partner(view.seat));
    seat = is_strangers ? seat_partner(view.seat) : seat;
    const FindingId lack = is_strangers                                         ? MEANS_UNSCHOOLED
                           : is_of_dummys_side(state, &view, card)              ? MEANS_NO_SIGNALS
                           : !view_has_partner(&view)                           ? MEANS_NO_PARTNER
                           : card == NO_CARD                                    ? MEANS_NO_CARD_YET
                           : cards_have(view_played(&view) & ~view.dealt, card) ? NO_FINDING
                                                                                : MEANS_NOT_PLAYED;
    g_autoptr(Reading) reading = lack ? NULL : reading_new(&view, LAYOUTS_FOR_CHANCES);
    say_findings(scene, TONE_PLAIN,
                 reading ? tell_card_meaning(reading, card)
                         : ONLY(FINDING(lack ? lack : MEANS_NOTHING, .seat = seat, .card = card)));
}
