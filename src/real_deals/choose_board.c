#include "real_deals/choose_board.h"

#include "real_deals/analysis_board.h"
#include "text/prose.h"

typedef struct {
    Activity base;
    GArray *deals;
    int chosen;
} BoardList;

static void list_enter(Activity *activity) {
    const BoardList *list = (BoardList *)activity;
    Scene *scene = &activity->scene;
    scene_begin(scene, SCENE_MENU, "Choose a board");
    scene->prompt = PROMPT_CHOICE;
    scene->suggested = list->chosen;
    FOR_EACH_ELEMENT (const FoundPosition, deal, list->deals) {
        const Play *play = &deal->play;
        const Seat seat = play->dealt[SOUTH] ? SOUTH : WEST;
        g_autofree char *label = *deal->board ? g_strconcat("Board ", deal->board, NULL)
                                              : g_strdup_printf("Deal %u", scene->options->len + 1);
        g_autofree char *detail = g_strdup_printf(
            "%s%s%s holds %s. Trumps: %s. Played: %s.", deal->event, *deal->event ? ". " : "",
            seat_name(seat), hand_code(play->dealt[seat]).text,
            play->trump == NO_SUIT ? "none" : suit_name(play->trump),
            prose_count(play->played, "card").text);
        scene_add_option(scene, label, detail);
    }
}

static void list_send(Activity *activity, const Command *command) {
    BoardList *list = (BoardList *)activity;
    if (command->kind == COMMAND_CHOOSE) {
        list->chosen = command->choice;
        activity->opened = analysis_board_activity(
            activity->tutor,
            &(RememberedDeal){.found = g_array_index(list->deals, FoundPosition, list->chosen)});
    } else {
        scene_decline(&activity->scene, command);
    }
}

static void list_clear(Activity *activity) {
    g_array_unref(((BoardList *)activity)->deals);
}

Activity *choose_board_activity(const Tutor *tutor, GArray *deals) {
    static const ActivityType type = {list_enter, list_send, list_clear};
    BoardList *list = activity_new(&type, tutor, sizeof(BoardList));
    list->deals = deals;
    return &list->base;
}
