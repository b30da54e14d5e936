/* What the files of the Kriegsspiel share. Lengths are inches, and times minutes since midnight. */
#pragma once

#include "measure/lu-reach.h"
#include "rules/lu-common.h"

/* lu-ks-numbers.c. Paces are for a minute. */

typedef struct
{
  double knowledge, move_minutes;
  double infantry_pace, cavalry_pace, gun_pace, messenger_pace, rough_pace;
  double sight, near_sight, wood_sight, meeting;
  double rifle_range, gun_range, assault_range, retirement;
  double company, squadron, battery, post;
  double infantry_front, cavalry_front, gun_front;
  double pursuit;
} KsNumbers;

extern const LuNumberSpec ks_numbers[];

KsNumbers ks_read_numbers (const LuTable *table);

/* lu-ks-book.c */

typedef enum
{
  KS_FAULT_OVER,
  KS_FAULT_NO_TROOPS,
  KS_FAULT_NO_EXCHANGE,
  KS_FAULT_PLATOONS,
  KS_FAULT_LARGE_POST,
  KS_FAULT_APART,
  KS_FAULT_NO_WAY,
  KS_FAULT_MOUNTED,
  KS_FAULT_RANGE,
  KS_FAULT_HIDDEN,
  KS_FAULT_HELD,
  KS_FAULT_FAR_ATTACK,
} KsFault;

/* lu-ks-case.c */

/* One order being judged. */
typedef struct
{
  LuHearing *hearing;
  const LuOrder *order;
  const LuTable *table;
  const LuExercise
      *exercise; /* the table's; adding or removing a body makes pointers to them stale */
  KsNumbers numbers;
  GHashTable *sightlines; /* those already worked out */
} KsCase;

typedef gboolean (*KsJudgeFunc) (KsCase *self, GError **error);

/* After @judge, it notes whatever has come into sight or gone out of it. */
gboolean ks_case_hear (LuHearing *hearing, KsJudgeFunc judge, GError **error);

/* It drops any earlier event of this move that @event makes needless. */
void ks_emit (KsCase *self, const LuEvent *event);

void ks_fault (KsCase *self, KsFault kind, const LuFault *facts);
void ks_station (KsCase *self, const LuBody *body);

/* Writes in the diary of whoever handles @body. @enemy may be NULL. */
void ks_tell (KsCase *self, const LuBody *body, LuTidingKind what, int lost, const char *enemy);

/* The leader who sees what @body does, or NULL if that is all its side. */
const char *ks_get_observer (const KsCase *self, const LuBody *body);

gboolean ks_require_commenced (const KsCase *self, GError **error);

/* Copies of the LuBody that @terms name, without their routes; a leader stands for all his command.
 * They are of one side, and there is at least one. */
GArray *ks_pick (const KsCase *self, GArray *terms, GError **error);

/* Likewise for both "who" and "against", which are enemies. */
gboolean ks_pick_parties (const KsCase *self, GArray **own, GArray **enemy, GError **error);

const LuLeader *ks_find_leader (const KsCase *self, const char *name, GError **error);
gboolean ks_check_name (const KsCase *self, const char *name, GError **error);

/* A point on the map. */
gboolean ks_locate (KsCase *self, const LuWhere *where, LuPoint *point, GError **error);

static inline const LuBody *
ks_first (GArray *bodies)
{
  return &g_array_index (bodies, LuBody, 0);
}

LuVec ks_get_middle (GArray *bodies);
const LuBody *ks_find_nearest (GArray *bodies, const LuBody *body);

/* The first of that kind within @reach of @point, or NULL. */
const LuPatch *ks_find_patch (const LuTable *table, LuFeatureKind kind, LuVec point, double reach);

/* In a wood or a village. */
gboolean ks_is_screened (const LuTable *table, LuVec point);

/* lu-ks-muster.c */

gboolean ks_judge_idea (KsCase *self, GError **error);
gboolean ks_judge_floor (KsCase *self, GError **error);
gboolean ks_judge_map (KsCase *self, GError **error);
gboolean ks_judge_leader (KsCase *self, GError **error);
gboolean ks_judge_relieve (KsCase *self, GError **error);
gboolean ks_judge_command (KsCase *self, GError **error);
gboolean ks_judge_muster (KsCase *self, GError **error);
gboolean ks_judge_refit (KsCase *self, GError **error);
gboolean ks_judge_saddle (KsCase *self, GError **error);
gboolean ks_judge_lose (KsCase *self, GError **error);

/* lu-ks-exchange.c */

