#include "course/practice_session.h"

#include "activity_base/message_page.h"
#include "activity_base/next_step.h"
#include "learner/next_lesson.h"
#include "learner/practice_cases.h"
#include "progress/rating.h"
#include "steps/puzzle_picker.h"
#include "steps/start_step.h"
#include "steps/step_sequence.h"

/* At two questions for each, that is about ten minutes. */
enum {
    DRILL_QUESTIONS = 10,
    QUESTIONS_PER_SKILL = 2,
    MOST_SKILLS = 8,
    FEWEST_SKILLS = 3,
    QUESTIONS_ON_A_TOPIC = 6
};

typedef struct {
    Sequence steps;
    Document *document;
    GPtrArray *lessons; /* whose steps it has borrowed */
    const char *closing;
    bool is_practice;
    bool more_is_due;
    bool ended;
    Marks latest;
    Marks marks; /* of the steps that have been left */
} Session;

static StepRun *start_step(Sequence *steps) {
    const Document *document = ((Session *)steps)->document;
    sequence_begin_page(steps, document->title);
    return step_start(&steps->base, document, &g_array_index(document->steps, Step, steps->index));
}

static void recap(Session *session) {
    Activity *activity = &session->steps.base;
    const Tutor *tutor = activity->tutor;
    const Marks marks = marks_sum(session->marks, session->steps.run->marks);
    scene_recap(&activity->scene, "You had %d of %d right first time, without help.",
                marks.asked - marks.slips, marks.asked);
    offer_next_step(activity,
                    session->more_is_due
                        ? (NextStep){.kind = NEXT_PRACTICE}
                        : step_on_course(tutor, next_lesson(tutor->library, tutor->store)));
}

static void note_end(Sequence *steps, const Command *command) {
    Session *session = (Session *)steps;
    Scene *scene = &steps->base.scene;
    if (!command) {
        session->marks = marks_sum(session->marks, session->latest);
    }
    session->latest = steps->run->marks;
    if (!command || !sequence_is_at_last(steps) || steps->run->state == STEP_GOING) {
        return;
    }
    if (!session->ended && session->is_practice) {
        recap(session);
    } else if (!session->ended) {
        offer_to_finish(&steps->base);
    }
    if (!session->ended) {
        scene_say(scene, TONE_PLAIN, "%s", session->closing);
    }
    session->ended = true;
    scene->prompt = PROMPT_END;
}

static void session_clear(Sequence *steps) {
    document_free(((Session *)steps)->document);
    g_ptr_array_unref(((Session *)steps)->lessons);
}

static Session *session_new(const Tutor *tutor, const char *title, const char *closing) {
    static const SequenceType type = {start_step, note_end, NULL, session_clear};
    Session *session = sequence_new(&type, tutor, sizeof(Session));
    session->document = document_new();
    session->lessons = g_ptr_array_new_with_free_func((GDestroyNotify)document_free);
    session->document->kind = DOCUMENT_PRACTICE;
    session->document->title = title;
    session->closing = closing;
    session->is_practice = true;
    return session;
}

static void add_step(Session *session, Step step) {
    session->steps.count = g_array_append_val(session->document->steps, step)->len;
}

static void add_drill(Session *session, Drill drill) {
    add_step(session, (Step){.kind = STEP_DRILL, .drill = drill});
}

Activity *drill_activity(const Tutor *tutor, DrillKind kind, int level, bool timed) {
    Session *session = session_new(tutor,
                                   kind == DRILL_ODDS    ? "Odds"
                                   : kind == DRILL_CALLS ? "Calling"
                                                         : "Memory",
                                   "Drill complete.");
    session->is_practice = false;
    add_drill(session, (Drill){kind, level, timed, DRILL_QUESTIONS});
    return &session->steps.base;
}

DrillKind next_drill(const Tutor *tutor) {
    DrillKind lowest = DRILL_TRUMPS;
    int least = MOST_STEP + 1;
    for (DrillKind kind = DRILL_TRUMPS; kind < MEMORY_DRILLS && least >= MOST_STEP / 2; kind++) {
        const int step = drill_step(tutor->store, drills.topics[kind].id);
        lowest = step < least ? kind : lowest;
        least = MIN(least, step);
    }
    return lowest;
}

static bool is_among(Topics among, const Topic *topic) {
    return topic_find(among, topic->id) == topic;
}

const Topic *practice_topic(const char *id) {
    const bool theme_only = g_str_has_prefix(id, THEME_SKILL);
    const Topic *habit = habit_topic(id);
    const Topic *theme = theme_topic(theme_only ? id + strlen(THEME_SKILL) : id);
    return habit && can_be_practised(habit->id) ? habit
           : theme                              ? theme
           : habit                              ? habit
                                                : topic_find(drills, id);
}

