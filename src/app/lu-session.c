#include "app/lu-session-private.h"

#include "ballistics/lu-rings.h"
#include "battle/lu-account.h"
#include "opponent/lu-solo.h"
#include "orders/lu-phrase.h"
#include "survey/lu-intake.h"

G_DEFINE_FINAL_TYPE (LuSession, lu_session, G_TYPE_OBJECT)

static guint changed_signal;
static guint outlook_changed_signal;
static guint clock_changed_signal;
static guint turning_signal;

char *
lu_session_dup_ending (LuSession *self)
{
  return g_strconcat ("end", self->fates->str, self->answers->str, NULL);
}

static void
forecast (LuSession *self)
{
  g_autofree char *order = lu_session_dup_ending (self);

  g_clear_pointer (&self->forecast, lu_ruling_free);
  if (lu_table_is_in_play (self->battle->table) && self->battle->book->staff == NULL)
    self->forecast = lu_battle_preview (self->battle, self->battle->table, order, NULL);
}

static void
reset_ending (LuSession *self, gboolean settling)
{
  self->settling = settling;
  g_string_truncate (self->fates, 0);
  g_string_truncate (self->answers, 0);
  forecast (self);
}

static gboolean
mends (const LuOutcome *outcome)
{
  return outcome != NULL && outcome->type >= LU_ORDER_AMEND && outcome->type <= LU_ORDER_STRIKE;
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
  if (mends (outcome))
    return tell_mending (self);
  if (outcome->type == LU_ORDER_UPHOLD)
    return g_strdup (
        _ ("The fault is upheld. If the floor is put right, correct the mirror to match."));
  for (guint i = 0; outcome->ruling != NULL && i < outcome->ruling->notes->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            (const char *) outcome->ruling->notes->pdata[i]);
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

/* Questions are not logged, so they are worked out again: they then outlast undo and reopening. An
 * order that has just been given is judged again only if it had any. */
static void
find_questions (LuSession *self)
{
  GArray *lines = self->battle->lines;
  const LuLine *line = lines->len > 0 ? &g_array_index (lines, LuLine, lines->len - 1) : NULL;
  const LuRuling *latest = self->outcome != NULL ? self->outcome->ruling : NULL;
  g_autoptr (LuTable) before = NULL;

  g_clear_pointer (&self->asking, lu_ruling_free);
  if (self->outcome != NULL && mends (self->outcome))
    line = lu_battle_find_line (self->battle, self->outcome->entry->number);
  if (line == NULL || line->struck || (latest != NULL && lu_ruling_find_question (latest) == NULL))
    return;

  before = lu_battle_dup_table_before (self->battle, line);
  self->asking = lu_battle_preview (self->battle, before, line->entry->order, NULL);
  self->asking_line = line->number;
}

static gint64
get_time (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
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
  keep_outcome (self, lu_battle_give (self->battle, "undo", LU_MODE_RECORD, get_time (), NULL));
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
  find_questions (self);

  /* A verdict on a fault changes nothing on the table. */
  if (outcome->type != LU_ORDER_UPHOLD && outcome->type != LU_ORDER_DISMISS)
    reset_ending (self, FALSE);
  lu_autosave_request (self->autosave);
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, outlook_changed_signal, 0);
  return TRUE;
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
      self, lu_battle_give (self->battle, order, LU_MODE_RECORD, get_time (), error));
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
  return lu_session_announce (
      self, lu_battle_give_all (self->battle, orders, LU_MODE_RECORD, get_time (), failed, error));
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
lu_session_set_settling (LuSession *self, gboolean settling)
{
  reset_ending (self, settling);
  lu_session_forget_refusal (self);
  lu_session_set_notice (self, NULL);
}

void
lu_session_choose_fates (LuSession *self, const char *clauses)
{
  g_string_assign (self->fates, clauses);
  forecast (self);
  lu_session_set_notice (self, NULL);
}

static gboolean
insists (const LuRuling *ruling)
{
  LU_FOREACH (const LuQuestion, question, ruling->questions)
    if (question->insists && !question->answered)
      return TRUE;
  return FALSE;
}

