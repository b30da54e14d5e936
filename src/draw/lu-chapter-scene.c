#include "draw/lu-chapter-scene.h"

#include "draw/lu-field-scene.h"

/* Inches. Men share an arrow if they began and ended this near its ends. */
#define ARROW_GAP 9.0
#define MELEE_RADIUS 6.0

/* Pixels. */
#define LEAST_ARROW 14.0
#define MOST_SHAFT 7.0
#define VOLLEY_GAP 3.5
#define VOLLEY_BARB 6.0

typedef struct
{
  LuVec from, to;
  LuSide side;
  gboolean retreats;
  int count;
} Arrow;

static GArray *
list_arrows (const LuChapter *chapter)
{
  GArray *arrows = lu_array_new (Arrow);

  LU_FOREACH (const LuTrack, track, chapter->tracks)
    {
      Arrow own = { track->from, track->to, track->side, track->retreats, 1 };
      Arrow *shared = NULL;

      LU_FOREACH (Arrow, arrow, arrows)
        if (shared == NULL && arrow->side == own.side && arrow->retreats == own.retreats
            && lu_vec_distance (arrow->from, own.from) < ARROW_GAP
            && lu_vec_distance (arrow->to, own.to) < ARROW_GAP)
          shared = arrow;
      if (shared == NULL)
        {
          g_array_append_val (arrows, own);
          continue;
        }
      shared->count++;
      shared->from = lu_vec_mix (shared->from, own.from, 1.0 / shared->count);
      shared->to = lu_vec_mix (shared->to, own.to, 1.0 / shared->count);
    }
  return arrows;
}

/* It stops short of the men, and is the broader the more they are. */
static void
add_arrow (LuScene *self, const Arrow *arrow, double scale)
{
  g_autoptr (GPtrArray) paths = lu_paths_new ();
  LuVec along = lu_vec_unit (lu_vec_sub (arrow->to, arrow->from));
  LuVec across = lu_vec_right (along);
  double length = lu_vec_distance (arrow->from, arrow->to) - 2 * self->figures.infantry_width;
  double shaft = MIN (1 + sqrt (arrow->count), MOST_SHAFT) / scale;
  double barb = shaft + 4 / scale;
  LuVec tip = lu_vec_step (arrow->from, along, length);
  LuVec neck = lu_vec_step (tip, along, -MIN (1.6 * barb, 0.6 * length));

  if (length * scale < LEAST_ARROW)
    return;
  lu_paths_add (paths,
                (LuVec[]){ lu_vec_step (arrow->from, across, shaft / 3),
                           lu_vec_step (neck, across, shaft), lu_vec_step (neck, across, barb), tip,
                           lu_vec_step (neck, across, -barb), lu_vec_step (neck, across, -shaft),
                           lu_vec_step (arrow->from, across, -shaft / 3) },
                7);
  lu_scene_add_paths (self, LU_MARK_AREA,
                      (arrow->retreats ? LU_INK_RED_RETREAT : LU_INK_RED_ARROW) + arrow->side,
                      paths);
}

static void
add_melee (LuScene *self, const LuEvent *melee)
{
  LuVec at = lu_vec_from_point (melee->at);

  lu_scene_add_circle (self, LU_INK_MELEE, at, MELEE_RADIUS);
  lu_scene_take_label (self, LU_INK_NOTE, at, (LuVec){ 1, 0 },
                       g_strdup_printf (_ ("Melee, %d against %d"), melee->melee.men[LU_SIDE_RED],
                                        melee->melee.men[LU_SIDE_BLUE]))
      ->half = (LuVec){ MELEE_RADIUS, MELEE_RADIUS };
}

/* Three fine lines and a head. It keeps to its right, and so clear of the volley that answers it.
 */
static void
add_volley (LuScene *self, const LuReckoning *sum, double scale)
{
  g_autoptr (GPtrArray) lines = lu_paths_new ();
  LuVec from = lu_vec_from_point (sum->from);
  LuVec at = lu_vec_from_point (sum->at);
  LuVec along = lu_vec_unit (lu_vec_sub (at, from));
  LuVec right = lu_vec_right (along);
  double gap = VOLLEY_GAP / scale;
  double barb = VOLLEY_BARB / scale;
  LuVec start = lu_vec_step (lu_vec_mix (from, at, 0.12), right, 2.5 * gap);
  LuVec tip = lu_vec_step (lu_vec_mix (from, at, 0.85), right, 2.5 * gap);
  LuVec neck = lu_vec_step (tip, along, -barb);

  lu_paths_add (lines, (LuVec[]){ start, tip }, 2);
  lu_paths_add (
      lines, (LuVec[]){ lu_vec_step (neck, right, gap), tip, lu_vec_step (neck, right, -gap) }, 3);
  for (int hand = -1; hand <= 1; hand += 2)
    lu_paths_add (lines,
                  (LuVec[]){ lu_vec_step (start, right, hand * gap),
                             lu_vec_step (lu_vec_mix (start, tip, 0.55), right, hand * gap) },
                  2);
  lu_scene_add_paths (self, LU_MARK_LINES, LU_INK_RED_VOLLEY + sum->side, lines);
}

/* A circle that nothing was fired at is a melee's. A gun's line is drawn with its firing. */
static void
add_clash (LuScene *self, const LuChapter *chapter, const LuReckoning *sum, double scale)
{
  const LuPiece *actor = sum->subject != NULL ? lu_table_find (chapter->table, sum->subject) : NULL;

  if (!lu_point_exists (sum->at))
    return;
  if (sum->radius > 0)
    lu_scene_add_circle (self, lu_point_exists (sum->from) ? LU_INK_SHOT : LU_INK_MELEE,
                         lu_vec_from_point (sum->at), lu_inches (sum->radius));
  else if (lu_point_exists (sum->from) && (actor == NULL || !lu_piece_is_gun (actor)))
    add_volley (self, sum, scale);
}

void
lu_scene_add_chapter (LuScene *self, const LuChapter *chapter, double scale)
{
  g_autoptr (GArray) arrows = list_arrows (chapter);

  LU_FOREACH (const Arrow, arrow, arrows)
    add_arrow (self, arrow, scale);
  LU_FOREACH (const LuFiring, firing, chapter->firings)
    if (firing->mirrored)
      lu_scene_add_line (self, LU_INK_SHOT, (LuVec[]){ firing->from, firing->at }, 2);
  LU_FOREACH (const LuClash, clash, chapter->clashes)
    add_clash (self, chapter, &clash->sum, scale);
  lu_scene_add_figures (self, chapter->table);

  LU_FOREACH (const guint, id, chapter->fallen)
    {
      const LuPiece *man = lu_table_get (chapter->table, *id);

      if (man->state == LU_STATE_DEAD && lu_point_exists (man->at) && !lu_piece_is_gun (man))
        lu_scene_add_sign (self, LU_INK_DOOM, LU_SIGN_CROSS, lu_piece_centre (man));
    }
  LU_FOREACH (const LuEvent, event, chapter->events)
    if (event->type == LU_EVENT_MELEE && lu_point_exists (event->at))
      add_melee (self, event);
  lu_scene_add_tags (self, chapter->table);
}
