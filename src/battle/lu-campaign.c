#include "battle/lu-campaign.h"

#include "base/lu-text.h"
#include "battle/lu-account.h"

static const char *
intern_tidy (const char *text, const char *otherwise)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text != NULL ? text : ""));
  g_autofree char *clean = lu_text_clean (stripped);

  return g_intern_string (clean[0] != '\0' ? clean : otherwise);
}

static gboolean
is_same_name (const char *a, const char *b)
{
  g_autofree char *folded_a = lu_name_fold (a);
  g_autofree char *folded_b = lu_name_fold (b);

  return g_str_equal (folded_a, folded_b);
}

static gboolean
check_terms (const char *red, const char *blue, int total, GError **error)
{
  if (is_same_name (red, blue))
    return LU_FAIL (error, LU_ERROR_NAME, _ ("Both sides cannot be called “%s”"), red);
  return (total >= 1 && total <= LU_CAMPAIGN_MAX_TOTAL)
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                     _ ("The total must be from 1 to %d points, not %d"), LU_CAMPAIGN_MAX_TOTAL,
                     total);
}

LuCampaign *
lu_campaign_new (const char *title,
                 const char *const side_names[LU_N_SIDES],
                 int total,
                 GError **error)
{
  const char *red = intern_tidy (side_names[LU_SIDE_RED], _ ("Red"));
  const char *blue = intern_tidy (side_names[LU_SIDE_BLUE], _ ("Blue"));
  /* Translators: the title of a campaign that was given none, from the names of its sides. */
  g_autofree char *plain = g_strdup_printf (_ ("The War of %s and %s"), red, blue);
  LuCampaign *self;

  if (!check_terms (red, blue, total, error))
    return NULL;
  self = g_new (LuCampaign, 1);
  *self =
      (LuCampaign){ intern_tidy (title, plain), { red, blue }, total, lu_array_new (LuEngagement) };
  return self;
}

void
lu_campaign_free (LuCampaign *self)
{
  g_array_unref (self->engagements);
  g_free (self);
}

/* LW-34. Wells's war ends at so many "points up", so one side's gain is taken from the other's. */
LuStanding
lu_campaign_stand_after (const LuCampaign *self, guint n_battles)
{
  LuStanding standing = { .winner = LU_RESULT_NONE };

  for (guint i = 0; i < n_battles && standing.winner == LU_RESULT_NONE; i++)
    {
      const LuEngagement *engagement = lu_campaign_get (self, i);

      if (!engagement->closed)
        continue;
      standing.lead += lu_engagement_get_halves (engagement, LU_SIDE_RED)
                       - lu_engagement_get_halves (engagement, LU_SIDE_BLUE);
      if (ABS (standing.lead) >= 2 * self->total)
        standing.winner = standing.lead > 0 ? LU_RESULT_RED : LU_RESULT_BLUE;
    }
  return standing;
}

LuStanding
lu_campaign_stand (const LuCampaign *self)
{
  return lu_campaign_stand_after (self, self->engagements->len);
}

gboolean
lu_campaign_counts (const LuCampaign *self, guint index)
{
  return lu_campaign_get (self, index)->closed
         && lu_campaign_stand_after (self, index).winner == LU_RESULT_NONE;
}

gboolean
lu_campaign_finds_swapped (const LuCampaign *self, const LuBattle *battle)
{
  int crossed = 0;

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      const char *name = lu_table_get_side_name (battle->table, side);

      crossed += is_same_name (name, self->side_names[lu_side_other (side)])
                 - is_same_name (name, self->side_names[side]);
    }
  return crossed > 0;
}

void
lu_engagement_record (LuEngagement *self, const LuBattle *battle)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, battle->seed);
  g_autofree char *title = lu_account_of_title (battle->table);

  self->seed = g_intern_string (seed);
  self->title = intern_tidy (title, _ ("Battle"));
  self->closed = battle->table->result != LU_RESULT_NONE;
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    self->halves[side] = battle->book->score (battle->table, side).halves;
}

gboolean
lu_campaign_check_room (const LuCampaign *self, GError **error)
{
  return self->engagements->len < LU_CAMPAIGN_MAX_BATTLES
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A campaign can have at most %d battles"),
                     LU_CAMPAIGN_MAX_BATTLES);
}
