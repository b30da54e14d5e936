/* The end of the move as it is foreseen and settled, and the questions that it or an order asks. */
#include "app/lu-session-private.h"

#include "battle/lu-account.h"
#include "opponent/lu-solo.h"
#include "orders/lu-phrase.h"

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

void
lu_session_reset_ending (LuSession *self, gboolean settling)
{
  self->settling = settling;
  g_string_truncate (self->fates, 0);
  g_string_truncate (self->answers, 0);
  forecast (self);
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

/* Questions are not logged, so they are worked out again: they then outlast undo and reopening. An
 * order that has just been given is judged again only if it had any. */
void
lu_session_find_questions (LuSession *self)
{
  GArray *lines = self->battle->lines;
  const LuLine *line = lines->len > 0 ? &g_array_index (lines, LuLine, lines->len - 1) : NULL;
  const LuRuling *latest = self->outcome != NULL ? self->outcome->ruling : NULL;
  g_autoptr (LuTable) before = NULL;

  g_clear_pointer (&self->asking, lu_ruling_free);
  if (lu_session_has_mended (self))
    line = lu_battle_find_line (self->battle, self->outcome->entry->number);
  if (line == NULL || line->struck || (latest != NULL && lu_ruling_find_question (latest) == NULL))
    return;

  before = lu_battle_dup_table_before (self->battle, line);
  self->asking = lu_battle_preview (self->battle, before, line->entry->order, NULL);
  self->asking_line = line->number;
}

void
lu_session_set_settling (LuSession *self, gboolean settling)
{
  lu_session_reset_ending (self, settling);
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
