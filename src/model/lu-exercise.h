/* A Kriegsspiel at one moment: bodies of troops on a map, their leaders, and who knows what.
 * Strings are interned, and times are minutes since midnight of the first day. */
#pragma once

#include "model/lu-country.h"
#include "model/lu-finding.h"

#define LU_MOST_BODIES 500
#define LU_MOST_STRENGTH 1000000
#define LU_MINUTES_A_DAY 1440

/* What one company, squadron or battery counts as. */
#define LU_TENTHS 10

/* The Special Ideas stand in the order of LuSide. */
#define LU_IDEA_GENERAL LU_N_SIDES
#define LU_N_IDEAS (LU_N_SIDES + 1)

extern const char *const lu_idea_words[];

typedef struct LuExercise LuExercise;

typedef struct
{
  const char *name;
  const char *superior; /* NULL for the commander */
  const char *escort;   /* the body that he rides with, or NULL for the first of his command */
  LuSide side;
} LuLeader;

typedef struct
{
  const char *name;
  const char *leader; /* NULL for the commander's own */
  LuSide side;
  LuKind kind;
  int strength; /* men, or guns */
  int tenths;   /* of a company, a squadron or a battery (KS-3) */
  LuLength frontage;
  LuPoint at; /* the middle of its front */
  LuHeading facing;
  gboolean dismounted;
  int held_until;
  int shelled, shot_at; /* minutes of effective fire that it has had, of guns and of rifles */

  int leg;            /* the next point of its route */
  GArray *route;      /* LuPoint, or NULL; it is shared, and never changes */
  LuPoint front;      /* what it will face on arrival, or LU_NOWHERE */
  const char *met;    /* the enemy who stopped its march, until it has other orders */
  const char *target; /* of its fire */
  int met_at, fired;  /* the second is minutes of effective fire on its target */
} LuBody;

typedef enum
{
  LU_CONTACT_LIVE,
  LU_CONTACT_LOST,
  LU_CONTACT_GONE, /* it was seen to cease to be */
} LuContactState;

extern const char *const lu_sight_words[];

/* What an observer knows of a body or a trench. It is whole in itself, so that nothing which later
 * befalls the real one shows in it. */
typedef struct
{
  const char *name;
  const char *observer; /* a leader, or NULL for all the side */
  GArray *works;        /* LuPoint: the line of a trench; NULL for a body */
  LuPoint at;
  LuLength frontage; /* of a trench, its width */
  LuSide side;       /* the observer's */
  gboolean friendly;
  LuKind kind;
  int strength;
  LuHeading facing;
  LuContactState sight;
  int time;  /* when it was seen so */
  int since; /* when it came into sight, or was told of */
} LuContact;

typedef enum
{
  LU_POST_RIDING,
  LU_POST_DELIVERED,
  LU_POST_LOST,
} LuPostState;

extern const char *const lu_post_words[];

typedef struct
{
  const char *from; /* a leader, or NULL for the umpire */
  const char *to;   /* a leader, or NULL for all the side */
  const char *text;
  LuExercise *circumstances; /* its side as it was sent, while a report is undelivered */
  LuLength distance;
  int number;
  LuSide side;
  gboolean is_report;
  int sent, due;
  LuPostState state;
} LuMessage;

typedef enum
{
  LU_TIDING_SIGHTED,
  LU_TIDING_REPORTED,
  LU_TIDING_ARRIVED,
  LU_TIDING_MET,
  LU_TIDING_READY,    /* its delay is over */
  LU_TIDING_PREPARED, /* it has been shelled long enough to count (KS-5); only the umpire knows */
  LU_TIDING_FIRED_ON,
  LU_TIDING_LOSS,
  LU_TIDING_CARRIED, /* these four are a body's part in a finding */
  LU_TIDING_REPULSED,
  LU_TIDING_HELD,
  LU_TIDING_DISLODGED,
} LuTidingKind;

extern const char *const lu_tiding_words[];

