/* A stretch of a battle, sorted for telling and for drawing: a move, which is one side's or both's,
 * or one line. */
#pragma once

#include "battle/lu-battle.h"

/* From where a piece began to where it ended. */
typedef struct
{
  guint piece; /* id */
  LuVec from, to;
  const char *gun;   /* that he went with or stood at, or NULL */
  gboolean prisoner; /* he was marched as one */
  LuSide side;       /* that moved it */
  gboolean charges, retreats;
} LuTrack;

typedef struct
{
  guint gun; /* id */
  LuVec from, at;
  gboolean mirrored; /* else there is no "from" */
  GArray *dead;      /* ids */
  gboolean reckoned; /* a clash tells what came of it, and has its dead */
} LuFiring;

/* A reckoning, and what came of it. */
typedef struct
{
  LuReckoning sum;
  LuPhase phase;
  GArray *dead, *silenced; /* ids */
} LuClash;

typedef enum
{
  LU_CHAPTER_OPENING,
  LU_CHAPTER_MOVE,
  LU_CHAPTER_CLOSE,
} LuChapterKind;

typedef struct
{
  LuChapterKind kind;
  int move;
  LuSide side;
  LuTable *table; /* as it stood at the end */

  GArray *tracks;             /* LuTrack */
  GArray *firings;            /* LuFiring */
  GArray *clashes;            /* LuClash */
  GArray *fallen;             /* ids of all who died */
  GArray *events;             /* LuEvent: all that those do not tell */
  GArray *upheld, *overruled; /* LuFault */

  /*< private >*/
  GHashTable *track_of; /* id to index + 1 */
  gboolean firing;      /* the line being taken has had a shot */
  gboolean clashing;    /* or a reckoning */
} LuChapter;

/* An empty chapter that goes on from a copy of @table. */
LuChapter *lu_chapter_new (const LuTable *table);

/* Of that one line, which is not struck out. */
LuChapter *lu_chapter_new_for_line (const LuBattle *battle, const LuLine *line);
void lu_chapter_free (LuChapter *self);

/* Begin each line, and then take its events. FALSE if the event can no longer have happened. */
void lu_chapter_begin_line (LuChapter *self, const LuLine *line);
gboolean lu_chapter_take (LuChapter *self, const LuEvent *event);

/* Whether it tells of what @side did in its move. */
gboolean lu_chapter_has_side (const LuChapter *self, LuSide side);

/* Whether anyone is left in the mirror. */
gboolean lu_chapter_has_map (const LuChapter *chapter);

/* "Move 3: Red", "Putting down" or "The finish". */
char *lu_chapter_dup_title (const LuChapter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuChapter, lu_chapter_free)
