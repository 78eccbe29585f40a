#include "content/expert_line.h"

#include <string.h>

#include "analysis/effect_on_trick.h"
#include "text/input_fault.h"
#include "text/prose.h"
#include "wording/sentence.h"

Turn turn_opening(const Exercise *exercise) {
    return (Turn){.state = exercise->opening, .exercise = exercise, .line = exercise->line};
}

const LineItem *line_item(const Turn *turn) {
    return turn->next < turn->line->len ? &g_array_index(turn->line, LineItem, turn->next) : NULL;
}

void line_end(Turn *turn) {
    turn->next = turn->line->len;
}

static Card stand_in(const Turn *turn, Card written) {
    return turn->stand_ins[written] != NO_CARD ? turn->stand_ins[written] : written;
}

void line_exchange(Turn *turn, Card a, Card b) {
    FOR_EACH_CARD (written, WHOLE_PACK) {
        const Card meant = stand_in(turn, written);
        turn->stand_ins[written] = meant == a ? b : meant == b ? a : meant;
    }
}

CardSet line_cards(const Turn *turn, CardSet written) {
    CardSet meant = 0;
    FOR_EACH_CARD (card, written) {
        meant |= card_bit(stand_in(turn, card));
    }
    return meant;
}

char *line_text(const Turn *turn, const char *written) {
    char *text = g_strdup(written);
    for (char *mark = strchr(text, MARK_CARD); mark; mark = strchr(mark + 1, MARK_CARD)) {
        const Name meant = prose_card(stand_in(turn, prose_marked_card(mark)));
        mark[1] = meant.text[1];
        mark[2] = meant.text[2];
    }
    return text;
}

Card line_first_card(const Turn *turn, CardSet choices) {
    const CardList *listed = &line_item(turn)->cards;
    for (int i = 0; i < listed->count; i++) {
        if (cards_have(choices, stand_in(turn, listed->cards[i]))) {
            return stand_in(turn, listed->cards[i]);
        }
    }
    return NO_CARD;
}

static void pass_finished_free_play(Turn *turn) {
    const Play *play = &turn->state.play;
    for (const LineItem *item = NULL; (item = line_item(turn)) && item->kind == ITEM_FREE;
         turn->next++) {
        if (turn->free_until == 0) {
            turn->free_until = item->tricks ? play_tricks_done(play) + item->tricks : G_MAXINT;
        }
        if (play_tricks_done(play) < turn->free_until && !play_over(play)) {
            return;
        }
        turn->free_until = 0;
    }
}

/* What follows a mistake may be played for the learner. */
static bool may_play_for(const Turn *turn, const LineItem *item, Seat seat) {
    const bool learners = seats_have(turn->exercise->learner, seat);
    return item->kind == ITEM_EXPECT ? learners : !learners || turn->astray;
}

Due line_due(Turn *turn) {
    pass_finished_free_play(turn);
    const LineItem *item = line_item(turn);
    const Play *play = &turn->state.play;
    const bool learners = seats_have(turn->exercise->learner, play_turn(play));
    if (!item || item->kind == ITEM_FREE) {
        return learners ? DUE_FREE_CARD : DUE_COMPUTERS_CARD;
    }
    if (item->cards.count == 0) {
        return item->kind == ITEM_SAY    ? DUE_REMARK
               : item->kind == ITEM_QUIZ ? DUE_QUIZ
                                         : DUE_RECALL;
    }
    if (item->kind == ITEM_EXPECT && !learners && !play_over(play)) {
        return DUE_COMPUTERS_CARD;
    }
    if (line_first_card(turn, play_legal(play)) == NO_CARD ||
        !may_play_for(turn, item, play_turn(play))) {
        return DUE_IMPOSSIBLE;
    }
    return item->kind == ITEM_EXPECT ? DUE_EXPECTED_CARD : DUE_SCRIPTED_CARD;
}

bool turn_is_decided(const Turn *turn) {
    const Play *play = &turn->state.play;
    const Exercise *exercise = turn->exercise;
    const int needed = goal_still_needed(exercise->goal, play);
    const bool trick_goes_on =
        play->trick.count &&
        (turn->forsaken != NO_CARD ||
         (line_has_branches(exercise->line) && !seats_have(exercise->learner, play_turn(play))));
    return !line_item(turn) && !trick_goes_on &&
           (turn->astray || needed <= 0 || needed > play_tricks_left(play));
}

void line_play(Turn *turn, Card card) {
    game_play_card(&turn->state, card);
    turn->next++;
}

bool line_has_branches(const GArray *line) {
    FOR_EACH_ELEMENT (const LineItem, item, line) {
        if (item->branches) {
            return true;
        }
    }
    return false;
}

const Branch *line_branch(const Turn *turn, Card card) {
    const LineItem *item = line_item(turn);
    for (guint i = 0; item && i < item_branch_count(item); i++) {
        const CardSet written = card_list_set(&branch_head(item_branch(item, i))->cards);
        if (cards_have(line_cards(turn, written), card)) {
            return item_branch(item, i);
        }
    }
    return NULL;
}