/* A line in a side's diary. */
typedef struct
{
  const char *body;     /* its own; or what it has sighted or been told of */
  const char *other;    /* the enemy who was met */
  const char *observer; /* as in LuContact */
  LuPoint at;
  LuTidingKind what;
  LuSide side;
  int time;
  LuKind kind;
  int count; /* its loss; or the strength of what was sighted, which is none for a trench */
} LuTiding;

/* Whose view a table is. */
typedef struct
{
  const char *leader; /* or NULL */
  LuSide side;
  gboolean partial; /* otherwise it is the truth, and the rest means nothing */
} LuViewpoint;

#define LU_UMPIRE ((LuViewpoint){ 0 })

/* Shared between tables until one of them changes it. */
struct LuExercise
{
  const char *ideas[LU_N_IDEAS]; /* each may be NULL */
  const char *map;               /* the file of a scan that covers the field, or NULL */
  int now, move_began;
  int lost[LU_N_SIDES][LU_N_KINDS];
  LuViewpoint viewpoint;
  GArray *leaders;  /* LuLeader */
  GArray *bodies;   /* LuBody */
  GArray *contacts; /* LuContact: one more each time that something comes into sight */
  GArray *messages; /* LuMessage */
  GArray *tidings;  /* LuTiding */
  GArray *findings; /* LuFinding */
  GArray *withheld; /* const char *: bodies and trenches that the umpire keeps from the enemy */

  /*< private >*/
  gatomicrefcount users;
};

LuExercise *lu_exercise_new (void);
LuExercise *lu_exercise_ref (LuExercise *self);
void lu_exercise_unref (LuExercise *self);

/* Makes the one at @exercise fit to be changed, by copying it if it is shared. */
LuExercise *lu_exercise_own (LuExercise **exercise);

/* These append a copy, which shares its arrays. */
void lu_bodies_add (GArray *bodies, const LuBody *body);
void lu_contacts_add (GArray *contacts, const LuContact *contact);
void lu_messages_add (GArray *messages, const LuMessage *message);

GArray *lu_contacts_new (void);

/* Names are found in any letter case, and may be NULL. */
const LuBody *lu_exercise_find_body (const LuExercise *self, const char *name);
const LuLeader *lu_exercise_find_leader (const LuExercise *self, const char *name);

/* One that is still riding, for choice. */
const LuMessage *lu_exercise_find_message (const LuExercise *self, int number);

/* The latest that just this observer has. */
const LuContact *lu_exercise_find_contact (const LuExercise *self,
                                           LuSide side,
                                           const char *observer,
                                           const char *name);

gboolean lu_exercise_is_withheld (const LuExercise *self, const char *name);

/* NULL if the side has no leaders. */
const LuLeader *lu_exercise_get_commander (const LuExercise *self, LuSide side);

/* The name of the leader who moves it (KS-2), or NULL likewise. */
const char *lu_exercise_get_handler (const LuExercise *self, const LuBody *body);

/* Whether @name is @leader, or is under him at any remove. */
gboolean lu_exercise_serves (const LuExercise *self, const char *name, const LuLeader *leader);

int lu_exercise_count (const LuExercise *self, LuSide side, LuKind kind);

static inline LuVec
lu_body_centre (const LuBody *self)
{
  return lu_vec_from_point (self->at);
}

static inline gboolean
lu_body_is_mounted (const LuBody *self)
{
  return self->kind == LU_KIND_CAVALRY && !self->dismounted;
}

/* The left end of its front, or the right. */
LuVec lu_body_get_flank (const LuBody *self, gboolean right);

/* The point of its front that is nearest to @point. */
LuVec lu_body_find_nearest (const LuBody *self, LuVec point);

/* Inches from the middle of either's front to the other's front. */
double lu_bodies_gap (const LuBody *a, const LuBody *b);

/* As it would be known if it were in plain sight. */
LuContact lu_contact_of_body (const LuBody *body, int time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuExercise, lu_exercise_unref)
