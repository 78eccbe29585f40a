#include <string.h>

#include "describe.h"

/* What may follow an option, or a command itself. Ids are asked of `whist list` at the time. */
typedef struct {
    const char *command; /* NULL for any */
    const char *option;  /* "" for the command's arguments */
    const char *words;
    const char *list;
    bool files;
    const PreferenceKind *known; /* whose choices are the words */
} Offer;

static const Offer offers[] = {
    {NULL, "notation", "", NULL, false, &preference_kinds[PREFER_NOTATION]},
    {NULL, "profile", "", "profiles", false, NULL},
    {NULL, "theme", "", "themes", false, NULL},
    {NULL, "trump", "S H D C N", NULL, false, NULL},
    {NULL, "lead", "N E S W", NULL, false, NULL},
    {NULL, "seat", "N E S W", NULL, false, NULL},
    {NULL, "output", "", NULL, true, NULL},
    {NULL, "into", "", NULL, true, NULL},
    {"advise", "level", "", NULL, false, &preference_kinds[PREFER_LEVEL]},
    {"play", "level", "", NULL, false, &preference_kinds[PREFER_LEVEL]},
    {"play", "count", "", NULL, false, &preference_kinds[PREFER_TWO_HANDED_COUNT]},
    {"play", "to", "", NULL, false, &preference_kinds[PREFER_GAME]},
    {"convert", "to", "lines pbn xml", NULL, false, NULL},
    {"learn", "", "", "lessons", true, NULL},
    {"puzzle", "", "", "puzzles", true, NULL},
    {"drill", "", "", "drills", false, NULL},
    {"list", "", "lessons puzzles drills themes principles profiles", NULL, false, NULL},
    {"new", "", "lesson puzzles", NULL, true, NULL},
};

static Offer offer_for(const Subcommand *command, const char *option) {
    for (const Offer *each = offers; each < offers + G_N_ELEMENTS(offers); each++) {
        if ((!each->command || (command && strcmp(each->command, command->name) == 0)) &&
            strcmp(each->option, option) == 0) {
            return *each;
        }
    }
    return (Offer){.words = "", .files = command && !*option && command->most_arguments};
}

/* The three shells write a command's output in the same way, but for fish's lack of the dollar. */
static void print_words(Offer offered, const char *dollar) {
    printf("%s", offered.words);
    for (int i = 0; offered.known && offered.known->choices[i].word; i++) {
        printf("%s ", offered.known->choices[i].word);
    }
    if (offered.list) {
        printf("%s(whist list %s 2>/dev/null | cut -f1)", dollar, offered.list);
    }
}

static void print_command_names(const char *between) {
    for (const Subcommand *const *command = subcommands; *command; command++) {
        printf("%s%s", command == subcommands ? "" : between, (*command)->name);
    }
}

static void bash_offer(Offer offered) {
    printf("words=\"");
    print_words(offered, "$");
    printf("\"%s ;;\n", offered.files ? " files=yes" : "");
}

static void bash_value(const Subcommand *command, const GOptionEntry *option) {
    if (option->arg != G_OPTION_ARG_NONE) {
        printf("    %s:--%s:*) ", command ? command->name : "*", option->long_name);
        bash_offer(offer_for(command, option->long_name));
    }
}

static void bash_name(const Subcommand *command G_GNUC_UNUSED, const GOptionEntry *option) {
    printf(" --%s", option->long_name);
}

