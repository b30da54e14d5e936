/* The attributes of a log's own elements, which its reader and writer share. */
#pragma once

#include "io/lu-fields.h"
#include "io/lu-log.h"

typedef struct
{
  int format;
  const char *rules;
  const char *seed;
  int base;
} LuLogHead;

typedef struct
{
  int number;
  const char *time;
  const char *action;
  int target;
  gboolean overruled, joined, struck, undone, discarded;
} LuEntryHead;

typedef struct
{
  LuClock clock;
  const char *since; /* NULL unless it is running */
} LuClockHead;

extern const LuField lu_log_fields[];
extern const LuField lu_entry_fields[];
extern const LuField lu_clock_fields[];
