#include "app/survey/lu-pending.h"

struct _LuPending
{
  GObject parent_instance;

  LuSession *session;
  LuProposal *proposal;
};

G_DEFINE_FINAL_TYPE (LuPending, lu_pending, G_TYPE_OBJECT)

static guint changed_signal;

static char *
dup_notes (const LuProposal *proposal, const LuBattle *battle)
{
  g_autoptr (GPtrArray) lines = lu_proposal_list_notes (proposal, battle);

  g_ptr_array_insert (lines, 0,
                      lu_reading_describe (proposal->readings->pdata[proposal->readings->len - 1],
                                           battle->table->unit));
  g_ptr_array_add (lines, NULL);
  return g_strjoinv ("\n", (char **) lines->pdata);
}

/* A full disk must not hold up the game. */
static gboolean
enter (LuSession *session, LuProposal *proposal)
{
  g_autofree char *notes = dup_notes (proposal, lu_session_get_battle (session));
  g_autoptr (GError) error = NULL;
  gboolean kept = lu_proposal_keep (proposal, lu_session_get_path (session), &error);
  g_auto (GStrv) orders = lu_proposal_dup_orders (proposal, kept);
  g_autofree char *warning =
      kept ? NULL : g_strdup_printf (_ ("The photograph could not be kept. %s"), error->message);

  g_clear_error (&error);
  if (orders[0] != NULL
      && !lu_session_try_all (session, (const char *const *) orders, NULL, &error))
    lu_session_set_notice (session, error->message);
  else
    lu_session_set_notice (session, kept ? notes : warning);
  return error == NULL;
}

gboolean
lu_pending_add (LuPending *self, GPtrArray *readings)
{
  g_autoptr (LuProposal) alone = lu_proposal_new ();

  lu_proposal_add (alone, readings);
  lu_proposal_judge (alone, lu_session_get_battle (self->session));
  if (alone->leads->len == 0)
    {
      enter (self->session, alone);
      return FALSE;
    }
  lu_proposal_add (self->proposal, readings);
  lu_proposal_judge (self->proposal, lu_session_get_battle (self->session));
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

void
lu_pending_tell (LuPending *self)
{
  g_autofree char *notes = dup_notes (self->proposal, lu_session_get_battle (self->session));

  lu_session_set_notice (self->session, notes);
}

static void
empty (LuPending *self)
{
  lu_proposal_free (self->proposal);
  self->proposal = lu_proposal_new ();
  lu_proposal_judge (self->proposal, lu_session_get_battle (self->session));
  g_signal_emit (self, changed_signal, 0);
}

gboolean
lu_pending_accept (LuPending *self)
{
  if (!enter (self->session, self->proposal))
    return FALSE;
  empty (self);
  return TRUE;
}

void
lu_pending_discard (LuPending *self)
{
  empty (self);
  lu_session_set_notice (self->session, NULL);
}

LuProposal *
lu_pending_get_proposal (LuPending *self)
{
  return self->proposal;
}

gboolean
lu_pending_is_empty (LuPending *self)
{
  return self->proposal->readings->len == 0;
}

LuPending *
lu_pending_new (LuSession *session)
{
  LuPending *self = g_object_new (LU_TYPE_PENDING, NULL);

  self->session = session;
  return self;
}

static void
lu_pending_finalize (GObject *object)
{
  lu_proposal_free (LU_PENDING (object)->proposal);
  G_OBJECT_CLASS (lu_pending_parent_class)->finalize (object);
}

static void
lu_pending_class_init (LuPendingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lu_pending_finalize;
  changed_signal = g_signal_new ("changed", LU_TYPE_PENDING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
lu_pending_init (LuPending *self)
{
  self->proposal = lu_proposal_new ();
}
