/* The umpire's head count is the truth, and the difference from the log's is booked. */
#include "rules/lu-common.h"
#include "rules/lu-pick.h"

/* Steps in a ranking, each beyond any distance on a field. */
#define STEP 1e8

typedef struct
{
  LuHearing *hearing;
  const char *body; /* or NULL for the whole side */
  LuSide side;
} Roll;

/* The men of @kind, or of either arm if that is LU_NOT_GIVEN, whose state is among the bits. */
static GPtrArray *
list_men (const Roll *roll, int kind, guint states)
{
  GPtrArray *men = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, man, roll->hearing->table->pieces)
    if (man->side == roll->side && !lu_piece_is_gun (man)
        && (kind == LU_NOT_GIVEN || (int) man->kind == kind)
        && (roll->body == NULL || man->body == roll->body) && (states & 1U << man->state))
      lu_pieces_add (men, man);
  return men;
}

#define FREE (1U << LU_STATE_ARMED | 1U << LU_STATE_FREED)

/* Those that the mirror knows least about, and then the foremost. */
static double
rank_for_loss (const LuPiece *piece, gconstpointer data)
{
  if (!lu_point_exists (piece->at))
    return -2 * STEP;
  return (piece->stale ? -STEP : 0) + (piece->led_off ? STEP : 0)
         - lu_vec_dot (lu_piece_centre (piece),
                       lu_vec_from_heading (lu_side_forward (piece->side)));
}

/* Nobody knows where a man stands whom the roll call has found, or found to be a prisoner. */
static void
book (const Roll *roll, const LuPiece *man, LuState state)
{
  gboolean is_found = state == LU_STATE_ARMED || !lu_piece_is_on_field (man);

  lu_hearing_set_state (roll->hearing, man, state,
                        is_found ? LU_CAUSE_CORRECTION : LU_CAUSE_ROLL_CALL);
  if (lu_piece_is_fresh (man))
    lu_hearing_emit (roll->hearing, &(LuEvent){ LU_EVENT_STALE, man->name });
}

/* Takes up to @count from the head of @men, and returns how many more are wanted. */
static int
book_some (const Roll *roll, GPtrArray *men, int count, LuState state)
{
  lu_pieces_sort (men, rank_for_loss, NULL);
  for (; count > 0 && men->len > 0; count--)
    book (roll, g_ptr_array_steal_index (men, 0), state);
  return count;
}

static int
count_men (const Roll *roll, int kind, guint states)
{
  g_autoptr (GPtrArray) men = list_men (roll, kind, states);

  return (int) men->len;
}

/* Extra men are prisoners who have got away, as far as @n_escaped allows, or else were never dead.
 * Those who are missing are added to @missing. */
static gboolean
call_arm (const Roll *roll, LuKind kind, int *n_escaped, GPtrArray *missing, GError **error)
{
  int heads = roll->hearing->order->heads[kind];
  g_autoptr (GPtrArray) free_men = list_men (roll, kind, FREE);
  g_autoptr (GPtrArray) prisoners = list_men (roll, kind, 1U << LU_STATE_PRISONER);
  g_autoptr (GPtrArray) dead = list_men (roll, kind, 1U << LU_STATE_DEAD);
  int extra = heads - (int) free_men->len;
  int escaped = CLAMP (extra, 0, MIN (*n_escaped, (int) prisoners->len));

  if (heads == LU_NOT_GIVEN)
    return TRUE;
  if (extra - escaped > (int) dead->len)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("The roll call has %d of “%s”, and the log can account for only %d"), heads,
                    lu_kind_words[kind], (int) (free_men->len + dead->len) + escaped);

  *n_escaped -= escaped;
  book_some (roll, prisoners, escaped, LU_STATE_FREED);
  book_some (roll, dead, extra - escaped, LU_STATE_ARMED);
  lu_pieces_sort (free_men, rank_for_loss, NULL);
  for (int i = 0; i < -extra; i++)
    g_ptr_array_add (missing, free_men->pdata[i]);
  return TRUE;
}

/* New prisoners come from the missing, then from those thought dead, and then from an arm that was
 * not counted. */
