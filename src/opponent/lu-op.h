/* What the general's files share. Nothing outside this folder includes it. Lengths are inches, and
 * worth is counted in infantrymen. */
#pragma once

#include "measure/lu-formation.h"
#include "measure/lu-room.h"
#include "opponent/lu-general.h"
#include "orders/lu-phrase.h"

/* He thinks with dice of his own. */
#define OP_SEED 1866

typedef struct
{
  int spare;         /* men kept by each gun, besides its crew */
  double odds;       /* the least at which he charges */
  double appetite;   /* what he makes of trading a man for a man */
  double fear;       /* the weight of the enemy's guns and charges */
  double drive;      /* what a man's going a foot soldier's move nearer is worth */
  int patience;      /* the move after which he grows bolder */
  double nerve;      /* the share of the enemy's strength below which he is beaten */
  gboolean restless; /* he takes the men from guns that have nothing to do */
} OpTraits;

extern const OpTraits op_traits[LU_N_TEMPERS];

/* The battle's numbers that he plays by. */
typedef struct
{
  double gun_crew, gun_shots, gun_captors, gun_zone, melee_zone, contact, clearance;
  double escort_load, support_percent;
  double draw_below, small_battle_below, small_draw_below;
  double blow_men, arrival_percent, scatter;
} OpRules;

typedef enum
{
  OP_ROLE_FREE,
  OP_ROLE_KEEPER, /* of a gun */
  OP_ROLE_ESCORT,
  OP_ROLE_ENGAGED, /* in a melee or the taking of a gun, when the move ends */
} OpRole;

/* All that he knows for one step. Lists are of mirrored pieces of its table that are in no box. */
typedef struct
{
  const LuBook *book;
  const LuGameKind *game;
  LuSide side, enemy;
  const int *cancelled;
  OpTraits traits; /* as the state of the battle has changed them */
  OpRules rules;
  double pace[LU_N_KINDS]; /* in this move (LW-36) */
  double stride; /* that he reckons distances in: the move of the foot, if that suits the field */

  LuTable *table; /* as his side may see it */
  const LuGround *ground;
  GArray *crates;   /* LuVec: the enemy's closed boxes */
  LuRuling *ending; /* of the move, were it to end now; NULL until the guns are done */

  GPtrArray *men, *foes; /* armed; without those whom the ending takes */
  GPtrArray *guns, *foe_guns;
  GPtrArray *batteries; /* LuGunnery of the enemy's guns in action, with every man lying down */
  GArray *axles;        /* LuVec, of each of those */

  OpRole *roles;         /* by id */
  const LuPiece **posts; /* by id: the gun that a keeper keeps */
} OpStaff;

static inline double
op_distance (const LuPiece *piece, LuVec point)
{
  return lu_vec_distance (lu_piece_centre (piece), point);
}

static inline LuVec
op_middle (GPtrArray *pieces)
{
  return lu_vec_from_point (lu_pieces_middle (pieces));
}

/* lu-op-staff.c */
gboolean op_can_read_rules (const LuBook *book);
OpStaff *op_staff_new (const LuBattle *battle, LuSide side, LuTemper temper, const int *cancelled);
void op_staff_free (OpStaff *self);
void op_staff_foresee (OpStaff *self);
gboolean op_is_cancelled (const OpStaff *self);
gboolean op_is_in_zone (const OpStaff *self, const LuPiece *gun, const LuPiece *man);
int op_count_crew (const OpStaff *self, const LuTable *table, const LuPiece *gun);
LuVec op_get_forward (const OpStaff *self);

/* lu-op-purpose.c: what the kind of game and the state of the battle ask of him. */
void op_adjust_traits (OpStaff *staff);
int op_count_free (const LuTable *table, LuSide side);
gboolean op_gives_lesson (const OpStaff *staff);
gboolean op_is_beaten (const OpStaff *staff);
gboolean op_seeks_line (const OpStaff *staff, LuSide side);
int op_count_needed (const OpStaff *staff, LuSide side);
LuVec op_find_goal (const OpStaff *staff, LuSide side, LuVec from);
double op_get_menace (const OpStaff *staff, const LuPiece *foe);
double op_appraise (const OpStaff *staff, const LuTable *table);

typedef enum
{
  OP_QUARRY_MEN,
  OP_QUARRY_GUN,
  OP_QUARRY_RAIDERS,
  OP_QUARRY_LINE,
  OP_QUARRY_UNSEEN,
} OpQuarry;

typedef struct
{
  OpQuarry quarry;
  LuVec at;
} OpObjective;

OpObjective op_choose_objective (const OpStaff *staff, GPtrArray *body);

