/* The kinds of game. */
#include "activities/last_deal.h"
#include "activities/review_deal.h"
#include "activities/whole_game.h"
#include "menus/all_menus.h"
#include "menus/menu.h"
#include "real_deals/enter_deal.h"

static const struct {
    const char *label;
    const char *detail;
    GameRules rules; /* with no score for the house rules */
} games[] = {
    {"Whist", "By your house rules, which Settings can change.", {.game = &four_handed_whist}},
    {"A rubber of Short Whist",
     "The best of three games, as Cavendish played.",
     {.game = &four_handed_whist, .scoring = {SHORT_GAME, true}, .rubber = true}},
    {"American Whist",
     "Only tricks score.",
     {.game = &four_handed_whist, .scoring = {AMERICAN_GAME, false}}},
    {"Long Whist",
     "The older, slower game.",
     {.game = &four_handed_whist, .scoring = {LONG_GAME, true}}},
    {"Two-handed Whist",
     "Win good cards from the stock, then play out your hand.",
     {.game = &two_handed_whist}},
};

static GameRules rules_of(const Tutor *tutor, guint game) {
    return games[game].rules.scoring.to
               ? games[game].rules
               : preferred_rules(tutor->preferences, games[game].rules.game);
}

static void fill_games(Menu *menu) {
    Scene *scene = &menu->base.scene;
    scene_begin(scene, SCENE_MENU, "Play");
    for (guint game = 0; game < G_N_ELEMENTS(games); game++) {
        const GameRules rules = rules_of(menu->base.tutor, game);
        g_autofree char *label = g_strconcat(
            games[game].label, game_is_saved(menu->base.tutor, rules) ? " (resume)" : "", NULL);
        g_autofree char *detail =
            g_strdup_printf("%s Game to %d%s.", games[game].detail, rules.scoring.to,
                            rules.scoring.honours ? ", with honours" : "");
        scene_add_option(scene, label, detail);
    }
    GameState played;
    if (last_deal(menu->base.tutor, &played)) {
        scene_add_option(scene, "Review the last deal",
                         "The cards that mattered, with all hands open.");
    }
    scene_add_option(scene, "Analyse a real deal",
                     "Enter the cards of a deal that you have played, and study it.");
    scene->suggested = MAX(menu->chosen, 0);
}

static void choose_game(Menu *menu, guint index) {
    const Tutor *tutor = menu->base.tutor;
    GameState played;
    if (index < G_N_ELEMENTS(games)) {
        menu->base.opened = game_activity(tutor, rules_of(tutor, index),
                                          preferred_deal_options(tutor->preferences), false);
    } else if (index == menu->base.scene.options->len - 1) {
        menu->base.opened = enter_deal_activity(tutor);
    } else if (last_deal(tutor, &played)) {
        menu->base.opened = review_activity(tutor, &played, SOUTH,
                                            preferred_deal_options(tutor->preferences).level, 0);
    }
}

Activity *game_menu(const Tutor *tutor) {
    return &menu_new(tutor, fill_games, choose_game)->base;
}