static gboolean
call_captives (const Roll *roll, GPtrArray *missing, GError **error)
{
  const LuOrder *order = roll->hearing->order;
  g_autoptr (GPtrArray) prisoners = list_men (roll, LU_NOT_GIVEN, 1U << LU_STATE_PRISONER);
  int wanted = order->captive - (int) prisoners->len;

  book_some (roll, prisoners, -wanted, LU_STATE_DEAD);
  wanted = book_some (roll, missing, wanted, LU_STATE_PRISONER);
  for (LuKind kind = 0; kind < LU_KIND_GUN; kind++)
    {
      g_autoptr (GPtrArray) men =
          list_men (roll, kind, order->heads[kind] != LU_NOT_GIVEN ? 1U << LU_STATE_DEAD : FREE);

      wanted = book_some (roll, men, wanted, LU_STATE_PRISONER);
    }
  return wanted <= 0
         || LU_FAIL (
             error, LU_ERROR_IMPOSSIBLE,
             ngettext ("The roll call has %d prisoner, and the log can account for only %d",
                       "The roll call has %d prisoners, and the log can account for only %d",
                       order->captive),
             order->captive, order->captive - wanted);
}

static double
rank_by_crew (const LuPiece *gun, gconstpointer data)
{
  const LuHearing *hearing = data;

  return hearing->book->get_gun_status (hearing->table, gun).men * STEP * 4
         + rank_for_loss (gun, NULL);
}

/* The guns that change hands are those with the fewest men by them. */
static gboolean
call_guns (const Roll *roll, GError **error)
{
  LuHearing *hearing = roll->hearing;
  int extra = hearing->order->heads[LU_KIND_GUN]
              - lu_table_count (hearing->table, roll->side).pieces[LU_KIND_GUN][LU_STATE_ARMED];
  LuSide loser = extra < 0 ? roll->side : lu_side_other (roll->side);
  g_autoptr (GPtrArray) guns = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, gun, hearing->table->pieces)
    if (lu_piece_is_gun (gun) && lu_piece_is_on_field (gun) && gun->side == loser)
      lu_pieces_add (guns, gun);
  if (extra > (int) guns->len)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("There are not so many guns on the field"));
  lu_pieces_sort (guns, rank_by_crew, hearing);
  for (int i = 0; i < ABS (extra); i++)
    lu_hearing_set_holder (hearing, guns->pdata[i], lu_side_other (loser), LU_CAUSE_ROLL_CALL);
  return TRUE;
}

gboolean
lu_judge_roll_call (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;
  Roll roll = { hearing,
                order->other != NULL ? lu_table_find_body (hearing->table, order->other) : NULL,
                order->side };
  g_autoptr (GPtrArray) missing = g_ptr_array_new ();
  int n_escaped =
      order->captive == LU_NOT_GIVEN
          ? 0
          : MAX (count_men (&roll, LU_NOT_GIVEN, 1U << LU_STATE_PRISONER) - order->captive, 0);

  if (order->other != NULL && roll.body == NULL)
    return LU_FAIL (error, LU_ERROR_NAME, _ ("There is no body called “%s”"), order->other);
  if (roll.body != NULL && order->heads[LU_KIND_GUN] != LU_NOT_GIVEN)
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    _ ("Guns are counted for a whole side, not for a body"));
  if (MAX (MAX (order->heads[0], order->heads[1]), MAX (order->heads[2], order->captive))
      == LU_NOT_GIVEN)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("A roll call needs a count, as in “infantry 30”"));

  if (!call_arm (&roll, LU_KIND_INFANTRY, &n_escaped, missing, error)
      || !call_arm (&roll, LU_KIND_CAVALRY, &n_escaped, missing, error)
      || (order->captive != LU_NOT_GIVEN && !call_captives (&roll, missing, error)))
    return FALSE;
  book_some (&roll, missing, (int) missing->len, LU_STATE_DEAD);
  if (order->heads[LU_KIND_GUN] != LU_NOT_GIVEN && !call_guns (&roll, error))
    return FALSE;
  if (hearing->ruling->events->len == 0)
    lu_hearing_emit (
        hearing, &(LuEvent){ LU_EVENT_NOTE, .text = g_intern_string (NC_ (
                                                "stock", "The roll call agrees with the log.")) });
  return TRUE;
}
