/* One man or one gun. */
#pragma once

#include "base/lu-shape.h"
#include "model/lu-numbers.h"

typedef enum
{
  LU_SIDE_RED,
  LU_SIDE_BLUE,
} LuSide;

#define LU_N_SIDES 2

typedef enum
{
  LU_KIND_INFANTRY,
  LU_KIND_CAVALRY,
  LU_KIND_GUN,
} LuKind;

#define LU_N_KINDS 3

/* A gun on the field is always "armed". */
typedef enum
{
  LU_STATE_ARMED,
  LU_STATE_FREED,
  LU_STATE_PRISONER,
  LU_STATE_RETIRED,
  LU_STATE_DEAD,
  LU_STATE_REMOVED, /* entered by mistake: he counts for nothing */
} LuState;

#define LU_N_STATES 6

/* What a piece has done or suffered in this move, under a book that has phases. */
typedef enum
{
  LU_DEED_FOUGHT,
  LU_DEED_HELD_GROUND, /* he won his melee */
  LU_DEED_LOCKED,      /* it was drawn, and goes on */
  LU_DEED_FIRED,       /* or waived his fire */
  LU_DEED_DARED,       /* he passed a test of morale */
  LU_DEED_BALKED,
  LU_DEED_SILENCED,

  /* These follow from other events, and have no words. */
  LU_DEED_SHOT_DOWN, /* by a volley */
  LU_DEED_CAPTURED,
  LU_DEED_BEATEN, /* and he has yet to retreat */
} LuDeed;

/* The keywords of orders, logs and JSON, in the order of the enums. */
extern const char *const lu_deed_words[];
extern const char *const lu_side_words[];
extern const char *const lu_kind_words[];
extern const char *const lu_state_words[];

typedef struct
{
  guint id;            /* its index in this table and in copies of it */
  const char *name;    /* interned; events and logs know a piece by this */
  const char *body;    /* interned, or NULL */
  const char *batch;   /* likewise: the body that he was put down in, whose runs he is part of */
  const char *command; /* likewise: the player who moves it, where a side has several */
  const char *troop;   /* likewise: the name of its LuTroopType */
  const char *serves;  /* likewise: the gun whose marked gunner he is */
  LuSide side;         /* a prisoner keeps his own; a gun's is its holder */
  LuKind kind;
  LuState state;
  LuPoint at; /* a man's centre, the middle of a gun's axle, or LU_NOWHERE */
  LuHeading facing;
  LuLength error;    /* how far from there it may really stand; 0 is taken as exact */
  guint stale : 1;   /* the floor has moved on, so it may stand anywhere */
  guint boxed : 1;   /* it travels with its body in a closed box */
  guint led_off : 1; /* a prisoner who has been taken off the field */
  guint dismounted : 1;
  guint prize : 1;  /* a gun in the hands of its enemy */
  guint locked : 1; /* in a drawn melee */
  LuPoint melee;    /* the point of contact of the last that he won or drew */

  /* What it has done in this move. */
  struct
  {
    LuPoint from; /* where it began, or LU_NOWHERE until it has moved */
    LuHeading from_facing;
    guint shots;
    guint deeds;        /* a bit for each LuDeed */
    LuHeading way_back; /* of the retreat that he is ordered to make */
    LuLength retreat;   /* its length, from "from"; or 0 */
    guint moved : 1;
    guint marched : 1; /* moved, and not as part of a gun's order */
    guint charged : 1; /* the umpire has seen that he touches the enemy */
    guint taken : 1;
    guint freed : 1;
    guint rearmed : 1;
  } turn;
} LuPiece;

/* The sizes of the figures (LW-2), in inches. */
typedef struct
{
  double infantry_width, infantry_height;
  double cavalry_length, cavalry_width, cavalry_height;
  double gun_length, gun_width, wheels_length, wheels_width;
} LuFigures;

/* The standard values are for figures of this height. */
#define LU_STANDARD_FIGURE_MM 54

