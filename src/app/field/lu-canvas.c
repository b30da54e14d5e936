#include "app/field/lu-canvas.h"

#include "app/field/lu-look.h"
#include "draw/lu-exercise-scene.h"
#include "draw/lu-field-scene.h"
#include "draw/lu-overlays.h"
#include "draw/lu-painter.h"
#include "draw/lu-traces.h"
#include "measure/lu-crowd.h"

/* How far outside a piece a click still finds it. */
#define PICK_PIXELS 6
#define FINGER_PIXELS 16

struct _LuCanvas
{
  GtkWidget parent_instance;

  LuSession *session;
  LuTool *tool;

  LuView view, wider_view; /* the second is what it drew in from */
  gboolean fitted, was_fitted, is_close;

  LuScene *still;         /* with its labels laid out; NULL when out of date */
  GskRenderNode *picture; /* of that scene */

  LuScene *draft;
  LuBackdropFunc paint_backdrop;
  gpointer backdrop;

  gboolean has_pointer, touched;
  LuVec pointer;
  GdkModifierType modifiers;
  LuCrosshair *crosshair;
};

G_DEFINE_FINAL_TYPE (LuCanvas, lu_canvas, GTK_TYPE_WIDGET)

static guint tool_changed_signal;
static guint painted_signal;

void
lu_canvas_repaint (LuCanvas *self)
{
  g_clear_pointer (&self->still, lu_scene_free);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
refit (LuCanvas *self)
{
  if (self->fitted && self->session != NULL)
    lu_view_fit (
        &self->view, lu_country_size (lu_session_get_table (self->session)->country),
        LU_VIEW_MARGIN
            + (lu_unit_is_of_map (lu_session_get_table (self->session)->unit) ? LU_MAP_MARGIN : 0));
  lu_canvas_repaint (self);
}

static LuScene *
compose (LuCanvas *self, double scale, gboolean with_tool)
{
  const LuTable *table = lu_session_get_table (self->session);
  const LuRuling *forecast = lu_session_get_forecast (self->session);
  LuToolClass *tool = LU_TOOL_GET_CLASS (self->tool);
  LuScene *scene = lu_scene_new (table);

  if (with_tool && tool->draw_all != NULL)
    {
      tool->draw_all (self->tool, scene, scale);
      return scene;
    }
  lu_scene_add_country (scene, table, scale);
  if (forecast != NULL)
    {
      lu_overlay_fight_zones (scene, table, forecast->fights);
      lu_overlay_traces (scene, forecast->traces, FALSE);
    }
  if (with_tool && tool->draw_under != NULL)
    tool->draw_under (self->tool, scene);
  lu_scene_add_pieces (scene, table);
  lu_scene_add_tags (scene, table);
  lu_scene_add_exercise (scene, table, scale);
  if (with_tool && tool->draw_over != NULL)
    tool->draw_over (self->tool, scene);
  if (with_tool && lu_session_get_asking (self->session) != NULL)
    lu_overlay_close_calls (scene, table, lu_session_get_asking (self->session));
  return scene;
}

LuScene *
lu_canvas_compose (LuCanvas *self, double scale)
{
  return compose (self, scale, !LU_TOOL_GET_CLASS (self->tool)->is_secret);
}

static LuScene *
get_still (LuCanvas *self)
{
  if (self->still == NULL)
    {
      self->still = compose (self, self->view.scale, TRUE);
      lu_painter_lay_out (self->still, &self->view, lu_look_get_theme ());
    }
  return self->still;
}

static graphene_rect_t
get_rect (LuBox box)
{
  return GRAPHENE_RECT_INIT ((float) box.x, (float) box.y, (float) box.width, (float) box.height);
}

/* Not a GdkTexture: GTK's Cairo renderer converts the whole of one at every frame, which costs
 * more than a drag does, while from this node it copies only what the drag has uncovered. */
static GskRenderNode *
paint_picture (LuCanvas *self)
{
  int factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) self->view.width * factor, (int) self->view.height * factor);
  graphene_rect_t bounds = get_rect ((LuBox){ 0, 0, self->view.width, self->view.height });
  GskRenderNode *node = gsk_cairo_node_new (&bounds);
  LuTheme theme = *lu_look_get_theme ();
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, factor, factor);
  cr = cairo_create (surface);
  lu_painter_clear (cr, &theme);
  if (self->paint_backdrop != NULL)
    self->paint_backdrop (cr, &theme, self->backdrop);
  lu_painter_paint (cr, get_still (self), &self->view, &theme);
  cairo_destroy (cr);

  cr = gsk_cairo_node_get_draw_context (node);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return node;
}

