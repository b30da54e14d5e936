/* Shapes on the floor, in inches, in the order in which they are painted; labels go over all. */
#pragma once

#include "draw/lu-theme.h"
#include "model/lu-table.h"

typedef enum
{
  LU_MARK_AREA,  /* rings, filled together by the winding rule */
  LU_MARK_LINES, /* open paths */
  LU_MARK_CIRCLE,
  LU_MARK_HALO, /* a piece's outline, a few pixels larger */
  LU_MARK_FIGURE,
  LU_MARK_SIGN,
  LU_MARK_LABEL,
} LuMarkType;

typedef enum
{
  LU_SIGN_DOT,
  LU_SIGN_CROSS,
  LU_SIGN_UPRIGHT_CROSS,
  LU_SIGN_RING,
  LU_SIGN_SIGHT,
} LuSign;

/* The shape that tells a man from the ordinary ones. A gun with any has a short, thick barrel. */
typedef enum
{
  LU_EMBLEM_NONE,
  LU_EMBLEM_GUNNER,
  LU_EMBLEM_TROOP, /* the first of LU_N_TROOP_EMBLEMS */
} LuEmblem;

#define LU_N_TROOP_EMBLEMS 4

typedef struct
{
  double x, y, width, height;
} LuBox;

static inline gboolean
lu_box_overlaps (const LuBox *a, const LuBox *b)
{
  return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height
         && b->y < a->y + a->height;
}

typedef struct
{
  LuMarkType type;
  LuInk ink;
  LuVec at;
  double radius;
  GPtrArray *paths; /* each an array of LuVec */
  LuKind kind;
  LuHeading facing;
  LuEmblem emblem;
  gboolean dismounted;
  LuSign sign;

  char *text;
  LuVec away;      /* a label stands off from its point this way; zero centres it */
  LuVec half;      /* half the size of what it stands off from, about that point */
  gboolean leads;  /* a line joins it to that, if it has to stand away */
  gboolean inside; /* a place's name lies on the place, and not beside it */
  GArray *ids;     /* the pieces that a label stands for, or NULL */
  LuBox box;       /* in pixels, once the painter has laid it out; empty if it is not shown */
} LuMark;

/* Whether it is a figure, or the shape of a body on a map. */
static inline gboolean
lu_mark_is_troops (const LuMark *self)
{
  return self->type == LU_MARK_FIGURE
         || (self->type == LU_MARK_AREA && self->ink >= LU_INK_RED
             && self->ink <= LU_INK_BLUE_UNARMED);
}

typedef struct LuScene
{
  LuFigures figures;
  GArray *marks;
  const struct LuScene *under; /* laid out already, and kept clear by this one's labels; or NULL */

  /* The types that have the emblems, in the order that their men were put down. Any more share the
   * last. */
  const char *troops[LU_N_TROOP_EMBLEMS];
  gboolean of_map; /* its inches are those of real country */
} LuScene;

LuScene *lu_scene_new (const LuTable *table);
LuScene *lu_scene_new_for_figures (const LuFigures *figures);

/* Its labels are not laid out. */
LuScene *lu_scene_copy (const LuScene *self);
void lu_scene_free (LuScene *self);

/* An empty list of paths, and one more path for it. */
GPtrArray *lu_paths_new (void);
void lu_paths_add (GPtrArray *paths, const LuVec *points, guint n_points);

void lu_scene_add_paths (LuScene *self, LuMarkType type, LuInk ink, GPtrArray *paths);
void lu_scene_add_line (LuScene *self, LuInk ink, const LuVec *points, guint n_points);
void lu_scene_add_box (LuScene *self, LuInk ink, LuVec corner, LuVec opposite);
void lu_scene_add_circle (LuScene *self, LuInk ink, LuVec centre, double radius);
void lu_scene_add_halo (LuScene *self, LuInk ink, const LuPiece *piece);
void lu_scene_add_figure (LuScene *self, const LuPiece *piece);
void lu_scene_add_sign (LuScene *self, LuInk ink, LuSign sign, LuVec at);

/* Takes @text. The mark is good until the next is added. */
LuMark *lu_scene_take_label (LuScene *self, LuInk ink, LuVec at, LuVec away, char *text);

/* Likewise, beside the mirrored pieces of @table whose @ids are given; there is at least one. */
LuMark *lu_scene_take_label_beside (LuScene *self,
                                    LuInk ink,
                                    const LuTable *table,
                                    GArray *ids,
                                    LuVec away,
                                    char *text);

/* The ids under the label at @pixels, or NULL. */
GArray *lu_scene_find_tag (const LuScene *self, LuVec pixels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuScene, lu_scene_free)
