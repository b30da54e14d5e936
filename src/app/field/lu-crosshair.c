#include "app/field/lu-crosshair.h"

#include "app/field/lu-canvas.h"
#include "battle/lu-roster.h"
#include "measure/lu-groups.h"

/* A step is a round length of at most this, so that it cannot jump over a man. */
#define STEP_PIXELS 11
#define STEPS_IN_A_STRIDE 6
#define EDGE_PIXELS 32
#define ARM_PIXELS 16
#define CAPTION_PADDING 5.0F

struct LuCrosshair
{
  LuCanvas *canvas;
  gboolean shown;
  LuVec at;

  /* It has been moved since it last clicked. Otherwise Enter is left to the tool's own offer. */
  gboolean armed;

  const char *piece;   /* interned: that it was laid on by name, or NULL */
  GArray *group;       /* the ids of his group, if it was laid on them all */
  const char *in_hand; /* the first piece that the tool held when it was last used */
  LuTool *dragger;     /* weak */
};

static const LuTable *
get_table (LuCrosshair *self)
{
  return lu_session_get_table (lu_canvas_get_session (self->canvas));
}

gboolean
lu_crosshair_get_pointer (LuCrosshair *self, LuPointer *pointer)
{
  const LuPiece *piece = self->piece != NULL ? lu_table_find (get_table (self), self->piece) : NULL;

  if (!self->shown)
    return FALSE;
  *pointer = lu_canvas_point_on_floor (self->canvas, self->at, 0);
  if (piece != NULL && lu_piece_is_mirrored (piece))
    {
      pointer->piece = self->group == NULL ? piece : NULL;
      pointer->tag = self->group;
    }
  return TRUE;
}

static void
forget_piece (LuCrosshair *self)
{
  self->piece = NULL;
  g_clear_pointer (&self->group, g_array_unref);
}

static gboolean
is_dragging (LuCrosshair *self)
{
  return self->dragger == lu_canvas_get_tool (self->canvas);
}

static char *
dup_whereabouts (LuCrosshair *self)
{
  g_autofree char *place = lu_roster_dup_place (get_table (self), self->at);
  LuPointer pointer;

  if (!lu_crosshair_get_pointer (self, &pointer) || pointer.piece == NULL)
    return g_steal_pointer (&place);
  return g_strjoin (" · ", pointer.piece->boxed ? pointer.piece->body : pointer.piece->name, place,
                    NULL);
}

