/* What the files of the basic book share. Nothing outside this folder includes it. */
#pragma once

#include "measure/lu-sight.h"
#include "rules/lu-common.h"
#include "rules/lu-going.h"
#include "rules/lu-pick.h"

/* Men who must be at a gun to work it, and the most that it can have (BR-19). */
#define BR_GUN_PAIR 2
#define BR_LEAST_CREW 4
#define BR_MOST_CREW 6

/* Inches. Stands may touch, but not overlap. */
#define BR_CLEARANCE (LU_TOLERANCE / 2)

/* A man's fire, and a gun's, is reckoned in hundredths. */
#define BR_WHOLE 100

/* The choices among the numbers. Logs store these values. */
enum
{
  BR_PERIOD_MUSKET,
  BR_PERIOD_MODERN,
};

enum
{
  BR_MELEE_SACHS,
  BR_MELEE_SACHS_POINTS,
  BR_MELEE_DELABAR,
};

enum
{
  BR_VOLLEY_DICE,
  BR_VOLLEY_TABLE,
  BR_VOLLEY_PERCENT,
};

/* Bits. */
enum
{
  BR_MORALE_BEFORE = 1,
  BR_MORALE_AFTER = 2,
};

enum
{
  BR_CANNON_BURST,
  BR_CANNON_GUESS,
  BR_CANNON_SPRING,
};

/* Lengths are inches. Those that scale with the infantry move (BR-7) are multiplied out. */
typedef struct
{
  double combat_order, period, melee_rule, volley_rule, morale, cannon, pushing, flight_kills;
  double infantry_move, cavalry_move, musket_range, rifle_range, cannon_range, howitzer_range;
  double contact, cavalry_worth;
  double volley_group, musket_kills, rifle_kills, volley_percent, mounted_percent, wood_depth;
  double push, crew_zone, burst, canister, shot_width, gun_die, light_die, heavy_die;
  double infantry_points, cavalry_points, gun_points, victory_points, last_move, break_percent;
} BrNumbers;

/* In the order in which they lead. */
typedef enum
{
  BR_FAULT_IMPOSSIBLE_DIE,
  BR_FAULT_TIE,
  BR_FAULT_WRONG_DICE,
  BR_FAULT_NOT_BEGUN,
  BR_FAULT_OVER,
  BR_FAULT_NOT_MOVING,
  BR_FAULT_NOT_MELEE,
  BR_FAULT_NOT_VOLLEYS,
  BR_FAULT_NOT_ARTILLERY,
  BR_FAULT_NOT_INITIATIVE,
  BR_FAULT_OTHER_SIDE,
  BR_FAULT_OTHER_GUN,
  BR_FAULT_SETTLED,
  BR_FAULT_INTO_MELEE,
  BR_FAULT_FROM_MELEE,
  BR_FAULT_LOCKED,
  BR_FAULT_HAS_FOUGHT,
  BR_FAULT_NO_CONTACT,
  BR_FAULT_HAS_FIRED,
  BR_FAULT_NO_RIFLE,
  BR_FAULT_RIFLE_RANGE,
  BR_FAULT_MEN_HIDDEN,
  BR_FAULT_MASKED,
  BR_FAULT_NO_CREW,
  BR_FAULT_SILENCED,
  BR_FAULT_JUST_TAKEN,
  BR_FAULT_GUN_MOVED,
  BR_FAULT_GUN_FIRED,
  BR_FAULT_HOWITZER,
  BR_FAULT_NO_SPRING,
  BR_FAULT_NO_GUESSING,
  BR_FAULT_NO_GUESS,
  BR_FAULT_GUN_RANGE,
  BR_FAULT_TARGET_HIDDEN,
  BR_FAULT_NOT_EXPOSED,
  BR_FAULT_BALKED,
  BR_FAULT_UNTESTED,
  BR_FAULT_TESTED,
  BR_FAULT_NO_MORALE,
  BR_FAULT_OFF_FIELD,
  BR_FAULT_IN_BARRIER,
  BR_FAULT_NO_WAY,
  BR_FAULT_TOO_FAR,
  BR_FAULT_PURSUIT,
  BR_FAULT_NO_RETREAT,
  BR_FAULT_OVERLAP,
  BR_FAULT_STRAYED,
  BR_FAULT_FORWARD,
  BR_FAULT_CREW_SIZE,
  BR_FAULT_NEW_GUNNER,
  BR_FAULT_OVER_LIMIT,
  BR_FAULT_NEW_SPECIAL,
  BR_FAULT_UNDECIDED,
} BrFault;

