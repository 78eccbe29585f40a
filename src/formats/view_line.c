#include "formats/view_line.h"

#include <string.h>

#include "knowledge/layout_sampler.h"
#include "rules/score.h"
#include "text/prose.h"

/* Reads the settings among `words`, and adds the other words to `cards`. */
static bool read_settings(char **words, GString *cards, View *view, GError **error) {
    const char *score = NULL;
    gint64 to = SHORT_GAME;
    bool honours = false;
    for (; *words; words++) {
        const char *value = strchr(*words, '=');
        if (!value) {
            g_string_append_printf(cards, "%s ", *words);
        } else if (g_ascii_strncasecmp(*words, "score=", strlen("score=")) == 0) {
            score = value + 1;
        } else if (g_ascii_strncasecmp(*words, "to=", strlen("to=")) == 0) {
            if (!g_ascii_string_to_signed(value + 1, 10, 0, LONG_GAME, &to, NULL) ||
                !score_is_game_length((int)to)) {
                return input_fail(error, "'%.40s' is not a game of Whist: use 5, 7, 9 or 10",
                                  *words);
            }
        } else if (g_ascii_strncasecmp(*words, "honours=", strlen("honours=")) != 0 ||
                   !typed_flag(value + 1, &honours)) {
            return input_fail(error, "'%.40s' is not a setting: use score=3-4, to=7 or honours=yes",
                              *words);
        }
    }
    int points[SIDES] = {0};
    if (score && !typed_pair(score, (int)to, points)) {
        return input_fail(error, "the score must be two numbers below %d, like score=3-4", (int)to);
    }
    view->scoring = (Scoring){(int)to, honours};
    view->to_win_game = score_tricks_for_game((int)to, points[0]);
    view->to_lose_game = score_tricks_for_game((int)to, points[1]);
    return true;
}

static bool add_card(View *view, Card card, GError **error) {
    const Seat seat = view_turn(view);
    const char *name = seat_name(seat);
    if (cards_have(view_played(view), card)) {
        return input_fail(error, "%s is played twice", CARD(card));
    }
    if ((seat == view->seat) != cards_have(view->hand, card)) {
        return input_fail(error, "it is %s's turn when %s is played, but %s %s it", name,
                          CARD(card), seat_name(view->seat),
                          seat == view->seat ? "does not hold" : "holds");
    }
    if (seat == view->seat ? !cards_have(view_legal(view), card)
                           : cards_have(view->voids[seat], card)) {
        return input_fail(error, "%s would be a revoke: %s must follow suit when able", CARD(card),
                          name);
    }
    if (card == view->turn_up && seat != view->dealer) {
        return input_fail(error, "%s plays %s, but that is the dealer's turn-up", name, CARD(card));
    }
    view_add(view, card);
    return true;
}

static bool start_view(char **words, View *view, GError **error) {
    Seat seat = NORTH;
    Seat dealer = NORTH;
    CardSet hand = 0;
    PublicFacts known = {.pack = WHOLE_PACK};
    if (!typed_seat(words[0], &seat, error) || !typed_hand(words[1], &hand, error) ||
        !typed_seat(words[2], &dealer, error) || !typed_card(words[3], &known.turn_up, error)) {
        return false;
    }
    if (cards_count(hand) != HAND_SIZE) {
        return input_fail(error, "the hand has %s: give all 13, as it was dealt",
                          prose_count(cards_count(hand), "card").text);
    }
    if (cards_have(hand, known.turn_up) != (seat == dealer)) {
        return input_fail(error, "the turn-up %s must be in the hand of the dealer, %s",
                          CARD(known.turn_up), seat_name(dealer));
    }
    *view = view_start(seat, hand, card_suit(known.turn_up), seat_after(dealer, 1),
                       &two_partnerships, known);
    return true;
}

bool view_line_read(const char *line, View *view, Card *last, GError **error) {
    g_autofree char *uncommented = g_strndup(line, strcspn(line, "#"));
    g_auto(GStrv) words = typed_words(uncommented);
    if (g_strv_length(words) < 4) {
        return input_fail(
            error,
            "give the seat, its hand, the dealer and the turn-up, like S K85.73.KJ742.Q96 E H9");
    }
    g_autoptr(GString) card_text = g_string_new(NULL);
    CardList cards;
    if (!start_view(words, view, error) || !read_settings(words + 4, card_text, view, error) ||
        !typed_cards(card_text->str, &cards, error)) {
        return false;
    }
    if (last && cards.count == 0) {
        return input_fail(error, "no card is played: end the line with the one to explain");
    }
    for (int i = 0; i < cards.count - (last != NULL); i++) {
        if (!add_card(view, cards.cards[i], error)) {
            return false;
        }
    }
    if (last) {
        View after = *view;
        *last = cards.cards[cards.count - 1];
        if (view_turn(view) != view->seat) {
            return input_fail(error, "the last card, %s, is %s's: end the line with one of %s's",
                              CARD(*last), seat_name(view_turn(view)), seat_name(view->seat));
        }
        if (!add_card(&after, *last, error)) {
            return false;
        }
    }
    if (!view->hand) {
        return input_fail(error, "%s has no cards left to play", seat_name(view->seat));
    }
    if (view_turn(view) != view->seat) {
        return input_fail(error, "it is %s's turn, not %s's", seat_name(view_turn(view)),
                          seat_name(view->seat));
    }
    Sampler sampler;
    return sampler_start(&sampler, view) ||
           input_fail(
               error,
               "no deal fits these cards: someone must have failed to follow suit when able");
}

bool view_line_parse(const char *line, View *view, GError **error) {
    return view_line_read(line, view, NULL, error);
}
