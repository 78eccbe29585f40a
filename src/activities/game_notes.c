#include "activities/game_notes.h"

#include "activity_base/next_step.h"
#include "learner/next_lesson.h"
#include "players/ladder.h"
#include "progress/game_results.h"
#include "text/prose.h"

enum { TIMES_TO_PRACTISE = 2, MOST_CARDS_NOTED = 100000 };

void note_fault(GameNotes *notes, const char *habit) {
    const Topic *topic = habit_topic(habit);
    notes->faults++;
    for (int i = 0; topic && i < MOST_HABITS_NOTED; i++) {
        if (!notes->habits[i].habit || notes->habits[i].habit == topic) {
            notes->habits[i].habit = topic;
            notes->habits[i].times++;
            return;
        }
    }
}

static char *saved_name(const char *game) {
    return g_strconcat("notes on ", game, NULL);
}

void game_notes_save(const Tutor *tutor, const char *game, const GameNotes *notes) {
    g_autofree char *name = saved_name(game);
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (notes) {
        g_key_file_set_integer(file, "cards", "sound", notes->sound);
        g_key_file_set_integer(file, "cards", "faults", notes->faults);
        g_key_file_set_double(file, "cards", "cost", notes->cost_of_deal);
        g_key_file_set_string(file, "cards", "lesson",
                              notes->new_lesson ? notes->new_lesson->heading->id : "");
    }
    for (int i = 0; notes && i < MOST_HABITS_NOTED && notes->habits[i].habit; i++) {
        g_key_file_set_integer(file, "habits", notes->habits[i].habit->id, notes->habits[i].times);
    }
    g_autofree char *text = notes ? g_key_file_to_data(file, NULL, NULL) : NULL;
    store_save(tutor->store, name, text);
}

static int count_in_file(GKeyFile *file, const char *group, const char *key) {
    const int count = g_key_file_get_integer(file, group, key, NULL);
    return CLAMP(count, 0, MOST_CARDS_NOTED);
}

GameNotes game_notes_load(const Tutor *tutor, const char *game) {
    g_autofree char *name = saved_name(game);
    g_autofree char *text = store_saved(tutor->store, name);
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!text || !g_key_file_load_from_data(file, text, strlen(text), G_KEY_FILE_NONE, NULL)) {
        return (GameNotes){0};
    }
    g_autofree char *lesson = g_key_file_get_string(file, "cards", "lesson", NULL);
    g_auto(GStrv) habits = g_key_file_get_keys(file, "habits", NULL, NULL);
    GameNotes notes = {.sound = count_in_file(file, "cards", "sound"),
                       .faults = count_in_file(file, "cards", "faults"),
                       .cost_of_deal = g_key_file_get_double(file, "cards", "cost", NULL),
                       .new_lesson = library_lesson(tutor->library, lesson)};
    for (int i = 0; habits && i < MOST_HABITS_NOTED && habit_topic(habits[i]); i++) {
        notes.habits[i].habit = habit_topic(habits[i]);
        notes.habits[i].times = count_in_file(file, "habits", habits[i]);
    }
    return notes;
}

static int commonest(const GameNotes *notes) {
    int most = 0;
    for (int i = 1; i < MOST_HABITS_NOTED; i++) {
        most = notes->habits[i].times > notes->habits[most].times ? i : most;
    }
    return most;
}

static NextStep step_after_game(const Tutor *tutor, const Topic *habit, int table, bool won) {
    g_auto(Learner) learner = learner_of(tutor->library, tutor->store, true);
    if (habit) {
        return (NextStep){.kind = NEXT_PRACTICE, .topic = habit};
    }
    if (learner.on_course) {
        return step_on_course(tutor, next_lesson(tutor->library, tutor->store));
    }
    return table ? (NextStep){.kind = NEXT_TABLE, .table = MIN(table + won, LADDER_TABLES)}
                 : (NextStep){.kind = NEXT_PUZZLES};
}

void recap_game(Activity *activity, const GameNotes *notes, const char *name, int table, bool won,
                const char *headline) {
    Scene *scene = &activity->scene;
    const GameRecord record = game_record(activity->tutor->store, name);
    const Topic *habit = notes->habits[commonest(notes)].habit;
    const int times = notes->habits[commonest(notes)].times;
    g_autofree char *result = g_strdup_printf("%c%s%c ", MARK_EMPHASIS,
                                              won ? "You won." : "They won.", MARK_EMPHASIS_END);
    scene_recap(scene, "%sYour record %s: won %d, lost %d.", headline ? headline : result,
                table ? "at this table" : "under these rules", record.won, record.lost);
    if (notes->sound + notes->faults) {
        scene_recap(scene, "The coach had no fault to point out in %d of your %s.", notes->sound,
                    prose_count(notes->sound + notes->faults, "choice").text);
    }
    if (habit) {
        scene_recap(scene, "%cTo work on: %s%c (%s). %s", MARK_EMPHASIS, habit->title,
                    MARK_EMPHASIS_END, prose_count(times, "card").text, habit->maxim);
    }
    if (notes->new_lesson) {
        scene_recap(scene, "Something came up that is taught later, in \"%s\".",
                    notes->new_lesson->heading->title);
    }
    offer_next_step(
        activity,
        step_after_game(activity->tutor, times >= TIMES_TO_PRACTISE ? habit : NULL, table, won));
}
