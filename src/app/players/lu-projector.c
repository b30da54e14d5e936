#include "app/players/lu-projector.h"

#include "app/lu-settings.h"

struct _LuProjector
{
  GObject parent_instance;

  LuSession *session;
  GdkMonitor *monitor; /* or NULL */
  LuVec room;

  gboolean calibrated;
  LuKeystone keystone;
  char *complaint;

  guint chosen;
  gboolean holding;
  LuVec held_at;    /* pixels */
  LuKeystone trial; /* while a handle is held */
};

G_DEFINE_FINAL_TYPE (LuProjector, lu_projector, G_TYPE_OBJECT)

static guint changed_signal;

const char *
lu_projector_get_complaint (LuProjector *self)
{
  return self->complaint;
}

void
lu_projector_complain (LuProjector *self, const char *complaint)
{
  g_free (self->complaint);
  self->complaint = g_strdup (complaint);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_monitor_changed (LuProjector *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
recall (LuKeystone *keystone, GdkMonitor *monitor)
{
  g_autofree char *key = lu_monitor_dup_key (monitor);
  g_autoptr (GVariant) all = g_settings_get_value (lu_settings_get (), "projector-calibrations");
  g_autoptr (GVariant) handles = g_variant_lookup_value (all, key, NULL);

  return handles != NULL && lu_keystone_from_variant (keystone, handles);
}

/* NULL @keystone forgets it. */
static void
remember (const LuKeystone *keystone, GdkMonitor *monitor)
{
  g_autofree char *key = lu_monitor_dup_key (monitor);
  g_autoptr (GVariant) all = g_settings_get_value (lu_settings_get (), "projector-calibrations");
  GVariantBuilder builder;
  GVariantIter iter;
  const char *other;
  GVariant *handles;

  g_variant_builder_init (&builder, g_variant_get_type (all));
  g_variant_iter_init (&iter, all);
  while (g_variant_iter_loop (&iter, "{&s@*}", &other, &handles))
    if (!g_str_equal (other, key))
      g_variant_builder_add (&builder, "{s@*}", other, handles);
  if (keystone != NULL)
    g_variant_builder_add (&builder, "{s@*}", key, lu_keystone_to_variant (keystone));
  g_settings_set_value (lu_settings_get (), "projector-calibrations",
                        g_variant_builder_end (&builder));
}

void
lu_projector_set_monitor (LuProjector *self, GdkMonitor *monitor)
{
  if (self->monitor != NULL)
    g_signal_handlers_disconnect_by_data (self->monitor, self);
  g_set_object (&self->monitor, monitor);
  if (monitor != NULL)
    g_signal_connect_object (monitor, "notify::geometry", G_CALLBACK (on_monitor_changed), self,
                             G_CONNECT_SWAPPED);
  self->holding = FALSE;
  self->room = (LuVec){ 0, 0 };
  self->calibrated = monitor != NULL && recall (&self->keystone, monitor);
  lu_projector_complain (self, NULL);
}

LuVec
lu_projector_get_screen (LuProjector *self)
{
  GdkRectangle geometry = { 0 };

  if (self->monitor != NULL)
    gdk_monitor_get_geometry (self->monitor, &geometry);
  return (LuVec){ MAX (geometry.width, 1), MAX (geometry.height, 1) };
}

void
lu_projector_set_room (LuProjector *self, LuVec room)
{
  self->room = room;
}

gboolean
lu_projector_is_calibrated (LuProjector *self)
{
  return self->calibrated;
}

LuKeystone
lu_projector_get_keystone (LuProjector *self)
{
  LuVec screen = lu_projector_get_screen (self);

  if (self->holding || self->calibrated)
    return self->holding ? self->trial : self->keystone;
  return lu_keystone_for_floor (lu_country_size (lu_session_get_table (self->session)->country),
                                self->room.x > 0 && self->room.y > 0 ? self->room : screen, screen);
}

/* NULL @keystone forgets it. */
static void
keep (LuProjector *self, const LuKeystone *keystone)
{
  self->calibrated = keystone != NULL;
  self->keystone = keystone != NULL ? *keystone : self->keystone;
  if (self->monitor != NULL)
    remember (keystone, self->monitor);
  lu_projector_complain (self, NULL);
}

guint
lu_projector_get_chosen (LuProjector *self)
{
  return self->chosen;
}

void
lu_projector_choose (LuProjector *self, guint handle)
{
  lu_projector_drop (self);
  self->chosen = handle % LU_N_HANDLES;
  lu_projector_complain (self, NULL);
}

LuPin
lu_projector_get_handle (LuProjector *self, guint handle)
{
  LuPin pin = lu_projector_get_keystone (self).pins[handle];
  LuVec screen = lu_projector_get_screen (self);

  pin.picture = self->holding && handle == self->chosen
                    ? self->held_at
                    : (LuVec){ pin.picture.x * screen.x, pin.picture.y * screen.y };
  return pin;
}

static gboolean
try_held_place (LuProjector *self, GError **error)
{
  LuVec screen = lu_projector_get_screen (self);

  return lu_keystone_move (&self->trial, self->chosen,
                           (LuVec){ self->held_at.x / screen.x, self->held_at.y / screen.y },
                           error);
}

void
lu_projector_hold (LuProjector *self, LuVec pixels)
{
  g_autoptr (GError) error = NULL;

  self->trial = lu_projector_get_keystone (self);
  self->holding = TRUE;
  self->held_at = pixels;
  lu_projector_complain (self, try_held_place (self, &error) ? NULL : error->message);
}

static void
conclude (LuProjector *self, const LuKeystone *keystone, const GError *error)
{
  if (error != NULL)
    lu_projector_complain (self, error->message);
  else
    keep (self, keystone);
}

void
lu_projector_drop (LuProjector *self)
{
  g_autoptr (GError) error = NULL;

  if (!self->holding)
    return;
  self->holding = FALSE;
  try_held_place (self, &error);
  conclude (self, &self->trial, error);
}

void
lu_projector_set_points (LuProjector *self, const LuVec *points)
{
  LuKeystone keystone = lu_projector_get_keystone (self);
  g_autoptr (GError) error = NULL;

  lu_keystone_set_points (&keystone, points, &error);
  conclude (self, &keystone, error);
}

void
lu_projector_turn (LuProjector *self)
{
  LuKeystone keystone = lu_projector_get_keystone (self);
  g_autoptr (GError) error = NULL;

  lu_keystone_turn (&keystone, &error);
  conclude (self, &keystone, error);
}

void
lu_projector_reset (LuProjector *self)
{
  keep (self, NULL);
}

LuProjector *
lu_projector_new (LuSession *session)
{
  LuProjector *self = g_object_new (LU_TYPE_PROJECTOR, NULL);

  self->session = g_object_ref (session);
  return self;
}

static void
lu_projector_finalize (GObject *object)
{
  LuProjector *self = LU_PROJECTOR (object);

  g_object_unref (self->session);
  g_clear_object (&self->monitor);
  g_free (self->complaint);
  G_OBJECT_CLASS (lu_projector_parent_class)->finalize (object);
}

static void
lu_projector_class_init (LuProjectorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lu_projector_finalize;
  changed_signal = g_signal_new ("changed", LU_TYPE_PROJECTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
lu_projector_init (LuProjector *self)
{
}

char *
lu_monitor_dup_key (GdkMonitor *monitor)
{
  const char *model = gdk_monitor_get_model (monitor);
  const char *connector = gdk_monitor_get_connector (monitor);
  g_autofree char *name = g_strjoin (" ", "monitor", model != NULL ? model : "",
                                     connector != NULL ? connector : "", NULL);

  return g_uri_escape_string (g_strstrip (name), " ", FALSE);
}
