#include <string.h>
#include <unistd.h>

#include "cli/tutor_setup.h"
#include "games/all_games.h"
#include "progress/export_import.h"
#include "wording/topic_titles.h"

static void print_row(const char *id, const char *status, const char *title) {
    if (isatty(STDOUT_FILENO)) {
        printf("%-28s %-6s %s\n", id, status, title);
    } else {
        printf("%s\t%s\t%s\n", id, status, title);
    }
}

static ExitStatus list_topics(Topics topics) {
    for (size_t i = 0; i < topics.count; i++) {
        print_row(topics.topics[i].id, "-", topics.topics[i].title);
    }
    return EXIT_DONE;
}

static ExitStatus list_games(void) {
    for (const ListedGame *listed = listed_games; listed < listed_games + LISTED_GAMES; listed++) {
        print_row(listed->name, "-", listed->title);
    }
    return EXIT_DONE;
}

static ExitStatus list_library(const Invocation *invocation, Kind kind, bool hidden) {
    g_autoptr(TutorSetup) setup = setup_open(invocation);
    if (!setup) {
        return EXIT_BAD_INPUT;
    }
    Store *store = setup->tutor.store;
    g_autoptr(GHashTable) statuses = store_statuses(store, kind);
    if (kind == KIND_DRILL) {
        for (const Topic *drill = drills.topics; drill < drills.topics + drills.count; drill++) {
            print_row(drill->id, status_name(status_among(statuses, drill->id)), drill->title);
        }
    } else if (kind == KIND_LESSON) {
        FOR_EACH_ELEMENT (const LessonEntry, entry, setup->library->lessons) {
            const Document *lesson = entry->heading;
            print_row(lesson->id, status_name(status_among(statuses, lesson->id)), lesson->title);
        }
    } else {
        const GArray *puzzles =
            (hidden ? puzzle_index_problems : puzzle_index_all)(setup->library->index);
        FOR_EACH_ELEMENT (const PuzzleEntry, puzzle, puzzles) {
            g_autofree char *title =
                g_strconcat(puzzle->title, puzzle->optional ? " (out of rotation)" : "", NULL);
            print_row(puzzle->id, status_name(status_among(statuses, puzzle->id)), title);
        }
    }
    return EXIT_DONE;
}

static ExitStatus list_principles(void) {
    g_autoptr(Library) library = cli_library_with_files(true);
    list_topics(principles);
    return library ? list_topics(library_own_principles(library)) : EXIT_BAD_INPUT;
}

static ExitStatus list_profiles(const Invocation *invocation) {
    g_autoptr(TutorSetup) setup = setup_open(invocation);
    g_autoptr(GPtrArray) names = setup ? store_profiles(setup->tutor.store) : NULL;
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *name = text_printable(names->pdata[i]);
        print_row(name, "-", name);
    }
    return setup ? EXIT_DONE : EXIT_BAD_INPUT;
}

static ExitStatus run(const Invocation *invocation) {
    const char *what = invocation->argument_count ? invocation->arguments[0] : "lessons";
    if (strcmp(what, "lessons") == 0) {
        return list_library(invocation, KIND_LESSON, false);
    }
    if (strcmp(what, "puzzles") == 0 || strcmp(what, "problems") == 0) {
        return list_library(invocation, KIND_PUZZLE, strcmp(what, "problems") == 0);
    }
    if (strcmp(what, "drills") == 0) {
        return list_library(invocation, KIND_DRILL, false);
    }
    if (strcmp(what, "profiles") == 0) {
        return list_profiles(invocation);
    }
    if (strcmp(what, "themes") == 0) {
        return list_topics(themes);
    }
    if (strcmp(what, "problem-themes") == 0) {
        return list_topics(problem_themes);
    }
    if (strcmp(what, "games") == 0) {
        return list_games();
    }
    if (strcmp(what, "causes") == 0) {
        return list_topics(causes);
    }
    if (strcmp(what, "principles") == 0) {
        return list_principles();
    }
    return cli_misuse(invocation,
                      "cannot list '%s': choose lessons, puzzles, problems, drills, games, themes, "
                      "problem-themes, principles, causes or profiles",
                      what);
}

const Subcommand list_command = {
    .name = "list",
    .arguments =
        "lessons|puzzles|problems|drills|games|themes|problem-themes|principles|causes|profiles",
    .summary = "List ids, your progress and titles.",
    .example = "whist list puzzles",
    .most_arguments = 1,
    .run = run,
};
