/* Battles whose differences in points are added up until a side is the agreed total ahead (LW-34).
 * A side of a campaign is known by the colour that it usually plays. */
#pragma once

#include "battle/lu-battle.h"

#define LU_CAMPAIGN_USUAL_TOTAL 200
#define LU_CAMPAIGN_MAX_TOTAL 100000
#define LU_CAMPAIGN_MAX_BATTLES 1000

/* What a campaign keeps of a battle, which is enough to do without its file. Text is interned. */
typedef struct
{
  const char *file; /* from the campaign's folder, unless it is absolute */
  const char *seed; /* tells it from another battle that is later given the same file */
  const char *title;
  int halves[LU_N_SIDES]; /* by the colours in the battle */
  gboolean closed;
  gboolean swapped; /* each side played the other's colour */

  const char *trouble; /* why its file could not be read, or NULL; this is not stored */
} LuEngagement;

/* Anyone may read it, and change its engagements. */
typedef struct
{
  const char *title;                  /* interned */
  const char *side_names[LU_N_SIDES]; /* likewise */
  int total;                          /* in whole points */
  GArray *engagements;                /* LuEngagement */
} LuCampaign;

typedef struct
{
  int lead;        /* Red's over Blue, in halves */
  LuResult winner; /* never a draw */
} LuStanding;

/* A NULL or blank name is the side's colour, and such a title is made from the names. */
LuCampaign *lu_campaign_new (const char *title,
                             const char *const side_names[LU_N_SIDES],
                             int total,
                             GError **error);
void lu_campaign_free (LuCampaign *self);

static inline LuEngagement *
lu_campaign_get (const LuCampaign *self, guint index)
{
  return &g_array_index (self->engagements, LuEngagement, index);
}

/* After its first @n_battles. */
LuStanding lu_campaign_stand_after (const LuCampaign *self, guint n_battles);
LuStanding lu_campaign_stand (const LuCampaign *self);

/* A battle counts once it is closed, unless those before it have decided the campaign. */
gboolean lu_campaign_counts (const LuCampaign *self, guint index);

/* Whether the sides' names in @battle say that they changed colours for it. */
gboolean lu_campaign_finds_swapped (const LuCampaign *self, const LuBattle *battle);

/* Takes its seed, title and points from @battle. */
void lu_engagement_record (LuEngagement *self, const LuBattle *battle);

/* The points of the campaign's @side, whichever colour it played. */
static inline int
lu_engagement_get_halves (const LuEngagement *self, LuSide side)
{
  return self->halves[self->swapped ? lu_side_other (side) : side];
}

/* Whether it could have one more battle. */
gboolean lu_campaign_check_room (const LuCampaign *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuCampaign, lu_campaign_free)
