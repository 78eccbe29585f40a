#include "inference/card_meaning.h"

#include "book/book_helpers.h"
#include "inference/hand_summary.h"

static const double believable = 0.6;
static const double unlikely_enough = 0.7;
static const double worth_adding = 0.8;

enum { MOST_TOLD = 2, CARDS_DENIED = 3 };

Card latest_card_of(const View *view, Seat seat) {
    const PlayedCards history = view_history(view);
    int index = history.count - 1;
    while (index >= 0 && !cards_have(view->played_by[seat], history.cards[index])) {
        index--;
    }
    return index < 0 ? NO_CARD : history.cards[index];
}

/* The chance that `seat` was dealt so many of `suit`, or more. */
static double chance_of_length(const Reading *reading, Seat seat, Suit suit, int dealt) {
    const int played = cards_count(cards_in(reading->view.played_by[seat], suit));
    return reading_chance(reading, holding_at_least(seat, suit_cards(suit), dealt - played));
}

static FindingId reading_of_low_lead(const Reading *reading, const View *before, Card card) {
    const Seat seat = view_turn(before);
    const int missing = 3 - cards_count(cards_above(reading->view.played_by[seat], card));
    const Holding three_higher = {seat, cards_above(reading->view.unseen, card), missing, missing};
    if (three_higher.among && reading_chance(reading, three_higher) >= believable) {
        return MEANS_FOURTH_BEST;
    }
    return card_rank(card) >= TEN - 1 || before->signals[seat].first_lead ? NO_FINDING
           : cards_count(cards_above(reading->possible[seat], card)) >= missing
               ? MEANS_FOURTH_BEST_IN_DOUBT
               : MEANS_NOT_FOURTH_BEST;
}

static Finding message_in_lead(const Reading *reading, const View *before, Card card) {
    const Seat seat = view_turn(before);
    const Suit suit = card_suit(card);
    const int played_above = cards_count(cards_above(reading->view.played_by[seat], card));
    Finding message = FINDING(NO_FINDING, .seat = seat, .partner = seat_partner(seat), .suit = suit,
                              .total = 11 - (int)card_rank(card),
                              .count = cards_count(cards_above(before->dealt, card)));
    if (suit != before->trump && seat_partner(seat) != before->seat &&
        view_may_ruff(before, seat_partner(seat), suit) &&
        cards_above(before->unseen | before->hand, card)) {
        message.id = MEANS_RUFF_OFFERED;
        return message;
    }
    if (before->trick_count >= EARLY_TRICKS) {
        return message;
    }
    if (suit == before->trump && before->rounds[suit] <= 1 &&
        shown_trump_strength(before, seat_partner(seat))) {
        message.id = before->signals[seat_partner(seat)].led_trumps ? MEANS_TRUMPS_RETURNED
                                                                    : MEANS_CALL_ANSWERED;
    } else if (suit == before->trump) {
        const double chance = chance_of_length(reading, seat, suit, LONG_TRUMPS);
        message.id = before->rounds[suit]       ? NO_FINDING
                     : chance >= 1 - believable ? MEANS_TRUMP_STRENGTH
                                                : MEANS_TRUMPS_IN_DOUBT;
    } else if (suit == own_suit(before, seat_partner(seat))) {
        message.id = MEANS_SUIT_RETURNED;
    } else if (card_rank(card) == KING && !before->rounds[suit] &&
               reading->view.trick_count == before->trick_count &&
               cards_have(reading->possible[seat], card_of(suit, ACE)) &&
               cards_have(reading->possible[seat], card_of(suit, QUEEN))) {
        message.id = MEANS_ACE_OR_QUEEN;
    } else if (!cards_in(view_played(before), suit) && card_rank(card) < TEN && played_above <= 3) {
        message.id = reading_of_low_lead(reading, before, card);
    }
    return message;
}

