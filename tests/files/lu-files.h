/* The files that come with the program. */
#pragma once

#include "base/lu-base.h"

/* @path is from the top of the source tree. */
char *lu_files_dup_path (const char *path);
char *lu_files_read (const char *path);
