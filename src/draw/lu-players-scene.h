/* What the players are shown. No drawing of the umpire's is passed on: his tool gives a cue, in
 * names, and each overlay is worked out afresh on the players' own table. */
#pragma once

#include "battle/lu-curtain.h"
#include "battle/lu-umpire.h"
#include "draw/lu-scene.h"

/* What the umpire is doing. It borrows everything, and any of it may be NULL. */
typedef struct
{
  GPtrArray *selected; /* names */
  gboolean moves;      /* they are held to their move */
  const char *gun;
  GPtrArray *fallen; /* the names of those whom it has hit */

  const char *combat; /* the order that waits for its dice */
  const char *ending; /* the order that would end the move */
  gboolean settling;
  const LuQuestion *question;

  /* These follow the pointer or the time. */
  const char *order; /* that a gesture would give */
  const LuShot *shot;
  double shot_time; /* seconds */
  gboolean measures;
  LuVec ends[2];
  const char *end_names[2]; /* the piece at each, or the box that it is in */
} LuCue;

/* With @places it has the country and the men, for @scale pixels to the inch; without, only the
 * overlays. Of the table of @battle it reads only how far those who are seen may move. */
LuScene *lu_players_scene_new (const LuPublic *seen,
                               const LuBattle *battle,
                               const LuCue *cue,
                               gboolean places,
                               double scale);

/* What goes over that as the pointer moves. */
LuScene *lu_players_scene_new_live (const LuPublic *seen, const LuBattle *battle, const LuCue *cue);