const Topic *skill_topic(const Learner *learner, const Skill *skill) {
    const Subject subject = skill->is_drill                            ? SUBJECT_DRILL
                            : g_str_has_prefix(skill->id, THEME_SKILL) ? SUBJECT_THEME
                                                                       : SUBJECT_PRINCIPLE;
    const Topic *topic =
        skill->is_drill ? topic_find(drills, skill->id) : practice_topic(skill->id);
    const bool fits = topic && (subject != SUBJECT_PRINCIPLE || can_be_practised(skill->id));
    return fits && learner_knows(learner, subject, topic->id) ? topic : NULL;
}

int skills_due(const Learner *learner, const Standing *standing) {
    int due = 0;
    for (guint i = 0; i < standing->skills->len; i++) {
        due += skill_topic(learner, standing->skills->pdata[i]) &&
               skill_is_due(standing->skills->pdata[i], standing->today);
    }
    return due;
}

/* For a principle that the book cannot deal. */
static void add_exercises_of_lesson(Session *session, const char *principle) {
    const Library *library = session->steps.base.tutor->library;
    const LessonEntry *entry = lesson_teaching(library, SUBJECT_PRINCIPLE, principle);
    g_autoptr(GPtrArray) faults = faults_new();
    Document *lesson = entry ? document_load(library->schema, entry->heading->path, faults) : NULL;
    if (lesson) {
        g_ptr_array_add(session->lessons, lesson);
        FOR_EACH_ELEMENT (const Step, step, lesson->steps) {
            if (step->kind == STEP_PLAY) {
                add_step(session, *step);
            }
        }
    }
}

static void add_topic(Session *session, const Topic *topic, int count) {
    const bool is_theme = theme_topic(topic->id) == topic;
    if (is_among(drills, topic)) {
        add_drill(session, (Drill){.kind = drill_kind_named(topic->id), .count = count});
    } else if (!is_theme && !can_be_practised(topic->id)) {
        add_exercises_of_lesson(session, topic->id);
    } else {
        const Practice practice = {topic->id, is_theme ? topic->id : NULL, count};
        add_step(session, (Step){.kind = STEP_PRACTICE, .id = topic->id, .practice = practice});
    }
}

/* Adds the skills that are due, or else those that are not, weakest first, up to `most` steps. */
static void add_skills(Session *session, const Learner *learner, const Standing *standing, bool due,
                       guint most) {
    for (guint i = 0; i < standing->skills->len && session->document->steps->len < most; i++) {
        const Skill *skill = standing->skills->pdata[i];
        const Topic *topic = skill_topic(learner, skill);
        if (topic && skill_is_due(skill, standing->today) == due) {
            add_topic(session, topic, QUESTIONS_PER_SKILL);
        }
    }
}

static Activity *unless_empty(Session *session, const char *excuse) {
    const Tutor *tutor = session->steps.base.tutor;
    if (session->steps.count) {
        return &session->steps.base;
    }
    activity_free(&session->steps.base);
    return message_page(tutor, "Practice", excuse);
}

Activity *practice_activity(const Tutor *tutor) {
    g_auto(Learner) learner = tutor_learner(tutor);
    g_auto(Standing) standing = standing_on(tutor->store, store_today());
    const int due = skills_due(&learner, &standing);
    Session *session = session_new(
        tutor, due ? "Today's practice" : "Extra practice: nothing is due",
        due > MOST_SKILLS ? "Practice complete. More is due, if you have time for another round."
                          : "Practice complete.");
    session->more_is_due = due > MOST_SKILLS;
    add_skills(session, &learner, &standing, true, MOST_SKILLS);
    add_skills(session, &learner, &standing, false, FEWEST_SKILLS);
    const Topic *trumps = &drills.topics[DRILL_TRUMPS];
    if (session->steps.count == 0 && learner_knows(&learner, SUBJECT_DRILL, trumps->id)) {
        add_topic(session, trumps, 2 * QUESTIONS_PER_SKILL);
    }
    const Topic *problems = &problem_themes.topics[PROBLEM_ANY];
    const bool meets_problems =
        learner.on_course || ratings_of(tutor->store).by_kind[PROBLEM_ANY].played;
    if (meets_problems && session->steps.count && count_taught(tutor, problems->id)) {
        add_topic(session, problems, 1);
    }
    return unless_empty(session,
                        "There is nothing to practise yet. After a few more lessons, this "
                        "brings back what they have taught, just before you would forget it.");
}

Activity *practice_on(const Tutor *tutor, const Topic *const *topics, guint count) {
    Session *session = session_new(tutor, "Practice", "Practice complete.");
    for (guint i = 0; i < count; i++) {
        add_topic(session, topics[i], MAX(QUESTIONS_ON_A_TOPIC / (int)count, QUESTIONS_PER_SKILL));
    }
    return unless_empty(session, "The library has no exercises on that.");
}
