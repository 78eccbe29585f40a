#include "real_deals/enter_deal.h"

#include <string.h>

#include "real_deals/analysis_board.h"
#include "text/prose.h"

/* All that has been answered. A copy is kept for each undo. */
typedef struct {
    RoughHand hands[SEATS];
    Seat skipped; /* to be filled in; NO_SEAT until one is */
    Seat dealer;  /* NO_SEAT until it is known */
} Answers;

typedef struct {
    Activity base;
    Answers answers;
    GArray *earlier;
} DealEntry;

/* The hand that is being asked for, from the user's own on; NO_SEAT once three are full. */
static Seat hand_wanted(const Answers *answers) {
    int full = 0;
    for (int place = 0; place < SEATS && full < SEATS - 1; place++) {
        const Seat seat = seat_after(SOUTH, place);
        if (seat != answers->skipped && rough_hand_size(&answers->hands[seat]) < HAND_SIZE) {
            return seat;
        }
        full += seat != answers->skipped;
    }
    return NO_SEAT;
}

static void show_hands(Scene *scene, const Answers *answers, Seat wanted) {
    const RememberedDeal whole = wanted == NO_SEAT
                                     ? remembered_deal_of(answers->hands, NO_SUIT, NORTH)
                                     : (RememberedDeal){0};
    Board *board = &scene->board;
    *board = (Board){.shown = true,
                     .open = true,
                     .guessed = whole.guessed,
                     .home = SOUTH,
                     .turn = wanted,
                     .present = (1U << SEATS) - 1};
    FOR_EACH_SEAT (seat) {
        board->hands[seat] =
            wanted == NO_SEAT ? whole.found.play.dealt[seat] : answers->hands[seat].named;
        board->lengths[seat] = cards_count(board->hands[seat]);
        board->visible |=
            wanted == NO_SEAT || seat == wanted || rough_hand_size(&answers->hands[seat])
                ? 1U << seat
                : 0;
        for (Suit suit = SPADES; wanted != NO_SEAT && suit < NO_SUIT; suit++) {
            board->unranked[seat][suit] = (uint8_t)answers->hands[seat].small[suit];
        }
    }
}

static void ask_for_hand(Scene *scene, const Answers *answers, Seat seat) {
    const int size = rough_hand_size(&answers->hands[seat]);
    scene->legal = WHOLE_PACK;
    FOR_EACH_SEAT (other) {
        scene->legal &= ~answers->hands[other].named;
    }
    scene->answer_help = "cards";
    scene->offered |= answers->skipped == NO_SEAT && !size ? offer(COMMAND_SKIP) : 0;
    if (size) {
        scene_say(scene, TONE_PLAIN, "%s has %d of 13. Add %s.", seat_name(seat), size,
                  prose_count(HAND_SIZE - size, "more card").text);
        return;
    }
    scene_say(scene, TONE_PLAIN,
              "%c%s's hand%s.%c Choose its cards, or type spades, hearts, diamonds and clubs, like "
              "AK75 Qxx - J9xxxx. An x is a small card that you forget.",
              MARK_EMPHASIS, seat_name(seat),
              seat == SOUTH   ? " (yours)"
              : seat == NORTH ? " (partner's)"
              : seat == WEST  ? " (on your left)"
                              : " (on your right)",
              MARK_EMPHASIS_END);
    if (answers->skipped == NO_SEAT) {
        scene_say(scene, TONE_NOTE, "The last hand is filled in. Type skip to make it this one.");
    }
}

