#include "xml/read_exercise.h"

#include "content/deal_hidden_hands.h"
#include "content/expert_line.h"
#include "formats/clashing_facts.h"
#include "formats/position_line.h"
#include "formats/terms_of_play.h"
#include "games/all_games.h"
#include "rules/deal.h"
#include "text/prose.h"
#include "xml/read_line.h"

enum { MOST_STOCK = PACK_SIZE - 2 * HAND_SIZE };

/* Reports the error, if there is one, and says whether all was well. */
static bool passes(Reader *reader, const xmlNode *node, GError **error) {
    if (!*error) {
        return true;
    }
    xml_fault(reader, node, "%s", (*error)->message);
    g_clear_error(error);
    return false;
}

bool read_layout(Reader *reader, const xmlNode *deal, Layout *layout) {
    static const char *const attributes[] = {"north", "east", "south", "west"};
    GError *error = NULL;
    *layout = (Layout){0};
    const char *pbn = xml_string(reader, deal, "pbn");
    if (pbn) {
        layout_parse(pbn, layout, &error);
    }
    FOR_EACH_SEAT (seat) {
        const char *hand = xml_string(reader, deal, attributes[seat]);
        if (!hand || error) {
            continue;
        }
        layout->given |= 1U << seat;
        if (pbn) {
            input_fail(&error, "the deal has both pbn and %s: keep one form", attributes[seat]);
        } else if (!typed_hand(hand, &layout->hands[seat], &error)) {
            g_prefix_error(&error, "%s: ", seat_name(seat));
        }
    }
    if (!error) {
        layout_check_cards(layout, &error);
    }
    return passes(reader, deal, &error);
}

bool read_trump(Reader *reader, const xmlNode *node, Suit *trump, Card *turn_up) {
    const char *suit_text = xml_string(reader, node, "trump");
    const char *card_text = xml_string(reader, node, "turn-up");
    GError *error = NULL;
    *trump = NO_SUIT;
    *turn_up = NO_CARD;
    if ((!suit_text || typed_trump(suit_text, trump, &error)) && card_text &&
        typed_card(card_text, turn_up, &error)) {
        if (suit_text && *trump != card_suit(*turn_up)) {
            input_fail(&error, "the turn-up %s makes %s trumps: correct trump, or leave it out",
                       CARD(*turn_up), suit_name(card_suit(*turn_up)));
        }
        *trump = card_suit(*turn_up);
    }
    passes(reader, node, &error);
    return suit_text || card_text;
}

/* With open hands nothing is dealt, so two opposite hands left out make a two-handed ending. */
static bool settle_missing_hands(Layout *layout, bool open, GError **error) {
    FOR_EACH_SEAT (seat) {
        if (open && !seats_have(layout->given, seat) &&
            (layout->hands[seat_partner(seat)] || !layout->hands[seat_after(seat, 1)])) {
            return input_fail(error,
                              "%s's hand is missing: with open hands or a stock, give them all",
                              seat_name(seat));
        }
    }
    layout->given |= open ? (1U << SEATS) - 1 : 0;
    return true;
}

/* Without `hide`, facts describe the hands that are left out, and the learner is not told them. */
static bool deal_the_rest(Step *step, Layout *layout, const CardList *played, GError **error) {
    const Concealment facts = step->exercise.concealment;
    step->exercise.concealment.count = 0;
    for (const HandFact *fact = facts.facts; fact < facts.facts + facts.count; fact++) {
        if (seats_have(layout->given, fact->seat) &&
            !check_fact(*fact, layout->hands[fact->seat], error)) {
            return false;
        }
        FOR_EACH_SEAT (seat) {
            if (seat != fact->seat && cards_have(layout->hands[seat], fact->card)) {
                return input_fail(error,
                                  "the fact %s names a card that is in %s's hand: change one",
                                  fact_code(*fact).text, seat_name(seat));
            }
        }
    }
    return (!facts.count || facts_can_hold(&facts, error)) &&
           deal_hidden_hands(layout, &step->exercise, played, &facts, step->id, error);
}

static TermsOfPlay read_terms_of_play(Reader *reader, const xmlNode *node) {
    TermsOfPlay terms = {0};
    for (const char *const *name = names_of_terms; *name; name++) {
        GError *error = NULL;
        const char *value = xml_string(reader, node, *name);
        if (value) {
            terms_of_play_read(*name, value, &terms, &error);
        }
        passes(reader, node, &error);
    }
    return terms;
}

