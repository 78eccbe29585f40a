#include "table/narrate.h"

#include "activity_base/activity.h"
#include "analysis/effect_on_trick.h"
#include "text/prose.h"
#include "wording/sentence.h"

Viewpoint viewpoint_of(const Play *play, Seat seat) {
    return (Viewpoint){.learner = 1U << seat, .goal.side = play_side(play, seat)};
}

Viewpoint viewpoint_in_game(const GameState *state, Seat seat) {
    Viewpoint viewpoint = viewpoint_of(&state->play, seat);
    viewpoint.faced = state->known.dummy;
    viewpoint.learner |= is_dummys_side(viewpoint.faced, seat) ? 1U << seat_partner(seat) : 0;
    return viewpoint;
}

static CardSet cards_still_out(const GameState *state, CardSet own) {
    CardSet out = state->known.pack & ~own & ~card_bit(game_faced_card(state));
    for (int i = 0; i < state->play.played; i++) {
        out &= ~card_bit(state->play.history[i]);
    }
    return out;
}

static Name terms_of(const GameState *state) {
    const DealRule rule = state->round.rule;
    const Contract *contract = &state->known.contract;
    const FindingId id = state->play.misere                                   ? TERMS_MISERE
                         : contract->callers && contract->tricks <= HAND_SIZE ? TERMS_OF_CALL
                         : seats_count(contract->callers) == 1                ? TERMS_ALONE
                         : contract->callers                                  ? TERMS_PAIR
                         : rule.fewest                                        ? TERMS_FEWEST
                         : state->play.low_wins                               ? TERMS_LOW_WINS
                                                                              : NO_FINDING;
    g_autofree char *text = id ? finding_prose(FINDING(id, .count = contract->tricks)) : NULL;
    Name terms = {""};
    g_strlcpy(terms.text, text ? text : "", sizeof terms.text);
    return terms;
}

static void name_sides(Board *board, const GameState *state) {
    const Seats callers = state->known.contract.callers;
    board->names_sides = state->rules.game->calling != NULL;
    board->callers = callers;
    board->allies = callers ? seating_side_of(state->play.seating, board->home) : 0;
    if (game_is_calling(state)) {
        board->in_play = false;
        board->turn = state->rules.game->calling->turn(state);
    }
}

void narrate_position(Scene *scene, Viewpoint viewpoint, const GameState *state) {
    const Play *play = &state->play;
    const int side = viewpoint.goal.side;
    const bool between_tricks = play->trick.count == 0 && play->played > 0;
    const Seat dealer = play_dealer(play);
    Board board = {
        .shown = true,
        .open = viewpoint.open,
        .supposed =
            viewpoint.supposed && viewpoint.open ? ~(viewpoint.learner | viewpoint.faced) : 0,
        .guessed = viewpoint.guessed,
        .in_play = true,
        .learner = viewpoint.learner,
        .dummy = state->known.dummy,
        .home = seats_have(viewpoint.learner, SOUTH) ? SOUTH : seats_first(viewpoint.learner),
        .trick = between_tricks ? play->last_trick : play->trick,
        .trick_finished = between_tricks,
        .turn = play_over(play) ? NO_SEAT : play_turn(play),
        .has_trump = true,
        .trump = play->trump,
        .turn_up = play->hands[dealer] == play->dealt[dealer] ? state->known.turn_up : NO_CARD,
        .dealer = dealer,
        .won = {game_tricks(state, side), game_tricks(state, !side)},
        .has_goal = viewpoint.has_goal && !play->misere,
        .terms = terms_of(state),
        .still_needed = MAX(goal_still_needed(viewpoint.goal, play), 0),
        .faced = game_faced_card(state),
        .stock_left = state->stock.count - state->drawn,
        .tracking = viewpoint.tracking,
        .caption = viewpoint.caption,
    };
    name_sides(&board, state);
    viewpoint.faced |= contract_faced(&state->known.contract, play_tricks_done(play));
    board.supposed &= ~viewpoint.faced;
    CardSet seen = 0;
    FOR_EACH_SEAT (seat) {
        if (play->dealt[seat]) {
            const bool visible =
                viewpoint.open || seats_have(viewpoint.learner | viewpoint.faced, seat);
            board.present |= 1U << seat;
            board.visible |= (unsigned)visible << seat;
            board.hands[seat] = visible ? play->hands[seat] : 0;
            seen |= board.hands[seat];
            board.lengths[seat] = cards_count(play->hands[seat]);
        }
    }
    board.unseen =
        board.tracking ? cards_still_out(state, board.open ? board.hands[board.home] : seen) : 0;
    scene->board = board;
}

