/* What composing and exporting share. */
#pragma once

#include "paper/lu-press.h"

struct LuPress
{
  LuBattle *battle;
  LuChronicle *chronicle;
  GArray *stages; /* of a Kriegsspiel; otherwise NULL */
  GArray *deck;
  GArray *patterns, *printables;
  char *log;
  LuScene *scene;
  LuVec low, high;
};

LuVec lu_press_get_page_size (const LuPress *self, const LuRequest *request);

/* For a subject that is not printed at full size. */
GArray *lu_press_make_blocks (const LuPress *self,
                              const LuRequest *request,
                              GPtrArray *warnings,
                              LuProgress *progress,
                              GError **error);
