#include "app/survey/lu-underlay.h"

#include "app/field/lu-replay-tool.h"
#include "draw/lu-backdrop.h"

#define USUAL_STRENGTH 0.6

/* Of one move. Each takes a moment, and a log could name thousands. */
#define MOST_LAYERS 24

typedef struct
{
  const char *file; /* interned */
  GBytes *jpeg;     /* or NULL, if it is to be read from the album */
  GArray *pins;
  double lens;
} Layer;

/* It is shared with the thread, which alone touches the results until it is done. */
typedef struct
{
  GArray *layers;
  LuTable *table;
  gboolean hills;
  char *log;

  LuBackdrop *backdrop;
  GError *error; /* of the first layer that had one */
} Work;

struct _LuUnderlay
{
  GObject parent_instance;

  LuCanvas *canvas; /* weak */
  LuPending *pending;
  double strength;

  Work *wanted;
  GCancellable *cancellable;
  LuBackdrop *backdrop;
};

G_DEFINE_FINAL_TYPE (LuUnderlay, lu_underlay, G_TYPE_OBJECT)

enum
{
  PROP_STRENGTH = 1,
  PROP_PRESENT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
clear_layer (gpointer data)
{
  Layer *layer = data;

  g_clear_pointer (&layer->jpeg, g_bytes_unref);
  g_array_unref (layer->pins);
}

static void
clear_work (gpointer data)
{
  Work *work = data;

  g_array_unref (work->layers);
  g_free (work->log);
  g_clear_pointer (&work->table, lu_table_free);
  g_clear_pointer (&work->backdrop, lu_backdrop_free);
  g_clear_error (&work->error);
}

static void
release_work (gpointer work)
{
  g_atomic_rc_box_release_full (work, clear_work);
}

static gboolean
lay (LuMosaic *mosaic, const char *log, const Layer *layer, GError **error)
{
  g_autoptr (GdkPixbuf) picture =
      layer->jpeg != NULL ? lu_picture_decode (layer->jpeg, layer->file, LU_PICTURE_WHOLE, error)
                          : lu_picture_load_kept (log, layer->file, LU_PICTURE_WHOLE, error);
  LuVantage vantage = { 0 };

  if (picture == NULL
      || !lu_vantage_init (&vantage, lu_picture_get_size (picture), layer->pins, layer->lens,
                           error))
    return FALSE;
  lu_mosaic_add (mosaic, picture, &vantage);
  return TRUE;
}

static void
straighten (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;
  g_autoptr (LuMosaic) mosaic = lu_mosaic_new (work->table, work->hills);
  gboolean any = FALSE;

  LU_FOREACH (const Layer, layer, work->layers)
    if (!g_cancellable_is_cancelled (cancellable))
      any |= lay (mosaic, work->log, layer, work->error == NULL ? &work->error : NULL);
  if (any)
    work->backdrop = lu_backdrop_new (g_steal_pointer (&mosaic));
  g_task_return_boolean (task, TRUE);
}

static void
take_backdrop (LuUnderlay *self, LuBackdrop *backdrop)
{
  g_clear_pointer (&self->backdrop, lu_backdrop_free);
  self->backdrop = backdrop;
  lu_canvas_repaint (self->canvas);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PRESENT]);
}

/* Cancelled work may have outlived its underlay. */
static void
on_straightened (GObject *source, GAsyncResult *result, gpointer data)
{
  Work *work = g_task_get_task_data (G_TASK (result));
  LuUnderlay *self = data;
  g_autofree char *warning = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), NULL) || self->canvas == NULL)
    return;
  take_backdrop (self, g_steal_pointer (&work->backdrop));
  if (work->error == NULL)
    return;
  warning = g_strdup_printf (_ ("A photograph is left out. %s"), work->error->message);
  lu_session_set_notice (lu_canvas_get_session (self->canvas), warning);
}

static GArray *
list_layers (LuCanvas *canvas, const LuProposal *pending)
{
  LuSession *session = lu_canvas_get_session (canvas);
  LuTool *tool = lu_canvas_get_tool (canvas);
  g_autoptr (GPtrArray) logged = lu_battle_list_underlays (
      lu_session_get_battle (session),
      LU_IS_REPLAY_TOOL (tool) ? lu_replay_tool_get_line (LU_REPLAY_TOOL (tool)) : NULL);
  GArray *layers = lu_array_new_clearing (sizeof (Layer), clear_layer);

  LU_FOREACH_PTR (const LuEvent, event, logged)
    g_array_append_vals (layers,
                         &(Layer){ event->file, NULL, lu_event_list_pins (event), event->lens }, 1);
  if (!LU_IS_REPLAY_TOOL (tool))
    LU_FOREACH_PTR (const LuReading, reading, pending->readings)
      g_array_append_vals (layers,
                           &(Layer){ g_intern_string (reading->file), g_bytes_ref (reading->jpeg),
                                     g_array_ref (reading->pins), reading->lens },
                           1);
  return layers->len > MOST_LAYERS ? g_array_remove_range (layers, 0, layers->len - MOST_LAYERS)
                                   : layers;
}