/* lu-br-numbers.c */
extern const LuNumberSpec br_numbers[];
BrNumbers br_read_numbers (const LuTable *table);
double br_get_rifle_range (const BrNumbers *numbers);
double br_get_contact_gap (const BrNumbers *numbers);

/* lu-br-field.c: a table made ready for measuring by this book. */
typedef struct
{
  const LuTable *table;
  const LuGround *ground;
  BrNumbers numbers;
  LuCrowd *crowd;
  LuGoing going;

  /*< private >*/
  guint8 *engaged; /* by id; NULL until it is asked for */
} BrField;

BrField *br_field_new (const LuTable *table);
void br_field_free (BrField *self);
void br_field_refresh (BrField *self); /* after pieces have moved or fallen */
LuStride br_get_stride (const BrField *field, const LuPiece *piece);
gboolean br_can_see (const BrField *field, const LuPiece *piece, const LuPiece *target);
gboolean br_can_see_point (const BrField *field, const LuPiece *piece, LuVec to, double height);

/* A man fights with his body, or else alone. */
GPtrArray *br_list_unit (const LuTable *table, const char *unit);

/* A list of men for each unit, of those for whom @suits holds. */
GPtrArray *br_list_units (const LuTable *table, LuSuitsFunc suits, gconstpointer data);
GPtrArray *br_filter (GPtrArray *pieces, LuSuitsFunc suits, gconstpointer data);

/* The mirror knows where he stands, or where he has just fallen. */
gboolean br_is_known (const LuPiece *piece, gconstpointer unused);

/* An LuRankFunc: a count means gunners, and men who have been in a melee, only for want of others.
 */
double br_rank_for_count (const LuPiece *man, gconstpointer unused);

/* Of those who are known; LU_NOWHERE if none is. */
LuPoint br_find_middle (GPtrArray *pieces);

static inline const LuPiece *
br_first (GPtrArray *pieces)
{
  return pieces->pdata[0];
}

/* lu-br-case.c: an order being judged, with its dice. */
typedef struct
{
  LuHearing *hearing;
  const LuOrder *order;
  const LuTable *table;
  LuRuling *ruling;
  BrField *field;
  const BrNumbers *numbers;

  /*< private >*/
  GString *thrown;
  gboolean tied; /* the typed dice ended in a tie */
} BrCase;

typedef gboolean (*BrJudgeFunc) (BrCase *self, GError **error);

gboolean br_case_hear (LuHearing *hearing, BrJudgeFunc judge, GError **error);
void br_fault (BrCase *self, BrFault fault, const LuPiece *piece, const LuFault *facts);
void
br_fault_length (BrCase *self, BrFault fault, const LuPiece *piece, double measured, double limit);
void br_do (BrCase *self, const LuPiece *piece, LuDeed deed, LuPoint at);

/* The next die, typed or rolled. It takes @purpose, which asks for it. */
int br_throw (BrCase *self, char *purpose);

/* Red and Blue each multiply their strength by a die, until one is the higher. */
LuSide br_throw_off (BrCase *self, const int strength[LU_N_SIDES]);

/* With no places and no winner. */
LuReckoning
br_reckoning_new (const char *method, LuSide side, const char *subject, const char *object);

/* Logs it with the dice that have been thrown. */
void br_reckon (BrCase *self, LuReckoning reckoning);

/* Men of one side who are armed. */
gboolean br_require_force (GPtrArray *men, GError **error);
gboolean br_require_enemies (GPtrArray *men, const LuPiece *of, GError **error);

/* lu-br-sequence.c */
extern const LuGameKind br_games[];
gboolean br_is_alternate (const LuTable *table);
gboolean br_has_combat (const LuTable *table, LuSide side);
gboolean br_check_in_play (BrCase *self);
gboolean br_check_phase (BrCase *self, LuPhase phase, const LuPiece *piece);
GArray *br_list_phases (const LuTable *table);
gboolean br_judge_begin (BrCase *self, GError **error);
gboolean br_judge_lead (BrCase *self, GError **error);
gboolean br_judge_phase (BrCase *self, GError **error);
gboolean br_judge_end (BrCase *self, GError **error);
gboolean br_judge_catch_up (BrCase *self, GError **error);
gboolean br_judge_option (BrCase *self, GError **error);

