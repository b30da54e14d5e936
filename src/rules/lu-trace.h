/* What a book lays on the floor to judge by, and the part that it finds each man to have. Whoever
 * draws these draws just what was measured. All in inches. */
#pragma once

#include "base/lu-vec.h"

typedef enum
{
  LU_TRACE_RANGE,   /* how far a man or a gun reaches */
  LU_TRACE_MELEE,   /* the circle of a melee */
  LU_TRACE_PATTERN, /* the ground that a shot covers */
  LU_TRACE_SPENT,   /* a section of it that kills nobody */
  LU_TRACE_LINE,    /* of fire; an open path */
} LuTraceKind;

typedef struct
{
  LuTraceKind kind;
  GArray *points; /* LuVec: an anticlockwise outline, a path, or the centre of a circle */
  double radius;  /* of a circle; otherwise 0 */
  char *label;    /* translated, or NULL */
} LuTrace;

/* An array of LuTrace that owns them. The functions that add one take its label. */
GArray *lu_traces_new (void);
void
lu_traces_add (GArray *traces, LuTraceKind kind, const LuVec *points, guint n_points, char *label);
void
lu_traces_add_circle (GArray *traces, LuTraceKind kind, LuVec centre, double radius, char *label);

typedef enum
{
  LU_ROLE_FIRES,
  LU_ROLE_EXPOSED, /* he may be among those who fall: a target, or in the melee */
  LU_ROLE_FAR,     /* out of range */
  LU_ROLE_HIDDEN,  /* by the country, from all of the enemy who are in range */
  LU_ROLE_MASKED,  /* behind the front rank */
  LU_ROLE_ENGAGED, /* in a melee, so he neither fires nor is fired at */
} LuRole;

typedef struct
{
  guint piece; /* id */
  LuRole role;
} LuPart;

/* A template to print at full size. It lies about the origin, and points towards Blue. */
typedef struct
{
  const char *name;  /* a keyword */
  const char *label; /* translated, for a list */
  char *title;       /* translated, with its sizes */
  GArray *traces;
} LuPattern;

/* An array of LuPattern that owns them. */
GArray *lu_patterns_new (void);

/* Takes @title, and returns the new pattern's traces. */
GArray *lu_patterns_add (GArray *patterns, const char *name, const char *label, char *title);
