/* From cards that have been found to the orders of a move. */
#include "lu-trial.h"
#include "survey/lu-proposal.h"

#define FIND(name, x, y, degrees)                                                                  \
  {                                                                                                \
    name, { x, y }, (degrees) *LU_DEGREE, 0.1                                                      \
  }
#define propose(battle, ...) propose_finds (battle, (LuFind[]){ __VA_ARGS__, { NULL } })

/* The foot's rear is at 22 19.625, the gun's trail at 60 16, and the enemy's rear at 22 90.375. */
static LuBattle *
new_battle (void)
{
  return lu_trial_new ("put red infantry foot 5 from 20 20 to 24 20", "put red gun g at 60 20",
                       "put red cavalry horse 5 from 63 20 to 67 20",
                       "put blue infantry enemy 5 from 20 90 to 24 90", "begin red move 3");
}

static LuProposal *
propose_finds (const LuBattle *battle, LuFind *finds)
{
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 1, 1);
  g_autoptr (GArray) pins = lu_array_new (LuPin);
  g_autoptr (GPtrArray) readings = lu_readings_new ();
  LuProposal *proposal = lu_proposal_new ();
  LuReading *reading;

  gdk_pixbuf_fill (picture, 0);
  reading = lu_reading_new_pinned (picture, "floor.jpg", pins, NULL);
  for (; finds->name != NULL; finds++)
    {
      finds->name = g_intern_string (finds->name);
      g_array_append_vals (reading->finds, finds, 1);
    }
  g_ptr_array_add (readings, reading);
  lu_proposal_add (proposal, readings);
  lu_proposal_judge (proposal, battle);
  return proposal;
}

static LuLead *
get_lead (const LuProposal *proposal, const char *name)
{
  return lu_proposal_find (proposal, g_intern_string (name));
}

static void
assert_orders (const LuProposal *proposal, const char *expected)
{
  g_autoptr (GString) orders = g_string_new (NULL);

  LU_FOREACH (const LuLead, lead, proposal->leads)
    if (lead->order != NULL)
      g_string_append_printf (orders, "%s%s", orders->len > 0 ? "; " : "", lead->order);
  g_assert_cmpstr (orders->str, ==, expected);
}

/* Takes @proposal, which must be legal. */
static void
enter (LuBattle *battle, LuProposal *proposal, const char *expected)
{
  g_auto (GStrv) orders = lu_proposal_dup_orders (proposal, FALSE);

  assert_orders (proposal, expected);
  lu_trial_play_at (G_STRLOC, battle, (const char *const *) orders);
  lu_proposal_free (proposal);
}

static void
test_guns_first (void)
{
  g_autoptr (LuBattle) battle = new_battle ();
  LuProposal *proposal = propose (battle, FIND ("foot", 25, 29.625, 2),
                                  FIND ("horse", 65, 38.875, 0), FIND ("g", 60, 36, 0));
  g_autoptr (GPtrArray) notes = lu_proposal_list_notes (proposal, battle);

  g_assert_cmpstr (notes->pdata[0], ==, "Not found, and left alone: enemy.");
  enter (battle, proposal,
         "move g to 60 40 with horse within 0.22; move foot to 25 30 within 0.51");
  lu_assert_shows (battle, "horse5.y 40", "foot1.x 23", "enemy1.y 90");
}

static void
test_either_end (void)
{
  g_autoptr (LuBattle) battle = new_battle ();

  enter (battle, propose (battle, FIND ("foot", 22, 10.375, 180), FIND ("g", 60, 44, 180)),
         "move g to 60 40 within 0.22; move foot to 22 10 within 0.51");
  lu_assert_shows (battle, "foot1.x 20");
}

static void
test_wheel (void)
{
  g_autoptr (LuBattle) battle = new_battle ();

  enter (battle, propose (battle, FIND ("foot", 25, 25, 60)),
         "move foot to 25.32 25.19 turn 60 within 0.51");
  lu_assert_shows (battle, "foot1.x 24.32", "foot1.y 26.922");
}