static bool terms_suit(TermsOfPlay terms, const Step *step, Layout layout, GError **error) {
    if (terms.low_wins && !step->exercise.open) {
        return input_fail(error, "wins is for open hands: add open=\"yes\"");
    }
    if (!terms.side && !terms.low_wins) {
        return true;
    }
    if (step->score.shown || step->exercise.dealt.stock.count) {
        return input_fail(error,
                          "alone, misere, partners and wins take no score or stock: remove it");
    }
    return layout.given == ALL_SEATS ||
           input_fail(error, "with alone, misere or partners, give all four hands");
}

static bool deal_hands(Step *step, Layout layout, TermsOfPlay terms, const CardList *played,
                       GError **error) {
    Exercise *exercise = &step->exercise;
    Play *dealt = &exercise->dealt.play;
    const Seat leader = dealt->first_leader;
    if (exercise->concealment.hidden && layout.given != (1U << SEATS) - 1) {
        return input_fail(error, "with hide, give all four hands: they say which cards are out");
    }
    if (!settle_missing_hands(&layout, exercise->open || exercise->dealt.stock.count, error) ||
        !layout_check_lengths(&layout, leader, error) || !terms_suit(terms, step, layout, error)) {
        return false;
    }
    const Seat second = seat_after(leader, 1);
    dealt->seating = seats_have(layout.given, second) && !layout.hands[second] ? &one_against_one
                                                                               : &two_partnerships;
    exercise->given = layout.given;
    const bool complete = layout.given == (1U << SEATS) - 1;
    if (!complete && !deal_the_rest(step, &layout, played, error)) {
        return false;
    }
    *dealt = play_start(layout.hands, dealt->trump, leader);
    if (!terms_of_play_apply(terms, dealt, error)) {
        return false;
    }
    const GameState usual = game_state_of(dealt, (PublicFacts){0});
    exercise->dealt.rules =
        (GameRules){.game = usual.rules.game, .scoring = {step->score.to, step->score.honours}};
    exercise->dealt.known.contract = usual.known.contract;
    exercise->dealt.known.pack = complete ? play_live_cards(dealt) : WHOLE_PACK;
    return true;
}

/* Makes the written cards of the stock up to `size` with cards that are in neither hand. */
static bool lay_stock(Exercise *exercise, int size, int goal, GError **error) {
    CardList *stock = &exercise->dealt.stock;
    const CardSet written = card_list_set(stock);
    const CardSet held = exercise->dealt.known.pack;
    if (stock->count == 0) {
        return size == 0 || input_fail(error, "stock-size needs a stock: give its faced card");
    }
    if (exercise->dealt.play.seating != &one_against_one) {
        return input_fail(error, "a stock is for two players: give only north and south");
    }
    if (goal >= 0 || exercise->dealt.known.turn_up != NO_CARD) {
        return input_fail(error, "an exercise with a stock has no goal or turn-up: remove it");
    }
    CardSet taken = held;
    for (int i = 0; i < stock->count; taken |= card_bit(stock->cards[i++])) {
        if (cards_have(taken, stock->cards[i])) {
            return input_fail(error, "%s is in a hand, or in the stock twice: remove one",
                              CARD(stock->cards[i]));
        }
    }
    if (size % 2 || size < stock->count || size > MOST_STOCK) {
        return input_fail(error,
                          "the stock must have an even number of cards, up to %d: add a "
                          "card, or set stock-size to no fewer than are written",
                          MOST_STOCK);
    }
    Card spare[PACK_SIZE];
    deal_shuffle(&(Random){0}, WHOLE_PACK & ~held & ~written, spare);
    for (int i = 0; stock->count < size; i++) {
        stock->cards[stock->count++] = spare[i];
    }
    exercise->dealt.known.pack |= card_list_set(stock);
    return true;
}

static bool open_play(Exercise *exercise, const CardList *played, GError **error) {
    const Card turn_up = exercise->dealt.known.turn_up;
    const Seat dealer = play_dealer(&exercise->dealt.play);
    if (turn_up != NO_CARD && play_owner(&exercise->dealt.play, turn_up) != dealer) {
        return input_fail(error, "the turn-up %s must be in the hand of the dealer, %s",
                          CARD(turn_up), seat_name(dealer));
    }
    exercise->opening = exercise->dealt;
    for (int i = 0; i < played->count; i++) {
        if (!listed_card_is_legal(&exercise->opening.play, played, i, error)) {
            g_prefix_error(error, "played: ");
            return false;
        }
        game_play_card(&exercise->opening, played->cards[i]);
    }
    return !play_over(&exercise->opening.play) ||
           input_fail(error, "played uses every card: leave the learner something to play");
}

