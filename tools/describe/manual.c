#include "config.h"
#include "describe.h"

/* Text for a line of its own, or the rest of one. */
static void print_roff(const char *text) {
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "\\", "\\e", 0);
    g_string_replace(escaped, "-", "\\-", 0);
    g_string_replace(escaped, "'", "\\(aq", 0);
    printf("%s\n", escaped->str);
}

static void print_option(const Subcommand *command G_GNUC_UNUSED, const GOptionEntry *option) {
    g_autofree char *usage =
        g_strconcat("--", option->long_name, option->arg_description ? " " : NULL,
                    option->arg_description, NULL);
    printf(".TP\n.B ");
    print_roff(usage);
    print_roff(option->description);
}

static void print_command(const Subcommand *command) {
    g_autofree char *usage = g_strjoin(" ", "whist", command->name, command->arguments, NULL);
    printf(".SS ");
    print_roff(usage);
    print_roff(command->summary);
    visit_options(command, print_option);
    printf(".PP\nExample:\n.B ");
    print_roff(command->example);
}

static void print_setting(const PreferenceKind *kind) {
    g_autoptr(GString) line = g_string_new(kind->name);
    for (int i = 0; kind->choices[i].word; i++) {
        g_string_append_printf(line, " %c %s", i ? '|' : '=', kind->choices[i].word);
    }
    printf(".TP\n.B ");
    print_roff(line->str);
    print_roff(kind->help);
}

static void print_key(const CommandName *name) {
    printf(name->key ? ".TP\n.B %s (%c)\n" : ".TP\n.B %s\n", name->word, name->key);
    print_roff(name->help);
}

void print_manual(void) {
    printf(".TH WHIST 1 \"\" \"whist " WHIST_VERSION "\" \"User Commands\"\n"
           ".SH NAME\nwhist \\- a tutor and strategy trainer for the card game Whist\n"
           ".SH SYNOPSIS\n.B whist\n.RI [ COMMAND \"] [\" OPTION \"...] [\" ARGUMENT ...]\n"
           ".SH DESCRIPTION\n"
           "Teaches Whist by lessons, double\\-dummy puzzles, memory drills and coached games.\n"
           "It also plays Solo Whist, a whist drive and Crazy Whist.\n"
           "With no command it opens the home screen.\n"
           "A card may be typed as SA, 10h or ace of spades.\n"
           "Where a FILE is read, none or \\- means standard input.\n"
           ".SH OPTIONS\nEvery command takes these, and \\-\\-help.\n");
    visit_options(NULL, print_option);
    printf(".SH COMMANDS\n");
    for (const Subcommand *const *command = subcommands; *command; command++) {
        print_command(*command);
    }
    printf(".SH AT THE TABLE\nType the word at any prompt, or press its key on the full screen.\n");
    for (int kind = 0; kind < NAMED_COMMANDS; kind++) {
        print_key(&command_names[kind]);
    }
    printf(".SH SETTINGS\nOne to a line of the settings file. The first choice is the default.\n");
    for (Preference which = 0; which < PREFERENCES; which++) {
        print_setting(&preference_kinds[which]);
    }
    printf(
        ".SH FILES\n"
        ".TP\n.I $XDG_CONFIG_HOME/whist/settings.ini\nThe settings.\n"
        ".TP\n.I $XDG_DATA_HOME/whist/\nProgress, and your own lessons/, puzzles/ and rules/.\n"
        ".TP\n.I $XDG_CACHE_HOME/whist/\nCatalogues of the lessons and puzzles, which may be "
        "deleted.\n"
        ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nIf set, no colour is used.\n"
        ".SH EXIT STATUS\n0 when done, 1 for bad input or a failed check, and 2 for wrong usage.\n"
        ".SH SEE ALSO\nThe pages in\n.I share/doc/whist/docs\n"
        "beside the program cover the formats, the rules and writing lessons.\n");
}
