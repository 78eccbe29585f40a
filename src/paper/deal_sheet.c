#include "paper/deal_sheet.h"

#include "content/judge.h"
#include "games/all_games.h"
#include "paper/diagram.h"
#include "paper/html.h"
#include "sure/sure_search.h"
#include "text/prose.h"
#include "wording/sentence.h"

static bool is_whole_deal(const Play *play) {
    return play_dealt_cards(play) == WHOLE_PACK;
}

static char *label_of(const FoundPosition *deal) {
    return *deal->board ? g_strconcat("Board ", deal->board, NULL) : NULL;
}

static void print_books_card(GString *out, const Play *play, Card turn_up) {
    const GameState state =
        game_state_of(play, (PublicFacts){.pack = WHOLE_PACK, .turn_up = turn_up});
    const View view = game_view(&state);
    const Advice advice = game_advice(&state, LEVEL_BOOK, NULL);
    const Topic *principle = topic_find(principles, advice.principle);
    g_autofree char *reason = findings_prose(advice_reason(&view, advice));
    g_autofree char *text =
        g_strdup_printf("By the book, %s %s %s. %s%s%s%s", seat_name(play_turn(play)),
                        play->trick.count ? "plays" : "leads", CARD(advice.card), reason,
                        principle && !advice.exception ? " (" : "",
                        principle && !advice.exception ? principle->title : "",
                        principle && !advice.exception ? ".)" : "");
    html_prose(out, text);
}

static void answer_record(Sheet *sheet, const FoundPosition *deal, const Play *dealt) {
    g_autofree char *label = label_of(deal);
    const Seat leader = dealt->first_leader;
    const int tricks = best_total(sheet->solver, dealt, play_side(dealt, leader));
    g_autofree char *result =
        g_strdup_printf("With every hand open and the best play, %s's side takes %s.",
                        seat_name(leader), prose_count(tricks, "trick").text);
    sheet_begin_answer(sheet, label);
    g_string_append(sheet->answers, "<div class=\"text\">\n");
    if (is_whole_deal(dealt)) {
        print_books_card(sheet->answers, dealt, deal->turn_up);
    }
    html_prose(sheet->answers, result);
    sheet_end(g_string_append(sheet->answers, "</div>\n"));
}

void sheet_add_records(Sheet *sheet, const char *title, const GArray *deals) {
    GString *out = sheet->questions;
    sheet_begin_part(sheet, title, false);
    g_string_append(out, "<div class=\"records\">\n");
    FOR_EACH_ELEMENT (const FoundPosition, deal, deals) {
        const Play dealt = play_rewound(&deal->play);
        g_autofree char *label = label_of(deal);
        g_autofree char *trumps = trumps_prose(dealt.trump, play_dealer(&dealt), deal->turn_up);
        g_autofree char *text =
            g_strdup_printf("%s %s deals, and %s leads.", trumps, seat_name(play_dealer(&dealt)),
                            seat_name(dealt.first_leader));
        sheet_begin_question(sheet, label);
        html_element(out, "p class=\"state\"", text);
        html_diagram(out, dealt.dealt, seats_dealt(&dealt), NULL);
        sheet_end(out);
        if (sheet->with_answers) {
            answer_record(sheet, deal, &dealt);
        }
    }
    g_string_append(out, "</div>\n");
}

static void add_whole_deal(Sheet *sheet, const FoundPosition *deal, const Play *play) {
    GString *out = sheet->questions;
    g_autofree char *label = label_of(deal);
    g_autofree char *trumps = trumps_prose(play->trump, play_dealer(play), deal->turn_up);
    sheet_begin_question(sheet, label);
    html_diagram(out, play->hands, 1U << play_turn(play), NULL);
    html_tricks(out, play);
    html_element(g_string_append(out, "<div class=\"text\">\n"), "p class=\"state\"", trumps);
    html_ask_for_card(out, play, true);
    sheet_end(g_string_append(out, "</div>\n"));
    sheet_begin_answer(sheet, label);
    html_diagram(sheet->answers, play->hands, seats_dealt(play), &play->trick);
    print_books_card(g_string_append(sheet->answers, "<div class=\"text\">\n"), play,
                     deal->turn_up);
    sheet_end(g_string_append(sheet->answers, "</div>\n"));
}

static void add_ending(Sheet *sheet, const FoundPosition *deal, const Play *play) {
    const Play dealt = play_rewound(play);
    const PublicFacts known = {.pack = play_dealt_cards(play), .turn_up = deal->turn_up};
    const Seat seat = play_turn(play);
    const Concealment concealment =
        play_tricks_left(play) <= MOST_SURE_CARDS ? deal->concealment : (Concealment){0};
    g_autofree char *label = label_of(deal);
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(LineItem));
    Step step = {.kind = STEP_PLAY, .title = label};
    step.exercise = (Exercise){
        .dealt = game_state_of(&dealt, known),
        .opening = game_state_of(play, known),
        .given = (1U << SEATS) - 1,
        .learner = (1U << seat | (play->seating == &two_partnerships) << seat_partner(seat)) &
                   ~concealment.hidden,
        .open = !concealment.hidden,
        .concealment = concealment,
        .has_goal = true,
        .goal = {play_side(play, seat), 0},
        .line = line};
    const Turn turn = turn_opening(&step.exercise);
    step.exercise.goal.tricks = turn_best_total(sheet->solver, &turn);
    sheet_add_exercise(sheet, &step);
}

void sheet_add_positions(Sheet *sheet, const char *title, const GArray *deals) {
    sheet_begin_part(sheet, title, true);
    FOR_EACH_ELEMENT (const FoundPosition, deal, deals) {
        const Play play = play_over(&deal->play) ? play_rewound(&deal->play) : deal->play;
        (is_whole_deal(&play) ? add_whole_deal : add_ending)(sheet, deal, &play);
    }
}
