#include "app/lu-session-private.h"

#include "app/files/lu-shelf.h"
#include "ballistics/lu-rings.h"
#include "base/lu-time.h"
#include "battle/lu-account.h"
#include "opponent/lu-solo.h"
#include "survey/lu-intake.h"

G_DEFINE_FINAL_TYPE (LuSession, lu_session, G_TYPE_OBJECT)

static guint changed_signal;
static guint outlook_changed_signal;
static guint clock_changed_signal;
static guint told_signal;
static guint turning_signal;

gboolean
lu_session_has_mended (LuSession *self)
{
  return self->outcome != NULL && self->outcome->type >= LU_ORDER_AMEND
         && self->outcome->type <= LU_ORDER_STRIKE;
}

/* An old entry and its conflicts may lie far down the log, out of sight. */
static char *
tell_mending (LuSession *self)
{
  GArray *conflicts = lu_session_get_conflicts (self);
  int number = self->outcome->entry->target;

  if (conflicts->len == 0)
    return g_strdup_printf (_ ("The log is mended at entry %d, and all that follows still fits."),
                            number);
  return g_strdup_printf (
      ngettext ("The log is mended at entry %d. That leaves %u conflict, in entry %d.",
                "The log is mended at entry %d. That leaves %u conflicts, the first in entry %d.",
                conflicts->len),
      number, conflicts->len, g_array_index (conflicts, LuConflict, 0).line);
}