static void ask(DealEntry *entry) {
    const Answers *answers = &entry->answers;
    const Seat wanted = hand_wanted(answers);
    Scene *scene = &entry->base.scene;
    scene_begin(scene, SCENE_STEP, "Enter a deal");
    show_hands(scene, answers, wanted);
    scene_add_event(scene, EVENT_BOARD, NULL);
    scene->prompt = PROMPT_ANSWER;
    scene->offered = entry->earlier->len ? offer(COMMAND_UNDO) : 0;
    if (wanted != NO_SEAT) {
        ask_for_hand(scene, answers, wanted);
    } else if (answers->dealer == NO_SEAT) {
        scene->answer_help = "a seat";
        scene->keypad.words = SEAT_WORDS;
        scene_say(scene, TONE_PLAIN, "%cWho dealt?%c The player on the dealer's left led first.",
                  MARK_EMPHASIS, MARK_EMPHASIS_END);
    } else {
        scene->answer_help = "a card or a suit";
        scene->keypad.words = "spades hearts diamonds clubs";
        scene->legal = scene->board.hands[answers->dealer];
        FOR_EACH_CARD (card, scene->board.hands[answers->dealer] & scene->board.guessed) {
            scene->legal |= cards_in(scene->board.guessed, card_suit(card));
        }
        scene_say(scene, TONE_PLAIN,
                  "%cWhich card did %s turn up?%c If you forget, or there was none, type only the "
                  "trump suit.",
                  MARK_EMPHASIS, seat_name(answers->dealer), MARK_EMPHASIS_END);
    }
}

static bool open_board(DealEntry *entry, const RememberedDeal *deal) {
    entry->base.opened = analysis_board_activity(entry->base.tutor, deal);
    entry->base.finished = true;
    return true;
}

static bool take_turn_up(DealEntry *entry, const char *text, GError **error) {
    Card card = NO_CARD;
    Suit trump = NO_SUIT;
    if (!typed_trump(text, &trump, NULL) && !typed_card(text, &card, error)) {
        return false;
    }
    RememberedDeal deal = remembered_deal_of(entry->answers.hands, card ? card_suit(card) : trump,
                                             seat_after(entry->answers.dealer, 1));
    return (card == NO_CARD || remember_turn_up(&deal, card, error)) && open_board(entry, &deal);
}

static bool take_answer(DealEntry *entry, const char *text, GError **error) {
    Answers *answers = &entry->answers;
    const Seat wanted = hand_wanted(answers);
    RememberedDeal deal;
    RoughHand hand;
    if (entry->earlier->len == 0 &&
        g_regex_match_simple("^[NESW]:\\S* \\S+ ", text, G_REGEX_CASELESS, 0) &&
        strchr(text, '.')) {
        return remembered_deal_read(text, &deal, error) && open_board(entry, &deal);
    }
    if (wanted != NO_SEAT) {
        return typed_rough_hand(text, &hand, error) &&
               rough_hands_add(answers->hands, wanted, hand, error);
    }
    return answers->dealer == NO_SEAT ? typed_seat(text, &answers->dealer, error)
                                      : take_turn_up(entry, text, error);
}

static void entry_send(Activity *activity, const Command *command) {
    DealEntry *entry = (DealEntry *)activity;
    const Answers before = entry->answers;
    g_autoptr(GError) error = NULL;
    if (command->kind == COMMAND_UNDO && entry->earlier->len) {
        entry->answers = g_array_index(entry->earlier, Answers, entry->earlier->len - 1);
        g_array_set_size(entry->earlier, entry->earlier->len - 1);
        ask(entry);
        return;
    }
    if (command->kind == COMMAND_SKIP && activity->scene.offered & offer(COMMAND_SKIP)) {
        entry->answers.skipped = hand_wanted(&before);
    } else if (command->kind != COMMAND_CARD && command->kind != COMMAND_ANSWER) {
        scene_decline(&activity->scene, command);
        return;
    } else if (!take_answer(entry,
                            command->kind == COMMAND_CARD ? card_code(command->card).text
                                                          : command->text,
                            &error)) {
        entry->answers = before;
        scene_say_refusal(&activity->scene, error);
        return;
    }
    g_array_append_val(entry->earlier, before);
    ask(entry);
}

static void entry_enter(Activity *activity) {
    ask((DealEntry *)activity);
}

static void entry_clear(Activity *activity) {
    g_array_unref(((DealEntry *)activity)->earlier);
}

Activity *enter_deal_activity(const Tutor *tutor) {
    static const ActivityType type = {entry_enter, entry_send, entry_clear};
    DealEntry *entry = activity_new(&type, tutor, sizeof(DealEntry));
    entry->answers = (Answers){.skipped = NO_SEAT, .dealer = NO_SEAT};
    entry->earlier = g_array_new(FALSE, FALSE, sizeof(Answers));
    return &entry->base;
}