static void
snapshot_live (LuCanvas *self, GtkSnapshot *snapshot)
{
  g_autoptr (LuScene) scene = self->draft != NULL
                                  ? lu_scene_copy (self->draft)
                                  : lu_scene_new (lu_session_get_table (self->session));
  LuToolClass *tool = LU_TOOL_GET_CLASS (self->tool);
  LuPointer pointer = lu_canvas_point (self, self->pointer, self->modifiers);
  gboolean points = lu_crosshair_get_pointer (self->crosshair, &pointer) || self->has_pointer;
  graphene_rect_t bounds;
  cairo_t *cr;

  scene->under = get_still (self);
  if (self->draft == NULL && tool->draw_live != NULL)
    tool->draw_live (self->tool, scene, points ? &pointer : NULL);
  lu_crosshair_draw (self->crosshair, scene);
  bounds = get_rect (lu_painter_lay_out (scene, &self->view, lu_look_get_theme ()));
  if (graphene_rect_get_area (&bounds) == 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  lu_painter_paint (cr, scene, &self->view, lu_look_get_theme ());
  cairo_destroy (cr);
}

static void
lu_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LuCanvas *self = LU_CANVAS (widget);

  if (self->session == NULL || self->view.width < 1 || self->view.height < 1)
    return;
  if (self->picture == NULL)
    self->picture = paint_picture (self);
  gtk_snapshot_append_node (snapshot, self->picture);
  snapshot_live (self, snapshot);
  lu_crosshair_snapshot_caption (self->crosshair, snapshot);
  g_signal_emit (self, painted_signal, 0);
}

static void
lu_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LuCanvas *self = LU_CANVAS (widget);

  if (self->view.width == width && self->view.height == height)
    return;
  self->view.width = width;
  self->view.height = height;
  refit (self);
}

LuPointer
lu_canvas_point_on_floor (LuCanvas *self, LuVec at, GdkModifierType modifiers)
{
  double reach = (self->touched ? FINGER_PIXELS : PICK_PIXELS) / self->view.scale;
  LuOutline spot = lu_outline_of_point (at);
  g_autoptr (LuCrowd) crowd = lu_crowd_new (lu_session_get_table (self->session));
  g_autoptr (GArray) near = lu_crowd_find (crowd, &spot, reach, NULL);

  return (LuPointer){ at, 1 / self->view.scale, modifiers,
                      near->len > 0 ? g_array_index (near, LuNeighbour, 0).piece : NULL,
                      .reach = reach };
}

LuPointer
lu_canvas_point (LuCanvas *self, LuVec pixels, GdkModifierType modifiers)
{
  LuPointer pointer =
      lu_canvas_point_on_floor (self, lu_view_to_floor (&self->view, pixels), modifiers);

  /* A label lies over the pieces. */
  pointer.tag = lu_scene_find_tag (get_still (self), pixels);
  if (pointer.tag != NULL)
    pointer.piece = NULL;
  return pointer;
}

/* The call may hand the canvas to another tool, or repaint the labels, so both are held. */
void
lu_canvas_call_tool (LuCanvas *self, LuPointerFunc method, const LuPointer *pointer)
{
  g_autoptr (LuTool) tool = g_object_ref (self->tool);
  g_autoptr (GArray) tag = pointer->tag != NULL ? g_array_ref (pointer->tag) : NULL;
  LuPointer held = *pointer;

  held.tag = tag;
  if (method != NULL)
    method (tool, &held);
}

LuCrosshair *
lu_canvas_get_crosshair (LuCanvas *self)
{
  return self->crosshair;
}

void
lu_canvas_set_touched (LuCanvas *self, gboolean touched)
{
  self->touched = touched;
}

