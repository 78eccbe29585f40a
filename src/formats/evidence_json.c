#include "formats/evidence_json.h"

#include <jansson.h>

#include "cards/names.h"
#include "formats/position_line.h"

static json_t *cards_of(const Playout *line, int first) {
    const Play *end = playout_end(line);
    json_t *cards = json_array();
    for (int i = first; i < end->played; i++) {
        json_array_append_new(cards, json_string(card_code(end->history[i]).text));
    }
    return cards;
}

static json_t *swing_of(const Explanation *explanation) {
    static const char *const fates[] = {[FATE_WINS] = "wins",
                                        [FATE_RUFFS] = "ruffs",
                                        [FATE_BEATEN] = "beaten",
                                        [FATE_RUFFED] = "ruffed",
                                        [FATE_THROWN] = "thrown"};
    json_t *swing = json_array();
    FOR_EACH_CARD (card, explanation->swing) {
        json_array_append_new(swing,
                              json_pack("{ss ss ss}", "card", card_code(card).text, "right",
                                        fates[playout_fate(&explanation->right, card)], "wrong",
                                        fates[playout_fate(&explanation->wrong, card)]));
    }
    return swing;
}

static void add_facts(json_t *object, Evidence evidence) {
    json_t *known = json_array();
    json_t *likely = json_array();
    for (int i = 0; i < evidence.inference_count; i++) {
        const Inference *inference = &evidence.inferences[i];
        const HandFact fact = holding_as_fact(evidence.view, inference->holding);
        if (fact.kind != NO_FACT && inference->certain) {
            json_array_append_new(known, json_string(fact_code(fact).text));
        } else if (fact.kind != NO_FACT) {
            json_array_append_new(likely, json_pack("{ss sf}", "fact", fact_code(fact).text,
                                                    "chance", inference->chance));
        }
    }
    json_object_update_new(object, json_pack("{so so}", "known", known, "likely", likely));
}

char *evidence_json(Evidence evidence) {
    const Explanation *explanation = evidence.explanation;
    const Play *play = &explanation->play;
    json_t *object = json_pack("{ss ss ss}", "verdict", evidence.verdict, "cause", evidence.cause,
                               "text", evidence.text);
    if (explanation->standing != CARD_FORCED) {
        json_object_set_new(object, "right", cards_of(&explanation->right, play->played));
        json_object_set_new(object, "wrong", cards_of(&explanation->wrong, play->played));
        json_object_set_new(object, "swing", swing_of(explanation));
    }
    if (explanation->standing != CARD_FORCED && evidence.is_supposed) {
        g_autofree char *deal = deal_text(play->dealt);
        json_object_set_new(object, "layout", json_string(deal));
    }
    if (evidence.view) {
        add_facts(object, evidence);
    }
    char *text = json_dumps(object, JSON_REAL_PRECISION(2));
    json_decref(object);
    return text;
}
