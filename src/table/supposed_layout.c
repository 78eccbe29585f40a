#include "table/supposed_layout.h"

#include "games/all_games.h"
#include "rules/deal.h"

enum { LAYOUTS_TRIED = 24 };

/* A layout that is the only one to fit would be the real one, so its hands stay hidden. */
static void show_supposed_trick(const Table *table, const Play *layout) {
    Scene *scene = table_scene(table);
    Solver *solver = table->activity->tutor->solver;
    const View view = game_view(table->state);
    const GameState state = game_state_of(layout, table->state->known);
    Viewpoint viewpoint = supposing(table->viewpoint);
    viewpoint.open = !view_has_one_layout(&view);
    const Goal most = {viewpoint.goal.side, best_total(solver, layout, viewpoint.goal.side)};
    Play end = play_after(layout, table->mistake);
    while (end.trick.count) {
        play_card(&end, perfect_card(solver, &end, most));
    }
    narrate_position(scene, viewpoint, &state);
    scene_say(
        scene, TONE_NOTE,
        viewpoint.open
            ? "Suppose that the cards lie like this, as they may. It is made up from what you know."
            : "Suppose that you play it.");
    scene_add_event(scene, EVENT_BOARD, NULL);
    narrate_until(scene, viewpoint, state, &end);
}

void show_judged_mistake(Table *table, const Outlook *outlook, const Judgement *judgement) {
    const Reason *reason = &judgement->reason;
    if (judgement->grade.kind != GRADE_MISTAKE || reason->example < 0) {
        say_findings(table_scene(table), TONE_NOTE, ONLY(FINDING(NO_LOSS_TO_SHOW)));
        return;
    }
    const CardValues *values = &outlook->forecast.values[reason->example];
    const Play layout = example_of(outlook, reason);
    show_supposed_trick(table, &layout);
    say_findings(table_scene(table), TONE_NOTE,
                 ONLY(FINDING(layout.misere ? SUPPOSED_FAILURE : SUPPOSED_LOSS,
                              .count = values->tricks[reason->worse], .other = reason->better,
                              .total = values->tricks[reason->better])));
    table_return(table, "Back to your turn.");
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

static void suppose_layouts(const View *view, const Play *play, Seats visible,
                            Hands layouts[LAYOUTS_TRIED]) {
    if (visible == 1U << view->seat && !(view->unseen & ~play_dealt_cards(play))) {
        infer_layouts(view, 0, layouts, LAYOUTS_TRIED);
        return;
    }
    Random random = {0};
    for (int i = 0; i < LAYOUTS_TRIED; i++) {
        layouts[i] = deal_unseen_cards(view, play, visible, &random);
    }
}

void show_hidden_mistake(const Table *table, CardSet right) {
    Solver *solver = table->activity->tutor->solver;
    const View view = game_view(table->state);
    const Card better = cards_cheapest(right, view.trump);
    Play real;
    game_is_solvable(table->state, &real);
    Hands layouts[LAYOUTS_TRIED];
    suppose_layouts(&view, &real, table->viewpoint.learner | table->viewpoint.faced, layouts);
    Play layout;
    int taken = 0;
    bool costs = false;
    for (int i = 0; i < LAYOUTS_TRIED && !costs; i++) {
        layout = layout_play(&view, layouts[i].hands);
        const int side = play_side(&layout, view.seat);
        const Play after = play_after(&layout, table->mistake);
        taken = layout.misere
                    ? (uint8_t)solver_values_among(solver, &layout, card_bit(table->mistake))
                          .tricks[table->mistake]
                    : best_total(solver, &after, side) - layout.won[side];
        costs = solver_card_reaches(solver, &layout, better, taken + 1);
    }
    layout.won[0] = real.won[0];
    layout.won[1] = real.won[1];
    show_supposed_trick(table, &layout);
    say_findings(table_scene(table), TONE_NOTE,
                 ONLY(FINDING(!costs          ? SUPPOSED_NO_LOSS
                              : layout.misere ? SUPPOSED_FAILURE
                                              : SUPPOSED_LOSS_IN_LESSON,
                              .count = taken, .other = better)));
}
