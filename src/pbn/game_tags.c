#include "pbn/game_tags.h"

#include <string.h>

#include "text/prose.h"

/* NULL if the tag is absent, empty or unknown. */
static const char *known(const PbnTags *game, Tag tag) {
    const char *value = game->values[tag];
    return value && *value && strcmp(value, "?") != 0 && strcmp(value, "-") != 0 ? value : NULL;
}

static bool read_hands(const char *text, Layout *layout, GError **error) {
    if (!layout_parse(text, layout, error) || !layout_check_cards(layout, error)) {
        return false;
    }
    const CardSet rest =
        WHOLE_PACK & ~(layout->hands[0] | layout->hands[1] | layout->hands[2] | layout->hands[3]);
    FOR_EACH_SEAT (seat) {
        if (!seats_have(layout->given, seat) &&
            (cards_count(rest) != HAND_SIZE || cards_count(layout->given) != SEATS - 1)) {
            return input_fail(
                error, "%s's hand is not given: only one hand of a full deal may be left as -",
                seat_name(seat));
        }
        layout->hands[seat] = seats_have(layout->given, seat) ? layout->hands[seat] : rest;
    }
    layout->given = (1U << SEATS) - 1;
    return true;
}

static bool read_trump(const PbnTags *game, const PositionSink *defaults, FoundPosition *found,
                       Suit *trump, GError **error) {
    const char *contract = known(game, TAG_CONTRACT);
    if (known(game, TAG_TURN_UP) &&
        !typed_card(game->values[TAG_TURN_UP], &found->turn_up, error)) {
        found->line = game->lines[TAG_TURN_UP];
        return false;
    }
    if (contract && g_ascii_strcasecmp(contract, "Pass") != 0) {
        contract += strspn(contract, "1234567 ");
        g_autofree char *strain = g_strndup(contract, strcspn(contract, "Xx "));
        const bool good = typed_trump(strain, trump, NULL);
        found->line = good ? found->line : game->lines[TAG_CONTRACT];
        return good || input_fail(error, "'%.20s' is not a contract: write it like 4S or 3NT",
                                  game->values[TAG_CONTRACT]);
    }
    *trump = found->turn_up != NO_CARD ? card_suit(found->turn_up) : defaults->trump;
    return found->turn_up != NO_CARD || defaults->has_trump ||
           input_fail(error,
                      "this game has no trump suit: add a Contract or TurnUp tag, or give --trump");
}

static bool read_leader(const PbnTags *game, const PositionSink *defaults, FoundPosition *found,
                        Seat *leader, GError **error) {
    const Tag tag = known(game, TAG_PLAY)       ? TAG_PLAY
                    : known(game, TAG_DECLARER) ? TAG_DECLARER
                                                : TAG_DEALER;
    if (tag == TAG_DEALER && defaults->has_leader) {
        *leader = defaults->leader;
        return true;
    }
    if (!known(game, tag)) {
        return input_fail(
            error, "this game has no leader: add a Play, Declarer or Dealer tag, or give --lead");
    }
    if (!typed_seat(game->values[tag] + strspn(game->values[tag], "^"), leader, error)) {
        found->line = game->lines[tag];
        return false;
    }
    *leader = seat_after(*leader, tag != TAG_PLAY);
    return true;
}

static bool read_deal(const PbnTags *game, const PositionSink *defaults, FoundPosition *found,
                      GError **error) {
    for (int tag = TAG_PLAY; tag >= 0; tag--) {
        found->line = game->values[tag] && game->lines[tag] ? game->lines[tag] : found->line;
    }
    if (!known(game, TAG_DEAL)) {
        return input_fail(error, "this game has no cards: add a Deal tag");
    }
    Layout layout;
    Suit trump = NO_SUIT;
    Seat leader = NORTH;
    if (!read_hands(game->values[TAG_DEAL], &layout, error) ||
        !read_trump(game, defaults, found, &trump, error) ||
        !read_leader(game, defaults, found, &leader, error) ||
        !layout_check_lengths(&layout, leader, error)) {
        return false;
    }
    found->play = play_start(layout.hands, trump, leader);
    return true;
}

static void check_turn_up(FoundPosition *found, int line, GPtrArray *faults) {
    const Play *play = &found->play;
    const Card turn_up = found->turn_up;
    if (turn_up != NO_CARD &&
        (card_suit(turn_up) != play->trump || play_owner(play, turn_up) != play_dealer(play))) {
        found->turn_up = NO_CARD;
        faults_add(faults, found->path, line ? line : found->line,
                   "the turn-up %s is left out: it must be a trump of %s, on the leader's right",
                   CARD(turn_up), seat_name(play_dealer(play)));
        faults_soften_last(faults, "turn-up");
    }
}

void pbn_game_read(const PbnTags *game, const PbnPlay *play, const char *path,
                   const PositionSink *sink) {
    FoundPosition found = {.path = path};
    g_autoptr(GError) error = NULL;
    if (!read_deal(game, sink, &found, &error)) {
        sink_fault(sink, path, found.line, error->message, true);
        return;
    }
    g_autoptr(GPtrArray) faults = faults_new();
    check_turn_up(&found, game->lines[TAG_TURN_UP], faults);
    pbn_play_cards(play, &found.play, path, faults);
    found_position_label(&found, known(game, TAG_EVENT), known(game, TAG_BOARD));
    const bool failed = faults_have_error(faults);
    if (faults->len) {
        sink->trouble(sink->data, g_steal_pointer(&faults), failed);
    }
    if (!failed) {
        sink->position(sink->data, &found);
    }
}
