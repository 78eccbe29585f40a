#include "cli/tutor_setup.h"
#include "course/practice_session.h"
#include "text/did_you_mean.h"

static char *wanted;

static ExitStatus refuse_topic(const char *id) {
    const Topics lists[] = {principles, themes, drills};
    Spelling spelling = spelling_of(id);
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++) {
        for (size_t i = 0; i < lists[list].count; i++) {
            spelling_consider(&spelling, lists[list].topics[i].id);
        }
    }
    g_autofree char *advice =
        spelling_advice(&spelling, "see `whist list principles`, `themes` or `drills`");
    return cli_fail("there is no topic '%.60s': %s", id, advice);
}

static ExitStatus run(const Invocation *invocation) {
    if (!wanted) {
        return setup_run_new(invocation, practice_activity);
    }
    g_autofree char *lower = g_ascii_strdown(wanted, -1);
    g_auto(GStrv) ids = g_strsplit_set(lower, ", ", -1);
    g_autoptr(GPtrArray) topics = g_ptr_array_new();
    for (char **id = ids; *id; id++) {
        const Topic *topic = practice_topic(*id);
        if (**id && !topic) {
            return refuse_topic(*id);
        }
        if (topic && !g_ptr_array_find(topics, topic, NULL)) {
            g_ptr_array_add(topics, (gpointer)topic);
        }
    }
    if (topics->len == 0) {
        return cli_misuse(invocation, "--topic needs the id of a principle, a theme or a drill");
    }
    g_autoptr(TutorSetup) setup = setup_open(invocation);
    return setup ? setup_run(setup, practice_on(&setup->tutor, (const Topic *const *)topics->pdata,
                                                topics->len))
                 : EXIT_BAD_INPUT;
}

static const GOptionEntry options[] = {
    {"topic", 0, 0, G_OPTION_ARG_FILENAME, (void *)&wanted,
     "Only these principles, themes or drills", "ID[,ID...]"},
    {0},
};

const Subcommand practice_command = {
    .name = "practice",
    .summary = "About ten minutes of whatever is due, on fresh cards.",
    .example = "whist practice --topic second-hand-low,finesse",
    .options = options,
    .run = run,
};