/* To within what an order rounds off. */
static gboolean
layers_agree (const Layer *a, const Layer *b)
{
  gboolean same =
      a->file == b->file && a->pins->len == b->pins->len && fabs (a->lens - b->lens) < 1e-3;

  for (guint i = 0; same && i < a->pins->len; i++)
    {
      const LuPin *one = &g_array_index (a->pins, LuPin, i);
      const LuPin *other = &g_array_index (b->pins, LuPin, i);

      same = lu_vec_distance (one->picture, other->picture) < 1e-3
             && lu_vec_distance (one->floor, other->floor) < 1e-2;
    }
  return same;
}

static gboolean
is_wanted (const Work *work, GArray *layers, const LuTable *table, gboolean hills)
{
  const LuCountry *country = work->table->country;
  gboolean same = work->layers->len == layers->len && work->hills == hills
                  && (hills ? lu_country_equal (country, table->country)
                            : country->width == table->country->width
                                  && country->depth == table->country->depth);

  for (guint i = 0; same && i < layers->len; i++)
    same =
        layers_agree (&g_array_index (layers, Layer, i), &g_array_index (work->layers, Layer, i));
  return same;
}

static void
abandon (LuUnderlay *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->wanted, release_work);
}

/* Until the battle begins the hills may be being traced, and the picture must lie still for that.
 */
static void
update (LuUnderlay *self)
{
  LuSession *session = lu_canvas_get_session (self->canvas);
  const LuTable *table = lu_session_get_table (session);
  g_autoptr (GArray) layers = list_layers (self->canvas, lu_pending_get_proposal (self->pending));
  g_autoptr (GTask) task = NULL;

  if (self->wanted != NULL && is_wanted (self->wanted, layers, table, table->move > 0))
    return;
  abandon (self);
  if (layers->len == 0)
    {
      if (self->backdrop != NULL)
        take_backdrop (self, NULL);
      return;
    }
  self->cancellable = g_cancellable_new ();
  self->wanted = g_atomic_rc_box_new (Work);
  *self->wanted = (Work){ g_steal_pointer (&layers), lu_table_copy (table), table->move > 0,
                          g_strdup (lu_session_get_path (session)) };
  task = g_task_new (NULL, self->cancellable, on_straightened, self);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->wanted), release_work);
  g_task_run_in_thread (task, straighten);
}

static void
paint (cairo_t *cr, LuTheme *theme, gpointer data)
{
  LuUnderlay *self = data;
  const LuTable *table = lu_session_get_table (lu_canvas_get_session (self->canvas));

  if (self->backdrop != NULL && self->strength > 0)
    lu_backdrop_paint (self->backdrop, cr, lu_canvas_get_view (self->canvas),
                       lu_country_size (table->country), self->strength, theme);
}

LuUnderlay *
lu_underlay_new (LuCanvas *canvas, LuPending *pending)
{
  LuUnderlay *self = g_object_new (LU_TYPE_UNDERLAY, NULL);

  g_set_weak_pointer (&self->canvas, canvas);
  self->pending = g_object_ref (pending);
  lu_canvas_set_backdrop (canvas, paint, self);
  g_signal_connect_object (pending, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "tool-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

static void
lu_underlay_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_STRENGTH)
    g_value_set_double (value, LU_UNDERLAY (object)->strength);
  else
    g_value_set_boolean (value, LU_UNDERLAY (object)->backdrop != NULL);
}

static void
lu_underlay_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  LuUnderlay *self = LU_UNDERLAY (object);

  self->strength = g_value_get_double (value);
  if (self->canvas != NULL)
    lu_canvas_repaint (self->canvas);
}

static void
lu_underlay_finalize (GObject *object)
{
  LuUnderlay *self = LU_UNDERLAY (object);

  abandon (self);
  if (self->canvas != NULL)
    lu_canvas_set_backdrop (self->canvas, NULL, NULL);
  g_clear_weak_pointer (&self->canvas);
  g_object_unref (self->pending);
  g_clear_pointer (&self->backdrop, lu_backdrop_free);
  G_OBJECT_CLASS (lu_underlay_parent_class)->finalize (object);
}

static void
lu_underlay_class_init (LuUnderlayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = lu_underlay_get_property;
  object_class->set_property = lu_underlay_set_property;
  object_class->finalize = lu_underlay_finalize;
  properties[PROP_STRENGTH] = g_param_spec_double ("strength", NULL, NULL, 0, 1, USUAL_STRENGTH,
                                                   G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PRESENT] = g_param_spec_boolean ("present", NULL, NULL, FALSE,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
lu_underlay_init (LuUnderlay *self)
{
  self->strength = USUAL_STRENGTH;
}
