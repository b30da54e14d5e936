#include "app/gunnery/lu-danger-tool.h"

#include "app/field/lu-canvas.h"
#include "battle/lu-account.h"
#include "draw/lu-gunnery-scene.h"

/* Each look at the map repaints the whole field. */
#define LOOK_MILLISECONDS 120

struct _LuDangerTool
{
  LuTool parent_instance;

  LuSide side;
  const char *gun;     /* or NULL for all of that side's */
  const char *in_hand; /* the gun to go back to, or NULL */

  LuDanger *danger; /* NULL if there is no such gun */
  LuDangerMap *map; /* NULL until the first look */
  guint timer;
};

G_DEFINE_FINAL_TYPE (LuDangerTool, lu_danger_tool, LU_TYPE_TOOL)

static gboolean
look (gpointer data)
{
  LuDangerTool *self = data;
  gboolean over = lu_job_is_over (lu_danger_get_job (self->danger));

  g_clear_pointer (&self->map, lu_danger_map_free);
  self->map = lu_danger_dup_map (self->danger);
  self->timer = over ? 0 : self->timer;
  if (over)
    lu_tool_changed (self);
  else
    lu_canvas_repaint (lu_tool_get_canvas (self));
  return !over;
}

static void
forget (LuDangerTool *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->danger, lu_danger_free);
  g_clear_pointer (&self->map, lu_danger_map_free);
}

static gboolean
is_shown (LuDangerTool *self, const LuPiece *piece)
{
  return lu_piece_is_gun (piece) && lu_piece_is_mirrored (piece)
         && (self->gun != NULL ? piece->name == self->gun : piece->side == self->side);
}

static void
begin (LuDangerTool *self, LuSide side, const char *gun)
{
  const LuBattle *battle = lu_tool_get_battle (self);
  g_autoptr (GPtrArray) gunneries =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lu_gunnery_free);

  forget (self);
  self->side = side;
  self->gun = gun;
  LU_FOREACH (const LuPiece, piece, battle->table->pieces)
    if (is_shown (self, piece))
      g_ptr_array_add (gunneries, lu_book_lay_gun (battle->book, battle->table, piece));
  if (gunneries->len == 0)
    return;
  self->danger = lu_danger_new (gunneries, lu_country_size (battle->table->country), 0);
  lu_job_start (lu_danger_get_job (self->danger), MAX (g_get_num_processors () - 1, 1));
  self->timer = g_timeout_add (LOOK_MILLISECONDS, look, self);
}

static void
put_away (LuTool *tool)
{
  const char *gun = LU_DANGER_TOOL (tool)->in_hand;

  if (gun == NULL)
    lu_tool_leave (tool);
  else
    lu_canvas_take_tool (lu_tool_get_canvas (tool),
                         lu_tool_new_for_gun (lu_tool_get_canvas (tool),
                                              lu_table_find (lu_tool_get_table (tool), gun)));
}

static void
show_other_side (LuTool *tool)
{
  begin (LU_DANGER_TOOL (tool), lu_side_other (LU_DANGER_TOOL (tool)->side), NULL);
  lu_tool_changed (tool);
}

/* A gun's own map, and at a second click its side's again. */
static void
click (LuTool *tool, const LuPointer *pointer)
{
  LuDangerTool *self = LU_DANGER_TOOL (tool);
  const LuPiece *gun = pointer->tag != NULL ? lu_table_get (lu_tool_get_table (tool),
                                                            g_array_index (pointer->tag, guint, 0))
                                            : pointer->piece;

  if (gun == NULL || !lu_piece_is_gun (gun))
    return;
  begin (self, gun->side, gun->name != self->gun ? gun->name : NULL);
  lu_tool_changed (tool);
}

/* The key, along the top of the view. */
static void
add_key (LuTool *tool, LuScene *scene)
{
  const char *const shades[] = { _ ("Dead ground"), _ ("Under 25%"), _ ("25 to 50%"),
                                 _ ("Over 50%") };
  const LuView *view = lu_canvas_get_view (lu_tool_get_canvas (tool));

  for (guint i = 0; i < G_N_ELEMENTS (shades); i++)
    {
      LuVec corner = { 10 + 110.0 * i, 6 };
      LuVec left = lu_view_to_floor (view, corner);
      LuVec right = lu_view_to_floor (view, lu_vec_add (corner, (LuVec){ 104, 20 }));

      lu_scene_add_box (scene, LU_INK_FLOOR, left, right);
      lu_scene_add_box (scene, LU_INK_DEAD_GROUND + i, left, right);
      lu_scene_take_label (scene, LU_INK_CAPTION, lu_vec_mix (left, right, 0.5), (LuVec){ 0, 0 },
                           g_strdup (shades[i]));
    }
}