/* A screen reader speaks the description of the widget that has the focus, when it changes. */
static void
announce (LuCrosshair *self)
{
  g_autofree char *words = self->shown ? dup_whereabouts (self) : g_strdup ("");

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
keep_in_view (LuCrosshair *self)
{
  LuView view = *lu_canvas_get_view (self->canvas);
  LuVec pixels = lu_view_to_pixels (&view, self->at);
  LuVec within = { CLAMP (pixels.x, EDGE_PIXELS, view.width - EDGE_PIXELS),
                   CLAMP (pixels.y, EDGE_PIXELS, view.height - EDGE_PIXELS) };

  if (lu_vec_distance (pixels, within) < 1)
    return;
  lu_view_pan (&view, lu_vec_sub (within, pixels));
  lu_canvas_set_view (self->canvas, &view);
}

static void
move_to (LuCrosshair *self, LuVec at)
{
  self->at = at;
  self->shown = self->armed = TRUE;
  keep_in_view (self);
  announce (self);
}

void
lu_crosshair_hide (LuCrosshair *self)
{
  if (!self->shown)
    return;
  self->shown = self->armed = FALSE;
  self->in_hand = NULL;
  forget_piece (self);
  announce (self);
}

void
lu_crosshair_rest_at (LuCrosshair *self, LuVec at)
{
  lu_crosshair_hide (self);
  self->at = at;
  keep_in_view (self);
}

void
lu_crosshair_point_at (LuCrosshair *self, const LuPiece *piece, gboolean whole_group)
{
  g_autoptr (GPtrArray) group = whole_group ? lu_table_list_group (get_table (self), piece) : NULL;

  forget_piece (self);
  self->piece = piece->name;
  self->group = group != NULL ? lu_array_new (guint) : NULL;
  for (guint i = 0; group != NULL && i < group->len; i++)
    g_array_append_val (self->group, ((const LuPiece *) group->pdata[i])->id);
  move_to (self, lu_vec_from_point (group != NULL ? lu_pieces_middle (group) : piece->at));
}

/* Notes what the tool now holds, and returns it if that has changed. */
static GPtrArray *
list_newly_in_hand (LuCrosshair *self)
{
  LuCue cue = lu_tool_get_cue (lu_canvas_get_tool (self->canvas));
  g_autoptr (GPtrArray) names =
      cue.selected != NULL ? g_ptr_array_copy (cue.selected, NULL, NULL) : g_ptr_array_new ();
  const char *before = self->in_hand;

  if (cue.gun != NULL)
    g_ptr_array_add (names, (gpointer) cue.gun);
  self->in_hand = names->len > 0 ? names->pdata[0] : NULL;
  return self->in_hand != before ? lu_names_resolve (names, get_table (self)) : g_ptr_array_new ();
}

/* It sets out from whatever has just been taken in hand, so that its steps count off the move. */
static LuVec
find_start (LuCrosshair *self)
{
  g_autoptr (GPtrArray) pieces = list_newly_in_hand (self);

  if (pieces->len > 0 && self->dragger == NULL)
    return lu_vec_from_point (lu_pieces_middle (pieces));
  return isnan (self->at.x) ? lu_vec_scale (lu_country_size (get_table (self)->country), 0.5)
                            : self->at;
}

/* One, two or five times a power of ten of the battle's unit. */
static double
get_step (LuCrosshair *self)
{
  double unit = lu_unit_get_size (get_table (self)->unit);
  double most = STEP_PIXELS / lu_canvas_get_view (self->canvas)->scale / unit;
  double power = pow (10, floor (log10 (most)));

  return unit * power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

/* @way is on the screen, which the field may be turned on. */
static void
step (LuCrosshair *self, LuVec way, int steps)
{
  const LuView *view = lu_canvas_get_view (self->canvas);
  LuVec size = lu_country_size (get_table (self)->country);
  LuVec along = lu_vec_sub (lu_view_to_floor (view, way), lu_view_to_floor (view, (LuVec){ 0 }));
  LuVec at = lu_vec_step (find_start (self), along, view->scale * steps * get_step (self));

  forget_piece (self);
  move_to (self, (LuVec){ CLAMP (at.x, 0, size.x), CLAMP (at.y, 0, size.y) });
}

static void
call_tool (LuCrosshair *self, LuPointerFunc method, GdkModifierType modifiers)
{
  LuPointer pointer;

  self->armed = FALSE;
  if (!lu_crosshair_get_pointer (self, &pointer))
    return;
  pointer.modifiers = modifiers;
  lu_canvas_call_tool (self->canvas, method, &pointer);
  forget_piece (self);
  g_ptr_array_unref (list_newly_in_hand (self));
  announce (self);
}

static LuToolClass *
get_tool_class (LuCrosshair *self)
{
  return LU_TOOL_GET_CLASS (lu_canvas_get_tool (self->canvas));
}

void
lu_crosshair_click (LuCrosshair *self, GdkModifierType modifiers)
{
  call_tool (self, get_tool_class (self)->click, modifiers);
}

static gboolean
enter (LuCrosshair *self, GdkModifierType modifiers)
{
  if (is_dragging (self))
    {
      g_clear_weak_pointer (&self->dragger);
      call_tool (self, get_tool_class (self)->end_drag, modifiers & GDK_CONTROL_MASK);
    }
  else if (modifiers & GDK_SHIFT_MASK)
    {
      call_tool (self, get_tool_class (self)->begin_drag, modifiers & GDK_CONTROL_MASK);
      g_set_weak_pointer (&self->dragger, lu_canvas_get_tool (self->canvas));
      announce (self);
    }
  else if (self->armed)
    lu_crosshair_click (self, modifiers & GDK_CONTROL_MASK);
  else
    return FALSE;
  return TRUE;
}

static gboolean
ask_for_menu (LuCrosshair *self)
{
  LuVec pixels;

  move_to (self, find_start (self));
  self->armed = FALSE;
  pixels = lu_view_to_pixels (lu_canvas_get_view (self->canvas), self->at);
  g_signal_emit_by_name (self->canvas, "menu-wanted", pixels.x, pixels.y);
  return TRUE;
}

static gboolean
on_key_pressed (LuCrosshair *self, guint key, guint code, GdkModifierType modifiers)
{
  LuVec way = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };

  if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK)))
    return ask_for_menu (self);
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    return self->shown && enter (self, modifiers);
  if (key == GDK_KEY_Escape)
    {
      g_clear_weak_pointer (&self->dragger);
      lu_crosshair_hide (self);
    }
  if ((way.x == 0 && way.y == 0) || (modifiers & (GDK_SHIFT_MASK | GDK_ALT_MASK)))
    return FALSE;
  step (self, way, (modifiers & GDK_CONTROL_MASK) ? STEPS_IN_A_STRIDE : 1);
  return TRUE;
}

