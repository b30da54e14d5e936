/* The files that come with the program. */
#pragma once

#include "battle/lu-battle.h"

/* @path is from the top of the source tree. */
char *lu_files_dup_path (const char *path);
char *lu_files_read (const char *path);

/* The example of Hook's Farm, fought to its finish. */
LuBattle *lu_files_play_example (void);
