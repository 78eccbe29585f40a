/* Null-window partition search (Ginsberg, 1996). Every proof is about the leader's side. */
#include "solver/search.h"

#include "solver/bounds.h"
#include "solver/move_order.h"
#include "solver/proof_ranks.h"

/* What the four turns of one trick share. */
typedef struct {
    Outlook outlook;
    Position position;
    Search *search;
} Node;

static Proof start_trick(Node *node);
static Proof play_second(const Node *node, Stage stage);
static Proof play_third(const Node *node, Stage stage);
static Proof play_fourth(const Node *node, Stage stage);

HOT Proof finish_trick(const Node *node, Stage stage) {
    Node next;
    next.position = position_after(&node->position, stage);
    next.search = node->search;
    const Proof proof = start_trick(&next);
    return (Proof){proof.made != stage.winner % 2, proof.ranks | rank_that_won(stage)};
}

/* `place` and `act` are constants in each caller, so each kind of turn compiles to its own code. */
HOT Proof try_card(const Node *node, Stage stage, Place place, Act act, Card card) {
    const Stage next = stage_after(&node->position, stage, place, act, card);
    switch (place) {
    case LEADER:
        return play_second(node, next);
    case SECOND:
        return play_third(node, next);
    case THIRD:
        return play_fourth(node, next);
    default:
        return finish_trick(node, next);
    }
}

HOT Proof try_moves(const Node *node, Stage stage, Place place, Act act) {
    const Position *position = &node->position;
    Search *search = node->search;
    const bool wanted = place % 2 == 0;
    const uint64_t nodes_before = search->budget.nodes;
    CardSet untried = position_moves(position, stage, place, act);
    const CardSet likely = likely_moves(position, stage, place, act, untried);
    Card card = cards_lowest(likely);
    MoveList list;
    list.count = 0;
    if (likely & (likely - 1)) {
        card = order_moves(&search->corrections, position, &node->outlook,
                           situation_at(position, stage, place, act), likely, &list);
    }
    CardSet failed = 0;
    CardSet ranks = 0;
    for (;; card = order_best(&list, untried)) {
        const uint64_t wasted = search->budget.nodes - nodes_before;
        const Proof proof = try_card(node, stage, place, act, card);
        const CardSet run = run_above(position->hands[place], position->live, card);
        if (proof.made == wanted) {
            if (failed && list.count) {
                corrections_learn(&search->corrections, position,
                                  circumstances(situation_at(position, stage, place, act)), card,
                                  failed, wasted);
            }
            return (Proof){wanted, ranks_for_success(run, card, proof.ranks)};
        }
        const CardSet mattered = ranks_for_failure(run, card, proof.ranks);
        ranks |= mattered;
        failed |= card_bit(card);
        untried &= ~cards_that_fail_with(card, mattered);
        if (!untried || search->budget.stopped) {
            return (Proof){!wanted, ranks};
        }
    }
}

HOT Proof follow_or_renounce(const Node *node, Stage stage, Place place) {
    return act_at(&node->position, stage, place) == FOLLOWING
               ? try_moves(node, stage, place, FOLLOWING)
               : try_moves(node, stage, place, RENOUNCING);
}

static Proof play_second(const Node *node, Stage stage) {
    Proof proof;
    return bounds_refute_lead(&node->position, stage, &proof)
               ? proof
               : follow_or_renounce(node, stage, SECOND);
}

static Proof play_third(const Node *node, Stage stage) {
    return follow_or_renounce(node, stage, THIRD);
}

static Proof play_fourth(const Node *node, Stage stage) {
    return follow_or_renounce(node, stage, FOURTH);
}

static Proof start_trick(Node *node) {
    const Position *position = &node->position;
    Search *search = node->search;
    Proof proof = {position->need <= 0, 0};
    table_prefetch(&search->table, position->shape);
    if (position->need <= 0 || position->need > position->tricks ||
        !budget_spend(&search->budget) || bounds_decide(position, &proof)) {
        return proof;
    }
    const bool tabled = position->tricks > 1 && position->tricks <= MOST_TABLE_TRICKS;
    const Key key = table_key(position);
    if (tabled && table_find(&search->table, key, position, &proof)) {
        return proof;
    }
    outlook_of(position, &node->outlook);
    proof = try_moves(node, (Stage){0}, LEADER, LEADING);
    if (tabled && !search->budget.stopped) {
        table_store(&search->table, key, position, proof);
    }
    return proof;
}

static Proof turned(Proof proof) {
    return (Proof){!proof.made, proof.ranks};
}

Proof SEARCH_ENTRY(search)(Search *search, const SearchRoot *root) {
    Node node = {.position = root->position, .search = search};
    outlook_of(&node.position, &node.outlook);
    switch (root->place) {
    case LEADER:
        return start_trick(&node);
    case SECOND:
        return turned(play_second(&node, root->stage));
    case THIRD:
        return play_third(&node, root->stage);
    default:
        return turned(play_fourth(&node, root->stage));
    }
}