/* `wanted` is the goal as written, or negative. */
static bool seat_learner(Exercise *exercise, int wanted, GError **error) {
    const Play *play = &exercise->opening.play;
    const Seat turn = play_turn(play);
    const Seats hidden = exercise->concealment.hidden;
    if (!exercise->learner && hidden) {
        Seat seen = turn;
        for (int i = 1; i < SEATS && seats_have(hidden, seen); i++) {
            seen = seat_after(seen, 1);
        }
        exercise->learner = 1U << seen | (1U << seat_partner(seen) & ~hidden);
    } else if (!exercise->learner) {
        const Seats side = seating_side_of(play->seating, turn);
        exercise->learner = exercise->open && seats_count(side) == 2 ? side : 1U << turn;
    }
    const Seat first = seats_have(exercise->learner, turn) ? turn : seats_first(exercise->learner);
    const int side = play_side(play, first);
    if (play->misere && exercise->open) {
        wanted = first == seating_lone_seat(play->seating) ? play_tricks_left(play) : 1;
    }
    exercise->has_goal = wanted >= 0;
    exercise->goal = (Goal){side, play->won[side] + MAX(wanted, 0)};
    FOR_EACH_SEAT (seat) {
        if (seats_have(exercise->learner, seat) && !play->dealt[seat]) {
            return input_fail(error, "the learner is to play %s, who has no cards",
                              seat_name(seat));
        }
        if (seats_have(exercise->learner, seat) && wanted >= 0 && play_side(play, seat) != side) {
            return input_fail(error, "the learner plays both sides: drop the goal or a seat");
        }
    }
    return wanted <= play_tricks_left(play) ||
           input_fail(error, "the goal of %d cannot be reached: there are only %s left", wanted,
                      prose_count(play_tricks_left(play), "trick").text);
}

/* The learner has seen the turn-up, so it is one of the facts while it is held. */
static bool conceal(Exercise *exercise, GError **error) {
    Concealment *concealment = &exercise->concealment;
    const Play *play = &exercise->opening.play;
    const Seats unseen = exercise->learner & concealment->hidden;
    if (unseen && concealment->hidden != (1U << SEATS) - 1) {
        return input_fail(error, "the learner plays %s, who is hidden: change learner or hide",
                          seat_name(seats_first(unseen)));
    }
    if (!concealment_check(concealment, play, NO_SEAT, error)) {
        return false;
    }
    const HandFact faced = fact_holds_card(play_dealer(play), exercise->dealt.known.turn_up);
    bool is_new = seats_have(concealment->hidden, faced.seat) &&
                  cards_have(play->hands[faced.seat], faced.card);
    for (int i = 0; i < concealment->count; i++) {
        is_new = is_new && concealment->facts[i].card != faced.card;
    }
    if (is_new && concealment->count < MOST_FACTS) {
        concealment->facts[concealment->count++] = faced;
    }
    return !exercise_is_proved(exercise) || sure_search_check(play, error);
}

static void read_concealment(Reader *reader, const xmlNode *node, Exercise *exercise) {
    GError *error = NULL;
    const char *hide = xml_string(reader, node, "hide");
    const char *facts = xml_string(reader, node, "facts");
    if ((!hide || typed_seats(hide, &exercise->concealment.hidden, &error)) && facts) {
        facts_read(facts, &exercise->concealment, &error);
    }
    const bool open = xml_flag(reader, node, "open");
    if (!error && hide && open) {
        input_fail(&error, "the hands cannot be both open and hidden: remove open or hide");
    }
    exercise->open = !hide && (open || xml_is(node, "puzzle"));
    passes(reader, node, &error);
}

/* `won` is the tricks that each side took before the ending began, the learner's first. */
static bool add_earlier_tricks(Exercise *exercise, const int won[SIDES], GError **error) {
    for (int side = 0; side < SIDES; side++) {
        exercise->dealt.play.won[side] += won[side != exercise->goal.side];
        exercise->opening.play.won[side] += won[side != exercise->goal.side];
    }
    exercise->goal.tricks += won[0];
    const int cards = play_tricks_left(&exercise->dealt.play);
    return won[0] + won[1] == 0 || won[0] + won[1] + cards == HAND_SIZE ||
           input_fail(error, "won must add up to %d, since each hand has %s left",
                      HAND_SIZE - cards, prose_count(cards, "card").text);
}

static void read_seats(Reader *reader, const xmlNode *node, Exercise *exercise) {
    GError *error = NULL;
    const char *learner = xml_string(reader, node, "learner");
    const char *lead = xml_string(reader, node, "lead");
    if (typed_seat(lead ? lead : "", &exercise->dealt.play.first_leader, &error) && learner) {
        typed_seats(learner, &exercise->learner, &error);
    }
    passes(reader, node, &error);
}

