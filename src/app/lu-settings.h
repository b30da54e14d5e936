/* What the window remembers between runs, in a small file for each @subject. */
#pragma once

#include "base/lu-base.h"

/* One that is missing or damaged is empty. */
GKeyFile *lu_settings_load (const char *subject);
void lu_settings_save (GKeyFile *file, const char *subject);
