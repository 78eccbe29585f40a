#include "formats/pbn_game.h"

#include <string.h>

#include "coach/explain.h"
#include "coach/prose.h"

/* NULL if the tag is absent, empty or unknown. */
static const char *known(const PbnGame *game, Tag tag) {
    const char *value = game->values[tag];
    return value && *value && strcmp(value, "?") != 0 && strcmp(value, "-") != 0 ? value : NULL;
}

static bool read_hands(const char *text, Layout *layout, GError **error) {
    if (!layout_parse(text, layout, error) || !layout_check_cards(layout, error)) {
        return false;
    }
    const CardSet rest =
        WHOLE_PACK & ~(layout->hands[0] | layout->hands[1] | layout->hands[2] | layout->hands[3]);
    FOR_EACH_SEAT (seat) {
        if (!seats_have(layout->given, seat) &&
            (cards_count(rest) != HAND_SIZE || cards_count(layout->given) != SEATS - 1)) {
            return input_fail(
                error, "%s's hand is not given: only one hand of a full deal may be left as -",
                seat_name(seat));
        }
        layout->hands[seat] = seats_have(layout->given, seat) ? layout->hands[seat] : rest;
    }
    layout->given = (1U << SEATS) - 1;
    return true;
}

static bool read_trump(const PbnGame *game, const PositionSink *defaults, FoundPosition *found,
                       Suit *trump, GError **error) {
    const char *contract = known(game, TAG_CONTRACT);
    if (known(game, TAG_TURN_UP) &&
        !typed_card(game->values[TAG_TURN_UP], &found->turn_up, error)) {
        found->line = game->lines[TAG_TURN_UP];
        return false;
    }
    if (contract && g_ascii_strcasecmp(contract, "Pass") != 0) {
        contract += strspn(contract, "1234567 ");
        g_autofree char *strain = g_strndup(contract, strcspn(contract, "Xx "));
        const bool good = typed_trump(strain, trump, NULL);
        found->line = good ? found->line : game->lines[TAG_CONTRACT];
        return good || input_fail(error, "'%.20s' is not a contract: write it like 4S or 3NT",
                                  game->values[TAG_CONTRACT]);
    }
    *trump = found->turn_up != NO_CARD ? card_suit(found->turn_up) : defaults->trump;
    return found->turn_up != NO_CARD || defaults->has_trump ||
           input_fail(error,
                      "this game has no trump suit: add a Contract or TurnUp tag, or give --trump");
}

static bool read_leader(const PbnGame *game, const PositionSink *defaults, FoundPosition *found,
                        Seat *leader, GError **error) {
    const Tag tag = known(game, TAG_PLAY)       ? TAG_PLAY
                    : known(game, TAG_DECLARER) ? TAG_DECLARER
                                                : TAG_DEALER;
    if (tag == TAG_DEALER && defaults->has_leader) {
        *leader = defaults->leader;
        return true;
    }
    if (!known(game, tag)) {
        return input_fail(
            error, "this game has no leader: add a Play, Declarer or Dealer tag, or give --lead");
    }
    if (!typed_seat(game->values[tag] + strspn(game->values[tag], "^"), leader, error)) {
        found->line = game->lines[tag];
        return false;
    }
    *leader = seat_after(*leader, tag != TAG_PLAY);
    return true;
}

/* Reads the next four cards or dashes. False once the record has ended. */
static bool read_row(char ***words, CardSet *row, GError **error) {
    *row = 0;
    for (int count = 0; count < SEATS; (*words)++) {
        if (!**words || ***words == '*') {
            return false;
        }
        const char *word = **words + (***words == '^' && (**words)[1] ? 2 : 0);
        g_autofree char *bare = g_strndup(word, strcspn(word, "!?=$*"));
        Card card = NO_CARD;
        if (*bare && *bare != '-' && *bare != '+' && !typed_card(bare, &card, error)) {
            return false;
        }
        *row |= card_bit(card) & WHOLE_PACK;
        count += *bare != '\0';
    }
    return true;
}

/* A row's columns are seats, not turns, and real files mix them up: each card goes to its holder.
 */
static bool read_play(const char *text, Play *play, GError **error) {
    g_auto(GStrv) all = typed_words(text);
    char **words = all;
    for (bool more = true; more && !play_over(play);) {
        CardSet row = 0;
        more = read_row(&words, &row, error);
        if (*error) {
            return false;
        }
        const Card stray = cards_first(row & ~play_live_cards(play));
        if (stray != NO_CARD) {
            return input_fail(error, "%s is in the play, but nobody holds it at that trick",
                              CARD(stray));
        }
        do {
            const CardSet own = row & play->hands[play_turn(play)];
            if (cards_count(own) != 1) {
                return !own || input_fail(error, "%s has two cards in one trick",
                                          seat_name(play_turn(play)));
            }
            if (play_legality(play, cards_lowest(own)) != LEGAL) {
                g_autofree char *rule = explain_illegal(play, cards_lowest(own));
                return input_fail(error, "%s cannot be played. %s", CARD(cards_lowest(own)), rule);
            }
            play_card(play, cards_lowest(own));
        } while (play->trick.count);
    }
    return true;
}

bool pbn_game_position(const PbnGame *game, const PositionSink *defaults, FoundPosition *found,
                       GError **error) {
    for (int tag = TAGS - 1; tag >= 0; tag--) {
        found->line = game->values[tag] ? game->lines[tag] : found->line;
    }
    if (!known(game, TAG_DEAL)) {
        return input_fail(error, "this game has no cards: add a Deal tag");
    }
    Layout layout;
    Suit trump = NO_SUIT;
    Seat leader = NORTH;
    if (!read_hands(game->values[TAG_DEAL], &layout, error) ||
        !read_trump(game, defaults, found, &trump, error) ||
        !read_leader(game, defaults, found, &leader, error) ||
        !layout_check_lengths(&layout, leader, error)) {
        return false;
    }
    Play *play = &found->play;
    *play = play_start(layout.hands, trump, leader);
    if (card_suit(found->turn_up) != trump ||
        play_owner(play, found->turn_up) != play_dealer(play)) {
        found->turn_up = NO_CARD;
    }
    if (!read_play(game->play->str, play, error)) {
        found->line = game->lines[TAG_PLAY];
        return false;
    }
    return true;
}
