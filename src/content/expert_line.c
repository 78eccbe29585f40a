#include "content/expert_line.h"

#include <string.h>

#include "analysis/effect_on_trick.h"
#include "text/input_fault.h"
#include "text/prose.h"
#include "wording/sentence.h"

Turn turn_opening(const Exercise *exercise) {
    return (Turn){.state = exercise->opening, .exercise = exercise};
}

const LineItem *line_item(const Turn *turn) {
    const GArray *line = turn->exercise->line;
    return turn->next < line->len ? &g_array_index(line, LineItem, turn->next) : NULL;
}

void line_end(Turn *turn) {
    turn->next = turn->exercise->line->len;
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

Due line_due(Turn *turn) {
    pass_finished_free_play(turn);
    const LineItem *item = line_item(turn);
    const Play *play = &turn->state.play;
    const bool learners = seats_have(turn->exercise->learner, play_turn(play));
    if (!item || item->kind == ITEM_FREE) {
        return learners ? DUE_FREE_CARD : DUE_COMPUTERS_CARD;
    }
    if (item->kind == ITEM_SAY || item->kind == ITEM_RECALL) {
        return item->kind == ITEM_SAY ? DUE_REMARK : DUE_RECALL;
    }
    if (item->kind == ITEM_EXPECT && !learners && !play_over(play)) {
        return DUE_COMPUTERS_CARD;
    }
    if (line_first_card(turn, play_legal(play)) == NO_CARD ||
        learners != (item->kind == ITEM_EXPECT)) {
        return DUE_IMPOSSIBLE;
    }
    return learners ? DUE_EXPECTED_CARD : DUE_SCRIPTED_CARD;
}

void line_play(Turn *turn, Card card) {
    game_play_card(&turn->state, card);
    turn->next++;
}

void line_accept(Turn *turn, Card card, Card written) {
    g_assert(line_item(turn)->kind == ITEM_EXPECT);
    const Card planned = line_first_card(turn, play_legal(&turn->state.play));
    if (written != NO_CARD) {
        line_exchange(turn, card, written);
    }
    Turn after = *turn;
    line_play(&after, card);
    turn->next++;
    if (written == NO_CARD || (written != planned && line_first_fault(after, NULL))) {
        line_end(turn);
    }
}

Due line_follow(Turn *turn, LineVisitor *visit, void *data) {
    for (;;) {
        const Due due = line_due(turn);
        if (due >= DUE_FREE_CARD || (visit && !visit(turn, due, data))) {
            return due;
        }
        if (due == DUE_REMARK || due == DUE_RECALL) {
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
            const bool plays =
                seats_have(turn.exercise->learner, seat) == (item->kind == ITEM_EXPECT);
            held |= plays ? turn.state.play.hands[seat] : 0;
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
