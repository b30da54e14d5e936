/* Where men stand when they are set out together. */
#pragma once

#include "model/lu-table.h"

/* Inches left between neighbours whom the program sets out. */
#define LU_ELBOW_ROOM 0.25

typedef enum
{
  LU_ARRAY_LINE,
  LU_ARRAY_FILE,
  LU_ARRAY_COLUMN,
  LU_ARRAY_SQUARE,
  LU_ARRAY_LOOSE,
} LuArray;

extern const char *const lu_array_words[];

/* The front and the depth that one piece of @kind takes up in a formation, as X and Y. */
LuVec lu_formation_get_spacing (const LuFigures *figures, LuKind kind);

/* Enough for any of @pieces. */
LuVec lu_formation_get_spacing_of (const LuFigures *figures, GPtrArray *pieces);

/* @count places, as LuPoint, evenly along a line. Further ranks stand behind the first. */
GArray *lu_formation_line (LuVec from,
                           LuVec to,
                           guint count,
                           guint ranks,
                           LuVec forward,
                           double rank_depth);

/* A place in a formation. */
typedef struct
{
  LuVec at;
  LuHeading facing;
} LuPost;

typedef struct
{
  LuArray array;
  guint count;
  guint ranks; /* 0 for as many as suit */
  LuVec spacing;
  LuVec forward;

  /* Equal, they are the formation's middle. Otherwise its front stands on this line, in as many
   * ranks as that takes; but a file or a column lies along it, with its head at the end. */
  LuVec from, to;
} LuParade;

/* One LuPost for each man. */
GArray *lu_formation_lay_out (const LuParade *parade);

/* Puts @spots in the order of the LuVec at @origins, so that nobody goes much farther than he must.
 */
void lu_formation_match (GArray *spots, const LuVec *origins);
