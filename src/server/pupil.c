#include "server/pupil.h"

#include "menus/all_menus.h"

/* Small tables and one thread each, so that a full class fits a laptop and no pupil's search crowds
 * out the rest. */
enum { TABLE_BYTES = 4 << 20 };

/* No part of the name is in it, since a pupil chooses that. */
static char *settings_path_of(const ClassSetup *setup, const char *name) {
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, name, -1);
    g_autofree char *file = g_strdup_printf("settings-%.24s.ini", hash);
    return g_build_filename(setup->folder, file, NULL);
}

Pupil *pupil_new(const ClassSetup *setup, const char *name, uint64_t seed) {
    Pupil *pupil = g_atomic_rc_box_new0(Pupil);
    const SolverOptions options = {.table_bytes = TABLE_BYTES, .cancel = &pupil->cancel};
    g_autoptr(GPtrArray) faults = faults_new();
    pupil->name = g_strdup(name);
    pupil->key = secret_key();
    pupil->settings_path = settings_path_of(setup, name);
    pupil->preferences = preferences_load(pupil->settings_path, faults);
    pupil->random.state = seed;
    pupil->tutor = (Tutor){
        .library = setup->library,
        .store = store_open(setup->store_path, name),
        .solver = solver_new(options),
        .forecaster = {.pool = pool_new(1, options)},
        .random = &pupil->random,
        .preferences = &pupil->preferences,
        .cancel = &pupil->cancel,
        .is_guest = true,
    };
    store_obey(pupil->tutor.store, &pupil->cancel);
    pupil->visit = visit_new(home_menu(&pupil->tutor), pupil->name, setup->most_seconds);
    return pupil;
}

Pupil *pupil_keep(Pupil *pupil) {
    return g_atomic_rc_box_acquire(pupil);
}

static void pupil_clear(gpointer data) {
    Pupil *pupil = data;
    visit_free(pupil->visit);
    store_flush(pupil->tutor.store);
    store_close(pupil->tutor.store);
    pool_free(pupil->tutor.forecaster.pool);
    solver_free(pupil->tutor.solver);
    g_free(pupil->settings_path);
    g_free(pupil->name);
}

void pupil_release(Pupil *pupil) {
    g_atomic_rc_box_release_full(pupil, pupil_clear);
}
