#include "paper/sheet.h"

#include "library/glossary.h"
#include "paper/diagram.h"
#include "paper/html.h"
#include "paper/line_in_print.h"
#include "steps/exercise_words.h"
#include "text/prose.h"

enum { EVERY_SEAT = (1U << SEATS) - 1 };

Sheet sheet_new(const Library *library, bool with_answers) {
    return (Sheet){library,
                   solver_new((SolverOptions){0}),
                   with_answers,
                   g_string_new(NULL),
                   g_string_new(NULL),
                   NULL,
                   0};
}

void sheet_clear(Sheet *sheet) {
    solver_free(sheet->solver);
    g_string_free(sheet->questions, TRUE);
    g_string_free(sheet->answers, TRUE);
    g_free(sheet->title);
}

void sheet_begin_part(Sheet *sheet, const char *title, bool has_name_line) {
    g_autofree char *answers = g_strconcat("Answers: ", title, NULL);
    sheet->title = sheet->title ? sheet->title : g_strdup(title);
    sheet->number = 0;
    html_element(g_string_append(sheet->questions, "<header>"), "h1", title);
    g_string_append(sheet->questions,
                    has_name_line ? "<span class=\"name\">Name</span></header>\n" : "</header>\n");
    html_element(g_string_append(sheet->answers, "<header>"), "h1", answers);
    g_string_append(sheet->answers, "</header>\n");
}

static void begin_section(GString *out, const char *class, int number, const char *title) {
    g_string_append_printf(out, "<section class=\"%s\">\n<h2><span class=\"number\">%d</span> ",
                           class, number);
    html_phrase(out, title);
    g_string_append(out, "</h2>\n");
}

void sheet_begin_question(Sheet *sheet, const char *title) {
    begin_section(sheet->questions, "question", ++sheet->number, title);
}

void sheet_begin_answer(Sheet *sheet, const char *title) {
    begin_section(sheet->answers, "answer", sheet->number, title);
}

void sheet_end(GString *out) {
    g_string_append(out, "</section>\n");
}

/* An id is no title for a pupil. */
static const char *title_of(const Step *step) {
    return g_strcmp0(step->title, step->id) == 0 ? NULL : step->title;
}

static void append_score(GString *text, GameScore score) {
    if (score.shown) {
        g_string_append_printf(text, " Score: we %d, they %d, game to %d%s.", score.points[0],
                               score.points[1], score.to, score.honours ? " with honours" : "");
    }
}

static void add_quiz(Sheet *sheet, const Step *step) {
    const Quiz *quiz = &step->quiz;
    GString *out = sheet->questions;
    sheet_begin_question(sheet, title_of(step));
    if (quiz->layout.given) {
        html_diagram(out, quiz->layout.hands, quiz->layout.given, NULL);
    }
    g_autofree char *trumps = quiz->has_trump ? trumps_prose(quiz->trump, NO_SEAT, NO_CARD) : NULL;
    g_autoptr(GString) state = g_string_new(trumps);
    append_score(state, step->score);
    html_element(g_string_append(out, "<div class=\"text\">\n"), "p class=\"state\"", state->str);
    html_prose(out, step->text);
    print_choices(out, quiz);
    sheet_end(g_string_append(out, "</div>\n"));
    sheet_begin_answer(sheet, title_of(step));
    print_right_choices(sheet->answers, quiz);
    sheet_end(sheet->answers);
}

static Seats seats_seen(const Exercise *exercise) {
    const Seats hidden = exercise->concealment.hidden;
    return seats_dealt(&exercise->dealt.play) & (exercise->open ? EVERY_SEAT
                                                 : hidden       ? ~hidden
                                                                : exercise->learner);
}

/* What the screen shows beside the cards. */
static void print_state(GString *out, const Step *step, const Turn *turn) {
    const Exercise *exercise = turn->exercise;
    const Play *play = &turn->state.play;
    const int side = exercise->goal.side;
    g_autofree char *trumps =
        trumps_prose(play->trump, play_dealer(play), turn->state.known.turn_up);
    g_autoptr(GString) text = g_string_new(trumps);
    if (play_tricks_done(play)) {
        g_string_append_printf(text, " Tricks: we %d, they %d.", play_tricks_taken(play, side),
                               play_tricks_taken(play, !side));
    }
    append_score(text, step->score);
    if (game_faced_card(&turn->state) != NO_CARD) {
        g_string_append_printf(text, " The stock shows %s.", CARD(game_faced_card(&turn->state)));
    }
    CardSet unseen = 0;
    FOR_EACH_SEAT (seat) {
        unseen |= seats_have(seats_seen(exercise), seat) ? 0 : play->hands[seat];
    }
    if (shows_what_is_out(exercise)) {
        prose_append_cards(g_string_append(text, " Still out: "), unseen, "and");
        g_string_append_c(text, '.');
    }
    html_element(out, "p class=\"state\"", text->str);
}

