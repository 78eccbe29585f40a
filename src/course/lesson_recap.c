#include "course/lesson_recap.h"

#include "activity_base/next_step.h"
#include "learner/next_lesson.h"
#include "library/glossary.h"
#include "progress/lesson_results.h"
#include "text/prose.h"

enum { MOST_MAXIMS = 2, MOST_TO_REVISIT = 6, MOST_WORDS = 10 };

static int marks_to_pass(const Document *test, Marks total) {
    return (test->pass_mark * total.asked + 99) / 100;
}

static Outcome outcome_of(const Document *lesson, Marks total) {
    if (total.asked - total.slips < marks_to_pass(lesson, total)) {
        return OUTCOME_LOST;
    }
    return 2 * total.answered < total.asked ? OUTCOME_SKIPPED : OUTCOME_COMPLETE;
}

static void say_result(Scene *scene, const Document *lesson, Marks total, Outcome outcome) {
    const int marks = total.asked - total.slips;
    scene->has_stars = total.asked > 0;
    scene->stars = outcome == OUTCOME_COMPLETE ? stars_for(marks, total.asked) : 0;
    if (lesson->pass_mark && total.asked) {
        scene_recap(scene, "%c%s%c Your score is %d of %d without help, and the pass mark is %d.",
                    MARK_EMPHASIS, outcome == OUTCOME_COMPLETE ? "Passed." : "Not passed yet.",
                    MARK_EMPHASIS_END, marks, total.asked, marks_to_pass(lesson, total));
    } else if (outcome == OUTCOME_SKIPPED) {
        scene_recap(scene, "You skipped %d of %s, so this earns nothing.",
                    total.asked - total.answered, prose_count(total.asked, "question").text);
    }
    if (total.asked && outcome == OUTCOME_COMPLETE) {
        g_autofree char *how = g_strdup_printf(" You had %d of %d right first time, without help.",
                                               marks, total.asked);
        scene_recap(scene, "%cStars: %d of %d.%c%s", MARK_EMPHASIS, scene->stars, MOST_STARS,
                    MARK_EMPHASIS_END, lesson->pass_mark ? "" : how);
    }
}

static void say_what_to_remember(Scene *scene, const Library *library, const Document *lesson) {
    g_autoptr(GString) text = g_string_new(lesson->recap);
    const GArray *taught = lesson->taught[SUBJECT_PRINCIPLE];
    for (guint i = 0; !lesson->recap && i < MIN(taught->len, MOST_MAXIMS); i++) {
        const Topic *principle = library_principle(library, g_array_index(taught, const char *, i));
        g_string_append_printf(text, "%s%s", i ? " " : "", principle ? principle->maxim : "");
    }
    if (text->len) {
        scene_recap(scene, "%cRemember:%c %s", MARK_EMPHASIS, MARK_EMPHASIS_END, text->str);
    }
}

static void say_new_words(Scene *scene, const Document *lesson, Learner *before) {
    const GPtrArray *glossary = before->library->glossary;
    g_autoptr(GString) text = g_string_new(NULL);
    int count = 0;
    FOR_EACH_ELEMENT (const char *const, word, lesson->taught[SUBJECT_TERM]) {
        const int index = glossary_find(glossary, *word);
        char *term = index < 0 ? NULL : ((Definition *)glossary->pdata[index])->term;
        if (term && count < MOST_WORDS && g_hash_table_add(before->taught[SUBJECT_TERM], term)) {
            g_string_append_printf(text, "%s%c%s%c", count++ ? ", " : "", MARK_TERM, term,
                                   MARK_TERM_END);
        }
    }
    if (count) {
        scene_recap(scene, "%cNew words:%c %s.", MARK_EMPHASIS, MARK_EMPHASIS_END, text->str);
    }
}

static const LessonEntry *lesson_to_revisit(const Library *library, const Step *step) {
    FOR_EACH_ELEMENT (const LessonEntry, entry, library->lessons) {
        if (step->revisit && g_ascii_strcasecmp(entry->heading->id, step->revisit) == 0) {
            return entry;
        }
    }
    for (guint i = 0; step->kind == STEP_PLAY && i < step->exercise.line->len; i++) {
        const char *principle = g_array_index(step->exercise.line, LineItem, i).principle;
        if (principle) {
            return lesson_teaching(library, SUBJECT_PRINCIPLE, principle);
        }
    }
    return NULL;
}

/* Returns the first lesson on the list, or NULL. */
static const LessonEntry *say_what_to_revisit(Activity *activity, const MarkBook *book) {
    g_autoptr(GPtrArray) listed = g_ptr_array_new();
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < book->lesson->steps->len && listed->len < MOST_TO_REVISIT; i++) {
        const Step *step = &g_array_index(book->lesson->steps, Step, i);
        const LessonEntry *lesson = lesson_to_revisit(activity->tutor->library, step);
        if (book->by_step[i].slips && lesson && !g_ptr_array_find(listed, lesson, NULL)) {
            g_ptr_array_add(listed, (gpointer)lesson);
            g_string_append_printf(text, LINE_BREAK "- %s", lesson->heading->title);
        }
    }
    if (listed->len) {
        scene_recap(&activity->scene, "%cTo revisit:%c%s", MARK_EMPHASIS, MARK_EMPHASIS_END,
                    text->str);
    }
    return listed->len ? listed->pdata[0] : NULL;
}

void end_lesson(Activity *activity, const MarkBook *book, bool in_course) {
    const Tutor *tutor = activity->tutor;
    const Document *lesson = book->lesson;
    const Marks total = mark_book_total(book);
    const Outcome outcome = outcome_of(lesson, total);
    g_auto(Learner) before = tutor_learner(tutor);
    store_record(tutor->store, (Attempt){.kind = KIND_LESSON,
                                         .item = lesson->id,
                                         .outcome = outcome,
                                         .marks = total.asked - total.slips,
                                         .out_of = total.asked});
    say_result(&activity->scene, lesson, total, outcome);
    const LessonEntry *weakest = lesson->pass_mark ? say_what_to_revisit(activity, book) : NULL;
    if (!lesson->pass_mark) {
        say_what_to_remember(&activity->scene, before.library, lesson);
        say_new_words(&activity->scene, lesson, &before);
    }
    if (weakest && outcome == OUTCOME_LOST) {
        offer_next_step(activity, (NextStep){.kind = NEXT_LESSON, .lesson = weakest});
    } else if (in_course) {
        const LessonEntry *next = next_lesson_after(tutor->library, tutor->store, lesson->id);
        offer_next_step(activity, step_on_course(tutor, next));
    } else {
        offer_to_finish(activity);
    }
}
