/* Logs past the limits, or built to waste a reader's time and memory. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name;
  const char *cause; /* a part of its refusal */

  /* After a sound log's numbers comes the head, and then the part so many times. "#" in the part is
   * its number, from 1. */
  const char *head, *part;
  gsize count;
  const char *tail;
  gboolean is_huge; /* it takes a second or more to make and refuse */
} LuMonster;

/* It ends with a NULL name. */
extern const LuMonster lu_monsters[];

GString *lu_monster_dup_log (const LuMonster *self);
