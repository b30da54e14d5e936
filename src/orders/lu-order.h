/* A typed order, read but not yet judged. Every gesture in the window is one of these too. */
#pragma once

#include "measure/lu-formation.h"

typedef enum
{
  LU_ORDER_TITLE,
  LU_ORDER_NAME,
  LU_ORDER_UNIT,
  LU_ORDER_RULE,
  LU_ORDER_FIGURES,
  LU_ORDER_FLOOR,
  LU_ORDER_FEATURE,
  LU_ORDER_PUT,
  LU_ORDER_BEGIN,
  LU_ORDER_TOSS,
  LU_ORDER_MOVE,
  LU_ORDER_FIRE,
  LU_ORDER_TRAIL,
  LU_ORDER_FELL,
  LU_ORDER_RETIRE,
  LU_ORDER_SURRENDER,
  LU_ORDER_END,
  LU_ORDER_FINISH,
  LU_ORDER_LOSE,
  LU_ORDER_CAPTURE,
  LU_ORDER_FREE,
  LU_ORDER_REARM,
  LU_ORDER_CORRECT,
  LU_ORDER_PLACE,
  LU_ORDER_LIFT,
  LU_ORDER_NOTE,
  LU_ORDER_PLAYERS,
  LU_ORDER_PHOTO,
  LU_ORDER_MELEE,
  LU_ORDER_AWARD,
  LU_ORDER_DEDUCT,
  LU_ORDER_PROFILE,
  LU_ORDER_ALTER,
  LU_ORDER_CLEAR,
  LU_ORDER_GAME,
  LU_ORDER_BODY,
  LU_ORDER_COMMAND,
  LU_ORDER_BOX,
  LU_ORDER_UNBOX,
  LU_ORDER_CHARGE,
  LU_ORDER_CREW,
  LU_ORDER_REAR,
  LU_ORDER_CATCH_UP,
  LU_ORDER_STALE,
  LU_ORDER_ROLL_CALL,
  LU_ORDER_UNDERLAY,
  LU_ORDER_CARDS,
  LU_ORDER_RULES,
  LU_ORDER_PHASE,
  LU_ORDER_LEAD,
  LU_ORDER_VOLLEY,
  LU_ORDER_MORALE,
  LU_ORDER_RETREAT,
  LU_ORDER_HOLD,
  LU_ORDER_BURST,
  LU_ORDER_CANISTER,
  LU_ORDER_ROUND_SHOT,
  LU_ORDER_BATTER,
  LU_ORDER_GUNNERS,
  LU_ORDER_WORKS,
  LU_ORDER_TROOP,
  LU_ORDER_ENROL,
  LU_ORDER_MOUNT,
  LU_ORDER_DISMOUNT,
  LU_ORDER_CHANCE,
  LU_ORDER_DISCARD,
  LU_ORDER_DECK,
  LU_ORDER_DRAW,
  LU_ORDER_DECIDE,
  LU_ORDER_SOLO,
  LU_ORDER_IDEA,
  LU_ORDER_MAP,
  LU_ORDER_TIME,
  LU_ORDER_LEADER,
  LU_ORDER_RELIEVE,
  LU_ORDER_MUSTER,
  LU_ORDER_COMMENCE,
  LU_ORDER_REFIT,
  LU_ORDER_EXCHANGE,
  LU_ORDER_DETACH,
  LU_ORDER_JOIN,
  LU_ORDER_MARCH,
  LU_ORDER_HALT,
  LU_ORDER_ENGAGE,
  LU_ORDER_CEASE,
  LU_ORDER_DELAY,
  LU_ORDER_RUN,
  LU_ORDER_REVEAL,
  LU_ORDER_WITHHOLD,
  LU_ORDER_ORDER,
  LU_ORDER_REPORT,
  LU_ORDER_TELL,
  LU_ORDER_DELIVER,
  LU_ORDER_INTERCEPT,
  LU_ORDER_ASSAULT,
  LU_ORDER_BAYONET,

  /* These act on the log, not on the table. */
  LU_ORDER_AMEND,
  LU_ORDER_INSERT,
  LU_ORDER_STRIKE,
  LU_ORDER_UPHOLD,
  LU_ORDER_DISMISS,
  LU_ORDER_UNDO,
  LU_ORDER_REDO,

  /* This acts on the clock, which is in no entry. */
  LU_ORDER_CLOCK,
} LuOrderType;

