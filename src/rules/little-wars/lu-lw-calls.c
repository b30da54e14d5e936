/* What the mirror cannot tell: close calls, and men whose places it does not know. */
#include "base/lu-text.h"
#include "rules/little-wars/lu-lw.h"

/* Keys are in logs and scripts: "near-r4@g" is of the man r4 and the gun g. */
static const struct
{
  const char *name;
  gboolean names_other;
  const char *question, *yes, *no;
} topics[] = {
  [LW_TOPIC_CONTACT] = { "contact", FALSE,
                         N_ ("Is {piece}, or a man beside him, in contact with the enemy?"),
                         N_ ("By the string, there is contact at {piece}."),
                         N_ ("By the string, there is no contact at {piece}.") },
  [LW_TOPIC_MELEE] = { "melee", FALSE, N_ ("Is {piece} within {limit} of a man in contact?"),
                       N_ ("By the string, {piece} is in the melee."),
                       N_ ("By the string, {piece} is not in the melee.") },
  [LW_TOPIC_LINK] = { "link", FALSE,
                      N_ ("Is {piece} within {limit} of men in contact in both melees?"),
                      N_ ("By the string, {piece} makes two melees one."),
                      N_ ("By the string, {piece} is in one melee only.") },
  [LW_TOPIC_HELPS] = { "helps", TRUE,
                       N_ ("Is {piece} within his move, {limit}, of the place marked by {other}?"),
                       N_ ("By the string, {piece} is within a move."),
                       N_ ("By the string, {piece} is not within a move.") },
  [LW_TOPIC_NEAR] = { "near", TRUE, N_ ("Is {piece} within {limit} of {other}?"),
                      N_ ("By the string, {piece} stands by {other}."),
                      N_ ("By the string, {piece} is too far from {other}.") },
  [LW_TOPIC_PAST] = { "past", TRUE, N_ ("Has {piece} passed the axle of {other}?"),
                      N_ ("{piece} has passed the axle of {other}."),
                      N_ ("{piece} has not passed the axle of {other}.") },
  [LW_TOPIC_LINE] = { "line", FALSE, N_ ("Does {piece} touch the enemy’s back line?"),
                      N_ ("{piece} touches the enemy’s back line."),
                      N_ ("{piece} is short of the enemy’s back line.") },
};

/* The two errors are independent. Stale pieces are asked about together, not one by one. */
double
lw_get_error (const LuPiece *a, const LuPiece *b)
{
  return a->stale || b->stale || a->error + b->error == 0
             ? 0
             : hypot (lu_inches (a->error), lu_inches (b->error));
}

static char *
dup_subject (const LwCall *call)
{
  return g_strconcat (call->man->name, topics[call->topic].names_other ? "@" : NULL,
                      call->other->name, NULL);
}

/* Takes the topic, the pieces and the lengths of @call, and fills in the rest. */
LwCall
lw_call (const LwField *field, LwCall call, double error)
{
  g_autofree char *subject = NULL;
  const LuAnswer *answer;

  call.yes = lu_within (0, call.margin);
  call.close = fabs (call.margin) < error;
  if (!call.close || field->table->answers->len == 0)
    return call;
  subject = dup_subject (&call);
  answer = lu_answer_find (field->table, topics[call.topic].name, subject);
  call.answered = answer != NULL;
  call.yes = answer != NULL ? answer->yes : call.yes;
  return call;
}

void
lw_ask_call (LuHearing *hearing, const LwCall *call)
{
  g_autofree char *subject = dup_subject (call);
  g_autofree char *limit = lu_length_format (call->limit, hearing->table->unit);
  LuQuestion question = {
    .text = lu_text_fill (_ (topics[call->topic].question), "piece", call->man->name, "other",
                          call->other->name, "limit", limit, NULL),
    .yes = call->yes,
    .piece = call->man->name,
    .ends = { lu_piece_centre (call->man), call->goal },
  };

  lu_hearing_ask (hearing, topics[call->topic].name, subject, &question);
}

