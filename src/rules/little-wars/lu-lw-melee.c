/* Who is in which melee (LW-19), and where the mirror's error leaves that in doubt. */
#include "rules/little-wars/lu-lw.h"

/* What is known of each man, by id, while the melees are sorted out. */
typedef struct
{
  guint leader; /* id + 1 of a man in the same melee, or 0 if he is in none */
  guint anchor; /* id + 1 of a man in contact, if he himself is or may be */
  gboolean in_contact;
  gboolean called[2]; /* as a member, and as a link */
  LuFight *fight;     /* set in the first man of each */
} Man;

/* Two enemies who are in contact, or may be. */
typedef struct
{
  const LuPiece *red, *blue;
  LuVec between;
  double margin;
  gboolean sure, touching;
  guint front; /* the index of a pair near it; all of one front lead to its closest pair */
} Pair;

typedef struct
{
  const LwField *field;
  const LwCall *reversed;
  Man *men;
  GArray *pairs, *doubts;
} Search;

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

static gboolean
decide (Search *search, LwCall call, double error)
{
  LwDoubt doubt = { lw_call (search->field, call, error) };

  if (doubt.call.close)
    g_array_append_val (search->doubts, doubt);
  return doubt.call.yes
         != (search->reversed != NULL && search->reversed->topic == call.topic
             && search->reversed->man == call.man);
}

static void
add_pairs (Search *search, const LuPiece *man)
{
  const LwField *field = search->field;
  g_autoptr (GArray) enemies =
      lu_crowd_find_armed (field->crowd, man, field->numbers.contact + field->doubt, LU_SIDE_BLUE);

  LU_FOREACH (const LuNeighbour, enemy, enemies)
    {
      double error = lw_get_error (man, enemy->piece);
      Pair pair = { man, enemy->piece, enemy->between, field->numbers.contact - enemy->gap,
                    .front = search->pairs->len };

      pair.touching = lu_within (0, pair.margin);
      pair.sure =
          pair.touching
          && (fabs (pair.margin) >= error || man->turn.charged || enemy->piece->turn.charged);
      if (pair.touching || -pair.margin < error)
        g_array_append_val (search->pairs, pair);
    }
}

static Pair *
find_closest (GArray *pairs, Pair *pair)
{
  Pair *all = &g_array_index (pairs, Pair, 0);

  while (&all[pair->front] != pair)
    {
      pair->front = all[pair->front].front;
      pair = &all[pair->front];
    }
  return pair;
}

static int
compare_across (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE ((*(Pair *const *) a)->between.x, (*(Pair *const *) b)->between.x);
}

static void
merge_fronts (GArray *pairs, Pair *a, Pair *b)
{
  a = find_closest (pairs, a);
  b = find_closest (pairs, b);
  if (b->sure > a->sure || (b->sure == a->sure && b->margin > a->margin))
    a->front = b->front;
  else
    b->front = a->front;
}

/* A whole front is one question, or two lines half an inch apart would be twenty. */
static void
find_fronts (Search *search)
{
  g_autoptr (GPtrArray) sorted = g_ptr_array_new ();
  double zone = search->field->numbers.melee_zone;

  LU_FOREACH (Pair, pair, search->pairs)
    g_ptr_array_add (sorted, pair);
  g_ptr_array_sort (sorted, compare_across);
  for (guint i = 0; i < sorted->len; i++)
    for (guint j = i + 1; j < sorted->len; j++)
      {
        Pair *a = sorted->pdata[i];
        Pair *b = sorted->pdata[j];

        if (b->between.x - a->between.x > zone)
          break;
        if (lu_vec_distance (a->between, b->between) <= zone)
          merge_fronts (search->pairs, a, b);
      }
}

static void
find_contacts (Search *search)
{
  const LwField *field = search->field;
  Man *men = search->men;

  LU_FOREACH (const LuPiece, man, field->table->pieces)
    if (man->side == LU_SIDE_RED && lu_piece_is_armed_man (man) && lu_piece_is_mirrored (man)
        && lu_crowd_may_meet (field->crowd, man, field->numbers.contact + field->doubt,
                              LU_SIDE_BLUE))
      add_pairs (search, man);
  if (field->doubt > 0)
    find_fronts (search);

  LU_FOREACH (Pair, pair, search->pairs)
    if (find_closest (search->pairs, pair) == pair && !pair->sure)
      pair->touching =
          decide (search,
                  (LwCall){ LW_TOPIC_CONTACT, pair->red, pair->blue, field->numbers.contact,
                            pair->margin, lu_piece_centre (pair->blue) },
                  HUGE_VAL);

  LU_FOREACH (Pair, pair, search->pairs)
    {
      const Pair *closest = find_closest (search->pairs, pair);
      Man *both[] = { &men[pair->red->id], &men[pair->blue->id] };

      pair->touching &= closest->touching;
      for (guint i = 0; i < 2 && closest->touching; i++)
        if (pair->touching || !both[i]->in_contact)
          {
            both[i]->in_contact = pair->touching;
            both[i]->anchor = (pair->touching ? pair : closest)->red->id + 1;
          }
      if (pair->touching)
        join (men, pair->red->id, pair->blue->id);
    }
}

