/* Escorts (LW-23, LW-24). Nobody records who guards whom: prisoners are shared out among the
 * armed captors near them whenever it matters, so that as many as possible are held. */
#include "rules/little-wars/lu-lw.h"

typedef struct
{
  const LuPiece *prisoner;
  GArray *near;          /* LuNeighbour: the captors in reach, nearest first */
  const LuPiece *escort; /* or NULL */
  gboolean bereft;       /* he had one, and has lost him */
} Ward;

struct LwEscorts
{
  const LwField *field;
  GArray *wards;
  int *loads;    /* by id */
  guint *visits; /* by id: the search that last tried to relieve him */
  guint search;
};

static void
clear_ward (gpointer ward)
{
  g_array_unref (((Ward *) ward)->near);
}

static int
compare_wards (gconstpointer first, gconstpointer second)
{
  const Ward *a = first;
  const Ward *b = second;

  if (a->near->len == 0 || b->near->len == 0)
    return LU_COMPARE (b->near->len, a->near->len);
  return LU_COMPARE (g_array_index (a->near, LuNeighbour, 0).gap,
                     g_array_index (b->near, LuNeighbour, 0).gap);
}

static void
assign (LwEscorts *self, Ward *ward, const LuPiece *escort)
{
  if (ward->escort != NULL)
    self->loads[ward->escort->id]--;
  if (escort != NULL)
    self->loads[escort->id]++;
  ward->escort = escort;
}

/* An augmenting path: a captor with no room may hand one of his prisoners on. Each captor is
 * tried once in a search, which bounds the depth. */
static gboolean
find_room (LwEscorts *self, Ward *ward) /* NOLINT(misc-no-recursion) */
{
  LU_FOREACH (const LuNeighbour, man, ward->near)
    if (lu_piece_is_armed_man (man->piece) && man->piece != ward->escort
        && self->loads[man->piece->id] < self->field->numbers.escort_load)
      {
        assign (self, ward, man->piece);
        return TRUE;
      }

  LU_FOREACH (const LuNeighbour, man, ward->near)
    if (lu_piece_is_armed_man (man->piece) && self->visits[man->piece->id] != self->search)
      {
        self->visits[man->piece->id] = self->search;
        LU_FOREACH (Ward, other, self->wards)
          if (other->escort == man->piece && find_room (self, other))
            {
              assign (self, ward, man->piece);
              return TRUE;
            }
      }
  return FALSE;
}

static gboolean
find_escort (LwEscorts *self, Ward *ward)
{
  self->search++;
  return find_room (self, ward);
}

/* LW-23: on the captor's back line he is past rescue. Wells has it so: "to the back line". */
static gboolean
needs_escort (const LuTable *table, const LuPiece *piece)
{
  return piece->state == LU_STATE_PRISONER && lu_piece_is_mirrored (piece)
         && !lu_piece_touches_back_line (table, piece, lu_piece_master (piece));
}

LwEscorts *
lw_escorts_new (const LwField *field)
{
  LwEscorts *self = g_new (LwEscorts, 1);
  guint n_pieces = field->table->pieces->len + 1;

  *self = (LwEscorts){ field, lu_array_new_clearing (sizeof (Ward), clear_ward),
                       g_new0 (int, n_pieces), g_new0 (guint, n_pieces) };
  LU_FOREACH (const LuPiece, piece, field->table->pieces)
    if (needs_escort (field->table, piece))
      {
        Ward ward = { piece, lu_crowd_find_armed (field->crowd, piece, field->numbers.escort_zone,
                                                  lu_piece_master (piece)) };

        g_array_append_val (self->wards, ward);
      }
  g_array_sort (self->wards, compare_wards);

  /* Those taken in this move cannot yet lapse, so they do not crowd out those who can. */
  for (guint newly = 0; newly <= 1; newly++)
    LU_FOREACH (Ward, ward, self->wards)
      if (ward->prisoner->turn.taken == newly)
        find_escort (self, ward);
  return self;
}

void
lw_escorts_free (LwEscorts *self)
{
  g_array_unref (self->wards);
  g_free (self->loads);
  g_free (self->visits);
  g_free (self);
}

static void
go_free (LuHearing *hearing, const LuPiece *prisoner)
{
  LuSide captor = lu_piece_master (prisoner);

  if ((prisoner->stale || lw_count_unknown (hearing->table, captor, NULL) > 0)
      && lw_ask (hearing, &(LwQuery){ "escort", lu_side_words[captor], captor, prisoner->stale },
                 _ ("Do men of %s whom the mirror does not show there escort %s and his fellow "
                    "prisoners?"),
                 lu_table_get_side_name (hearing->table, captor), prisoner->name))
    return;
  lu_hearing_set_state (hearing, prisoner, LU_STATE_FREED, LU_CAUSE_ESCORT);
}

/* LW-24: frees those whose escort has been killed or taken since, unless another has room. */
void
lw_escorts_release (LwEscorts *self, LuHearing *hearing)
{
  LU_FOREACH (Ward, ward, self->wards)
    if (ward->escort != NULL
        && (ward->prisoner->state != LU_STATE_PRISONER || !lu_piece_is_armed_man (ward->escort)))
      {
        ward->bereft = ward->prisoner->state == LU_STATE_PRISONER;
        assign (self, ward, NULL);
      }
  LU_FOREACH (Ward, ward, self->wards)
    if (ward->bereft && !find_escort (self, ward))
      go_free (hearing, ward->prisoner);
}

/* LW-24: at the end of any move of their captor's later than the one that took them. */
void
lw_release_unescorted (LuHearing *hearing, const LwField *field, LuSide captor)
{
  g_autoptr (LwEscorts) self = lw_escorts_new (field);

  LU_FOREACH (const Ward, ward, self->wards)
    if (ward->escort == NULL && lu_piece_master (ward->prisoner) == captor
        && !ward->prisoner->turn.taken)
      go_free (hearing, ward->prisoner);
}

void
lw_take_out (LuHearing *hearing, GPtrArray *men, LuState state, LuCause cause)
{
  g_autoptr (LwField) field = lw_field_new (hearing->table);
  g_autoptr (LwEscorts) escorts = lw_escorts_new (field);

  LU_FOREACH_PTR (const LuPiece, man, men)
    lu_hearing_set_state (hearing, man, state, cause);
  lw_escorts_release (escorts, hearing);
}