char *
lw_explain_answer (const char *key, gboolean yes)
{
  const char *dash = strchr (key, '-');
  g_autofree char *name = g_strndup (key, strcspn (key, "-"));

  if (dash != NULL && g_ascii_strcasecmp (name, "stands") == 0)
    return g_strdup (yes ? _ ("The umpire finds a melee to be as the mirror shows it.")
                         : _ ("The umpire sets aside a melee that the mirror shows."));
  for (guint i = 0; dash != NULL && i < G_N_ELEMENTS (topics); i++)
    if (g_ascii_strcasecmp (name, topics[i].name) == 0)
      {
        const char *at = topics[i].names_other ? strrchr (dash, '@') : NULL;
        g_autofree char *piece =
            at != NULL ? g_strndup (dash + 1, at - dash - 1) : g_strdup (dash + 1);

        return lu_text_fill (_ (yes ? topics[i].yes : topics[i].no), "piece", piece, "other",
                             at != NULL ? at + 1 : "", NULL);
      }
  return NULL;
}

/* Without counting it. */
void
lw_tally_keep (LwTally *self, const LwCall *call)
{
  if (self->calls == NULL)
    self->calls = lu_array_new (LwCall);
  g_array_append_vals (self->calls, call, 1);
}

void
lw_tally_add (LwTally *self, const LwCall *call)
{
  gboolean open = call->close && !call->answered;
  gboolean stale = call->man->stale || call->other->stale;

  self->count += call->yes;
  self->sure += call->yes && !open && !stale;
  self->stale += call->yes && stale;
  self->open += open;
  if (call->close)
    lw_tally_keep (self, call);
}

void
lw_tally_clear (LwTally *self)
{
  g_clear_pointer (&self->calls, g_array_unref);
}

/* Whether the close calls decide if it comes to @needed. */
gboolean
lw_tally_hangs (const LwTally *self, int needed)
{
  return self->sure < needed && self->sure + self->open >= needed;
}

static int
compare_margins (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE (((const LwCall *) b)->margin, ((const LwCall *) a)->margin);
}

/* The likeliest first. Those that have been answered are part of the ruling in any case. */
void
lw_tally_ask (const LwTally *self, LuHearing *hearing, gboolean matters)
{
  if (self->calls == NULL)
    return;
  g_array_sort (self->calls, compare_margins);
  LU_FOREACH (const LwCall, call, self->calls)
    if (matters || call->answered)
      lw_ask_call (hearing, call);
}

static gboolean
has_stale (const LuTable *table, LuSide side)
{
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->stale && piece->side == side && lu_piece_is_on_field (piece))
      return TRUE;
  return FALSE;
}

G_GNUC_PRINTF (3, 0)
static gboolean
ask (LuHearing *hearing, const LwQuery *query, const char *format, va_list args)
{
  LuQuestion question = { .text = g_strdup_vprintf (format, args),
                          .yes = query->presumed,
                          .insists = query->presumed || has_stale (hearing->table, query->side) };

  return lu_hearing_ask (hearing, query->topic, query->subject, &question);
}

gboolean
lw_ask (LuHearing *hearing, const LwQuery *query, const char *format, ...)
{
  va_list args;
  gboolean yes;

  va_start (args, format);
  yes = ask (hearing, query, format, args);
  va_end (args);
  return yes;
}

/* Whether @tally comes to @needed, asking whatever could change that: its close calls, and then the
 * one question if the @unknown men, who include its stale ones, could make up the number. */
gboolean
lw_is_enough (LuHearing *hearing,
              const LwTally *tally,
              int needed,
              int unknown,
              LwQuery query,
              const char *format,
              ...)
{
  int fresh = tally->count - tally->stale;
  va_list args;
  gboolean yes;

  lw_tally_ask (tally, hearing, lw_tally_hangs (tally, needed));
  if (fresh >= needed || fresh + MAX (unknown, tally->stale) < needed)
    return fresh >= needed;
  query.presumed = tally->count >= needed;
  va_start (args, format);
  yes = ask (hearing, &query, format, args);
  va_end (args);
  return yes;
}

/* Stale pieces settle nothing unasked. */
void
lw_insist (LuHearing *hearing)
{
  int count = 0;

  LU_FOREACH (const LuQuestion, question, hearing->ruling->questions)
    count += question->insists && !question->answered;
  if (count > 0)
    lu_hearing_fault (hearing, LW_FAULT_STALE, NULL, &(LuFault){ .count = count });
}
