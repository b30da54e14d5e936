#include "app/players/lu-players-view.h"

#include "app/field/lu-look.h"
#include "draw/lu-field-scene.h"
#include "draw/lu-painter.h"
#include "draw/lu-players-scene.h"

/* Pixels of height beyond which lines and lettering grow, to be read across a room. */
#define FIELD_HEIGHT 640.0
#define PROJECTOR_HEIGHT 900.0

struct _LuPlayersView
{
  GtkWidget parent_instance;

  LuPlayers *players;
  LuVec size;

  /* Set with the picture. */
  gboolean warped;
  LuWarp warp;
  LuView view;
  double zoom; /* of the widget's pixels to the view's */
  const LuTheme *theme;

  LuScene *still;
  GskRenderNode *picture; /* of that scene; NULL when out of date */
};

G_DEFINE_FINAL_TYPE (LuPlayersView, lu_players_view, GTK_TYPE_WIDGET)

static void
repaint (LuPlayersView *self)
{
  g_clear_pointer (&self->still, lu_scene_free);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static LuSession *
get_session (LuPlayersView *self)
{
  return lu_canvas_get_session (lu_players_get_canvas (self->players));
}

static LuCue
get_cue (LuPlayersView *self)
{
  return lu_tool_get_cue (lu_canvas_get_tool (lu_players_get_canvas (self->players)));
}

static void
frame_floor (LuPlayersView *self, LuVec size)
{
  LuProjector *projector = lu_players_get_projector (self->players);
  LuVec screen = lu_projector_get_screen (projector);
  LuKeystone keystone;

  lu_projector_set_room (projector, size);
  keystone = lu_projector_get_keystone (projector);
  self->zoom = MAX (screen.y / PROJECTOR_HEIGHT, 1);
  self->warp = lu_keystone_get_warp (&keystone, lu_vec_scale (size, 1 / self->zoom),
                                     lu_vec_scale (screen, 1 / self->zoom));
  self->view = lu_warp_get_view (&self->warp);
  self->theme = lu_theme_get_for_projector ();
}

static void
frame_field (LuPlayersView *self, LuVec size)
{
  self->zoom = MAX (size.y / FIELD_HEIGHT, 1);
  self->view =
      (LuView){ size.x / self->zoom, size.y / self->zoom,
                .turns = lu_canvas_get_view (lu_players_get_canvas (self->players))->turns };
  lu_view_fit (&self->view, lu_country_size (lu_players_get_seen (self->players)->table->country),
               LU_VIEW_MARGIN);
  self->theme = lu_look_get_theme ();
}

static LuScene *
compose_calibration (LuPlayersView *self)
{
  LuProjector *projector = lu_players_get_projector (self->players);
  LuKeystone keystone = lu_projector_get_keystone (projector);
  const LuPublic *seen = lu_players_get_seen (self->players);
  g_autoptr (LuScene) floor = lu_scene_new (seen->table);
  LuScene *scene;

  lu_scene_add_country (floor, seen->table, self->warp.scale);
  lu_overlay_test_ring (floor, seen->table, &keystone);
  scene = lu_warp_scene (&self->warp, floor);
  for (guint i = 0; i < LU_N_HANDLES; i++)
    {
      LuPin pin = lu_projector_get_handle (projector, i);

      pin.picture = lu_vec_scale (pin.picture, 1 / self->zoom);
      lu_overlay_handle (scene, seen->table, i, &pin, i == lu_projector_get_chosen (projector));
    }
  return scene;
}

/* Takes @floor, and returns it as it is to be painted. */
static LuScene *
project (LuPlayersView *self, LuScene *floor)
{
  g_autoptr (LuScene) scene = floor;

  return self->warped ? lu_warp_scene (&self->warp, scene) : g_steal_pointer (&scene);
}

static LuScene *
compose (LuPlayersView *self)
{
  LuShowing showing = lu_players_get_showing (self->players);
  g_autofree char *ending = lu_session_dup_ending (get_session (self));
  LuCue cue = get_cue (self);

  if (showing.calibrating)
    return compose_calibration (self);
  cue.ending = ending;
  cue.settling = lu_session_is_settling (get_session (self));
  cue.question = lu_session_get_question (get_session (self));
  return project (self, lu_players_scene_new (lu_players_get_seen (self->players),
                                              lu_session_get_battle (get_session (self)), &cue,
                                              showing.places || !showing.projects,
                                              self->warped ? self->warp.scale : self->view.scale));
}

static GskRenderNode *
paint_picture (LuPlayersView *self, LuVec size)
{
  int factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  GskRenderNode *node =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, (float) size.x, (float) size.y));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) size.x * factor, (int) size.y * factor);
  cairo_t *canvas = cairo_create (image);

  cairo_scale (canvas, self->zoom * factor, self->zoom * factor);
  lu_painter_clear (canvas, self->theme);
  lu_painter_paint (canvas, self->still, &self->view, self->theme);
  cairo_destroy (canvas);

  cairo_surface_set_device_scale (image, factor, factor);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_surface_destroy (image);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