static Finding message_in_reply(const Reading *reading, const View *before, Card card) {
    const Seat seat = view_turn(before);
    const Suit led = trick_suit(&before->trick);
    View after = *before;
    view_add(&after, card);
    if (card_suit(card) != led) {
        return FINDING(cards_in(before->voids[seat], led) ? NO_FINDING : MEANS_VOID, .seat = seat,
                       .led = led);
    }
    const bool echo = shown_trump_strength(before, seat_partner(seat));
    const bool signals =
        after.signals[seat].called && !before->signals[seat].called && before->trump != NO_SUIT &&
        chance_of_length(reading, seat, before->trump, STRONG_TRUMPS) >= believable;
    return FINDING(!signals ? NO_FINDING
                   : echo   ? MEANS_ECHO
                            : MEANS_CALL,
                   .seat = seat, .partner = seat_partner(seat));
}

/* A card below the one that its player led first, from what looked like a long suit. */
static Finding message_of_length(const Reading *reading, const View *before, Card card) {
    const Seat seat = view_turn(before);
    const Card lead = before->signals[seat].first_lead;
    const bool is_first_below = lead != NO_CARD && cards_below(card_bit(card), lead) &&
                                !cards_below(before->played_by[seat], lead);
    return FINDING(is_first_below && card_rank(lead) < TEN &&
                           chance_of_length(reading, seat, card_suit(card), 5) >= believable
                       ? MEANS_FIVE_CARDS
                       : NO_FINDING,
                   .seat = seat, .other = lead, .suit = card_suit(card));
}

/* What the card makes certain of the other hands, where it is the second to show out. */
static void add_marked_cards(const Reading *reading, Card card, Findings *meaning) {
    FOR_EACH_SEAT (seat) {
        const Inferences found =
            seat == reading->view.seat ? (Inferences){0} : inferences_about(reading, seat, true);
        for (const Inference *each = found.items; each < found.items + found.count; each++) {
            if (each->holding.least &&
                (each->clues[0].card == card || each->clues[1].card == card)) {
                findings_append(meaning, tell_inference(&reading->view, each));
            }
        }
    }
}

/* The habit of play from which a clue is read. */
static FindingId habit_behind(FindingId clue, Card card) {
    switch (clue) {
    case CLUE_LED:
    case CLUE_LEAD_DENIES_IT:
    case CLUE_LED_FROM_LENGTH:
        return card_rank(card) == ACE    ? HABIT_OF_ACE_LEAD
               : card_rank(card) == KING ? HABIT_OF_KING_LEAD
               : card_rank(card) >= TEN  ? HABIT_OF_HONOUR_LEAD
                                         : HABIT_OF_LOW_LEAD;
    case CLUE_LED_FROM_SHORTNESS:
        return HABIT_OF_SHORT_LEAD;
    case CLUE_MASTER_NOT_LED:
        return HABIT_OF_LEADING_MASTER;
    case CLUE_DID_NOT_BEAT:
        return HABIT_OF_BEATING;
    case CLUE_THIRD_HAND_BEST:
        return HABIT_OF_THIRD_HAND;
    case CLUE_SECOND_HAND_LOW:
        return HABIT_OF_TAKING_MASTER;
    case CLUE_SECOND_HAND_HIGH:
    case CLUE_LOWEST_OF_EQUALS:
        return HABIT_OF_EQUALS;
    case CLUE_DID_NOT_RUFF:
        return HABIT_OF_RUFFING;
    case CLUE_RUFFED_WITH:
        return HABIT_OF_RUFFING_LOW;
    case CLUE_WENT_ON:
        return HABIT_OF_SECOND_LEAD;
    case CLUE_NOTHING_LOWER:
        return HABIT_OF_PLAYING_LOW;
    case CLUE_THREW:
        return HABIT_OF_DISCARDING;
    case CLUE_HIGH_THEN_LOW:
        return NO_FINDING;
    default:
        return HABIT_OF_THRIFT;
    }
}

typedef struct {
    const Reading *reading;
    Card card;
    Seat player;
    Findings meaning;
    FindingId habit; /* the latest that was told */
    int told;
    CardSet covered; /* the cards that have been placed, or whose suit the player is out of */
} Meaning;