/* lu-op-roles.c */
void op_assign_roles (OpStaff *staff);
gboolean op_is_idle (const OpStaff *staff, const LuPiece *man, OpRole role);
GPtrArray *op_list_idle (const OpStaff *staff, OpRole role);
GPtrArray *op_list_unmoved (const OpStaff *staff, LuSide side, LuState state);
GPtrArray *op_list_keepers (const OpStaff *staff, const LuPiece *gun);
GPtrArray *op_gather (GPtrArray *men, gboolean by_arm, guint most);
guint op_count_escort (const OpStaff *staff, GPtrArray *prisoners);
void op_keep_nearest (GPtrArray *pieces, LuVec point, guint count);

/* lu-op-danger.c */
double op_count_taken (const OpStaff *staff, int many, int few, int support);
int op_count_attackers (const OpStaff *staff, LuVec at, double radius);
double op_get_threat (const OpStaff *staff, GPtrArray *friends, guint count, LuVec at);
double op_get_exposure (const OpStaff *staff, LuVec at);
LuVec op_face_fire (const OpStaff *staff, LuVec at);
double op_get_straying (const OpStaff *staff, GPtrArray *friends, LuVec at);
double op_get_masking (const OpStaff *staff, LuVec axle, LuVec forward, LuVec at, double radius);
GPtrArray *op_list_friends (const OpStaff *staff, GPtrArray *body);

/* lu-op-aim.c */
typedef struct
{
  const LuPiece *target; /* or NULL */
  double worth, down;    /* of one shot, and the men whom it should knock over */
  double any_down;
  double target_down; /* of the target's own body */
} OpAim;

OpAim op_find_aim (const OpStaff *staff, const LuPiece *gun);
double op_survey_site (const OpStaff *staff, const LuPiece *gun, LuVec site);
const LuPiece *op_find_served_gun (const OpStaff *staff, const LuPiece *foe);

/* lu-op-orders.c: an order that has been judged on his own table, and has no fault. */
typedef struct
{
  char *order, *open_order;
  LuRuling *ruling;
} OpTrial;

GString *op_order_new (const OpStaff *staff, const char *verb, GPtrArray *who);
void op_order_add_point (const OpStaff *staff, GString *order, const char *keyword, LuVec point);
void op_order_add_who (const OpStaff *staff, GString *order, const char *keyword, GPtrArray *who);
void op_order_add_form (const OpStaff *staff,
                        GString *order,
                        LuArray array,
                        guint ranks,
                        LuVec at,
                        LuVec way);
OpTrial *op_try (const OpStaff *staff, const LuTable *table, const char *order);
OpTrial *op_try_march (const OpStaff *staff, const char *order);
void op_trial_free (OpTrial *self);
GPtrArray *op_list_moved (const OpTrial *trial);
LuDirective *
op_direct (LuDirectiveKind kind, const OpTrial *trial, char *instruction, char *reason);

/* lu-op-words.c */
char *op_say_target (const OpStaff *staff, const LuPiece *man);
char *op_say_march (const OpStaff *staff, GPtrArray *pieces, const OpTrial *trial);
char *op_say_carrying (const OpStaff *staff, GPtrArray *box, const OpTrial *trial);
char *
op_say_with (const OpStaff *staff, const char *template, GPtrArray *pieces, const char *other);

/* lu-op-march.c */
typedef struct
{
  LuVec at;
  double worth;
} OpSpot;

GArray *op_list_spots (const OpStaff *staff, LuVec from, LuVec goal, double pace, int bearings);
void op_sort_spots (GArray *spots);
double op_measure_way (const OpStaff *staff, LuVec from, LuVec goal);

/* lu-op-retreat.c */
OpTrial *op_try_homeward (const OpStaff *staff, GPtrArray *pieces, GPtrArray *with);

/* Each of these is the next step of its kind, or NULL if there is no more of that to do. */
LuDirective *op_put_down (const OpStaff *staff);
LuDirective *op_work_guns (const OpStaff *staff);
LuDirective *op_withdraw_guns (const OpStaff *staff);
LuDirective *op_withdraw_men (const OpStaff *staff);
LuDirective *op_strike_line (const OpStaff *staff);
LuDirective *op_charge (const OpStaff *staff);
LuDirective *op_seize_guns (const OpStaff *staff);
LuDirective *op_escort_prisoners (const OpStaff *staff);
LuDirective *op_man_guns (const OpStaff *staff);
LuDirective *op_rearm (const OpStaff *staff);
LuDirective *op_move_boxes (const OpStaff *staff);
LuDirective *op_march (const OpStaff *staff);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OpStaff, op_staff_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OpTrial, op_trial_free)
