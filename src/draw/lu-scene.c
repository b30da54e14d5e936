#include "draw/lu-scene.h"

/* The radius of the ring on a captured gun, in widths of its wheels. */
#define PRIZE_RING 0.7

static void
clear_mark (gpointer data)
{
  LuMark *mark = data;

  g_clear_pointer (&mark->paths, g_ptr_array_unref);
  g_clear_pointer (&mark->ids, g_array_unref);
  g_free (mark->text);
}

/* Its place among the scene's types, or else the first that is free. */
static guint
find_troop (const LuScene *self, const char *troop)
{
  guint i = 0;

  while (i + 1 < LU_N_TROOP_EMBLEMS && self->troops[i] != NULL && self->troops[i] != troop)
    i++;
  return i;
}

LuScene *
lu_scene_new_for_figures (const LuFigures *figures)
{
  LuScene *self = g_new (LuScene, 1);

  *self = (LuScene){ *figures, lu_array_new_clearing (sizeof (LuMark), clear_mark) };
  return self;
}

LuScene *
lu_scene_new (const LuTable *table)
{
  LuScene *self = lu_scene_new_for_figures (&table->figures);

  self->of_map = lu_unit_is_of_map (table->unit);
  LU_FOREACH (const LuPiece, man, table->pieces)
    if (man->troop != NULL && !lu_piece_is_gun (man))
      self->troops[find_troop (self, man->troop)] = man->troop;
  return self;
}

LuScene *
lu_scene_copy (const LuScene *self)
{
  LuScene *copy = lu_scene_new_for_figures (&self->figures);

  memcpy (copy->troops, self->troops, sizeof copy->troops);
  copy->of_map = self->of_map;
  g_array_append_vals (copy->marks, self->marks->data, self->marks->len);
  LU_FOREACH (LuMark, mark, copy->marks)
    {
      mark->paths = mark->paths != NULL ? g_ptr_array_ref (mark->paths) : NULL;
      mark->ids = NULL;
      mark->text = g_strdup (mark->text);
      mark->box = (LuBox){ 0 };
    }
  return copy;
}

void
lu_scene_free (LuScene *self)
{
  g_array_unref (self->marks);
  g_free (self);
}

static LuMark *
add (LuScene *self, const LuMark *mark)
{
  g_array_append_vals (self->marks, mark, 1);
  return &g_array_index (self->marks, LuMark, self->marks->len - 1);
}

GPtrArray *
lu_paths_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
}

void
lu_paths_add (GPtrArray *paths, const LuVec *points, guint n_points)
{
  g_ptr_array_add (paths, g_array_append_vals (lu_array_new (LuVec), points, n_points));
}

void
lu_scene_add_paths (LuScene *self, LuMarkType type, LuInk ink, GPtrArray *paths)
{
  add (self, &(LuMark){ type, ink, .paths = g_ptr_array_ref (paths) });
}

static void
add_path (LuScene *self, LuMarkType type, LuInk ink, const LuVec *points, guint n_points)
{
  g_autoptr (GPtrArray) paths = lu_paths_new ();

  lu_paths_add (paths, points, n_points);
  lu_scene_add_paths (self, type, ink, paths);
}

void
lu_scene_add_line (LuScene *self, LuInk ink, const LuVec *points, guint n_points)
{
  add_path (self, LU_MARK_LINES, ink, points, n_points);
}

void
lu_scene_add_box (LuScene *self, LuInk ink, LuVec corner, LuVec opposite)
{
  LuVec corners[] = { corner, { opposite.x, corner.y }, opposite, { corner.x, opposite.y } };

  add_path (self, LU_MARK_AREA, ink, corners, G_N_ELEMENTS (corners));
}

void
lu_scene_add_circle (LuScene *self, LuInk ink, LuVec centre, double radius)
{
  add (self, &(LuMark){ LU_MARK_CIRCLE, ink, centre, radius });
}

void
lu_scene_add_halo (LuScene *self, LuInk ink, const LuPiece *piece)
{
  add (self, &(LuMark){ LU_MARK_HALO, ink, lu_piece_centre (piece), .kind = piece->kind,
                        .facing = piece->facing });
}

static LuEmblem
choose_emblem (const LuScene *self, const LuPiece *piece)
{
  if (piece->serves != NULL)
    return LU_EMBLEM_GUNNER;
  return piece->troop != NULL ? LU_EMBLEM_TROOP + find_troop (self, piece->troop) : LU_EMBLEM_NONE;
}

void
lu_scene_add_figure (LuScene *self, const LuPiece *piece)
{
  gboolean pale = piece->state == LU_STATE_FREED || piece->state == LU_STATE_PRISONER
                  || piece->stale || (piece->state == LU_STATE_DEAD && lu_piece_is_gun (piece));
  LuInk ink = (pale ? LU_INK_RED_UNARMED : LU_INK_RED) + piece->side;

  add (self, &(LuMark){ LU_MARK_FIGURE, ink, lu_piece_centre (piece), .kind = piece->kind,
                        .facing = piece->facing, choose_emblem (self, piece), piece->dismounted });
  if (piece->state == LU_STATE_PRISONER)
    lu_scene_add_sign (self, LU_INK_DOOM, LU_SIGN_RING, lu_piece_centre (piece));
  if (piece->prize)
    lu_scene_add_circle (self, LU_INK_DOOM, lu_piece_centre (piece),
                         PRIZE_RING * self->figures.wheels_width);
}

void
lu_scene_add_sign (LuScene *self, LuInk ink, LuSign sign, LuVec at)
{
  add (self, &(LuMark){ LU_MARK_SIGN, ink, at, .sign = sign });
}

LuMark *
lu_scene_take_label (LuScene *self, LuInk ink, LuVec at, LuVec away, char *text)
{
  LuMark *mark = add (self, &(LuMark){ LU_MARK_LABEL, ink, at, .away = away });

  mark->text = text;
  return mark;
}

LuMark *
lu_scene_take_label_beside (LuScene *self,
                            LuInk ink,
                            const LuTable *table,
                            GArray *ids,
                            LuVec away,
                            char *text)
{
  LuVec low = { HUGE_VAL, HUGE_VAL };
  LuVec high = { -HUGE_VAL, -HUGE_VAL };
  LuMark *mark;

  LU_FOREACH (const guint, id, ids)
    {
      LuOutline outline = lu_piece_outline (lu_table_get (table, *id), &table->figures);

      for (const LuShape *part = outline.parts; part < outline.parts + outline.n_parts; part++)
        for (const LuVec *corner = part->corners; corner < part->corners + part->n_corners;
             corner++)
          {
            low = (LuVec){ MIN (low.x, corner->x - part->radius),
                           MIN (low.y, corner->y - part->radius) };
            high = (LuVec){ MAX (high.x, corner->x + part->radius),
                            MAX (high.y, corner->y + part->radius) };
          }
    }
  mark = lu_scene_take_label (self, ink, lu_vec_mix (low, high, 0.5), away, text);
  mark->half = lu_vec_sub (high, mark->at);
  mark->leads = TRUE;
  return mark;
}

GArray *
lu_scene_find_tag (const LuScene *self, LuVec pixels)
{
  LU_FOREACH (const LuMark, mark, self->marks)
    if (mark->ids != NULL && pixels.x >= mark->box.x && pixels.x < mark->box.x + mark->box.width
        && pixels.y >= mark->box.y && pixels.y < mark->box.y + mark->box.height)
      return mark->ids;
  return NULL;
}
