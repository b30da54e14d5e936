#include "draw/lu-rehearsal.h"

#include "draw/lu-field-scene.h"
#include "draw/lu-overlays.h"
#include "draw/lu-traces.h"

LuRehearsal *
lu_rehearsal_new_brief (const LuBattle *battle, const char *order)
{
  LuRehearsal *self = g_new0 (LuRehearsal, 1);

  self->order = g_strdup (order);
  self->ruling = lu_battle_preview (battle, battle->table, order, NULL);
  return self;
}

LuRehearsal *
lu_rehearsal_look_ahead (LuRehearsal *self, const LuBattle *battle)
{
  if (self->ruling != NULL && lu_table_is_in_play (self->ruling->after))
    self->ending = lu_battle_preview (battle, self->ruling->after, "end", NULL);
  return self;
}

LuRehearsal *
lu_rehearsal_new (const LuBattle *battle, const char *order)
{
  return lu_rehearsal_look_ahead (lu_rehearsal_new_brief (battle, order), battle);
}

void
lu_rehearsal_free (LuRehearsal *self)
{
  g_free (self->order);
  g_clear_pointer (&self->ruling, lu_ruling_free);
  g_clear_pointer (&self->ending, lu_ruling_free);
  g_free (self);
}

static gboolean
has_any (const LuFight *fight, const guint8 *marked)
{
  LU_FOREACH (const LuFighter, fighter, fight->fighters)
    if (marked[fighter->piece])
      return TRUE;
  LU_FOREACH (const guint, id, fight->supports)
    if (marked[*id])
      return TRUE;
  return FALSE;
}

/* The fights that the @shown pieces touch; the men in those are then to be shown too. */
static GPtrArray *
list_fights (const LuRehearsal *self, guint8 *shown)
{
  GPtrArray *fights = g_ptr_array_new ();

  for (guint i = 0; self->ending != NULL && i < self->ending->fights->len; i++)
    if (has_any (self->ending->fights->pdata[i], shown))
      g_ptr_array_add (fights, self->ending->fights->pdata[i]);
  LU_FOREACH_PTR (const LuFight, fight, fights)
    {
      LU_FOREACH (const LuFighter, fighter, fight->fighters)
        shown[fighter->piece] = TRUE;
      LU_FOREACH (const guint, id, fight->supports)
        shown[*id] = TRUE;
    }
  return fights;
}

/* The melees that the @movers would be in, where the book draws them as circles. */
static void
show_circles (const LuRehearsal *self, LuScene *scene, GArray *movers)
{
  for (guint i = 0; self->ending != NULL && i < self->ending->traces->len; i++)
    {
      const LuTrace *trace = &g_array_index (self->ending->traces, LuTrace, i);
      gboolean takes_in = FALSE;

      LU_FOREACH (const guint, id, movers)
        takes_in |= lu_vec_distance (lu_piece_centre (lu_table_get (self->ruling->after, *id)),
                                     g_array_index (trace->points, LuVec, 0))
                    <= trace->radius;
      if (takes_in)
        lu_overlay_trace (scene, trace, TRUE);
    }
}

static void
show_verdict (const LuRuling *ruling, const LuBattle *battle, LuScene *scene, GArray *ids)
{
  LuUnit unit = battle->table->unit;
  g_autofree char *length =
      lu_length_format_beside (ruling->string_length, ruling->string_limit, unit);
  g_autofree char *limit = lu_length_format (ruling->string_limit, unit);
  LuVec right = { 1, 0 };

  if (ruling->faults->len > 0)
    {
      const LuFault *fault = &g_array_index (ruling->faults, LuFault, 0);
      g_autofree char *text = lu_book_describe_fault (battle->book, fault, unit);

      lu_scene_take_label_beside (scene, LU_INK_FAULT_NOTE, ruling->after, ids, right,
                                  g_strdup_printf ("%s: %s", fault->clause, text));
    }
  else if (!lu_piece_is_on_field (lu_table_get (ruling->after, g_array_index (ids, guint, 0))))
    lu_scene_take_label_beside (scene, LU_INK_NOTE, ruling->after, ids, right,
                                g_strdup (_ ("Off the field, over the back line")));
  else if (ruling->string->len > 0)
    /* Translators: how far a move goes and may go, as in "9.5 in of 12 in". */
    lu_scene_take_label_beside (scene, LU_INK_NOTE, ruling->after, ids, right,
                                g_strdup_printf (_ ("%s of %s"), length, limit));
}

/* The ids of the pieces that the order leaves somewhere, which are also marked in @shown. */
static GArray *
list_movers (const LuRuling *ruling, guint8 *shown)
{
  GArray *movers = lu_array_new (guint);

  LU_FOREACH (const LuEvent, event, ruling->events)
    {
      const LuPiece *piece =
          event->piece != NULL ? lu_table_find (ruling->after, event->piece) : NULL;

      if (piece == NULL || !lu_point_exists (piece->at))
        continue;
      shown[piece->id] = TRUE;
      g_array_append_val (movers, piece->id);
    }
  return movers;
}

void
lu_rehearsal_show (const LuRehearsal *self, const LuBattle *battle, LuScene *scene)
{
  const LuRuling *ruling = self->ruling;
  const LuTable *table = ruling != NULL ? ruling->after : NULL;
  g_autofree guint8 *shown = table != NULL ? g_new0 (guint8, table->pieces->len + 1) : NULL;
  g_autoptr (GArray) movers = shown != NULL ? list_movers (ruling, shown) : NULL;
  g_autoptr (GPtrArray) fights = NULL;

  if (movers == NULL || movers->len == 0)
    return;

  fights = list_fights (self, shown);
  lu_overlay_fight_zones (scene, table, fights);
  show_circles (self, scene, movers);
  if (ruling->string->len > 0)
    lu_scene_add_line (scene, ruling->faults->len > 0 ? LU_INK_FAULT : LU_INK_STRING,
                       &g_array_index (ruling->string, LuVec, 0), ruling->string->len);
  LU_FOREACH (const guint, id, ruling->at_fault)
    lu_scene_add_halo (scene, LU_INK_DANGER, lu_table_get (table, *id));
  lu_scene_add_some (scene, table, shown);

  show_verdict (ruling, battle, scene, movers);
  LU_FOREACH_PTR (const LuFight, fight, fights)
    lu_overlay_sum (scene, battle->book, table, fight);
}

void
lu_rehearsal_show_plainly (const LuRehearsal *self, LuScene *scene)
{
  const LuRuling *ruling = self->ruling;
  const LuTable *table = ruling != NULL ? ruling->after : NULL;
  g_autofree guint8 *shown = table != NULL ? g_new0 (guint8, table->pieces->len + 1) : NULL;
  g_autoptr (GArray) movers = shown != NULL ? list_movers (ruling, shown) : NULL;
  g_autoptr (GPtrArray) fights = NULL;

  if (movers == NULL || movers->len == 0)
    return;

  fights = list_fights (self, shown);
  lu_overlay_fight_zones (scene, table, fights);
  show_circles (self, scene, movers);
  LU_FOREACH (const guint, id, movers)
    lu_scene_add_figure (scene, lu_table_get (table, *id));
  if (ruling->string->len == 0)
    return;
  lu_scene_add_line (scene, LU_INK_STRING, &g_array_index (ruling->string, LuVec, 0),
                     ruling->string->len);
  lu_scene_take_label_beside (
      scene, LU_INK_NOTE, table, movers, (LuVec){ 1, 0 },
      lu_length_format_beside (ruling->string_length, ruling->string_limit, table->unit));
}
