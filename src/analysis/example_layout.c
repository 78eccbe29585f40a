#include "analysis/example_layout.h"

#include "knowledge/layout_sampler.h"

void explain_in_example(Explanation *explanation, Solver *solver, const View *view,
                        const Forecast *forecast, Grade grade, Card card) {
    Card better = grade.advice.card;
    Card worse = card;
    int layout = grade.example;
    if (grade.kind != GRADE_MISTAKE) {
        better = card;
        layout = -1;
        FOR_EACH_CARD (rival, forecast->legal) {
            const int example = costliest_layout(forecast, card, rival);
            if (example >= 0 &&
                (layout < 0 || forecast_mean(forecast, rival) < forecast_mean(forecast, worse))) {
                worse = rival;
                layout = example;
            }
        }
    }
    explanation->standing = CARD_FORCED;
    if (layout >= 0) {
        const Play play = layout_play(view, forecast->layouts[layout].hands);
        const int side = play_side(&play, view->seat);
        const Goal goal = {side, play.won[side] + forecast->values[layout].tricks[better]};
        explain_among(explanation, solver, &play, card, goal, card_bit(better) | card_bit(worse));
    }
}
