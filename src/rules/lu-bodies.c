/* Bodies are split and joined, and shared among a side's players. No man changes his name. */
#include "base/lu-text.h"
#include "rules/lu-common.h"
#include "rules/lu-pick.h"

static gboolean
is_of_side (const LuPiece *piece, gconstpointer first)
{
  return piece->side == ((const LuPiece *) first)->side;
}

static gboolean
check_one_side (GPtrArray *pieces, const LuPiece *first, GError **error)
{
  return lu_pieces_require (pieces, is_of_side, first, _ ("“{piece}” is of the other side"), error);
}

gboolean
lu_hearing_embody (LuHearing *hearing, GPtrArray *pieces, GError **error)
{
  const char *wanted = hearing->order->name;
  const char *known = lu_table_find_body (hearing->table, wanted);
  const char *name = known != NULL ? known : g_intern_string (wanted);
  const LuPiece *first = pieces->pdata[0];

  if (lu_table_find (hearing->table, wanted) != NULL)
    return LU_FAIL (error, LU_ERROR_NAME, _ ("There is already a piece called “%s”"), wanted);
  LU_FOREACH (const LuPiece, member, hearing->table->pieces)
    if (member->body == name && lu_piece_is_on_field (member))
      first = member;
  if (!check_one_side (pieces, first, error))
    return FALSE;
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (piece->body != name)
      lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_BODY, piece->name, name });
  return TRUE;
}

gboolean
lu_judge_body (LuHearing *hearing, GError **error)
{
  g_autoptr (GPtrArray) pieces =
      lu_hearing_pick (hearing, hearing->order->who, &(LuPick){ NULL }, error);
  g_autoptr (GPtrArray) members = lu_table_list_body (hearing->table, hearing->order->name);

  return pieces != NULL && lu_pieces_require_unboxed (pieces, error)
         && lu_pieces_require_unboxed (members, error)
         && lu_hearing_embody (hearing, pieces, error);
}

/* As it was first spelt. */
static const char *
find_command (const LuTable *table, const char *name)
{
  g_autofree char *wanted = lu_name_fold (name);
  const char *tried = NULL;

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->command != NULL && piece->command != tried)
      {
        g_autofree char *folded = lu_name_fold (tried = piece->command);

        if (g_str_equal (folded, wanted))
          return piece->command;
      }
  return g_str_equal (wanted, "none") ? NULL : g_intern_string (name);
}

gboolean
lu_judge_command (LuHearing *hearing, GError **error)
{
  const char *name = find_command (hearing->table, hearing->order->name);
  g_autoptr (GPtrArray) pieces =
      lu_hearing_pick (hearing, hearing->order->who, &(LuPick){ NULL }, error);

  if (pieces == NULL || (name != NULL && !check_one_side (pieces, pieces->pdata[0], error)))
    return FALSE;
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_COMMAND, piece->name, name });
  return TRUE;
}
