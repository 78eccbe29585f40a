/* Lines of play in one suit. */
#include "wording/sentence_tables.h"

const char *const odds_sentences[FINDING_IDS] = {
    [SUIT_LINE] = "{parts:, then}.",
    [SUIT_NO_LINE] = "No line can take so many against the best defence.",
    [SUIT_CASH] = "cash the {card:rank}",
    [SUIT_CASH_NEXT] = "the {card:rank}",
    [SUIT_LEAD_TOWARDS] = "lead low to the {card:rank}",
    [SUIT_RUN] = "lead the {card:rank} and let it run",
    [SUIT_LEAD_ALONE] = "lead the {card:rank}",
    [SUIT_DUCK] = "lead low from {seat} and duck",
    [SUIT_IF_IT_LOSES] = "If the {card:rank} loses to {cards:ranks}, {parts:, then}.",
    [SUIT_IF_HONOUR_FALLS] = "If {seat} plays {cards:ranks} under the {card:rank}, {parts:, then}.",
    [SUIT_IF_EITHER_DROPS] = "If {cards:ranks} falls under the {card:rank}, {parts:, then}.",
    [SUIT_IF_MARKED] = "Finesse if an opponent shows out and so marks it.",
    [SUIT_WATCH_THE_SPOTS] = "Some small cards call for a change, which the chance includes.",
};
