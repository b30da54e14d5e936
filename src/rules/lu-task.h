/* Something that is still to be judged in this phase. The book lists them, and phrases each as an
 * order. */
#pragma once

#include "model/lu-piece.h"

/* One way of doing a task, such as a kind of shot. */
typedef struct
{
  const char *label; /* untranslated */
  const char *hint;  /* untranslated: what a click on the field does */
  char key;          /* a small letter */
  gboolean guessed;  /* once it is aimed, its order needs "guess LENGTH" added */
} LuManner;

#define LU_MOST_WAYS 5

typedef struct
{
  int kind; /* the book's own */
  LuSide side;
  char *title;       /* translated: "Volley: foot on rifles" */
  const char *piece; /* interned: one of those whose task it is, or NULL */
  const char *other; /* likewise, of those whom it is against */
  char *waiver;      /* the order that passes it by, or NULL */
  gboolean moves;    /* it is a move, which may be made by hand instead */
  const LuManner *ways[LU_MOST_WAYS];
  guint n_ways; /* 0 if there is one way, and no aiming */
} LuTask;

/* Where the umpire points it. */
typedef struct
{
  LuVec at;
  const LuPiece *piece; /* that is there, or NULL */
} LuPointing;

/* An array of LuTask that owns their strings. */
GArray *lu_tasks_new (void);
