#include "app/gunnery/lu-gun-tool.h"

#include "app/field/lu-canvas.h"
#include "app/floor/lu-select-tool.h"
#include "app/gunnery/lu-flight.h"
#include "base/lu-text.h"
#include "draw/lu-gunnery-scene.h"
#include "draw/lu-overlays.h"
#include "opponent/lu-solo.h"
#include "orders/lu-phrase.h"

struct _LuGunTool
{
  LuTool parent_instance;

  const char *name;
  LuSighting *sighting;

  gboolean laid;
  LuVec target;
  GPtrArray *fallen; /* names */

  LuFlight flight;
  gboolean shows_shot; /* the simulated one, until the pointer moves on */
};

G_DEFINE_FINAL_TYPE (LuGunTool, lu_gun_tool, LU_TYPE_TOOL)

static const LuPiece *
get_gun (LuGunTool *self)
{
  return lu_table_find (lu_tool_get_table (self), self->name);
}

static LuGunStatus
get_status (LuGunTool *self)
{
  return lu_tool_get_battle (self)->book->get_gun_status (lu_tool_get_table (self), get_gun (self));
}

LuSighting *
lu_gun_tool_get_sighting (LuGunTool *self)
{
  return self->sighting;
}

static const LuShot *
get_simulated_shot (LuGunTool *self)
{
  const LuOutcome *outcome = lu_session_get_outcome (lu_tool_get_session (self));

  return self->shows_shot && outcome != NULL && outcome->ruling != NULL ? outcome->ruling->shot
                                                                        : NULL;
}

static void
land (LuGunTool *self)
{
  lu_flight_stop (&self->flight);
  self->shows_shot = FALSE;
}

static void
unlay (LuGunTool *self)
{
  self->laid = FALSE;
  g_ptr_array_set_size (self->fallen, 0);
}

static void
fire (LuGunTool *self, gboolean simulated)
{
  const LuTable *table = lu_tool_get_table (self);
  g_autoptr (GString) order = g_string_new ("fire");
  g_autoptr (GPtrArray) fallen = lu_names_resolve (self->fallen, table);
  LuAim aim = lu_sighting_lay (self->sighting, self->target)->aim;
  g_autofree char *elevation = lu_real_to_string (aim.elevation);

  lu_phrase_add_name (order, self->name);
  lu_phrase_add_word (order, "at");
  lu_phrase_add_point (order, table, self->target);
  if (aim.by_hand)
    g_string_append_printf (order, " elevation %s", elevation);
  if (!simulated)
    {
      lu_phrase_add_word (order, "fell");
      lu_phrase_add_who (order, table, fallen);
    }
  unlay (self);
  if (simulated ? !lu_flight_fire (&self->flight, LU_TOOL (self), lu_session_give, order->str,
                                   lu_tool_changed)
                : !lu_session_give (lu_tool_get_session (self), order->str))
    return;
  lu_sighting_lay (self->sighting, self->target);
  self->shows_shot = simulated;
}

static void
record (LuTool *tool)
{
  fire (LU_GUN_TOOL (tool), FALSE);
}

static void
commit (LuTool *tool)
{
  if (LU_GUN_TOOL (tool)->fallen->len > 0)
    record (tool);
}

static void
simulate (LuTool *tool)
{
  fire (LU_GUN_TOOL (tool), TRUE);
}

static void
move (LuTool *tool)
{
  lu_canvas_take_tool (
      lu_tool_get_canvas (tool),
      lu_select_tool_new (lu_tool_get_canvas (tool), get_gun (LU_GUN_TOOL (tool))));
}

static void
man_trail (LuTool *tool)
{
  g_autoptr (GString) order = g_string_new ("trail");

  lu_phrase_add_name (order, LU_GUN_TOOL (tool)->name);
  lu_session_give (lu_tool_get_session (tool), order->str);
}

/* The side's next gun that has yet to fire, or NULL. */
static const LuPiece *
find_next_gun (LuGunTool *self)
{
  const LuBattle *battle = lu_tool_get_battle (self);

  LU_FOREACH (const LuPiece, gun, battle->table->pieces)
    if (lu_piece_is_gun (gun) && lu_piece_is_mirrored (gun) && gun->turn.shots == 0
        && battle->book->get_gun_status (battle->table, gun).may_fire)
      return gun;
  return NULL;
}

