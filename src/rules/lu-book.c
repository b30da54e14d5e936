#include "rules/lu-book.h"

#include "base/lu-text.h"
#include "rules/basic/lu-basic.h"
#include "rules/kriegsspiel/lu-kriegsspiel.h"
#include "rules/little-wars/lu-little-wars.h"
#include "rules/lu-common.h"

const LuBook *const lu_books[] = { &lu_little_wars, &lu_basic, &lu_kriegsspiel, NULL };

const LuBook *
lu_book_find (const char *id, GError **error)
{
  g_autoptr (GPtrArray) known = g_ptr_array_new ();
  g_autofree char *list = NULL;

  for (const LuBook *const *book = lu_books; *book != NULL; book++)
    {
      if (g_ascii_strcasecmp ((*book)->id, id) == 0)
        return *book;
      g_ptr_array_add (known, (gpointer) (*book)->id);
    }
  list = lu_text_join (known);
  lu_set_error (error, LU_ERROR_NAME, _ ("This release has no rule book “%s”; it has %s"), id,
                list);
  return NULL;
}

const LuNumberSpec *
lu_book_get_numbers (const LuBook *self, guint set)
{
  static const LuNumberSpec none[] = { { NULL } };
  const LuNumberSpec *sets[LU_N_NUMBER_SETS] = { self->numbers, lu_figure_numbers,
                                                 lu_gunnery_numbers, lu_mirror_numbers };

  return set == 0 || self->staff == NULL ? sets[set] : none;
}

const LuNumberSpec *
lu_book_find_number (const LuBook *self, const char *name)
{
  const LuNumberSpec *spec = NULL;

  for (guint set = 0; set < LU_N_NUMBER_SETS && spec == NULL; set++)
    spec = lu_number_spec_find (lu_book_get_numbers (self, set), name);
  return spec;
}

double
lu_book_get_standard (const LuBook *self, const LuNumberSpec *spec)
{
  return lu_number_spec_find (lu_figure_numbers, spec->name) != NULL
             ? lu_figure_number_scale (spec, self->figure_mm)
             : spec->standard;
}

static LuJudgeFunc
find_judge (const LuBook *self, LuOrderType type)
{
  LuJudgeFunc own = self->find_judge (type);

  return own != NULL || self->staff != NULL ? own : lu_common_judges[type];
}

gboolean
lu_book_can_judge (const LuBook *self, LuOrderType type)
{
  if (type == LU_ORDER_CLOCK)
    return self->get_timing != NULL;
  return type >= LU_ORDER_AMEND || find_judge (self, type) != NULL;
}

const LuGameKind *
lu_book_find_game (const LuBook *self, const char *name)
{
  for (const LuGameKind *game = self->games; game->name != NULL; game++)
    if (name == NULL || g_ascii_strcasecmp (game->name, name) == 0)
      return game;
  return NULL;
}

static const char *
find_wording (const LuBook *self, const LuFault *fault)
{
  for (const LuFaultKind *kind = self->faults; kind->reason != NULL; kind++)
    if (g_str_equal (kind->reason, fault->reason))
      return _ (kind->wording);
  return fault->name;
}

char *
lu_book_describe_fault (const LuBook *self, const LuFault *fault, LuUnit unit)
{
  g_autofree char *measured =
      lu_length_format_beside (lu_inches (fault->measured), lu_inches (fault->limit), unit);
  g_autofree char *limit =
      lu_length_format_beside (lu_inches (fault->limit), lu_inches (fault->measured), unit);
  g_autofree char *excess =
      lu_length_format (lu_inches (ABS (fault->measured - fault->limit)), unit);
  g_autofree char *count = g_strdup_printf ("%d", fault->count);
  g_autofree char *needed = g_strdup_printf ("%d", fault->needed);
  g_autofree char *text = lu_text_fill (find_wording (self, fault), "piece", fault->piece, "other",
                                        fault->other, "measured", measured, "limit", limit,
                                        "excess", excess, "count", count, "needed", needed, NULL);

  if (fault->others == 0)
    return g_steal_pointer (&text);
  /* Translators: %s is a whole sentence about one piece's fault. */
  return g_strdup_printf (
      ngettext ("%s Likewise %d other.", "%s Likewise %d others.", fault->others), text,
      fault->others);
}

char *
lu_book_explain_melee (const LuBook *self, const LuMeleeSum *sum, const LuTable *table)
{
  const char *names[] = { lu_table_get_side_name (table, LU_SIDE_RED),
                          lu_table_get_side_name (table, LU_SIDE_BLUE) };

  return self->explain_melee != NULL ? self->explain_melee (sum, names) : g_strdup ("");
}

LuGunnery *
lu_book_lay_gun (const LuBook *self, const LuTable *table, const LuPiece *gun)
{
  g_autoptr (GPtrArray) lying = self->list_lying (table, gun);

  return lu_gunnery_new (table, gun, lying);
}

LuRuling *
lu_book_judge (const LuBook *self,
               const LuTable *table,
               const LuOrder *order,
               const LuOccasion *occasion,
               GError **error)
{
  LuOrderType type = order->kind->type;
  LuJudgeFunc judge = find_judge (self, type);

  if (judge == NULL)
    {
      lu_set_error (error, LU_ERROR_IMPOSSIBLE,
                    type >= LU_ORDER_AMEND ? _ ("“%s” cannot be ordered here")
                                           : _ ("“%s” is not an order of these rules"),
                    order->kind->verb);
      return NULL;
    }
  if (self->explain_reckoning == NULL && (order->dice != NULL || order->spare != NULL))
    {
      lu_set_error (error, LU_ERROR_IMPOSSIBLE, _ ("These rules throw no dice"));
      return NULL;
    }
  return lu_hearing_hold (self, table, order, occasion, judge, error);
}

void
lu_score_add (LuScore *self, const char *key, const char *label, int count, double points_each)
{
  int each = (int) lround (2 * points_each);

  self->items[self->n_items++] = (LuScoreItem){ key, label, count, each, count * each };
  self->halves += count * each;
}

/* Both sides have the same items, so that they can stand in one table. */
void
lu_score_add_awards (LuScore *self, const LuTable *table, LuSide side)
{
  const LuAwards *awards = &table->awards[side];

  if (table->awards[LU_SIDE_RED].count + table->awards[LU_SIDE_BLUE].count == 0)
    return;
  self->items[self->n_items++] =
      (LuScoreItem){ "awards", _ ("Umpire’s awards"), awards->count, 0, awards->halves };
  self->halves += awards->halves;
}