static void
make_picture (LuPlayersView *self, LuVec size)
{
  self->warped = lu_players_get_showing (self->players).projects;
  if (self->warped)
    frame_floor (self, size);
  else
    frame_field (self, size);
  self->still = compose (self);
  lu_painter_lay_out (self->still, &self->view, self->theme);
  self->picture = paint_picture (self, size);
}

static void
snapshot_live (LuPlayersView *self, GtkSnapshot *snapshot)
{
  LuCue cue = get_cue (self);
  g_autoptr (LuScene) scene =
      project (self, lu_players_scene_new_live (lu_players_get_seen (self->players),
                                                lu_session_get_battle (get_session (self)), &cue));
  graphene_rect_t bounds;
  LuBox box;
  cairo_t *cr;

  if (scene->marks->len == 0)
    return;
  scene->under = self->still;
  box = lu_painter_lay_out (scene, &self->view, self->theme);
  graphene_rect_scale (
      &GRAPHENE_RECT_INIT ((float) box.x, (float) box.y, (float) box.width, (float) box.height),
      (float) self->zoom, (float) self->zoom, &bounds);
  graphene_rect_round_extents (&bounds, &bounds);

  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_scale (cr, self->zoom, self->zoom);
  lu_painter_paint (cr, scene, &self->view, self->theme);
  cairo_destroy (cr);
}

static void
lu_players_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LuPlayersView *self = LU_PLAYERS_VIEW (widget);

  if (self->size.x < 1 || self->size.y < 1)
    return;
  if (self->picture == NULL)
    make_picture (self, self->size);
  gtk_snapshot_append_node (snapshot, self->picture);
  if (!lu_players_get_showing (self->players).calibrating)
    snapshot_live (self, snapshot);
}

static void
lu_players_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LuPlayersView *self = LU_PLAYERS_VIEW (widget);

  if (self->size.x != width || self->size.y != height)
    repaint (self);
  self->size = (LuVec){ width, height };
}

/* The field lies the way round that the umpire has it. */
static void
on_canvas_painted (LuPlayersView *self, LuCanvas *canvas)
{
  if (!self->warped && self->view.turns != lu_canvas_get_view (canvas)->turns)
    repaint (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
watch (LuPlayersView *self, gpointer object, const char *signal)
{
  g_signal_connect_object (object, signal, G_CALLBACK (repaint), self, G_CONNECT_SWAPPED);
}

void
lu_players_view_set_players (LuPlayersView *self, LuPlayers *players)
{
  self->players = players;
  watch (self, players, "changed");
  watch (self, lu_players_get_projector (players), "changed");
  watch (self, lu_players_get_canvas (players), "tool-changed");
  lu_look_watch (G_CALLBACK (repaint), self);
  g_signal_connect_object (lu_players_get_canvas (players), "painted",
                           G_CALLBACK (on_canvas_painted), self, G_CONNECT_SWAPPED);
  lu_handles_add_input (GTK_WIDGET (self), players);
}

static void
lu_players_view_finalize (GObject *object)
{
  g_clear_pointer (&LU_PLAYERS_VIEW (object)->still, lu_scene_free);
  g_clear_pointer (&LU_PLAYERS_VIEW (object)->picture, gsk_render_node_unref);
  G_OBJECT_CLASS (lu_players_view_parent_class)->finalize (object);
}

static void
lu_players_view_class_init (LuPlayersViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_players_view_finalize;
  widget_class->snapshot = lu_players_view_snapshot;
  widget_class->size_allocate = lu_players_view_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
lu_players_view_init (LuPlayersView *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (repaint), NULL);
}
