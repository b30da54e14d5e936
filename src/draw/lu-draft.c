#include "draw/lu-draft.h"

#include "draw/lu-exercise-scene.h"
#include "draw/lu-rehearsal.h"

static void
draft_feature (LuScene *scene, const LuFeature *feature)
{
  LuForm form = lu_feature_traits[feature->kind].form;
  g_autoptr (GArray) points = lu_array_new (LuVec);
  LuVec first;

  LU_FOREACH (const LuPoint, point, feature->points)
    g_array_append_vals (points, (LuVec[]){ lu_vec_from_point (*point) }, 1);
  first = g_array_index (points, LuVec, 0);
  if (form == LU_FORM_SPOT)
    lu_scene_add_sign (scene, LU_INK_STRING, LU_SIGN_SIGHT, first);
  else if (form == LU_FORM_AREA && points->len == 2)
    lu_scene_add_box (scene, LU_INK_BOX, first, g_array_index (points, LuVec, 1));
  else
    {
      g_array_append_vals (points, &first, form == LU_FORM_AREA);
      lu_scene_add_line (scene, LU_INK_STRING, &g_array_index (points, LuVec, 0), points->len);
    }
}

static void
draft_event (LuScene *scene, const LuTable *table, const LuEvent *event)
{
  const LuPiece *piece = event->piece != NULL ? lu_table_find (table, event->piece) : NULL;

  if (event->type == LU_EVENT_FEATURE)
    draft_feature (scene, &event->feature);
  if (piece == NULL || !lu_piece_is_mirrored (piece))
    return;
  lu_scene_add_halo (scene, LU_INK_SELECTED, piece);
  lu_scene_add_figure (scene, piece);
  if (event->type == LU_EVENT_STATE && event->change.state == LU_STATE_DEAD)
    lu_scene_add_sign (scene, LU_INK_DOOM, LU_SIGN_CROSS, lu_piece_centre (piece));
  if (event->type != LU_EVENT_SHOT)
    return;
  lu_scene_add_line (scene, LU_INK_STRING,
                     (LuVec[]){ lu_piece_centre (piece), lu_vec_from_point (event->at) }, 2);
  lu_scene_add_sign (scene, LU_INK_STRING, LU_SIGN_SIGHT, lu_vec_from_point (event->at));
}

/* As against an order that marks men where they stand. */
static gboolean
shifts_men (const LuRuling *ruling)
{
  LU_FOREACH (const LuEvent, event, ruling->events)
    if (event->piece != NULL)
      return event->type == LU_EVENT_MOVE || event->type == LU_EVENT_PUT
             || event->type == LU_EVENT_PLACE;
  return FALSE;
}

LuScene *
lu_preview_dup_scene (const LuPreview *preview,
                      const LuBattle *battle,
                      const char *order,
                      double scale)
{
  LuScene *scene = preview->ruling != NULL ? lu_scene_new (battle->table) : NULL;
  g_autoptr (LuRehearsal) rehearsal = NULL;

  if (scene == NULL)
    return NULL;
  if (battle->book->staff != NULL)
    lu_overlay_bodies (scene, battle->book, battle->table, preview->ruling, scale);
  if (preview->diced || !shifts_men (preview->ruling))
    {
      LU_FOREACH (const LuEvent, event, preview->ruling->events)
        if (!preview->diced || event->type == LU_EVENT_SHOT)
          draft_event (scene, battle->table, event);
      return scene;
    }
  rehearsal = lu_rehearsal_new (battle, order);
  lu_rehearsal_show (rehearsal, battle, scene);
  return scene;
}