static void add_inference(Meaning *meaning, FindingId id, Finding clue, Holding holding) {
    const Reading *reading = meaning->reading;
    const FindingId habit = habit_behind(clue.id, meaning->card);
    ADD_FINDING(&meaning->meaning, habit == meaning->habit ? NO_FINDING : habit,
                .seat = meaning->player, .best = clue.best);
    findings_add(&meaning->meaning,
                 finding_on_holding(id, &reading->view, holding, reading_chance(reading, holding)));
    meaning->habit = habit;
    meaning->told++;
    meaning->covered |= holding_is_length(holding) && holding.least ? 0 : holding.among;
}

static bool is_worth_placing(const View *view, Holding holding) {
    const Card card = cards_highest(holding.among);
    return !holding_is_length(holding) &&
           (card_rank(card) >= TEN || !cards_above(view->unseen, card));
}

static void add_likely(Meaning *meaning, Seat seat) {
    const Card card = meaning->card;
    const Inferences found = inferences_about(meaning->reading, seat, false);
    for (const Inference *each = found.items;
         each < found.items + found.count && meaning->told < MOST_TOLD; each++) {
        const int which = each->clues[1].card == card;
        const Finding clue = each->clues[which];
        const Finding other = each->clues[!which];
        const bool own = seat == meaning->player;
        if (clue.card == card && clue.id != CLUE_SHOWED_OUT &&
            (own || is_worth_placing(&meaning->reading->view, each->holding))) {
            add_inference(meaning,
                          !own && other.id ? LIKELY_WITH_OTHER_CLUE
                          : meaning->told && meaning->habit == habit_behind(clue.id, card)
                              ? ALSO_LIKELY
                          : own ? SO_LIKELY
                                : SO_ELSEWHERE,
                          clue, each->holding);
            meaning->meaning.items[meaning->meaning.count - 1].holder = meaning->player;
            meaning->meaning.items[meaning->meaning.count - 1].parts = !own && other.id;
            findings_add(&meaning->meaning, own ? FINDING(NO_FINDING) : other);
        }
    }
}

/* The highest unseen cards of its suit that the card shows its player not to have. */
static void add_denied(Meaning *meaning) {
    const Reading *reading = meaning->reading;
    Holding denied = holding_none(meaning->player, 0);
    Finding clue = {0};
    FOR_EACH_CARD (each, cards_in(reading->possible[meaning->player] & ~meaning->covered,
                                  card_suit(meaning->card))) {
        const Finding found =
            clue_in_card(reading, meaning->card, holding_none(meaning->player, card_bit(each)));
        const Holding more = holding_none(meaning->player, denied.among | card_bit(each));
        if (found.id && (!clue.id || found.id == clue.id) &&
            cards_count(more.among) <= CARDS_DENIED &&
            reading_chance(reading, more) >= unlikely_enough) {
            denied = more;
            clue = found;
        }
    }
    const Holding all_lower = holding_none(
        meaning->player, cards_below(reading->possible[meaning->player], meaning->card));
    const bool denies_all = clue.id == CLUE_NOTHING_LOWER && cards_count(all_lower.among) > 1 &&
                            reading_chance(reading, all_lower) >= unlikely_enough;
    if (clue.id && meaning->told < MOST_TOLD) {
        add_inference(meaning, denies_all ? SO_NOTHING_LOWER : SO_DENIED, clue,
                      denies_all ? all_lower : denied);
    }
}

static FindingId silence_of_first_lead(const View *before, Card card) {
    switch (card_rank(card)) {
    case ACE:
        return MEANS_LONG_OR_CASHING;
    case KING:
        return before->unseen & (card_bit(card + 1) | card_bit(card - 1)) ? HABIT_OF_KING_LEAD
                                                                          : MEANS_LONE_KING;
    default:
        return card_rank(card) >= TEN - 1 ? MEANS_SEQUENCE_OR_SHORT : MEANS_NOTHING;
    }
}

static FindingId silence_of_lead(const View *before, Card card) {
    const bool led_before = before->rounds[card_suit(card)];
    return led_before && !cards_above(before->unseen | before->hand, card) ? MEANS_MASTER_CASHED
           : before->trick_count >= EARLY_TRICKS                           ? MEANS_LITTLE_SO_LATE
           : led_before ? MEANS_LITTLE_IN_OLD_SUIT
                        : silence_of_first_lead(before, card);
}