static void
finish_firing (LuTool *tool)
{
  LuCanvas *canvas = lu_tool_get_canvas (tool);
  const LuPiece *next;

  if (get_status (LU_GUN_TOOL (tool)).wants_trail)
    man_trail (tool);
  next = find_next_gun (LU_GUN_TOOL (tool));
  lu_canvas_take_tool (canvas, next != NULL ? lu_gun_tool_new (canvas, next)
                                            : lu_select_tool_new (canvas, NULL));
}

static void
record_last (LuTool *tool)
{
  record (tool);
  finish_firing (tool);
}

static void
serve (LuTool *tool)
{
  g_autoptr (GString) order = g_string_new ("crew");

  lu_phrase_add_name (order, LU_GUN_TOOL (tool)->name);
  lu_session_give (lu_tool_get_session (tool), order->str);
}

/* A click on a body's label counts one more of it: the nearest to where the gun was laid. */
static const LuPiece *
choose_from_tag (LuGunTool *self, GArray *tag)
{
  g_autoptr (GPtrArray) men = g_ptr_array_new ();

  LU_FOREACH (const guint, id, tag)
    if (!g_ptr_array_find (self->fallen, lu_table_get (lu_tool_get_table (self), *id)->name, NULL))
      lu_pieces_add (men, lu_table_get (lu_tool_get_table (self), *id));
  lu_pieces_sort (men, lu_rank_by_distance, &self->target);
  return men->len > 0 ? men->pdata[0] : NULL;
}

/* Pointing at one's own pieces is the start of the next order, not of a shot. */
static gboolean
is_on_friend (LuGunTool *self, const LuPointer *pointer)
{
  const LuPiece *piece =
      pointer->tag != NULL
          ? lu_table_get (lu_tool_get_table (self), g_array_index (pointer->tag, guint, 0))
          : pointer->piece;
  const LuTable *table = lu_tool_get_table (self);

  return piece != NULL
         && (!lu_table_is_in_play (table) || lu_piece_master (piece) == get_gun (self)->side
             || lu_piece_master (piece) == table->to_move);
}

static LuVec
get_aim (const LuPointer *pointer)
{
  return pointer->piece != NULL ? lu_piece_centre (pointer->piece) : pointer->at;
}

/* With no real gun, a second click on the mark fires. A label stands for its first man. */
static void
lay_or_fire (LuGunTool *self, const LuPointer *pointer)
{
  LuVec aim = pointer->tag != NULL ? lu_piece_centre (
                  lu_table_get (lu_tool_get_table (self), g_array_index (pointer->tag, guint, 0)))
                                   : get_aim (pointer);
  gboolean fires = self->laid && lu_vec_distance (aim, self->target) <= pointer->reach;

  self->target = fires ? self->target : aim;
  self->laid = TRUE;
  if (fires)
    fire (self, TRUE);
  lu_tool_changed (self);
}

static void
click (LuTool *tool, const LuPointer *pointer)
{
  LuGunTool *self = LU_GUN_TOOL (tool);
  const LuPiece *man = pointer->tag != NULL ? choose_from_tag (self, pointer->tag) : pointer->piece;
  gboolean on_screen = lu_solo_is_on_screen (lu_tool_get_table (self));

  land (self);
  if ((!self->laid || on_screen)
      && (is_on_friend (self, pointer) || !lu_table_is_in_play (lu_tool_get_table (self))))
    {
      lu_select_tool_take_click (lu_tool_get_canvas (self), pointer);
      return;
    }

  if (on_screen)
    {
      lay_or_fire (self, pointer);
      return;
    }

  if (self->laid && man != NULL && !lu_piece_is_gun (man))
    lu_names_toggle (self->fallen, man);
  else if (!self->laid || pointer->tag == NULL)
    self->target = get_aim (pointer);
  self->laid = TRUE;
  lu_tool_changed (self);
}

static void
begin_drag (LuTool *tool, const LuPointer *start)
{
  if (!LU_GUN_TOOL (tool)->laid || lu_solo_is_on_screen (lu_tool_get_table (tool)))
    lu_select_tool_take_drag (lu_tool_get_canvas (tool), start);
}