/* The screen may first tell the learner to watch, which paper has no need of. */
static void print_task(GString *out, const Step *step) {
    Scene scene;
    scene_init(&scene);
    say_task(&scene, step);
    say_task_after_play(&scene, step);
    html_prose(out, scene.events->len ? scene_event(&scene, scene.events->len - 1)->text : NULL);
    scene_clear(&scene);
}

static void print_prompt(GString *out, const Turn *turn) {
    const Play *play = &turn->state.play;
    if (!play_over(play) && !turn_is_decided(turn)) {
        html_ask_for_card(out, play, seats_have(turn->exercise->learner, play_turn(play)));
    }
}

/* Hidden hands are shown as they turned out, unless they were only dealt to fit. */
static void add_answer(Sheet *sheet, const Step *step, const GString *early, Turn turn) {
    const Exercise *exercise = turn.exercise;
    const Play asked = turn.state.play;
    g_autoptr(GString) line = g_string_new(early->str);
    print_line(line, sheet->solver, &turn);
    html_prose(g_string_append(line, "<div>"), exercise->moral);
    g_string_append(line, "</div>\n");
    sheet_begin_answer(sheet, title_of(step));
    if (seats_seen(exercise) != seats_dealt(&asked) && exercise->given == EVERY_SEAT &&
        !exercise->dealt.stock.count) {
        CardSet hands[SEATS];
        FOR_EACH_SEAT (seat) {
            hands[seat] = turn.state.play.dealt[seat] & ~(asked.dealt[seat] & ~asked.hands[seat]);
        }
        html_diagram(sheet->answers, hands, seats_dealt(&asked), &asked.trick);
    }
    g_string_append_printf(sheet->answers, "<div class=\"text\">\n%s</div>\n", line->str);
    sheet_end(sheet->answers);
}

void sheet_add_exercise(Sheet *sheet, const Step *step) {
    Exercise exercise = step->exercise;
    exercise.own_principles = library_own_principles(sheet->library);
    Turn turn = turn_opening(&exercise);
    const Play *play = &turn.state.play;
    GString *out = sheet->questions;
    g_autoptr(GString) asked = g_string_new(NULL);
    g_autoptr(GString) answered = g_string_new(NULL);
    print_line_to_choice(asked, answered, sheet->solver, &turn);
    const Seats seen = seats_seen(&exercise);
    sheet_begin_question(sheet, title_of(step));
    html_diagram(out, play->hands, seen, &play->trick);
    if (play->played > play->trick.count || __builtin_popcount(seen) == 1) {
        html_tricks(out, play);
    }
    print_state(g_string_append(out, "<div class=\"text\">\n"), step, &turn);
    print_task(out, step);
    print_prompt(g_string_append(out, asked->str), &turn);
    if (exercise.source) {
        html_element(out, "p class=\"source\"", exercise.source);
    }
    sheet_end(g_string_append(out, "</div>\n"));
    if (sheet->with_answers) {
        add_answer(sheet, step, answered, turn);
    }
}

static void add_words(const Sheet *sheet, const Document *lesson) {
    const GPtrArray *glossary = sheet->library->glossary;
    g_autoptr(GHashTable) told = g_hash_table_new(NULL, NULL);
    FOR_EACH_ELEMENT (const char *const, word, lesson->taught[SUBJECT_TERM]) {
        const int index = glossary_find(glossary, *word);
        if (index >= 0 && g_hash_table_add(told, glossary->pdata[index])) {
            const Definition *definition = glossary->pdata[index];
            g_string_append(sheet->questions,
                            g_hash_table_size(told) == 1 ? "<dl>\n<div>" : "<div>");
            html_element(sheet->questions, "dt", definition->term);
            html_element(sheet->questions, "dd", definition->meaning);
            g_string_append(sheet->questions, "</div>\n");
        }
    }
    g_string_append(sheet->questions, g_hash_table_size(told) ? "</dl>\n" : "");
}

/* Practice and drills are dealt at the screen, and are left out. */
void sheet_add_document(Sheet *sheet, const Document *document) {
    sheet_begin_part(sheet, document->title, true);
    FOR_EACH_ELEMENT (const Step, step, document->steps) {
        if (step->kind == STEP_SAY) {
            html_prose(sheet->questions, step->text);
        } else if (step->kind == STEP_QUIZ) {
            add_quiz(sheet, step);
        } else if (step->kind == STEP_PLAY) {
            sheet_add_exercise(sheet, step);
        }
    }
    add_words(sheet, document);
}

bool sheet_add_first_card(Sheet *sheet) {
    g_autofree char *card = html_part(sheet->library->data_folder, "first-card.html");
    sheet->title = sheet->title ? sheet->title : g_strdup("Whist on one page");
    g_string_append(sheet->questions, card ? card : "");
    return card != NULL;
}

char *sheet_page(const Sheet *sheet) {
    g_autofree char *body =
        g_strconcat(sheet->questions->str, sheet->with_answers ? sheet->answers->str : "", NULL);
    return html_page(sheet->library->data_folder, sheet->title, body);
}