#define LU_N_ORDER_TYPES (LU_ORDER_CLOCK + 1)

/* The one description of an order: its pattern is both its grammar and its usage line. */
typedef struct
{
  const char *verb;
  LuOrderType type;
  const char *pattern;
  const char *summary; /* untranslated */
} LuOrderKind;

/* Ends with a NULL verb. */
extern const LuOrderKind lu_order_kinds[];

/* As the side of the piece that is measured from sees the field. */
typedef enum
{
  LU_BEARING_AHEAD,
  LU_BEARING_RIGHT,
  LU_BEARING_BEHIND,
  LU_BEARING_LEFT,
} LuBearing;

extern const char *const lu_bearing_words[];

/* Of works: "light" and then "heavy". */
extern const char *const lu_weight_words[];

/* What a body is exchanged for (KS-3). */
typedef enum
{
  LU_PIECES_HALVES,
  LU_PIECES_COMPANIES,
  LU_PIECES_PLATOONS,
  LU_PIECES_SQUADRONS,
  LU_PIECES_BATTERIES,
} LuPieces;

extern const char *const lu_pieces_words[];

/* A point, two tape readings, or a distance from a piece. */
typedef struct
{
  gboolean given;
  LuPoint point;        /* the two readings, if taped; the distance, as X, if from a piece */
  const char *marks[2]; /* NULL unless taped */
  const char *nearer;   /* the mark that chooses between two places, or NULL */
  const char *piece;    /* or NULL */
  LuBearing bearing;
} LuWhere;

/* One item of a WHO: "r1", "r1-r5", "r", "3 of r", or "red 3 cavalry". */
typedef struct
{
  const char *name; /* NULL for men of a side and kind who are not mirrored */
  int count;        /* 0 for all */
  LuSide side;
  LuKind kind;
} LuTerm;

/* A number's name, and its value as it was typed. */
typedef struct
{
  const char *name, *value;
} LuSetting;

/* A point with two words before it: where a picture shows it, or a card's name and heading. */
typedef struct
{
  const char *words[2];
  LuWhere where;
} LuPlacing;

#define LU_NOT_GIVEN (-1)

/* What an order does not give is NULL, LU_NOT_GIVEN, or has "given" unset. */
typedef struct
{
  const LuOrderKind *kind;
  gboolean allow; /* the umpire overrules its faults */

  const char *name;
  const char *value, *turn;
  const char *other; /* a second name */
  const char *text;  /* the rest of the line */
  int side, arm, state, result, unit, subject, form, goal, phase, weight;
  int count, ranks, move, support, minutes, units;
  int heads[LU_N_KINDS], captive;
  LuLength width, height, within, guess;
  gboolean remove;
  LuWhere at, from, to, by, facing, towards, about;
  GArray *points;                                              /* LuWhere */
  GArray *who, *with, *fell, *trail, *over, *dead, *prisoners; /* LuTerm; "none" is empty */
  GArray *dice;                                                /* int */
  GArray *choices;                                             /* const char * */
  GArray *against, *except, *spare;                            /* LuTerm */
  GArray *answers;                                             /* LuAnswer */
  GArray *settings;                                            /* LuSetting */
  GArray *placings;                                            /* LuPlacing */

  /*< private >*/
  GStringChunk *strings;
} LuOrder;

/* Bare lengths are in @unit. */
LuOrder *lu_order_parse (const char *line, LuUnit unit, GError **error);
void lu_order_free (LuOrder *self);

/* Whether @line holds nothing but spaces and a comment. */
gboolean lu_order_is_blank (const char *line);

/* Whether @word means something in an order, so that as a name it needs quotes. */
gboolean lu_order_is_keyword (const char *word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuOrder, lu_order_free)
