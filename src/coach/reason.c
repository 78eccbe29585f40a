#include "coach/reason.h"

void explain_in_layout(Explanation *explanation, const Outlook *outlook, int layout, Card worse,
                       Card better) {
    const Forecast *forecast = &outlook->forecast;
    const Play play = layout_play(&outlook->view, forecast->layouts[layout].hands);
    const int side = play_side(&play, outlook->view.seat);
    const Goal goal = {side, play.won[side] + forecast->values[layout].tricks[better]};
    explain_among(explanation, outlook->solver, &play, worse, goal, card_bit(better));
}
