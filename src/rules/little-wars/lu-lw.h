/* What the files of the Little Wars book share. Nothing outside this folder includes it. */
#pragma once

#include "rules/lu-going.h"
#include "rules/lu-pick.h"

/* Lengths are inches. */
typedef struct
{
  double infantry_move, cavalry_move, gun_move, horse_gun_move;
  double clearance, contact;
  double gun_zone, melee_zone, escort_zone;
  double gun_crew, gun_shots, gun_captors, first_shot_move, escort_load;
  double draw_below, small_battle_below, small_draw_below;
  double victory_points, gun_points, cavalry_points, infantry_points, prisoner_points;
  double move_men, gun_minutes, interval_minutes, first_warning, second_warning, last_warning;
  double support_percent, blow_men, retreat_moves, defender_percent, arrival_percent, purse;
  double long_move, long_move_until, disclosure, boxing;
} LwNumbers;

/* In the order in which they lead. */
typedef enum
{
  LW_FAULT_NOT_BEGUN,
  LW_FAULT_OVER,
  LW_FAULT_NOT_YOUR_MOVE,
  LW_FAULT_JUST_FREED,
  LW_FAULT_TOO_EARLY,
  LW_FAULT_GUNS_FIRST,
  LW_FAULT_BOXED,
  LW_FAULT_OUT_OF_ACTION,
  LW_FAULT_CREW_LEFT,
  LW_FAULT_HAS_MOVED,
  LW_FAULT_HAS_FIRED,
  LW_FAULT_NO_SHOTS,
  LW_FAULT_OFF_FIELD,
  LW_FAULT_IN_BARRIER,
  LW_FAULT_NO_WAY,
  LW_FAULT_GUN_TOO_FAR,
  LW_FAULT_MAN_TOO_FAR,
  LW_FAULT_TOO_CLOSE,
  LW_FAULT_WRONG_DEAD,
  LW_FAULT_WRONG_TAKEN,
  LW_FAULT_NOT_IN_MELEE,
  LW_FAULT_NAMED_TWICE,
  LW_FAULT_NOT_ISOLATED,
  LW_FAULT_UNDECIDED,
  LW_FAULT_STALE,
  LW_FAULT_DEFENDER_FIRST,
  LW_FAULT_DEFENDER_FORWARD,
  LW_FAULT_ATTACKER_FORWARD,
  LW_FAULT_OVER_PURSE,
  LW_FAULT_ENEMY_NEAR,
} LwFault;

/* A table made ready for measuring by this book. */
typedef struct
{
  const LuTable *table;
  const LuGround *ground;
  LwNumbers numbers; /* with the moves as long as they now are (LW-36) */
  LuCrowd *crowd;
  double doubt; /* inches: the most by which any measurement between two pieces may be out */
  LuGoing going;
} LwField;

/* lu-lw-calls.c: measurements that the mirror's error could tip either way. */
typedef enum
{
  LW_TOPIC_CONTACT,
  LW_TOPIC_MELEE,
  LW_TOPIC_LINK,
  LW_TOPIC_HELPS,
  LW_TOPIC_NEAR,
  LW_TOPIC_PAST,
  LW_TOPIC_LINE,
} LwTopic;

typedef struct
{
  LwTopic topic;
  const LuPiece *man, *other;
  double limit, margin; /* inches; the margin is negative where the mirror says no */
  LuVec goal;           /* where the string runs to from him */
  gboolean close;       /* the margin is less than the error */
  gboolean answered;
  gboolean yes; /* by the umpire's answer, or else by the mirror */
} LwCall;

/* The men who pass some test. */
typedef struct
{
  int count;     /* by the mirror and the umpire's answers */
  int sure;      /* of those */
  int stale;     /* likewise */
  int open;      /* close calls with no answer, whichever way they are counted */
  GArray *calls; /* the close LwCall, or NULL if there are none */
} LwTally;

double lw_get_error (const LuPiece *a, const LuPiece *b);
LwCall lw_call (const LwField *field, LwCall call, double error);
void lw_ask_call (LuHearing *hearing, const LwCall *call);
void lw_tally_add (LwTally *self, const LwCall *call);
void lw_tally_keep (LwTally *self, const LwCall *call);
void lw_tally_clear (LwTally *self);
void lw_tally_ask (const LwTally *self, LuHearing *hearing, gboolean matters);
gboolean lw_tally_hangs (const LwTally *self, int needed);
char *lw_explain_answer (const char *key, gboolean yes);

