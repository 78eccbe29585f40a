/* The SQLite file of the learner's progress, which other programs may be using, and may find
 * damaged. Every write is on disk when it returns, or else the learner is told. */
#pragma once

#include <glib.h>

#include "base/cancel.h"

typedef struct Store Store;

/* Never fails. A damaged file is kept aside, and a new one started with what can be read of it. One
 * that cannot be used is left untouched, and results wait in memory. store_take_trouble says so. */
Store *store_open(const char *path, const char *profile);

/* Nothing is written while `cancel` is requested, since stopped work has no true results. */
void store_obey(Store *store, const Cancel *cancel);

/* Tries once more to write the results that are waiting. Those left are lost by store_close. */
void store_flush(Store *store);
void store_close(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

/* What the learner has not yet been told about the file, or NULL. The caller frees it. */
char *store_take_trouble(Store *store);
