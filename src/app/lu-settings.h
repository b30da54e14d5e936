/* What the window remembers between runs. The keys are described in data/desktop/. */
#pragma once

#include "base/lu-base.h"

#include <gio/gio.h>

GSettings *lu_settings_get (void);

/* lu-settings-import.c */

/* Takes over, once, what version 0.1 kept in @folder. Its files are left as they are. */
void lu_settings_import (GSettings *settings, const char *folder);
