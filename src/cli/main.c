#include <locale.h>
#include <signal.h>
#include <string.h>

#include "cli/file_paths.h"
#include "cli/number_options.h"
#include "cli/subcommand_table.h"
#include "config.h"

/* Options may come before the command's name, and some of them take a value. */
static int find_command_word(int argc, char **argv) {
    static const char *const with_values[] = {"--notation", "--seed", "--profile", NULL};
    int index = 1;
    while (index < argc && argv[index][0] == '-') {
        index += g_strv_contains(with_values, argv[index]) ? 2 : 1;
    }
    return index < argc ? index : 0;
}

static const Subcommand *find_subcommand(const char *name) {
    for (size_t i = 0; subcommands[i]; i++) {
        if (strcmp(subcommands[i]->name, name) == 0) {
            return subcommands[i];
        }
    }
    return NULL;
}

static GOptionContext *help_context(const Subcommand *command) {
    GOptionContext *context = g_option_context_new(command->arguments);
    g_autoptr(GString) text = g_string_new(command->summary);
    if (command == &home_command) {
        g_string_append(text, "\n\nCommands:");
        for (size_t i = 0; subcommands[i]; i++) {
            const char *summary = subcommands[i]->summary;
            g_string_append_printf(text, "\n  %-8s %.*s", subcommands[i]->name,
                                   (int)strcspn(summary, "\n"), summary);
        }
    }
    g_option_context_set_summary(context, text->str);
    g_string_printf(text, "Example:\n  %s", command->example);
    g_option_context_set_description(context, text->str);
    return context;
}

static ExitStatus run(const Subcommand *command, int argc, char **argv, Invocation *invocation) {
    const GOptionEntry remaining[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (void *)&invocation->arguments,
         NULL, NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = help_context(command);
    g_autoptr(GPtrArray) numbers = numbers_new();
    add_options(context, command->options, numbers);
    add_options(context, command->more_options, numbers);
    add_options(context, common_options, numbers);
    g_option_context_add_main_entries(context, remaining, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error) || !numbers_store(numbers, &error)) {
        return cli_misuse(invocation, "%s", error->message);
    }
    invocation->arguments = invocation->arguments ? invocation->arguments : g_new0(char *, 1);
    invocation->argument_count = g_strv_length(invocation->arguments);
    Notation notation = NOTATION_LETTERS;
    if (invocation->notation && !cli_notation(invocation->notation, &notation)) {
        return cli_misuse(invocation, "the notation must be symbols, letters or words");
    }
    if (invocation->argument_count > command->most_arguments) {
        return cli_misuse(invocation, "'%s' is one argument too many",
                          invocation->arguments[command->most_arguments]);
    }
    if (invocation->version) {
        printf("whist %s\n", WHIST_VERSION);
        return EXIT_DONE;
    }
    return command->run(invocation);
}

int main(int argc, char **argv) {
    (void)setlocale(LC_ALL, "");
    /* A write past a limit on size then fails like any other, and can be cleared up after. */
    (void)signal(SIGXFSZ, SIG_IGN);
    folders_set_program(argv[0]);
    const int word = find_command_word(argc, argv);
    const Subcommand *command = word ? find_subcommand(argv[word]) : &home_command;
    if (!command) {
        return cli_misuse(&given, "there is no command '%s'", argv[word]);
    }
    if (word) {
        memmove((void *)&argv[word], (void *)&argv[word + 1],
                (size_t)(argc-- - word) * sizeof *argv);
    }
    given.command = command->name;
    g_autofree char *name = g_strchomp(g_strconcat("whist ", command->name, NULL));
    g_set_prgname(name);

    ExitStatus status = run(command, argc, argv, &given);
    status = cli_flush() ? status : MAX(status, EXIT_BAD_INPUT);
    g_free(given.notation);
    g_free(given.profile);
    g_strfreev(given.arguments);
    return (int)status;
}
