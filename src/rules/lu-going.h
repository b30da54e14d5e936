/* What moving men is in every book: the string, finding room, and coming into contact. */
#pragma once

#include "rules/lu-arrange.h"

/* One piece on its way, with the gun whose order it is part of. */
typedef struct
{
  LuStep step;
  const LuPiece *gun;
  int part; /* in that gun's order, as the book counts them */
} LuMarch;

/* Its move, as yet with no string. */
LuEvent lu_march_to_event (const LuMarch *self);

typedef struct LuGoing LuGoing;

/* A book's terms, in inches. It borrows the table and its crowd. Lists of legs are of LuMarch. */
struct LuGoing
{
  const LuTable *table;
  const LuGround *ground;
  const LuCrowd *crowd;
  double clearance, contact_gap;
  gboolean guns_trail; /* they end facing back the way they came */
  LuVec (*get_origin) (const LuTable *table, const LuPiece *piece);
  double (*get_allowance) (const LuGoing *self, GArray *legs, const LuMarch *leg);
  gconstpointer data;
};

/* The way to a forbidden place is measured to its edge: standing there is a fault of its own. */
double lu_going_measure (const LuGoing *self, const LuStep *step, GArray *path);

/* Along the string to the step's place, as far as @allowance. He stays if there is no way. */
void lu_going_cut_short (const LuGoing *self, LuStep *step, double allowance);

/* By the shortest string. */
LuStep lu_going_step_to_back_line (const LuGoing *self, const LuPiece *piece);

/* With the pieces of @legs out of their places. */
LuRoom *lu_going_make_room (const LuGoing *self, GArray *legs);

/* Finds room for the legs from @first on. If @tethered, nobody goes farther than he may; otherwise
 * a man who is plainly past his string is left there, to be told so. */
void
lu_going_settle (const LuGoing *self, LuRoom *room, GArray *legs, guint first, gboolean tethered);

/* Trail forward, with its muzzle pointing back along @path. */
LuHeading lu_gun_face_back (const LuPiece *gun, GArray *path, LuVec origin, LuVec to);

/* lu-going-stand.c */
typedef enum
{
  LU_STANDING_CLEAR,
  LU_STANDING_OFF_FIELD,
  LU_STANDING_IN_BARRIER,
  LU_STANDING_TOO_CLOSE,
} LuStanding;

LuStanding lu_going_check_standing (const LuGoing *self, const LuPiece *piece, LuFault *facts);

/* Whether @man could stand where he is, once the pieces in @gone have left their places. */
gboolean
lu_going_has_room (const LuGoing *self, const LuPiece *man, double clearance, GPtrArray *gone);

gboolean lu_piece_touches_back_line (const LuTable *table, const LuPiece *piece, LuSide side);

/* lu-going-charge.c. A leg for each of @men, the nearest to @named first. @bearing gets the facing
 * and the error that they all end with. */
GArray *
lu_marches_new_for_charge (GPtrArray *men, GPtrArray *named, LuLength within, LuStep *bearing);

/* Those who cannot touch one of @targets end within @depth of a man who does. */
gboolean lu_going_charge (const LuGoing *self,
                          GArray *legs,
                          GPtrArray *targets,
                          LuStep bearing,
                          double depth,
                          GError **error);