void
lu_canvas_track (LuCanvas *self, const LuVec *pixels, GdkModifierType modifiers)
{
  self->has_pointer = pixels != NULL;
  self->pointer = pixels != NULL ? *pixels : self->pointer;
  self->modifiers = modifiers;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lu_canvas_take_draft (LuCanvas *self, LuScene *scene)
{
  g_clear_pointer (&self->draft, lu_scene_free);
  self->draft = scene;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lu_canvas_set_backdrop (LuCanvas *self, LuBackdropFunc paint, gpointer data)
{
  self->paint_backdrop = paint;
  self->backdrop = data;
  lu_canvas_repaint (self);
}

void
lu_canvas_invalidate (LuCanvas *self)
{
  refit (self);
  g_signal_emit (self, tool_changed_signal, 0);
}

static void
on_session_changed (LuCanvas *self)
{
  g_autoptr (LuTool) tool = g_object_ref (self->tool);

  lu_canvas_repaint (self);
  if (LU_TOOL_GET_CLASS (tool)->refresh != NULL)
    LU_TOOL_GET_CLASS (tool)->refresh (tool);
  lu_canvas_invalidate (self);
}

void
lu_canvas_take_tool (LuCanvas *self, LuTool *tool)
{
  g_autoptr (LuTool) old = self->tool;

  self->tool = tool;
  if (old != NULL)
    g_object_run_dispose (G_OBJECT (old));
  lu_canvas_invalidate (self);
}

void
lu_canvas_set_session (LuCanvas *self, LuSession *session)
{
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "outlook-changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  lu_canvas_take_tool (self, lu_tool_new_plain (self));
}

LuSession *
lu_canvas_get_session (LuCanvas *self)
{
  return self->session;
}

LuTool *
lu_canvas_get_tool (LuCanvas *self)
{
  return self->tool;
}

const LuView *
lu_canvas_get_view (LuCanvas *self)
{
  return &self->view;
}

void
lu_canvas_set_view (LuCanvas *self, const LuView *view)
{
  LuVec size = lu_country_size (lu_session_get_table (self->session)->country);

  /* The field cannot be lost off the edge. */
  self->view.scale = view->scale;
  self->view.centre =
      (LuVec){ CLAMP (view->centre.x, 0, size.x), CLAMP (view->centre.y, 0, size.y) };
  self->fitted = FALSE;
  lu_canvas_repaint (self);
}

void
lu_canvas_fit (LuCanvas *self)
{
  self->fitted = TRUE;
  refit (self);
}

void
lu_canvas_close_in (LuCanvas *self, const LuView *view)
{
  if (!self->is_close)
    {
      self->wider_view = self->view;
      self->was_fitted = self->fitted;
    }
  self->is_close = TRUE;
  lu_canvas_set_view (self, view);
}

void
lu_canvas_draw_back (LuCanvas *self)
{
  if (self->is_close && self->was_fitted)
    lu_canvas_fit (self);
  else if (self->is_close)
    lu_canvas_set_view (self, &self->wider_view);
  self->is_close = FALSE;
}

void
lu_canvas_turn (LuCanvas *self)
{
  self->view.turns = (self->view.turns + 1) % 4;
  refit (self);
}

static void
lu_canvas_dispose (GObject *object)
{
  LuCanvas *self = LU_CANVAS (object);

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_object (&self->tool);
  g_clear_object (&self->session);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  g_clear_pointer (&self->still, lu_scene_free);
  g_clear_pointer (&self->draft, lu_scene_free);
  G_OBJECT_CLASS (lu_canvas_parent_class)->dispose (object);
}

static void
lu_canvas_finalize (GObject *object)
{
  lu_crosshair_free (LU_CANVAS (object)->crosshair);
  G_OBJECT_CLASS (lu_canvas_parent_class)->finalize (object);
}

static void
lu_canvas_class_init (LuCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lu_canvas_dispose;
  G_OBJECT_CLASS (klass)->finalize = lu_canvas_finalize;
  widget_class->snapshot = lu_canvas_snapshot;
  widget_class->size_allocate = lu_canvas_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "field");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  tool_changed_signal = g_signal_new ("tool-changed", LU_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
  painted_signal = g_signal_new ("painted", LU_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  g_signal_new ("menu-wanted", LU_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void
lu_canvas_init (LuCanvas *self)
{
  self->fitted = TRUE;
  self->view.scale = 1;
  self->crosshair = lu_crosshair_new (self);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  lu_look_watch (G_CALLBACK (lu_canvas_repaint), self);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (lu_canvas_repaint), NULL);
  lu_canvas_add_gestures (self);
}
