#include "settings/settings.h"

#include "text/typed_cards.h"

const PreferenceKind preference_kinds[PREFERENCES] = {
    {"notation",
     "Notation",
     "How cards are written. Auto is symbols where the terminal has them, and else letters.",
     {{"auto", NOTATIONS},
      {"symbols", NOTATION_SYMBOLS},
      {"letters", NOTATION_LETTERS},
      {"words", NOTATION_WORDS}}},
    {"four-colour",
     "Four-colour pack",
     "Blue diamonds and green clubs, so that no two suits look alike.",
     {{"no", false}, {"yes", true}}},
    {"pace",
     "Pace",
     "How quickly the other players' cards appear.",
     {{"normal", 380}, {"fast", 140}, {"instant", 0}, {"slow", 850}}},
    {"mouse",
     "Mouse",
     "Click cards and keys. Turn it off to select text in the terminal.",
     {{"yes", true}, {"no", false}}},
    {"coach",
     "Coach",
     "In a game, normal stops a clear mistake. Strict also stops a card that misleads partner. "
     "Lenient stops only a big one.",
     {{"normal", COACH_NORMAL},
      {"strict", COACH_STRICT},
      {"lenient", COACH_LENIENT},
      {"off", COACH_OFF}}},
    {"level",
     "Other players",
     "Novice knows a few maxims, book follows Cavendish, and expert also thinks ahead.",
     {{"expert", LEVEL_EXPERT}, {"book", LEVEL_BOOK}, {"novice", LEVEL_NOVICE}}},
    {"game",
     "Game to",
     "Five is Short Whist, seven the American game, and nine or ten Long Whist.",
     {{"5", SHORT_GAME}, {"7", AMERICAN_GAME}, {"9", NINE_POINT_GAME}, {"10", LONG_GAME}}},
    {"honours",
     "Honours",
     "Score for holding three or four of the top four trumps.",
     {{"no", false}, {"yes", true}}},
    {"rubber", "Rubbers", "Play for the best of three games.", {{"no", false}, {"yes", true}}},
    {"last-trick",
     "Look at the last trick",
     "In a game. The code of 1864 allows it, and that of 1900 does not.",
     {{"yes", true}, {"no", false}}},
    {"two-handed-game",
     "Two-handed: game to",
     "The points that win a two-handed game.",
     {{"5", 5}, {"10", 10}, {"15", 15}}},
    {"two-handed-count",
     "Two-handed: tricks that count",
     "The last thirteen, or all twenty-six.",
     {{"last", COUNT_LAST_TRICKS}, {"all", COUNT_ALL_TRICKS}}},
    {"keep-to-lessons",
     "Keep to my lessons",
     "While you are on the course, the coach, puzzles and practice keep to what it has taught "
     "you so far.",
     {{"yes", true}, {"no", false}}},
};

int preferred(const Preferences *preferences, Preference which) {
    return preference_kinds[which].choices[preferences->chosen[which]].value;
}

const char *preferred_word(const Preferences *preferences, Preference which) {
    return preference_kinds[which].choices[preferences->chosen[which]].word;
}

static int preferred_by_name(const Preferences *preferences, const char *name) {
    for (Preference which = 0; name; which++) {
        g_assert(which < PREFERENCES);
        if (strcmp(name, preference_kinds[which].name) == 0) {
            return preferred(preferences, which);
        }
    }
    return 0;
}

GameRules preferred_rules(const Preferences *preferences, const Game *game) {
    return (GameRules){.game = game,
                       .scoring = {preferred_by_name(preferences, game->settings.to),
                                   preferred_by_name(preferences, game->settings.honours)},
                       .rubber = preferred_by_name(preferences, game->settings.rubber),
                       .counting =
                           (Counting)preferred_by_name(preferences, game->settings.counting)};
}

bool prefer(Preferences *preferences, Preference which, const char *word) {
    const PreferenceKind *kind = &preference_kinds[which];
    bool flag = false;
    const char *as_flag = typed_flag(word, &flag) ? (flag ? "yes" : "no") : word;
    for (int i = 0; kind->choices[i].word; i++) {
        if (g_ascii_strcasecmp(kind->choices[i].word, word) == 0 ||
            g_strcmp0(kind->choices[i].word, as_flag) == 0) {
            preferences->chosen[which] = i;
            return true;
        }
    }
    return false;
}
