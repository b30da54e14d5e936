/* The words for whoever moves the general's soldiers. They carry no numbers, so men are told by
 * their body and a count. */
#include "base/lu-text.h"
#include "battle/lu-story.h"
#include "opponent/lu-op.h"

static gboolean
are_fellows (const LuPiece *a, const LuPiece *b)
{
  return a->body == b->body && a->side == b->side && !lu_piece_is_gun (a) && !lu_piece_is_gun (b);
}

static char *
say_share (const OpStaff *staff, const LuPiece *first, int count)
{
  g_autofree char *body = NULL;
  int all = 0;

  if (lu_piece_is_gun (first))
    return g_strdup_printf (_ ("gun %s"), first->name);
  if (first->body == NULL)
    return count == 1 ? g_strdup (first->name)
                      : g_strdup_printf (ngettext ("%d man", "%d men", count), count);
  LU_FOREACH (const LuPiece, man, staff->table->pieces)
    all += are_fellows (man, first) && lu_piece_is_on_field (man);
  body = lu_story_of_body (first->body);
  /* Translators: "5 of the lancers" */
  return count == all ? g_steal_pointer (&body)
                      : g_strdup_printf (ngettext ("%d of %s", "%d of %s", count), count, body);
}

/* "gun g1, the hussars and 3 of the guards" */
static char *
say_who (const OpStaff *staff, GPtrArray *pieces)
{
  g_autoptr (GPtrArray) shares = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) rest = g_ptr_array_copy (pieces, NULL, NULL);

  while (rest->len > 0)
    {
      const LuPiece *first = g_ptr_array_steal_index (rest, 0);
      int count = 1;

      for (guint i = rest->len; i-- > 0;)
        if (are_fellows (first, rest->pdata[i]))
          {
            g_ptr_array_remove_index (rest, i);
            count++;
          }
      g_ptr_array_add (shares, say_share (staff, first, count));
    }
  return lu_text_join (shares);
}

/* "the lancers near the Mill" */
char *
op_say_target (const OpStaff *staff, const LuPiece *man)
{
  g_autofree char *who = man->body != NULL ? lu_story_of_body (man->body) : g_strdup (man->name);
  g_autofree char *place = lu_story_of_place (staff->table, lu_piece_centre (man));

  if (place == NULL)
    return g_steal_pointer (&who);
  /* Translators: "the lancers near the Mill" */
  return lu_text_fill (_ ("{who} {place}"), "who", who, "place", place, NULL);
}

/* Left and right are those of his own side. */
static const char *
say_way (const OpStaff *staff, LuVec shift)
{
  static const char *const ways[] = {
    NC_ ("way", "forward"),        NC_ ("way", "forward and to their right"),
    NC_ ("way", "to their right"), NC_ ("way", "back and to their right"),
    NC_ ("way", "back"),           NC_ ("way", "back and to their left"),
    NC_ ("way", "to their left"),  NC_ ("way", "forward and to their left"),
  };
  LuHeading heading = lu_heading_add (lu_heading_from_vec (shift), -lu_side_forward (staff->side));

  return g_dpgettext2 (NULL, "way", ways[lround (heading / (45.0 * LU_DEGREE)) % 8]);
}

static char *
say_move (const OpStaff *staff, const char *who, GPtrArray *pieces, const OpTrial *trial)
{
  g_autoptr (GPtrArray) moved = op_list_moved (trial);
  LuVec shift = lu_vec_sub (op_middle (moved), op_middle (pieces));
  g_autofree char *length =
      lu_length_format_rough (MAX (lu_vec_length (shift), 1), staff->table->unit);
  g_autofree char *place = lu_story_of_place (staff->table, op_middle (moved));

  /* Translators: "Move the lancers 24 in forward, to stand near the Mill." */
  return lu_text_fill (place != NULL ? _ ("Move {who} {length} {way}, to stand {place}.")
                                     : _ ("Move {who} {length} {way}."),
                       "who", who, "length", length, "way", say_way (staff, shift), "place",
                       place != NULL ? place : "", NULL);
}

char *
op_say_march (const OpStaff *staff, GPtrArray *pieces, const OpTrial *trial)
{
  g_autofree char *who = say_who (staff, pieces);

  return say_move (staff, who, pieces, trial);
}

char *
op_say_carrying (const OpStaff *staff, GPtrArray *box, const OpTrial *trial)
{
  g_autofree char *who =
      g_strdup_printf (_ ("the box %s"), ((const LuPiece *) box->pdata[0])->body);

  return say_move (staff, who, box, trial);
}

/* Fills in {who} and {other}. */
char *
op_say_with (const OpStaff *staff, const char *template, GPtrArray *pieces, const char *other)
{
  g_autofree char *who = say_who (staff, pieces);

  return lu_text_fill (template, "who", who, "other", other != NULL ? other : "", NULL);
}
