/* A rule book is a constant struct. Nothing outside its own folder asks which one is in use. */
#pragma once

#include "orders/lu-order.h"
#include "rules/lu-ruling.h"
#include "rules/lu-staff.h"
#include "rules/lu-task.h"

typedef struct LuHearing LuHearing;

/* Judges one type of order (lu-hearing.h). It fails only when the order can mean nothing. */
typedef gboolean (*LuJudgeFunc) (LuHearing *hearing, GError **error);

/* An array of these ends with a NULL reason; of several faults, the first in the array leads. */
typedef struct
{
  const char *reason;
  const char *name;
  const char *clause;
  const char *wording; /* untranslated, with the {placeholders} of lu_book_describe_fault() */
} LuFaultKind;

/* Where a piece's move is measured from, and how far it may go. In inches. */
typedef struct
{
  LuVec origin;
  double allowance;
} LuStride;

typedef struct
{
  int men, needed; /* in its zone, and how many put it in action */
  double zone;     /* inches from its outline */
  gboolean in_action;
  gboolean may_fire, may_move;
  gboolean wants_trail; /* it has fired, and nobody stands at its trail */
  char summary[160];    /* all that in a few words */
} LuGunStatus;

typedef struct
{
  const char *key;   /* for files */
  const char *label; /* translated */
  int count;
  int each; /* halves; 0 where they differ */
  int halves;
} LuScoreItem;

/* Points are kept as halves. */
typedef struct
{
  int halves;
  guint n_items;
  LuScoreItem items[8];
} LuScore;

/* What the umpire's string is cut to for one arm, in inches. */
typedef struct
{
  double zone; /* from its outline */
  double move;
  double clearance; /* that it stands at from others */
} LuGauge;

/* A fight to be settled from counts alone; A and B stand in the places of Red and Blue. */
typedef struct
{
  int men[LU_N_SIDES];
  int support;
  GArray *dice;        /* int: A's and B's in turn; or NULL */
  LuPosition position; /* B's */
  int artillery;       /* minutes of A's fire on it */
} LuOdds;

typedef struct
{
  int lost[LU_N_SIDES], taken[LU_N_SIDES];
  LuResult winner;     /* a draw if there is none */
  gboolean wants_dice; /* the words then give the odds, or tell of a tie */
  char *words;         /* for the caller to free */
} LuSettlement;

/* An array of these ends with a NULL name. */
typedef struct
{
  const char *name;
  const char *title, *counts; /* untranslated; the second says what A and B are numbers of */
  gboolean takes_support, takes_dice;
  gboolean (*settle) (const LuOdds *odds,
                      const char *const side_names[LU_N_SIDES],
                      LuSettlement *settlement,
                      GError **error);
  gboolean takes_position; /* and artillery */
} LuCalculator;

/* An array of these ends with a NULL name. Names are stored in logs. */
typedef struct
{
  const char *name;
  const char *title, *summary; /* untranslated */
  gboolean has_defender, has_goal;
} LuGameKind;

/* How a side's move is timed, in seconds. */
typedef struct
{
  int allowance, interval;
  int warnings[3];     /* before the time is up, the earliest first; 0 is none */
  int men, guns;       /* that the allowance is for */
  const char *command; /* whose they are, if the side has several; or NULL */
} LuTiming;

/* The words for a reckoning that is told afterwards. */
typedef struct
{
  const char *subject, *object; /* "the lancers", "gun g1", "the Mill"; empty if it has none */
  const char *toll;             /* "3 Red infantry", or NULL if nobody fell */
  const char *place;            /* "near the Mill", or NULL */
  const char *sides[LU_N_SIDES];
} LuRetelling;

/* What a side's force costs, in halves. */
typedef struct
{
  int prices[LU_N_KINDS];
  int spent;
  int limit; /* 0 if no total is agreed */
} LuPurse;