/* lu-br-move.c */
void br_march (BrCase *self, GArray *legs, gboolean leaving);
gboolean br_judge_put (BrCase *self, GError **error);
gboolean br_judge_move (BrCase *self, GError **error);
gboolean br_judge_charge (BrCase *self, GError **error);
gboolean br_judge_retire (BrCase *self, GError **error);
gboolean br_judge_saddle (BrCase *self, GError **error);
void br_check_setting_up (BrCase *self);

/* lu-br-retreat.c */
void br_beat (BrCase *self, GPtrArray *losers, GPtrArray *winners, double length);
gboolean br_is_beaten (const LuPiece *man, gconstpointer unused);
gboolean br_judge_retreat (BrCase *self, GError **error);

/* lu-br-toll.c: who falls. */
typedef struct
{
  GPtrArray *exposed; /* those who would fall first come first */
  int due;
  const int *worth; /* of each piece by id; NULL counts heads */
} BrToll;

gboolean
br_take_tolls (BrCase *self, const BrToll *tolls, guint n_tolls, GPtrArray *dead, GError **error);
void br_kill (BrCase *self, GPtrArray *men, LuCause cause);
void br_cast (GArray *parts, const LuPiece *piece, LuRole role);
gboolean br_judge_dead (BrCase *self, GError **error);

/* lu-br-odds.c */
extern const LuCalculator br_calculators[];
void br_settle_sachs (LuReckoning *reckoning);
void br_settle_delabar (LuReckoning *reckoning);
char *br_dup_throw_off_odds (const int strength[LU_N_SIDES], const char *const names[LU_N_SIDES]);

/* @shares are what each die's face is multiplied by; at most @most fall, and then @worth of them.
 */
char *br_dup_toll_odds (GArray *shares, int most, int worth);

/* lu-br-melee-search.c */
typedef struct
{
  const LuPiece *man; /* who is at its point of contact, or NULL if it has none */
  LuVec at;
  GPtrArray *men;
  gboolean waits; /* it was drawn, and nobody has come up */
} BrMelee;

void br_melee_clear (gpointer melee);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrMelee, br_melee_clear)

GPtrArray *br_list_side (GPtrArray *men, LuSide side);
GArray *br_list_melees (const BrField *field);
gboolean br_is_engaged (const LuPiece *man, gconstpointer field);
gboolean br_is_locked (const BrField *field, const LuPiece *man);
void br_trace_melee (GArray *traces, const BrField *field, const BrMelee *melee);

/* The one that an order means by @men. It has no men if there is none. */
BrMelee br_find_melee (BrCase *self, GPtrArray *men);

/* lu-br-melee.c */
gboolean br_judge_melee (BrCase *self, GError **error);

/* lu-br-volley.c */
gboolean br_has_volley (const LuPiece *man, gconstpointer field);
int br_count_firers (const BrField *field, GPtrArray *men, GPtrArray *targets);
gboolean br_judge_volley (BrCase *self, GError **error);
gboolean br_judge_hold (BrCase *self, GError **error);

/* lu-br-morale.c */
gboolean br_tests_morale (const BrField *field, guint when);
gboolean br_needs_nerve (const LuPiece *man, gconstpointer field);
void br_check_nerve (BrCase *self, const LuPiece *man);
gboolean br_is_steady (const LuPiece *man, gconstpointer unused);
gboolean br_judge_morale (BrCase *self, GError **error);

/* lu-br-guns.c */
typedef struct
{
  int men;
  int worth; /* of its fire: half if infantry serve it */
} BrCrew;

gboolean br_has_marks (const LuTable *table, const LuPiece *gun);
GPtrArray *
br_list_near_gun (const BrField *field, const LuPiece *gun, double distance, LuSide side);
GPtrArray *br_list_pair (const BrField *field, const LuPiece *gun);
GPtrArray *br_list_crew (const BrField *field, const LuPiece *gun);
BrCrew br_get_crew (const BrField *field, const LuPiece *gun);
gboolean br_can_fire (const BrField *field, const LuPiece *gun);
LuSide br_get_side_to_fire (const BrField *field);
void br_check_gun (BrCase *self, const LuPiece *gun);
LuGunStatus br_get_gun_status (const LuTable *table, const LuPiece *gun);
void br_take_guns (BrCase *self);
gboolean br_judge_capture (BrCase *self, GError **error);

/* lu-br-crews.c */
void br_mark_crews (BrCase *self);
gboolean br_judge_gunners (BrCase *self, GError **error);
gboolean br_judge_crew (BrCase *self, GError **error);

