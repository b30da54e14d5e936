/* How the computer's general likes to fight. */
#pragma once

#include "model/lu-table.h"

gboolean lu_temper_parse (const char *word, LuTemper *temper, GError **error);

/* For people: its name, and a line on how it plays. */
const char *lu_temper_get_label (LuTemper temper);
const char *lu_temper_get_summary (LuTemper temper);
