/* Who is in a melee, who supports it, and its arithmetic (LW-19 to LW-21). */
#include "base/lu-text.h"
#include "rules/little-wars/lu-lw.h"

static LuSide
get_smaller (const int men[LU_N_SIDES])
{
  return men[LU_SIDE_RED] < men[LU_SIDE_BLUE] ? LU_SIDE_RED : LU_SIDE_BLUE;
}

/* LW-21 */
LuMeleeSum
lw_settle (const LuOdds *odds)
{
  LuSide smaller = get_smaller (odds->men);
  int few = odds->men[smaller];
  int many = odds->men[lu_side_other (smaller)];
  LuMeleeSum sum = { .men = { odds->men[LU_SIDE_RED], odds->men[LU_SIDE_BLUE] } };

  if (few < many)
    {
      sum.support = odds->support;
      sum.needed = (few + 1) / 2;
      sum.taken[smaller] = sum.support < sum.needed ? MIN (many - few, few) : 0;
    }
  sum.dead[LU_SIDE_RED] = sum.dead[LU_SIDE_BLUE] = few - sum.taken[smaller];
  return sum;
}

char *
lw_explain_melee (const LuMeleeSum *sum, const char *const side_names[LU_N_SIDES])
{
  LuSide smaller = get_smaller (sum->men);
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

/* What is known of each man, by id, while the melees are sorted out. */
typedef struct
{
  guint leader; /* id + 1 of a man in the same melee, or 0 if he is in none */
  gboolean in_contact;
  LuFight *fight; /* set in the first man of each */
} Man;

typedef struct
{
  LuVec at;
  guint man;
} Contact;

static guint
find_leader (Man *men, guint id)
{
  if (men[id].leader == 0)
    men[id].leader = id + 1;
  while (men[id].leader != id + 1)
    {
      men[id].leader = men[men[id].leader - 1].leader;
      id = men[id].leader - 1;
    }
  return id;
}

static void
join (Man *men, guint a, guint b)
{
  guint first = find_leader (men, a);
  guint second = find_leader (men, b);

  men[MAX (first, second)].leader = MIN (first, second) + 1;
}

static GArray *
find_contacts (const LwField *field, Man *men)
{
  GArray *contacts = lu_array_new (Contact);

  LU_FOREACH (const LuPiece, man, field->table->pieces)
    if (man->side == LU_SIDE_RED && lu_piece_is_armed_man (man) && lu_piece_is_mirrored (man)
        && lu_crowd_may_meet (field->crowd, man, field->numbers.contact, LU_SIDE_BLUE))
      {
        g_autoptr (GArray) enemies =
            lu_crowd_find_armed (field->crowd, man, field->numbers.contact, LU_SIDE_BLUE);

        LU_FOREACH (const LuNeighbour, enemy, enemies)
          {
            Contact contact = { enemy->between, man->id };

            men[man->id].in_contact = men[enemy->piece->id].in_contact = TRUE;
            join (men, man->id, enemy->piece->id);
            g_array_append_val (contacts, contact);
          }
      }
  return contacts;
}

/* Those drawn in draw in nobody else, but melees that share a man are one. */
static void
draw_in (const LwField *field, Man *men)
{
  LU_FOREACH (const LuPiece, man, field->table->pieces)
    for (LuSide side = 0; side < LU_N_SIDES && men[man->id].in_contact; side++)
      {
        g_autoptr (GArray) near =
            lu_crowd_find_armed (field->crowd, man, field->numbers.melee_zone, side);

        LU_FOREACH (const LuNeighbour, other, near)
          join (men, man->id, other->piece->id);
      }
}

static double
rank_by_contact (const LuPiece *man, gconstpointer fight)
{
  double least = HUGE_VAL;

  LU_FOREACH (const LuVec, contact, ((const LuFight *) fight)->contacts)
    least = MIN (least, lu_vec_distance (*contact, lu_piece_centre (man)));
  return round (least / LU_TOLERANCE);
}

static void
muster (const LwField *field, Man *men, guint leader)
{
  LuFight *fight = men[leader].fight;
  g_autoptr (GPtrArray) members = g_ptr_array_new ();

  for (guint id = leader; id < field->table->pieces->len; id++)
    if (men[id].leader != 0 && find_leader (men, id) == leader)
      lu_pieces_add (members, lu_table_get (field->table, id));
  lu_pieces_sort (members, rank_by_contact, fight);

  fight->zone = field->numbers.melee_zone;
  LU_FOREACH_PTR (const LuPiece, man, members)
    {
      LuFighter fighter = { man->id, men[man->id].in_contact, LU_FATE_SURVIVES };

      g_array_append_val (fight->fighters, fighter);
      fight->sum.men[man->side]++;
    }
}

/* LW-19: the LuFight that ending the move would make, with their men counted but not yet weighed.
 */
GPtrArray *
lw_find_melees (const LwField *field)
{
  g_autofree Man *men = g_new0 (Man, field->table->pieces->len + 1);
  g_autoptr (GArray) contacts = find_contacts (field, men);
  GPtrArray *fights = g_ptr_array_new_with_free_func ((GDestroyNotify) lu_fight_free);

  draw_in (field, men);
  LU_FOREACH (const Contact, contact, contacts)
    {
      Man *leader = &men[find_leader (men, contact->man)];

      if (leader->fight == NULL)
        {
          leader->fight = lu_fight_new ();
          g_ptr_array_add (fights, leader->fight);
        }
      g_array_append_val (leader->fight->contacts, contact->at);
    }
  for (guint id = 0; id < field->table->pieces->len; id++)
    if (men[id].fight != NULL)
      muster (field, men, id);
  return fights;
}

/* By id, whether each piece is in one of @fights. */
guint8 *
lw_mark_fighters (const LuTable *table, GPtrArray *fights)
{
  guint8 *marks = g_new0 (guint8, table->pieces->len + 1);

  LU_FOREACH_PTR (const LuFight, fight, fights)
    LU_FOREACH (const LuFighter, fighter, fight->fighters)
      marks[fighter->piece] = TRUE;
  return marks;
}

/* LW-20 */
static void
weigh (LuHearing *hearing, const LwField *field, LuFight *fight, guint number, const guint8 *busy)
{
  LuOdds odds = { { fight->sum.men[LU_SIDE_RED], fight->sum.men[LU_SIDE_BLUE] } };
  LuSide smaller = get_smaller (odds.men);
  g_autofree char *subject = g_strdup_printf ("%u", number);
  int needed;

  if (odds.men[LU_SIDE_RED] != odds.men[LU_SIDE_BLUE])
    {
      g_array_unref (fight->supports);
      fight->supports = lw_find_within_a_move (field, smaller, fight->contacts, busy);
    }
  odds.support = (int) fight->supports->len;
  needed = lw_settle (&odds).needed;

  if (odds.support < needed && odds.support + lw_count_unmirrored (field->table, smaller) >= needed
      && lu_hearing_ask (hearing, "support", subject,
                         /* Translators: "Are 9 Red within a move of melee 1?" */
                         ngettext ("Is %d %s within a move of melee %u?",
                                   "Are %d %s within a move of melee %u?", needed),
                         needed, lu_table_get_side_name (field->table, smaller), number))
    odds.support = needed;
  fight->sum = lw_settle (&odds);
}

/* Works out the sum of each fight in the ruling, all on the table as the move left it. */
void
lw_weigh_melees (LuHearing *hearing, const LwField *field)
{
  GPtrArray *fights = hearing->ruling->fights;
  g_autofree guint8 *busy = lw_mark_fighters (field->table, fights);

  for (guint i = 0; i < fights->len; i++)
    weigh (hearing, field, fights->pdata[i], i + 1, busy);
}
