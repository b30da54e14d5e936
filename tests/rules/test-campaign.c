/* Campaigns (LW-34). */
#include "battle/lu-campaign-account.h"
#include "lu-trial.h"

static LuCampaign *
begin_campaign (int total)
{
  return lu_campaign_new (NULL, LU_LIST ("Wells", "Jerome"), total, NULL);
}

/* Red's infantry score 1 each and Blue's cavalry 1½. With no @result, the battle stays open. */
static LuEngagement *
fight (LuCampaign *campaign, int red, int blue, const char *result)
{
  g_autofree char *foot = g_strdup_printf ("put red infantry foot %d", red);
  g_autofree char *horse = g_strdup_printf ("put blue cavalry horse %d", blue);
  g_autofree char *finish = result != NULL ? g_strconcat ("finish ", result, NULL) : NULL;
  g_autoptr (LuBattle) battle = lu_trial_new (foot, horse, "begin red", finish);
  LuEngagement engagement = { "battle.xml" };

  lu_engagement_record (&engagement, battle);
  g_array_append_val (campaign->engagements, engagement);
  return lu_campaign_get (campaign, campaign->engagements->len - 1);
}

static void
assert_stands (const LuCampaign *campaign, const char *words, LuResult winner)
{
  g_autofree char *account = lu_account_of_campaign (campaign);

  g_assert_cmpstr (account, ==, words);
  g_assert_cmpint (lu_campaign_stand (campaign).winner, ==, winner);
}

static void
test_differences_add_up (void)
{
  g_autoptr (LuCampaign) campaign = begin_campaign (300);

  assert_stands (campaign, "The sides are level; 300 up wins", LU_RESULT_NONE);
  fight (campaign, 40, 21, "red");
  assert_stands (campaign, "Wells is 108½ up, of the 300 needed", LU_RESULT_NONE);
  fight (campaign, 10, 20, "blue");
  assert_stands (campaign, "Jerome is 11½ up, of the 300 needed", LU_RESULT_NONE);
  fight (campaign, 14, 2, "draw");
  assert_stands (campaign, "Jerome is ½ up, of the 300 needed", LU_RESULT_NONE);
}

static void
test_reaching_the_total (void)
{
  g_autoptr (LuCampaign) short_of_it = begin_campaign (200);
  g_autoptr (LuCampaign) reached = begin_campaign (200);

  fight (short_of_it, 101, 1, "red");
  assert_stands (short_of_it, "Wells is 199½ up, of the 200 needed", LU_RESULT_NONE);
  fight (reached, 2, 68, "blue");
  assert_stands (reached, "Jerome has won the campaign, 200 up", LU_RESULT_BLUE);

  fight (reached, 90, 2, "red");
  assert_stands (reached, "Jerome has won the campaign, 200 up", LU_RESULT_BLUE);
  g_assert_true (lu_campaign_counts (reached, 0));
  g_assert_false (lu_campaign_counts (reached, 1));
}

static void
test_open_battle (void)
{
  g_autoptr (LuCampaign) campaign = begin_campaign (200);

  fight (campaign, 300, 2, NULL);
  fight (campaign, 3, 2, "blue");
  assert_stands (campaign, "Jerome is 100 up, of the 200 needed", LU_RESULT_NONE);
  g_assert_false (lu_campaign_counts (campaign, 0));
}

static void
test_changing_colours (void)
{
  g_autoptr (LuCampaign) campaign = begin_campaign (200);
  g_autoptr (LuBattle) battle = lu_trial_new ("name red Chesterton");

  fight (campaign, 40, 20, "red")->swapped = TRUE;
  assert_stands (campaign, "Jerome is 110 up, of the 200 needed", LU_RESULT_NONE);

  g_assert_false (lu_campaign_finds_swapped (campaign, battle));
  lu_trial_play (battle, "name blue WELLS");
  g_assert_true (lu_campaign_finds_swapped (campaign, battle));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/LW-34/differences-add-up", test_differences_add_up);
  g_test_add_func ("/clause/LW-34/reaching-the-total", test_reaching_the_total);
  g_test_add_func ("/clause/LW-34/open-battle", test_open_battle);
  g_test_add_func ("/clause/LW-34/changing-colours", test_changing_colours);
  return g_test_run ();
}