static FindingId silence_of_following(const View *view, const View *before, Card card) {
    const Trick *trick = &before->trick;
    const bool beats = card_beats(card, trick->best, before->trump);
    if (!beats && trick->winner == seat_partner(view_turn(before))) {
        return MEANS_PARTNER_WAS_WINNING;
    }
    if (trick_is_ruffed(trick)) {
        return MEANS_NO_CHOICE_AFTER_RUFF;
    }
    if (!cards_above(before->unseen | before->hand, card)) {
        return MEANS_MASTER_PLAYED;
    }
    if (!beats && trick->count > 1 && cards_above(view->unseen, trick->best)) {
        return MEANS_DID_NOT_BEAT;
    }
    return beats && trick->count > 1                    ? MEANS_NOTHING
           : trick->count == 1 && card_rank(card) < TEN ? MEANS_SECOND_LOW
           : !cards_beating(cards_in(before->unseen, card_suit(card)), trick->best, before->trump)
               ? MEANS_NO_CHOICE_TO_READ
               : MEANS_NOTHING;
}

/* Why a card says nothing. */
static FindingId silence_of(const View *view, const View *before, Card card) {
    return !cards_in(view->unseen, card_suit(card)) ? MEANS_SUIT_GONE
           : before->trick.count == 0               ? silence_of_lead(before, card)
           : card_suit(card) == trick_suit(&before->trick)
               ? silence_of_following(view, before, card)
               : MEANS_VOID_KNOWN;
}

/* Where the card itself says little: the highest card of its suit that other cards have placed. */
static void add_placed_honour(const Reading *reading, Suit suit, Findings *meaning) {
    const View *view = &reading->view;
    FOR_EACH_CARD (honour, cards_in(view->unseen & ~card_bit(view->turn_up), suit)) {
        const Holding holding = holding_card(likeliest_holder(reading, honour), honour);
        if (is_worth_placing(view, holding) && reading_chance(reading, holding) >= worth_adding) {
            const Inference inference = infer(reading, holding);
            if (inference.clues[0].id != NO_FINDING && !is_partly_shown(&inference)) {
                findings_append(meaning, tell_inference(view, &inference));
                return;
            }
        }
    }
}

Findings tell_card_meaning(const Reading *reading, Card card) {
    const View *view = &reading->view;
    const View before = view_before(view, card);
    const Seat player = view_turn(&before);
    const CardSet rest = cards_in(view->unseen, card_suit(card));
    Meaning meaning = {
        reading, card, player,
        .meaning = ONLY(FINDING(before.trick.count ? SEAT_PLAYED_AT : SEAT_LED_AT, .seat = player,
                                .card = card, .number = view_trick_number(view, card)))};
    Findings *said = &meaning.meaning;
    if (before.trick_count + 1 == cards_count(view->dealt)) {
        ADD_FINDING(said, MEANS_LAST_CARD, .seat = player);
        return *said;
    }
    const Finding message =
        (before.trick.count ? message_in_reply : message_in_lead)(reading, &before, card);
    findings_add(said, message);
    findings_add(said, message_of_length(reading, &before, card));
    add_marked_cards(reading, card, said);
    const Holding has_the_rest = holding_at_least(player, rest, cards_count(rest));
    if (rest && reading_is_certain(reading, has_the_rest)) {
        const Inference known = infer(reading, has_the_rest);
        findings_append(said, tell_inference(view, &known));
    } else if (before.trick.count || message.id == NO_FINDING) {
        for (int place = 0; place < SEATS; place++) {
            if (seat_after(player, place) != view->seat) {
                add_likely(&meaning, seat_after(player, place));
            }
        }
        add_denied(&meaning);
    }
    const bool is_counted = cards_count(reading->possible[player]) == view_length(view, player) &&
                            view_length(view, player);
    const bool is_silent = said->count == 1;
    ADD_FINDING(said,
                !is_silent   ? NO_FINDING
                : is_counted ? MEANS_HAND_IS_COUNTED
                             : silence_of(view, &before, card),
                .seat = player, .cards = reading->possible[player], .suit = card_suit(card),
                .led = trick_suit(&before.trick), .best = before.trick.best);
    if (is_silent && !is_counted) {
        add_placed_honour(reading, card_suit(card), said);
    }
    return *said;
}
