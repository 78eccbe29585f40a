#include "activities/series_report.h"

#include "text/prose.h"
#include "wording/sentence.h"

char *series_title(const GameState *state) {
    const Game *game = state->rules.game;
    g_autofree char *deal = findings_prose(game->series->title(state));
    return g_strconcat(game->title, *deal ? ": " : "", deal, NULL);
}

static void say_score_card(Scene *scene, const Series *series, const ScoreSheet *sheet) {
    g_autoptr(GString) card = g_string_new("Your card:");
    int total = 0;
    for (int deal = 0; series->own_score && deal < sheet->deals; deal++) {
        g_string_append_printf(card, " %d,", series->own_score(sheet, deal));
        total += series->own_score(sheet, deal);
    }
    g_autofree char *standings = findings_prose(series->standings(sheet, false));
    if (series->own_score) {
        scene_say(scene, TONE_PLAIN, "%s making %d. %s", card->str, total, standings);
    } else {
        scene_say(scene, TONE_PLAIN, "%s", standings);
    }
}

void series_end_deal(Activity *activity, ScoreSheet *sheet, const GameState *finished) {
    const Series *series = finished->rules.game->series;
    const Findings result = series->enter(sheet, finished, &activity->tutor->forecaster);
    if (result.count) {
        say_findings(&activity->scene, TONE_PLAIN, result);
    }
    if (sheet->deals < finished->rules.deals || series->own_score) {
        say_score_card(&activity->scene, series, sheet);
    }
}

char *series_headline(const Series *series, const ScoreSheet *sheet) {
    g_autofree char *standings = findings_prose(series->standings(sheet, true));
    return g_strdup_printf("%cYou came %s.%c\n%s\n", MARK_EMPHASIS,
                           prose_place(series->place(sheet)).text, MARK_EMPHASIS_END, standings);
}
