#include "paper/line_in_print.h"

#include "paper/html.h"
#include "text/prose.h"
#include "wording/sentence.h"

void print_choices(GString *out, const Quiz *quiz) {
    g_string_append(out, "<ol class=\"choices\">\n");
    FOR_EACH_ELEMENT (const Choice, choice, quiz->choices) {
        html_element(out, "li", choice->text);
    }
    g_string_append(out, "</ol>\n");
}

void print_right_choices(GString *out, const Quiz *quiz) {
    for (int right = 1; right >= 0; right--) {
        FOR_EACH_ELEMENT (const Choice, choice, quiz->choices) {
            if (choice->right == right && (right || choice->why)) {
                html_phrase(
                    g_string_append(out, right ? "<p><strong>" : "<p class=\"wrong\">Not “"),
                    choice->text);
                g_string_append(out, right ? "</strong>" : "”");
                html_phrase(g_string_append(out, choice->why ? " – " : ""), choice->why);
                g_string_append(out, "</p>\n");
            }
        }
    }
}

/* A remark, or a question with its answer. `out` and `answers` may be the same. */
static void print_aside(GString *out, GString *answers, Turn *turn, Due due) {
    const LineItem *item = line_item(turn);
    Question question;
    if (due == DUE_REMARK) {
        g_autofree char *text = line_text(turn, item->text);
        html_prose(out, text);
    } else if (due == DUE_QUIZ) {
        html_prose(out, item->text);
        if (out != answers) {
            print_choices(out, &item->quiz);
            html_element(answers, "p class=\"state\"", item->text);
        }
        print_right_choices(answers, &item->quiz);
    } else if (turn_recall(turn, 1, NULL, &question)) {
        g_autofree char *asked = finding_prose(question.text);
        g_autofree char *reason = findings_prose(question.reason);
        html_prose(out, asked);
        g_string_append(out, out == answers ? "" : "<div class=\"ruled short\"></div>\n");
        html_element(answers, "p class=\"state\"", out == answers ? NULL : asked);
        html_prose(answers, reason);
    }
    turn->next++;
}

void print_line_to_choice(GString *out, GString *answers, Solver *solver, Turn *turn) {
    for (Due due = line_due(turn);; due = line_due(turn)) {
        const bool forks = line_item(turn) && line_item(turn)->branches;
        if (due < DUE_SCRIPTED_CARD) {
            print_aside(out, answers, turn, due);
        } else if (due == DUE_SCRIPTED_CARD && !forks) {
            line_play(turn, line_first_card(turn, play_legal(&turn->state.play)));
        } else if (due == DUE_COMPUTERS_CARD && !turn_is_decided(turn) &&
                   !play_over(&turn->state.play)) {
            game_play_card(&turn->state, computer_card(solver, turn));
        } else {
            return;
        }
    }
}

/* The cards of a trick are printed together, and then all that is said of them. */
typedef struct {
    GString *out;
    Solver *solver;
    GString *cards;
    GString *notes;
    GString *branches; /* which come after the whole line */
} Printer;

static void end_row(const Printer *printer) {
    if (printer->cards->len) {
        g_string_append_printf(printer->out, "<p class=\"trick\">%s</p>\n", printer->cards->str);
    }
    g_string_append(printer->out, printer->notes->str);
    g_string_truncate(printer->cards, 0);
    g_string_truncate(printer->notes, 0);
}

static void append_card(const Printer *printer, Seat seat, Card card, const char *tag) {
    g_autofree char *text = g_strdup_printf("%s\u00a0%s", seat_name(seat), CARD(card));
    g_string_append(printer->cards, printer->cards->len ? " · " : "");
    html_element(printer->cards, tag, text);
}

static void print_card(const Printer *printer, Turn *turn, Card card, bool is_choice) {
    const Play *play = &turn->state.play;
    append_card(printer, play_turn(play), card, is_choice ? "strong" : "span");
    game_play_card(&turn->state, card);
    if (play->trick.count == 0) {
        g_string_append_printf(printer->cards, "<i>– %s wins</i>",
                               seat_name(play->last_trick.winner));
        end_row(printer);
    }
}