/* lu-br-patterns.c: the ground that a shot covers. */
typedef enum
{
  BR_SHOT_BURST,
  BR_SHOT_CANISTER,
  BR_SHOT_ROUND,
} BrShot;

typedef struct
{
  BrShot shot;
  LuVec muzzle, way, at;
  double range;
  int section;        /* in which round shot kills, from 1; or 0 */
  GPtrArray *covered; /* the men whom it can kill, those who fall first coming first */
  GPtrArray *hidden;  /* men in its way whom the gun cannot see */
  gboolean is_blind;  /* it cannot see its target */
} BrLaying;

LuVec br_get_muzzle (const BrField *field, const LuPiece *gun, LuVec at);
double br_get_gun_range (const BrField *field, const LuPiece *gun);
BrLaying br_lay (const BrField *field, const LuPiece *gun, BrShot shot, LuVec at);
void br_laying_clear (BrLaying *self);
gboolean
br_propose_aim (const BrField *field, const LuPiece *gun, BrShot shot, GPtrArray *among, LuVec *at);
void br_trace_laying (GArray *traces, const BrField *field, const BrLaying *laying);
GArray *br_list_patterns (const LuTable *table);

/* lu-br-cannon.c */
void br_check_melees (BrCase *self, GPtrArray *men);
gboolean
br_strike (BrCase *self, GPtrArray *men, LuReckoning reckoning, gboolean throws, GError **error);
gboolean br_judge_shot (BrCase *self, GError **error);

/* lu-br-spring.c */
gboolean br_judge_fire (BrCase *self, GError **error);

/* lu-br-batter.c */
gboolean br_can_batter (const BrField *field, const LuPiece *gun, const LuPiece *target);
gboolean br_judge_batter (BrCase *self, GError **error);
gboolean br_judge_works (BrCase *self, GError **error);

/* lu-br-troops.c */
extern const char *const br_troop_names[];
LuTroopType br_get_troop (const BrField *field, const LuPiece *piece);
gboolean br_is_mounted (const LuPiece *man);
gboolean br_is_howitzer (const LuPiece *gun);
gboolean br_judge_troop (BrCase *self, GError **error);
gboolean br_judge_enrol (BrCase *self, GError **error);

/* lu-br-chance.c */
gboolean br_judge_chance (BrCase *self, GError **error);
gboolean br_judge_discard (BrCase *self, GError **error);
gboolean br_judge_deck (BrCase *self, GError **error);
gboolean br_judge_draw (BrCase *self, GError **error);
gboolean br_judge_decide (BrCase *self, GError **error);

/* lu-br-tasks.c */
typedef enum
{
  BR_TASK_TOSS,
  BR_TASK_LEAD,
  BR_TASK_NERVE,
  BR_TASK_CREW,
  BR_TASK_RETREAT,
  BR_TASK_MELEE,
  BR_TASK_VOLLEY,
  BR_TASK_MORALE,
  BR_TASK_GUN,
} BrTaskKind;

typedef enum
{
  BR_WAY_CONTACT,
  BR_WAY_VOLLEY,
  BR_WAY_BURST,
  BR_WAY_GUESS,
  BR_WAY_SIMULATED,
  BR_WAY_REAL,
  BR_WAY_CANISTER,
  BR_WAY_ROUND,
  BR_WAY_BATTER,
} BrWay;

extern const LuManner br_ways[];
char *br_dup_order (const char *verb, const char *name);
GPtrArray *br_list_retreating (const LuTable *table, const LuPiece *first);
GArray *br_list_tasks_of (const BrField *field, LuPhase phase);
GArray *br_list_tasks (const LuTable *table);
/* lu-br-phrases.c */
char *
br_phrase_task (const LuTable *table, const LuTask *task, guint way, const LuPointing *pointing);

/* lu-br-words.c */
char *br_explain (const LuReckoning *reckoning, const char *const names[LU_N_SIDES], LuUnit unit);
char *br_explain_reckoning (const LuReckoning *reckoning, const LuTable *table);
char *br_prompt (const LuTable *table);

/* lu-br-story.c */
GStrv br_retell (const LuReckoning *reckoning, const LuRetelling *words);

/* lu-br-score.c */
LuScore br_score (const LuTable *table, LuSide side);
LuResult br_decide (const LuTable *table);
gboolean br_judge_finish (BrCase *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrField, br_field_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrLaying, br_laying_clear)