static void
draw_under (LuTool *tool, LuScene *scene)
{
  LuDangerTool *self = LU_DANGER_TOOL (tool);

  if (self->map != NULL)
    lu_overlay_danger (scene, self->map);
  add_key (tool, scene);
  LU_FOREACH (const LuPiece, piece, lu_tool_get_table (tool)->pieces)
    if (is_shown (self, piece))
      lu_scene_add_halo (scene, LU_INK_SELECTED, piece);
}

static void
draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer)
{
  const LuDangerMap *map = LU_DANGER_TOOL (tool)->map;
  double chance =
      map != NULL && pointer != NULL ? lu_danger_map_get (map, pointer->at) : (double) NAN;

  if (pointer != NULL && !isnan (chance))
    lu_scene_take_label (
        scene, LU_INK_NOTE, lu_vec_step (pointer->at, (LuVec){ 0, 1 }, 8 * pointer->pixel),
        (LuVec){ 0, 1 },
        chance < LU_DEAD_GROUND ? g_strdup (_ ("Dead ground"))
                                : g_strdup_printf (_ ("A lone man here: %.0f%%"), 100 * chance));
}

static char *
describe (LuTool *tool, GArray *offers)
{
  LuDangerTool *self = LU_DANGER_TOOL (tool);
  const LuTable *table = lu_tool_get_table (tool);
  const char *side = lu_table_get_side_name (table, self->side);
  g_autofree char *basis = lu_account_of_gun (table);

  lu_offers_add (offers, &(LuOffer){ _ ("Other Side"), GDK_KEY_o, show_other_side });
  lu_offers_add (offers, &(LuOffer){ _ ("Put It Away"), GDK_KEY_Escape, put_away });
  if (self->danger == NULL)
    return g_strdup_printf (_ ("%s has no gun in the mirror."), side);
  if (self->gun != NULL)
    return self->timer != 0
               ? g_strdup_printf (_ ("Working out the danger from %s…"), self->gun)
               : g_strdup_printf (_ ("For your eyes only: danger from %s. %s."), self->gun, basis);
  return self->timer != 0
             ? g_strdup_printf (_ ("Working out the danger from %s’s guns…"), side)
             : g_strdup_printf (_ ("For your eyes only: danger from %s’s guns. %s."), side, basis);
}

static void
on_window_active (LuTool *self, GParamSpec *spec, GtkWindow *window)
{
  if (!gtk_window_is_active (window) && lu_canvas_get_tool (lu_tool_get_canvas (self)) == self)
    lu_tool_leave (self);
}

LuTool *
lu_danger_tool_new (LuCanvas *canvas, const LuPiece *gun)
{
  LuDangerTool *self = lu_tool_new (LU_TYPE_DANGER_TOOL, canvas);

  begin (self, gun != NULL ? gun->side : lu_side_other (lu_tool_get_table (self)->to_move),
         gun != NULL ? gun->name : NULL);
  self->in_hand = self->gun;
  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (canvas)), "notify::is-active",
                           G_CALLBACK (on_window_active), self, G_CONNECT_SWAPPED);
  return LU_TOOL (self);
}

static void
lu_danger_tool_dispose (GObject *object)
{
  forget (LU_DANGER_TOOL (object));
  G_OBJECT_CLASS (lu_danger_tool_parent_class)->dispose (object);
}

static void
lu_danger_tool_class_init (LuDangerToolClass *klass)
{
  LuToolClass *tool_class = LU_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lu_danger_tool_dispose;
  tool_class->is_secret = TRUE;
  tool_class->click = click;
  tool_class->refresh = lu_tool_leave;
  tool_class->draw_under = draw_under;
  tool_class->draw_live = draw_live;
  tool_class->describe = describe;
}

static void
lu_danger_tool_init (LuDangerTool *self)
{
}
