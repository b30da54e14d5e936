#pragma once

#include "app/lu-session.h"

struct _LuSession
{
  GObject parent_instance;

  LuAutosave *autosave;
  LuBattle *battle;

  LuOutcome *outcome;
  char *notice;
  gboolean suspense;
  GArray *conflicts;

  LuRuling *asking; /* the latest order judged again for its questions, or NULL */
  int asking_line;

  GArray *rings;
  LuNumbers *rings_numbers; /* that they were measured with */

  GArray *tasks; /* NULL until they are asked for */
  LuRuling *forecast;
  gboolean settling;
  GString *fates, *answers;

  /* In a solo game. Each is NULL if there is none. */
  GStrv refused;
  char *refusal;
  char *opening; /* the order to begin, which waits for the computer to put down */
};

/* Takes @outcome, which may be NULL, and returns whether it is not. */
gboolean lu_session_announce (LuSession *self, LuOutcome *outcome);

/* The latest order amended, inserted or struck out an entry. */
gboolean lu_session_has_mended (LuSession *self);

/* lu-session-ending.c */
void lu_session_reset_ending (LuSession *self, gboolean settling);
void lu_session_find_questions (LuSession *self);

/* lu-session-solo.c: gives the player's @orders strictly. @failed may be NULL. */
gboolean
lu_session_try_solo (LuSession *self, const char *const *orders, guint *failed, GError **error);
void lu_session_forget_refusal (LuSession *self);
