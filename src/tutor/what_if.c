#include "tutor/what_if.h"

#include "coach/prose.h"
#include "rules/deal.h"

enum { LAYOUTS_TRIED = 24 };

void show_supposed_trick(Scene *scene, Solver *solver, const Exercise *table, const Play *layout,
                         Card card) {
    Exercise open = *table;
    open.open = layout->players == SEATS;
    const Narrator supposing = {.scene = scene, .exercise = &open, .caption = "What if"};
    const Goal most = {open.goal.side, best_total(solver, layout, open.goal.side)};
    Play end = play_after(layout, card);
    while (end.trick.count) {
        play_card(&end, perfect_card(solver, &end, most));
    }
    narrate_position(&supposing, layout);
    scene_say(scene, TONE_NOTE,
              open.open ? "Suppose that the cards lie like this, as they may."
                        : "Suppose that you play it.");
    scene_add_event(scene, EVENT_BOARD, NULL);
    narrate_until(&supposing, *layout, &end);
}

/* Where the sampler cannot serve: the learner sees two hands, or some cards were never dealt. */
static Hands deal_unseen_cards(const View *view, const Play *play, Seats visible, Random *random) {
    PartDeal deal = {0};
    CardSet spare = view->unseen;
    FOR_EACH_SEAT (seat) {
        const CardSet faced = seat == view->dealer ? card_bit(view->turn_up) & spare : 0;
        deal.hands[seat] = seats_have(visible, seat) ? play->hands[seat] : faced;
        deal.voids[seat] = view->voids[seat];
        deal.sizes[seat] = view_length(view, seat);
        spare &= ~deal.hands[seat];
    }
    deal_complete(&deal, spare, random);
    return (Hands){{deal.hands[NORTH], deal.hands[EAST], deal.hands[SOUTH], deal.hands[WEST]}};
}

static void suppose_layouts(const Exercise *exercise, const Play *play, const View *view,
                            Hands layouts[LAYOUTS_TRIED]) {
    if (exercise->learner == 1U << view->seat && exercise->setting.pack == play_dealt_cards(play)) {
        infer_layouts(view, 0, layouts, LAYOUTS_TRIED);
        return;
    }
    Random random = {0};
    for (int i = 0; i < LAYOUTS_TRIED; i++) {
        layouts[i] = deal_unseen_cards(view, play, exercise->learner, &random);
    }
}

void show_hidden_mistake(const Tutor *tutor, Scene *scene, const Exercise *exercise,
                         const Play *play, Card mistake, CardSet right) {
    Solver *solver = tutor->solver;
    const View view = view_of(play, exercise->setting);
    const Card better = cards_cheapest(right, play->trump);
    Hands layouts[LAYOUTS_TRIED];
    suppose_layouts(exercise, play, &view, layouts);
    Play layout;
    int taken = 0;
    bool costs = false;
    for (int i = 0; i < LAYOUTS_TRIED && !costs; i++) {
        layout = layout_play(&view, layouts[i].hands);
        const int side = play_side(&layout, view.seat);
        const Play after = play_after(&layout, mistake);
        taken = best_total(solver, &after, side) - layout.won[side];
        costs = solver_card_reaches(solver, &layout, better, taken + 1);
    }
    layout.won[0] = play->won[0];
    layout.won[1] = play->won[1];
    show_supposed_trick(scene, solver, exercise, &layout, mistake);
    if (costs) {
        scene_say(scene, TONE_NOTE,
                  "In that layout your side takes %s at best from this one on, and more after a "
                  "right card.",
                  prose_count(taken, "trick").text);
    } else {
        scene_say(scene, TONE_NOTE,
                  "In that layout it does no worse than a right card. It is judged on what you "
                  "could know.");
    }
}
