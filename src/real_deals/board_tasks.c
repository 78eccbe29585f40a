#include "real_deals/board_tasks.h"

#include "activities/retry_deal.h"
#include "activities/review_deal.h"
#include "activities/weigh_turn.h"
#include "activity_base/choice_page.h"
#include "deal_files/puzzle_from_deal.h"
#include "games/all_games.h"
#include "pbn/pbn.h"
#include "real_deals/save_page.h"
#include "table/explore.h"
#include "xml/write_exercise.h"

static const struct {
    const char *label;
    const char *detail;
} tasks[BOARD_TASKS] = {
    [TASK_REVIEW] = {"Review my play",
                     "What to take from the deal, and a verdict on each card that you played."},
    [TASK_WEIGH] =
        {"Weigh this turn",
         "Each card's expected tricks and its value with open hands, and what could be known."},
    [TASK_EXPLORE] = {"Explore from here",
                      "Try any line with open hands. The play that you entered is kept."},
    [TASK_PLAY_ON] = {"Play on from here",
                      "Against the computer, with the other hands hidden and the coach watching."},
    [TASK_GO_TO_TRICK] = {"Go to a trick", "Any point of the play that has been entered."},
    [TASK_CHANGE_SEAT] = {"Change my seat",
                          "Whose cards are reviewed, and whose are yours when you play on."},
    [TASK_SAVE_PBN] = {"Save as PBN",
                       "The deal and all its play, for this program or a bridge program."},
    [TASK_SAVE_PUZZLE] = {"Save as a puzzle",
                          "From this point, with the most tricks that can be taken for its goal."},
    [TASK_RESTORE] = {"Restore the play", "As it was before you changed a card."},
};

GameState board_state_after(const AnalysisBoard *board, int cards) {
    const FoundPosition *found = &board->deal.found;
    const GameState whole =
        game_state_of(&found->play, (PublicFacts){.pack = play_dealt_cards(&found->play),
                                                  .turn_up = found->turn_up});
    return game_state_after(&whole, cards);
}

static bool can_do(const AnalysisBoard *board, BoardTask task) {
    const Play *play = &board->deal.found.play;
    const bool going = board->shown < cards_count(play_dealt_cards(play));
    switch (task) {
    case TASK_REVIEW:
        return play->hands[board->seat] != play->dealt[board->seat];
    case TASK_WEIGH:
    case TASK_EXPLORE:
    case TASK_PLAY_ON:
        return going;
    case TASK_SAVE_PUZZLE:
        return going && !board->base.tutor->is_guest;
    case TASK_SAVE_PBN:
        return !board->base.tutor->is_guest;
    case TASK_GO_TO_TRICK:
        return play->played > 0;
    case TASK_RESTORE:
        return board->has_replaced;
    default:
        return true;
    }
}

static Scene *open_menu(AnalysisBoard *board, Choosing choosing, const char *title) {
    board->choosing = choosing;
    board->base.opened = choice_page(board->base.tutor, title, &board->chosen);
    return &board->base.opened->scene;
}

void board_open_options(AnalysisBoard *board) {
    Scene *menu = open_menu(board, CHOOSING_TASK, "Analysis: options");
    for (BoardTask task = 0; task < BOARD_TASKS; task++) {
        if (can_do(board, task)) {
            board->offered[menu->options->len] = task;
            scene_add_option(menu, tasks[task].label, tasks[task].detail);
        }
    }
}

static void open_tricks(AnalysisBoard *board) {
    const Play *play = &board->deal.found.play;
    const int players = play->seating->players;
    Scene *menu = open_menu(board, CHOOSING_TRICK, "Go to a trick");
    for (int cards = 0; cards < play->played; cards += players) {
        const GameState state = board_state_after(board, MIN(cards + players, play->played));
        g_autofree char *label = g_strdup_printf("Trick %d", play_trick_number(play, cards));
        g_autoptr(GString) detail = trick_listed(
            "Played:", state.play.trick.count ? &state.play.trick : &state.play.last_trick, 0);
        scene_add_option(menu, label, detail->str);
    }
    scene_add_option(menu, "The end", "After the last card that has been entered.");
}

static void open_seats(AnalysisBoard *board) {
    Scene *menu = open_menu(board, CHOOSING_SEAT, "My seat");
    FOR_EACH_SEAT (seat) {
        if (board->deal.found.play.dealt[seat]) {
            scene_add_option(menu, seat_name(seat), NULL);
        }
    }
}

static Activity *save_as(const AnalysisBoard *board, BoardTask task, const GameState *here) {
    const Tutor *tutor = board->base.tutor;
    FoundPosition found = board->deal.found;
    GString *text = g_string_new(NULL);
    if (task == TASK_SAVE_PBN) {
        pbn_write_header(text);
        pbn_write_game(text, &found, 1);
    } else {
        PuzzleNames names = puzzle_names_new();
        found.play = here->play;
        write_puzzles_start(text, "From a real deal");
        write_deal_as_puzzle(text, &names, tutor->solver, &found);
        write_puzzles_end(text);
        puzzle_names_clear(&names);
    }
    return save_page(tutor, tasks[task].label, g_string_free(text, FALSE),
                     task == TASK_SAVE_PBN ? ".pbn" : ".xml",
                     board->deal.guessed ? "The guessed small cards are saved as they are shown."
                                         : NULL);
}

bool board_start_task(AnalysisBoard *board, BoardTask task) {
    const Tutor *tutor = board->base.tutor;
    const Play *play = &board->deal.found.play;
    const Level level = preferred_deal_options(tutor->preferences).level;
    const GameState here = board_state_after(board, board->shown);
    const GameState end = board_state_after(board, play->played);
    Viewpoint viewpoint = viewpoint_of(play, board->seat);
    viewpoint.open = true;
    if (!can_do(board, task)) {
        return false;
    }
    if (task == TASK_REVIEW) {
        board->base.opened = review_activity(tutor, &end, board->seat, level, board->deal.guessed);
    } else if (task == TASK_WEIGH) {
        board->base.opened = weigh_turn_activity(
            tutor, &here, board->shown < play->played ? play->history[board->shown] : NO_CARD,
            board->seat, board->deal.guessed);
    } else if (task == TASK_EXPLORE) {
        board->base.opened = explore_activity(tutor, &here, viewpoint);
    } else if (task == TASK_PLAY_ON) {
        board->base.opened = play_on_activity(tutor, &here, board->seat, level);
    } else if (task == TASK_GO_TO_TRICK) {
        open_tricks(board);
    } else if (task == TASK_CHANGE_SEAT) {
        open_seats(board);
    } else if (task == TASK_RESTORE) {
        board->deal = board->replaced;
        board->has_replaced = false;
        board->shown = board->deal.found.play.played;
    } else {
        board->base.opened = save_as(board, task, &here);
    }
    return true;
}

void board_take_choice(AnalysisBoard *board) {
    const Play *play = &board->deal.found.play;
    const Choosing choosing = board->chosen == NOTHING_CHOSEN ? CHOOSING_NOTHING : board->choosing;
    board->choosing = CHOOSING_NOTHING;
    if (choosing == CHOOSING_TASK) {
        board_start_task(board, board->offered[board->chosen]);
    } else if (choosing == CHOOSING_TRICK) {
        board->shown = MIN(board->chosen * play->seating->players, play->played);
    } else if (choosing == CHOOSING_SEAT) {
        board->seat = (Seat)(board->chosen * SEATS / play->seating->players + !play->dealt[NORTH]);
    }
}