gboolean ks_can_exchange (const LuBody *body, LuPieces pieces);
gboolean ks_judge_exchange (KsCase *self, GError **error);
gboolean ks_judge_detach (KsCase *self, GError **error);
gboolean ks_judge_join (KsCase *self, GError **error);

/* lu-ks-march.c */

/* In the open. */
double ks_get_pace (const KsNumbers *numbers, const LuBody *body);
int ks_get_arrival (const LuTable *table, const LuBody *body);

/* The minute that has just passed. */
void ks_march_on (KsCase *self);

/* @heir takes up what is left of the route of @body, and ends as it now stands to it. */
void ks_hand_on_route (KsCase *self, const LuBody *body, const LuBody *heir);

gboolean ks_judge_march (KsCase *self, GError **error);
gboolean ks_judge_halt (KsCase *self, GError **error);
gboolean ks_judge_correct (KsCase *self, GError **error);
gboolean ks_judge_delay (KsCase *self, GError **error);

/* lu-ks-fire.c */

double ks_get_range (const KsNumbers *numbers, const LuBody *body);

/* Whether its fire on @target would be effective. */
gboolean ks_is_telling (KsCase *self, const LuBody *body, const LuBody *target);

/* The minute that has just passed. */
void ks_fire_on (KsCase *self);

void ks_cease (KsCase *self, const LuBody *body);
gboolean ks_judge_engage (KsCase *self, GError **error);
gboolean ks_judge_cease (KsCase *self, GError **error);

/* lu-ks-sight.c */

GHashTable *ks_sightlines_new (void);
gboolean ks_sees (KsCase *self, const LuBody *eye, const LuBody *other);

/* What has gone out of sight was last seen at @before. */
void ks_look (KsCase *self, int before);

/* All of a side learn where its own bodies stand (KS-4). */
void ks_take_bearings (KsCase *self);

/* Gives @contact to @observer of @side, if it is better than what he has. */
void ks_inform (KsCase *self, LuSide side, const char *observer, const LuContact *contact);

gboolean ks_judge_reveal (KsCase *self, GError **error);
gboolean ks_judge_withhold (KsCase *self, GError **error);

/* lu-ks-knowledge.c, as in LuStaff */

const LuBody *ks_get_escort (const LuExercise *exercise, const LuLeader *leader);
gboolean ks_attends (const LuExercise *exercise, const LuLeader *leader, const LuBody *body);
GArray *ks_dup_knowledge (const LuExercise *exercise, LuSide side, const char *leader);

/* LuContact: what its sender knew as he sent it, and the troops that he saw with. It must still
 * have its circumstances. */
GArray *ks_dup_report (const LuMessage *message);

/* lu-ks-messages.c */

/* Returns whether there was any. */
gboolean ks_deliver_due (KsCase *self);
gboolean ks_judge_message (KsCase *self, GError **error);
gboolean ks_judge_tell (KsCase *self, GError **error);
gboolean ks_judge_post (KsCase *self, GError **error);

/* lu-ks-clock.c */

int ks_get_move_end (const LuTable *table);
gboolean ks_judge_time (KsCase *self, GError **error);
gboolean ks_judge_commence (KsCase *self, GError **error);
gboolean ks_judge_run (KsCase *self, GError **error);
gboolean ks_judge_finish (KsCase *self, GError **error);

/* lu-ks-odds.c: a finding from its terms alone. */

#define KS_PREPARATION 15 /* minutes of artillery fire (KS-5) */
#define KS_DEFILE_MEN 12  /* KS-9 */

/* A row of KS-5. Each loss is one in so many. */
typedef struct
{
  int odds_with_guns, odds_without;
  int failing, succeeding, dislodged;
} KsOdds;

const KsOdds *ks_get_odds (LuPosition position);

/* These set the clause, what is proposed, and the success. */
void ks_decide_assault (LuFinding *finding);
void ks_decide_bayonet (LuFinding *finding);

/* The losses that go with its success or failure, and then the time that goes with those. */
void ks_propose_losses (LuFinding *finding);
void ks_propose_pursuit (LuFinding *finding, const KsNumbers *numbers);

extern const LuCalculator ks_calculators[];

/* lu-ks-assault.c */

gboolean ks_is_at_grips (const LuTable *table, const LuBody *body, const LuBody *enemy);
gboolean ks_judge_attack (KsCase *self, GError **error);

/* lu-ks-words.c */

GPtrArray *ks_explain_finding (const LuFinding *finding);
char *ks_prompt (const LuTable *table);