void
lu_crosshair_draw (LuCrosshair *self, LuScene *scene)
{
  const LuView *view = lu_canvas_get_view (self->canvas);
  double arm = ARM_PIXELS / view->scale;

  if (!self->shown)
    return;
  lu_scene_add_circle (scene, LU_INK_STRING, self->at, arm * 0.6);
  for (int quarter = 0; quarter < 4; quarter++)
    {
      LuVec way = lu_vec_from_heading (quarter * 90 * LU_DEGREE);

      lu_scene_add_line (
          scene, LU_INK_STRING,
          (LuVec[]){ lu_vec_step (self->at, way, arm / 4), lu_vec_step (self->at, way, arm) }, 2);
    }
}

static char *
dup_caption (LuCrosshair *self)
{
  g_autofree char *whereabouts = dup_whereabouts (self);
  const char *keys = is_dragging (self) ? _ ("Enter lets go")
                     : self->armed      ? _ ("Enter clicks, Shift+Enter drags")
                                        : _ ("Arrows step, Ctrl strides");

  return g_markup_printf_escaped ("<small><b>%s</b> · %s</small>", whereabouts, keys);
}

void
lu_crosshair_snapshot_caption (LuCrosshair *self, GtkSnapshot *snapshot)
{
  const LuView *view = lu_canvas_get_view (self->canvas);
  g_autofree char *caption = NULL;
  g_autoptr (PangoLayout) layout = NULL;
  graphene_rect_t box = { 0 };
  int width, height;

  if (!self->shown)
    return;
  caption = dup_caption (self);
  layout = gtk_widget_create_pango_layout (GTK_WIDGET (self->canvas), NULL);
  pango_layout_set_markup (layout, caption, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  box.size = GRAPHENE_SIZE_INIT ((float) width + 4 * CAPTION_PADDING,
                                 (float) height + 2 * CAPTION_PADDING);

  /* It keeps to the edge that is farther from the crosshair. */
  if (lu_view_to_pixels (view, self->at).y < view->height / 2)
    box.origin.y = (float) view->height - box.size.height;
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0, 0, 0, 0.8F }, &box);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (2 * CAPTION_PADDING, box.origin.y + CAPTION_PADDING));
  gtk_snapshot_append_layout (snapshot, layout, &(GdkRGBA){ 1, 1, 1, 1 });
  gtk_snapshot_restore (snapshot);
}

LuCrosshair *
lu_crosshair_new (LuCanvas *canvas)
{
  LuCrosshair *self = g_new0 (LuCrosshair, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->canvas = canvas;
  self->at = (LuVec){ NAN, NAN };
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (canvas), keys);
  return self;
}

void
lu_crosshair_free (LuCrosshair *self)
{
  g_clear_weak_pointer (&self->dragger);
  forget_piece (self);
  g_free (self);
}