typedef struct
{
  const char *id;
  const char *title, *summary; /* untranslated */
  LuVec floor;                 /* of a new battle, in inches */
  LuUnit unit;                 /* likewise */
  int figure_mm;               /* the height of its men */
  const LuNumberSpec *numbers;
  const LuFaultKind *faults;
  const LuCalculator *calculators;
  const LuGameKind *games; /* the first is the default */

  /* NULL for a type that is judged as in every book (lu-common.h), or has no meaning. */
  LuJudgeFunc (*find_judge) (LuOrderType type);

  LuScore (*score) (const LuTable *table, LuSide side);

  /* How the battle stands decided, though it may not yet be closed. */
  LuResult (*decide) (const LuTable *table);

  /* What may still be done in this move, in a sentence or two. */
  char *(*prompt) (const LuTable *table);

  /* A book has whichever of these two it makes events for. With the second, it throws dice. */
  char *(*explain_reckoning) (const LuReckoning *reckoning, const LuTable *table);
  char *(*explain_melee) (const LuMeleeSum *sum, const char *const side_names[LU_N_SIDES]);

  /* With the first of those: its sentences, if any, in the report's story. The caller gives each
   * its capital. */
  GStrv (*retell) (const LuReckoning *reckoning, const LuRetelling *words);

  /* What the umpire found in answer to the question @key, or NULL if that has no words of its own.
   */
  char *(*explain_answer) (const char *key, gboolean yes);

  /* These take mirrored pieces, but for the gun's status. */
  LuStride (*get_stride) (const LuTable *table, const LuPiece *piece);
  LuGunStatus (*get_gun_status) (const LuTable *table, const LuPiece *gun);
  GPtrArray *(*list_lying) (const LuTable *table, const LuPiece *gun);

  /* The gap, in inches, at which two enemies are both in contact and clear of each other. */
  double (*get_contact_gap) (const LuTable *table);

  LuGauge (*get_gauge) (const LuTable *table, LuKind kind);
  LuTiming (*get_timing) (const LuTable *table, LuSide side); /* NULL if it has no clock */
  LuPurse (*get_purse) (const LuTable *table, LuSide side);   /* NULL if forces are not bought */

  /* Whether its guns shoot a real bolt, which the simulation can predict. */
  gboolean (*has_bolt) (const LuTable *table);

  /* The LuPattern that it is played with, besides the moves; NULL for the zones and range rings. */
  GArray *(*list_patterns) (const LuTable *table);

  /* The names of the LuTroopType that need no defining, ending with NULL; or NULL. */
  const char *const *troops;

  /* The rest are NULL unless it cuts a move into phases, each of which "end" ends. */

  /* The LuPhase of this move, in order. */
  GArray *(*list_phases) (const LuTable *table);

  /* The LuTask of this phase, the next first. */
  GArray *(*list_tasks) (const LuTable *table);

  /* Its order, without dice, done in that way. With NULL @pointing it is aimed as the book
   * proposes. NULL if there is nothing to propose, or nothing to aim at there. */
  char *(*phrase_task) (const LuTable *table,
                        const LuTask *task,
                        guint way,
                        const LuPointing *pointing);

  /* NULL unless it is played with bodies on a map. Such a book has no pieces, and so none of the
   * functions above that take one; nor has it any order that its find_judge() does not know. */
  const LuStaff *staff;
} LuBook;

/* Ends with NULL. The first is the default. */
extern const LuBook *const lu_books[];

const LuBook *lu_book_find (const char *id, GError **error);

/* Whether such an order means anything under this book. */
gboolean lu_book_can_judge (const LuBook *self, LuOrderType type);

#define LU_N_NUMBER_SETS 4

/* The numbers that a battle under this book has: its own, the figures', the gun's and the mirror's.
 * A set may be empty. */
const LuNumberSpec *lu_book_get_numbers (const LuBook *self, guint set);
const LuNumberSpec *lu_book_find_number (const LuBook *self, const char *name);

/* What that number is in a new battle. */
double lu_book_get_standard (const LuBook *self, const LuNumberSpec *spec);

/* NULL @name is the default game. NULL if the book has no such game. */
const LuGameKind *lu_book_find_game (const LuBook *self, const char *name);

/* For a book's score: adds an item, and after its own the umpire's awards if there are any. */
void
lu_score_add (LuScore *self, const char *key, const char *label, int count, double points_each);
void lu_score_add_awards (LuScore *self, const LuTable *table, LuSide side);

char *lu_book_describe_fault (const LuBook *self, const LuFault *fault, LuUnit unit);
char *lu_book_explain_melee (const LuBook *self, const LuMeleeSum *sum, const LuTable *table);

/* The table as @gun's bolt meets it, with the men whom the book lets lie down out of the way. */
LuGunnery *lu_book_lay_gun (const LuBook *self, const LuTable *table, const LuPiece *gun);

/* What a judgment depends on besides the table and the order. */
typedef struct
{
  guint64 seed;
  GHashTable *spoken_for; /* interned names of men whom a count should pick last, or NULL */
} LuOccasion;

/* Changes nothing, so previews call it too. */
LuRuling *lu_book_judge (const LuBook *self,
                         const LuTable *table,
                         const LuOrder *order,
                         const LuOccasion *occasion,
                         GError **error);
