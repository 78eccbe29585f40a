#include "learner/vocabulary.h"

#include "library/glossary.h"
#include "text/prose.h"
#include "wording/sentence.h"

/* The glossary's terms that everyday English does not explain. */
static const char *const terms_of_art[] = {
    "Bath coup",      "Call for trumps",
    "Coup",           "Cross-ruff",
    "Doubtful card",  "Duck",
    "Echo",           "Entry",
    "Established",    "Exit",
    "False card",     "Finesse",
    "Fourchette",     "Fourth best",
    "Guard",          "Hold up",
    "Long card",      "Master",
    "Overtrump",      "Ruff",
    "Rule of eleven", "Sequence",
    "Singleton",      "Squeeze",
    "Tenace",         "Throw-in",
    "Unblock",        "Underplay",
    "Void",
};

static bool uses(const char *prose, const Definition *definition) {
    g_autofree char *plural = g_strconcat(definition->term, "s", NULL);
    bool used = prose_mentions(prose, definition->term) || prose_mentions(prose, plural);
    for (char **form = definition->other_forms; form && *form; form++) {
        used = used || prose_mentions(prose, *form);
    }
    return used;
}

const char *unmet_term(const Learner *learner, const char *prose) {
    const GPtrArray *glossary = learner->library->glossary;
    for (size_t i = 0; i < G_N_ELEMENTS(terms_of_art); i++) {
        const int index = learner_knows(learner, SUBJECT_TERM, terms_of_art[i])
                              ? -1
                              : glossary_find(glossary, terms_of_art[i]);
        if (index >= 0 && uses(prose, glossary->pdata[index])) {
            return terms_of_art[i];
        }
    }
    return NULL;
}

bool is_in_met_words(const Learner *learner, Findings findings) {
    g_autofree char *prose = learner->on_course ? findings_prose(findings) : NULL;
    return !prose || !unmet_term(learner, prose);
}
