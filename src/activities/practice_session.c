#include "activities/practice_session.h"

#include "book/book.h"
#include "progress/rating.h"
#include "steps/start_step.h"
#include "steps/step_sequence.h"

/* At two questions for each, that is about ten minutes. */
enum { DRILL_QUESTIONS = 10, QUESTIONS_PER_SKILL = 2, MOST_SKILLS = 8, FEWEST_SKILLS = 3 };

typedef struct {
    Sequence steps;
    Document *document;
    const char *closing;
} Session;

static StepRun *start_step(Sequence *steps) {
    const Document *document = ((Session *)steps)->document;
    sequence_begin_page(steps, document->title);
    return step_start(&steps->base, document, &g_array_index(document->steps, Step, steps->index));
}

static void note_end(Sequence *steps, const Command *command) {
    Scene *scene = &steps->base.scene;
    if (command && sequence_is_at_last(steps) && steps->run->state != STEP_GOING &&
        scene->prompt != PROMPT_END) {
        scene_say(scene, TONE_PLAIN, "%s", ((Session *)steps)->closing);
        scene->prompt = PROMPT_END;
        scene->going_on = "finish";
    }
}

static void session_clear(Sequence *steps) {
    document_free(((Session *)steps)->document);
}

static Session *session_new(const Tutor *tutor, const char *title, const char *closing) {
    static const SequenceType type = {start_step, note_end, NULL, session_clear};
    Session *session = sequence_new(&type, tutor, sizeof(Session));
    session->document = document_new();
    session->document->kind = DOCUMENT_PRACTICE;
    session->document->title = title;
    session->closing = closing;
    return session;
}

static void add_step(Session *session, Step step) {
    session->steps.count = g_array_append_val(session->document->steps, step)->len;
}

static void add_drill(Session *session, Drill drill) {
    add_step(session, (Step){.kind = STEP_DRILL, .drill = drill});
}

Activity *drill_activity(const Tutor *tutor, DrillKind kind, int level, bool timed) {
    Session *session = session_new(tutor, "Memory", "Drill complete.");
    add_drill(session, (Drill){kind, level, timed, DRILL_QUESTIONS});
    return &session->steps.base;
}

DrillKind next_drill(const Tutor *tutor) {
    DrillKind lowest = DRILL_TRUMPS;
    int least = MOST_STEP + 1;
    for (DrillKind kind = DRILL_TRUMPS; kind < DRILL_KINDS && least >= MOST_STEP / 2; kind++) {
        const int step = drill_step(tutor->store, drills.topics[kind].id);
        lowest = step < least ? kind : lowest;
        least = MIN(least, step);
    }
    return lowest;
}

static bool is_theme(const Skill *skill) {
    return g_str_has_prefix(skill->id, THEME_SKILL);
}

const Topic *skill_topic(const Skill *skill) {
    if (is_theme(skill)) {
        return topic_find(themes, skill->id + strlen(THEME_SKILL));
    }
    if (skill->is_drill) {
        return topic_find(drills, skill->id);
    }
    return g_strv_contains(book_principles, skill->id) ? topic_find(principles, skill->id) : NULL;
}

int skills_due(const Standing *standing) {
    int due = 0;
    for (guint i = 0; i < standing->skills->len; i++) {
        due += skill_topic(standing->skills->pdata[i]) &&
               skill_is_due(standing->skills->pdata[i], standing->today);
    }
    return due;
}

/* Adds the skills that are due, or else those that are not, weakest first, up to `most` steps. */
static void add_skills(Session *session, const Standing *standing, bool due, guint most) {
    for (guint i = 0; i < standing->skills->len && session->document->steps->len < most; i++) {
        const Skill *skill = standing->skills->pdata[i];
        const Topic *topic = skill_topic(skill);
        if (!topic || skill_is_due(skill, standing->today) != due) {
            continue;
        }
        if (skill->is_drill) {
            add_drill(session,
                      (Drill){.kind = drill_kind_named(topic->id), .count = QUESTIONS_PER_SKILL});
        } else {
            const Practice practice = {topic->id, is_theme(skill) ? topic->id : NULL,
                                       QUESTIONS_PER_SKILL};
            add_step(session, (Step){.kind = STEP_PRACTICE, .id = topic->id, .practice = practice});
        }
    }
}

Activity *practice_activity(const Tutor *tutor) {
    g_auto(Standing) standing = standing_on(tutor->store, store_today());
    const int due = skills_due(&standing);
    Session *session = session_new(
        tutor, due ? "Today's practice" : "Extra practice: nothing is due",
        due > MOST_SKILLS ? "Practice complete. More is due, if you have time for another round."
                          : "Practice complete.");
    add_skills(session, &standing, true, MOST_SKILLS);
    add_skills(session, &standing, false, FEWEST_SKILLS);
    if (session->document->steps->len == 0) {
        add_drill(session, (Drill){.kind = DRILL_TRUMPS, .count = 2 * QUESTIONS_PER_SKILL});
    }
    return &session->steps.base;
}
