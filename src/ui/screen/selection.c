#include "ui/screen/selection.h"

enum { PAGE_ROWS = 8, NAME_MICROSECONDS = 1000000 };

void selection_reset(Display *display, const Scene *scene, int suggested) {
    if (scene->new_page || (scene->kind == SCENE_MENU && scene->suggested != suggested) ||
        (scene->question && scene->question >= scene->fresh) ||
        display->option >= (int)scene->options->len) {
        display->option = scene->suggested;
    }
    if (scene_has_picker(scene) && display->picking) {
        const Card next = cards_after(scene->legal, display->card);
        display->card = next == NO_CARD ? cards_first(scene->legal) : next;
        display->selected = true;
        return;
    }
    if (scene->new_page || !cards_have(scene->legal, display->card)) {
        display->card = cards_first(scene->legal);
        display->selected = false;
    }
    display->selected = scene->kind != SCENE_STEP || cards_count(scene->legal) == 1 ||
                        (display->selected && !scene->new_page);
    display->name_length = 0;
}

/* The next card of the hand in either direction, round the ends; `by_suit` jumps a suit. */
static Card neighbour(CardSet hand, Card card, int step, bool by_suit) {
    Card cards[PACK_SIZE];
    int count = 0;
    int place = 0;
    FOR_EACH_CARD (each, hand) {
        if (!by_suit || !cards_above(hand, each)) {
            cards[count++] = each;
        }
        place = each == card ? count - 1 : place;
    }
    return count ? cards[(place + step + count) % count] : card;
}

void selection_move(Display *display, const Scene *scene, InputKind key) {
    const bool back =
        key == INPUT_LEFT || key == INPUT_UP || key == INPUT_PAGE_UP || key == INPUT_FIRST;
    const bool page = key == INPUT_PAGE_UP || key == INPUT_PAGE_DOWN;
    const int step = back ? -1 : 1;
    const int count = (int)scene->options->len;
    display->name_length = 0;
    if (scene->kind == SCENE_STEP && (page || (!scene->legal && scene->prompt != PROMPT_CHOICE))) {
        display->scroll += page ? step * PAGE_ROWS : step;
        return;
    }
    display->scroll = scene->prompt == PROMPT_CHOICE ? 0 : display->scroll;
    if (!display->selected) {
        display->selected = true;
    } else if (scene->legal) {
        display->card = neighbour(scene_has_picker(scene) ? scene->legal
                                                          : scene->board.hands[scene->board.turn],
                                  display->card, step, key == INPUT_UP || key == INPUT_DOWN);
    } else if (count && (page || key == INPUT_FIRST || key == INPUT_LAST)) {
        display->option = CLAMP(display->option + step * (page ? PAGE_ROWS : count), 0, count - 1);
    } else if (count) {
        display->option = (display->option + step + count) % count;
    }
}

/* From `first` on and round the end, the first option that begins with the first `length` bytes of
 * the selected one and then `letter`. */
static bool select_name(Display *display, const Scene *scene, int first, size_t length,
                        gunichar letter) {
    const int count = (int)scene->options->len;
    for (int offset = 0; offset < count; offset++) {
        const int index = (first + offset) % count;
        const char *label = scene_option(scene, index)->label;
        if (g_ascii_strncasecmp(label, scene_option(scene, display->option)->label, length) == 0 &&
            g_unichar_tolower(g_utf8_get_char(label + length)) == g_unichar_tolower(letter)) {
            display->option = index;
            display->name_length = (size_t)(g_utf8_next_char(label + length) - label);
            display->name_until = g_get_monotonic_time() + NAME_MICROSECONDS;
            return true;
        }
    }
    return false;
}

bool selection_continue_name(Display *display, const Scene *scene, gunichar letter) {
    return display->name_length && g_get_monotonic_time() < display->name_until &&
           select_name(display, scene, display->option, display->name_length, letter);
}

void selection_begin_name(Display *display, const Scene *scene, gunichar letter) {
    display->name_length = 0;
    select_name(display, scene, display->option + 1, 0, letter);
}
