#include "draw/lu-players-scene.h"

#include "draw/lu-field-scene.h"
#include "draw/lu-overlays.h"
#include "draw/lu-rehearsal.h"
#include "draw/lu-traces.h"

static const LuPiece *
find_mirrored (const LuTable *table, const char *name)
{
  const LuPiece *piece = name != NULL ? lu_table_find (table, name) : NULL;

  return piece != NULL && lu_piece_is_mirrored (piece) ? piece : NULL;
}

/* Those of the selection whom the players know of, as they are on the umpire's table. */
static GPtrArray *
list_selected (const LuTable *table, const LuBattle *battle, const LuCue *cue)
{
  GPtrArray *pieces = g_ptr_array_new ();

  for (guint i = 0; cue->selected != NULL && i < cue->selected->len; i++)
    if (find_mirrored (table, cue->selected->pdata[i]) != NULL)
      lu_pieces_add (pieces, lu_table_find (battle->table, cue->selected->pdata[i]));
  return pieces;
}

/* LW-36: an enemy's box that is near shortens the move, and the players must be told so. */
static void
add_selection (LuScene *scene, const LuTable *table, const LuBattle *battle, const LuCue *cue)
{
  g_autoptr (GPtrArray) pieces = list_selected (table, battle, cue);

  if (cue->moves && pieces->len == 1)
    lu_overlay_reach (scene, battle->book, battle->table, pieces->pdata[0]);
  else if (cue->moves && pieces->len > 1)
    lu_overlay_body_circle (scene, battle->book, battle->table, pieces);
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    lu_scene_add_halo (scene, LU_INK_SELECTED, piece);
}

static void
add_gun (LuScene *scene, const LuBook *book, const LuTable *table, const LuPiece *gun)
{
  lu_overlay_gun_zone (scene, book, table, gun);
  if (book->has_bolt (table))
    lu_overlay_ranges (scene, table, gun);
  lu_scene_add_halo (scene, LU_INK_SELECTED, gun);
}

static void
add_crate (LuScene *scene, const LuCrate *crate)
{
  LuVec at = lu_vec_from_point (crate->at);
  LuVec half = { LU_CRATE_SIZE / 2, LU_CRATE_SIZE / 2 };

  lu_scene_add_box (scene, LU_INK_RED + crate->side, lu_vec_sub (at, half), lu_vec_add (at, half));
  lu_scene_take_label (scene, LU_INK_RED_TAG + crate->side, at,
                       lu_vec_from_heading (lu_side_forward (lu_side_other (crate->side))),
                       g_strdup (_ ("Closed box")))
      ->half = half;
}

static void
add_places (LuScene *scene, const LuPublic *seen)
{
  lu_scene_add_pieces (scene, seen->table);
  lu_scene_add_tags (scene, seen->table);
  LU_FOREACH (const LuCrate, crate, seen->crates)
    if (lu_point_exists (crate->at))
      add_crate (scene, crate);
}

/* A label cannot be read off the backs of real men. */
static void
add_real_men (LuScene *scene, const LuTable *table)
{
  guint first = scene->marks->len;

  lu_scene_add_figures (scene, table);
  for (guint i = first; i < scene->marks->len; i++)
    g_array_index (scene->marks, LuMark, i).ink = LU_INK_UNSEEN;
}

static void
add_cross (LuScene *scene, const LuTable *table, const char *name)
{
  const LuPiece *man = lu_table_find (table, name);

  if (man != NULL && lu_point_exists (man->at))
    lu_scene_add_sign (scene, LU_INK_DOOM, LU_SIGN_CROSS, lu_piece_centre (man));
}

static void
add_settlement (LuScene *scene, const LuBook *book, const LuTable *table, GPtrArray *fights)
{
  lu_overlay_fates (scene, table, fights);
  LU_FOREACH_PTR (const LuFight, fight, fights)
    lu_overlay_sum (scene, book, table, fight);
}

