/* What is wrong with a user's input, and where. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define INPUT_ERROR input_error_quark()
GQuark input_error_quark(void);

/* Sets `error` and returns false, so that a parser can `return input_fail(...)`. */
G_GNUC_PRINTF(2, 3) gboolean input_fail(GError **error, const char *format, ...);

typedef struct {
    char *path;
    int line; /* 0 if the fault is the whole file's */
    char *cause;
    const char *warning; /* its name, or NULL for an error */
} Fault;

/* An array of Fault. */
GPtrArray *faults_new(void);

/* The cause may hold marked cards and anything that the user wrote: it is made safe here. */
G_GNUC_PRINTF(4, 5)
void faults_add(GPtrArray *faults, const char *path, int line, const char *format, ...);

/* Turns the fault that was added last into a warning of that name. */
void faults_soften_last(GPtrArray *faults, const char *warning);

bool faults_have_error(const GPtrArray *faults);

/* "FILE:LINE: error: cause" */
char *fault_text(const Fault *fault);

/* The same, without the file's folder. */
char *fault_brief_text(const Fault *fault);

/* A copy in valid UTF-8 with nothing that could command a terminal. */
char *text_printable(const char *text);
