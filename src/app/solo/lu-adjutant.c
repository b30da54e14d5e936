#include "app/solo/lu-adjutant.h"

#include "opponent/lu-solo.h"

struct _LuAdjutant
{
  GObject parent_instance;

  LuSession *session;
  gboolean due, held;
  struct Errand *errand; /* that is being thought about, or NULL */
  LuDirective *step, *taken;
  GError *failure;

  GPtrArray *passed; /* names */
  int turn;          /* in which they were passed over */
};

/* It belongs to its task, and so outlasts the adjutant if the thread does. */
typedef struct Errand
{
  LuAdjutant *adjutant; /* not to be touched once it is cancelled */
  LuBattle *battle;
  LuSide side;
  int cancelled;
} Errand;

G_DEFINE_FINAL_TYPE (LuAdjutant, lu_adjutant, G_TYPE_OBJECT)

static guint changed_signal;

static void
free_errand (gpointer errand)
{
  lu_battle_free (((Errand *) errand)->battle);
  g_free (errand);
}

static void
think (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Errand *errand = data;
  GError *error = NULL;
  LuDirective *step = lu_general_next (errand->battle, errand->side,
                                       errand->battle->table->solo[errand->side].temper,
                                       &errand->cancelled, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, step, step != NULL ? (GDestroyNotify) lu_directive_free : NULL);
}

static void
on_thought (GObject *source, GAsyncResult *result, gpointer data)
{
  Errand *errand = data;
  LuAdjutant *self = errand->adjutant;

  if (g_atomic_int_get (&errand->cancelled))
    return;
  self->errand = NULL;
  self->step = g_task_propagate_pointer (G_TASK (result), &self->failure);
  if (!self->held)
    g_signal_emit (self, changed_signal, 0);
}

static void
send_errand (LuAdjutant *self, LuSide side)
{
  Errand *errand = g_new (Errand, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_thought, errand);

  *errand = (Errand){ self, lu_battle_copy (lu_session_get_battle (self->session)), side };
  lu_general_pass_over (errand->battle, self->passed);
  self->errand = errand;
  g_task_set_task_data (task, errand, free_errand);
  g_task_run_in_thread (task, think);
}

static void
forget (LuAdjutant *self)
{
  if (self->errand != NULL)
    g_atomic_int_set (&self->errand->cancelled, TRUE);
  self->errand = NULL;
  if (self->step != NULL)
    {
      g_clear_pointer (&self->taken, lu_directive_free);
      self->taken = g_steal_pointer (&self->step);
    }
  g_clear_error (&self->failure);
}

gboolean
lu_adjutant_is_due (LuAdjutant *self)
{
  return lu_solo_is_generals_move (lu_session_get_table (self->session))
         || lu_session_is_opening (self->session);
}

static void
think_again (LuAdjutant *self)
{
  LuSide side = 0;

  forget (self);
  self->due = lu_adjutant_is_due (self);
  if (self->due && lu_solo_find_general (lu_session_get_battle (self->session), &side))
    send_errand (self, side);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_session_changed (LuAdjutant *self)
{
  const LuTable *table = lu_session_get_table (self->session);
  const LuOutcome *outcome = lu_session_get_outcome (self->session);
  int turn = lu_table_number_turn (table, table->move, table->to_move);

  forget (self);
  if (turn != self->turn || (outcome != NULL && outcome->type == LU_ORDER_UNDO))
    {
      g_ptr_array_set_size (self->passed, 0);
      g_clear_pointer (&self->taken, lu_directive_free);
    }
  self->turn = turn;
  think_again (self);
}

/* The toss gives him the turn without any order. */
static void
on_outlook_changed (LuAdjutant *self)
{
  if (self->due != lu_adjutant_is_due (self))
    think_again (self);
}

void
lu_adjutant_pass_over (LuAdjutant *self)
{
  if (self->step == NULL)
    return;
  lu_directive_list_actors (self->step, self->passed);
  think_again (self);
}

gboolean
lu_adjutant_is_held (LuAdjutant *self)
{
  return self->held;
}

void
lu_adjutant_set_held (LuAdjutant *self, gboolean held)
{
  gboolean is_released = self->held && !held;

  self->held = held;
  if (is_released)
    g_signal_emit (self, changed_signal, 0);
}

LuSession *
lu_adjutant_get_session (LuAdjutant *self)
{
  return self->session;
}

const LuDirective *
lu_adjutant_get_step (LuAdjutant *self)
{
  return self->held ? NULL : self->step;
}

const LuDirective *
lu_adjutant_get_latest (LuAdjutant *self)
{
  return lu_adjutant_get_step (self) != NULL || self->failure != NULL ? self->step : self->taken;
}

const char *
lu_adjutant_get_failure (LuAdjutant *self)
{
  return self->failure != NULL ? self->failure->message : NULL;
}

LuAdjutant *
lu_adjutant_new (LuSession *session)
{
  LuAdjutant *self = g_object_new (LU_TYPE_ADJUTANT, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (on_session_changed), self);
  g_signal_connect_swapped (session, "outlook-changed", G_CALLBACK (on_outlook_changed), self);
  on_session_changed (self);
  return self;
}

static void
lu_adjutant_dispose (GObject *object)
{
  LuAdjutant *self = LU_ADJUTANT (object);

  g_signal_handlers_disconnect_by_data (self->session, self);
  forget (self);
  G_OBJECT_CLASS (lu_adjutant_parent_class)->dispose (object);
}

static void
lu_adjutant_finalize (GObject *object)
{
  LuAdjutant *self = LU_ADJUTANT (object);

  g_clear_pointer (&self->taken, lu_directive_free);
  g_ptr_array_unref (self->passed);
  g_object_unref (self->session);
  G_OBJECT_CLASS (lu_adjutant_parent_class)->finalize (object);
}

static void
lu_adjutant_class_init (LuAdjutantClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lu_adjutant_dispose;
  G_OBJECT_CLASS (klass)->finalize = lu_adjutant_finalize;
  changed_signal = g_signal_new ("changed", LU_TYPE_ADJUTANT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
lu_adjutant_init (LuAdjutant *self)
{
  self->passed = g_ptr_array_new ();
}
