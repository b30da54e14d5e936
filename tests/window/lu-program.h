/* A running little-umpire, to which any warning is fatal. */
#pragma once

#include <gio/gio.h>

/* It keeps all its files under @home. @file, the battle to open, may be NULL. */
GSubprocess *lu_program_start (const char *home, int scale, const char *file);

int lu_program_get_pid (GSubprocess *program);

/* Waits for it to end of its own accord, and with success. */
void lu_program_await_exit (GSubprocess *program);