static void print_branch(const Printer *printer, const Turn *fork, const Branch *branch) {
    Turn turn = *fork;
    if (!line_enter(&turn, branch)) {
        return;
    }
    const Play *play = &turn.state.play;
    const Seat seat = play_turn(play);
    g_autoptr(GString) head = g_string_new(NULL);
    g_string_printf(head,
                    play->hands[seat] == fork->state.play.hands[seat] ? "If %s plays "
                                                                      : "If %s has and plays ",
                    seat_name(seat));
    prose_append_cards(head, card_list_set(&branch_head(branch)->cards) & play_legal(play), "or");
    g_string_append(head, branch->is_mistake ? ", which is a mistake:" : " instead:");
    html_element(g_string_append(printer->branches, "<div class=\"branch\">\n"), "h4", head->str);
    print_line(printer->branches, printer->solver, &turn);
    g_string_append(printer->branches, "</div>\n");
}

static void print_reasons(const Printer *printer, const Turn *turn, CardSet right, Card card) {
    const LineItem *expected = turn_expected(turn);
    const CardSet legal = play_legal(&turn->state.play);
    if (right != legal || (expected && expected->text)) {
        g_autofree char *why = remark_prose(judge_card(printer->solver, turn, right, card).reason);
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_printf(text, "%c%s%c: %s", MARK_EMPHASIS, CARD(card), MARK_EMPHASIS_END, why);
        if (right & ~card_bit(card) && right != legal) {
            prose_append_cards(g_string_append(text, " Also right: "), right & ~card_bit(card),
                               "or");
            g_string_append_c(text, '.');
        }
        html_prose(printer->notes, *why ? text->str : NULL);
    }
    for (guint i = 0; expected && i < expected->mistakes->len; i++) {
        const Mistake *mistake = &g_array_index(expected->mistakes, Mistake, i);
        g_autoptr(GString) text = g_string_new("Not ");
        prose_append_cards(text, mistake->cards, "or");
        g_string_append(g_string_append(text, mistake->text ? ": " : "."),
                        mistake->text ? mistake->text : "");
        html_element(printer->notes, "p class=\"wrong\"", text->str);
    }
}

/* False if the line can go no further. Where any card will do, the book's is played. */
static bool print_next_card(const Printer *printer, Turn *turn, Due due) {
    const LineItem *item = line_item(turn);
    const Play *play = &turn->state.play;
    const bool written = due == DUE_SCRIPTED_CARD || due == DUE_EXPECTED_CARD;
    const bool heads_mistake = turn->astray && turn->next == 0;
    const bool is_judged = (due == DUE_EXPECTED_CARD && !heads_mistake) ||
                           (due == DUE_FREE_CARD && turn_solver_judges(turn));
    const CardSet right = is_judged ? turn_right_cards(printer->solver, turn) : play_legal(play);
    if (due == DUE_IMPOSSIBLE || !right || (due == DUE_FREE_CARD && !is_judged && !item)) {
        return false;
    }
    const Card card = written     ? line_first_card(turn, right)
                      : is_judged ? turn_best_card(printer->solver, turn, right)
                                  : computer_card(printer->solver, turn);
    if (is_judged) {
        print_reasons(printer, turn, right, card);
    }
    for (guint i = 0; written && i < item_branch_count(item); i++) {
        print_branch(printer, turn, item_branch(item, i));
    }
    turn->next += written;
    print_card(printer, turn, card, is_judged && right != play_legal(play));
    return true;
}

void print_line(GString *out, Solver *solver, Turn *turn) {
    g_autoptr(GString) cards = g_string_new(NULL);
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GString) branches = g_string_new(NULL);
    const Printer printer = {out, solver, cards, notes, branches};
    const Trick *begun = &turn->state.play.trick;
    for (int i = 0; i < begun->count; i++) {
        append_card(&printer, begun->seats[i], begun->cards[i], "span");
    }
    for (bool goes_on = true; goes_on;) {
        const Due due = line_due(turn);
        if (due < DUE_SCRIPTED_CARD) {
            print_aside(notes, notes, turn, due);
        } else {
            const bool is_only_free = line_item(turn) && line_item(turn)->kind == ITEM_FREE &&
                                      turn->next + 1 == turn->line->len;
            goes_on =
                !turn_is_decided(turn) && !is_only_free && print_next_card(&printer, turn, due);
        }
    }
    end_row(&printer);
    g_string_append(out, branches->str);
}
