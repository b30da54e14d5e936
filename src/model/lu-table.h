/* The table at one moment. Anyone may read it; only events change it (lu-event.h). */
#pragma once

#include "model/lu-country.h"
#include "model/lu-exercise.h"
#include "model/lu-kit.h"
#include "model/lu-piece.h"

#define LU_MAX_PIECES 20000
#define LU_MAX_FEATURES 2000

typedef enum
{
  LU_RESULT_RED = LU_SIDE_RED,
  LU_RESULT_BLUE = LU_SIDE_BLUE,
  LU_RESULT_DRAW,
  LU_RESULT_NONE,
} LuResult;

extern const char *const lu_result_words[];

/* The way that a man was going when he came up to an enemy's gun. */
typedef struct
{
  guint man, gun;
  LuHeading heading;
} LuApproach;

/* What the umpire saw on the floor where the mirror could not tell. It holds for one move. */
typedef struct
{
  const char *question; /* interned */
  gboolean yes;
} LuAnswer;

/* The points that the umpire has given a side, less those that he has deducted. */
typedef struct
{
  int count, halves;
} LuAwards;

/* The gun whose figures are among the table's numbers. */
typedef struct
{
  const char *name; /* interned, or NULL until one is chosen */
  int shots;        /* that it was calibrated on */
} LuGunName;

/* The part of a back line that counts, as the side that owns it sees it. */
typedef enum
{
  LU_GOAL_WHOLE,
  LU_GOAL_LEFT,
  LU_GOAL_MIDDLE,
  LU_GOAL_RIGHT,
} LuGoal;

extern const char *const lu_goal_words[];

/* Which of its book's games a battle is, and how that stands. */
typedef struct
{
  const char *name; /* interned, or NULL for the book's first */
  LuSide defender;
  LuGoal goal;
  LuResult decision; /* that nothing later can reverse, or LU_RESULT_NONE */
  int decided_in;    /* the move at whose end it came */
  LuSide decided_by; /* whose move that was */
} LuGame;

/* A book without phases stays in the first. */
typedef enum
{
  LU_PHASE_MOVE,
  LU_PHASE_COUNTERMOVE,
  LU_PHASE_INITIATIVE,
  LU_PHASE_MELEE,
  LU_PHASE_VOLLEYS,
  LU_PHASE_ARTILLERY,
} LuPhase;

extern const char *const lu_phase_words[];

/* The arithmetic of something that a book settled, with its dice. The book gives the numbers their
 * meaning, and puts them into words. Strings are interned. */
typedef struct
{
  const char *method;
  const char *subject, *object; /* the body or gun that acts, and what it acts on; or NULL */
  LuSide side;                  /* that acts */
  const char *dice;             /* a digit for each, as they were thrown; or NULL */
  gboolean rolled;              /* by the program */
  int strength[LU_N_SIDES], lost[LU_N_SIDES];
  LuResult winner; /* a draw if there is none */
  int worth, rate;
  LuLength length;

  /* For maps: a line of fire from one to the other, or a circle about the second. */
  LuPoint from, at;
  LuLength radius;
} LuReckoning;

typedef enum
{
  LU_TEMPER_CAUTIOUS,
  LU_TEMPER_STEADY,
  LU_TEMPER_RASH,
} LuTemper;

#define LU_N_TEMPERS 3

extern const char *const lu_temper_words[];

/* Where the computer's general plays a side. */
typedef enum
{
  LU_SOLO_OFF,
  LU_SOLO_FLOOR, /* the player moves its soldiers for it */
  LU_SOLO_SCREEN,
  LU_SOLO_LESSON, /* on the screen, with a guide for a newcomer */
} LuSoloMode;

extern const char *const lu_solo_words[];

typedef struct
{
  LuSoloMode mode;
  LuTemper temper;
} LuSolo;

typedef struct LuRoll LuRoll;

