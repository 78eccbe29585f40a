#include "author/write_recording.h"

#include <string.h>

#include "content/expert_line.h"
#include "wording/sentence.h"
#include "xml/write_exercise.h"

enum { LINE_INDENT = 6, STEP = 2 };

typedef struct {
    GString *out;
    Solver *solver;
    const Recorded *recorded;
} Writer;

/* The cards that were recorded at this point, in the order of their lines. */
static CardList cards_recorded(const Recorded *recorded, const Play *play) {
    CardList cards = {0};
    FOR_EACH_ELEMENT (const Play, line, recorded->lines) {
        if (line->played > play->played &&
            memcmp(line->history, play->history, (size_t)play->played * sizeof(Card)) == 0 &&
            !cards_have(card_list_set(&cards), line->history[play->played])) {
            cards.cards[cards.count++] = line->history[play->played];
        }
    }
    return cards;
}

static bool is_lost(const Writer *writer, const Play *play) {
    const Goal goal = writer->recorded->goal;
    return best_total(writer->solver, play, goal.side) < goal.tricks;
}

static bool is_asked(const Writer *writer, const Play *play) {
    return seats_have(writer->recorded->learner, play_turn(play)) && !is_lost(writer, play);
}

/* A <why> for a right card, if there is a reason; a <mistake> for a wrong one. */
static void write_reason(const Writer *writer, const Play *play, Card card, int indent) {
    const Play after = play_after(play, card);
    const bool loses = is_lost(writer, &after);
    g_autofree char *reason =
        findings_prose(recorded_reason(writer->solver, play, card, writer->recorded->goal));
    if (loses) {
        g_string_append_printf(writer->out, "%*s<mistake card=\"%s\">", indent, "",
                               card_code(card).text);
    } else if (*reason) {
        g_string_append_printf(writer->out, "%*s<why>", indent, "");
    }
    write_prose(writer->out, reason);
    g_string_append(writer->out, loses ? "</mistake>\n" : *reason ? "</why>\n" : "");
}

/* An element that has gained nothing since `length` is written as an empty one. */
static void close_element(GString *out, const char *name, gsize length, int indent) {
    if (out->len == length) {
        g_string_append(g_string_truncate(out, length - strlen(">\n")), "/>\n");
    } else {
        g_string_append_printf(out, "%*s</%s>\n", indent, "", name);
    }
}

static void write_line(const Writer *writer, Play play, int indent);

static void write_branch(const Writer *writer, const Play *play, Card card, int indent) {
    const Play after = play_after(play, card);
    g_string_append_printf(writer->out, "%*s<branch card=\"%s\">\n", indent, "",
                           card_code(card).text);
    const gsize length = writer->out->len;
    if (is_asked(writer, play) && !is_lost(writer, &after)) {
        write_reason(writer, play, card, indent + STEP);
    }
    write_line(writer, after, indent + STEP);
    close_element(writer->out, "branch", length, indent);
}

/* Returns the card with which the line goes on. */
static Card write_turn(const Writer *writer, const Play *play, const CardList *cards, int indent) {
    const Goal goal = writer->recorded->goal;
    const bool asked = is_asked(writer, play);
    const CardSet right = asked ? cards_making_goal(writer->solver, play, goal) : play_legal(play);
    const char *name = asked ? "expect" : "auto";
    Card chosen = NO_CARD;
    for (int i = cards->count; i-- > 0;) {
        chosen = cards_have(right, cards->cards[i]) ? cards->cards[i] : chosen;
    }
    chosen = chosen == NO_CARD ? perfect_card(writer->solver, play, goal) : chosen;
    const CardSet others = card_list_set(cards) & ~card_bit(chosen);
    g_string_append_printf(writer->out, "%*s<%s card=\"%s", indent, "", name,
                           card_code(chosen).text);
    FOR_EACH_CARD (card, asked ? others & right : 0) {
        g_string_append_printf(writer->out, " %s", card_code(card).text);
    }
    const gsize length = g_string_append(writer->out, "\">\n")->len;
    if (asked) {
        write_reason(writer, play, chosen, indent + STEP);
    }
    FOR_EACH_CARD (losing, play_legal(play) & ~right) {
        write_reason(writer, play, losing, indent + STEP);
    }
    for (int i = 0; i < cards->count; i++) {
        if (cards->cards[i] != chosen) {
            write_branch(writer, play, cards->cards[i], indent + STEP);
        }
    }
    close_element(writer->out, name, length, indent);
    return chosen;
}

static void write_line(const Writer *writer, Play play, int indent) {
    for (CardList cards; (cards = cards_recorded(writer->recorded, &play)).count;) {
        play_card(&play, write_turn(writer, &play, &cards, indent));
    }
}

void write_recording(GString *out, Solver *solver, const char *element, const Recorded *recorded,
                     Card turn_up) {
    const Play *opening = &recorded->opening;
    g_autoptr(GString) line = g_string_new(NULL);
    write_line(&(Writer){line, solver, recorded}, *opening, LINE_INDENT);
    g_autofree char *id = position_id(opening);
    const ExerciseHead head = {.element = element,
                               .id = id,
                               .turn_up = turn_up,
                               .goal = goal_still_needed(recorded->goal, opening)};
    write_exercise(out, head, opening, line->str);
}

static void write_new_branch(const Writer *writer, const Turn *turn, Card card) {
    const LineItem *item = line_item(turn);
    const Play *play = &turn->state.play;
    const Play after = play_after(play, card);
    const bool expected = item->kind == ITEM_EXPECT;
    const bool wrong = expected && is_lost(writer, &after);
    bool named = cards_have(card_list_set(&item->cards), card);
    for (guint i = 0; expected && i < item->mistakes->len; i++) {
        named = named || cards_have(g_array_index(item->mistakes, Mistake, i).cards, card);
    }
    g_string_append_printf(writer->out, "%*s<!-- Put this inside the <%s> at line %d",
                           LINE_INDENT + STEP, "", expected ? "expect" : "auto", item->line);
    if (!expected) {
        g_string_append_printf(writer->out, ", which must end with %s",
                               card_code(item->cards.cards[0]).text);
    } else if (!wrong && !named) {
        g_string_append_printf(writer->out, ", and add %s to its card", card_code(card).text);
    }
    g_string_append(writer->out, ". -->\n");
    if (wrong && !named) {
        write_reason(writer, play, card, LINE_INDENT + STEP);
    }
    write_branch(writer, play, card, LINE_INDENT + STEP);
}

static void follow_recorded(const Writer *writer, Turn turn) {
    Due due = line_due(&turn);
    for (; due < DUE_SCRIPTED_CARD; due = line_due(&turn)) {
        turn.next++;
    }
    const CardList cards = cards_recorded(writer->recorded, &turn.state.play);
    for (int i = 0; i < cards.count && line_item(&turn) && due != DUE_IMPOSSIBLE; i++) {
        const Card card = cards.cards[i];
        const Branch *branch = line_branch(&turn, card);
        Turn next = turn;
        if (due >= DUE_FREE_CARD) {
            game_play_card(&next.state, card);
        } else if (branch ? line_enter(&next, branch)
                          : card == line_first_card(&turn, play_legal(&turn.state.play))) {
            line_play(&next, card);
        } else {
            write_new_branch(writer, &turn, card);
            continue;
        }
        follow_recorded(writer, next);
    }
}

void write_new_branches(GString *out, Solver *solver, const Exercise *exercise,
                        const Recorded *recorded) {
    follow_recorded(&(Writer){out, solver, recorded}, turn_opening(exercise));
}