static void
cancel (LuTool *tool)
{
  LuGunTool *self = LU_GUN_TOOL (tool);
  gboolean was_laid = self->laid;

  unlay (self);
  if (was_laid)
    lu_tool_changed (self);
  else
    lu_tool_leave (tool);
}

static void
refresh (LuTool *tool)
{
  LuGunTool *self = LU_GUN_TOOL (tool);
  const LuOutcome *outcome = lu_session_get_outcome (lu_tool_get_session (self));

  land (self);
  if (outcome != NULL && outcome->type >= LU_ORDER_AMEND)
    unlay (self);
  lu_sighting_reset (self->sighting);
  if (lu_sighting_get_gun (self->sighting) == NULL
      || (outcome != NULL && outcome->type == LU_ORDER_END))
    lu_tool_leave (tool);
}

static void
draw_under (LuTool *tool, LuScene *scene)
{
  LuGunTool *self = LU_GUN_TOOL (tool);
  const LuBattle *battle = lu_tool_get_battle (self);

  lu_overlay_gun_zone (scene, battle->book, battle->table, get_gun (self));
  lu_overlay_range_rings (scene, battle->table, get_gun (self),
                          lu_session_get_rings (lu_tool_get_session (self)));
  lu_scene_add_halo (scene, LU_INK_SELECTED, get_gun (self));
}

/* Once the gun is laid the crosses are the umpire's, so the prediction keeps only its path. */
static void
draw_aim (LuGunTool *self, LuScene *scene, LuVec target)
{
  const LuTable *table = lu_tool_get_table (self);
  const LuSight *sight = lu_sighting_lay (self->sighting, target);
  g_autoptr (GArray) nobody = lu_array_new (LuCasualty);

  lu_overlay_spread (scene, table, sight->spread);
  lu_overlay_prediction (scene, table, get_gun (self), target, sight->prediction);
  lu_overlay_shot (scene, table, self->laid ? &(LuShot){ sight->shot->path, nobody } : sight->shot,
                   HUGE_VAL);
  if (self->fallen->len == 0)
    lu_overlay_chances (scene, table, get_gun (self), sight->prediction);
}

static void
draw_laid (LuGunTool *self, LuScene *scene)
{
  g_autoptr (GPtrArray) fallen = lu_names_resolve (self->fallen, lu_tool_get_table (self));

  draw_aim (self, scene, self->target);
  lu_scene_add_sign (scene, LU_INK_FAULT, LU_SIGN_SIGHT, self->target);
  LU_FOREACH_PTR (const LuPiece, man, fallen)
    {
      lu_scene_add_halo (scene, LU_INK_SELECTED, man);
      lu_scene_add_sign (scene, LU_INK_DOOM, LU_SIGN_CROSS, lu_piece_centre (man));
    }
}

static void
draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer)
{
  LuGunTool *self = LU_GUN_TOOL (tool);
  const LuShot *shot = get_simulated_shot (self);

  if (shot != NULL && self->flight.tick == 0 && pointer != NULL
      && lu_vec_distance (pointer->at, self->target) > 30 * pointer->pixel)
    land (self);
  else if (shot != NULL)
    lu_flight_draw (&self->flight, scene, shot);

  if (self->laid)
    draw_laid (self, scene);
  if (pointer == NULL || self->shows_shot)
    return;
  if (self->laid && pointer->piece != NULL)
    lu_scene_add_sign (scene, LU_INK_TAKEN, LU_SIGN_RING, lu_piece_centre (pointer->piece));
  else if (!self->laid && !is_on_friend (self, pointer))
    draw_aim (self, scene, get_aim (pointer));
}

static void
give_cue (LuTool *tool, LuCue *cue)
{
  LuGunTool *self = LU_GUN_TOOL (tool);

  cue->gun = self->name;
  cue->fallen = self->fallen;
  cue->shot = get_simulated_shot (self);
  cue->shot_time = cue->shot != NULL ? lu_flight_get_time (&self->flight, cue->shot) : 0;
}

static gboolean
press (LuTool *tool, guint key)
{
  LuSighting *sighting = LU_GUN_TOOL (tool)->sighting;

  if (key == GDK_KEY_l)
    lu_sighting_set_arc (sighting,
                         lu_sighting_get_arc (sighting) == LU_ARC_LOW ? LU_ARC_LOB : LU_ARC_LOW, 0);
  return key == GDK_KEY_l;
}

