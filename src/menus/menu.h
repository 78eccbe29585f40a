/* A list to choose from, which is filled afresh whenever it comes to the front. */
#pragma once

#include "activity_base/activity.h"

typedef struct Menu Menu;

struct Menu {
    Activity base;
    void (*fill)(Menu *menu);
    void (*choose)(Menu *menu, guint index);
    int chosen;  /* last time, or -1 */
    guint group; /* the option that has the latest heading */
    /* The part of the library that it lists, if it lists a part. */
    guint first;
    guint count;
};

Menu *menu_new(const Tutor *tutor, void (*fill)(Menu *), void (*choose)(Menu *, guint));

/* Adds an option under `heading`, if that differs from the last. */
Option *menu_add(Menu *menu, const char *heading, const char *label, const char *detail);
void menu_add_with_status(Menu *menu, const char *heading, const char *label, const char *detail,
                          Status status);