/* A question about men of @side whose places the mirror does not know. */
typedef struct
{
  const char *topic, *subject;
  LuSide side;
  gboolean presumed; /* stale pieces make it so in the mirror */
} LwQuery;

gboolean lw_ask (LuHearing *hearing, const LwQuery *query, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
gboolean lw_is_enough (LuHearing *hearing,
                       const LwTally *tally,
                       int needed,
                       int unknown,
                       LwQuery query,
                       const char *format,
                       ...) G_GNUC_PRINTF (6, 7);
void lw_insist (LuHearing *hearing);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwTally, lw_tally_clear)

/* lu-lw-numbers.c */
extern const LuNumberSpec lw_numbers[];
LwNumbers lw_read_numbers (const LuTable *table);

/* lu-lw-field.c */
LwField *lw_field_new (const LuTable *table);
void lw_field_free (LwField *self);
void lw_field_refresh (LwField *self); /* after pieces have moved */
double lw_get_allowance (const LwNumbers *numbers, LuKind kind);
LuVec lw_get_origin (const LuTable *table, const LuPiece *piece);
int lw_count_unknown (const LuTable *table, LuSide side, const guint8 *busy);
gboolean lw_check_in_play (LuHearing *hearing);
void lw_check_turn (LuHearing *hearing, const LuPiece *piece);
void lw_check_standing (LuHearing *hearing, const LwField *field, const LuPiece *piece);

/* lu-lw-support.c */
int lw_get_support_needed (const LwNumbers *numbers, int men);
LwTally lw_tally_support (const LwField *field,
                          LuSide side,
                          const LuFight *fight,
                          const guint8 *busy,
                          GArray *ids);
LwTally
lw_tally_within_a_move (const LwField *field, LuSide side, GPtrArray *pieces, const guint8 *busy);

/* lu-lw-march.c: pieces on their way, with the gun whose order they are part of. */
typedef enum
{
  LW_PART_CREW,
  LW_PART_FOLLOWER, /* he goes with the gun, but began too far off to serve it */
  LW_PART_TRAIL,    /* or elsewhere by the gun, in a place that was found for him */
} LwPart;

void lw_march (LuHearing *hearing, LwField *field, GArray *legs, gboolean leaving);

double lw_get_leg_allowance (const LwField *field, GArray *legs, const LuMarch *leg);

/* lu-lw-charge.c */
gboolean lw_judge_charge (LuHearing *hearing, GError **error);

/* lu-lw-errands.c */
gboolean lw_judge_crew (LuHearing *hearing, GError **error);
gboolean lw_judge_rear (LuHearing *hearing, GError **error);

/* lu-lw-lawn.c */
gboolean lw_are_armies_apart (const LuTable *table, double distance);
double lw_get_box_allowance (const LwField *field, const LuPiece *piece);
void lw_fill_boxes (const LuTable *table, GPtrArray *pieces);
void lw_disclose (LuHearing *hearing, const LwField *field);
gboolean lw_judge_box (LuHearing *hearing, GError **error);
gboolean lw_judge_unbox (LuHearing *hearing, GError **error);

/* lu-lw-move.c */
GPtrArray *lw_pick_movers (LuHearing *hearing, GArray *who, LuVec goal, GError **error);
LuStride lw_get_stride (const LwField *field, const LuPiece *piece);
gboolean lw_judge_move (LuHearing *hearing, GError **error);
gboolean lw_judge_retire (LuHearing *hearing, GError **error);

/* lu-lw-guns.c */
LwCall lw_call_zone (const LwField *field, const LuPiece *gun, const LuNeighbour *man);
LwTally lw_tally_crew (const LwField *field, const LuPiece *gun);
int lw_count_might_stand_by (const LuTable *table, const LuPiece *gun, LuSide side);
GArray *lw_find_crew (const LwField *field, const LuPiece *gun);
gboolean lw_has_unmirrored_crew (const LwField *field, const LuPiece *gun);
gboolean lw_has_marched (const LuTable *table, const LuPiece *gun);
gboolean lw_is_too_early (const LwField *field, LuSide side);
void lw_check_gun (LuHearing *hearing, const LwField *field, const LuPiece *gun, gboolean firing);
LuGunStatus lw_get_gun_status (const LuTable *table, const LuPiece *gun);
LuGunStatus lw_field_get_gun_status (const LwField *field, const LuPiece *gun);

