#include "app/staff/lu-scan-window.h"

#include "app/lu-dialogs.h"
#include "app/staff/lu-map-view.h"
#include "survey/lu-scan.h"

/* The picture is shown as a field with an inch to each of its pixels. */
struct _LuScanWindow
{
  AdwWindow parent_instance;

  LuMapView *map;
  GtkEditable *distance;
  GtkLabel *advice;
  GtkWidget *lay_button;

  LuSession *session;
  GdkPixbuf *picture;
  LuBackdrop *backdrop;
  LuVec ends[2];
  guint n_ends;
};

G_DEFINE_FINAL_TYPE (LuScanWindow, lu_scan_window, ADW_TYPE_WINDOW)

static gboolean
measure (LuScanWindow *self, LuVec *size, GError **error)
{
  double height = gdk_pixbuf_get_height (self->picture);
  LuLength distance = 0;

  return lu_length_parse (gtk_editable_get_text (self->distance),
                          lu_session_get_table (self->session)->unit, &distance, error)
         && lu_scan_measure (lu_picture_get_size (self->picture),
                             (LuVec[]){ { self->ends[0].x, height - self->ends[0].y },
                                        { self->ends[1].x, height - self->ends[1].y } },
                             lu_inches (distance), size, error);
}

static gboolean
cuts_off (const LuTable *table, LuVec size)
{
  LuPoint corner = lu_point_from_vec (size);

  LU_FOREACH (const LuFeature, feature, table->country->features)
    LU_FOREACH (const LuPoint, point, feature->points)
      if (point->x > corner.x || point->y > corner.y)
        return TRUE;
  LU_FOREACH (const LuBody, body, table->exercise->bodies)
    if (body->at.x > corner.x || body->at.y > corner.y)
      return TRUE;
  return FALSE;
}

static char *
dup_advice (LuScanWindow *self, gboolean *ready)
{
  LuUnit unit = lu_session_get_table (self->session)->unit;
  g_autoptr (GError) error = NULL;
  g_autofree char *width = NULL;
  g_autofree char *depth = NULL;
  LuVec size = { 0, 0 };

  if (self->n_ends < 2)
    return g_strdup (self->n_ends == 0
                         ? _ ("Click two points that are a known distance apart, "
                              "such as the ends of the scale. The wheel zooms. Or slide the "
                              "map with the arrows, and press Enter at each point.")
                         : _ ("Click the second point."));
  if (gtk_editable_get_text (self->distance)[0] == '\0')
    return g_strdup (_ ("Type how far apart they are, as in 1000 yd or 2 km."));
  *ready = measure (self, &size, &error);
  if (!*ready)
    return g_strdup (error->message);
  width = lu_length_format (size.x, unit);
  depth = lu_length_format (size.y, unit);
  return g_strdup_printf (
      cuts_off (lu_session_get_table (self->session), size)
          ? _ ("The map is %s by %s. Some of what is drawn will lie outside it.")
          : _ ("The map is %s by %s."),
      width, depth);
}

static void
update (LuScanWindow *self)
{
  LuScene *scene = lu_scene_new_for_figures (&(LuFigures){ 0 });
  gboolean ready = FALSE;
  g_autofree char *advice = dup_advice (self, &ready);

  if (self->n_ends == 2)
    lu_scene_add_line (scene, LU_INK_FAULT, self->ends, 2);
  for (guint i = 0; i < self->n_ends; i++)
    lu_scene_add_sign (scene, LU_INK_FAULT, LU_SIGN_SIGHT, self->ends[i]);
  lu_map_view_take_picture (self->map, self->backdrop, lu_picture_get_size (self->picture), scene);
  gtk_label_set_text (self->advice, advice);
  gtk_widget_set_sensitive (self->lay_button, ready);
}

/* A third click moves whichever point is nearer. */
static void
on_clicked (LuScanWindow *self, double x, double y)
{
  LuVec at = { x, y };
  guint index = self->n_ends < 2
                    ? self->n_ends++
                    : lu_vec_distance (at, self->ends[1]) < lu_vec_distance (at, self->ends[0]);

  self->ends[index] = at;
  update (self);
  if (self->n_ends == 2)
    gtk_widget_grab_focus (GTK_WIDGET (self->distance));
}

static void
on_lay (LuScanWindow *self)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) orders = NULL;
  LuVec size = { 0, 0 };

  if (self->n_ends == 2 && measure (self, &size, &error))
    orders = lu_scan_attach (self->picture, size, lu_session_get_table (self->session),
                             lu_session_get_path (self->session), &error);
  if (orders != NULL
      && lu_session_try_all (self->session, (const char *const *) orders, NULL, &error))
    gtk_window_close (GTK_WINDOW (self));
  else if (error != NULL)
    gtk_label_set_text (self->advice, error->message);
}

void
lu_scan_window_present (GtkWindow *parent, LuSession *session, const char *path)
{
  g_autoptr (GError) error = NULL;
  GdkPixbuf *picture = lu_picture_load (path, LU_SCAN_LARGEST, &error);
  LuScanWindow *self;

  if (picture == NULL)
    {
      lu_dialog_error (parent, _ ("The Map Could Not Be Read"), error->message);
      return;
    }
  self = g_object_new (LU_TYPE_SCAN_WINDOW, "transient-for", parent, NULL);
  self->session = g_object_ref (session);
  self->picture = picture;
  self->backdrop = lu_backdrop_new (lu_mosaic_new_flat (picture, gdk_pixbuf_get_width (picture)));
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->map));
  gtk_window_present (GTK_WINDOW (self));
}

static void
lu_scan_window_finalize (GObject *object)
{
  LuScanWindow *self = LU_SCAN_WINDOW (object);

  g_clear_object (&self->session);
  g_clear_object (&self->picture);
  g_clear_pointer (&self->backdrop, lu_backdrop_free);
  G_OBJECT_CLASS (lu_scan_window_parent_class)->finalize (object);
}

static void
lu_scan_window_class_init (LuScanWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_MAP_VIEW);
  G_OBJECT_CLASS (klass)->finalize = lu_scan_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/staff/scan-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LuScanWindow, map);
  gtk_widget_class_bind_template_child (widget_class, LuScanWindow, distance);
  gtk_widget_class_bind_template_child (widget_class, LuScanWindow, advice);
  gtk_widget_class_bind_template_child (widget_class, LuScanWindow, lay_button);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_lay);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
lu_scan_window_init (LuScanWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