typedef struct
{
  const char *title;                  /* interned, or NULL */
  const char *side_names[LU_N_SIDES]; /* likewise */
  const char *players[LU_N_SIDES];    /* likewise */
  LuUnit unit;
  LuNumbers *numbers;
  LuFigures figures; /* read from the numbers */
  LuGunName gun;
  LuCountry *country;
  GArray *pieces;       /* LuPiece */
  GArray *approaches;   /* LuApproach */
  GArray *answers;      /* LuAnswer */
  GArray *reckonings;   /* LuReckoning, of this move */
  GArray *troops;       /* LuTroopType */
  GArray *deck;         /* LuChance */
  LuExercise *exercise; /* empty, but in a Kriegsspiel, which has no pieces */

  int move; /* 0 while the men are put down */
  LuSide first, to_move;
  gboolean together; /* this move is both sides' */
  LuPhase phase;
  gboolean both; /* both sides act in this phase, the one "to move" first */
  LuGame game;
  LuResult result;
  LuAwards awards[LU_N_SIDES];
  LuSolo solo[LU_N_SIDES];

  /*< private >*/
  LuRoll *roll;
} LuTable;

/* One number: how far out, in inches, a place may be that was judged by eye. */
extern const LuNumberSpec lu_mirror_numbers[];

/* An empty floor of 12 by 9 feet. */
LuTable *lu_table_new (void);
LuTable *lu_table_copy (const LuTable *self);

/* With no pieces, and no memory of their names. */
LuTable *lu_table_copy_empty (const LuTable *self);
void lu_table_free (LuTable *self);

/* Takes @other's country if it is the same as its own, and with it the measuring already done. */
void lu_table_share_country (LuTable *self, const LuTable *other);

static inline const LuPiece *
lu_table_get (const LuTable *self, guint id)
{
  return &g_array_index (self->pieces, LuPiece, id);
}

static inline gboolean
lu_table_is_in_play (const LuTable *self)
{
  return self->move > 0 && self->result == LU_RESULT_NONE;
}

static inline gboolean
lu_table_is_turn_of (const LuTable *self, LuSide side)
{
  return self->both || side == self->to_move;
}

static inline gboolean
lu_table_is_moving (const LuTable *self)
{
  return self->phase == LU_PHASE_MOVE || self->phase == LU_PHASE_COUNTERMOVE;
}

/* Counts both sides' moves in the order that they come. */
static inline int
lu_table_number_turn (const LuTable *self, int move, LuSide side)
{
  return 2 * move + (side != self->first);
}

/* Names are found in any letter case. */
const LuPiece *lu_table_find (const LuTable *self, const char *name);

/* The body's name as it was given, or NULL. */
const char *lu_table_find_body (const LuTable *self, const char *name);

gboolean lu_table_has_name (const LuTable *self, const char *name);

/* Every piece of @body, in any state. */
GPtrArray *lu_table_list_body (const LuTable *self, const char *body);

/* The name that the players gave the side, or its colour. */
const char *lu_table_get_side_name (const LuTable *self, LuSide side);

/* The Y of a side's back line, in inches. */
double lu_table_get_back_line (const LuTable *self, LuSide side);

/* How many of each kind a side has in each state. */
typedef struct
{
  int pieces[LU_N_KINDS][LU_N_STATES];
} LuCensus;

LuCensus lu_table_count (const LuTable *self, LuSide side);
int lu_census_men (const LuCensus *census, LuState state);
int lu_census_guns (const LuCensus *census);
int lu_census_free (const LuCensus *census); /* men on the field, armed or freed */
int lu_census_ever (const LuCensus *census); /* men who have had any part in the battle */

/* For applying events: enrols a copy of @piece, whose name is free. */
void lu_table_add (LuTable *self, const LuPiece *piece);

/* Likewise: makes known the name of a body that a piece has joined. */
void lu_table_add_body (LuTable *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuTable, lu_table_free)
