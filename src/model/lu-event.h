/* What happened. A table is its events applied in turn, and applying one knows no rule book. */
#pragma once

#include "base/lu-mapping.h"
#include "model/lu-table.h"

typedef enum
{
  LU_EVENT_TITLE,
  LU_EVENT_SIDE_NAME,
  LU_EVENT_UNIT,
  LU_EVENT_NUMBER,
  LU_EVENT_FLOOR,
  LU_EVENT_FEATURE,
  LU_EVENT_PUT,
  LU_EVENT_TURN,
  LU_EVENT_MOVE,
  LU_EVENT_PLACE, /* no move: the mirror is corrected, or a piece enters or leaves it */
  LU_EVENT_APPROACH,
  LU_EVENT_SHOT,
  LU_EVENT_MELEE,
  LU_EVENT_STATE,
  LU_EVENT_LED_OFF,
  LU_EVENT_HOLDER,
  LU_EVENT_ARM,
  LU_EVENT_ANSWER,
  LU_EVENT_RESULT,
  LU_EVENT_NOTE,
  LU_EVENT_PLAYERS,
  LU_EVENT_AWARD,
  LU_EVENT_PHOTO,
  LU_EVENT_PROFILE,
  LU_EVENT_CLEAR, /* a feature is taken away */
  LU_EVENT_BODY,
  LU_EVENT_COMMAND,
  LU_EVENT_BOX,
  LU_EVENT_STALE,
  LU_EVENT_GAME,
  LU_EVENT_DECISION,
  LU_EVENT_UNDERLAY, /* a photograph that is tied to the floor */
  LU_EVENT_CARD,     /* where a printed card was seen to lie */
  LU_EVENT_PHASE,
  LU_EVENT_RECKONING,
  LU_EVENT_DEED,
  LU_EVENT_RETREAT, /* a man is ordered to; making it is a move */
  LU_EVENT_TROOP,   /* a type is defined */
  LU_EVENT_DISBAND, /* or done away with */
  LU_EVENT_ENROL,
  LU_EVENT_GUNNER,
  LU_EVENT_SADDLE,
  LU_EVENT_WORKS,
  LU_EVENT_RUIN,
  LU_EVENT_CHANCE, /* a card is written */
  LU_EVENT_DISCARD,
  LU_EVENT_DRAW,
  LU_EVENT_SOLO,

  /* The rest are a Kriegsspiel's. One that befalls a body has its name as its text. */
  LU_EVENT_IDEA,
  LU_EVENT_MAP,
  LU_EVENT_TIME,
  LU_EVENT_LEADER,
  LU_EVENT_RELIEF, /* a leader is taken off the list */
  LU_EVENT_MUSTER,
  LU_EVENT_MUSTER_OUT, /* a body is exchanged for others, or was entered by mistake */
  LU_EVENT_REFIT,
  LU_EVENT_STATION,
  LU_EVENT_ROUTE,
  LU_EVENT_TARGET,
  LU_EVENT_UNDER_FIRE,
  LU_EVENT_DELAY,
  LU_EVENT_TIDING,
  LU_EVENT_VEIL,
  LU_EVENT_CONTACT,
  LU_EVENT_RETRACTION,
  LU_EVENT_MESSAGE,
  LU_EVENT_POST, /* a message arrives, is lost, or is given another time */
  LU_EVENT_FINDING,
} LuEventType;

#define LU_N_EVENT_TYPES (LU_EVENT_FINDING + 1)

#define LU_MOST_LENS 0.2
#define LU_MOST_COUNT 100000000

/* Why a piece changed its state or its holder. */
typedef enum
{
  LU_CAUSE_TALLY,
  LU_CAUSE_SHOT,
  LU_CAUSE_MELEE,
  LU_CAUSE_SURRENDER,
  LU_CAUSE_ESCORT,
  LU_CAUSE_BACK_LINE,
  LU_CAUSE_CAPTURE,
  LU_CAUSE_FINISH,
  LU_CAUSE_CORRECTION,
  LU_CAUSE_ROLL_CALL,
  LU_CAUSE_VOLLEY,
} LuCause;

extern const char *const lu_cause_words[];

/* What a profile is of: "gun" and then "floor". */
extern const char *const lu_profile_words[];

/* The arithmetic of a melee. */
typedef struct
{
  int men[LU_N_SIDES];
  int dead[LU_N_SIDES];
  int taken[LU_N_SIDES];
  int support; /* of the smaller side */
  int needed;  /* for it to be supported */
} LuMeleeSum;