static char *
compose_notice (LuSession *self)
{
  const LuOutcome *outcome = self->outcome;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *undone =
      outcome->type == LU_ORDER_UNDO ? lu_account_of_entry (self->battle, outcome->entry) : NULL;

  if (undone != NULL && outcome->entry->joined)
    return g_strdup_printf (_ ("Undone, with the orders that were given together with it: %s"),
                            undone);
  if (undone != NULL)
    return g_strdup_printf (_ ("Undone: %s"), undone);
  if (lu_session_has_mended (self))
    return tell_mending (self);
  if (outcome->type == LU_ORDER_UPHOLD)
    return g_strdup (
        _ ("The fault is upheld. If the floor is put right, correct the mirror to match."));
  for (guint i = 0; outcome->ruling != NULL && i < outcome->ruling->notes->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            (const char *) outcome->ruling->notes->pdata[i]);
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

static void
keep_outcome (LuSession *self, LuOutcome *outcome)
{
  g_clear_pointer (&self->outcome, lu_outcome_free);
  self->outcome = outcome;
  g_clear_pointer (&self->tasks, g_array_unref);

  /* A new last entry cannot conflict with the past. */
  if (outcome != NULL && outcome->type >= LU_ORDER_AMEND)
    g_clear_pointer (&self->conflicts, g_array_unref);
}

static gboolean
undo_quietly (LuSession *self)
{
  keep_outcome (self, lu_battle_give (self->battle, "undo", LU_MODE_RECORD, lu_time_now (), NULL));
  return self->outcome != NULL;
}

gboolean
lu_session_announce (LuSession *self, LuOutcome *outcome)
{
  if (outcome != NULL && outcome->type == LU_ORDER_CLOCK)
    {
      lu_outcome_free (outcome);
      lu_autosave_request (self->autosave);
      g_signal_emit (self, clock_changed_signal, 0);
      return TRUE;
    }
  keep_outcome (self, outcome);
  if (outcome == NULL)
    return FALSE;

  lu_session_forget_refusal (self);
  g_free (self->notice);
  self->notice = compose_notice (self);
  lu_session_find_questions (self);

  /* A verdict on a fault changes nothing on the table. */
  if (outcome->type != LU_ORDER_UPHOLD && outcome->type != LU_ORDER_DISMISS)
    lu_session_reset_ending (self, FALSE);
  lu_autosave_request (self->autosave);
  g_signal_emit (self, changed_signal, 0);
  if (!self->suspense)
    g_signal_emit (self, told_signal, 0);
  g_signal_emit (self, outlook_changed_signal, 0);
  return TRUE;
}

void
lu_session_set_suspense (LuSession *self, gboolean suspense)
{
  self->suspense = suspense;
  if (!suspense)
    g_signal_emit (self, told_signal, 0);
}

static gboolean
turns (LuSession *self, const char *line)
{
  g_autoptr (LuOrder) order = lu_order_parse (line, self->battle->table->unit, NULL);

  return order != NULL
         && (order->kind->type == LU_ORDER_END || order->kind->type == LU_ORDER_FINISH
             || order->kind->type == LU_ORDER_BEGIN || order->kind->type == LU_ORDER_TOSS);
}

static gboolean
is_solo (LuSession *self)
{
  return lu_solo_get_mode (self->battle->table) != LU_SOLO_OFF;
}

static gboolean
record (LuSession *self, const char *order, GError **error)
{
  return lu_session_announce (
      self, lu_battle_give (self->battle, order, LU_MODE_RECORD, lu_time_now (), error));
}

gboolean
lu_session_try (LuSession *self, const char *order, GError **error)
{
  if (!lu_intake_for_order (order, lu_session_get_path (self), error))
    return FALSE;
  if (turns (self, order))
    g_signal_emit (self, turning_signal, 0);
  return is_solo (self) ? lu_session_try_solo (self, (const char *[]){ order, NULL }, NULL, error)
                        : record (self, order, error);
}

gboolean
lu_session_try_all (LuSession *self, const char *const *orders, guint *failed, GError **error)
{
  if (is_solo (self))
    return lu_session_try_solo (self, orders, failed, error);
  return lu_session_announce (self, lu_battle_give_all (self->battle, orders, LU_MODE_RECORD,
                                                        lu_time_now (), failed, error));
}

gboolean
lu_session_give (LuSession *self, const char *order)
{
  g_autoptr (GError) error = NULL;

  if (!lu_session_try (self, order, &error))
    lu_session_set_notice (self, self->refusal == NULL ? error->message : NULL);
  return error == NULL;
}

gboolean
lu_session_relay (LuSession *self, const char *order)
{
  g_autoptr (GError) error = NULL;

  if (turns (self, order))
    g_signal_emit (self, turning_signal, 0);
  if (!record (self, order, &error))
    lu_session_set_notice (self, error->message);
  return error == NULL;
}

void
lu_session_set_notice (LuSession *self, const char *notice)
{
  g_free (self->notice);
  self->notice = g_strdup (notice);
  g_signal_emit (self, outlook_changed_signal, 0);
}

void
lu_session_reword (LuSession *self, int number, const char *order)
{
  const LuEntry *entry = lu_battle_find_line (self->battle, number)->entry;
  g_autofree char *amendment = g_strdup_printf ("amend %d %s", number, order);

  if (entry->action != LU_ACTION_APPEND || (guint) entry->number != self->battle->cursor
      || !undo_quietly (self))
    lu_session_relay (self, amendment);
  else if (!lu_session_relay (self, order))
    lu_session_relay (self, "redo");
}

GArray *
lu_session_get_tasks (LuSession *self)
{
  const LuBook *book = self->battle->book;

  if (self->tasks == NULL)
    self->tasks =
        book->list_tasks != NULL ? book->list_tasks (self->battle->table) : lu_tasks_new ();
  return self->tasks;
}

GArray *
lu_session_get_conflicts (LuSession *self)
{
  if (self->conflicts == NULL)
    self->conflicts = lu_battle_find_conflicts (self->battle);
  return self->conflicts;
}

GArray *
lu_session_get_rings (LuSession *self)
{
  LuNumbers *numbers = self->battle->table->numbers;

  if (self->rings == NULL || self->rings_numbers != numbers)
    {
      g_clear_pointer (&self->rings, g_array_unref);
      lu_numbers_unref (self->rings_numbers);
      self->rings_numbers = lu_numbers_ref (numbers);
      self->rings = lu_rings_measure (numbers, LU_RING_SHOTS, 0);
    }
  return self->rings;
}

LuAutosave *
lu_session_get_autosave (LuSession *self)
{
  return self->autosave;
}

const char *
lu_session_get_path (LuSession *self)
{
  return lu_document_get_path (lu_autosave_get_document (self->autosave));
}

const LuBattle *
lu_session_get_battle (LuSession *self)
{
  return self->battle;
}

const LuTable *
lu_session_get_table (LuSession *self)
{
  return self->battle->table;
}

const LuOutcome *
lu_session_get_outcome (LuSession *self)
{
  return self->outcome;
}

const char *
lu_session_get_notice (LuSession *self)
{
  return self->notice;
}

LuSession *
lu_session_new (LuDocument *document)
{
  LuSession *self = g_object_new (LU_TYPE_SESSION, NULL);

  self->autosave = lu_autosave_new (document);
  self->battle = lu_document_get_battle (document);
  lu_session_reset_ending (self, FALSE);
  lu_session_find_questions (self);
  return self;
}

LuSession *
lu_session_new_on_shelf (LuBattle *battle)
{
  g_autofree char *title = lu_account_of_title (battle->table);
  g_autofree char *path = lu_shelf_make_path (title);

  return lu_session_new (lu_document_new (battle, path));
}

static void
lu_session_finalize (GObject *object)
{
  LuSession *self = LU_SESSION (object);

  g_clear_pointer (&self->asking, lu_ruling_free);
  g_free (self->notice);
  g_free (self->opening);
  lu_session_forget_refusal (self);
  g_clear_pointer (&self->outcome, lu_outcome_free);
  g_clear_pointer (&self->conflicts, g_array_unref);
  g_clear_pointer (&self->rings, g_array_unref);
  g_clear_pointer (&self->tasks, g_array_unref);
  g_clear_pointer (&self->forecast, lu_ruling_free);
  lu_numbers_unref (self->rings_numbers);
  g_string_free (self->fates, TRUE);
  g_string_free (self->answers, TRUE);
  g_object_unref (self->autosave);
  G_OBJECT_CLASS (lu_session_parent_class)->finalize (object);
}

static void
lu_session_class_init (LuSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lu_session_finalize;
  changed_signal = g_signal_new ("changed", LU_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  told_signal = g_signal_new ("told", LU_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  turning_signal = g_signal_new ("turning", LU_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  clock_changed_signal = g_signal_new ("clock-changed", LU_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
  outlook_changed_signal = g_signal_new ("outlook-changed", LU_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
lu_session_init (LuSession *self)
{
  self->fates = g_string_new (NULL);
  self->answers = g_string_new (NULL);
}
