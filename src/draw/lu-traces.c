#include "draw/lu-traces.h"

#define N_ROLES (LU_ROLE_ENGAGED + 1)

static const LuInk edges[] = {
  [LU_TRACE_RANGE] = LU_INK_RING,     [LU_TRACE_MELEE] = LU_INK_MELEE,
  [LU_TRACE_PATTERN] = LU_INK_STRING, [LU_TRACE_SPENT] = LU_INK_ROLL,
  [LU_TRACE_LINE] = LU_INK_BOUNCE,
};

static void
add_outline (LuScene *scene, const LuTrace *trace)
{
  g_autoptr (GPtrArray) paths = lu_paths_new ();
  g_autoptr (GArray) closed = g_array_copy (trace->points);

  lu_paths_add (paths, &g_array_index (trace->points, LuVec, 0), trace->points->len);
  if (trace->kind == LU_TRACE_PATTERN)
    lu_scene_add_paths (scene, LU_MARK_AREA, LU_INK_SOME_DANGER, paths);
  if (trace->kind != LU_TRACE_LINE)
    g_array_append_vals (closed, trace->points->data, 1);
  lu_scene_add_line (scene, edges[trace->kind], &g_array_index (closed, LuVec, 0), closed->len);
}

/* A circle's is to the side, where the lines of fire seldom run; a section's is at its far end. */
static void
add_label (LuScene *scene, const LuTrace *trace)
{
  const LuVec *points = &g_array_index (trace->points, LuVec, 0);
  LuVec away = { points[0].x > trace->radius ? -1 : 1, 0 };
  LuVec at = lu_vec_step (points[0], away, trace->radius);

  if (trace->radius == 0 && trace->points->len == 2)
    {
      away = lu_vec_right (lu_vec_sub (points[1], points[0]));
      at = lu_vec_mix (points[0], points[1], 0.5);
    }
  else if (trace->radius == 0)
    {
      away = lu_vec_sub (points[1], points[0]);
      at = points[2];
    }
  lu_scene_take_label (scene, LU_INK_RING_TEXT, at, away, g_strdup (trace->label));
}

void
lu_overlay_trace (LuScene *scene, const LuTrace *trace, gboolean labelled)
{
  LuVec first = g_array_index (trace->points, LuVec, 0);

  if (trace->radius > 0 && trace->kind == LU_TRACE_PATTERN)
    lu_scene_add_circle (scene, LU_INK_SOME_DANGER, first, trace->radius);
  if (trace->radius > 0)
    lu_scene_add_circle (scene, edges[trace->kind], first, trace->radius);
  else if (trace->points->len > 1)
    add_outline (scene, trace);
  else
    return;
  if (labelled && trace->label != NULL)
    add_label (scene, trace);
}

void
lu_overlay_traces (LuScene *scene, GArray *traces, gboolean labelled)
{
  LU_FOREACH (const LuTrace, trace, traces)
    lu_overlay_trace (scene, trace, labelled);
}

void
lu_overlay_combat (LuScene *scene, const LuTable *table, const LuRuling *ruling)
{
  if (ruling->secret)
    return;
  lu_overlay_traces (scene, ruling->traces, TRUE);
  LU_FOREACH (const LuPart, part, ruling->parts)
    if (part->role == LU_ROLE_FIRES || part->role == LU_ROLE_EXPOSED)
      lu_scene_add_halo (scene, part->role == LU_ROLE_FIRES ? LU_INK_SUPPORT : LU_INK_FIGHTER,
                         lu_table_get (table, part->piece));
}

static char *
dup_count (LuRole role, guint count)
{
  switch (role)
    {
    case LU_ROLE_FIRES:
      return g_strdup_printf (ngettext ("%u fires", "%u fire", count), count);
    case LU_ROLE_EXPOSED:
      return g_strdup_printf (ngettext ("%u can be hit", "%u can be hit", count), count);
    case LU_ROLE_FAR:
      return g_strdup_printf (ngettext ("%u out of range", "%u out of range", count), count);
    case LU_ROLE_HIDDEN:
      return g_strdup_printf (ngettext ("%u hidden", "%u hidden", count), count);
    case LU_ROLE_MASKED:
      return g_strdup_printf (ngettext ("%u behind others", "%u behind others", count), count);
    default:
      return g_strdup_printf (ngettext ("%u in a melee", "%u in a melee", count), count);
    }
}

/* Where all of a side can be hit, their halos say enough. */
static void
add_counts (LuScene *scene, const LuTable *table, GArray *parts, LuSide side)
{
  g_autoptr (GArray) ids = lu_array_new (guint);
  g_autoptr (GString) text = g_string_new (NULL);
  guint counts[N_ROLES] = { 0 };

  LU_FOREACH (const LuPart, part, parts)
    if (lu_table_get (table, part->piece)->side == side)
      {
        counts[part->role]++;
        g_array_append_val (ids, part->piece);
      }
  if (counts[LU_ROLE_EXPOSED] == ids->len)
    return;
  for (LuRole role = 0; role < N_ROLES; role++)
    if (counts[role] > 0)
      {
        g_autofree char *line = dup_count (role, counts[role]);

        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
      }
  lu_scene_take_label_beside (scene, LU_INK_RING_TEXT, table, ids, (LuVec){ 1, 0 },
                              g_strdup (text->str));
}

void
lu_overlay_parts (LuScene *scene, const LuTable *table, const LuRuling *ruling)
{
  if (ruling->secret)
    return;
  LU_FOREACH (const LuPart, part, ruling->parts)
    {
      const LuPiece *man = lu_table_get (table, part->piece);

      if (part->role == LU_ROLE_HIDDEN)
        lu_scene_add_sign (scene, LU_INK_TAKEN, LU_SIGN_RING, lu_piece_centre (man));
      else if (!ruling->rolled && man->state != lu_table_get (ruling->after, man->id)->state)
        lu_scene_add_sign (scene, LU_INK_DOOM, LU_SIGN_CROSS, lu_piece_centre (man));
    }
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    add_counts (scene, table, ruling->parts, side);
}

void
lu_overlay_movers (LuScene *scene, const LuTable *table, const LuRuling *ruling)
{
  LU_FOREACH (const LuPiece, piece, table->pieces)
    {
      LuPiece ghost = *lu_table_get (ruling->after, piece->id);

      if (!lu_piece_is_mirrored (piece) || !lu_piece_is_mirrored (&ghost)
          || lu_point_equal (piece->at, ghost.at))
        continue;
      lu_scene_add_line (scene, LU_INK_ROLL,
                         (LuVec[]){ lu_piece_centre (piece), lu_piece_centre (&ghost) }, 2);
      lu_scene_add_halo (scene, LU_INK_SELECTED, &ghost);
      lu_scene_add_figure (scene, &ghost);
    }
}
