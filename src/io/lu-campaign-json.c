#include "io/lu-campaign-json.h"

#include <json-glib/json-glib.h>

static void
add_text (JsonBuilder *builder, const char *key, const char *text)
{
  json_builder_set_member_name (builder, key);
  if (text != NULL)
    json_builder_add_string_value (builder, text);
  else
    json_builder_add_null_value (builder);
}

static void
add_points (JsonBuilder *builder, const char *key, int halves)
{
  json_builder_set_member_name (builder, key);
  if (halves % 2 == 0)
    json_builder_add_int_value (builder, halves / 2);
  else
    json_builder_add_double_value (builder, halves / 2.0);
}

static void
add_flag (JsonBuilder *builder, const char *key, gboolean flag)
{
  json_builder_add_boolean_value (json_builder_set_member_name (builder, key), flag);
}

static void
add_lead (JsonBuilder *builder, int lead)
{
  add_text (builder, "leader",
            lead != 0 ? lu_side_words[lead > 0 ? LU_SIDE_RED : LU_SIDE_BLUE] : NULL);
  add_points (builder, "lead", ABS (lead));
}

static void
add_battle (JsonBuilder *builder, const LuCampaign *campaign, guint index)
{
  const LuEngagement *engagement = lu_campaign_get (campaign, index);

  json_builder_begin_object (builder);
  add_text (builder, "file", engagement->file);
  add_text (builder, "title", engagement->title);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    add_points (builder, lu_side_words[side], lu_engagement_get_halves (engagement, side));
  add_flag (builder, "closed", engagement->closed);
  add_flag (builder, "swapped", engagement->swapped);
  add_flag (builder, "counted", lu_campaign_counts (campaign, index));
  add_lead (builder, lu_campaign_stand_after (campaign, index + 1).lead);
  add_text (builder, "trouble", engagement->trouble);
  json_builder_end_object (builder);
}

char *
lu_json_campaign (const LuCampaign *campaign)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (JsonNode) root = NULL;
  LuStanding standing = lu_campaign_stand (campaign);

  json_builder_begin_object (builder);
  add_text (builder, "title", campaign->title);
  json_builder_begin_object (json_builder_set_member_name (builder, "names"));
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    add_text (builder, lu_side_words[side], campaign->side_names[side]);
  json_builder_end_object (builder);
  add_points (builder, "total", 2 * campaign->total);
  add_lead (builder, standing.lead);
  add_text (builder, "winner",
            standing.winner != LU_RESULT_NONE ? lu_result_words[standing.winner] : NULL);
  json_builder_begin_array (json_builder_set_member_name (builder, "battles"));
  for (guint i = 0; i < campaign->engagements->len; i++)
    add_battle (builder, campaign, i);
  json_builder_end_array (builder);
  root = json_builder_get_root (json_builder_end_object (builder));
  return json_to_string (root, FALSE);
}
