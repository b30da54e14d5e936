/* The arithmetic of a melee (LW-21). */
#include "rules/little-wars/lu-lw.h"

LuSide
lw_get_smaller (const int men[LU_N_SIDES])
{
  return men[LU_SIDE_RED] < men[LU_SIDE_BLUE] ? LU_SIDE_RED : LU_SIDE_BLUE;
}

LuMeleeSum
lw_settle_by (const LwNumbers *numbers, const LuOdds *odds)
{
  LuSide smaller = lw_get_smaller (odds->men);
  int few = odds->men[smaller];
  int many = odds->men[lu_side_other (smaller)];
  LuMeleeSum sum = { .men = { odds->men[LU_SIDE_RED], odds->men[LU_SIDE_BLUE] } };

  if (few < many)
    {
      sum.support = odds->support;
      sum.needed = lw_get_support_needed (numbers, few);
      sum.taken[smaller] = sum.support < sum.needed ? MIN (many - few, few) : 0;
    }
  sum.dead[LU_SIDE_RED] = sum.dead[LU_SIDE_BLUE] = few - sum.taken[smaller];
  return sum;
}

/* With no battle, and so no house rules. */
gboolean
lw_calculate (const LuOdds *odds,
              const char *const side_names[LU_N_SIDES],
              LuSettlement *settlement,
              GError **error)
{
  LwNumbers numbers;
  LuMeleeSum sum;

  lu_numbers_read (NULL, lw_numbers, &numbers);
  sum = lw_settle_by (&numbers, odds);
  *settlement = (LuSettlement){ { sum.dead[0], sum.dead[1] },
                                { sum.taken[0], sum.taken[1] },
                                sum.men[0] == sum.men[1]
                                    ? LU_RESULT_DRAW
                                    : (LuResult) lu_side_other (lw_get_smaller (sum.men)),
                                .words = lw_explain_melee (&sum, side_names) };
  return TRUE;
}

char *
lw_explain_melee (const LuMeleeSum *sum, const char *const side_names[LU_N_SIDES])
{
  LuSide smaller = lw_get_smaller (sum->men);
  LuSide larger = lu_side_other (smaller);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *odds =
      g_strdup_printf (_ ("%d %s against %d %s."), sum->men[smaller], side_names[smaller],
                       sum->men[larger], side_names[larger]);
  g_autofree char *support = g_strdup_printf (
      sum->support < sum->needed ? _ ("%s is isolated: %d in support, %d needed.")
                                 : _ ("%s is supported: %d in support, %d needed."),
      side_names[smaller], sum->support, sum->needed);
  g_autofree char *dead = g_strdup_printf (
      ngettext ("%d falls on each side.", "%d fall on each side.", sum->dead[smaller]),
      sum->dead[smaller]);
  g_autofree char *taken =
      g_strdup_printf (ngettext ("%d %s is taken.", "%d %s are taken.", sum->taken[smaller]),
                       sum->taken[smaller], side_names[smaller]);
  g_auto (GStrv) sentences = NULL;

  g_strv_builder_add_many (
      builder, odds, sum->men[smaller] == sum->men[larger] ? _ ("The numbers are equal.") : support,
      sum->dead[smaller] > 0 ? dead : _ ("Nobody falls."), NULL);
  if (sum->taken[smaller] > 0)
    g_strv_builder_add (builder, taken);
  sentences = g_strv_builder_end (builder);
  return g_strjoinv (" ", sentences);
}