LuScene *
lu_players_scene_new (const LuPublic *seen,
                      const LuBattle *battle,
                      const LuCue *cue,
                      gboolean places,
                      double scale)
{
  const LuTable *table = seen->table;
  gboolean in_play = lu_table_is_in_play (table);
  g_autoptr (LuRuling) ending =
      in_play && cue->ending != NULL ? lu_battle_preview (battle, table, cue->ending, NULL) : NULL;
  g_autoptr (LuRuling) combat =
      in_play && cue->combat != NULL ? lu_battle_preview (battle, table, cue->combat, NULL) : NULL;
  LuScene *scene = lu_scene_new (table);

  if (places)
    lu_scene_add_country (scene, table, scale);
  if (ending != NULL)
    {
      lu_overlay_fight_zones (scene, table, ending->fights);
      lu_overlay_traces (scene, ending->traces, FALSE);
    }
  if (combat != NULL)
    lu_overlay_combat (scene, table, combat);
  add_selection (scene, table, battle, cue);
  if (find_mirrored (table, cue->gun) != NULL)
    add_gun (scene, battle->book, table, find_mirrored (table, cue->gun));

  if (places)
    add_places (scene, seen);
  else
    add_real_men (scene, table);
  for (guint i = 0; cue->fallen != NULL && i < cue->fallen->len; i++)
    add_cross (scene, table, cue->fallen->pdata[i]);
  if (combat != NULL)
    lu_overlay_parts (scene, table, combat);
  if (ending != NULL && cue->settling)
    add_settlement (scene, battle->book, table, ending->fights);
  if (in_play && cue->question != NULL && find_mirrored (table, cue->question->piece) != NULL)
    lu_overlay_question (scene, cue->question);
  return scene;
}

/* Where a box shortens the move, the players' table would send men too far. */
static gboolean
is_paced_truly (const LuPublic *seen, const LuBattle *battle, const LuCue *cue)
{
  g_autoptr (GPtrArray) pieces =
      seen->crates->len > 0 ? list_selected (seen->table, battle, cue) : NULL;
  const LuPiece *piece = pieces != NULL && pieces->len > 0 ? pieces->pdata[0] : NULL;

  return piece == NULL
         || battle->book->get_stride (battle->table, piece).allowance
                == battle->book->get_stride (seen->table, lu_table_find (seen->table, piece->name))
                       .allowance;
}

static void
add_rehearsal (LuScene *scene, const LuBattle *battle, const LuTable *table, const char *order)
{
  g_autoptr (LuRehearsal) rehearsal = g_new0 (LuRehearsal, 1);

  rehearsal->ruling = lu_battle_preview (battle, table, order, NULL);
  lu_rehearsal_show_plainly (lu_rehearsal_look_ahead (rehearsal, battle), scene);
}

/* The shot knows its dead by their ids on the umpire's table. */
static void
add_shot (LuScene *scene, const LuTable *table, const LuTable *own, const LuCue *cue)
{
  g_autoptr (GArray) dead = lu_array_new (LuCasualty);

  LU_FOREACH (const LuCasualty, casualty, cue->shot->dead)
    {
      const LuPiece *man = lu_table_find (table, lu_table_get (own, casualty->piece)->name);

      if (man != NULL)
        g_array_append_vals (dead, &(LuCasualty){ man->id, casualty->time }, 1);
    }
  lu_overlay_shot (scene, table, &(LuShot){ cue->shot->path, dead }, cue->shot_time);
}

/* The ruler snaps to a man, and would find those in a box one by one. */
static void
add_ruler (LuScene *scene, const LuPublic *seen, const LuCue *cue)
{
  LuVec ends[2] = { cue->ends[0], cue->ends[1] };
  const LuPiece *pieces[2];

  for (int i = 0; i < 2; i++)
    {
      pieces[i] = find_mirrored (seen->table, cue->end_names[i]);
      LU_FOREACH (const LuCrate, crate, seen->crates)
        if (crate->name == cue->end_names[i] && lu_point_exists (crate->at))
          ends[i] = lu_vec_from_point (crate->at);
    }
  lu_overlay_ruler (scene, seen->table, ends, pieces);
}

LuScene *
lu_players_scene_new_live (const LuPublic *seen, const LuBattle *battle, const LuCue *cue)
{
  LuScene *scene = lu_scene_new (seen->table);

  /* Where the umpire points tells where men stand. */
  if (seen->curtained[LU_SIDE_RED] || seen->curtained[LU_SIDE_BLUE])
    return scene;
  if (cue->order != NULL && is_paced_truly (seen, battle, cue))
    add_rehearsal (scene, battle, seen->table, cue->order);
  if (cue->shot != NULL)
    add_shot (scene, seen->table, battle->table, cue);
  if (cue->measures)
    add_ruler (scene, seen, cue);
  return scene;
}
