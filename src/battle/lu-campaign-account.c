#include "battle/lu-campaign-account.h"

#include "base/lu-text.h"

/* Fills in {side} and {points} for whoever has the better of @lead, and the agreed {total}. */
static char *
fill_lead (const LuCampaign *campaign, const char *template, int lead)
{
  g_autofree char *points = lu_halves_format (ABS (lead));
  g_autofree char *total = lu_halves_format (2 * campaign->total);

  return lu_text_fill (template, "side",
                       campaign->side_names[lead > 0 ? LU_SIDE_RED : LU_SIDE_BLUE], "points",
                       points, "total", total, NULL);
}

char *
lu_account_of_campaign (const LuCampaign *campaign)
{
  LuStanding standing = lu_campaign_stand (campaign);
  const char *template = _ ("{side} is {points} up, of the {total} needed");

  if (standing.winner != LU_RESULT_NONE)
    template = _ ("{side} has won the campaign, {points} up");
  else if (standing.lead == 0)
    template = _ ("The sides are level; {total} up wins");
  return fill_lead (campaign, template, standing.lead);
}

char *
lu_account_of_engagement (const LuCampaign *campaign, guint index)
{
  const LuEngagement *engagement = lu_campaign_get (campaign, index);
  int red = lu_engagement_get_halves (engagement, LU_SIDE_RED);
  int blue = lu_engagement_get_halves (engagement, LU_SIDE_BLUE);
  g_autofree char *red_points = lu_halves_format (red);
  g_autofree char *blue_points = lu_halves_format (blue);
  g_autofree char *gain = fill_lead (campaign, _ ("{points} to {side}"), red - blue);
  g_autofree char *score = lu_text_fill (
      !engagement->closed ? _ ("{red} {red-points}, {blue} {blue-points} so far")
      : red == blue       ? _ ("{red} {red-points}, {blue} {blue-points}")
                          : _ ("{red} {red-points}, {blue} {blue-points}: {gain}"),
      "red", campaign->side_names[LU_SIDE_RED], "red-points", red_points, "blue",
      campaign->side_names[LU_SIDE_BLUE], "blue-points", blue_points, "gain", gain, NULL);

  return engagement->swapped ? g_strdup_printf (_ ("%s (colours changed)"), score)
                             : g_steal_pointer (&score);
}

char *
lu_account_of_running_total (const LuCampaign *campaign, guint index)
{
  int lead = lu_campaign_stand_after (campaign, index + 1).lead;

  if (!lu_campaign_get (campaign, index)->closed)
    return g_strdup (_ ("In play"));
  if (!lu_campaign_counts (campaign, index))
    return g_strdup (_ ("Too late to count"));
  /* Translators: the running total of a campaign; "up" is "ahead". */
  return fill_lead (campaign, lead != 0 ? _ ("{side} {points} up") : _ ("Level"), lead);
}
