#include "server/attendance.h"

struct Attendance {
    GMutex lock;
    GPtrArray *pupils;
};

static GPtrArray *pupils_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)pupil_release);
}

Attendance *attendance_new(void) {
    Attendance *attendance = g_new(Attendance, 1);
    g_mutex_init(&attendance->lock);
    attendance->pupils = pupils_new();
    return attendance;
}

void attendance_free(Attendance *attendance) {
    g_ptr_array_unref(attendance->pupils);
    g_mutex_clear(&attendance->lock);
    g_free(attendance);
}

static Pupil *find(Attendance *attendance, GEqualFunc fits, const char *text) {
    g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&attendance->lock);
    guint place = 0;
    return g_ptr_array_find_with_equal_func(attendance->pupils, text, fits, &place)
               ? pupil_keep(attendance->pupils->pdata[place])
               : NULL;
}

static gboolean has_key(gconstpointer pupil, gconstpointer key) {
    return secret_matches(((const Pupil *)pupil)->key.text, key);
}

static gboolean has_name(gconstpointer pupil, gconstpointer name) {
    return g_str_equal(((const Pupil *)pupil)->name, name);
}

Pupil *attendance_with_key(Attendance *attendance, const char *key) {
    return find(attendance, has_key, key);
}

Pupil *attendance_with_name(Attendance *attendance, const char *name) {
    return find(attendance, has_name, name);
}

GPtrArray *attendance_all(Attendance *attendance) {
    g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&attendance->lock);
    GPtrArray *all = pupils_new();
    for (guint i = 0; i < attendance->pupils->len; i++) {
        g_ptr_array_add(all, pupil_keep(attendance->pupils->pdata[i]));
    }
    return all;
}

bool attendance_make_room(Attendance *attendance) {
    g_autoptr(GPtrArray) all = attendance_all(attendance);
    for (guint i = 0; all->len >= MOST_PUPILS && i < all->len; i++) {
        Pupil *pupil = all->pdata[i];
        if (visit_summary(pupil->visit).idle_seconds >= IDLE_SECONDS) {
            attendance_dismiss(attendance, pupil);
            return true;
        }
    }
    return all->len < MOST_PUPILS;
}

void attendance_add(Attendance *attendance, Pupil *pupil) {
    g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&attendance->lock);
    g_ptr_array_add(attendance->pupils, pupil_keep(pupil));
}

void attendance_dismiss(Attendance *attendance, Pupil *pupil) {
    visit_end(pupil->visit);
    g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&attendance->lock);
    g_ptr_array_remove(attendance->pupils, pupil);
}
