#include "real_deals/analysis_board.h"

#include <string.h>

#include "activities/weigh_turn.h"
#include "real_deals/board_tasks.h"
#include "table/narrate.h"
#include "table/read_table.h"
#include "text/prose.h"

static Viewpoint open_viewpoint(const AnalysisBoard *board) {
    Viewpoint viewpoint = viewpoint_of(&board->deal.found.play, board->seat);
    viewpoint.open = true;
    viewpoint.guessed = board->deal.guessed;
    return viewpoint;
}

static void ask(AnalysisBoard *board) {
    Scene *scene = &board->base.scene;
    const Play *play = &board->deal.found.play;
    const GameState here = board_state_after(board, board->shown);
    const bool over = play_over(&here.play);
    scene->prompt = over ? PROMPT_CONTINUE : PROMPT_CARD;
    scene->takes_text = true;
    scene->legal = play_legal(&here.play);
    scene->offered = offer(COMMAND_OPTIONS) | (over ? 0 : offer(COMMAND_VALUES)) |
                     (board->shown ? offer(COMMAND_UNDO) : 0) |
                     (board->shown < play->played ? offer(COMMAND_SKIP) : 0);
    if (board->shown < play->played) {
        scene_say(scene, TONE_NOTE, "%s's card here was %s. Skip plays it.",
                  seat_name(play_turn(&here.play)), CARD(play->history[board->shown]));
    } else if (over) {
        scene_say(scene, TONE_NOTE, "That is the whole deal. Go on for what you can do with it.");
    }
}

static void say_unknowns(AnalysisBoard *board) {
    Scene *scene = &board->base.scene;
    const Play *play = &board->deal.found.play;
    if (board->deal.guessed) {
        scene_say(scene, TONE_NOTE,
                  "Each x is a forgotten small card. Play it as x, or by its rank if you recall "
                  "it. Once played, and in a review, it is given a rank by guess.");
    }
    if (board->deal.found.turn_up == NO_CARD && play_dealt_cards(play) == WHOLE_PACK &&
        play->trump != NO_SUIT) {
        scene_say(scene, TONE_NOTE, "The turn-up is not known. A review says where that matters.");
    }
}

static void show_afresh(AnalysisBoard *board, bool introduced) {
    Scene *scene = &board->base.scene;
    const GameState here = board_state_after(board, board->shown);
    const char *number = board->deal.found.board;
    g_autofree char *title = g_strconcat("Analysis", *number ? ": board " : "", number, NULL);
    scene_begin(scene, SCENE_STEP, title);
    scene->forgets = true;
    narrate_position(scene, open_viewpoint(board), &here);
    if (introduced && !play_over(&here.play)) {
        scene_say(scene, TONE_PLAIN,
                  "Enter as much of the play as you remember: choose each card, or type several, "
                  "like h4 k 3 a.\n"
                  "Under options you can review it, explore%s.",
                  board->base.tutor->is_guest ? " or play on" : ", play on or save it");
    }
    if (introduced) {
        say_unknowns(board);
    }
    scene_add_event(scene, EVENT_BOARD, NULL);
    ask(board);
}

static void board_enter(Activity *activity) {
    AnalysisBoard *board = (AnalysisBoard *)activity;
    board_take_choice(board);
    if (!activity->opened) {
        show_afresh(board, true);
    }
}

static void show_up_to(AnalysisBoard *board, int cards) {
    GameState state = board_state_after(board, board->shown);
    for (; board->shown < cards; board->shown++) {
        narrate_card(&board->base.scene, open_viewpoint(board), &state,
                     board->deal.found.play.history[board->shown], EVENT_OWN_CARD);
    }
}

/* Cards that agree with the play as it was entered only move along it. */
static void take_cards(AnalysisBoard *board, const char *text, bool names_them) {
    Scene *scene = &board->base.scene;
    const Play *before = &board->deal.found.play;
    RememberedDeal next = board->deal;
    g_autoptr(GError) error = NULL;
    next.found.play = board_state_after(board, board->shown).play;
    if (!remember_cards(&next, text, &error)) {
        scene_say_refusal(scene, error);
        return;
    }
    next.guessed = names_them ? next.guessed : board->deal.guessed;
    const int cards = next.found.play.played;
    const bool agrees =
        memcmp(next.found.play.history, before->history, (size_t)MIN(cards, before->played)) == 0 &&
        memcmp(next.found.play.dealt, before->dealt, sizeof before->dealt) == 0;
    const bool cuts = !agrees && board->shown < before->played;
    if (cuts && !board->has_replaced) {
        board->replaced = board->deal;
        board->has_replaced = true;
    }
    if (!agrees || cards > before->played) {
        board->deal = next;
    }
    show_up_to(board, cards);
    if (cuts) {
        scene_say(scene, TONE_NOTE,
                  "The play now goes this way. Under options you can restore it.");
    }
    ask(board);
}

static bool act(AnalysisBoard *board, const Command *command) {
    Scene *scene = &board->base.scene;
    const GameState here = board_state_after(board, board->shown);
    const bool remembered = board->shown < board->deal.found.play.played;
    if (command_goes_on(command) && remembered) {
        show_up_to(board, board->shown + 1);
        ask(board);
    } else if (command->kind == COMMAND_OPTIONS ||
               (command_goes_on(command) && play_over(&here.play))) {
        board_open_options(board);
    } else if (command->kind == COMMAND_UNDO && board->shown) {
        board->shown--;
        show_afresh(board, false);
    } else if (command->kind == COMMAND_KNOW && !play_over(&here.play)) {
        scene_say(scene, TONE_NOTE,
                  "What %s could tell at this turn:", seat_name(play_turn(&here.play)));
        say_what_is_known(scene, &here, play_turn(&here.play));
    } else if (command->kind == COMMAND_WHY && !play_over(&here.play)) {
        say_card_meaning(scene, &here, command->text, 0);
    } else if (command->kind == COMMAND_LAST) {
        narrate_last_trick(scene, open_viewpoint(board), &here);
    } else {
        return (command->kind == COMMAND_REVIEW && board_start_task(board, TASK_REVIEW)) ||
               (command->kind == COMMAND_EXPLORE && board_start_task(board, TASK_EXPLORE)) ||
               ((command->kind == COMMAND_VALUES || command->kind == COMMAND_HINT) &&
                board_start_task(board, TASK_WEIGH));
    }
    return true;
}

static void board_send(Activity *activity, const Command *command) {
    AnalysisBoard *board = (AnalysisBoard *)activity;
    if (command->kind == COMMAND_CARD) {
        take_cards(board, card_code(command->card).text, false);
    } else if (command->kind == COMMAND_ANSWER) {
        take_cards(board, command->text, true);
    } else if (!act(board, command)) {
        scene_decline(&activity->scene, command);
    }
}

Activity *analysis_board_activity(const Tutor *tutor, const RememberedDeal *deal) {
    static const ActivityType type = {board_enter, board_send, NULL};
    AnalysisBoard *board = activity_new(&type, tutor, sizeof(AnalysisBoard));
    const Play *play = &deal->found.play;
    board->deal = *deal;
    board->shown = play_over(play) ? 0 : play->played;
    board->seat = play->dealt[SOUTH] ? SOUTH : WEST;
    return &board->base;
}
