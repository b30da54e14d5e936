#include "lu-aide.h"

#include "lu-trial.h"

/* A capital stands for what fill() puts there. The last ENTANGLING may touch the enemy or a leader.
 */
static const char *const forms[] = {
  "march B to P",
  "march B via P P facing P",
  "march B to P",
  "halt B facing P",
  "correct B to P",
  "delay B minutes N",
  "lose N of B",
  "refit B width N0",
  "exchange B into halves",
  "exchange B into companies",
  "exchange B into squadrons",
  "detach B strength N",
  "join B B",
  "dismount B",
  "mount B",
  "cease B",
  "withhold B remove",
  "engage B against E",
  "engage B against E",
  "assault B against E",
  "bayonet B against E set defender-loss N",
  "reveal B",
  "withhold B",
  "order L L Hold on for N minutes.",
  "report L L There are N of them.",
  "report L L All is quiet.",
  "command L B",
};

#define ENTANGLING 10

static const char *
pick_body (GRand *rand, const LuTable *table, LuSide side, LuBelt belt)
{
  const char *name = "nobody";
  int count = 0;

  LU_FOREACH (const LuBody, body, table->exercise->bodies)
    {
      double north = lu_body_centre (body).y / LU_YARD;

      if (body->side == side && north >= belt.south - 1000 && north <= belt.north + 1000
          && g_rand_int_range (rand, 0, ++count) == 0)
        name = body->name;
    }
  return name;
}

static const char *
pick_leader (GRand *rand, const LuTable *table, LuSide side)
{
  const char *name = "nobody";
  int count = 0;

  LU_FOREACH (const LuLeader, leader, table->exercise->leaders)
    if (leader->side == side && g_rand_int_range (rand, 0, ++count) == 0)
      name = leader->name;
  return name;
}

static void
fill (GString *order, char letter, GRand *rand, const LuTable *table, LuSide side, LuBelt belt)
{
  if (letter == 'B' || letter == 'E')
    g_string_append_printf (
        order, "\"%s\"",
        pick_body (rand, table, letter == 'B' ? side : lu_side_other (side), belt));
  else if (letter == 'L')
    g_string_append (order, pick_leader (rand, table, side));
  else if (letter == 'N')
    g_string_append_printf (order, "%d", g_rand_int_range (rand, 1, 25));
  else if (letter == 'P')
    {
      int east = g_rand_int_range (rand, 0, (int) (lu_inches (table->country->width) / LU_YARD));

      g_string_append_printf (order, "%d %d", east,
                              g_rand_int_range (rand, belt.south, belt.north));
    }
  else
    g_string_append_c (order, letter);
}

char *
lu_aide_dup_order (GRand *rand, const LuTable *table, LuSide side, LuBelt belt, gboolean entangling)
{
  const char *form =
      forms[g_rand_int_range (rand, 0, G_N_ELEMENTS (forms) - (entangling ? 0 : ENTANGLING))];
  GString *order = g_string_new (NULL);

  for (const char *letter = form; *letter != '\0'; letter++)
    fill (order, *letter, rand, table, side, belt);
  return g_string_free (order, FALSE);
}

gboolean
lu_aide_give (LuBattle *battle, const char *order)
{
  g_autoptr (LuOutcome) outcome =
      lu_battle_give (battle, order, LU_MODE_RECORD, LU_TRIAL_TIME, NULL);

  return outcome != NULL;
}