static bool is_unseen(const Exercise *exercise, Seat seat) {
    const Seats hidden = exercise->concealment.hidden;
    return !exercise->open && seats_have(hidden ? hidden : ~exercise->learner, seat);
}

/* Two cards of one suit change hands, so no length changes, and no card played becomes a revoke. */
static void bring_card(Turn *turn, Card card, Card instead) {
    const Exercise *exercise = turn->exercise;
    const Play *play = &turn->state.play;
    const Seat seat = play_turn(play);
    const Seat owner = play_owner(play, card);
    const CardSet both = card_bit(card) | card_bit(instead);
    if (owner == NO_SEAT || owner == seat || !is_unseen(exercise, seat) ||
        !is_unseen(exercise, owner) || card_suit(card) != card_suit(instead) ||
        !cards_have(play->hands[owner], card) || !cards_have(play->hands[seat], instead) ||
        cards_have(both, turn->state.known.turn_up)) {
        return;
    }
    Hands hands;
    memcpy(hands.hands, play->hands, sizeof hands.hands);
    hands.hands[seat] ^= both;
    hands.hands[owner] ^= both;
    const Play moved = play_with_hands(play, &hands);
    const DealOrder told = order_of_facts(exercise->concealment.facts, exercise->concealment.count);
    if (order_is_met(&told, moved.dealt)) {
        turn->state.play = moved;
    }
}

bool line_enter(Turn *turn, const Branch *branch) {
    const Card instead = line_first_card(turn, WHOLE_PACK);
    turn->line = branch->items;
    turn->next = 0;
    turn->astray = turn->astray || branch->is_mistake;
    bring_card(turn, line_first_card(turn, WHOLE_PACK), instead);
    return line_first_card(turn, play_legal(&turn->state.play)) != NO_CARD;
}

void line_accept(Turn *turn, Card card, Card written) {
    g_assert(line_item(turn)->kind == ITEM_EXPECT);
    const Card planned = line_first_card(turn, play_legal(&turn->state.play));
    if (written != NO_CARD) {
        line_exchange(turn, card, written);
    }
    const Branch *branch = written == NO_CARD ? NULL : line_branch(turn, card);
    if (branch) {
        line_enter(turn, branch);
    }
    Turn after = *turn;
    line_play(&after, card);
    turn->next++;
    if (written == NO_CARD || (written != planned && line_first_fault(after, NULL))) {
        turn->forsaken = line_item(turn) ? planned : NO_CARD;
        line_end(turn);
    }
}

Due line_follow(Turn *turn, LineVisitor *visit, void *data) {
    for (;;) {
        const Due due = line_due(turn);
        if (due >= DUE_FREE_CARD || (visit && !visit(turn, due, data))) {
            return due;
        }
        if (due < DUE_SCRIPTED_CARD) {
            turn->next++;
        } else {
            line_play(turn, line_first_card(turn, play_legal(&turn->state.play)));
        }
    }
}

static const LineItem *first_unheld(Turn turn, GError **error) {
    for (const LineItem *item = NULL; (item = line_item(&turn)); turn.next++) {
        CardSet held = card_list_set(&turn.state.stock);
        FOR_EACH_SEAT (seat) {
            held |= may_play_for(&turn, item, seat) ? turn.state.play.hands[seat] : 0;
        }
        if (item->cards.count && line_first_card(&turn, held) == NO_CARD) {
            input_fail(error, "%s cannot be played here: %s",
                       CARD(line_first_card(&turn, WHOLE_PACK)),
                       item->kind == ITEM_EXPECT ? "the learner does not hold it"
                                                 : "none of the other seats holds it");
            return item;
        }
    }
    return NULL;
}

const LineItem *line_first_fault(Turn turn, GError **error) {
    if (line_follow(&turn, NULL, NULL) != DUE_IMPOSSIBLE) {
        return first_unheld(turn, error);
    }
    const Play *play = &turn.state.play;
    const Card card = line_first_card(&turn, play_legal(play));
    const char *seat = seat_name(play_turn(play));
    if (card == NO_CARD) {
        const Card written = line_first_card(&turn, WHOLE_PACK);
        g_autofree char *rule = finding_prose(broken_rule(play, written, true));
        input_fail(error, "%s cannot be played here. %s", CARD(written), rule);
    } else {
        input_fail(error,
                   "%s is %s's card, and the learner plays %s: use <expect>, or set learner to "
                   "another seat",
                   CARD(card), seat, seat);
    }
    return line_item(&turn);
}

typedef struct {
    const LineItem *item;
    GError **error;
} FirstFault;

static bool try_branches(const Turn *turn, Due due G_GNUC_UNUSED, void *data) {
    FirstFault *fault = data;
    for (guint i = 0; !fault->item && i < item_branch_count(line_item(turn)); i++) {
        Turn entered = *turn;
        line_enter(&entered, item_branch(line_item(turn), i));
        fault->item = branches_first_fault(entered, fault->error);
    }
    return !fault->item;
}

const LineItem *branches_first_fault(Turn turn, GError **error) {
    FirstFault fault = {line_first_fault(turn, error), error};
    if (!fault.item) {
        line_follow(&turn, try_branches, &fault);
    }
    return fault.item;
}