/* Strings are interned. Each type uses the members that its LuEventSpec lists. */
typedef struct
{
  LuEventType type;
  const char *piece; /* the piece that it befalls, or NULL */
  const char *text;  /* users' words, or the name of a side, number, body, gun, game or question */
  LuPoint at;
  LuHeading facing;
  LuSide side;
  LuLength error; /* of the place that a piece is given */
  union
  {
    LuUnit unit;
    double value; /* of a number, or the points of an award, which are negative if deducted */
    LuFeature feature;
    LuKind kind;
    LuResult result;
    LuMeleeSum melee;
    gboolean yes;
    LuGoal goal;
    LuReckoning reckoning;
    LuDeed deed;
    LuTroopType troop;
    LuSolo solo;
    int idea, minute;
    LuLeader leader;
    LuBody body;
    LuTiding tiding;
    LuContact contact;
    LuMessage message;
    LuFinding finding;
    struct
    {
      GArray *route; /* LuPoint, or NULL for a halt */
      int due;
    } march;
    struct
    {
      LuChance card;
      gboolean shuffled; /* before it was drawn */
    } chance;
    struct
    {
      LuPhase name;
      LuSide first;
      gboolean both;
    } phase;
    struct
    {
      int move;
      LuSide first;
      gboolean tossed, together;
    } turn;
    struct
    {
      LuState state;
      LuCause cause;
    } change;
    struct
    {
      LuLength string; /* from where the piece began the move; 0 if there was no way */
      gboolean charged;
    };
    struct
    {
      LuPoint rest; /* of a simulated bolt; LU_NOWHERE for a real one */
      gboolean by_hand;
      double elevation; /* degrees, if it was set by hand */
    };
    struct
    {
      const char *file; /* of a photograph, from the folder that the log is in */

      /* Of an underlay. Its pins are in per cent of the picture, across and down, kept as if they
       * were inches; each has its place on the floor. */
      GArray *pins, *places; /* LuPoint */
      double lens;           /* by how much its corners must be moved out, as a share */
    };
    struct
    {
      gboolean is_floor;
      int shots;
    } profile;
  };
} LuEvent;

typedef enum
{
  LU_FIELD_TEXT,   /* const char *, interned; NULL when absent */
  LU_FIELD_WORD,   /* an enum, by its keywords */
  LU_FIELD_FLAG,   /* gboolean; FALSE when absent */
  LU_FIELD_COUNT,  /* int, from 0 to LU_MOST_COUNT */
  LU_FIELD_REAL,   /* double */
  LU_FIELD_LENGTH, /* LuLength */
  LU_FIELD_POINT,  /* LuPoint; LU_NOWHERE when absent */
  LU_FIELD_POINTS, /* GArray * of LuPoint */
  LU_FIELD_HEADING,
} LuFieldType;

/* One member of a struct, as a log stores it. An array of these ends with a NULL name. */
typedef struct
{
  const char *name;
  LuFieldType type;
  gboolean optional;
  gsize offset;
  const char *const *words;
} LuField;

typedef struct
{
  const char *name;
  LuField fields[27];
} LuEventSpec;

/* The one description of each type, which the log's reader and writer follow. */
extern const LuEventSpec lu_event_specs[LU_N_EVENT_TYPES];

/* Whether its values are possible: points are halves, dice have six faces, a photograph lies within
 * the log's folder, an underlay's pins tie it to the floor, and so on. */
gboolean lu_event_check (const LuEvent *self, GError **error);

static inline gboolean
lu_event_is_picture (const LuEvent *self)
{
  return self->type == LU_EVENT_PHOTO || self->type == LU_EVENT_UNDERLAY;
}

/* The picture that must go with the log, or NULL. */
static inline const char *
lu_event_get_file (const LuEvent *self)
{
  return lu_event_is_picture (self) || self->type == LU_EVENT_MAP ? self->file : NULL;
}

/* Fails if the name of a picture is absolute, or has ".." in it. */
gboolean lu_file_name_check (const char *name, GError **error);

/* Whether a log would hold the same of both. */
gboolean lu_event_equal (const LuEvent *a, const LuEvent *b);
gboolean lu_fields_equal (const LuField *fields, gconstpointer a, gconstpointer b);

/* The LuPin of an underlay. */
GArray *lu_event_list_pins (const LuEvent *self);

/* An array of LuEvent that owns them. */
GArray *lu_events_new (void);

/* The first of that type, or NULL. */
const LuEvent *lu_events_find (GArray *events, LuEventType type);

/* Appends a copy of @event. */
void lu_events_add (GArray *events, const LuEvent *event);

/* Fails if the event would give @table more pieces, bodies or features than it can have. */
gboolean lu_event_check_room (const LuEvent *self, const LuTable *table, GError **error);

/* Returns FALSE, and changes nothing, when the event cannot befall this table: its piece is
 * missing or dead, say, because an earlier entry has been amended. */
gboolean lu_event_apply (const LuEvent *self, LuTable *table);

/* lu-apply-piece.c: likewise, for those that befall a piece. */
gboolean lu_event_apply_to_piece (const LuEvent *event, LuTable *table);

/* lu-apply-exercise.c: likewise, for the events from LU_EVENT_IDEA on. */
gboolean lu_event_apply_to_exercise (const LuEvent *event, LuExercise *self);

/* While it is being prepared, all that has been entered moves with the hour of its commencement. */
void lu_exercise_set_time (LuExercise *self, int minute, gboolean preparing);