/* lu-lw-fire.c */
GPtrArray *lw_list_lying (const LuTable *table, const LuPiece *gun);
gboolean lw_judge_fire (LuHearing *hearing, GError **error);
gboolean lw_judge_trail (LuHearing *hearing, GError **error);

/* lu-lw-odds.c */
LuSide lw_get_smaller (const int men[LU_N_SIDES]);
gboolean lw_calculate (const LuOdds *odds,
                       const char *const side_names[LU_N_SIDES],
                       LuSettlement *settlement,
                       GError **error);
LuMeleeSum lw_settle_by (const LwNumbers *numbers, const LuOdds *odds);
char *lw_explain_melee (const LuMeleeSum *sum, const char *const side_names[LU_N_SIDES]);

/* lu-lw-melee.c */
typedef struct
{
  LwCall call;
  const LuFight *fight; /* that it bears on, or NULL if there is none as things stand */
  gboolean alone;       /* of a contact: without it there would be no such fight */
} LwDoubt;

GPtrArray *lw_find_melees (const LwField *field, GArray *doubts, const LwCall *reversed);
guint8 *lw_mark_fighters (const LuTable *table, GPtrArray *fights);

/* lu-lw-weighing.c */
void lw_weigh_melees (LuHearing *hearing, const LwField *field);

/* lu-lw-fates.c */
gboolean lw_book_fates (LuHearing *hearing, const LwField *field, GError **error);

/* lu-lw-escorts.c: who guards whom, noted before men fall and checked afterwards. */
typedef struct LwEscorts LwEscorts;

LwEscorts *lw_escorts_new (const LwField *field);
void lw_escorts_free (LwEscorts *self);
void lw_escorts_release (LwEscorts *self, LuHearing *hearing);
void lw_release_unescorted (LuHearing *hearing, const LwField *field, LuSide captor);

/* Men die or are taken outside a melee, and the prisoners whom they guarded may go free. */
void lw_take_out (LuHearing *hearing, GPtrArray *men, LuState state, LuCause cause);

/* lu-lw-tally.c */
gboolean lw_judge_dead (LuHearing *hearing, GError **error);
gboolean lw_judge_capture (LuHearing *hearing, GError **error);
gboolean lw_judge_release (LuHearing *hearing, GError **error);
gboolean lw_judge_melee (LuHearing *hearing, GError **error);
gboolean lw_judge_surrender (LuHearing *hearing, GError **error);

/* lu-lw-end.c */
gboolean lw_is_defended (LuHearing *hearing, const LuPiece *gun, const LwTally *defenders);
gboolean lw_judge_end (LuHearing *hearing, GError **error);

/* lu-lw-prompt.c */
char *lw_prompt (const LuTable *table);

/* lu-lw-forces.c */
LuTiming lw_get_timing (const LuTable *table, LuSide side);
LuPurse lw_get_purse (const LuTable *table, LuSide side);

/* lu-lw-games.c */
typedef enum
{
  LW_GAME_FINISH,
  LW_GAME_BLOW,
  LW_GAME_DEFENCE,
} LwGame;

extern const LuGameKind lw_games[];
LwGame lw_get_game (const LuTable *table);
gboolean lw_judge_begin (LuHearing *hearing, GError **error);
void lw_check_putting_down (LuHearing *hearing, const LwField *field, const LuPiece *piece);
void lw_end_game_move (LuHearing *hearing, const LwField *field);
LuResult lw_decide_game (const LuTable *table);
char *lw_dup_game_prompt (const LuTable *table);

/* lu-lw-score.c */
LuScore lw_score (const LuTable *table, LuSide side);
LuResult lw_decide (const LuTable *table);
gboolean lw_judge_finish (LuHearing *hearing, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwField, lw_field_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwEscorts, lw_escorts_free)
