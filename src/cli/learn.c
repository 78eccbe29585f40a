#include "cli/tutor_setup.h"
#include "course/lesson.h"
#include "menus/all_menus.h"

static ExitStatus run(const Invocation *invocation) {
    if (watch_wanted) {
        return watch_file(invocation);
    }
    g_autoptr(TutorSetup) setup = setup_open(invocation);
    if (!setup) {
        return EXIT_BAD_INPUT;
    }
    const Tutor *tutor = &setup->tutor;
    const char *wanted = invocation->arguments[0];
    const LessonEntry *lesson =
        wanted ? library_lesson(tutor->library, wanted) : next_lesson(tutor->library, tutor->store);
    if (lesson || !wanted) {
        return setup_run(setup, lesson ? open_lesson(tutor, lesson) : course_menu(tutor));
    }
    return looks_like_file(wanted)
               ? setup_run_file(setup, wanted)
               : cli_fail("there is no lesson or file '%s': see `whist list lessons`", wanted);
}

static const GOptionEntry options[] = {WATCH_OPTION, WEB_OPTIONS, {0}};

const Subcommand learn_command = {
    .name = "learn",
    .arguments = "[ID|FILE]",
    .summary = "Run a lesson; with no argument, the next one.",
    .example = "whist learn finesse",
    .most_arguments = 1,
    .options = options,
    .run = run,
};