static void
test_judged (void)
{
  g_autoptr (LuBattle) battle = new_battle ();
  g_autoptr (LuProposal) proposal = propose (battle, FIND ("foot", 22, 33.625, 0));
  LuLead *lead = get_lead (proposal, "foot");

  g_assert_cmpstr (g_array_index (lead->ruling->faults, LuFault, 0).name, ==, "too-far");
  lu_assert_shows (battle, "foot1.y 20");
  lu_lead_drag (lead, proposal->after, (LuVec){ 0, -2.5 });
  lu_proposal_judge (proposal, battle);
  enter (battle, g_steal_pointer (&proposal), "move foot to 22 31.5 within 0.51");

  /* The card has not been moved, so the next photograph does not undo the mending. */
  enter (battle, propose (battle, FIND ("foot", 22.1, 33.6, 1)), "");
}

static void
test_mending (void)
{
  g_autoptr (LuBattle) battle = new_battle ();
  g_autoptr (LuProposal) proposal = propose (battle, FIND ("foot", 22, 27, 0),
                                             FIND ("horse", 65, 18.875, 0), FIND ("g", 60, 26, 0));

  get_lead (proposal, "g")->left_out = TRUE;
  get_lead (proposal, "foot")->ranks = 2;
  g_ptr_array_add (get_lead (proposal, "foot")->toggled, (gpointer) g_intern_string ("foot5"));
  get_lead (proposal, "horse")->turn = 15 * LU_DEGREE;
  lu_proposal_judge (proposal, battle);
  enter (battle, g_steal_pointer (&proposal),
         "move foot1-foot4 to 22 27.88 form line ranks 2 facing 22 39.88 within 0.51; "
         "move horse to 65.29 19.96 turn 15 within 0.51");
}

static void
test_standing_still (void)
{
  g_autoptr (LuBattle) battle = new_battle ();

  enter (battle,
         propose (battle, FIND ("foot", 22.5, 19.3, 8), FIND ("g", 56, 20, 90),
                  FIND ("enemy", 23.2, 90.375, 180)),
         "");

  /* The dead shift the middle of the rank, but not the card. */
  lu_trial_play (battle, "correct foot2-foot5 state dead");
  enter (battle, propose (battle, FIND ("foot", 22.5, 19.3, 8)), "");
}

static void
test_no_move (void)
{
  g_autoptr (LuBattle) battle = new_battle ();

  lu_trial_play (battle, "fire g at 60 90 fell none");
  enter (battle, propose (battle, FIND ("enemy", 26, 90.375, 180), FIND ("g", 57, 24, 180)),
         "correct g to 57 20 facing 57 32 within 0.22; correct enemy to 26 90 within 0.51");
}

static void
test_stale_and_counted (void)
{
  g_autoptr (LuBattle) battle = new_battle ();

  lu_trial_play (battle, "stale enemy", "put blue infantry reserve 30", "put blue gun spare");
  enter (battle,
         propose (battle, FIND ("enemy", 22, 90.375, 180), FIND ("reserve", 80, 100, 180),
                  FIND ("spare", 110, 100, 180)),
         "place \"spare\" at 110 96 facing 110 84 within 0.22; correct enemy to 22 90 within 0.51; "
         "place reserve1-reserve30 at 80 99.13 form line ranks 2 facing 80 87.13 within 0.51");
  g_assert_false (lu_table_find (battle->table, "enemy1")->stale);
}

static void
test_detachments (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red gun g at 60 20", "put red cavalry horse 12 from 63 20 to 74 20",
                    "put red infantry foot 9 from 10 20 to 18 20", "correct foot1-foot3 by 20 30",
                    "put blue infantry enemy 5", "begin red move 3");

  /* The gun takes four; and only the smaller part of the foot could have reached their card. */
  enter (
      battle,
      propose (battle, FIND ("g", 58, 36, 0), FIND ("horse", 80, 35, 0), FIND ("foot", 31, 58, 0)),
      "move g to 58 40 within 0.22; move horse5-horse12 to 80 36.13 within 0.51; move foot1-foot3 "
      "to 31 58.38 within 0.51");
}

