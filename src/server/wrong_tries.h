/* Slows whoever keeps giving a wrong code or PIN. Times are in microseconds. */
#pragma once

#include <glib.h>

/* After so many wrong tries, there is one more each so many seconds. */
enum { FREE_TRIES = 5, SECONDS_A_TRY = 10 };

GHashTable *wrong_tries_new(void);
void wrong_tries_add(GHashTable *tries, const char *who, gint64 now);

/* The seconds until `who` may try again; 0 if that is now. */
int wrong_tries_wait(GHashTable *tries, const char *who, gint64 now);
