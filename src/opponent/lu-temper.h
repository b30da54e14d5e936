/* How the computer's general likes to fight. */
#pragma once

#include "base/lu-base.h"

typedef enum
{
  LU_TEMPER_CAUTIOUS,
  LU_TEMPER_STEADY,
  LU_TEMPER_RASH,
} LuTemper;

#define LU_N_TEMPERS 3

/* Keywords, in the order of the enum. */
extern const char *const lu_temper_words[];

gboolean lu_temper_parse (const char *word, LuTemper *temper, GError **error);

/* For people: its name, and a line on how it plays. */
const char *lu_temper_get_label (LuTemper temper);
const char *lu_temper_get_summary (LuTemper temper);
