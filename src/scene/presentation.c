#include "scene/presentation.h"

#include "cards/names.h"

/* Open hands keep North at the top, as books do; hidden ones put the learner at the bottom. */
Edge edge_of(const Board *board, Seat seat) {
    return (Edge)(board->open ? seat : seat_after(seat, SEATS + SOUTH - (int)board->home));
}

const char *seat_role(const Board *board, Seat seat) {
    if (seats_have(board->dummy, seat)) {
        return "dummy";
    }
    if (seats_have(board->learner, seat)) {
        return "you";
    }
    if (seats_have(board->supposed, seat)) {
        return "made up";
    }
    if (board->names_sides) {
        return seats_have(board->allies, seat)    ? "partner"
               : seats_have(board->callers, seat) ? "caller"
                                                  : NULL;
    }
    const bool four_play = board->present == (1U << SEATS) - 1;
    return !board->open && four_play && seat == seat_partner(board->home) ? "partner" : NULL;
}

Suit trump_shown(const Board *board, unsigned withheld) {
    return board->has_trump && !(withheld & AID_TRUMPS) ? board->trump : NO_SUIT;
}

const char *winner_mark(const Board *board, unsigned withheld, Card card) {
    if (card != board->trick.best || !board->in_play) {
        return NULL;
    }
    if (board->trick_finished) {
        return "won";
    }
    return !(withheld & AID_WINNER) && !board->marked && board->trick.count > 1 ? "top" : NULL;
}

bool marks_the_lead(const Board *board, unsigned withheld) {
    return board->in_play && withheld != ALL_AIDS;
}

Beat scene_beat(const Scene *scene, guint first) {
    bool trick_waiting = false;
    guint end = first;
    for (; end < scene->events->len; end++) {
        const EventKind kind = scene_event(scene, end)->kind;
        if (end > first && (kind == EVENT_CARD ||
                            ((kind == EVENT_RETURN || kind == EVENT_TRICK) && trick_waiting))) {
            break;
        }
        trick_waiting = trick_waiting || kind == EVENT_TRICK || kind == EVENT_PAUSE;
    }
    return (Beat){end, trick_waiting && end < scene->events->len};
}

/* In a timed drill a trick is turned down by the clock; the start and a replay still wait. */
int held_milliseconds(const Scene *scene, guint revealed) {
    const Event *latest = scene_event(scene, revealed - 1);
    return latest->kind != EVENT_PAUSE && !latest->board.caption ? scene->trick_milliseconds : 0;
}

static bool is_remark_on_card(Tone tone) {
    return tone == TONE_GOOD || tone == TONE_ALSO_GOOD || tone == TONE_CONVENTION ||
           tone == TONE_ASIDE;
}

LogPlaces log_places(const Scene *scene, guint revealed) {
    enum { MOST_EVENTS = 400 };
    LogPlaces places = {.task = G_MAXUINT};
    for (guint i = 0; i < revealed; i++) {
        if (i && scene_event(scene, i)->kind == EVENT_OWN_CARD) {
            places.present = i - is_remark_on_card(scene_event(scene, i - 1)->tone);
        }
        places.task = scene_event(scene, i)->tone == TONE_TASK ? i : places.task;
    }
    places.first = MAX(scene->forgets ? places.present : 0, revealed - MIN(revealed, MOST_EVENTS));
    return places;
}

guint question_event(const Scene *scene) {
    if (scene->question && scene_event(scene, scene->question)->tone == TONE_QUESTION) {
        return scene->question;
    }
    guint i = 0;
    while (i + 1 < scene->events->len &&
           !(event_is_spoken(scene_event(scene, i)) && scene_event(scene, i)->tone == TONE_PLAIN)) {
        i++;
    }
    return i;
}

/* NULL if a card has been played or taken back since. */
static const char *trick_news(const Scene *scene, guint revealed) {
    for (guint i = revealed; i-- > 0;) {
        const Event *event = scene_event(scene, i);
        if (event->kind != EVENT_TEXT) {
            return event->kind == EVENT_TRICK ? event->text : NULL;
        }
    }
    return NULL;
}

GString *status_line(const Scene *scene, guint revealed) {
    GString *text = g_string_new(trick_news(scene, revealed));
    if (revealed == scene->events->len && scene->prompt == PROMPT_CARD) {
        const bool leads = scene->board.trick_finished || scene->board.trick.count == 0;
        g_string_append_printf(text, "%s%s to %s.", text->len ? " " : "",
                               seat_name(scene->board.turn), leads ? "lead" : "play");
    }
    return text;
}

const char *going_on_label(const Scene *scene, bool recapping) {
    if (scene_has_recap(scene) && !recapping) {
        return "recap";
    }
    return scene->prompt == PROMPT_END ? scene->going_on : "go on";
}

Offers scene_offers(const Scene *scene, bool recapping) {
    static const CommandKind by_need[] = {
        COMMAND_OPTIONS, COMMAND_BRANCH,  COMMAND_SHOW,  COMMAND_VALUES, COMMAND_HINT,
        COMMAND_REVIEW,  COMMAND_EXPLORE, COMMAND_WHY,   COMMAND_KNOW,   COMMAND_AGAIN,
        COMMAND_UNDO,    COMMAND_LAST,    COMMAND_TRACK, COMMAND_SKIP};
    const unsigned offered = scene->offered & (recapping ? offer(COMMAND_REVIEW) : ~0U);
    Offers offers;
    int count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(by_need); i++) {
        if (offered & offer(by_need[i])) {
            offers.kinds[count++] = by_need[i];
        }
    }
    offers.kinds[count] = COMMAND_CONTINUE;
    return offers;
}

const char *offer_label(const Scene *scene, CommandKind kind) {
    return kind == COMMAND_UNDO && scene->undoing ? scene->undoing : command_names[kind].label;
}