static void add_event(Scene *scene, EventKind kind, Finding finding) {
    g_autofree char *text = finding_prose(finding);
    scene_add_event(scene, kind, text);
}

void narrate_card(Scene *scene, Viewpoint viewpoint, GameState *state, Card card, EventKind kind) {
    const Game *game = state->rules.game;
    const Seat seat = play_turn(&state->play);
    play_card(&state->play, card);
    narrate_position(scene, viewpoint, state);
    add_event(scene, kind, FINDING(SEAT_PLAYS, .seat = seat, .card = card));
    if (state->play.trick.count) {
        return;
    }
    add_event(scene, EVENT_TRICK, trick_result(&state->play.last_trick));
    const Interlude interlude =
        game->after_trick ? game->after_trick(state, viewpoint.learner) : (Interlude){0};
    narrate_position(scene, viewpoint, state);
    if (interlude.detail.id) {
        say_findings(scene, TONE_NOTE, ONLY(interlude.detail));
    }
    if (interlude.news.id) {
        say_findings(scene, TONE_PLAIN, ONLY(interlude.news));
    }
}

void narrate_until(Scene *scene, Viewpoint viewpoint, GameState state, const Play *end) {
    while (state.play.played < end->played) {
        narrate_card(scene, viewpoint, &state, end->history[state.play.played], EVENT_CARD);
    }
}

GString *trick_listed(const char *label, const Trick *trick, CardSet marked) {
    GString *text = g_string_new(label);
    for (int i = 0; i < trick->count; i++) {
        g_string_append_printf(text, "%s %s %s%s", i ? "," : "", seat_name(trick->seats[i]),
                               CARD(trick->cards[i]),
                               cards_have(marked, trick->cards[i]) ? " (marked)" : "");
    }
    return text;
}

void narrate_last_trick(Scene *scene, Viewpoint viewpoint, const GameState *state) {
    const Trick *last = &state->play.last_trick;
    if (last->count == 0) {
        scene_say(scene, TONE_NOTE, "No trick has been finished yet.");
        return;
    }
    g_autoptr(GString) text = trick_listed("The last trick:", last, 0);
    g_string_append_printf(text, ". %s won it.", seat_name(last->winner));
    scene->board.trick = *last;
    scene->board.trick_finished = true;
    scene->board.caption = "The last trick";
    scene_add_event(scene, EVENT_TRICK, text->str);
    narrate_position(scene, viewpoint, state);
    scene_add_event(scene, EVENT_RETURN, NULL);
}

static void narrate_misere_values(Scene *scene, Solver *solver, const Play *play) {
    const Seat lone = seating_lone_seat(play->seating);
    const bool is_own = play_turn(play) == lone;
    const CardSet right = solver_cards_reaching(solver, play, is_own ? play_tricks_left(play) : 1);
    const CardSet safe = is_own ? right : play_legal(play) & ~right;
    const CardSet fatal = play_legal(play) & ~safe;
    say_findings(
        scene, TONE_PLAIN,
        findings_of(
            FINDING(safe ? MISERE_STILL_MADE : NO_FINDING, .seat = lone, .cards = safe),
            FINDING(fatal ? MISERE_THEN_BEATEN : NO_FINDING, .seat = lone, .cards = fatal)));
}

void narrate_values(Scene *scene, Solver *solver, const Play *play) {
    if (play->misere) {
        narrate_misere_values(scene, solver, play);
        return;
    }
    const CardValues values = solver_card_values(solver, play);
    g_autoptr(GString) text = g_string_new(NULL);
    FOR_EACH_CARD (card, values.legal) {
        g_string_append_printf(text, " %s=%d", CARD(card), values.tricks[card]);
    }
    scene_say(scene, TONE_PLAIN, "Tricks for %s's side from here:%s", seat_name(play_turn(play)),
              text->str);
}

DealScore narrate_score(Scene *scene, int side, const GameState *state, GameScore before) {
    const DealResult result = state->rules.game->score(state, side, before.points);
    scene->score.points[0] = result.score.points[0];
    scene->score.points[1] = result.score.points[1];
    say_findings(scene, TONE_PLAIN, result.told);
    return result.score;
}
