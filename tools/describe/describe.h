/* Prints the manual page and the shells' completions from the program's own tables. */
#pragma once

#include "cli/subcommand_table.h"

typedef void OptionVisitor(const Subcommand *command, const GOptionEntry *option);

/* The command's own options; those that all commands take if it is NULL. */
void visit_options(const Subcommand *command, OptionVisitor *visit);

/* The first line of the summary, without its full stop. */
void print_summary(const Subcommand *command, const char *quote_as);

/* With each ' written as `quote_as`. */
void print_quoted(const char *text, const char *quote_as);

void print_manual(void);
void print_bash(void);
void print_zsh(void);
void print_fish(void);