/* Takes @proposal. */
static void
assert_last_note (const LuBattle *battle, LuProposal *proposal, const char *expected)
{
  g_autoptr (GPtrArray) notes = lu_proposal_list_notes (proposal, battle);

  g_assert_cmpstr (notes->pdata[notes->len - 1], ==, expected);
  lu_proposal_free (proposal);
}

static void
test_left_behind (void)
{
  g_autoptr (LuBattle) battle = new_battle ();

  assert_last_note (battle, propose (battle, FIND ("horse", 65, 38.875, 0)),
                    "Left out of action, with too few men: g.");
  assert_last_note (battle, propose (battle, FIND ("g", 60, 36, 0)),
                    "Not found, so only a gun’s crew moves: horse.");
  enter (battle, propose (battle, FIND ("g", 60, 36, 0)), "move g to 60 40 within 0.22");
  assert_last_note (battle, propose (battle, FIND ("horse", 65, 38.875, 0)),
                    "Apart from their cards, and left alone: 1 of horse.");
}

static void
test_gun_by_hand (void)
{
  g_autoptr (LuBattle) battle = new_battle ();
  LuProposal *proposal = propose (battle, FIND ("horse", 65, 38.875, 0));
  g_auto (GStrv) orders = NULL;

  lu_proposal_adopt (proposal, lu_table_find (proposal->after, "g"));
  lu_proposal_judge (proposal, battle);
  g_assert_cmpuint (proposal->missing->len, ==, 3);
  lu_lead_drag (get_lead (proposal, "g"), proposal->after, (LuVec){ 0, 20 });
  lu_proposal_judge (proposal, battle);
  g_assert_cmpuint (proposal->missing->len, ==, 2);
  orders = lu_proposal_dup_orders (proposal, FALSE);
  g_assert_cmpstr (orders[0], ==, "cards horse 0 at 65 38.88");
  enter (battle, proposal, "move g to 60 40 with horse within 0.5");
}

static void
test_into_each_others_places (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry rear 5 at 20 10", "put red infantry van 5 at 20 20",
                    "put blue infantry enemy 5", "begin red move 3");

  enter (battle, propose (battle, FIND ("rear", 20, 19.625, 0), FIND ("van", 20, 29.625, 0)),
         "move van to 20 30 within 0.51; move rear to 20 20 within 0.51");
  lu_assert_shows (battle, "rear3.x 20", "rear3.y 20");
}

static void
test_error_makes_close_calls (void)
{
  for (int doubtful = 0; doubtful < 2; doubtful++)
    {
      g_autoptr (LuBattle) battle =
          lu_trial_new ("put red infantry foot 1 at 20 80", "put blue infantry enemy 1 at 20 90",
                        "begin red move 3");
      g_autoptr (LuProposal) proposal =
          propose (battle, { "foot", { 20, 88 }, 0, doubtful ? 0.9 : 0.1 });

      lu_trial_play (battle, get_lead (proposal, "foot")->order);
      lu_assert_asks (battle, "end", doubtful ? "contact-foot1" : "");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/proposal/guns-first", test_guns_first);
  g_test_add_func ("/proposal/either-end", test_either_end);
  g_test_add_func ("/proposal/wheel", test_wheel);
  g_test_add_func ("/proposal/judged", test_judged);
  g_test_add_func ("/proposal/mending", test_mending);
  g_test_add_func ("/proposal/standing-still", test_standing_still);
  g_test_add_func ("/proposal/no-move", test_no_move);
  g_test_add_func ("/proposal/stale-and-counted", test_stale_and_counted);
  g_test_add_func ("/proposal/detachments", test_detachments);
  g_test_add_func ("/proposal/left-behind", test_left_behind);
  g_test_add_func ("/proposal/gun-by-hand", test_gun_by_hand);
  g_test_add_func ("/proposal/into-each-others-places", test_into_each_others_places);
  g_test_add_func ("/proposal/error-makes-close-calls", test_error_makes_close_calls);
  return g_test_run ();
}
