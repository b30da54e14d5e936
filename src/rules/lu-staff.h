/* What a book that is played with bodies on a map tells those who show it. Lengths are inches, and
 * times are minutes since midnight. */
#pragma once

#include "model/lu-table.h"
#include "orders/lu-order.h"

/* Inches from a trench within which a body holds it. */
#define LU_WORKS_REACH (40 * LU_YARD)

typedef struct
{
  /* Whether knowledge is kept leader by leader, and not by the side. */
  gboolean (*is_by_leader) (const LuTable *table);

  /* The body that he is with, or NULL if his side has none. */
  const LuBody *(*get_escort) (const LuExercise *exercise, const LuLeader *leader);

  /* Whether he sees what it sees. */
  gboolean (*attends) (const LuExercise *exercise, const LuLeader *leader, const LuBody *body);

  /* LuContact: the best that @leader knows of each thing, or that anyone of @side does if he is
   * NULL, in the order in which they first came to be known. */
  GArray *(*dup_knowledge) (const LuExercise *exercise, LuSide side, const char *leader);

  int (*get_move_end) (const LuTable *table);

  /* How far it can march in the open before then. */
  double (*get_reach) (const LuTable *table, const LuBody *body);

  /* Of its fire; 0 if it has none. */
  double (*get_range) (const LuTable *table, const LuBody *body);

  /* When it comes to the end of its route, if it meets nothing. */
  int (*get_arrival) (const LuTable *table, const LuBody *body);

  /* Whether an attack by one on the other is ready to be ruled on. */
  gboolean (*is_at_grips) (const LuTable *table, const LuBody *body, const LuBody *enemy);

  gboolean (*can_exchange) (const LuBody *body, LuPieces pieces);

  /* Its reasons, a sentence each. */
  GPtrArray *(*explain_finding) (const LuFinding *finding);
} LuStaff;
