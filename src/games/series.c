#include "games/series.h"

int sheet_total(const ScoreSheet *sheet, int column) {
    int total = 0;
    for (int deal = 0; deal < sheet->deals; deal++) {
        total += sheet->rows[deal][column];
    }
    return total;
}

Findings tell_deal_rule(DealRule rule, FindingId sentence) {
    Findings told = ONLY(FINDING(sentence));
    ADD_FINDING(&told,
                !rule.names_trump       ? NO_FINDING
                : rule.trump == NO_SUIT ? RULE_NO_TRUMPS
                                        : RULE_TRUMPS,
                .suit = (Suit)rule.trump);
    ADD_FINDING(&told, rule.low_wins ? RULE_LOW_WINS : NO_FINDING);
    ADD_FINDING(&told, rule.fewest ? RULE_FEWEST : NO_FINDING);
    ADD_FINDING(&told, rule.dummy ? RULE_DUMMY : NO_FINDING);
    ADD_FINDING(&told, rule.passes_hands ? RULE_PASSING : NO_FINDING);
    ADD_FINDING(&told, told.count == 1 ? RULE_PLAIN : NO_FINDING);
    told.items[0].parts = told.count - 1;
    return told;
}
