/* Where the window keeps new battles, and which it has had open lately. */
#pragma once

#include "base/lu-base.h"

typedef struct
{
  char *path;
  char *title;
  char *standing; /* a line on how the battle stood */
  GDateTime *opened;
} LuRecent;

/* LuRecent whose files still exist, latest first. */
GArray *lu_shelf_list_recent (void);

void lu_shelf_remember (const char *path, const char *title, const char *standing);

/* The user's folder of battles, which is made if it can be. */
char *lu_shelf_dup_folder (void);

/* A path that no file has yet, in the user's folder of battles. */
char *lu_shelf_make_path (const char *title);
