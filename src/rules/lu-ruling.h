/* What a rule book makes of one order: its events, its faults and its arithmetic. */
#pragma once

#include "ballistics/lu-gunnery.h"
#include "model/lu-event.h"
#include "rules/lu-trace.h"

/* A breach of the rules, as facts; it is put into words when shown. Strings are interned. */
typedef struct
{
  const char *name;   /* "too-far" */
  const char *clause; /* "LW-11" */
  const char *reason; /* which of the book's LuFaultKind */
  const char *piece;  /* the worst offender, or NULL */
  const char *other;  /* what he ran into, or NULL */
  LuLength measured, limit;
  int count, needed;
  int others; /* how many more pieces have the same fault */
} LuFault;

extern const LuField lu_fault_fields[];

/* Something that the mirror cannot tell, and that could change the ruling. */
typedef struct
{
  const char *key; /* interned; "yes KEY" at the end of an order answers it */
  char *text;
  gboolean answered;
  gboolean yes;     /* his answer, or else what the ruling presumes */
  gboolean insists; /* it is of stale pieces, so the presumption is worth nothing */

  /* Of a close call: the man, and where the string is to be laid. Otherwise NULL. */
  const char *piece;
  LuVec ends[2];
} LuQuestion;

typedef enum
{
  LU_FATE_SURVIVES,
  LU_FATE_DIES,
  LU_FATE_TAKEN,
} LuFate;

typedef struct
{
  guint piece; /* id */
  gboolean in_contact;
  LuFate fate;
} LuFighter;

typedef struct
{
  LuMeleeSum sum;
  double zone;      /* inches round the men in contact */
  GArray *contacts; /* LuVec */
  GArray *fighters; /* LuFighter, nearest the contact first */
  GArray *supports; /* ids */
} LuFight;

typedef struct
{
  GArray *events;    /* LuEvent */
  GArray *faults;    /* LuFault, the leading one first */
  GArray *at_fault;  /* ids of every piece with a fault */
  GArray *questions; /* LuQuestion */
  GPtrArray *notes;  /* reminders in the user's language, which are not logged */
  GPtrArray *fights; /* LuFight */
  LuShot *shot;      /* the simulated bolt, or NULL */

  /* Of a move: the string that has the least to spare. */
  GArray *string; /* LuVec */
  double string_length, string_limit;

  /* Of combat. These three may be shown before the throw, unless it is secret: a simulated shot
   * until it is fired, or a guessed range until the guess is taken. */
  GArray *traces; /* LuTrace */
  GArray *parts;  /* LuPart */
  char *odds;     /* in words, or NULL */
  gboolean secret;

  gboolean rolled;     /* the program threw dice for it, which a preview must not give away */
  char *next_die;      /* whose die is to be typed next, and for what; NULL if no more are wanted */
  gboolean has_choice; /* an owner may choose who falls, with "dead" and "spare" */

  LuTable *after; /* the table with the events applied */
} LuRuling;

LuRuling *lu_ruling_new (const LuTable *before);
void lu_ruling_free (LuRuling *self);

/* The first that has no answer, or NULL; @self may be NULL too. */
const LuQuestion *lu_ruling_find_question (const LuRuling *self);

/* Keeps @path as its string, if that has less to spare than any before. */
void lu_ruling_keep_tightest (LuRuling *self, GArray *path, double length, double allowance);

LuFight *lu_fight_new (void);
void lu_fight_free (LuFight *self);

/* The middle of its points of contact. */
LuVec lu_fight_get_centre (const LuFight *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuRuling, lu_ruling_free)