/* Returns the <deal>, or NULL. */
static const xmlNode *read_children(Reader *reader, const xmlNode *node, Step *step) {
    Exercise *exercise = &step->exercise;
    const xmlNode *deal = xml_only_child(reader, node, "deal");
    const xmlNode *line = xml_only_child(reader, node, "line");
    g_autoptr(GString) prompt = g_string_new(NULL);
    g_autoptr(GString) moral = g_string_new(NULL);
    exercise->line = document_array(reader->document, sizeof(LineItem));
    for (const xmlNode *child = node->children; child; child = child->next) {
        if (xml_is(child, "say") && exercise->line->len == 0) {
            xml_add_prose(reader, child, prompt);
            step->text_line = xml_line(reader, child);
        } else if (xml_is(child, "why") || xml_is(child, "say")) {
            xml_add_prose(reader, child, moral);
        } else if (child == line) {
            read_line(reader, child, exercise->line);
        }
    }
    step->text = xml_keep_prose(reader, prompt);
    exercise->moral = xml_keep_prose(reader, moral);
    if (!deal) {
        xml_fault(reader, node, "an exercise needs one <deal>, and this has none: add it");
    }
    return deal;
}

static const LineItem *first_recall(const GArray *line) {
    FOR_EACH_ELEMENT (const LineItem, item, line) {
        const LineItem *found = item->kind == ITEM_RECALL ? item : NULL;
        for (guint i = 0; !found && i < item_branch_count(item); i++) {
            found = first_recall(item_branch(item, i)->items);
        }
        if (found) {
            return found;
        }
    }
    return NULL;
}

static void check_line_is_legal(Reader *reader, const Exercise *exercise) {
    g_autoptr(GError) error = NULL;
    const LineItem *recall = exercise->dealt.stock.count ? first_recall(exercise->line) : NULL;
    const LineItem *fault = recall ? recall : branches_first_fault(turn_opening(exercise), &error);
    if (fault) {
        faults_add(reader->faults, reader->path, fault->line, "%s",
                   recall ? "a <recall> cannot be asked with a stock: use a <quiz> or a <drill>"
                          : error->message);
    }
}

void read_exercise(Reader *reader, const xmlNode *node, Step *step) {
    Exercise *exercise = &step->exercise;
    const guint faults = reader->faults->len;
    read_concealment(reader, node, exercise);
    read_seats(reader, node, exercise);
    if (!read_trump(reader, node, &exercise->dealt.play.trump, &exercise->dealt.known.turn_up)) {
        xml_fault(reader, node, "there is no trump suit: add trump (N for none) or turn-up");
    }
    const int goal = xml_number(reader, node, "goal", HAND_SIZE, -1);
    const TermsOfPlay terms = read_terms_of_play(reader, node);
    if (terms.misere && (goal >= 0 || xml_string(reader, node, "won"))) {
        xml_fault(reader, node,
                  "a misère is its own goal, and has no earlier tricks: remove goal and won");
    }
    const CardList played = xml_cards(reader, node, "played");
    exercise->dealt.stock = xml_cards(reader, node, "stock");
    const int stock_size =
        xml_number(reader, node, "stock-size", MOST_STOCK, exercise->dealt.stock.count);
    int won[SIDES] = {0};
    xml_pair(reader, node, "won", HAND_SIZE, won);
    const xmlNode *deal = read_children(reader, node, step);
    if (xml_is(node, "puzzle") && !terms.misere && !xml_string(reader, node, "goal") &&
        (exercise->open || exercise->line->len == 0)) {
        xml_fault(reader, node, "a puzzle needs a goal: add goal, the tricks to be taken");
    }
    Layout layout;
    if (!deal || !read_layout(reader, deal, &layout) || reader->faults->len != faults) {
        return;
    }
    GError *error = NULL;
    if (!deal_hands(step, layout, terms, &played, &error)) {
        passes(reader, deal, &error);
    } else if (!lay_stock(exercise, stock_size, goal, &error) ||
               !open_play(exercise, &played, &error) || !seat_learner(exercise, goal, &error) ||
               !conceal(exercise, &error) || !add_earlier_tricks(exercise, won, &error)) {
        passes(reader, node, &error);
    } else {
        exercise->opening.known.scoring = exercise->dealt.rules.scoring;
        for (int side = 0; side < SIDES && step->score.shown; side++) {
            exercise->opening.known.to_win_game[side] = score_tricks_for_game(
                step->score.to, step->score.points[side != exercise->goal.side]);
        }
        check_line_is_legal(reader, exercise);
    }
}