/* Those who are surely in his zone join him; the doubtful are added to @links. */
static void
draw_in (Search *search, const LuPiece *man, GArray *links)
{
  const LwField *field = search->field;
  double zone = field->numbers.melee_zone;
  LuOutline outline = lu_piece_outline (man, &field->table->figures);
  g_autoptr (GArray) near = lu_crowd_find (field->crowd, &outline, zone + field->doubt, man);
  gboolean in_contact = search->men[man->id].in_contact;

  LU_FOREACH (const LuNeighbour, other, near)
    {
      LwCall link = { LW_TOPIC_MELEE, other->piece, man, zone, zone - other->gap, outline.centre };
      gboolean close = fabs (link.margin) < lw_get_error (man, other->piece);

      if (!lu_piece_is_armed_man (other->piece) || (!close && !lu_within (0, link.margin)))
        continue;
      if (in_contact && !close)
        join (search->men, man->id, other->piece->id);
      else
        {
          /* By the mirror, a man who is not quite in contact draws in nobody. */
          link.margin -= in_contact ? 0 : 2 * zone;
          g_array_append_val (links, link);
        }
    }
}

static int
compare_links (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE (((const LwCall *) b)->margin, ((const LwCall *) a)->margin);
}

/* Those drawn in draw in nobody else, but melees that share a man are one. */
static void
find_members (Search *search)
{
  g_autoptr (GArray) links = lu_array_new (LwCall);
  Man *men = search->men;

  LU_FOREACH (const LuPiece, man, search->field->table->pieces)
    if (men[man->id].anchor != 0)
      draw_in (search, man, links);

  g_array_sort (links, compare_links);
  LU_FOREACH (LwCall, link, links)
    {
      guint id = link->man->id;
      guint anchor = men[link->other->id].anchor - 1;
      gboolean is_member = men[id].leader != 0;

      if (men[id].called[is_member]
          || (is_member && find_leader (men, id) == find_leader (men, anchor)))
        continue;
      men[id].called[is_member] = TRUE;
      link->topic = is_member ? LW_TOPIC_LINK : LW_TOPIC_MELEE;
      if (decide (search, *link, HUGE_VAL))
        join (men, id, anchor);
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
put_in_order (const Search *search, LuFight *fight)
{
  g_autoptr (GPtrArray) members = g_ptr_array_new ();

  LU_FOREACH (const LuFighter, fighter, fight->fighters)
    lu_pieces_add (members, lu_table_get (search->field->table, fighter->piece));
  lu_pieces_sort (members, rank_by_contact, fight);

  fight->zone = search->field->numbers.melee_zone;
  for (guint i = 0; i < members->len; i++)
    {
      const LuPiece *man = members->pdata[i];

      g_array_index (fight->fighters, LuFighter, i) =
          (LuFighter){ man->id, search->men[man->id].in_contact, LU_FATE_SURVIVES };
      fight->sum.men[man->side]++;
    }
}

static LuFight *
get_fight (Man *men, guint id)
{
  return men[id].leader != 0 ? men[find_leader (men, id)].fight : NULL;
}

static GPtrArray *
muster (Search *search)
{
  GPtrArray *fights = g_ptr_array_new_with_free_func ((GDestroyNotify) lu_fight_free);
  Man *men = search->men;

  LU_FOREACH (const Pair, pair, search->pairs)
    if (pair->touching)
      {
        Man *leader = &men[find_leader (men, pair->red->id)];

        if (leader->fight == NULL)
          g_ptr_array_add (fights, leader->fight = lu_fight_new ());
        g_array_append_val (leader->fight->contacts, pair->between);
      }
  for (guint id = 0; id < search->field->table->pieces->len; id++)
    if (men[id].leader != 0)
      g_array_append_vals (get_fight (men, id)->fighters, &(LuFighter){ id }, 1);
  LU_FOREACH_PTR (LuFight, fight, fights)
    put_in_order (search, fight);
  return fights;
}

static void
attribute (Search *search, LwDoubt *doubt)
{
  const LwCall *call = &doubt->call;
  guint n_fronts = 0;

  doubt->fight = get_fight (search->men, call->topic == LW_TOPIC_CONTACT
                                             ? call->man->id
                                             : search->men[call->other->id].anchor - 1);
  if (call->topic != LW_TOPIC_CONTACT)
    return;
  LU_FOREACH (Pair, pair, search->pairs)
    n_fronts += pair->touching && find_closest (search->pairs, pair) == pair
                && get_fight (search->men, pair->red->id) == doubt->fight;
  doubt->alone = n_fronts <= (guint) call->yes;
}

/* The LuFight that ending the move would make, with their men counted but not yet weighed. Its
 * LwDoubt are appended to @doubts, which may be NULL. @reversed, if not NULL, is one of those that
 * is to be decided the other way. */
GPtrArray *
lw_find_melees (const LwField *field, GArray *doubts, const LwCall *reversed)
{
  g_autofree Man *men = g_new0 (Man, field->table->pieces->len + 1);
  g_autoptr (GArray) pairs = lu_array_new (Pair);
  g_autoptr (GArray) kept = doubts != NULL ? g_array_ref (doubts) : lu_array_new (LwDoubt);
  Search search = { field, reversed, men, pairs, kept };
  GPtrArray *fights;

  find_contacts (&search);
  find_members (&search);
  fights = muster (&search);
  for (guint i = 0; doubts != NULL && i < doubts->len; i++)
    attribute (&search, &g_array_index (doubts, LwDoubt, i));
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
