/* The partition search again, for one against three and for partners who sit side by side. It is
 * kept apart from search.c, whose speed rests on the sides taking turns. */
#include "solver/proof_ranks.h"
#include "solver/search.h"
#include "solver/sides_order.h"

typedef struct {
    Position position;
    unsigned side; /* the leader's, which every proof is about */
    Search *search;
} Node;

static Proof start_trick(const Node *node);
static Proof take_turn(const Node *node, Stage stage, Place place);

HOT Proof finish_trick(const Node *node, Stage stage) {
    const bool kept = side_has(node->side, stage.winner);
    const unsigned winners = kept ? node->side : node->side ^ ALL_PLACES;
    Node next = {position_after(&node->position, stage),
                 (winners | winners << SEATS) >> stage.winner & ALL_PLACES, node->search};
    next.position.need =
        kept ? node->position.need - 1 : node->position.tricks - node->position.need;
    const Proof proof = start_trick(&next);
    return (Proof){proof.made == kept, proof.ranks | rank_that_won(stage)};
}

/* Each is its score with the card in the low byte. */
typedef struct {
    int moves[HAND_SIZE];
    int count;
} Moves;

HOT Card best_untried(const Moves *moves, CardSet untried) {
    int best = INT32_MIN;
    for (int i = 0; i < moves->count; i++) {
        best = cards_have(untried, (Card)moves->moves[i]) ? larger(best, moves->moves[i]) : best;
    }
    return moves->count ? (Card)best : cards_lowest(untried);
}

static Proof take_turn(const Node *node, Stage stage, Place place) {
    const Position *position = &node->position;
    const bool wanted = side_has(node->side, place);
    const unsigned own = wanted ? node->side : node->side ^ ALL_PLACES;
    const Act act = act_at(position, stage, place);
    CardSet untried = position_moves(position, stage, place, act);
    Moves moves;
    moves.count = 0;
    for (CardSet rest = untried & (untried - 1) ? untried : 0; rest; rest &= rest - 1) {
        const Card card = cards_lowest(rest);
        const int score = place == LEADER ? score_of_lead(position, own, card)
                                          : score_of_reply(position, stage, place, own, card);
        moves.moves[moves.count++] = score * 256 + card;
    }
    CardSet ranks = 0;
    while (untried && !node->search->budget.stopped) {
        const Card card = best_untried(&moves, untried);
        const Stage next = stage_after(position, stage, place, act, card);
        const Proof proof =
            place == FOURTH ? finish_trick(node, next) : take_turn(node, next, place + 1);
        const CardSet run = run_above(position->hands[place], position->live, card);
        if (proof.made == wanted) {
            return (Proof){wanted, ranks_for_success(run, card, proof.ranks)};
        }
        const CardSet mattered = ranks_for_failure(run, card, proof.ranks);
        ranks |= mattered;
        untried &= ~cards_that_fail_with(card, mattered);
    }
    return (Proof){!wanted, ranks};
}

/* The last length of a shape follows from the others, so the leader's side takes its place. */
HOT Key key_of(const Node *node) {
    enum { LAST_LENGTH = 60 };
    Key key = table_key(&node->position);
    key.shape = (key.shape & ((UINT64_C(1) << LAST_LENGTH) - 1)) | (uint64_t)node->side
                                                                       << LAST_LENGTH;
    return key;
}

static Proof start_trick(const Node *node) {
    const Position *position = &node->position;
    Search *search = node->search;
    Proof proof = {position->need <= 0, 0};
    if (position->need <= 0 || position->need > position->tricks ||
        !budget_spend(&search->budget) || bounds_decide_for_side(position, node->side, &proof)) {
        return proof;
    }
    const bool tabled = position->tricks > 1 && position->tricks <= MOST_TABLE_TRICKS;
    const Key key = key_of(node);
    if (tabled && table_find(&search->table, key, position, &proof)) {
        return proof;
    }
    proof = take_turn(node, (Stage){0}, LEADER);
    if (tabled && !search->budget.stopped) {
        table_store(&search->table, key, position, proof);
    }
    return proof;
}

Proof SEARCH_ENTRY(sides_search)(Search *search, const SearchRoot *root) {
    const Node node = {root->position, root->side, search};
    const Proof proof =
        root->place == LEADER ? start_trick(&node) : take_turn(&node, root->stage, root->place);
    return (Proof){proof.made == side_has(root->side, root->place), proof.ranks};
}
