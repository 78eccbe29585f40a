/* Included first, it takes away from Linux's headers what macOS's do not have. */
#pragma once

#include <curses.h>
#include <glib/gstdio.h>
#include <libxml/parser.h>
#include <sys/stat.h>

#ifndef __APPLE__
#define __APPLE__ 1 // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#define st_mtimespec st_mtim
#define st_ctimespec st_ctim
#undef BUTTON5_PRESSED
#pragma GCC poison st_mtim st_ctim
#endif
