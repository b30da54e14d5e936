/* What the floor and the screen share: the drawing of a step, and taking it. */
#include "app/solo/lu-general-tool-private.h"

#include "draw/lu-overlays.h"
#include "draw/lu-rehearsal.h"
#include "opponent/lu-solo.h"

/* Ghosts that are to be copied onto a floor are shown at so many pixels to the inch, and with so
 * many inches round them. */
#define GHOST_SCALE 6.0
#define GHOST_MARGIN 9.0

G_DEFINE_FINAL_TYPE (LuGeneralTool, lu_general_tool, LU_TYPE_TOOL)

static gboolean
is_on_screen (LuGeneralTool *self)
{
  return lu_solo_is_on_screen (lu_tool_get_table (self));
}

const LuDirective *
lu_general_tool_get_step (LuGeneralTool *self)
{
  return lu_adjutant_get_step (self->adjutant);
}

static const LuShot *
get_shot (LuGeneralTool *self)
{
  const LuOutcome *outcome = lu_session_get_outcome (lu_tool_get_session (self));

  return self->flies && outcome != NULL && outcome->ruling != NULL ? outcome->ruling->shot : NULL;
}

void
lu_general_tool_land (LuGeneralTool *self)
{
  lu_flight_stop (&self->flight);
  self->flies = FALSE;
  lu_adjutant_set_held (self->adjutant, FALSE);
}

/* Beside a floor the crosses stay until the player has taken those men up. */
static void
on_landed (gpointer self)
{
  if (is_on_screen (self) || get_shot (self) == NULL || get_shot (self)->dead->len == 0)
    lu_general_tool_land (self);
  lu_tool_changed (self);
}

/* Beside a floor the questions are put to the player, and the end of the move is looked over. */
void
lu_general_tool_take_step (LuGeneralTool *self, gboolean watched)
{
  const LuDirective *step = lu_general_tool_get_step (self);
  gboolean flies = watched && step->kind == LU_DIRECTIVE_FIRE;
  g_autofree char *order =
      g_strdup (step->open_order != NULL && !is_on_screen (self) ? step->open_order : step->order);

  if (step->kind == LU_DIRECTIVE_END && !is_on_screen (self))
    {
      lu_session_end_move (lu_tool_get_session (self));
      return;
    }
  lu_adjutant_set_held (self->adjutant, flies);
  if (flies)
    self->flies =
        lu_flight_fire (&self->flight, LU_TOOL (self), lu_session_relay, order, on_landed);
  else
    lu_session_relay (lu_tool_get_session (self), order);
  if (!self->flies)
    lu_general_tool_land (self);
  lu_tool_changed (self);
}

/* The fights that the step would settle, or NULL. */
static GPtrArray *
get_fights (LuGeneralTool *self)
{
  const LuDirective *step = lu_general_tool_get_step (self);
  const LuRuling *forecast = lu_session_get_forecast (lu_tool_get_session (self));

  return step != NULL && step->kind == LU_DIRECTIVE_END && forecast != NULL ? forecast->fights
                                                                            : NULL;
}

static void
close_in_on_ghosts (LuGeneralTool *self, LuView *view, const LuDirective *step)
{
  g_autoptr (GPtrArray) pieces = lu_names_resolve (step->pieces, lu_tool_get_table (self));
  LuVec margin = { GHOST_MARGIN, GHOST_MARGIN };
  LuVec low = step->points[0];
  LuVec high = low;

  for (guint i = 0; i <= pieces->len; i++)
    {
      LuVec at = i < pieces->len ? lu_piece_centre (pieces->pdata[i]) : step->points[1];

      low = (LuVec){ MIN (low.x, at.x), MIN (low.y, at.y) };
      high = (LuVec){ MAX (high.x, at.x), MAX (high.y, at.y) };
    }
  lu_view_close_in (view, lu_vec_sub (low, margin), lu_vec_add (high, margin), GHOST_SCALE);
}

/* A bolt may fell men anywhere, so a shot has the wider view. */
static void
frame_step (LuGeneralTool *self)
{
  const LuDirective *step = lu_general_tool_get_step (self);
  LuCanvas *canvas = lu_tool_get_canvas (self);
  gboolean has_ghosts = step != NULL && step->n_points > 0 && !is_on_screen (self);
  LuView view = *lu_canvas_get_view (canvas);

  if (step == NULL || self->pace == LU_PACE_SKIPPING || view.width < 1)
    return;
  if (has_ghosts && view.scale <= GHOST_SCALE)
    close_in_on_ghosts (self, &view, step);
  else if (get_fights (self) == NULL
           || !lu_view_close_in_on_fights (&view, lu_tool_get_table (self), get_fights (self)))
    {
      lu_canvas_draw_back (canvas);
      return;
    }
  lu_canvas_close_in (canvas, &view);
}

