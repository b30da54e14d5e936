#include "app/gunnery/lu-sighting.h"

#include "ballistics/lu-forecast.h"

/* A chance is then good to a third of a point. */
#define N_SHOTS 20000
#define N_SPREAD 24

struct _LuSighting
{
  GObject parent_instance;

  LuSession *session;
  GtkWidget *widget;
  const char *gun;
  LuArc arc;
  double elevation;

  LuGunnery *gunnery;   /* NULL when the table has changed */
  LuForecast *forecast; /* NULL when the gun is not laid */
  LuSight sight;
  guint tick;
};

G_DEFINE_FINAL_TYPE (LuSighting, lu_sighting, G_TYPE_OBJECT)

static guint changed_signal;

const LuPiece *
lu_sighting_get_gun (LuSighting *self)
{
  const LuPiece *gun = lu_table_find (lu_session_get_table (self->session), self->gun);

  return gun != NULL && lu_piece_is_gun (gun) && lu_piece_is_mirrored (gun) ? gun : NULL;
}

static void
read_forecast (LuSighting *self)
{
  g_clear_pointer (&self->sight.prediction, lu_prediction_free);
  self->sight.prediction = lu_forecast_dup_prediction (self->forecast);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LuSighting *self = data;
  gboolean over = self->forecast == NULL || lu_job_is_over (lu_forecast_get_job (self->forecast));

  if (self->forecast != NULL)
    read_forecast (self);
  self->tick = over ? 0 : self->tick;
  gtk_widget_queue_draw (widget);
  g_signal_emit (self, changed_signal, 0);
  return !over;
}

static void
watch (LuSighting *self)
{
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (self->widget, on_tick, self, NULL);
}

static void
forget_sight (LuSighting *self)
{
  g_clear_pointer (&self->forecast, lu_forecast_free);
  g_clear_pointer (&self->sight.shot, lu_shot_free);
  g_clear_pointer (&self->sight.spread, g_ptr_array_unref);
  g_clear_pointer (&self->sight.side_view, lu_side_view_free);
  g_clear_pointer (&self->sight.prediction, lu_prediction_free);
}

void
lu_sighting_reset (LuSighting *self)
{
  forget_sight (self);
  g_clear_pointer (&self->gunnery, lu_gunnery_free);
  watch (self);
}

/* To the hundredth of a degree, as the order will give it. */
static LuAim
choose_aim (LuSighting *self, LuVec target)
{
  if (self->arc == LU_ARC_LOW)
    return lu_aim_at (target);
  return lu_aim_by_hand (
      target, round (100
                     * (self->arc == LU_ARC_LOB ? lu_gunnery_find_lob (self->gunnery, target)
                                                : self->elevation))
                  / 100);
}

/* One batch here gives figures for this frame; the rest leave a processor to the pointer. */
const LuSight *
lu_sighting_lay (LuSighting *self, LuVec target)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  LuAim aim;

  if (self->forecast != NULL && lu_vec_distance (self->sight.aim.target, target) == 0)
    return &self->sight;
  if (self->gunnery == NULL)
    self->gunnery = lu_book_lay_gun (battle->book, battle->table, lu_sighting_get_gun (self));
  forget_sight (self);

  aim = choose_aim (self, target);
  self->sight = (LuSight){ aim, lu_gunnery_shoot (self->gunnery, aim, NULL),
                           lu_gunnery_sample (self->gunnery, aim, N_SPREAD, 0),
                           lu_side_view_new (self->gunnery, aim) };
  self->forecast = lu_forecast_new (self->gunnery, aim, N_SHOTS, 0);
  lu_job_step (lu_forecast_get_job (self->forecast));
  read_forecast (self);
  lu_job_start (lu_forecast_get_job (self->forecast), MAX (g_get_num_processors () - 1, 1));
  watch (self);
  return &self->sight;
}

const LuSight *
lu_sighting_get_sight (LuSighting *self)
{
  return self->forecast != NULL ? &self->sight : NULL;
}

LuArc
lu_sighting_get_arc (LuSighting *self)
{
  return self->arc;
}

void
lu_sighting_set_arc (LuSighting *self, LuArc arc, double elevation)
{
  gboolean was_laid = self->forecast != NULL;

  self->arc = arc;
  self->elevation = elevation;
  forget_sight (self);
  if (was_laid)
    lu_sighting_lay (self, self->sight.aim.target);
  watch (self);
}

LuSighting *
lu_sighting_new (LuSession *session, GtkWidget *widget, const char *gun)
{
  LuSighting *self = g_object_new (LU_TYPE_SIGHTING, NULL);

  self->session = session;
  self->widget = widget;
  self->gun = gun;
  return self;
}

static void
lu_sighting_dispose (GObject *object)
{
  LuSighting *self = LU_SIGHTING (object);

  if (self->tick != 0)
    gtk_widget_remove_tick_callback (self->widget, self->tick);
  self->tick = 0;
  forget_sight (self);
  g_clear_pointer (&self->gunnery, lu_gunnery_free);
  G_OBJECT_CLASS (lu_sighting_parent_class)->dispose (object);
}

static void
lu_sighting_class_init (LuSightingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lu_sighting_dispose;
  changed_signal = g_signal_new ("changed", LU_TYPE_SIGHTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
lu_sighting_init (LuSighting *self)
{
}