static char *
describe (LuTool *tool, GArray *offers)
{
  LuGunTool *self = LU_GUN_TOOL (tool);
  LuGunStatus status = get_status (self);
  gboolean on_screen = lu_solo_is_on_screen (lu_tool_get_table (self));
  guint count = self->fallen->len;
  g_autofree char *result = count > 0
                                ? g_strdup_printf (ngettext ("%u Fell", "%u Fell", count), count)
                                : g_strdup (_ ("Missed"));

  if (self->laid && on_screen)
    {
      lu_offers_add (offers, &(LuOffer){ _ ("Fire"), GDK_KEY_Return, simulate, .suggested = TRUE });
      return g_strdup (_ ("Click the mark again to fire, or elsewhere to lay the gun anew."));
    }
  if (self->laid)
    {
      lu_offers_add (offers, &(LuOffer){ _ ("Simulate"), GDK_KEY_s, simulate });
      lu_offers_add (offers, &(LuOffer){ _ ("Last Shot"), GDK_KEY_t, record_last });
      lu_offers_add (offers, &(LuOffer){ result, GDK_KEY_Return, record, .suggested = TRUE });
      return g_strdup (_ ("Click the men who really fell, or simulate the bolt. Last Shot also "
                          "stands two men at the trail."));
    }

  if (status.wants_trail)
    lu_offers_add (offers, &(LuOffer){ _ ("Two Men to the Trail"), GDK_KEY_t,
                                       on_screen && !status.may_fire ? finish_firing : man_trail,
                                       .suggested = !status.may_fire });
  lu_offers_add (offers, &(LuOffer){ _ ("Stand a Crew Round It"), GDK_KEY_g, serve });
  lu_offers_add (offers, &(LuOffer){ _ ("Move the Gun"), GDK_KEY_m, move,
                                     .suggested = status.may_move && !status.may_fire });
  if (status.may_move && !status.may_fire)
    return g_strdup_printf (_ ("%s cannot fire yet. To move it with its men, drag it or press M."),
                            self->name);
  /* Translators: a gun's name and its state, as in "RG1: 3 shots left." */
  return g_strdup_printf (
      status.may_fire ? _ ("%s: %s. Point to see the bolt’s path, and click to lay the gun.")
                      : _ ("%s: %s."),
      self->name, status.summary);
}

LuTool *
lu_gun_tool_new (LuCanvas *canvas, const LuPiece *gun)
{
  LuGunTool *self = lu_tool_new (LU_TYPE_GUN_TOOL, canvas);

  self->name = gun->name;
  self->sighting = lu_sighting_new (lu_tool_get_session (self), GTK_WIDGET (canvas), gun->name);
  return LU_TOOL (self);
}

static void
lu_gun_tool_dispose (GObject *object)
{
  land (LU_GUN_TOOL (object));
  g_object_run_dispose (G_OBJECT (LU_GUN_TOOL (object)->sighting));
  G_OBJECT_CLASS (lu_gun_tool_parent_class)->dispose (object);
}

static void
lu_gun_tool_finalize (GObject *object)
{
  LuGunTool *self = LU_GUN_TOOL (object);

  g_object_unref (self->sighting);
  g_ptr_array_unref (self->fallen);
  G_OBJECT_CLASS (lu_gun_tool_parent_class)->finalize (object);
}

static void
lu_gun_tool_class_init (LuGunToolClass *klass)
{
  LuToolClass *tool_class = LU_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lu_gun_tool_dispose;
  G_OBJECT_CLASS (klass)->finalize = lu_gun_tool_finalize;
  tool_class->click = click;
  tool_class->begin_drag = begin_drag;
  tool_class->cancel = cancel;
  tool_class->commit = commit;
  tool_class->refresh = refresh;
  tool_class->draw_under = draw_under;
  tool_class->press = press;
  tool_class->draw_live = draw_live;
  tool_class->cue = give_cue;
  tool_class->describe = describe;
}

static void
lu_gun_tool_init (LuGunTool *self)
{
  self->fallen = g_ptr_array_new ();
}
