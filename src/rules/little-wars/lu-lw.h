/* What the files of the Little Wars book share. Nothing outside this folder includes it. */
#pragma once

#include "measure/lu-crowd.h"
#include "measure/lu-reach.h"
#include "rules/lu-arrange.h"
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
} LwFault;

/* A table made ready for measuring by this book. */
typedef struct
{
  const LuTable *table;
  const LuGround *ground;
  LwNumbers numbers;
  LuCrowd *crowd;
} LwField;

/* lu-lw-numbers.c */
extern const LuNumberSpec lw_numbers[];
LwNumbers lw_read_numbers (const LuTable *table);

/* lu-lw-field.c */
LwField *lw_field_new (const LuTable *table);
void lw_field_free (LwField *self);
void lw_field_refresh (LwField *self); /* after pieces have moved */
double lw_get_allowance (const LwNumbers *numbers, LuKind kind);
LuVec lw_get_origin (const LuTable *table, const LuPiece *piece);
gboolean lw_touches_back_line (const LuTable *table, const LuPiece *piece, LuSide side);
int lw_count_unmirrored (const LuTable *table, LuSide side);
GArray *
lw_find_within_a_move (const LwField *self, LuSide side, GArray *points, const guint8 *busy);
int
lw_count_within_a_move (const LwField *self, LuSide side, GPtrArray *pieces, const guint8 *busy);
gboolean lw_check_in_play (LuHearing *hearing);
void lw_check_turn (LuHearing *hearing, const LuPiece *piece);
gboolean lw_has_room (const LwField *field, const LuPiece *man, double clearance, GPtrArray *gone);
void lw_check_standing (LuHearing *hearing, const LwField *field, const LuPiece *piece);

/* lu-lw-march.c: pieces on their way, with the gun whose order they are part of. */
typedef enum
{
  LW_PART_CREW,
  LW_PART_FOLLOWER, /* he goes with the gun, but began too far off to serve it */
  LW_PART_TRAIL,
} LwPart;

typedef struct
{
  LuStep step;
  const LuPiece *gun;
  LwPart part; /* in that gun's order */
} LwLeg;

double lw_measure_step (const LwField *field, const LuStep *step, GArray *path);
void lw_march (LuHearing *hearing, LwField *field, GArray *legs, gboolean leaving);

/* lu-lw-move.c */
gboolean lw_judge_move (LuHearing *hearing, GError **error);
gboolean lw_judge_retire (LuHearing *hearing, GError **error);

/* lu-lw-guns.c */
GArray *lw_find_crew (const LwField *field, const LuPiece *gun);
gboolean lw_has_unmirrored_crew (const LwField *field, const LuPiece *gun);
gboolean lw_has_marched (const LuTable *table, LuSide side);
void lw_check_gun (LuHearing *hearing, const LwField *field, const LuPiece *gun, gboolean firing);
gboolean lw_is_trail_manned (const LwField *field, const LuPiece *gun);
LuGunStatus lw_get_gun_status (const LuTable *table, const LuPiece *gun);
LuGunStatus lw_field_get_gun_status (const LwField *field, const LuPiece *gun);

/* lu-lw-fire.c */
GPtrArray *lw_list_lying (const LuTable *table, const LuPiece *gun);
gboolean lw_judge_fire (LuHearing *hearing, GError **error);
gboolean lw_judge_trail (LuHearing *hearing, GError **error);

/* lu-lw-melee.c */
LuMeleeSum lw_settle (const LuOdds *odds);
char *lw_explain_melee (const LuMeleeSum *sum, const char *const side_names[LU_N_SIDES]);
GPtrArray *lw_find_melees (const LwField *field);
guint8 *lw_mark_fighters (const LuTable *table, GPtrArray *fights);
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
gboolean lw_is_defended (LuHearing *hearing, const LuPiece *gun);
gboolean lw_judge_end (LuHearing *hearing, GError **error);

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

/* lu-lw-score.c */
LuScore lw_score (const LuTable *table, LuSide side);
LuResult lw_decide (const LuTable *table);
gboolean lw_judge_finish (LuHearing *hearing, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwField, lw_field_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwEscorts, lw_escorts_free)