/* On the screen alone there is no floor to lay a string on, and the mirror is taken at its word. */
static const LuRuling *
keep_if_asked (LuSession *self, const LuRuling *ruling)
{
  return ruling != NULL && lu_solo_is_on_screen (self->battle->table) && !insists (ruling) ? NULL
                                                                                           : ruling;
}

void
lu_session_end_move (LuSession *self)
{
  g_autofree char *order = lu_session_dup_ending (self);
  gboolean is_generals = lu_solo_is_generals_move (self->battle->table);

  if (self->forecast == NULL)
    return;
  if (self->settling && insists (self->forecast))
    lu_session_set_notice (self,
                           _ ("Stale pieces settle nothing unasked. Answer yes or no first."));

  /* With only the turn itself to come, or a phase, there is nothing to look over. */
  else if (self->settling || self->battle->book->list_phases != NULL
           || (self->forecast->events->len == 1
               && lu_ruling_find_question (keep_if_asked (self, self->forecast)) == NULL))
    (is_generals ? lu_session_relay : lu_session_give) (self, order);
  else
    lu_session_set_settling (self, TRUE);
}

const LuRuling *
lu_session_get_asking (LuSession *self)
{
  return keep_if_asked (self, self->settling ? self->forecast : self->asking);
}

const LuQuestion *
lu_session_get_question (LuSession *self)
{
  return lu_ruling_find_question (lu_session_get_asking (self));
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

/* The order has stood meanwhile, on the presumption. It is given again with the answer. */
static void
answer_entry (LuSession *self, const char *key, gboolean yes)
{
  const LuEntry *entry = lu_battle_find_line (self->battle, self->asking_line)->entry;
  g_autoptr (GString) order = g_string_new (entry->order);

  lu_phrase_drop_comment (order);
  lu_phrase_add_answer (order, key, yes);
  lu_session_reword (self, self->asking_line, order->str);
}

void
lu_session_answer (LuSession *self, gboolean yes)
{
  const LuQuestion *question = lu_session_get_question (self);

  if (question != NULL && !self->settling)
    answer_entry (self, question->key, yes);
  else if (question != NULL)
    {
      /* The fates were chosen on the presumption; the other answer may change how many are due. */
      g_autofree char *fates = g_strdup (yes != question->yes ? "" : self->fates->str);

      lu_phrase_add_answer (self->answers, question->key, yes);
      lu_session_choose_fates (self, fates);
    }
}

gboolean
lu_session_ask_about (LuSession *self, const LuPiece *man)
{
  LuQuestion *first = (LuQuestion *) lu_session_get_question (self);

  if (!self->settling || first == NULL || first->piece == man->name)
    return FALSE;
  LU_FOREACH (LuQuestion, question, self->forecast->questions)
    if (question->piece == man->name && !question->answered)
      {
        LuQuestion wanted = *question;

        *question = *first;
        *first = wanted;
        lu_session_set_notice (self, NULL);
        return TRUE;
      }
  return FALSE;
}

void
lu_session_confirm_close_calls (LuSession *self)
{
  if (!self->settling)
    return;
  LU_FOREACH (const LuQuestion, question, self->forecast->questions)
    if (question->piece != NULL && !question->answered)
      lu_phrase_add_answer (self->answers, question->key, question->yes);
  forecast (self);
  lu_session_set_notice (self, NULL);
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

char *
lu_session_dup_onward (LuSession *self)
{
  const LuRuling *ending = self->forecast;

  if (self->settling)
    return g_strdup (_ ("Settle and End the Move"));
  if (ending == NULL || lu_events_find (ending->events, LU_EVENT_TURN) != NULL
      || lu_events_find (ending->events, LU_EVENT_PHASE) == NULL)
    return g_strdup (_ ("End the Move"));
  /* Translators: the name of a phase, such as "Volleys". */
  return g_strdup_printf (_ ("Next: %s"), lu_phase_get_title (ending->after->phase));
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

const LuRuling *
lu_session_get_forecast (LuSession *self)
{
  return self->forecast;
}

gboolean
lu_session_is_settling (LuSession *self)
{
  return self->settling;
}

LuSession *
lu_session_new (LuDocument *document)
{
  LuSession *self = g_object_new (LU_TYPE_SESSION, NULL);

  self->autosave = lu_autosave_new (document);
  self->battle = lu_document_get_battle (document);
  forecast (self);
  find_questions (self);
  return self;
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