extern const LuNumberSpec lu_figure_numbers[];

/* Of one of those numbers, for figures of another height. */
double lu_figure_number_scale (const LuNumberSpec *spec, int millimetres);

static inline LuSide
lu_side_other (LuSide side)
{
  return side == LU_SIDE_RED ? LU_SIDE_BLUE : LU_SIDE_RED;
}

/* Towards the enemy's back line. */
static inline LuHeading
lu_side_forward (LuSide side)
{
  return side == LU_SIDE_RED ? 0 : 180 * LU_DEGREE;
}

/* A gun has a holder, and is never a prisoner. */
static inline gboolean
lu_kind_admits (LuKind kind, LuState state)
{
  return kind != LU_KIND_GUN || (state != LU_STATE_PRISONER && state != LU_STATE_FREED);
}

/* The name by which it is ordered with its fellows: its body's, or else its own. */
static inline const char *
lu_piece_get_group (const LuPiece *self)
{
  return self->body != NULL ? self->body : self->name;
}

static inline gboolean
lu_piece_is_gun (const LuPiece *self)
{
  return self->kind == LU_KIND_GUN;
}

static inline gboolean
lu_piece_is_on_field (const LuPiece *self)
{
  return self->state <= LU_STATE_PRISONER && !self->led_off;
}

/* On the field, and the mirror knows where. */
static inline gboolean
lu_piece_is_mirrored (const LuPiece *self)
{
  return lu_piece_is_on_field (self) && lu_point_exists (self->at);
}

/* On the field, but the mirror does not know where. */
static inline gboolean
lu_piece_is_counted (const LuPiece *self)
{
  return lu_piece_is_on_field (self) && !lu_point_exists (self->at);
}

/* Mirrored, and the mirror has kept up with it. */
static inline gboolean
lu_piece_is_fresh (const LuPiece *self)
{
  return lu_piece_is_mirrored (self) && !self->stale;
}

static inline gboolean
lu_piece_is_armed_man (const LuPiece *self)
{
  return self->state == LU_STATE_ARMED && !lu_piece_is_gun (self);
}

static inline gboolean
lu_piece_has_done (const LuPiece *self, LuDeed deed)
{
  return (self->turn.deeds >> deed & 1) != 0;
}

/* The side that moves it: a prisoner's captor, otherwise its own. */
static inline LuSide
lu_piece_master (const LuPiece *self)
{
  return self->state == LU_STATE_PRISONER ? lu_side_other (self->side) : self->side;
}

static inline LuVec
lu_piece_centre (const LuPiece *self)
{
  return lu_vec_from_point (self->at);
}

LuOutline lu_piece_outline (const LuPiece *self, const LuFigures *figures);

/* How far the outline of a piece of @kind can lie from its centre. */
double lu_figures_extent (const LuFigures *figures, LuKind kind);

/* The middle of a list of mirrored pieces, which is not empty. */
LuPoint lu_pieces_middle (GPtrArray *pieces);

/* The way that most of them face; men in a square face no way, and take their side's. */
LuVec lu_pieces_get_forward (GPtrArray *pieces);

/* Lists of pieces borrow them from a table. */
static inline void
lu_pieces_add (GPtrArray *pieces, const LuPiece *piece)
{
  g_ptr_array_add (pieces, (gpointer) piece);
}

static inline gboolean
lu_pieces_have (GPtrArray *pieces, const LuPiece *piece)
{
  return pieces != NULL && g_ptr_array_find (pieces, piece, NULL);
}

typedef double (*LuRankFunc) (const LuPiece *piece, gconstpointer data);

/* Lowest rank first; equals keep their order. */
void lu_pieces_sort (GPtrArray *pieces, LuRankFunc rank, gconstpointer data);

/* An LuRankFunc: the distance from the LuVec at @data, with pieces that are not mirrored last. */
double lu_rank_by_distance (const LuPiece *piece, gconstpointer data);