static void
on_step_changed (LuGeneralTool *self)
{
  g_ptr_array_set_size (self->fallen, 0);
  lu_general_tool_keep_pace (self);
  frame_step (self);
  lu_tool_changed (self);
}

static void
refresh (LuTool *tool)
{
  LuGeneralTool *self = LU_GENERAL_TOOL (tool);

  if (self->flies && get_shot (self) == NULL)
    lu_general_tool_land (self);
  if (lu_adjutant_is_due (self->adjutant))
    return;
  lu_canvas_draw_back (lu_tool_get_canvas (self));
  lu_tool_leave (tool);
}

static void
cancel (LuTool *tool)
{
  LuGeneralTool *self = LU_GENERAL_TOOL (tool);

  self->pace = LU_PACE_PAUSED;
  on_step_changed (self);
}

static void
draw_under (LuTool *tool, LuScene *scene)
{
  const LuDirective *step = lu_general_tool_get_step (LU_GENERAL_TOOL (tool));
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GPtrArray) actors = NULL;

  if (step != NULL)
    lu_directive_list_actors (step, names);
  actors = lu_names_resolve (names, lu_tool_get_table (tool));
  LU_FOREACH_PTR (const LuPiece, piece, actors)
    if (!piece->boxed)
      lu_scene_add_halo (scene, LU_INK_SELECTED, piece);
}

static void
draw_aim (LuGeneralTool *self, LuScene *scene, const LuDirective *step)
{
  const LuTable *table = lu_tool_get_table (self);
  g_autoptr (GPtrArray) fallen = lu_names_resolve (self->fallen, table);

  lu_scene_add_line (scene, LU_INK_STRING,
                     (LuVec[]){ lu_piece_centre (lu_table_find (table, step->gun)), step->aim }, 2);
  lu_scene_add_sign (scene, LU_INK_FAULT, LU_SIGN_SIGHT, step->aim);
  LU_FOREACH_PTR (const LuPiece, man, fallen)
    {
      lu_scene_add_halo (scene, LU_INK_SELECTED, man);
      lu_scene_add_sign (scene, LU_INK_DOOM, LU_SIGN_CROSS, lu_piece_centre (man));
    }
}

/* The halo tells him from the men who are really there. */
static void
draw_ghost (LuScene *scene, const LuTable *table, const LuPiece *ghost)
{
  const LuPiece *man = lu_table_get (table, ghost->id);

  if (lu_piece_is_mirrored (man))
    lu_scene_add_line (scene, LU_INK_ROLL,
                       (LuVec[]){ lu_piece_centre (man), lu_piece_centre (ghost) }, 2);
  lu_scene_add_halo (scene, LU_INK_SUPPORT, ghost);
}

static void
draw_ghosts (LuGeneralTool *self, LuScene *scene, const LuDirective *step)
{
  const LuBattle *battle = lu_tool_get_battle (self);
  g_autoptr (LuRehearsal) rehearsal = lu_rehearsal_new (battle, step->order);
  g_autoptr (GPtrArray) ghosts = NULL;

  if (rehearsal->ruling == NULL)
    return;
  ghosts = lu_names_resolve (step->pieces, rehearsal->ruling->after);
  LU_FOREACH_PTR (const LuPiece, ghost, ghosts)
    if (!ghost->boxed)
      draw_ghost (scene, battle->table, ghost);
  lu_rehearsal_show (rehearsal, battle, scene);
  for (guint i = 0; i < MIN (step->n_points, G_N_ELEMENTS (step->points)) && !is_on_screen (self);
       i++)
    lu_scene_add_sign (scene, LU_INK_FAULT, LU_SIGN_SIGHT, step->points[i]);
}

static void
draw_over (LuTool *tool, LuScene *scene)
{
  LuGeneralTool *self = LU_GENERAL_TOOL (tool);
  const LuDirective *step = lu_general_tool_get_step (self);

  if (get_fights (self) != NULL)
    lu_overlay_fates (scene, lu_tool_get_table (self), get_fights (self));
  else if (step != NULL && step->kind == LU_DIRECTIVE_FIRE)
    draw_aim (self, scene, step);
  else if (step != NULL && step->kind < LU_DIRECTIVE_END)
    draw_ghosts (self, scene, step);
}