void print_bash(void) {
    printf("# shellcheck shell=bash\n_whist() {\n"
           "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
           "    local command='' words='' files='' word\n"
           "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
           "    [[ $current == = ]] && current=''\n"
           "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n        case $word in ");
    print_command_names(" | ");
    printf(
        ") command=${command:-$word} ;; esac\n    done\n    case $command:$previous:$current in\n");
    visit_options(NULL, bash_value);
    for (const Subcommand *const *command = subcommands; *command; command++) {
        visit_options(*command, bash_value);
        printf("    %s:*:-*) words=\"--help", (*command)->name);
        visit_options(*command, bash_name);
        visit_options(NULL, bash_name);
        printf("\" ;;\n    %s:*) ", (*command)->name);
        bash_offer(offer_for(*command, ""));
    }
    printf("    *) words=\"--help ");
    print_command_names(" ");
    visit_options(NULL, bash_name);
    /* Not compgen -W, which would expand whatever a user's ids contain. */
    printf("\" ;;\n    esac\n    COMPREPLY=()\n"
           "    while read -r word; do\n"
           "        [[ $word && $word == \"$current\"* ]] && COMPREPLY+=(\"$word\")\n"
           "    done < <(tr ' ' '\\n' <<<\"$words\"; [[ $files ]] && compgen -f -- \"$current\")\n"
           "    return 0\n}\ncomplete -o filenames -F _whist whist\n");
}

static void zsh_action(Offer offered) {
    printf("{%s", offered.files ? "_files; " : "");
    printf("compadd -- ");
    print_words(offered, "$");
    printf("}");
}

static void zsh_option(const Subcommand *command, const GOptionEntry *option) {
    const bool has_value = option->arg != G_OPTION_ARG_NONE;
    printf(" \\\n        '--%s%s[", option->long_name, has_value ? "=" : "");
    print_quoted(option->description, "'\\''");
    printf("]%s", has_value ? ":value:" : "");
    if (has_value) {
        zsh_action(offer_for(command, option->long_name));
    }
    printf("'");
}

void print_zsh(void) {
    printf("#compdef whist\nlocal state line context curcontext=$curcontext\ntypeset -A "
           "opt_args\nlocal -a subcommands=(\n");
    for (const Subcommand *const *command = subcommands; *command; command++) {
        printf("    '%s:", (*command)->name);
        print_summary(*command, "'\\''");
        printf("'\n");
    }
    printf(")\nlocal -a common=('--help[Show the options and an example]'");
    visit_options(NULL, zsh_option);
    printf(")\n_arguments -C $common '1:command:{_describe command subcommands}' "
           "'*::argument:->rest'\n"
           "[[ $state == rest ]] || return 0\ncase $words[1] in\n");
    for (const Subcommand *const *command = subcommands; *command; command++) {
        printf("%s)\n    _arguments $common '*:argument:", (*command)->name);
        zsh_action(offer_for(*command, ""));
        printf("'");
        visit_options(*command, zsh_option);
        printf(" ;;\n");
    }
    printf("esac\n");
}

static void fish_start(const Subcommand *command) {
    printf("complete -c whist");
    if (command) {
        printf(" -n '__fish_seen_subcommand_from %s'", command->name);
    }
}

static void fish_offer(Offer offered) {
    printf(" %s -a '", offered.files ? "-F" : "-f");
    print_words(offered, "");
    printf("'");
}

static void fish_option(const Subcommand *command, const GOptionEntry *option) {
    fish_start(command);
    printf(" -l %s", option->long_name);
    if (option->arg != G_OPTION_ARG_NONE) {
        printf(" -r");
        fish_offer(offer_for(command, option->long_name));
    }
    printf(" -d '");
    print_quoted(option->description, "\\'");
    printf("'\n");
}

void print_fish(void) {
    printf(
        "complete -c whist -f\ncomplete -c whist -l help -d 'Show the options and an example'\n");
    visit_options(NULL, fish_option);
    for (const Subcommand *const *command = subcommands; *command; command++) {
        printf("complete -c whist -n 'not __fish_seen_subcommand_from ");
        print_command_names(" ");
        printf("' -a %s -d '", (*command)->name);
        print_summary(*command, "\\'");
        printf("'\n");
        fish_start(*command);
        fish_offer(offer_for(*command, ""));
        printf("\n");
        visit_options(*command, fish_option);
    }
}
