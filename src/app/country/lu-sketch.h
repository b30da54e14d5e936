/* A feature while it is drawn or changed, before any order is given. It belongs to no country, so
 * dragging it never has the ground measured again. In inches. */
#pragma once

#include "draw/lu-scene.h"

typedef struct
{
  LuFeatureKind kind;
  const char *name; /* interned */
  GArray *points;   /* LuVec; a rectangle has all four */
  LuLength width, height;
} LuSketch;

/* The box round a sketch, which turns with one whose corners are square. */
typedef struct
{
  LuVec centre;
  LuVec forward;
  LuVec size; /* to the right of that direction, and along it */
} LuFrame;

/* With no points, and the book's sizes. */
LuSketch *lu_sketch_new (LuFeatureKind kind, LuUnit unit);
LuSketch *lu_sketch_new_from_feature (const LuFeature *feature);
LuSketch *lu_sketch_copy (const LuSketch *self);
void lu_sketch_free (LuSketch *self);

static inline LuForm
lu_sketch_get_form (const LuSketch *self)
{
  return lu_feature_traits[self->kind].form;
}

static inline LuVec
lu_sketch_get_point (const LuSketch *self, guint index)
{
  return g_array_index (self->points, LuVec, index);
}

/* How many points its form needs, where two opposite corners are not enough. */
guint lu_sketch_get_least (const LuSketch *self);

/* An area's two points become the four corners between them. */
void lu_sketch_square (LuSketch *self);

/* Along its line. */
double lu_sketch_get_length (const LuSketch *self);

/* The mean of its points, which an order turns it about. */
LuVec lu_sketch_get_middle (const LuSketch *self);

void lu_sketch_shift (LuSketch *self, LuVec by);
void lu_sketch_turn (LuSketch *self, LuHeading angle);

/* The others keep their order; an area's last point has its first for a neighbour. */
void lu_sketch_drop_point_near_neighbour (LuSketch *self, guint index, double distance);

LuFrame lu_sketch_get_frame (const LuSketch *self);

/* @side is -1, 0 or 1 each way, and @margin is added outside. */
LuVec lu_frame_get_point (const LuFrame *self, LuVec side, double margin);

/* Gives its frame @size by moving the sides at @side, or both where that is 0. */
void lu_sketch_stretch (LuSketch *self, LuVec size, LuVec side);

/* The order that builds it, and the order that gives its points to the feature of its name. */
GString *lu_sketch_phrase_building (const LuSketch *self, const LuTable *table);
GString *lu_sketch_phrase_outline (const LuSketch *self, const LuTable *table);

/* Just "alter NAME". */
GString *lu_sketch_phrase_altering (const LuSketch *self);

/* " KEYWORD LENGTH", not rounded, since it was typed. */
void lu_phrase_add_size (GString *order, const char *keyword, LuLength size, LuUnit unit);

/* lu-sketch-scene.c */

/* As it would look, with a ring round each piece that would be under it. */
void lu_sketch_show (const LuSketch *self, const LuTable *table, LuScene *scene);
void lu_sketch_show_outline (const LuSketch *self, LuScene *scene);

/* Takes @text. */
void lu_sketch_show_note (const LuSketch *self, LuScene *scene, char *text);

/* "6 in × 4 in", a line's length, or a spot's place. */
char *lu_sketch_dup_size (const LuSketch *self, LuUnit unit);
char *lu_point_format (LuVec point, LuUnit unit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuSketch, lu_sketch_free)