static void
draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer)
{
  LuGeneralTool *self = LU_GENERAL_TOOL (tool);
  const LuDirective *step = lu_general_tool_get_step (self);

  if (get_shot (self) != NULL)
    lu_flight_draw (&self->flight, scene, get_shot (self));
  else if (step != NULL && step->kind == LU_DIRECTIVE_FIRE && !is_on_screen (self)
           && pointer != NULL && pointer->piece != NULL)
    lu_scene_add_sign (scene, LU_INK_TAKEN, LU_SIGN_RING, lu_piece_centre (pointer->piece));
}

/* A projector then throws the ghosts onto the floor itself. */
static void
give_cue (LuTool *tool, LuCue *cue)
{
  LuGeneralTool *self = LU_GENERAL_TOOL (tool);
  const LuDirective *step = lu_general_tool_get_step (self);

  cue->shot = get_shot (self);
  cue->shot_time = cue->shot != NULL ? lu_flight_get_time (&self->flight, cue->shot) : 0;
  if (step == NULL)
    return;
  cue->selected = step->pieces;
  cue->fallen = self->fallen;
  cue->gun = step->kind == LU_DIRECTIVE_FIRE ? step->gun : NULL;
  cue->order = step->kind == LU_DIRECTIVE_MOVE ? step->order : NULL;
}

static void
carry_on (LuTool *tool)
{
  LuSession *session = lu_tool_get_session (tool);

  (lu_session_is_opening (session) ? lu_session_open : lu_session_end_move) (session);
}

static char *
describe (LuTool *tool, GArray *offers)
{
  LuGeneralTool *self = LU_GENERAL_TOOL (tool);

  if (lu_adjutant_get_failure (self->adjutant) == NULL)
    return is_on_screen (self) ? lu_general_tool_describe_screen (self, offers)
                               : lu_general_tool_describe_floor (self, offers);
  lu_offers_add (offers, &(LuOffer){ _ ("End Its Turn"), GDK_KEY_Return, carry_on });
  return g_strdup (_ ("The computer can go no further in this turn."));
}

/* After an undo he waits, or he would at once do it all again. */
LuTool *
lu_general_tool_new (LuCanvas *canvas, LuAdjutant *adjutant)
{
  LuGeneralTool *self = lu_tool_new (LU_TYPE_GENERAL_TOOL, canvas);
  const LuBattle *battle = lu_tool_get_battle (self);

  self->adjutant = g_object_ref (adjutant);
  if (lu_battle_can_redo (battle) && battle->table->move > 0)
    self->pace = LU_PACE_PAUSED;
  g_signal_connect_swapped (adjutant, "changed", G_CALLBACK (on_step_changed), self);
  lu_general_tool_keep_pace (self);
  frame_step (self);
  return LU_TOOL (self);
}

static void
lu_general_tool_dispose (GObject *object)
{
  LuGeneralTool *self = LU_GENERAL_TOOL (object);

  g_signal_handlers_disconnect_by_data (self->adjutant, self);
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->flies)
    lu_general_tool_land (self);
  G_OBJECT_CLASS (lu_general_tool_parent_class)->dispose (object);
}

static void
lu_general_tool_finalize (GObject *object)
{
  LuGeneralTool *self = LU_GENERAL_TOOL (object);

  g_object_unref (self->adjutant);
  g_ptr_array_unref (self->fallen);
  g_free (self->read);
  G_OBJECT_CLASS (lu_general_tool_parent_class)->finalize (object);
}

static void
lu_general_tool_class_init (LuGeneralToolClass *klass)
{
  LuToolClass *tool_class = LU_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lu_general_tool_dispose;
  G_OBJECT_CLASS (klass)->finalize = lu_general_tool_finalize;
  tool_class->click = lu_general_tool_click;
  tool_class->cancel = cancel;
  tool_class->refresh = refresh;
  tool_class->draw_under = draw_under;
  tool_class->draw_over = draw_over;
  tool_class->draw_live = draw_live;
  tool_class->cue = give_cue;
  tool_class->describe = describe;
}

static void
lu_general_tool_init (LuGeneralTool *self)
{
  self->fallen = g_ptr_array_new ();
}
